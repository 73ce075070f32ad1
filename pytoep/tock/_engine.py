"""Tock's part of the core, and its cards in the core's order."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from pytoep._base.engine import SUITS, CData, Engine
from pytoep._core import ffi, lib
from pytoep.cards import Card
from pytoep.errors import NotationError
from pytoep.tock.places import _PLACES

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "X")


def _make_rules(rules: CData, options: CData, why: CData) -> int:
    status: int = lib.pt_tock_make_rules(rules, options, why)
    lib.pt_tock_use_cache(rules, ffi.addressof(lib, "cache_of_sevens"))
    return status


class _TockEngine(Engine):
    def __init__(self, name: str, cards: Iterable[str], place_name: Callable[[int], str]) -> None:
        super().__init__(name, cards, place_name)
        self.make_rules = _make_rules

    def with_suits(self, cards: Iterable[Card], rules: Any) -> Callable[[Card], Card]:
        """Suits do not matter, so a rank alone takes one that the rest of the setup leaves free."""
        used = Counter(cards)

        def spare(card: Card) -> int:
            return int(rules._c.copies[self.numbers[card]]) - used[card]

        def suited(card: Card) -> Card:
            if card in self.numbers:
                return card
            free = max([Card(card.rank + suit) for suit in SUITS], key=spare)
            if spare(free) < 1:
                raise NotationError(f"{card} is there more often than in the pack")
            used[free] += 1
            return free

        return suited


_CARDS = [*(rank + suit for rank in RANKS[:-1] for suit in SUITS), "X"]
ENGINE = _TockEngine("tock", _CARDS, lambda code: str(_PLACES[code]))
