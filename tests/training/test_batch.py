"""A batch plays the games that `State` plays, whatever is done to it."""

import copy
import gc
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from pytoep import Batch, IllegalMoveError, from_json, spaces, tock, toepen
from tests.games import GAMES, PRESETS, random_rules
from tests.training.tables import TABLES
from tests.twins import for_random


def follow(batch, steps, max_moves=100_000):
    """Plays the batch's games through `State` too, and returns how many were terminated and truncated."""
    states, entered, ends = [batch.state(i) for i in range(batch.size)], [()] * batch.size, np.zeros(2, int)
    for _ in range(steps):
        for i, state in enumerate(states):
            assert (batch.turns[i], batch.entered(i)) == (state.turn, entered[i])
            assert batch.masks[i].tobytes() == spaces.mask(state, entered[i]).tobytes()
            assert batch.observations[i].tobytes() == spaces.observe(state.view(state.turn), entered[i]).tobytes()
        actions = batch.random_actions()
        rewards, terminated, truncated = batch.step(actions)
        for i, state in enumerate(states):
            entered[i] += (actions[i],)
            if move := spaces.to_move(state, entered[i]):
                state.play(move)
                entered[i] = ()
            assert tuple(rewards[i]) == state.payoffs
            assert (terminated[i], truncated[i]) == (state.is_over, not state.is_over and state.ply == max_moves)
            if terminated[i] or truncated[i]:
                states[i] = batch.state(i)
                assert states[i].scores == type(state)(batch.rules).scores
        ends += terminated.sum(), truncated.sum()
    return tuple(ends)


def trace(batch, steps, rows=None):
    """All that comes out of the first games of a batch."""
    found = []
    for _ in range(steps):
        actions = batch.random_actions()
        arrays = (actions, *batch.step(actions), batch.observations, batch.masks, batch.turns)
        found.append(hash(tuple(array[:rows].tobytes() for array in arrays)))
    return found


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_games_equal_those_played_through_state(game, preset):
    batch = Batch(game.Rules.preset(preset), 1 if game is tock else 4, seed=5)
    ended = 0
    while ended < batch.size:
        ended += follow(batch, 3000 if game is tock else 300)[0]
    assert batch.observations.dtype == np.uint8


@pytest.mark.parametrize("game", GAMES)
@for_random(25)
def test_any_house_rules_work(game, rng):
    batch = Batch(random_rules(game, rng), 2, seed=rng.getrandbits(64), max_moves=100)
    assert sum(follow(batch, 150, max_moves=100)) >= 1


@pytest.mark.parametrize("table", TABLES)
def test_the_larger_and_smaller_tables_work(table):
    assert sum(follow(Batch(TABLES[table], 2, seed=1, max_moves=100), 150, max_moves=100)) >= 2


def test_a_game_that_ends_on_its_last_move_is_not_truncated():
    rules = toepen.Rules(players=2, limit=2, base_stake=2)
    assert follow(Batch(rules, 3, seed=1, max_moves=8), 16, max_moves=8) == (6, 0)
    assert follow(Batch(rules, 3, seed=1, max_moves=7), 14, max_moves=7) == (0, 6)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_depends_on_neither_size_nor_threads(game):
    def make(size, threads=1):
        return Batch(game.Rules(), size, seed=3, threads=threads, max_moves=25)

    assert trace(make(5), 60) == trace(make(1600), 60, rows=5)
    assert trace(make(1600, threads=3), 60) == trace(make(1600), 60)


@pytest.mark.parametrize("game", GAMES)
def test_seeds_and_resets(game):
    batch = Batch(game.Rules(), 50, seed=7)
    first = [batch.state(i) for i in range(50)]
    assert first[0] == game.State(seed=7)
    assert from_json(first[49].to_json()) == first[49]
    played = trace(batch, 30)
    batch.reset()
    later = [batch.state(i) for i in range(50)]
    unseeded = [Batch(game.Rules(), 1).state(0) for _ in range(2)]
    assert len({state.key() for state in first + later + unseeded}) == 102
    batch.reset(7)
    assert trace(batch, 30) == played


def test_random_actions_are_even():
    batch = Batch(toepen.Rules(), 1, seed=1)
    counts = np.bincount([batch.random_actions()[0] for _ in range(2000)], minlength=50)
    assert np.array_equal(counts > 0, batch.masks[0])
    assert np.all(abs(counts[batch.masks[0]] - 400) < 80)


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_action_refuses_the_whole_step(game):
    batch, twin = Batch(game.Rules(), 9, seed=1), Batch(game.Rules(), 9, seed=1)
    before = batch.observations.copy()
    for action in (int(batch.masks[8].argmin()), -1, batch.masks.shape[1], 2**32 + int(batch.masks[8].argmax())):
        with pytest.raises(IllegalMoveError, match=rf"action {action} \(.+\) is not legal in game 8") as refusal:
            batch.step([*batch.masks[:8].argmax(axis=1), action])
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    with pytest.raises(IllegalMoveError, match=f"action {2**64 - 1} .* game 0"):
        batch.step(np.full(9, 2**64 - 1, np.uint64))
    assert np.array_equal(batch.observations, before)
    assert trace(batch, 20) == trace(twin, 20)


def test_actions_may_be_any_integers():
    batch, twin = Batch(toepen.Rules(), 6, seed=1), Batch(toepen.Rules(), 6, seed=1)
    forms = [lambda actions, dtype=dtype: actions.astype(dtype) for dtype in ("i1", "u1", ">i2", "u4", "u8")]
    forms += [np.ndarray.tolist, tuple, lambda actions: actions.repeat(3)[::3], lambda row: row[::-1].copy()[::-1]]
    for form in forms:
        actions = twin.random_actions()
        twin.step(actions)
        batch.step(form(actions))
        assert np.array_equal(batch.observations, twin.observations)


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([1, 2], ValueError, r"shape \(3,\).*not \(2,\)"),
        (np.zeros((3, 1), int), ValueError, r"not \(3, 1\)"),
        (None, ValueError, "shape"),
        (np.zeros(3), TypeError, "integers.*not float64"),
        ([True] * 3, TypeError, "not bool"),
        (["7h"] * 3, TypeError, "integers"),
        ([2**70] * 3, TypeError, "at most 64 bits"),
    ],
)
def test_other_actions_are_refused(actions, error, words):
    with pytest.raises(error, match=words):
        Batch(toepen.Rules(), 3).step(actions)


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"size": 0}, ValueError, "size must be from 1 to 1048576"),
        ({"size": 10**12}, ValueError, "size must be from 1 to 1048576"),
        ({"size": 2.0}, TypeError, "size must be an integer"),
        ({"rules": toepen}, TypeError, "rules must be"),
        ({"seed": "7"}, TypeError, "seed must be an integer"),
        ({"threads": 0}, ValueError, "threads must be from 1"),
        ({"max_moves": 0}, ValueError, "max_moves must be from 1"),
    ],
)
def test_bad_arguments_are_named(change, error, words):
    with pytest.raises(error, match=words):
        Batch(**{"rules": toepen.Rules(), "size": 2} | change)


def test_misuse_changes_nothing():
    batch = Batch(tock.Rules(), 3, seed=1)
    for game in (-1, 3):
        with pytest.raises(ValueError, match="from 0 to 2"):
            batch.state(game)
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(batch)
    with pytest.raises(TypeError, match="started twice"):
        batch.__init__(toepen.Rules(), 9)
    with pytest.raises(TypeError, match="seed"):
        batch.reset(1.5)
    state = batch.state(0)
    state.play(state.legal_moves()[0])
    assert trace(batch, 20) == trace(Batch(tock.Rules(), 3, seed=1), 20)


@pytest.mark.parametrize("game", GAMES)
def test_writing_into_the_arrays_changes_no_game(game):
    batch, twin = Batch(game.Rules(), 8, seed=2, max_moves=9), Batch(game.Rules(), 8, seed=2, max_moves=9)
    for _ in range(20):
        twin.step(twin.random_actions())
        illegal = twin.masks.argmin(axis=1)
        for array in (*batch.step(batch.random_actions()), batch.observations, batch.masks, batch.turns):
            array[...] = 99
            with pytest.raises(ValueError, match="resize"):
                array.resize(1000, refcheck=False)
        with pytest.raises(IllegalMoveError):
            batch.step(illegal)
        assert trace(batch, 1) == trace(twin, 1)


def test_the_arrays_are_reused_and_outlive_the_batch():
    batch = Batch(tock.Rules(), 500, seed=1)
    observations, before = batch.observations, batch.observations.copy()
    assert batch.step(batch.random_actions())[0] is batch.step(batch.random_actions())[0]
    after = batch.observations.copy()
    del batch
    gc.collect()
    Batch(tock.Rules(), 500, seed=2)
    assert np.array_equal(observations, after)
    assert not np.array_equal(observations, before)


def test_threads_that_share_a_batch_leave_sound_games():
    batch = Batch(tock.Rules.preset("dog"), 1024, seed=1, threads=2)

    def work(worker):
        for step in range(40):
            with suppress(IllegalMoveError):
                batch.step(batch.random_actions())
            assert from_json(batch.state(step).to_json()).legal_moves()
            if worker == 0 and step == 10:
                batch.reset()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(work, range(3)))
    for i in range(0, 1024, 16):
        assert np.array_equal(batch.masks[i], spaces.mask(batch.state(i), batch.entered(i)))


def test_the_example_learns_to_beat_random_bots():
    root = Path(__file__).parents[2]
    command = [sys.executable, root / "examples" / "learn_toepen.py", "--updates=40", "--games=200"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert len(lines) > 10
    assert int(lines[-1].split()[1].removesuffix("%")) >= 40


@pytest.mark.parametrize(
    "rules, max_moves",
    [
        (toepen.Rules(), 25),
        (toepen.Rules(), 10_000),
        (tock.Rules(), 9),
        (TABLES["tuppen"], 10_000),
        (TABLES["teams of four"], 99),
    ],
)
def test_a_game_that_ends_leaves_its_last_observation(rules, max_moves):
    batch, ends = Batch(rules, 6, seed=1, max_moves=max_moves), 0
    for _ in range(300):
        states, entered = [batch.state(i) for i in range(6)], [batch.entered(i) for i in range(6)]
        before, actions = batch.final_observations.copy(), batch.random_actions()
        _, terminated, truncated = batch.step(actions)
        going = ~(terminated | truncated)
        assert (batch.final_observations[going] == before[going]).all()
        for i in np.flatnonzero(~going):
            state, mover = states[i], states[i].turn
            state.play(spaces.to_move(state, (*entered[i], actions[i])))
            seat = mover if terminated[i] else state.turn
            assert batch.final_turns[i] == seat
            assert (batch.final_observations[i] == spaces.observe(state.view(seat))).all()
            ends += 1
    assert ends >= 6
