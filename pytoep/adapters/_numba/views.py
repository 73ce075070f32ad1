"""A view in compiled code, where it has `seat` and `positions`."""

from typing import Any

import numpy as np
from numba.extending import overload_attribute, overload_method, register_jitable

from pytoep._base.position import MOST_POSITIONS, NO_WORLD
from pytoep._core import ffi
from pytoep.adapters._numba.calls import call, peek, position_at, require_integers
from pytoep.adapters._numba.positions import INLINED, fresh_seed
from pytoep.adapters._numba.values import BLOCK, POSITIONS, View
from pytoep.errors import SetupError

_GENERATOR_SIZE: int = ffi.sizeof("pt_generator")
_BAD_COUNT = f"count must be from 0 to {MOST_POSITIONS}"


@overload_attribute(View, "seat", **INLINED)
def _seat(self: Any) -> Any:
    at = ffi.offsetof(f"pt_{self.game}_view", "seat")

    def seat(self: Any) -> Any:
        found = np.int64(peek(self, at, np.int8))
        return found if found >= 0 else None

    return seat


@register_jitable
def _generator(seed: int) -> Any:
    """As `new_generator`: the key is the seed in 256 bits, lowest byte first."""
    generator = np.zeros(_GENERATOR_SIZE, np.uint8)
    generator[:32] = 255 if seed < 0 else 0
    for at in range(8):
        generator[at] = np.uint8(np.int64(seed) >> 8 * at)
    return generator


@overload_method(View, "positions", strict=False)
def _positions(self: Any, count: Any, seed: Any = None) -> Any:
    require_integers(count=count)
    rules_at, size = self.rules_at, POSITIONS[self.game].size

    def positions(self: Any, count: Any, seed: int | None = None) -> Any:
        rules, wanted = peek(self, rules_at, np.int64), np.int64(count)
        if peek(self, rules_at + 8, np.int64) != ~rules:
            raise ValueError("this is not a view: it was never set, or was read from outside a list")
        if not 0 <= wanted <= MOST_POSITIONS:
            raise ValueError(_BAD_COUNT)
        random = np.full(1, call(self, "sample_seed", (_generator(fresh_seed(seed)),)))
        array = np.zeros(wanted * size + BLOCK, np.uint8)
        if not call(self, "position_sample_run", (rules, self, random, array, wanted)):
            raise SetupError(NO_WORLD)
        return [position_at(self, array, index * size) for index in range(wanted)]

    return positions
