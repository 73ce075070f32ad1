"""What all bots share, and the two that do not search."""

import copy
from random import Random
from typing import Any, Protocol, Self, TypeAlias

from pytoep._base.engine import CData, fast_seed
from pytoep._base.moves import M
from pytoep._base.view import BaseView
from pytoep._core import ffi
from pytoep._util.lazy import exported_from
from pytoep.errors import IllegalMoveError, Reason

View: TypeAlias = BaseView[Any, M]


@exported_from("pytoep.bots")
class Bot(Protocol):
    """Any object with `choose` is a bot. `interject` and `with_seed` are optional."""

    def choose(self, view: Any, /) -> Any:
        """A legal move, or its text, for the seat on turn."""


def is_on_turn(view: View[M]) -> bool:
    """Refuses all but a seat's view of a game in progress."""
    if not isinstance(view, BaseView):
        raise TypeError(f"a bot must be given a View, not {type(view).__name__}; state.view(seat) makes one")
    if view.is_over:
        raise IllegalMoveError(Reason.GAME_OVER)
    if view.seat is None:
        raise ValueError("a bot must be given a seat's view, not a spectator's")
    return view.seat == view.turn


def require_turn(view: View[M]) -> None:
    if not is_on_turn(view):
        raise IllegalMoveError(Reason.NOT_YOUR_TURN, str(view.turn))


def read_move(view: View[M], move: CData) -> M:
    """From a pointer to a move of the core's."""
    return view._move_type._of(ffi.buffer(move)[:])


class BaseBot:
    def __init__(self, seed: int | None = None) -> None:
        self._reseed(seed)

    def _reseed(self, seed: int | None) -> None:
        self._random = Random(fast_seed(seed))

    def _decide(self, view: View[M]) -> M | None:
        """For a seat that has a move. None lets the chance to interject go by."""
        raise NotImplementedError

    def choose(self, view: View[M]) -> M:
        """A legal move for the viewer, who must be on turn."""
        require_turn(view)
        move = self._decide(view)
        assert move is not None
        return move

    def interject(self, view: View[M]) -> M | None:
        """A knock out of turn, or None. Always None for the seat on turn, whose knock comes from `choose`."""
        return None if is_on_turn(view) or not view.legal_moves() else self._decide(view)

    def with_seed(self, seed: int | None) -> Self:
        """A bot with the same settings, and random choices that start afresh from `seed`."""
        bot = copy.copy(self)
        bot._reseed(seed)
        return bot

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


@exported_from("pytoep.bots")
class RandomBot(BaseBot):
    """Plays any of its legal moves, each as likely as the next. Like a playout, it never knocks out of turn."""

    def _decide(self, view: View[M]) -> M | None:
        return self._random.choice(view.legal_moves()) if view.seat == view.turn else None


@exported_from("pytoep.bots")
class RuleBot(BaseBot):
    """Plays by rule of thumb, in microseconds."""

    def _decide(self, view: View[M]) -> M | None:
        move = view._engine.new("move")
        acts = view._engine.rule_move(view.rules._c, view._c, self._random.getrandbits(64), move)
        return read_move(view, move) if acts else None
