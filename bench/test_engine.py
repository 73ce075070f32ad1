"""The core's own figures: generation, checks, perft and playouts, and the Python loop over them."""

import subprocess
import sys
import threading
from functools import partial
from statistics import median
from time import perf_counter

import pytest

import pytoep
from bench import peers
from pytoep._benchmark import GAMES, tasks

PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.Rules.presets()]
PEERED = ("random playouts", "Python loop", "perft 5")
STEPS = [(name, task) for name in GAMES for task in tasks(name, "standard") if task not in PEERED]


def sized(task, seconds=0.1):
    """The task, repeated until it takes about that long."""
    times = 1
    while True:
        started = perf_counter()
        task.run(times)
        if perf_counter() - started > seconds:
            return partial(task.run, times)
        times *= 2


@pytest.mark.parametrize(("game", "name"), STEPS)
def test_step(game, name, measure, report):
    task = tasks(game, "standard")[name]
    report(f"{game}: {name}", measure(sized(task, 0.03)), f"{task.unit}/s")


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_playouts(game, preset, measure, report):
    targets = {"toepen": 6, "tock": 2} if preset == "standard" else {"toepen": 3, "tock": 0.5}
    rate = measure(sized(tasks(game, preset)["random playouts"]))
    report(f"{game} {preset}: random playouts", rate, "moves/s", peer=peers.rollouts(game), at_least=targets[game])


def test_crowded_perft(measure, report):
    rate = measure(sized(tasks("tock", "standard")["perft 5"]))
    report("tock: perft 5 of the crowded position", rate, "leaves/s", peer=peers.rollouts("tock"), at_least=8)


@pytest.mark.parametrize(("game", "target"), [("toepen", 1), ("tock", 0.7)])
def test_python_loop(game, target, measure, report):
    rate = measure(sized(tasks(game, "standard")["Python loop"]))
    report(f"{game}: Python loop", rate, "moves/s", peer=peers.python_loop(game), at_least=target)


@pytest.mark.parametrize(("game", "games"), [("toepen", 200_000), ("tock", 8_000)])
def test_two_threads(game, games, measure, report):
    state = GAMES[game].State(seed=0)
    two = measure(lambda: pytoep.playouts(state, games, seed=1, threads=2).moves)
    one = peers.rate(lambda: pytoep.playouts(state, games // 2, seed=1).moves)
    report(f"{game}: playouts on two threads, to one", two, "moves/s", peer=one, at_least=1.8)


@pytest.mark.parametrize("game", GAMES)
def test_loop_beside_a_busy_thread(game, measure, report):
    work, done = sized(tasks(game, "standard")["Python loop"]), []

    def spin():
        while not done:
            pass

    alone, busy = peers.rate(work), threading.Thread(target=spin)
    busy.start()
    try:
        beside = measure(work)
    finally:
        done.append(True)
        busy.join()
    report(f"{game}: Python loop beside a busy thread, to alone", beside, "moves/s", peer=alone, at_least=0.3)


@pytest.mark.parametrize("statement", ["import pytoep", "from pytoep import tock, toepen"])
def test_import(statement, report):
    script = f"from time import perf_counter as now; start = now(); {statement}; print(now() - start)"
    runs = [float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9)]
    report(statement, 1000 * median(runs), "ms", at_most=40)
