"""Prints a C file with the core's options for every preset, and then for random house rules."""

import random

from pytoep import tock, toepen
from pytoep._core import ffi
from tests.games import name_of, random_rules

MIXES = 2000

if __name__ == "__main__":
    print("#include <stdint.h>")
    for game in (toepen, tock):
        rng = random.Random(0)
        houses = [*map(game.Rules.preset, game.Rules.presets()), *(random_rules(game, rng) for _ in range(MIXES))]
        print(f"const int32_t pt_{name_of(game)}_houses[] = {{")
        for rules in houses:
            print(*memoryview(ffi.buffer(ffi.addressof(rules._c, "options"))).cast("i"), "", sep=",")
        print(f"}};\nconst uint32_t pt_{name_of(game)}_house_count = {len(houses)};")
