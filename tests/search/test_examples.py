"""The searches in examples/ are right, and those that numba can compile choose the same without it."""

import runpy
import sys
from importlib import import_module
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

import pytoep
from pytoep import tock, toepen
from pytoep.bots import RandomBot
from tests.games import played

EXAMPLES = Path(__file__).parents[2] / "examples"


def load(name, compiled):
    """An example's globals. Unless `compiled`, it runs as if numba were not installed."""
    if compiled:
        pytest.importorskip("numba")
        return vars(import_module(f"examples.{name}"))
    with mock.patch.dict(sys.modules, numba=None):
        return runpy.run_path(str(EXAMPLES / f"{name}.py"))


def minimax(position, seat):
    if not position.in_play:
        return sum(position.score(other) - position.score(seat) for other in range(position.players))
    return (max if position.turn == seat else min)(minimax(child, seat) for child in position.children())


@pytest.mark.parametrize("name", ["alpha_beta", "ismcts"])
def test_an_example_is_short(name):
    assert len((EXAMPLES / f"{name}.py").read_text().splitlines()) < 60


@pytest.mark.parametrize("compiled", [False, True])
def test_alpha_beta_finds_the_minimax_values(compiled):
    example = load("alpha_beta", compiled)
    for seed in range(12):
        rules = toepen.Rules(players=3, knocking="off") if seed % 2 else toepen.Rules(players=2, limit=3)
        state = played(toepen.State(rules, seed), seed, max_moves=1)
        view = state.view(state.turn)
        values = [[minimax(child, view.seat) for child in world.children()] for world in view.positions(2, seed)]
        assert list(example["totals"](view, 2, seed)) == list(np.sum(values, axis=0))
    assert view.is_legal(example["AlphaBeta"]().choose(view))


def test_ismcts_chooses_alike_compiled_and_beats_random_play():
    plain, compiled = load("ismcts", False), load("ismcts", True)
    for moves in (0, 45, 90):
        state = played(tock.State(seed=2), max_moves=moves)
        assert plain["search"](state.view(state.turn), 60, 1) == compiled["search"](state.view(state.turn), 60, 1)
    result = pytoep.arena(tock.Rules(), [compiled["Ismcts"](), RandomBot()], 4, seed=1, workers=1)
    assert result["Ismcts"].wins == 4


@pytest.mark.parametrize("rules, games", [(toepen.Rules(players=2), 12), (tock.Rules(), 2)])
def test_flat_monte_carlo_beats_random_play(rules, games):
    bot = load("flat_monte_carlo", False)["FlatMonteCarlo"](games=200 if games > 2 else 24)
    result = pytoep.arena(rules, [bot, RandomBot()], games, seed=1, workers=1)
    assert result["FlatMonteCarlo"].wins >= 0.8 * games
