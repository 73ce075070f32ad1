"""A batch's work, divided among threads. loop/stages.c runs it."""

from itertools import pairwise

from pytoep._base.engine import CData
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep.training._setting import Setting

# Fewer games than this are stepped in less time than a thread takes to wake.
_MIN_GAMES_PER_THREAD = 512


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

        self.check, self.random, self.step = map(stage, ("check", "random", "step"))
