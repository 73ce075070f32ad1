"""A batch's opponents and starting positions, as the core's `pt_batch_options`."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from pytoep._base.engine import CData, as_bits
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState, BaseState
from pytoep._core import ffi
from pytoep._games import game_of
from pytoep._util.checks import each, quote

_allocate = ffi.new_allocator(should_clear_after_alloc=False)


class Setting:
    """Holds all that `options` points to."""

    def __init__(self, rules: BaseRules, size: int, opponents: Any, starts: Iterable[AnyState] | None) -> None:
        self._rules, self._opponents, self._work_bytes = rules, opponents, 0
        self.options = ffi.new("pt_batch_options *")
        self._team = tuple(range(rules.players))
        if opponents is not None:
            self._seat(opponents)
        if starts is not None:
            self._start_from(list(islice(each(starts, "starts"), size + 1)), size)

    def _seat(self, opponents: Any) -> None:
        if isinstance(opponents, type) or not hasattr(opponents, "_as_opponents"):
            raise TypeError(f"opponents must be a built-in bot, such as RuleBot(), not {quote(opponents)}")
        self._team = game_of(self._rules).State(self._rules, 0).teams[0]
        self.options.team = as_bits(self._team)
        self._bot = opponents._as_opponents(self._rules)
        self.options.opponents = self._bot.c
        self._work_bytes = self._rules._engine.bot_bytes(self._bot.c)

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
        if copy.turn not in self._team:
            raise ValueError(f"{name} has seat {copy.turn} on turn, an opponent: play on to a turn of seat 0's team")
        return copy

    @property
    def searches(self) -> bool:
        return self._work_bytes > 0

    def new_work(self) -> CData:
        """Memory for the searches of one thread."""
        return _allocate("char[]", self._work_bytes) if self._work_bytes else ffi.NULL
