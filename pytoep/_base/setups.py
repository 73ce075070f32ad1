"""Reading the arguments of `State.setup`, in either game. The core checks the position that they make."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pytoep._base.engine import Cards, CData, as_bits, listed
from pytoep._base.rules import BaseRules
from pytoep._core import ffi
from pytoep._util.checks import quote, within
from pytoep.cards import Card
from pytoep.errors import NotationError, SetupError


def by_seat(values: Any, name: str, rules: BaseRules) -> list[Any]:
    """Checks that an argument has one entry for each seat."""
    if isinstance(values, str | bytes | dict) or not hasattr(values, "__len__"):
        raise SetupError(f"{name} must be a list with one entry for each seat")
    if len(values) != rules.players:
        raise SetupError(f"{name} has {len(values)} entries, but the rules have {rules.players} players")
    return list(values)


def seat_number(seat: Any, name: str, rules: BaseRules) -> int:
    return within(seat, name, 0, rules.players - 1, SetupError)


def flag(value: Any, name: str) -> bool:
    if not isinstance(value, bool):
        raise SetupError(f"{name} must be True or False, not {quote(value)}")
    return value


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Turns a fault in the form of an argument into a SetupError that names it."""
    try:
        yield
    except (NotationError, TypeError) as error:
        raise SetupError(f"{name}: {error}") from None


def numbers(items: str | Iterable[Any], name: str) -> Sequence[Any]:
    """A list, or a text such as "0 2" with its numbers read. Other items are left for the caller to refuse."""
    with reading(name):
        found = listed(items)
    return (
        [int(item) if item.isdecimal() and len(item) < 20 else item for item in found]
        if isinstance(items, str)
        else found
    )


class Piles:
    """The cards of a setup. They are numbered together, since a card's suit may depend on all the others."""

    def __init__(self, rules: BaseRules) -> None:
        self._rules = rules
        self._cards: dict[str, Cards] = {}
        self._targets: list[tuple[CData, CData | None]] = []

    def add(self, name: str, cards: Cards, pile: CData, size: CData | None = None) -> None:
        """`pile` is the array that will get the cards, and `size` points to where their number goes."""
        self._cards[name] = cards
        self._targets.append((pile, size))

    def add_field(self, name: str, cards: Cards, setup: CData, field: str) -> None:
        """For an array of the setup, whose number of cards goes in `FIELD_size`."""
        self.add(name, cards, getattr(setup, field), ffi.addressof(setup, f"{field}_size"))

    def add_each(self, argument: str, name: str, cards: Sequence[Cards], piles: CData, sizes: CData) -> None:
        for seat, own in enumerate(by_seat(cards, argument, self._rules)):
            self.add(f"seat {seat}'s {name}", own, piles[seat], sizes + seat)

    def _numbered(self) -> list[list[int]]:
        engine, piles, numbered = self._rules._engine, {}, []
        for name, cards in self._cards.items():
            with reading(name):
                piles[name] = [Card(card) for card in listed(cards)]
        suited = engine.with_suits([card for pile in piles.values() for card in pile], self._rules)
        for name, pile in piles.items():
            with reading(name):
                numbered.append([engine.number(suited(card)) for card in pile])
        return numbered

    def write(self) -> None:
        numbered = self._numbered()
        for name, cards, (pile, size) in zip(self._cards, numbered, self._targets, strict=True):
            if len(cards) > len(pile):
                raise SetupError(f"{name} has {len(cards)} cards, and can hold at most {len(pile)}")
            pile[0 : len(cards)] = cards
            if size is not None:
                size[0] = len(cards)


def hands_and_stock(rules: BaseRules, setup: CData, hands: Sequence[Cards | None], stock: Cards) -> Piles:
    piles = Piles(rules)
    hands = by_seat(hands, "hands", rules)
    setup.unknown = as_bits(seat for seat, hand in enumerate(hands) if hand is None)
    piles.add_each("hands", "hand", ["" if hand is None else hand for hand in hands], setup.hands, setup.hand_sizes)
    piles.add_field("the stock", stock, setup, "stock")
    return piles
