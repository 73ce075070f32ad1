"""The cost of one unit of work at ten times the usual size, against the usual. test_batch.py does this for batches."""

import subprocess
import sys

import pytest

import pytoep
from pytoep import toepen
from pytoep.bots import SearchBot

ENDLESS = toepen.Rules(pot=toepen.Pot(rounds=10**6))


def long_game(moves):
    state = toepen.State(ENDLESS, seed=1)
    for _ in range(moves):
        state.play(state.legal_moves()[-1])
    return state


def playing(moves):
    return lambda: long_game(moves)


def undoing(moves):
    state = long_game(moves)

    def work():
        copy = state.copy()
        for _ in range(moves):
            copy.undo()

    return work


def telling(moves):
    return long_game(moves).view(0).events


def saving_and_loading(moves):
    state = long_game(moves)
    return lambda: pytoep.from_json(state.to_json())


def playing_out(games):
    return lambda: pytoep.playouts(toepen.State(seed=1), games, seed=1)


def searching(iterations):
    return lambda: SearchBot(iterations, seed=1).analyse(toepen.State(seed=1).view(0))


# What is done, its usual size, and the unit of that.
WORK = [
    (playing, 10_000, "move"),
    (undoing, 10_000, "move"),
    (telling, 2_000, "move"),
    (saving_and_loading, 2_000, "move"),
    (playing_out, 10_000, "game"),
    (searching, 10_000, "iteration"),
]
EACH_WORK = pytest.mark.parametrize("prepare, size, unit", WORK, ids=[prepare.__name__ for prepare, _, _ in WORK])


def title(prepare, size, unit):
    return f"{prepare.__name__.replace('_', ' ')}: {10 * size:,} {unit}s, against {size:,}"


@EACH_WORK
def test_time(prepare, size, unit, compare):
    def counted(size):
        work = prepare(size)
        return lambda: (work(), size)[1]

    compare(title(prepare, size, unit), counted(10 * size), f"{unit}s/s", counted(size), rounds=5, at_least=0.5)


PEAK_GROWTH = """
import sys
from bench import test_limits

def kilobytes(field):
    return int(open("/proc/self/status").read().split(field)[1].split()[0])

prepare = getattr(test_limits, sys.argv[1])
prepare(10)()
work = prepare(int(sys.argv[2]))
before = kilobytes("VmRSS:")
work()
print(kilobytes("VmHWM:") - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@EACH_WORK
def test_memory(prepare, size, unit, report):
    """Growth of less than 256 kB counts as that much, since the allocator has about so much to spare."""
    large, usual = (
        max(256, int(subprocess.check_output([sys.executable, "-c", PEAK_GROWTH, prepare.__name__, str(count)])))
        for count in (10 * size, size)
    )
    report(title(prepare, size, unit), large, "kB", peer=usual, at_most=20)
