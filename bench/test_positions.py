"""Arrays of positions, and searches on information keys. Times are the thread's CPU time, page faults included."""

import tracemalloc
from statistics import median
from time import thread_time

import numba
import numpy as np
import pytest

import pytoep
from bench.rows import random_states
from bench.test_search import GAMES
from pytoep import Positions
from tests.search.test_examples import load


def seconds(*works, rounds=7):
    """The median time of each, in rounds that take turns."""

    def once(work):
        started = thread_time()
        work()
        return thread_time() - started

    return list(map(median, zip(*[list(map(once, works)) for _ in range(1 + rounds)][1:], strict=True)))


def from_games(game, count):
    """Positions from all through random games, each several times over if need be."""
    found = Positions([state.position() for state in random_states(GAMES[game], 2000)])
    return found[np.arange(count) % len(found)]


@numba.njit
def make_children(positions, times):
    total = 0
    for _ in range(times):
        for position in positions:
            for child in position.children():
                total += child.turn
    return total


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("count", [2000, 200_000])
def test_expand(game, count, report):
    """The peer goes over the same 2,000 positions again and again, so it never leaves the processor's caches."""
    array = from_games(game, count)
    children = array.counts().sum()
    ours, peer = seconds(array.expand, lambda: make_children(array[:2000], count // 2000), rounds=5)
    name = f"{game}: expand() of {count:,}, against children() under numba"
    report(name, children / ours, "children/s", peer=children / peer, at_least=0.2)


@pytest.mark.parametrize("game", GAMES)
def test_questions(game, report):
    """The whole cost, with the core's own work, for an array that is far larger than the caches."""
    array = from_games(game, 200_000)
    report(f"{game}: a position in an array", array.nbytes / len(array), "bytes")
    for name in ("counts", "keys", "info_keys", "masks", "observe"):
        target = {"at_most": 0.1} if name in ("counts", "keys") else {}
        report(f"{game}: {name}()", seconds(getattr(array, name), rounds=3)[0] / len(array) * 1e6, "µs each", **target)
    batch = pytoep.Batch(array.rules, 4096, seed=1)
    report(f"{game}: batch.positions().counts()", seconds(lambda: batch.positions().counts())[0] / 4096e-6, "µs each")


@pytest.mark.parametrize("game", GAMES)
def test_ten_times_the_positions(game, report):
    view = GAMES[game].State(seed=1).view(0)

    def use(count):
        return Positions.sample(view, count, seed=1).keys()

    def peak(count):
        tracemalloc.start()
        use(count)
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    large, small = seconds(lambda: use(1_000_000), lambda: use(100_000), rounds=3)
    report(f"{game}: sample and keys of a million, against 100,000", large, "s", peer=small, at_most=12)
    report(f"{game}: their memory, likewise", peak(1_000_000), "bytes", peer=peak(100_000), at_most=12)


@pytest.mark.parametrize("game", GAMES)
def test_playouts_by_the_rule(game, report):
    start = GAMES[game].State(seed=1).position()
    (spent,) = seconds(lambda: [start.playout(seed, True, 40, "rule") for seed in range(200)])
    report(f"{game}: a playout by RuleBot, from the deal", spent / 8000 * 1e6, "µs a move")


def test_mccfr(report):
    """An iteration is a walk for each seat."""
    example = load("solve_tiny_toepen", compiled=True)
    (spent,) = seconds(lambda: example["train"](Positions(example["DEALS"]), 50_000, 1), rounds=3)
    report("toepen: solve_tiny_toepen.py", 50_000 / spent, "iterations/s", at_least=50_000)
