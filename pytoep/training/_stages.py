"""A batch's work, divided among threads. loop/stages.c runs it."""

import os
from collections.abc import Sized
from itertools import pairwise

from pytoep._base import _loop
from pytoep._base.engine import CData
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep.training._setting import Setting

# Fewer games than this are stepped in less time than a thread takes to wake.
_MIN_GAMES_PER_THREAD = 512

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_loop.before_fork, after_in_parent=_loop.after_fork_in_parent, after_in_child=_loop.after_fork_in_child
    )


class Stages:
    """Each stage is the buffer of a `pt_batch_part` for each thread. Hold this object for as long as one runs."""

    def __init__(self, rules: BaseRules, batch: CData, setting: Setting, threads: int) -> None:
        count = max(1, min(threads, batch.size // _MIN_GAMES_PER_THREAD))
        bounds = pairwise(batch.size * part // count for part in range(count + 1))
        self.threads, self._shares = threads, [(setting.new_work(), *games) for games in bounds]

        def stage(name: str) -> CData:
            run = ffi.addressof(lib, f"pt_{rules._engine.name}_{name}_part")
            parts = [(run, rules._c, batch, setting.options, *share) for share in self._shares]
            return ffi.buffer(ffi.new("pt_batch_part[]", parts))

        check, random, step = map(stage, ("check", "random", "step"))
        self.random, self._restart, self._step = (random,), (step,), (check, step)

    def playing(self, actions: Sized) -> tuple[CData, ...]:
        """The stages that take these actions, or without any, that start every game again."""
        return self._step if len(actions) else self._restart
