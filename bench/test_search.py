"""SearchBot's speed, threads, clock and memory. Its strength is measured by strength.py."""

import random
import subprocess
import sys
from statistics import quantiles
from time import perf_counter

import pyspiel
import pytest

from pytoep import tock, toepen
from pytoep._core import ffi
from pytoep.bots import NetBot, RuleBot, SearchBot

GAMES = {"toepen": toepen, "tock": tock}


def decisions(game, count):
    """Views with a choice to make, from games between RuleBots."""
    views, bot, state = [], RuleBot(seed=1), GAMES[game].State(seed=0)
    while len(views) < count:
        if state.is_over:
            state = GAMES[game].State(seed=len(views))
        view = state.view(state.turn)
        if len(view.legal_moves()) > 1:
            views.append(view)
        state.play(bot.choose(view))
    return views


def searching(bot, views):
    return lambda: sum(hint.visits for view in views for hint in bot.analyse(view))


def euchre_search(iterations):
    """Iterations of OpenSpiel's ISMCTSBot, with one random rollout each, at decisions of random games."""
    peer, choice, states = pyspiel.load_game("euchre"), random.Random(1).choice, []
    while len(states) < 20:
        state = peer.new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1:
                states.append(state.clone())
            state.apply_action(choice(state.legal_actions()))
    bot = pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), 2.0, iterations)
    return lambda: len([bot.step(state) for state in states]) * iterations


@pytest.mark.parametrize("network, target", [(False, 5), (True, None)])
def test_toepen_iterations(network, target, compare):
    ours = searching(SearchBot(1000, seed=1, network=network), decisions("toepen", 30))
    name = f"toepen: SearchBot({network=}), to ISMCTSBot on euchre"
    compare(name, ours, "iterations/s", euchre_search(1000), rounds=5, at_least=target)


@pytest.mark.parametrize("network", [False, True])
def test_tock_iterations(network, measure, report):
    work = searching(SearchBot(200, seed=1, network=network), decisions("tock", 200)[::4])
    report(f"tock: SearchBot({network=})", measure(work), "iterations/s")


@pytest.mark.parametrize("game", GAMES)
def test_a_networks_decision(game, measure, report):
    """The core's call, with the 0.3 µs that cffi adds."""
    views, bot = decisions(game, 2000), NetBot(seed=1)
    engine, core = views[0]._engine, bot._core_bot(views[0].rules)
    calls = [(view.rules._c, view._c, core.c, 1, ffi.NULL, engine.new("move")) for view in views]
    decide = engine.bot_move
    report(
        f"{game}: NetBot's decision in C", 1e6 / measure(lambda: sum(decide(*call) for call in calls)), "µs", at_most=20
    )


@pytest.mark.parametrize("game, iterations", [("toepen", 8000), ("tock", 8000)])
def test_two_threads(game, iterations, compare):
    views = decisions(game, 100)[::25]
    one, two = (searching(SearchBot(iterations, threads=threads, seed=1), views) for threads in (1, 2))
    compare(f"{game}: SearchBot, two threads against one", two, "iterations/s", one, rounds=5, at_least=1.7)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seconds, threads, moves", [(0.005, 1, 200), (0.005, 2, 200), (0.05, 1, 20)])
def test_time_limit(game, seconds, threads, moves, report):
    bot, errors = SearchBot(seconds=seconds, threads=threads, seed=1), []
    for view in decisions(game, moves):
        started = perf_counter()
        bot.choose(view)
        errors.append(1000 * abs(perf_counter() - started - seconds))
    name = f"{game}: miss of a {1000 * seconds:g} ms limit, threads={threads}, 99th centile"
    report(name, quantiles(errors, n=100, method="inclusive")[-1], "ms", at_most=max(1, 100 * seconds))


_PEAK_MEMORY = """
from pytoep import bots, toepen

def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024

view = toepen.State(seed=1).view(0)
bots.SearchBot(1).choose(view)
before = peak()
bots.SearchBot({settings}).choose(view)
print(peak() - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("settings, most", [("seconds=0.005", 1), ("seconds=2", 64), ("seconds=2, memory_mb=1", 1)])
def test_memory(settings, most, report):
    grown = float(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY.format(settings=settings)]))
    report(f"toepen: memory of SearchBot({settings})", grown, "MB", at_most=most)
