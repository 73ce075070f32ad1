"""Guessing the hidden cards of Tock with `refill`, where hands outlast the shuffles and the whole game is one deal.

A seat that recalls everything knows what each stock was made of. The turns are taken in order, and each card that
another seat shows is taken for the one that it has held longest, of those that it can have been. That leaves the most
room for later cards. It is uncertain only from which stock a card with copies came, so a dead end goes back some turns.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

from pytoep._base.engine import NO_CARD, SUITS, rank_of
from pytoep.adapters._openspiel.guesses import Guess, guess_tock, spent, without_gifts
from pytoep.adapters._openspiel.recall import Deal, Turn

_GIFT, _FIRST_STOCK = range(2)  # the viewer's gift is a stock of one card
_NEWER_STOCK = 0.2  # the chance of trying one first


class _Slot(NamedTuple):
    """A card in a hand that has not been shown yet."""

    seat: int
    number: int  # among all the cards that came to this seat
    stock: int
    ruled_out: frozenset[int] = frozenset()


class _Moment(NamedTuple):
    slots: list[_Slot]  # the oldest first
    stocks: list[Counter[int]]  # the cards of each that have not been placed
    placed: list[tuple[_Slot, int]]  # by the turn that led here


def _arrivals(deal: Deal, turns: list[Turn]) -> tuple[list[list[_Slot]], list[Counter[int]], dict[int, list[int]]]:
    """The slots after the exchange and those that each turn adds, the stocks, and each seat's cards as far as known."""
    viewer, rules = deal.view.seat, deal.view.rules
    cards = {seat: list(hand) for seat, hand in deal.hands.items()}
    stocks = [Counter[int](), Counter(rules._c.pack[0 : rules._c.cards])]
    slots = {seat: [_Slot(seat, number, _FIRST_STOCK) for number in range(len(cards[seat]))] for seat in cards}
    for giver, taker, card in deal.exchange:
        if giver == viewer:
            cards[viewer].remove(card)
            stocks[_GIFT][card] += 1
            slots[taker][0] = _Slot(taker, 0, _GIFT)
        elif taker == viewer:
            cards[viewer].append(card)
    stocks[_FIRST_STOCK] -= Counter(cards[viewer]) + stocks[_GIFT]
    arrivals, face_up = [[slot for seat in slots if seat != viewer for slot in slots[seat]]], Counter[int]()
    for turn in turns:
        face_up.update(spent(turn))
        arrivals.append([])
        for index, card in enumerate(turn.drawn):
            if index == turn.before_shuffle:
                stocks.append(face_up)
                face_up = Counter()
            if card == NO_CARD:
                arrivals[-1].append(_Slot(turn.seat, len(cards[turn.seat]), len(stocks) - 1))
            else:
                stocks[-1][card] -= 1
            cards[turn.seat].append(card)
    return arrivals, stocks, cards


def _place(moment: _Moment, slot: _Slot, card: int) -> None:
    moment.slots.remove(slot)
    moment.stocks[slot.stock] = left = moment.stocks[slot.stock].copy()
    left[card] -= 1
    moment.placed.append((slot, card))


def _can_be(moment: _Moment, slot: _Slot) -> list[int]:
    return [card for card in moment.stocks[slot.stock].elements() if card not in slot.ruled_out]


def _after(before: _Moment, turn: Turn, drawn: list[_Slot], rng: Random) -> _Moment | None:
    """For another seat's turn. None at a dead end."""
    now, shown = _Moment([*before.slots], [*before.stocks], []), spent(turn)
    for card in shown:
        own = [s for s in now.slots if s.seat == turn.seat and now.stocks[s.stock][card] and card not in s.ruled_out]
        if not own:
            return None
        stock = (rng.choice(own) if rng.random() < _NEWER_STOCK else own[0]).stock
        _place(now, next(slot for slot in own if slot.stock == stock), card)
    # An action spends the first card of its rank.
    ruled_out = {*range(rank_of(shown[0]) * len(SUITS), shown[0])}
    ruled_out |= {rank * len(SUITS) + suit for rank in turn.ruled_out for suit in range(len(SUITS))}
    for index, slot in enumerate(now.slots):
        if slot.seat == turn.seat:
            now.slots[index] = slot._replace(ruled_out=slot.ruled_out | ruled_out)
            if slot.stock < len(now.stocks) - 1 and not _can_be(now, now.slots[index]):
                return None
    now.slots.extend(drawn)
    return now


def _filled(before: _Moment, rng: Random) -> _Moment | None:
    """With any cards for those that are still held."""
    now = _Moment([*before.slots], [*before.stocks], [])
    for slot in before.slots:
        if not (cards := _can_be(now, slot)):
            return None
        _place(now, slot, rng.choice(cards))
    return now


def guess_refilled(deal: Deal, rng: Random) -> Guess | None:
    if not (turns := [turn for turn in deal.turns if turn.move]):
        return guess_tock(deal, rng)
    (first, *arrivals), stocks, cards = _arrivals(deal, turns)
    hidden = [(turn, drawn) for turn, drawn in zip(turns, arrivals, strict=True) if turn.seat != deal.view.seat]
    moments = [_Moment(first, stocks, [])]
    while (done := len(moments) - 1) <= len(hidden):
        following = _after(moments[-1], *hidden[done], rng) if done < len(hidden) else _filled(moments[-1], rng)
        if following:
            moments.append(following)
        else:
            del moments[max(1, len(moments) - int(rng.paretovariate(1))) :]  # mostly a few, and now and then many
    for slot, card in (pair for moment in moments for pair in moment.placed):
        cards[slot.seat][slot.number] = card
    hands = {seat: cards[seat][: len(hand)] for seat, hand in deal.hands.items()}
    return without_gifts(Guess(hands, {seat: cards[seat][len(hands[seat]) :][::-1] for seat in hands}), deal, rng)
