"""A batch's work, divided among threads. loop/stages.c runs it."""

import os
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pytoep._base import _loop
from pytoep._base.engine import CData, new_uncleared
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep._util.lazy import cached_property

# Fewer games than this are stepped in less time than a thread takes to wake, unless a bot searches.
_MIN_GAMES_PER_THREAD = 512

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_loop.before_fork, after_in_parent=_loop.after_fork_in_parent, after_in_child=_loop.after_fork_in_child
    )


class Stages:
    """Each stage is the buffer of a `pt_batch_part` for each thread. Hold this object for as long as one runs."""

    def __init__(self, rules: BaseRules, batch: CData, options: CData, bots: Sequence[Any], threads: int) -> None:
        """`bots` are the core's bots that will play: each thread gets memory for the largest of their searches."""
        work_bytes = max((rules._engine.bot_bytes(bot.c) for bot in bots), default=0)
        count = max(1, min(threads, batch.size // (1 if work_bytes else _MIN_GAMES_PER_THREAD)))
        bounds = pairwise(batch.size * part // count for part in range(count + 1))
        self._shares = [(new_uncleared("char[]", work_bytes) if work_bytes else ffi.NULL, *games) for games in bounds]
        self._rules, self._batch, self._bots = rules, batch, bots
        self.options, self.threads, self.searches = options, threads, work_bytes > 0

    def _stage(self, name: str, bot: CData = ffi.NULL) -> CData:
        run = ffi.addressof(lib, f"pt_{self._rules._engine.name}_{name}_part")
        parts = [(run, self._rules._c, self._batch, self.options, *share, bot) for share in self._shares]
        return ffi.buffer(ffi.new("pt_batch_part[]", parts))

    @cached_property
    def random(self) -> tuple[CData, ...]:
        return (self._stage("random"),)

    @cached_property
    def restart(self) -> tuple[CData, ...]:
        return (self._stage("step"),)

    @cached_property
    def step(self) -> tuple[CData, ...]:
        return self._stage("check"), *self.restart

    @property
    def bot(self) -> tuple[CData, ...]:
        return (self._stage("bot", self._bots[0].c),)
