"""The solver against plain alpha-beta in C, on the same deals. Both sides are called from Python, once for each."""

import subprocess
from pathlib import Path
from statistics import quantiles
from time import perf_counter

import pytest
from cffi import FFI

import pytoep
from pytoep import tock, toepen
from pytoep._core import ffi
from pytoep.bots import RuleBot


@pytest.fixture(scope="module")
def alpha_beta(tmp_path_factory):
    """The peer, compiled with the core's flags, for this processor. It returns a bit for each card that wins."""
    library, source = tmp_path_factory.mktemp("peer") / "alpha_beta.so", Path(__file__).with_name("alpha_beta.c")
    flags = ["-std=c11", "-O3", "-fwrapv", "-DNDEBUG", "-march=native", "-shared", "-fPIC", "-I", pytoep.get_include()]
    subprocess.run(["cc", *flags, source, "-o", library], check=True)
    binding = FFI()
    binding.cdef("uint32_t alpha_beta(const void *rules, const void *state);")
    peer = binding.dlopen(str(library))
    return lambda state: peer.alpha_beta(state.rules._c, state._state)


def solving_in_the_core():
    """The solver as a C program calls it: in one piece, with memory that it keeps, and with no dict to build."""
    engine = toepen.Rules()._engine
    memory = ffi.new("char[]", engine.solve_bytes(16 * 2**20))
    return lambda state: engine.solve_run(
        engine.solve_start(state.rules._c, state._state, 2**63, memory, len(memory)), 2**63
    )


@pytest.mark.parametrize(
    "name, players, deals, target", [("solve", 4, 2000, 3), ("solve_run", 4, 2000, 3), ("solve", 8, 100, 50)]
)
def test_toepen(name, players, deals, target, alpha_beta, compare):
    states = [toepen.State(toepen.Rules(players=players), seed) for seed in range(deals)]
    for state in states:
        assert sum(wins << i for i, wins in enumerate(pytoep.solve(state).values())) == alpha_beta(state)

    def on_all(solver):
        return lambda: sum(solver(state) is not None for state in states)

    ours = on_all(pytoep.solve if name == "solve" else solving_in_the_core())
    row = f"toepen: {name}, {players} seats, against alpha-beta"
    compare(row, ours, "deals/s", on_all(alpha_beta), rounds=11 if players == 4 else 3, at_least=target)


def test_tock(report):
    """Every position of whole games. The slowest are cut off, which leaves these centiles as they are."""
    bot, times = RuleBot(seed=1), []
    for seed in range(20):
        state = tock.State(seed=seed)
        while not state.is_over:
            started = perf_counter()
            pytoep.solve(state, max_nodes=10**6)
            times.append(1000 * (perf_counter() - started))
            state.play(bot.choose(state.view(state.turn)))
    for centile in 50, 90, 99:
        report(f"tock: solve in RuleBots' games, {centile}th centile", quantiles(times, n=100)[centile - 1], "ms")
