"""The core's own figures: generation, checks, perft and playouts, and the Python loop over them."""

import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter

import pytest

import pytoep
from bench import peers
from pytoep._games import GAMES
from pytoep.cli._benchmark import IN_LANES, ONE_AT_A_TIME, tasks

PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.Rules.presets()]
PEERED = (ONE_AT_A_TIME, IN_LANES, "Python loop")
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
def test_playouts(game, preset, compare):
    target = {"toepen": 14, "tock": 6}[game] if preset == "standard" else {"dog": 3, "keezen": 3}.get(preset, 1.5)
    work = sized(tasks(game, preset)[ONE_AT_A_TIME])
    compare(f"{game} {preset}: {ONE_AT_A_TIME}", work, "moves/s", peers.rollouts(game), at_least=target)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_playouts_in_lanes(game, preset, compare):
    task = tasks(game, preset).get(IN_LANES) or pytest.skip("these rules have no lanes")
    target = {"toepen": 55, "tock": 15}[game] if preset == "standard" else None
    compare(f"{game} {preset}: {IN_LANES}", sized(task), "moves/s", peers.rollouts(game), at_least=target)


@pytest.mark.parametrize(("game", "games"), [("toepen", 5000), ("tock", 500)])
def test_playouts_of_eight_seats(game, games, compare):
    state = GAMES[game].State(GAMES[game].Rules(players=8), seed=0)

    def work():
        return pytoep.playouts(state, games, seed=1, threads=1).moves

    compare(f"{game}, eight seats: random playouts", work, "moves/s", peers.rollouts(game), at_least=1.5)


@pytest.mark.parametrize(("game", "target"), [("toepen", 1.5), ("tock", 1.2)])
def test_python_loop(game, target, compare):
    work = sized(tasks(game, "standard")["Python loop"])
    compare(f"{game}: Python loop", work, "moves/s", peers.python_loop(game), at_least=target)


def play_out(game, threads):
    games = threads * {"toepen": 500_000, "tock": 20_000}[game]
    return pytoep.playouts(GAMES[game].State(seed=0), games, seed=1, threads=threads).moves


@pytest.mark.parametrize("game", GAMES)
def test_two_threads(game, compare):
    two, one = partial(play_out, game, 2), partial(play_out, game, 1)
    compare(f"{game}: playouts on two threads, to one", two, "moves/s", one, at_least=1.8)


@pytest.mark.parametrize("game", GAMES)
def test_two_processes(game, compare):
    """The speed-up that a second core gives right now, measured with processes, which share nothing."""
    with ProcessPoolExecutor(2) as pool:

        def apart():
            return sum(pool.map(play_out, [game] * 2, [1] * 2))

        compare(f"{game}: playouts on two threads, to two processes", partial(play_out, game, 2), "moves/s", apart)


@pytest.mark.parametrize("game", GAMES)
def test_loop_beside_a_busy_thread(game, compare):
    alone = sized(tasks(game, "standard")["Python loop"])

    def spin(done):
        while not done:
            pass

    def beside():
        done = []
        threading.Thread(target=spin, args=(done,)).start()
        try:
            return alone()
        finally:
            done.append(True)

    compare(f"{game}: Python loop beside a busy thread, to alone", beside, "moves/s", alone, at_least=0.3)


@pytest.mark.parametrize(
    ("statement", "target"), [("import pytoep", 40), ("import pytoep.tock; pytoep.tock.State()", None)]
)
def test_import(statement, target, report):
    script = f"from time import perf_counter as now; start = now(); {statement}; print(now() - start)"
    runs = [float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(9)]
    report(statement, 1000 * median(runs), "ms", at_most=target)
