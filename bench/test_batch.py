"""Steps of a batch on one core, with the observations, the masks and the choice of random actions."""

import tracemalloc

import pytest

from bench import peers
from pytoep import Batch, tock, toepen

SIZE = 4096
GAMES = {"toepen": toepen, "tock": tock}
TIMES_THE_PEER = {"toepen": 5, "tock": 2.5}


def stepping(game, size, threads=1):
    """Work on games that are well under way: a board with every pawn in its base is too easy."""
    batch = Batch(GAMES[game].Rules(), size, seed=1, threads=threads)

    def work(steps=100 * SIZE // size):
        for _ in range(steps):
            batch.step(batch.random_actions())
        return steps * size

    work(300)
    return work


@pytest.mark.parametrize("game", GAMES)
def test_steps(game, compare):
    name = f"{game}: batch of 4,096, against a Python loop"
    compare(name, stepping(game, SIZE), "steps/s", peers.python_loop(game), at_least=TIMES_THE_PEER[game])


@pytest.mark.parametrize("game", GAMES)
def test_ten_times_the_batch(game, compare):
    large, usual = stepping(game, 10 * SIZE), stepping(game, SIZE)
    compare(f"{game}: batch of 40,960, against 4,096", large, "steps/s", usual, at_least=0.5)


@pytest.mark.parametrize("game", GAMES)
def test_two_threads(game, compare):
    two, one = stepping(game, SIZE, threads=2), stepping(game, SIZE)
    compare(f"{game}: batch of 4,096 on two threads, against one", two, "steps/s", one)


@pytest.mark.parametrize("game", GAMES)
def test_memory(game, report):
    rules = GAMES[game].Rules()
    Batch(rules, 1)  # so that no import is counted
    tracemalloc.start()
    batch = Batch(rules, SIZE)
    batch.step(batch.random_actions())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak > batch.observations.nbytes
    report(f"{game}: memory of a batch", peak / SIZE, "bytes/game", at_most=2000)
