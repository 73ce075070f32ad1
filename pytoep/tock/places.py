"""Where a pawn can be, and the leg that takes it from one place to another."""

from functools import total_ordering
from typing import NamedTuple

from pytoep._core import lib
from pytoep._util.checks import bounded, integer, quote
from pytoep.cards import HasNotation
from pytoep.errors import NotationError

__all__ = ["Leg", "Place"]

_LANE: int = lib.PT_TOCK_LANE
_BASE: int = lib.PT_TOCK_BASE
_GUARD: int = lib.PT_TOCK_GUARD


@total_ordering
class Place(HasNotation):
    """A place, from its text or its square's number: `base`, `12`, `18*` for a guard, or `h2` in the lane."""

    __slots__ = ("_code", "_text")
    _code: int
    _text: str

    def __new__(cls, place: "str | int | Place") -> "Place":
        if isinstance(place, Place):
            return place
        if isinstance(place, str):
            name = bounded(place, "a place", NotationError)
        else:
            name = quote(integer(place, "a place that is not text"))
        found = _BY_NAME.get(name) or _BY_NAME.get(name.strip().lower())
        if found is None:
            raise NotationError(f"{quote(place)} is not a place: write a square of the board, h1 to h4, or base")
        return found

    @property
    def square(self) -> int | None:
        """The number of the track square; None in the base or the lane."""
        square = self._code & ~_GUARD
        return square if square < _LANE else None

    @property
    def lane(self) -> int | None:
        """1 to 4 in the lane, else None."""
        return self._code - _LANE + 1 if _LANE <= self._code < _BASE else None

    @property
    def in_base(self) -> bool:
        """Whether the pawn has yet to come out."""
        return self._code == _BASE

    @property
    def is_guard(self) -> bool:
        """Whether the pawn guards its start, so that nothing can pass it."""
        return self._code >= _GUARD

    # There is one object for each place, so identity is equality. The track sorts first, then the lane and the base.
    def __lt__(self, other: "Place") -> bool:
        if not isinstance(other, Place):
            return NotImplemented
        return (self._code & ~_GUARD, self._code) < (other._code & ~_GUARD, other._code)

    def __str__(self) -> str:
        return self._text


class Leg(NamedTuple):
    """One pawn's move from `origin` to `target`, written `12-15`. Neither end is marked as a guard."""

    origin: Place
    target: Place

    def __str__(self) -> str:
        return f"{self.origin}-{self.target}"


def _make_places() -> dict[int, Place]:
    names = {square: str(square) for square in range(_LANE)}
    names |= {square | _GUARD: f"{square}*" for square in range(_LANE)}
    names |= {_LANE + depth: f"h{depth + 1}" for depth in range(4)} | {_BASE: "base"}
    places = {code: object.__new__(Place) for code in names}
    for code, place in places.items():
        place._code, place._text = code, names[code]
    return places


_PLACES = _make_places()
_BY_NAME = {str(place): place for place in _PLACES.values()}
