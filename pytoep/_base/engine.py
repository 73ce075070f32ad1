"""Typed access to one game's cffi functions and structs, and its card numbers."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from pytoep._core import ffi, lib
from pytoep._util.checks import LONGEST_TEXT, bounded, each, integer, quote
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, NotationError, Reason

CData: TypeAlias = Any
Cards: TypeAlias = str | Iterable[str | Card]

SUITS = "cdhs"
NO_CARD: int = lib.PT_NO_CARD
ON_TURN: int = lib.PT_ON_TURN
SPECTATOR: int = lib.PT_SPECTATOR
HOST: int = lib.PT_HOST
MOST_SEATS: int = lib.PT_MAX_SEATS

# `ffi.new` for memory that the core writes before it reads. The part that it never touches then costs nothing.
new_uncleared = ffi.new_allocator(should_clear_after_alloc=False)

_WHY, _GENERATOR = ffi.typeof("pt_why *"), ffi.typeof("pt_generator *")
_SEEDS, _LOWEST_SEED = 2**256, -(2**255)


class _PointerTypes(dict[str, Any]):
    """By the name of one of a game's structs, the type of a pointer to it."""

    def __init__(self, game: str) -> None:
        self._game = game

    def __missing__(self, struct: str) -> Any:
        return self.setdefault(struct, ffi.typeof(f"pt_{self._game}_{struct} *"))


class Engine:
    """One game in the core: `engine.play` is `pt_tock_play`, and `engine.new("view")` a zeroed `pt_tock_view`."""

    def __init__(self, name: str, cards: Iterable[str], place_name: Callable[[int], str] = str) -> None:
        self.name = name
        self.cards = tuple(map(Card, cards))
        self.card_names = tuple(map(str, self.cards))
        self.numbers = {card: number for number, card in enumerate(self.cards)}
        self.place_name = place_name
        self.pointers = _PointerTypes(name)
        self._in_order = sorted(self.cards)
        self._orders = bytes(map(self._in_order.index, self.cards))
        self._orders_of_bytes = (b"\0" + self._orders).ljust(256, b"\0")
        prefix = f"pt_{name}_"
        vars(self).update(
            {call.removeprefix(prefix): getattr(lib, call) for call in dir(lib) if call.startswith(prefix)}
        )

    if TYPE_CHECKING:  # a real `__getattr__` would slow every lookup

        def __getattr__(self, name: str) -> Any: ...

    def constant(self, name: str) -> int:
        value: int = getattr(lib, f"PT_{self.name}_{name}".upper())
        return value

    def phase_names(self) -> tuple[str, ...]:
        """By the core's number."""
        names = ffi.typeof(f"pt_{self.name}_phase").elements
        return tuple(names[number].rpartition("_")[2].lower() for number in range(len(names)))

    def new(self, struct: str, value: Any = None) -> CData:
        return ffi.new(self.pointers[struct], value)

    def array(self, struct: str, size: int) -> CData:
        return ffi.new(f"pt_{self.name}_{struct}[]", size)

    def read(self, struct: str, data: bytes) -> CData:
        """A read-only pointer to the struct whose bytes are `data`."""
        return ffi.from_buffer(self.pointers[struct], data)

    def number(self, card: str | Card) -> int:
        """The core's number for one of this game's cards."""
        card = Card(card)
        if card not in self.numbers:
            problem = "needs a suit" if card.suit is None and card.rank != "X" else f"is not in {self.name.title()}"
            raise NotationError(f"the card {card} {problem}")
        return self.numbers[card]

    def with_suits(self, cards: Iterable[Card], rules: Any) -> Callable[[Card], Card]:
        """A function that gives each of a setup's `cards` a suit if it has none. By default cards stay as they are."""
        return lambda card: card

    def sorted_cards(self, numbers: Iterable[int]) -> tuple[Card, ...]:
        return tuple(map(self.cards.__getitem__, sorted(numbers, key=self._orders.__getitem__)))

    def hand(self, state: CData, seat: int) -> tuple[Card, ...]:
        """The sorted cards that a seat holds in the core's state."""
        orders = self.hand_bytes(state, seat).to_bytes(8).translate(self._orders_of_bytes, b"\0")
        return tuple(map(self._in_order.__getitem__, sorted(orders)))

    def refusal(self, why: CData) -> IllegalMoveError:
        reason = Reason[ffi.string(ffi.cast("pt_status", why.status)).removeprefix("PT_")]
        return IllegalMoveError(reason, self._named(why))

    def fault(self, why: CData, *, secret: bool = False) -> str:
        """The message for an impossible position. With `secret` it names no card."""
        return c_text(why.text).format("a card" if secret and c_text(why.subject) == "card" else self._named(why))

    def _named(self, why: CData) -> str:
        """The thing that a refusal names, in the notation."""
        match c_text(why.subject):
            case "card":
                return self.card_names[int(why.value)]
            case "cards":
                return " ".join(self.card_names[card] for card in members(why.value))
            case "suit":
                return SUITS[int(why.value)]
            case "place":
                return self.place_name(why.value)
        return str(why.value) if why.subject else ""


def c_text(pointer: CData) -> str:
    return ffi.string(pointer).decode() if pointer else ""


def build() -> dict[str, str]:
    """How the core was compiled, and which of its versions this processor runs."""
    asked = {"compiler": lib.pt_compiler, "flags": lib.pt_compiler_flags, "dispatch": lib.pt_dispatch_path}
    return {name: c_text(ask()) for name, ask in asked.items()}


def _shape(kind: Any) -> object:
    if kind.kind == "struct":
        return [(name, part.offset, _shape(part.type)) for name, part in kind.fields]
    return (kind.length, _shape(kind.item)) if kind.kind == "array" else kind.cname


@cache
def layout_of(struct: str) -> int:
    """A number that changes with the release, the machine's byte order and the fields of a struct."""
    from zlib import crc32

    return crc32(repr((sys.modules["pytoep"].__version__, sys.byteorder, _shape(ffi.typeof(struct)))).encode())


def new_why() -> CData:
    return ffi.new(_WHY)


def seed_key(seed: int | None) -> bytes:
    """A seed as a key of 32 bytes. Without a seed, random bytes from the operating system."""
    if seed is None:
        return os.urandom(32)
    seed = seed if type(seed) is int else integer(seed, "seed")
    if not _LOWEST_SEED <= seed < _SEEDS:
        raise ValueError(f"seed must fit in 256 bits, and {quote(seed)} does not")
    return (seed % _SEEDS).to_bytes(32, "little")


def fast_seed(seed: int | None) -> int:
    """The 64 bits that seed the core's fast generator."""
    key = int.from_bytes(seed_key(seed), "little")
    return key % (2**64 - 59)  # a prime, so that every bit of the seed counts


def generator_of(key: bytes) -> CData:
    return ffi.new(_GENERATOR, [key])


def new_generator(seed: int | None) -> CData:
    return generator_of(seed_key(seed))


def rank_of(card: int) -> int:
    """The core's number for a card's rank."""
    return card // len(SUITS)


def members(bits: int) -> tuple[int, ...]:
    """The numbers of the bits that are set: the seats or cards in one of the core's sets."""
    found = []
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return tuple(found)


def as_bits(numbers: Iterable[int]) -> int:
    return sum({1 << range(64).index(number) for number in numbers})


def seat_or_none(seat: int) -> int | None:
    return seat if seat >= 0 else None


def seat_or_nobody(seat: int | None) -> int:
    nobody: int = lib.PT_NOBODY
    return nobody if seat is None else range(MOST_SEATS).index(seat)


def ended_by(resigned: int | None) -> int:
    """A state's `ended`, once the host has ended the game."""
    return int(lib.PT_ENDED if resigned is None else lib.PT_RESIGNED + resigned)


def resigned_of(ended: int) -> int | None:
    """The reverse: the seat that resigned."""
    return seat_or_none(ended - lib.PT_RESIGNED)


def listed(items: str | Iterable[Any]) -> Sequence[Any]:
    """A list from an iterable, or from a text with spaces, commas or semicolons between the items."""
    if isinstance(items, str):  # Unicode's playing card characters need no separator
        return re.findall("[🂠-🃟]\ufe0f?|[^🂠-🃟\\s,;]+", bounded(items, "the text", NotationError))
    found = list(islice(each(items, "what is not text"), LONGEST_TEXT + 1))
    if len(found) > LONGEST_TEXT:
        raise NotationError(f"the list can have at most {LONGEST_TEXT} entries")
    return found
