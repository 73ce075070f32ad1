"""Ctrl-C leaves every change whole or not begun."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import pytest

import pytoep
from pytoep import Batch, tock
from tests.games import EFFORT, GAMES, played


def interrupted(call, step, unit):
    """Raises KeyboardInterrupt at the call's line or opcode number `step`. False if it has fewer."""
    steps = count()

    def trace(frame, event, argument):
        frame.f_trace_opcodes = unit == "opcode"
        if event == unit and next(steps) == step:
            raise KeyboardInterrupt
        return trace

    usual = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # Python 3.12 traces opcodes only if some frame has asked beforehand
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(usual)
    return False


def check_every_step(make, change, describe, unit):
    done = make()
    before = describe(make())
    change(done)
    after = describe(done)
    assert before != after
    for step in count():
        thing = make()
        if not interrupted(lambda thing=thing: change(thing), step, unit):
            break
        assert describe(thing) in (before, after), f"at {unit} {step}"
    assert step > 0


def whole_history(state):
    """The save, and where undoing it all leads."""
    save, plies = state.to_json(), []
    assert pytoep.from_json(save) == state
    while state.ply:
        state.undo()
        plies.append((state.ply, state.key()))
    return save, plies


CHANGES = {
    "play": lambda state: state.play(state.legal_moves()[0]),
    "play text": lambda state: state.play(str(state.legal_moves()[0]), state.turn, ply=state.ply),
    "undo": lambda state: state.undo(),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("ply, undone", [(5, 0), (32, 0), (33, 0), (33, 1), (65, 1)])
@pytest.mark.parametrize("game", GAMES)
def test_a_state_at_every_opcode(game, ply, undone, change):
    start = played(game.State(game.Rules() if game is tock else game.Rules(limit=100), seed=1), max_moves=ply)
    for _ in range(undone):
        start.undo()
    check_every_step(start.copy, CHANGES[change], whole_history, "opcode")


def arrays(batch):
    outputs = batch.observations, batch.masks, batch.turns, batch.final_observations, batch.final_turns
    return [array.tobytes() for array in outputs]


def present_and_future(batch):
    """Another thread picks the actions, so a lock that was left held would show."""
    now, pool = arrays(batch), ThreadPoolExecutor(1)
    actions = pool.submit(batch.random_actions).result(timeout=30)
    pool.shutdown()
    batch.step(actions)
    return hash((*now, actions.tobytes(), *arrays(batch)))


BATCH_CHANGES = {
    "step": lambda batch: batch.step(batch.masks.argmax(axis=1)),
    "reset": lambda batch: batch.reset(),
    "reset with a seed": lambda batch: batch.reset(5),
    "random_actions": lambda batch: batch.random_actions(),
    "step and look": lambda batch: (batch.step(batch.masks.argmax(axis=1)), batch.state(0)),
}


@pytest.mark.parametrize("change", BATCH_CHANGES)
@pytest.mark.parametrize("size, threads, unit", [(8, 1, "opcode"), (1024, 2, "line")])
@pytest.mark.parametrize("game", GAMES)
def test_a_batch_at_every_step(game, size, threads, unit, change):
    def make():
        return Batch(game.Rules(), size, seed=1, threads=threads, max_moves=1)

    check_every_step(make, BATCH_CHANGES[change], present_and_future, unit)


@pytest.fixture
def under_a_timer():
    """Repeats a call until a real signal interrupts it."""
    if not hasattr(signal, "setitimer"):
        pytest.skip("needs POSIX timers")
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)

    def repeat(call, seconds):
        with suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, seconds)
            while True:
                call()

    yield repeat
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, usual)


def test_a_state_under_timer_signals(under_a_timer):
    whole = played(tock.State(seed=1), max_moves=34)
    history = whole.history

    def back_and_forth():
        while state.ply > 30:
            state.undo()
        for seat, move in history[30:]:
            state.play(move, seat, ply=state.ply)

    for trial in range(1000 * EFFORT):
        state = whole.copy()
        under_a_timer(back_and_forth, (20 + trial % 100) / 1e6)
        assert 30 <= state.ply <= 34
        assert state.history == history[: state.ply]


@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_under_timer_signals(under_a_timer, threads):
    batch, twin = (Batch(tock.Rules(), 2048, seed=1, threads=n) for n in (threads, 1))
    steps = []

    def step():
        steps.append(None)
        batch.step(batch.masks.argmax(axis=1))

    for trial in range(60 * EFFORT):
        steps.clear()
        under_a_timer(step, (50 + 30 * (trial % 60)) / 1e6)
        for _ in steps[1:]:
            twin.step(twin.masks.argmax(axis=1))
        if arrays(twin) != arrays(batch):  # the last step was taken too
            twin.step(twin.masks.argmax(axis=1))
        assert arrays(twin) == arrays(batch)
