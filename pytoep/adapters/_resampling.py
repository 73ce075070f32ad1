"""A history from the root that one seat cannot tell from the real one, made of nothing but what it has seen.

Deal by deal, the hidden cards are guessed and the moves are replayed with them. The core is the judge: a guess under
which a move is illegal, or comes out as another, is dropped. That covers what `view.sample` cannot know, such as that
a Tock action spends the first card of its rank. The real cards are always among the guesses, so the search ends.
"""

from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeAlias

from pytoep._base.engine import NO_CARD, members
from pytoep._core import lib
from pytoep.adapters._recall import Deal, Turn, is_seen, recalled
from pytoep.adapters._tree import Node
from pytoep.errors import IllegalMoveError

# Who chose, with None for chance, and what.
History: TypeAlias = list[tuple[int | None, int]]


@dataclass(slots=True)
class _Guess:
    """Every card of one deal, by seat."""

    dealt: dict[int, list[int]] = field(default_factory=dict)
    drawn: dict[int, list[int]] = field(default_factory=dict)  # the last to be drawn comes first
    gifts: dict[int, int] = field(default_factory=dict)


def _rank(card: int) -> int:
    return card // 4


def _guess_toepen(deal: Deal, rng: Random) -> _Guess | None:
    world, guess = deal.view.sample(rng.getrandbits(64)), _Guess()
    game, last = world._game, deal.turns[-1] if deal.is_finished else None
    # The view is from before the last move, whose player held all that it showed, but for a card that it then drew.
    lacking = sorted(set(last.face_up).difference(members(game.state.hands[last.seat]))) if last else []
    if last and len(lacking) != len(last.drawn):
        return None
    seen_drawn = {turn.drawer: turn.drawn for turn in deal.turns if is_seen(turn.drawn)}
    for seat in deal.hands:
        kept = [*members(game.state.hands[seat]), *(card for card in game.seen.played[seat] if card != NO_CARD)]
        put_away, ranks = members(game.seen.put_away[seat]), [*map(_rank, kept)]
        rng.shuffle(kept)
        kept.sort(key=lambda card: ranks.count(_rank(card)))  # a single card was drawn to three of a kind
        drawn = sorted(seen_drawn.get(seat, kept[: len(put_away)])) if put_away else []
        guess.dealt[seat] = [card for card in kept if card not in drawn] + [*put_away]
        guess.drawn[seat] = rng.sample(drawn, len(drawn))
    if last and lacking:
        guess.drawn[last.seat] = lacking
    return guess


def _guess_tock(deal: Deal, rng: Random) -> _Guess | None:
    """Takes the deal's moves back, from the hands that it ends with."""
    hands: dict[int, list[int]] = {seat: [] for seat in deal.hands}
    guess = _Guess(hands, {seat: [] for seat in hands})
    if not deal.is_finished:
        world = deal.view.sample(rng.getrandbits(64))
        hands.update({seat: [world._engine.numbers[card] for card in world.hand(seat)] for seat in hands})
        guess.gifts = {seat: gift for seat in hands if (gift := world._state.gifts[seat]) != NO_CARD}
    for turn in reversed(deal.turns):
        hand = hands[turn.seat]
        for card in turn.drawn:
            guess.drawn[turn.seat].append(hand.pop(hand.index(card) if card != NO_CARD else rng.randrange(len(hand))))
        hand += turn.face_up
    for giver, taker, card in deal.exchange:
        gift = rng.choice(hands[taker]) if card == NO_CARD else card
        if gift not in hands[taker]:
            return None
        hands[taker].remove(gift)
        guess.gifts[giver] = gift
    for giver, gift in guess.gifts.items():
        hands[giver].append(gift)
    return guess


_GUESSES = {"toepen": _guess_toepen, "tock": _guess_tock}


def _move_again(node: Node, turn: Turn, guess: _Guess) -> tuple[Any, tuple[int, ...]]:
    """A turn's move and actions under a guess. The move is None if the guess rules it out."""
    gift = None if turn.move else guess.gifts[turn.seat]
    actions = turn.actions if gift is None else (lib.PT_TOCK_ACTION_GIVE + _rank(gift),)
    try:
        move = node.move_of(actions)
    except IllegalMoveError:
        return None, actions
    is_same = move == turn.move if gift is None else move.card == node.rules._engine.cards[gift]
    return move if is_same else None, actions


def _replayed(node: Node, deal: Deal, guess: _Guess, rng: Random) -> tuple[Node, History] | None:
    """Plays a deal from the chance node at which it begins. None if the guess does not fit."""
    hands = [rng.sample(guess.dealt[seat], len(guess.dealt[seat])) for seat in deal.hands]
    cards = tuple(card for one_each in zip(*hands, strict=True) for card in one_each)
    history: History = [(None, card) for card in cards]
    node = node.after_cards(cards)
    for turn in deal.turns:
        move, actions = _move_again(node, turn, guess)
        cards = () if turn.drawer is None else tuple(guess.drawn[turn.drawer].pop() for _ in turn.drawn)
        if move is None or not set(cards).issubset(node.stock() if cards else ()):
            return None
        history += [*((turn.seat, action) for action in actions), *((None, card) for card in cards)]
        node = node.after_move(move, actions, cards)
    return node, history


def resampled(node: Node, history: tuple[int, ...], seat: int, rng: Random) -> tuple[Node, History]:
    """Another node and its history, for the `node` that `history` leads to. Only `seat` keeps an unfinished move."""
    rules, entered = node.rules, node.entered_by(seat)
    make_guess, node = _GUESSES[rules._engine.name], Node.root(rules)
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
