"""Guessing the hidden cards of a deal of Tock, for OpenSpiel's resampling."""

from random import Random

from pytoep._base.deals import Deal, Guess, Turn
from pytoep._base.engine import NO_CARD, rank_of
from pytoep._core import lib
from pytoep.tock._engine import ENGINE
from pytoep.tock.moves import Move


def _spent(turn: Turn) -> tuple[int, ...]:
    """The cards that a turn laid face up. A burned one is known from the move."""
    card = turn.move.card if isinstance(turn.move, Move) else None
    return (ENGINE.numbers[card],) if card else turn.face_up


def guess_deal(deal: Deal, rng: Random) -> Guess | None:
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
        hand += _spent(turn)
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
