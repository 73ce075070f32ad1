"""The calls that a search or a host makes most: beside the first release's, and `copy` beside OpenSpiel's `clone`."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from bench import peers, released
from pytoep._games import GAMES

CALLS = ["state.view(seat)", "view.sample(1)", "state.hand(seat)", "state.is_legal(move)", "fresh.play(move, seat)"]

# Run by either version. For each line that it reads, it times the call at every position of some games.
TIMER = """
import sys, time, pytoep
game, cases = getattr(pytoep, sys.argv[1]), []
while len(cases) < 3000:
    state = game.State(seed=len(cases))
    while not state.is_over and state.ply < 300:
        moves = sorted(state.legal_moves())
        cases.append((state.copy(), state.view(state.turn), state.turn, moves[state.ply % len(moves)]))
        state.play(cases[-1][-1])
for call in sys.stdin:
    rows = [(case[0].copy(), *case) for case in cases]
    exec(f"def run():\\n for fresh, state, view, seat, move in rows: {call}")
    started = time.perf_counter()
    run()
    print((time.perf_counter() - started) / len(rows), flush=True)
"""


@pytest.fixture(scope="module", params=GAMES)
def timers(request):
    released.install()
    command, pipes = [sys.executable, "-c", TIMER, request.param], {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        folders = released.ROOT, released.FOLDER
        yield (
            request.param,
            [stack.enter_context(subprocess.Popen(command, cwd=cwd, text=True, **pipes)) for cwd in folders],
        )


def seconds(timer, call):
    print(call, file=timer.stdin, flush=True)
    return float(timer.stdout.readline())


@pytest.mark.parametrize("call", CALLS)
def test_against_the_release(timers, call, report):
    game, processes = timers
    ours, theirs = map(min, zip(*([seconds(timer, call) for timer in processes] for _ in range(15)), strict=True))
    report(f"{game}: {call.partition('.')[2]}, to the release's", 1e6 * ours, "µs", peer=1e6 * theirs, at_most=0.5)


@pytest.mark.parametrize("game", GAMES)
def test_copy(game, compare):
    def copying(copy):
        def work():
            for _ in range(50_000):
                copy()
            return 50_000

        return work

    ours, theirs = GAMES[game].state_type(seed=1).copy, peers.first_decision(game).clone
    compare(f"{game}: copy, against clone", copying(ours), "copies/s", copying(theirs), at_least=1)
