"""Separate objects are independent. One that threads share may raise, but its memory stays sound."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import pytoep
from pytoep import PytoepError, bots, spaces
from tests.games import GAMES, played
from tests.test_process import run


@pytest.fixture(autouse=True)
def threads_take_short_turns():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def together(work):
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(work, range(4)))


@pytest.mark.parametrize("game", GAMES)
def test_copies_of_one_state_are_independent(game):
    start = played(game.State(seed=1), max_moves=40)

    def work(seed):
        state = start.copy()
        for _ in range(20):
            state.undo()
        played(state, seed, max_moves=100)
        return state.to_json(), pytoep.perft(state, 3), pytoep.playouts(state, 20, seed)

    assert together(work) == list(map(work, range(4)))


@pytest.mark.parametrize("game", GAMES)
def test_a_view_and_a_search_bot_may_be_shared(game):
    state = played(game.State(seed=1), max_moves=9)
    view, bot, random_bot = state.view(state.turn), bots.SearchBot(200, threads=2, seed=1), bots.RandomBot()

    def work(seed):
        assert view.is_legal(random_bot.choose(view))
        return bot.analyse(view), view.sample(seed), view.events(), view.to_json(), spaces.observe(view).tobytes()

    assert together(work) == list(map(work, range(4)))


@pytest.mark.parametrize("game", GAMES)
def test_a_state_that_threads_fight_over_stays_a_sound_position(game):
    # The threads race at the end of a page of history, where a move changes the most.
    state = played(game.State(seed=1), max_moves=32)
    reads = [state.key, state.copy, lambda: state.view(0).events(state.ply - 1), lambda: pytoep.perft(state, 2)]

    def work(seed):
        rng = random.Random(seed)
        for _ in range(1500):
            with suppress(PytoepError, ValueError, IndexError):
                if state.ply + rng.randrange(-3, 4) > 32:
                    state.undo()
                else:
                    state.play(rng.choice(state.legal_moves()))
                rng.choice(reads)()

    together(work)
    for seat in range(4):
        view = played(state, seat, max_moves=10).view(seat)
        assert pytoep.from_json(view.to_json()) == view


ON_A_SMALL_STACK = """
import threading, pytoep
from pytoep import bots, spaces, tock, toepen

def work():
    wild = tock.Rules(jokers=2, joker="wild", home_entry="optional")
    crowd = tock.State.setup(wild, pawns=["66 68 69 70", "20 27", "44", "60"], hands=["X 7c", "X 7d", "7h", "7s"])
    eight = tock.Rules.preset("jackaroo", players=8, team_size=4, jokers=2, joker="wild", burn="also", seven_pawns=7)
    ring = tock.State.setup(eight, pawns=["138 140 141 142"] + ["h1"] * 7, hands=["X 7", "X 7"] + ["J", "10"] * 3)
    for state in crowd, ring, toepen.State(toepen.Rules.preset("full")):
        view = state.view(state.turn)
        view.sample(), view.legal_moves(), spaces.mask(view), pytoep.perft(state, 2), pytoep.playouts(state, 2)
        bots.SearchBot(600).analyse(view), pytoep.Batch(state.rules, 50)
    # A long history is a long chain of pages, which must not be freed by recursion.
    state = toepen.State(toepen.Rules(pot=toepen.Pot(rounds=10**6)))
    for _ in range(200_000):
        state.play(state.legal_moves()[0])
    del state
    print("done")

threading.stack_size(256 * 1024)
threading.Thread(target=work).start()
"""


def test_a_stack_of_256_kb_is_enough():
    assert run(ON_A_SMALL_STACK) == "done\n"
