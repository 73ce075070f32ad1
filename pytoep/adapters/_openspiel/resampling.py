"""A history from the root that one seat cannot tell from the real one, made of nothing but what it has seen.

Deal by deal, the hidden cards are guessed and the moves are replayed with them. The core checks them: a guess under
which a move is illegal, or comes out as another, is dropped. That covers what `view.sample` cannot know, such as that
a Tock action spends the first card of its rank. The real cards are always among the guesses, so the search ends.
"""

from random import Random
from typing import Any, TypeAlias

from pytoep import tock
from pytoep.adapters._openspiel.guesses import Guess, guess_tock, guess_toepen
from pytoep.adapters._openspiel.recall import Deal, Turn, recalled
from pytoep.adapters._openspiel.refills import guess_refilled
from pytoep.adapters._openspiel.tree import Node
from pytoep.errors import IllegalMoveError

# Who chose, with None for chance, and what.
History: TypeAlias = list[tuple[int | None, int]]


def _move_again(node: Node, turn: Turn, guess: Guess) -> tuple[Any, tuple[int, ...]]:
    """A turn's move and actions under a guess. The move is None if the guess rules it out."""
    gift = None if turn.move else guess.gifts[turn.seat]
    actions = turn.actions if gift is None else (guess.gift_actions[turn.seat],)
    try:
        move = node.move_of(actions)
    except IllegalMoveError:
        return None, actions
    is_same = move == turn.move if gift is None else move.card == node.rules._engine.cards[gift]
    return move if is_same else None, actions


def _replayed(node: Node, deal: Deal, guess: Guess, rng: Random) -> tuple[Node, History] | None:
    """Plays a deal from the node at which it begins. None if the guess does not fit."""
    hands = [rng.sample(guess.dealt[seat], len(guess.dealt[seat])) for seat in deal.hands]
    cards = tuple(card for one_each in zip(*hands, strict=True) for card in one_each)
    history: History = [(None, card) for card in cards]
    node = node.after_cards(cards) if cards else node
    for turn in deal.turns:
        move, actions = _move_again(node, turn, guess)
        cards = () if turn.drawer is None else tuple(guess.drawn[turn.drawer].pop() for _ in turn.drawn)
        if move is None or not set(cards[: turn.before_shuffle]).issubset(node.stock() if cards else ()):
            return None
        history += [*((turn.seat, action) for action in actions), *((None, card) for card in cards)]
        node = node.after_move(move, actions, cards)
    return node, history


def resampled(node: Node, history: tuple[int, ...], seat: int, rng: Random) -> tuple[Node, History]:
    """Another node and its history, for the `node` that `history` leads to. Only `seat` keeps an unfinished move."""
    rules, entered, make_guess = node.rules, node.entered_by(seat), guess_toepen
    if isinstance(rules, tock.Rules):
        make_guess = guess_refilled if rules.refill else guess_tock
    node = Node.root(rules)
    whole: History = []
    for deal in recalled(rules, history, seat):
        while not ((guess := make_guess(deal, rng)) and (fit := _replayed(node, deal, guess, rng))):
            pass
        node = fit[0]
        whole += fit[1]
    for action in entered:
        node = node.after_action(action)
        whole.append((seat, action))
    return node, whole
