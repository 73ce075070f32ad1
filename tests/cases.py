"""The scenarios in tests/data, whose README describes their fields, and the perft cases in pytoep/data."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).parent / "data"
SHIPPED = Path(__file__).parents[1] / "pytoep" / "data"
GAMES = ("tock", "toepen")
SETUP_FIELDS = ("pawns", "hands", "turn", "giving", "scores", "dealer", "blind", "stock")


def load(game, kind):
    """The cases of a game ("tock", "toepen") and a kind ("perft", "scenarios", "more-perft", ...), as dicts."""
    folder = SHIPPED if kind.endswith("perft") else DATA
    lines = (folder / f"{game}-{kind}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def params(*kinds):
    """Both games' cases of some kinds for `parametrize("game, case", ...)`, named by file and line number."""
    return [
        pytest.param(game, case, id=f"{game}-{kind}-{line} {case.get('name', '')}".strip().replace(" ", "-"))
        for game in GAMES
        for kind in kinds
        if (game, kind) != ("toepen", "own-perft")
        for line, case in enumerate(load(game, kind), start=1)
    ]


def setup_arguments(case):
    """The keyword arguments of `State.setup`, all but the rules."""
    return {field: case[field] for field in SETUP_FIELDS if field in case}


def move_and_seat(entry):
    """The arguments of `play`: "knock@2" gives ("knock", 2), and "knock" gives ("knock", None)."""
    move, _, seat = entry.partition("@")
    return move, int(seat) if seat else None
