"""Guessing the hidden cards of a deal that one seat has seen."""

from dataclasses import dataclass, field
from random import Random

from pytoep._base.engine import NO_CARD, CData, members, rank_of
from pytoep._core import lib
from pytoep.adapters._openspiel.recall import Deal, Turn
from pytoep.tock._engine import ENGINE
from pytoep.tock.moves import Move


@dataclass(slots=True)
class Guess:
    """Every card of one deal, by seat."""

    dealt: dict[int, list[int]] = field(default_factory=dict)
    drawn: dict[int, list[int]] = field(default_factory=dict)  # the last to be drawn comes first
    gifts: dict[int, int] = field(default_factory=dict)
    gift_actions: dict[int, int] = field(default_factory=dict)  # the action that gives each of `gifts`


def _taken_back(game: CData, deal: Deal, rng: Random) -> Guess:
    """What each seat was dealt and drew, in a world that was sampled later in the round."""
    guess = Guess()
    seen_drawn = {turn.drawer: turn.drawn for turn in deal.turns if NO_CARD not in turn.drawn}
    for seat in deal.hands:
        kept = [*members(game.state.hands[seat]), *(card for card in game.seen.played[seat] if card != NO_CARD)]
        put_away, ranks = members(game.seen.put_away[seat]), [*map(rank_of, kept)]
        rng.shuffle(kept)
        kept.sort(key=lambda card: ranks.count(rank_of(card)))  # a single card was drawn to three of a kind
        drawn = sorted(seen_drawn.get(seat, kept[: len(put_away)])) if put_away else []
        guess.dealt[seat] = [card for card in kept if card not in drawn] + [*put_away]
        guess.drawn[seat] = rng.sample(drawn, len(drawn))
    return guess


def _fit_check(guess: Guess, state: CData, check: Turn) -> None:
    """Swaps the cards that a round's closing check revealed into place. Too few samples have them there by luck."""
    claimant, swapped = state.due, list(range(lib.PT_TOEPEN_CARDS))
    guess.drawn[claimant] = list(state.stock[0 : len(check.drawn)])
    sampled = guess.dealt[claimant] + guess.drawn[claimant]
    for card, revealed in zip(sampled, check.face_up + check.drawn, strict=True):
        if revealed != NO_CARD:
            swapped[swapped.index(revealed)], swapped[card] = swapped[card], revealed
    for cards in (*guess.dealt.values(), *guess.drawn.values()):
        cards[:] = [swapped[card] for card in cards]


def guess_toepen(deal: Deal, rng: Random) -> Guess | None:
    if not deal.hands:  # the asking for a blind knock
        return Guess()
    world = deal.view.sample(rng.getrandbits(64))
    game = world._game
    if not deal.is_finished:
        return _taken_back(game, deal, rng)
    last = deal.turns[-1]  # the view is from before this move
    if game.state.phase == lib.PT_TOEPEN_PHASE_CHECK:
        guess = _taken_back(game, deal, rng)
        _fit_check(guess, game.state, last)
        return guess
    # Its player held all that it showed, but for a card that it then drew.
    lacking = sorted(set(last.face_up).difference(members(game.state.hands[last.seat])))
    if len(lacking) != len(last.drawn):
        return None
    guess = _taken_back(game, deal, rng)
    if lacking:
        guess.drawn[last.seat] = lacking
    return guess


def spent(turn: Turn) -> tuple[int, ...]:
    """The cards that a turn laid face up. A burned one is known from the move."""
    card = turn.move.card if isinstance(turn.move, Move) else None
    return (ENGINE.numbers[card],) if card else turn.face_up


def guess_tock(deal: Deal, rng: Random) -> Guess | None:
    """Takes the deal's moves back, from the hands that it ends with."""
    hands: dict[int, list[int]] = {seat: [] for seat in deal.hands}
    guess = Guess(hands, {seat: [] for seat in hands})
    if not deal.is_finished:
        world = deal.view.sample(rng.getrandbits(64))
        hands.update({seat: [world._engine.numbers[card] for card in world.hand(seat)] for seat in hands})
        guess.gifts = {seat: gift for seat in hands if (gift := world._state.gifts[seat]) != NO_CARD}
    for turn in reversed(deal.turns):
        hand = hands[turn.seat]
        for card in turn.drawn:
            guess.drawn[turn.seat].append(hand.pop(hand.index(card) if card != NO_CARD else rng.randrange(len(hand))))
        hand += spent(turn)
    return without_gifts(guess, deal, rng)


def without_gifts(guess: Guess, deal: Deal, rng: Random) -> Guess | None:
    """Takes Tock's exchange back, from the hands that the play begins with."""
    hands = guess.dealt
    for giver, taker, card in deal.exchange:
        gift = rng.choice(hands[taker]) if card == NO_CARD else card
        if gift not in hands[taker]:
            return None
        hands[taker].remove(gift)
        guess.gifts[giver] = gift
    for giver, gift in guess.gifts.items():
        hands[giver].append(gift)
        guess.gift_actions[giver] = lib.PT_TOCK_ACTION_GIVE + rank_of(gift)
    return guess
