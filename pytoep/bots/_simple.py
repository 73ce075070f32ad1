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

View: TypeAlias = BaseView[Any, M, Any]


@exported_from("pytoep.bots")
class Bot(Protocol):
    """The protocol of a bot: any object with `choose`. `interject` and `with_seed` are optional."""

    def choose(self, view: Any, /) -> Any:
        """A legal move, or its text, for the seat on turn."""


def is_on_turn(view: View[M]) -> bool:
    """Whether the viewer is on turn. Raises unless this is a seat's view of a game in progress."""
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
    """A `Move` from a pointer to the core's struct."""
    return view._move_type._of(ffi.buffer(move)[:])


class BaseBot:
    def __init__(self, seed: int | None = None) -> None:
        self._reseed(seed)

    def _reseed(self, seed: int | None) -> None:
        self._random = Random(fast_seed(seed))

    def _decide(self, view: View[M]) -> M | None:
        """The move of a seat that has one. Out of turn, None declines to knock."""
        raise NotImplementedError

    def choose(self, view: View[M]) -> M:
        """A legal move for the viewer, who must be on turn."""
        require_turn(view)
        move = self._decide(view)
        assert move is not None
        return move

    def interject(self, view: View[M]) -> M | None:
        """A knock out of turn, or None to let play go on. On turn it is always None: `choose` knocks then."""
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
    """Plays a uniformly random legal move, and never knocks out of turn. `seed` fixes its choices."""

    def _decide(self, view: View[M]) -> M | None:
        return self._random.choice(view.legal_moves()) if view.seat == view.turn else None


@exported_from("pytoep.bots")
class RuleBot(BaseBot):
    """Plays by a fixed heuristic, in microseconds. `seed` fixes its random choices."""

    def _decide(self, view: View[M]) -> M | None:
        move = view._engine.new("move")
        acts = view._engine.rule_move(view.rules._c, view._c, self._random.getrandbits(64), move)
        return read_move(view, move) if acts else None
