"""Adds perft cases, counted by the tests' reference model, for presets that have few: `python -m bench.make_cases`.

New cases go at the end, so that each earlier one keeps its number.
"""

import json
import random
from typing import Any

from pytoep import tock, toepen
from pytoep.cli._shipped import perft_cases
from tests import reference
from tests.cases import SHIPPED
from tests.positions import random_setup

WANTED = 20
MOST_MOVES_PLAYED = {"toepen": 1200, "tock": 300}  # for one count, since the model is slow


def counts(name: str, options: dict[str, Any], setup: dict[str, Any]) -> list[int]:
    state, found = getattr(reference, name).State.setup(options, **setup), list[int]()
    while 0 not in found and sum(found) <= MOST_MOVES_PLAYED[name]:
        found.append(reference.perft(state, len(found) + 1))
    return found


def new_cases(name: str, game: Any, preset: str) -> list[dict[str, Any]]:
    rules, options = game.Rules.preset(preset), getattr(reference, name).PRESETS[preset]
    missing = WANTED - sum(game.Rules.from_dict(case["rules"]) == rules for case in perft_cases(name))
    rng, cases = random.Random(f"{name} {preset} {missing}"), list[dict[str, Any]]()
    while len(cases) < missing:
        setup = random_setup(rules, rng)
        case = {"rules": options, **setup, "perft": counts(name, options, setup)}
        if len(case["perft"]) > 2 and sum(case["perft"]) > 10 and case not in cases:
            cases.append(case)
    return cases


def main() -> None:
    for name, game in ("toepen", toepen), ("tock", tock):
        cases = [case for preset in game.Rules.presets() for case in new_cases(name, game, preset)]
        with open(SHIPPED / f"{name}-more-perft.jsonl", "a", encoding="utf-8", newline="\n") as file:
            file.writelines(json.dumps(case) + "\n" for case in cases)


if __name__ == "__main__":
    main()
