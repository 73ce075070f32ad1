"""A search written in Python on positions: beside the core's own perft, and with numba beside without."""

import pytest

import pytoep
from bench.rows import lines
from bench.test_search import GAMES, decisions
from pytoep import toepen
from tests.search.test_examples import load
from tests.search.test_position import lines as plain_lines


def counting(count, game, depth):
    """From positions all through games between bots."""
    roots = [view.positions(1, seed=1)[0] for view in decisions(game, 200)[::10]]
    return lambda: sum(count(root, depth) for root in roots)


@pytest.mark.parametrize("game, depth", [("toepen", 11), ("tock", 5)])
def test_lines_under_numba(game, depth, compare):
    ours, perft = counting(lines, game, depth), counting(pytoep.perft, game, depth)
    assert ours() == perft()
    compare(f"{game}: lines under numba, against perft", ours, "leaves/s", perft, at_least=0.4)


@pytest.mark.parametrize("game", GAMES)
def test_lines_in_python(game, compare):
    def with_undo(state, depth):
        if depth == 1:
            return len(state.legal_moves())
        total = 0
        for move in state.legal_moves():
            state.play(move)
            total += with_undo(state, depth - 1)
            state.undo()
        return total

    state = GAMES[game].State(seed=1)
    ours, peer = lambda: plain_lines(state.position(), 7), lambda: with_undo(state, 7)
    compare(f"{game}: lines in Python, against play and undo", ours, "leaves/s", peer)


def test_alpha_beta(compare):
    views = [toepen.State(toepen.Rules(knocking="off"), seed).view(0) for seed in range(5)]

    def searching(totals):
        return lambda: len([totals(view, 20, 1) for view in views]) * 20

    compiled, plain = (searching(load("alpha_beta", compiled)["totals"]) for compiled in (True, False))
    compare("toepen: alpha_beta.py with numba, against without", compiled, "worlds/s", plain, rounds=5)


def test_ismcts(compare):
    views = decisions("tock", 200)[::40]

    def searching(search):
        return lambda: len([search(view, 500, 1) for view in views]) * 500

    compiled, plain = (searching(load("ismcts", compiled)["search"]) for compiled in (True, False))
    compare("tock: ismcts.py with numba, against without", compiled, "iterations/s", plain, rounds=5)
