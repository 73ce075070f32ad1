"""The calls that a search or a host makes most, and `copy` beside OpenSpiel's `clone`."""

from statistics import median
from time import thread_time

import pytest

from bench import peers
from bench.rows import random_states
from pytoep import tock, toepen

GAMES = {"toepen": toepen, "tock": tock}
CALLS = {
    "view(seat)": lambda state, view, seat, move: state.view(seat),
    "view.sample(seed)": lambda state, view, seat, move: view.sample(1),
    "hand(seat)": lambda state, view, seat, move: state.hand(seat),
    "is_legal(move)": lambda state, view, seat, move: state.is_legal(move),
    "play(move, seat)": lambda state, view, seat, move: state.play(move, seat),
}


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("game", GAMES)
def test_call(game, name, report):
    states, call = random_states(GAMES[game], 3000), CALLS[name]

    def seconds():
        cases = [(state.copy(), state.view(state.turn), state.turn, state.legal_moves()[-1]) for state in states]
        started = thread_time()
        for state, view, seat, move in cases:
            call(state, view, seat, move)
        return (thread_time() - started) / len(cases)

    report(f"{game}: {name}", 1e6 * median(seconds() for _ in range(7)), "µs")


@pytest.mark.parametrize("game", GAMES)
def test_copy(game, compare):
    def copying(copy):
        def work():
            for _ in range(50_000):
                copy()
            return 50_000

        return work

    ours, theirs = GAMES[game].State(seed=1).copy, peers.first_decision(game).clone
    compare(f"{game}: copy, against clone", copying(ours), "copies/s", copying(theirs), at_least=1)
