"""What all bots share, and those that do not search."""

import copy
from random import Random
from typing import Any, Protocol, Self, TypeAlias

from pytoep._base.engine import fast_seed
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._base.view import BaseView
from pytoep._core import ffi
from pytoep._util.checks import quote
from pytoep._util.pickles import exported_from
from pytoep.bots._network import CoreBot, Network, NetworkChoice, chosen_network, uncovered_option
from pytoep.errors import IllegalMoveError, Reason, RulesError, SetupError

View: TypeAlias = BaseView[Any, M, Any]

NO_DEAL = "no deal agrees with this view"
_HEURISTIC = CoreBot()


@exported_from("pytoep.bots")
class Bot(Protocol):
    """The protocol of a bot: any object with `choose`. `interject` and `with_seed` are optional."""

    def choose(self, view: Any, /) -> Any:
        """A legal move, or its text, for the seat on turn."""


def is_on_turn(view: View[M]) -> bool:
    """Whether the viewer is on turn or has yet to give. Raises unless this is a seat's view of a game in progress."""
    if not isinstance(view, BaseView):
        raise TypeError(f"a bot must be given a View, not {type(view).__name__}; state.view(seat) makes one")
    if view.is_over:
        raise IllegalMoveError(Reason.GAME_OVER)
    if view.seat is None:
        raise ValueError("a bot must be given a seat's view, not a spectator's")
    return view.seat == view.turn or view._is_due(view.seat)


def require_turn(view: View[M]) -> None:
    if not is_on_turn(view):
        raise IllegalMoveError(Reason.NOT_YOUR_TURN, str(view.turn))


def is_forced(view: View[M]) -> bool:
    return is_on_turn(view) and len(view.legal_moves()) == 1


class BaseBot:
    def __init__(self, seed: int | None = None) -> None:
        self._reseed(seed)

    def _reseed(self, seed: int | None) -> None:
        self._random = Random(fast_seed(seed))

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        """The core's bot that plays as this one does."""
        raise NotImplementedError

    def _as_opponents(self, rules: BaseRules) -> CoreBot:
        """The same for a batch, which cannot call Python."""
        if type(self).choose is not BaseBot.choose:
            raise TypeError(f"{type(self).__name__} has a choose of its own, which a batch cannot call")
        return self._core_bot(rules)

    def _decide(self, view: View[M]) -> M | None:
        """The move of a seat that has one. Out of turn, None declines to knock."""
        engine, bot = view._engine, self._core_bot(view.rules)
        move = engine.new("move")
        run, work = engine.bot_move, ffi.NULL
        if bot.c.iterations:  # only a search is worth releasing the GIL for
            run, work = engine.bot_move_run, ffi.new("char[]", engine.bot_bytes(bot.c))
        if run(view.rules._c, view._c, bot.c, self._random.getrandbits(64), work, move):
            return view._move_type._of(ffi.buffer(move)[:])
        if is_on_turn(view):
            raise SetupError(NO_DEAL)
        return None

    def choose(self, view: View[M]) -> M:
        """A legal move for the viewer, who must be on turn, or in Tock's exchange have yet to give."""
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

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        return CoreBot(is_random=True)

    def _decide(self, view: View[M]) -> M | None:
        return self._random.choice(view.legal_moves()) if is_on_turn(view) else None


@exported_from("pytoep.bots")
class RuleBot(BaseBot):
    """Plays by a fixed heuristic, in microseconds. `seed` fixes its random choices."""

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        return _HEURISTIC


@exported_from("pytoep.bots")
class NetBot(BaseBot):
    """Plays by a learned network alone, in microseconds. `seed` fixes its random choices.

    `network` replaces the shipped one. Under rules that the network does not cover, it raises `RulesError`.
    """

    def __init__(self, seed: int | None = None, *, network: Network | None = None) -> None:
        if not isinstance(network, Network | None):
            raise TypeError(f"network must be a Network, not {quote(network)}")
        self._network: NetworkChoice = network or True
        super().__init__(seed)

    def _check_rules(self, rules: BaseRules) -> None:
        if option := uncovered_option(rules):
            raise RulesError(
                f"NetBot cannot play these rules: its network does not cover {option}={getattr(rules, option)}. "
                "SearchBot and the levels play under any rules"
            )

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        self._check_rules(rules)
        return CoreBot(chosen_network(self._network, rules))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({'' if self._network is True else f'network={self._network}'})"
