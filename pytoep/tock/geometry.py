"""Where everything lies on a Tock board: a cross for four sides, a star for more, with a gate in each arm's tip."""

import cmath
import math
from collections.abc import Iterable
from functools import lru_cache
from numbers import Real
from typing import Any, NamedTuple

from pytoep._util.checks import each, quote, within
from pytoep.errors import NotationError
from pytoep.tock.places import Place
from pytoep.tock.rules import Rules

__all__ = ["Geometry", "Spot"]

_PITCH = 34
COLOURS = ("#cf3a2f", "#2470d4", "#c27800", "#1c8a52", "#8a4bc9", "#56616b", "#dd4a9e", "#0b93a3")  # by seat
_TINTS = ("#f7cdc6", "#c8dcf6", "#fbe0a0", "#c3e7d0", "#e0cff3", "#d2d8dd", "#fbd3ea", "#b9e9ee")
_HOLES = [Place(name) for name in ("h1", "h2", "h3", "h4", "base", "base", "base", "base")]


def tap_of(place: Place, seat: int) -> str:
    return f"place:{place}:{seat}" if place.square is None else f"place:{place.square}"


def read_place(value: str) -> tuple[Place, int | None]:
    """The place of a tap, and the seat that it names."""
    name, colon, seat = value.partition(":")
    if colon and seat not in list("01234567"):
        raise NotationError(f"{quote(seat)} is not a seat: write a tap like place:h2:0")
    return Place(name), int(seat) if colon else None


def read_point(value: str) -> tuple[float, float]:
    try:
        x, y = map(float, value.split(","))
    except ValueError:
        x = y = math.nan
    if not math.isfinite(x + y):
        raise NotationError(f"{quote(value)} is not a point: write a tap like point:-34,272.5")
    return x, y


class Spot(NamedTuple):
    """A hole in the board. `seat` owns it if it is in a lane or a base, and `tap` is what a picker takes for it."""

    place: Place
    seat: int | None
    x: float
    y: float
    tap: str


@lru_cache(maxsize=32)
def _lay_out(rules: Rules, nearest: int) -> tuple[float, tuple[complex, ...], tuple[Spot, ...]]:
    """How many squares out the tips are, the turn and scale of each seat's arm, and the holes."""
    sides, edge = rules.track // rules.side, (rules.side - 4) // 2  # an arm's tip has the other four steps
    root = 2 / math.tan(math.pi / sides)
    # Between narrow arms the squares on either side of a corner would overlap, so the first step is longer.
    tip = root + edge + (0.5 / math.sin(math.pi / sides) - 1 if sides > 6 else 0)
    # One arm clockwise, from the corner that it shares with the arm before.
    arm = [complex(2, root), *(complex(2, tip - edge + step) for step in range(1, edge))]
    arm += [complex(2 - step, tip) for step in range(4)]
    arm += [complex(-2, tip - step) for step in range(edge)]
    first = rules.gates[nearest] - edge - 2
    laid = (divmod((square - first) % rules.track, rules.side) for square in range(rules.track))
    squares = [arm[step] * cmath.rect(_PITCH, math.tau * side / sides) for side, step in laid]
    arms = tuple(squares[gate] / tip / 1j for gate in rules.gates)
    holes: list[tuple[Place, int | None, complex]] = [(Place(n), None, point) for n, point in enumerate(squares)]
    home = [1j * (tip - depth) for depth in range(1, 5)] + [complex(pawn - 1.5, tip + 1.5) for pawn in range(4)]
    for seat, turn in enumerate(arms):
        holes += [(place, seat, turn * point) for place, point in zip(_HOLES, home, strict=True)]
    spots = (
        Spot(place, seat, round(point.real, 2) + 0, round(point.imag, 2) + 0, tap_of(place, seat or 0))
        for place, seat, point in holes
    )
    return tip, arms, tuple(spots)


class Geometry:
    """The board of these `rules` as the pictures draw it, with the arm of `seat` pointing down.

    The middle is (0, 0), x runs right and y down. Neighbouring squares are `pitch` apart, and every hole lies wholly
    within `radius` of the middle, both across and down. `spots` has the track's squares in order, and then each seat's
    lane and base. `colours` has each seat's colour, and `tints` a pale one to go with it.
    """

    def __init__(self, rules: Rules, seat: int = 0) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be tock.Rules, not {quote(rules)}")
        self.rules, self.seat = rules, within(seat, "seat", 0, rules.players - 1)
        self._tip, self._arms, self.spots = _lay_out(rules._plain(), self.seat)
        self.pitch, self.radius = _PITCH, round(_PITCH * (self._tip + 2.2), 2)
        self.colours, self.tints = COLOURS[: rules.players], _TINTS[: rules.players]

    def spot(self, place: Place | str | int, seat: int = 0, pawn: int = 0) -> Spot:
        """The hole of a place. `seat` says whose lane or base it is, and `pawn` which of the base's four holes."""
        place, track = Place(place), self.rules.track
        seat, pawn = within(seat, "seat", 0, self.rules.players - 1), within(pawn, "pawn", 0, 3)
        if place.square is not None:
            return self.spots[within(place.square, "a square", 0, track - 1)]
        return self.spots[track + len(_HOLES) * seat + (place.lane - 1 if place.lane else 4 + pawn)]

    def nearest(self, x: float, y: float, prefer: Iterable[str] = ()) -> Spot:
        """The hole nearest to a point. One whose tap is in `prefer` wins within nine tenths of a square."""
        if not all(isinstance(number, Real) and abs(number) < math.inf for number in (x, y)):
            raise ValueError(f"x and y must be finite numbers, not {quote(x)} and {quote(y)}")
        point, wanted = (min(max(x, -1e9), 1e9), min(max(y, -1e9), 1e9)), list(each(prefer, "prefer"))

        def distance(spot: Spot) -> float:
            return math.dist(point, (spot.x, spot.y))

        close = [spot for spot in self.spots if spot.tap in wanted and distance(spot) < 0.9 * _PITCH]
        return min(close or self.spots, key=distance)

    def to_dict(self) -> dict[str, Any]:
        """All of it as values that `json.dumps` accepts, with each seat's start square in `starts`."""
        spots = [spot._asdict() | {"place": str(spot.place)} for spot in self.spots]
        lists = {"colours": self.colours, "tints": self.tints, "starts": self.rules.starts, "spots": spots}
        return {"pitch": self.pitch, "radius": self.radius} | {name: list(items) for name, items in lists.items()}
