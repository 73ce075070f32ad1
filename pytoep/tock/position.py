"""A position of Tock, for search."""

from pytoep._base.position import BasePosition, field
from pytoep.tock._engine import ENGINE
from pytoep.tock.moves import Move
from pytoep.tock.rules import Rules

__all__ = ["Position"]

_PHASES = ENGINE.phase_names()
_PHASE, _DEAL, _GIFT = map(field, ["phase", "deal", "gift"])
_SQUARE, _LANE, _IS_GUARD, _DISTANCE = map(field, ["square", "lane", "is_guard", "distance"])


class Position(BasePosition[Rules, Move]):
    """A moment of Tock with every card known: an immutable value for search, in Python or under `numba.njit`.

    A seat's pawns are numbered from 0 to 3, as in `State.pawns`.
    """

    __slots__ = ()
    _engine = ENGINE
    _move_type = Move

    @property
    def phase(self) -> str:
        """The text of a `Phase`, or `"deal"` when the next deal is due."""
        return _PHASES[self._read(_PHASE)]

    @property
    def deal(self) -> int:
        """The number of this deal, from 1."""
        return self._read(_DEAL)

    def gift(self, seat: int) -> int:
        """The number of the card that a seat has given while it is on its way, or -1."""
        return self._read(_GIFT, seat)

    def square(self, seat: int, pawn: int) -> int:
        """A pawn's square on the track; -1 in the base or the lane."""
        return self._read(_SQUARE, seat, pawn)

    def lane(self, seat: int, pawn: int) -> int:
        """1 to 4 for a pawn in the lane, else 0."""
        return self._read(_LANE, seat, pawn)

    def is_guard(self, seat: int, pawn: int) -> bool:
        """Whether a pawn guards its start, so that nothing can pass it."""
        return self._read(_IS_GUARD, seat, pawn) != 0

    def distance(self, seat: int, pawn: int) -> int:
        """The fewest steps forward that take a pawn into its lane; 0 once it is there. Coming out counts as one."""
        return self._read(_DISTANCE, seat, pawn)
