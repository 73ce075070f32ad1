"""A batch's opponents and starting positions, as the core's `pt_batch_options`."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from pytoep._base.engine import as_bits
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState, BaseState
from pytoep._core import ffi
from pytoep._games import game_of
from pytoep._util.checks import each, quote, within

_MOST_OPPONENTS = 256


def core_bot(bot: Any, name: str, rules: BaseRules) -> Any:
    if isinstance(bot, type) or not hasattr(bot, "_as_opponents"):
        raise TypeError(f"{name} must be a built-in bot, such as RuleBot(), not {quote(bot)}")
    return bot._as_opponents(rules)


class Setting:
    """Holds all that `options` points to."""

    def __init__(
        self, rules: BaseRules, size: int, opponents: Any, seat: int | None, starts: Iterable[AnyState] | None
    ) -> None:
        self._rules, self._teams, self.bots = rules, list[tuple[int, ...]](), list[Any]()
        self.options = ffi.new("pt_batch_options *")
        seats = range(rules.players) if seat is None else [within(seat, "seat", 0, rules.players - 1)]
        if opponents is not None:
            self._seat(opponents if isinstance(opponents, list | tuple) else [opponents], seats)
        if starts is not None:
            self._start_from(list(islice(each(starts, "starts"), size + 1)), size)

    def _seat(self, pool: Sequence[Any], seats: Sequence[int]) -> None:
        count = within(len(pool), "the number of opponents", 1, _MOST_OPPONENTS)
        self.bots = [core_bot(bot, "an opponent", self._rules) for bot in pool]
        self.options.opponents = self._pool = ffi.new("pt_bot[]", [bot.c[0] for bot in self.bots])
        self.options.opponent_count = count
        teams = game_of(self._rules).State(self._rules, 0).teams
        self._teams = [team for team in teams if any(seat in team for seat in seats)]
        self.options.teams, self.options.team_count = list(map(as_bits, self._teams)), len(self._teams)

    def _start_from(self, starts: list[AnyState], size: int) -> None:
        if not 1 <= len(starts) <= size:
            raise ValueError(f"starts must have 1 to {size} states, which is at most one for each game")
        self.options.starts = self._games = self._rules._engine.array("game", len(starts))
        self.options.start_count = len(starts)
        for index, start in enumerate(starts):
            copy = self._checked(start, f"starts[{index}]")  # `_game` does not keep it alive
            self._games[index] = copy._game[0]

    def _checked(self, start: AnyState, name: str) -> AnyState:
        """A copy, which no other thread can play on."""
        if not isinstance(start, BaseState):
            raise TypeError(f"{name} must be a State, not {quote(start)}")
        copy: AnyState = start._moment()
        if copy.rules._json != self._rules._json or copy._engine is not self._rules._engine:
            raise ValueError(f"{name} has other rules than the batch")
        if copy.is_over:
            raise ValueError(f"{name} is a game that is over")
        if any(copy.turn not in team for team in self._teams):
            raise ValueError(
                f"{name} has seat {copy.turn} on turn, an opponent: starts need a fixed seat, and its team on turn"
            )
        return copy
