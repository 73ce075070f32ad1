"""Separate objects are independent, and every read of a shared state sees one moment of it."""

import copy
import gc
import os
import pickle
import random
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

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


def with_a_change_at(line, change, read):
    """What `read` gives if another thread comes between at that line, and whether it has that many."""
    lines = count()

    def trace(frame, event, argument):
        if event == "line" and next(lines) == line:
            change()
        return trace

    usual = sys.gettrace()
    sys.settrace(trace)
    try:
        return read(), next(lines) > line
    finally:
        sys.settrace(usual)


def outcome(read, state):
    try:
        return read(state)
    except PytoepError as error:
        return str(error)


def reads_of(state):
    """Every public property, and each method that reads."""
    move, kind = state.legal_moves()[0], type(state)
    names = [name for name in dir(kind) if not callable(getattr(kind, name)) and name[0] != "_" and name != "revision"]
    calls = [str, repr, pickle.dumps, kind.to_json, kind.to_svg, kind.key, kind.position, kind.events]
    return {name: lambda state, name=name: getattr(state, name) for name in names} | {
        **{call.__name__: call for call in calls},
        "copy": lambda state: copy.deepcopy(state).history,
        "view": lambda state: (view := state.view(1), view.ply, view.events(max(0, view.ply - 1))),
        "hand": lambda state: state.hand(0),
        "legal_moves": lambda state: (moves := state.legal_moves(0), [move in moves for move in moves]),
        "moves_for": lambda state: state.moves_for(move.card or "7c"),
        "listed": lambda state: state.listed(move),
        "read": lambda state: state.read(str(move)),
        "mask": lambda state: spaces.mask(state).tobytes(),
        "to_actions": lambda state: spaces.to_actions(state, move),
        "perft": lambda state: pytoep.perft_by_move(state, 1),
        "==": lambda other: other == state,
    }


@pytest.mark.parametrize("game", GAMES)
def test_every_read_sees_one_moment(game):
    start = played(game.State(seed=1), max_moves=6)
    later = played(start.copy(), max_moves=27)  # on another page, and in another deal

    def play_on():
        for seat, move in later.history[start.ply :]:
            state.play(move, seat)

    for name, read in reads_of(start).items():
        moments, line, has_more = [outcome(read, start), outcome(read, later)], 0, True
        while has_more:
            state = start.copy()
            found, has_more = with_a_change_at(line, play_on, lambda read=read, state=state: outcome(read, state))
            assert found in moments, f"{name} at line {line}"
            line += 1 + line // 12


@pytest.mark.parametrize("line", range(30))
def test_of_two_moves_at_one_revision_only_one_is_played(line):
    state = pytoep.toepen.State.setup(pytoep.toepen.Rules(players=2), hands=["10c 9c 8c 7c", "Jc Qc Kc Ac"], turn=0)
    revision = state.revision

    def play(move):
        with suppress(pytoep.IllegalMoveError):
            state.play(move, revision=revision)

    with_a_change_at(line, lambda: play("10c"), lambda: play("knock"))
    assert state.ply == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_cycle_through_extra_is_copied_and_collected(game):
    state = game.State()
    state.extra = {}
    state.extra["game"] = state
    twin = state.copy()
    assert twin.extra["game"] is twin
    assert state.key() == twin.key()  # which makes their pointers
    gone = weakref.ref(state), weakref.ref(twin)
    del state, twin
    gc.collect()
    assert [reference() for reference in gone] == [None, None]


FORKING = """
import os, signal, threading, warnings, pytoep.spaces
from pytoep import tock
from pytoep._base import rules

warnings.simplefilter("ignore", DeprecationWarning)
batch, done, inside = pytoep.Batch(tock.Rules(), 2048, seed=1, threads=2), threading.Event(), threading.Event()

def step():
    while not done.is_set():
        batch.step(batch.random_actions())

def encode_slowly(value, encode=rules.encode):
    rules.encode = encode
    inside.set(), done.wait()
    return encode(value)

rules.encode = encode_slowly  # holds a thread within a cached property
threading.Thread(target=lambda: tock.Rules(players=2)._json).start()
inside.wait()
threading.Thread(target=step).start()
statuses = set()
for _ in range(10):
    if not os.fork():
        signal.alarm(10)
        whole = all((batch.masks[i] == pytoep.spaces.mask(batch.state(i), batch.entered(i))).all() for i in (0, 2047))
        batch.step(batch.random_actions())
        os._exit(0 if whole and tock.State(tock.Rules(players=6)) != tock.State() else 1)
    statuses.add(os.wait()[1])
done.set()
print(statuses)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_beside_busy_threads_gets_a_whole_batch_and_no_held_lock():
    assert run(FORKING) == "{0}\n"


def test_a_thread_that_outlives_the_main_one_can_search_on_threads():
    code = """
import threading, pytoep
from concurrent.futures import ThreadPoolExecutor
state, playouts = pytoep.toepen.State(), pytoep.playouts

def work():
    threading.main_thread().join()
    print(playouts(state, 10, threads=2).games)

threading.Thread(target=work).start()
"""
    assert run(code) == ("" if (3, 12) <= sys.version_info < (3, 12, 3) else "10\n")  # those start no thread then


def test_no_package_imports_a_module_that_a_pickle_may_name():
    """Threads that were the first to import the package and that module would deadlock, and one import would fail."""
    code = """
import sys
for package in "adapters analysis bots matches search tock toepen training words".split():
    __import__(f"pytoep.{package}")
files = {name: vars(module).get("__file__") for name, module in sys.modules.items() if name.startswith("pytoep.")}
print([name for name, file in files.items() if file and not file.endswith("__init__.py")])
"""
    assert run(code) == "['pytoep._formats.older']\n"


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
