"""A position of Toepen, for search."""

from pytoep._base.position import BasePosition, field
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import Move
from pytoep.toepen.rules import Rules

__all__ = ["Position"]

_PHASES = ENGINE.phase_names()
_PHASE, _ROUND, _STAKE, _POT, _BET, _IS_LIVE = map(field, ["phase", "round", "stake", "pot", "bet", "is_live"])
_TRICKS, _LEADER, _KNOCKER, _TRICK_CARD = map(field, ["tricks", "leader", "knocker", "trick_card"])


class Position(BasePosition[Rules, Move]):
    """A moment of Toepen with every card known: an immutable value for search, in Python or under `numba.njit`.

    Within a suit, the card with the higher number wins.
    """

    __slots__ = ()
    _engine = ENGINE
    _move_type = Move

    @property
    def phase(self) -> str:
        """The text of a `Phase`, or `"deal"` when the next round is due."""
        return _PHASES[self._read(_PHASE)]

    @property
    def round(self) -> int:
        """The number of this round, from 1."""
        return self._read(_ROUND)

    @property
    def stake(self) -> int:
        """The penalty points for losing this round."""
        return self._read(_STAKE)

    @property
    def pot(self) -> int:
        """The money in the pot; 0 when the rules have none."""
        return self._read(_POT)

    @property
    def tricks(self) -> int:
        """How many tricks have been taken this round."""
        return self._read(_TRICKS)

    @property
    def leader(self) -> int:
        """The seat that led the open trick, or -1."""
        return self._read(_LEADER)

    @property
    def knocker(self) -> int:
        """The seat that knocked last this round, or -1."""
        return self._read(_KNOCKER)

    def trick_card(self, seat: int) -> int:
        """The number of the card that a seat has played to the open trick, or -1."""
        return self._read(_TRICK_CARD, seat)

    def is_live(self, seat: int) -> bool:
        """Whether a seat is not out, and has not folded this round."""
        return self._read(_IS_LIVE, seat) != 0

    def bet(self, seat: int) -> int:
        """A seat's bet this round; 0 if it passed or has yet to speak."""
        return self._read(_BET, seat)
