"""Guessing the hidden cards of Tock with `refill`, where hands outlast the shuffles and the whole game is one deal.

A seat that recalls everything knows what each stock was made of, so a guess is an order for each stock. Every card that
another seat showed is first taken for the one that it had held longest, of those that it can have been. That seldom
fails unless cards have copies, which may come from either of two stocks. Swaps within a stock then mend what is wrong.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass
from math import inf
from random import Random

from pytoep._base.engine import NO_CARD, SUITS, rank_of
from pytoep.adapters._openspiel.guesses import Guess, guess_tock, spent, without_gifts
from pytoep.adapters._openspiel.recall import Deal, Turn

_GIFT, _FIRST_STOCK = range(2)  # the viewer's gift is a stock of one card
_NOBODY = -1  # has the cards that are still in the stock
_UPHILL = 0.08  # the chance of keeping a swap that makes one more fault
_LOOK_BACK = 4  # how many draws before a fault its cause lies, on average


@dataclass(eq=False, slots=True)
class _Slot:
    """A card that came to a seat after the turn at `time`."""

    seat: int
    time: int
    stock: int
    card: int = NO_CARD


class _Table:
    def __init__(self, deal: Deal, turns: list[Turn]) -> None:
        """Lays out what the viewer saw, from the end of the exchange on."""
        self.viewer, tables = deal.view.seat, deal.view.rules._c
        self.slots = {seat: [_Slot(seat, -1, _FIRST_STOCK, card) for card in hand] for seat, hand in deal.hands.items()}
        self.stocks = [Counter[int](), Counter(tables.pack[0 : tables.cards])]  # without the viewer's cards
        # By seat and card: the times at which it showed one, and those after which it held none.
        self.shown: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        self.lacked: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        own = self.slots[self.viewer]
        for giver, taker, card in deal.exchange:
            if giver == self.viewer:
                own.remove(next(slot for slot in own if slot.card == card))
                self.stocks[_GIFT][card] += 1
                self.slots[taker][0].stock = _GIFT
            elif taker == self.viewer:
                own.append(_Slot(taker, -1, _FIRST_STOCK, card))
        self.stocks[_FIRST_STOCK] -= Counter(slot.card for slot in own) + self.stocks[_GIFT]
        face_up = Counter[int]()
        for time, turn in enumerate(turns):
            self._note(time, turn)
            face_up.update(spent(turn))
            for index, card in enumerate(turn.drawn):
                if index == turn.before_shuffle:
                    self.stocks.append(face_up)
                    face_up = Counter()
                self.stocks[-1] -= Counter([card])
                self.slots[turn.seat].append(_Slot(turn.seat, time, len(self.stocks) - 1, card))

    def _note(self, time: int, turn: Turn) -> None:
        if turn.seat == self.viewer:
            return
        cards, suits = spent(turn), len(SUITS)
        for card in cards:
            self.shown[turn.seat, card].append(time)
        lower_suits = range(rank_of(cards[0]) * suits, cards[0])  # an action spends the first card of its rank
        for card in {*lower_suits, *(rank * suits + suit for rank in turn.ruled_out for suit in range(suits))}:
            self.lacked[turn.seat, card].append(time)

    def may_hold(self, slot: _Slot, card: int, until: float) -> bool:
        times = self.lacked[slot.seat, card]
        first = bisect_right(times, slot.time)
        return slot.time < until and (first == len(times) or times[first] >= until)

    def place_cards(self, rng: Random) -> list[list[_Slot]]:
        """Returns each stock's slots."""
        free = {seat: [slot for slot in slots if slot.card == NO_CARD] for seat, slots in self.slots.items()}
        by_stock: list[list[_Slot]] = [[] for _ in self.stocks]
        for slot in (slot for slots in free.values() for slot in slots):
            by_stock[slot.stock].append(slot)
        for time, seat, card in sorted((time, *key) for key, times in self.shown.items() for time in times):
            fitting = (s for s in free[seat] if self.stocks[s.stock][card] and self.may_hold(s, card, time))
            if found := next(fitting, None):
                free[seat].remove(found)
                found.card = card
                self.stocks[found.stock][card] -= 1
        for number, (stock, slots) in enumerate(zip(self.stocks, by_stock, strict=True)):
            empty = [slot for slot in slots if slot.card == NO_CARD]
            undrawn = [_Slot(_NOBODY, 0, number) for _ in range(stock.total() - len(empty))]
            for slot, card in zip(empty + undrawn, rng.sample(list(stock.elements()), stock.total()), strict=True):
                slot.card = card
            slots += undrawn
        return by_stock

    def faults(self, seat: int, card: int) -> list[int]:
        """For each time that the seat lacks this card or wrongly holds it, the index of its slot where to mend that."""
        slots, found = self.slots.get(seat, []), []
        held = [slot for slot in slots if slot.card == card]
        for time in self.shown[seat, card]:
            if not (held and held[0].time < time and self.may_hold(held.pop(0), card, time)):
                found.append(bisect_right(slots, time - 1, key=lambda slot: slot.time) - 1)
        return found + [slots.index(slot) for slot in held if not self.may_hold(slot, card, inf)]

    def mend(self, by_stock: list[list[_Slot]], rng: Random) -> None:
        keys = dict.fromkeys([*self.shown, *((slot.seat, slot.card) for slots in by_stock for slot in slots)])
        wrong = {key: found for key in keys if (found := self.faults(*key))}
        while wrong:
            seat, card = key = rng.choice(list(wrong))
            index = max(0, rng.choice(wrong[key]) - int(rng.expovariate(1 / _LOOK_BACK)))
            one = self.slots[seat][index]
            others = [slot for slot in by_stock[one.stock] if (slot.card == card) != (one.card == card)]
            if not others:
                continue
            other = rng.choice(others)
            one.card, other.card = other.card, one.card
            changed = {(a.seat, b.card): self.faults(a.seat, b.card) for a in (one, other) for b in (one, other)}
            if rng.random() < _UPHILL ** sum(len(found) - len(wrong.get(key, ())) for key, found in changed.items()):
                wrong = {key: found for key, found in (wrong | changed).items() if found}
            else:
                one.card, other.card = other.card, one.card


def guess_refilled(deal: Deal, rng: Random) -> Guess | None:
    if not (turns := [turn for turn in deal.turns if turn.move]):
        return guess_tock(deal, rng)
    table = _Table(deal, turns)
    table.mend(table.place_cards(rng), rng)
    dealt = {seat: [slot.card for slot in slots if slot.time < 0] for seat, slots in table.slots.items()}
    drawn = {seat: [slot.card for slot in slots[::-1] if slot.time >= 0] for seat, slots in table.slots.items()}
    return without_gifts(Guess(dealt, drawn), deal, rng)
