"""The searches in examples/ are right, and those that numba can compile choose the same without it."""

import runpy
import sys
from importlib import import_module
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

import pytoep
from pytoep import spaces, tock, toepen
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


def test_the_examples_are_short():
    for name in ("alpha_beta", "ismcts", "alpha_zero", "opening_hands", "solve_tiny_toepen"):
        assert len((EXAMPLES / f"{name}.py").read_text().splitlines()) < 80, name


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


@pytest.mark.parametrize("sign, move", [(1, "call"), (-1, "fold")])
def test_alpha_zero_follows_its_networks_values_into_the_next_round(sign, move):
    """Folding costs a point at once, and the example's network looks at nothing else."""
    example, sizes = load("alpha_zero", False), []
    state = toepen.State.setup(example["RULES"], hands=["Jc Jd Jh Js", "10c 10d 9c 9d"])
    state.play("knock")

    def network(observations, masks):
        sizes.append(len(observations))
        priors, values = example["network"](observations, masks)
        return priors, sign * values

    visits = example["search"](state.view(1), network, worlds=8, steps=20, seed=1)
    assert (visits.sum(), sizes) == (160, [8] * 21)
    assert str(state.legal_moves()[visits.argmax()]) == move
    assert state.is_legal(example["AlphaZero"]().choose(state.view(1)))


def test_alpha_zero_follows_its_priors_and_finds_a_win_in_tock():
    pawns = ["h2 h3 h4 67", "20", "h1 h2 h3 h4", "40"]
    view = tock.State.setup(pawns=pawns, hands=["2 5 7", "3 3", "6 6", "8 8"], seed=1).view(0)
    search, moves = load("alpha_zero", False)["search"], view.legal_moves()

    def chosen(priors):
        visits = search(view, lambda rows, masks: (masks * priors, np.zeros((len(rows), 4))), 2, 12, seed=1)
        return moves[visits.argmax()].card.rank

    liked = np.zeros(len(spaces.action_names(view.rules)))
    liked[spaces.to_actions(view, moves[0])[0]] = 1
    assert (chosen(1 / len(moves)), chosen(liked)) == ("5", "2")


def test_opening_hands_win_a_quarter_on_average():
    found = load("opening_hands", False)["chances"](30_000)
    dealt, chances = np.array(list(found.values())).T
    assert dealt.sum() == 30_000 and 0.22 < dealt @ chances / 30_000 < 0.3
    assert found["10 10 9 8"][1] > 0.65 > 0.1 > found["K Q J J"][1]
    assert found["10 9 8 7"][0] == pytest.approx(30_000 * 4**4 / 35_960, rel=0.25)
