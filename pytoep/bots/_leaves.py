"""Has a user's function judge the leaves of a search. The core's side is csrc/ai/leaves.inc."""

from collections.abc import Callable
from time import perf_counter
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pytoep._base.engine import CData
from pytoep._base.rules import BaseRules
from pytoep._core import ffi

Evaluate: TypeAlias = Callable[[NDArray[np.uint8]], ArrayLike]

# The tree learns nothing within a wave of leaves, so each is at most a quarter of those that it has learned from.
_SMALLEST_WAVE, _LARGEST_WAVE = 8, 128
_LARGEST_PAYOFF = 1e18
_ROUNDING = 1e-6  # by which a chance may be out of range


def _checked(returned: ArrayLike, count: int, is_payoff: bool) -> NDArray[np.float64]:
    values = np.asarray(returned)
    if values.dtype.kind not in "biuf":
        raise TypeError(f"evaluate must return numbers, not {type(returned).__name__} of {values.dtype}")
    if values.shape != (count,):
        raise ValueError(f"evaluate must return the shape {(count,)}, a number for each leaf, not {values.shape}")
    values = np.array(values, np.float64)
    if is_payoff:
        wanted, fits = "a finite payoff", np.abs(values) <= _LARGEST_PAYOFF
    else:
        wanted, fits = "a chance from 0 to 1", (values >= -_ROUNDING) & (values <= 1 + _ROUNDING)
    if len(wrong := values[~fits]):
        found = "NaN" if np.isnan(wrong[0]) else wrong[0]
        raise ValueError(f"evaluate must return {wanted} for each leaf, and it returned {found}")
    return values


class LeafJudge:
    def __init__(self, rules: BaseRules, evaluate: Evaluate) -> None:
        self._rules, self._engine, self._evaluate = rules, rules._engine, evaluate
        self._work = ffi.new("char[]", self._engine.leaves_bytes(_LARGEST_WAVE))
        self._views, self._no_draft = self._engine.array("view", _LARGEST_WAVE), self._engine.new("move")

    def _observe(self, count: int) -> NDArray[np.uint8]:
        size = self._engine.observation_size(self._rules._c)
        observations = np.empty((count, size), np.uint8)
        rows = ffi.from_buffer(observations)
        for leaf in range(count):
            self._engine.observe(self._rules._c, self._views + leaf, self._no_draft, rows + leaf * size)
        return observations

    def _judge(self, count: int, is_payoff: bool) -> NDArray[np.float64]:
        try:
            returned = self._evaluate(self._observe(count))
        except Exception as error:
            error.add_note("The search has stopped, because its evaluate function raised this.")
            raise
        return _checked(returned, count, is_payoff)

    def grow(self, search: CData, iterations: int, deadline: float) -> None:
        """Runs at least one wave, and starts none that would end after the deadline at the pace of the last."""
        while (done := search.iterations) < iterations:
            started = perf_counter()
            wave = min(max(done // 4, _SMALLEST_WAVE), _LARGEST_WAVE, iterations - done)
            count = self._engine.search_leaves_run(search, wave, self._work, self._views)
            values = self._judge(count, bool(search.unit)) if count else np.zeros(1)
            self._engine.search_back_up(search, self._work, ffi.from_buffer("double[]", values))
            now = perf_counter()
            if now + (now - started) >= deadline:
                return
