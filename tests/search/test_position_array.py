"""`Positions` tells what each of its positions does."""

import copy
import gc
import itertools
import pickle
import random
import signal
import tracemalloc

import numpy as np
import pytest

import pytoep
from pytoep import Positions, PytoepError, tock, toepen
from tests.games import GAMES, PRESETS, played, random_game, random_rules
from tests.search.test_position import crowded


def assorted(game, seed):
    """Positions under one set of random rules, with one between deals and one at the end."""
    found = [
        state.position() for state in random_game(game.State(random_rules(game, random.Random(seed)), seed), 1, 12)
    ]
    return [*found[::2], found[0].playout(1), found[0].playout(1, whole_game=True, max_moves=5000), *found[1::2]]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_each_row_is_its_positions_answer(game, seed):
    listed = assorted(game, seed)
    array, seats = Positions(listed), range(listed[0].players)
    blank = np.zeros_like(listed[0].observe(0))
    for found, ask in [
        (array.counts(), lambda p: p.count()),
        (array.keys(), lambda p: p.key()),
        (array.move_keys(), lambda p: p.move_key),
        (array.turns(), lambda p: p.turn),
        (array.scores(), lambda p: list(map(p.score, seats))),
        (array.payoffs(), lambda p: list(map(p.payoff, seats))),
        (array.cards(), lambda p: list(map(p.cards, seats))),
        (array.masks(), lambda p: p.mask()),
        (array.info_keys(1), lambda p: p.info_key(1)),
        (array.info_keys(), lambda p: p.info_key(p.turn) if p.in_play else 0),
        (array.observe(1), lambda p: p.observe(1)),
        (array.observe(), lambda p: p.observe(p.turn) if p.in_play else blank),
    ]:
        np.testing.assert_array_equal(found, np.array(list(map(ask, listed))), strict=True)
    children, parents = array.expand()
    expected = [(at, child, child.move, child.info_key(0)) for at, p in enumerate(listed) for child in p.children()]
    assert [(at, c, c.move, c.info_key(0)) for at, c in zip(parents, children, strict=True)] == expected


@pytest.mark.parametrize("game, preset", PRESETS)
def test_levels_have_the_sizes_of_perft(game, preset):
    state = game.State(game.Rules.preset(preset), seed=1)
    level = Positions([state.position()])
    for depth in range(1, 6):
        above, (level, parents) = level, level.expand()
        assert len(level) == pytoep.perft(state, depth) == above.counts().sum()
        assert level[-1] == above[parents[-1]].children()[-1]


def test_a_long_list_of_children_is_whole():
    root = crowded().position()
    assert list(Positions([root] * 2).expand()[0]) == root.children() * 2


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_and_a_batch(game):
    view = played(game.State(seed=1), max_moves=9).view(1)
    worlds = Positions.sample(view, 5000, seed=3)
    assert (list(worlds), worlds.rules) == (view.positions(5000, seed=3), view.rules)
    assert set(worlds.info_keys(1)) == {view.sample(1).position().info_key(1)}
    assert worlds.nbytes / 5000 == worlds[0]._size <= (624 if game is tock else 544)
    batch = pytoep.Batch(game.Rules(), 1500, seed=1)
    for _ in range(30):
        batch.step(batch.random_actions())
    positions, expected = batch.positions(), [batch.state(at).position() for at in range(1500)]
    whole = [not batch.entered(at) for at in range(1500)]
    assert np.array_equal(positions.masks()[whole], batch.masks[whole])
    assert np.array_equal(positions.observe()[whole], batch.observations[whole])
    batch.step(batch.random_actions())
    assert (list(positions), list(positions.info_keys(2))) == (expected, [one.info_key(2) for one in expected])


@pytest.mark.parametrize("game", GAMES)
def test_playouts(game):
    start, winners = game.State(seed=1).position(), len(game.State().teams[0])
    end = start.playout(1, whole_game=True)
    array = Positions([start, end, start.playout(1), *[start] * 4])
    for games in (0, 3, 200):
        wins = array.playouts(games, seed=5)
        assert list(wins.sum(axis=1)) == [games * winners] * 7
        assert list(wins[1]) == [games * end.won(seat) for seat in range(4)]
        assert all(np.array_equal(wins, array.playouts(games, 5, threads)) for threads in (2, 9))
    assert len({tuple(row) for row in wins[3:]}) > 2 and not np.array_equal(wins, array.playouts(200, seed=6))
    assert np.allclose(wins[3:].sum(axis=0) / 800, start.playouts(2000, 1) / 2000, atol=0.07)


def test_indices():
    listed = tock.State(seed=1).view(0).positions(6, seed=1)
    array, chosen = Positions(iter(listed)), np.array([True, False, False, True, False, True])
    assert (array[0], array[np.int8(-1)], array[np.array(2)], array.index(listed[4])) == (*listed[::5], listed[2], 4)
    for part in (slice(2, None), slice(None, None, -2), slice(4, 2), slice(-100, 100, 3), slice(-100, None, -1)):
        assert list(array[part]) == listed[part]
    for index in (chosen, list(chosen), [0, -3, 5], np.array([0, 3, 5], np.uint64)):
        assert array[index] == Positions([listed[0], listed[3], listed[5]])
    assert array[:2] + array[range(2, 6)] == array != array[::-1]
    for empty in (array[[]], array[:0], array[chosen & False], Positions.sample(tock.State().view(0), 0)):
        children, parents = pickle.loads(pickle.dumps(empty)).expand()
        assert (len(children), len(parents), empty.playouts(1).shape, empty.masks().shape) == (0, 0, (0, 4), (0, 353))
        assert (len(empty[[]]), list(empty), empty + array) == (0, [], array)


@pytest.mark.parametrize(
    "ask, error, words",
    [
        (lambda p: p[3], IndexError, "index 3 is out of range for 3 positions"),
        (lambda p: p[2**70], IndexError, "out of range"),
        (lambda p: p[[0, -4]], IndexError, "index -4 is out of range"),
        (lambda p: p[np.array([2**64 - 1], np.uint64)], IndexError, "out of range"),
        (lambda p: p[[True, False]], IndexError, r"a mask must have the shape \(3,\), and the shape is \(2,\)"),
        (lambda p: p[p.scores() > 0], IndexError, r"the shape is \(3, 4\)"),
        (lambda p: p[[[0]]], IndexError, "one axis"),
        (lambda p: p[range(10**12)], ValueError, "MAX_BYTES"),
        (lambda p: p[[0.0]], TypeError, "not float64"),
        (lambda p: p[True], TypeError, "index must be an integer"),
        (lambda p: p[0, 1], TypeError, "index must be an integer"),
        (lambda p: p.observe(-1), ValueError, "seat must be from 0 to 3"),
        (lambda p: p.info_keys(4), ValueError, "seat must be from 0 to 3"),
        (lambda p: p.playouts(-1), ValueError, "games must be from 0"),
        (lambda p: p.playouts(1, threads=0), ValueError, "threads must be from 1"),
        (lambda p: Positions([]), ValueError, "there is none"),
        (lambda p: Positions(p[0]), TypeError, "positions must be a list"),
        (lambda p: Positions([p[0], toepen.State()]), TypeError, "expected a Position, not State"),
        (lambda p: Positions([p[0], tock.State().position()]), ValueError, r"toepen.Rules\(\) and tock.Rules\(\)"),
        (lambda p: p + Positions([toepen.State(toepen.Rules(limit=5)).position()]), ValueError, "limit=5"),
        (lambda p: Positions.sample(toepen.State(), 1), TypeError, "must be a View, not State"),
        (lambda p: Positions.sample(toepen.State().view(0), 10**12), ValueError, "MAX_BYTES, which is 2,147,483,648"),
    ],
)
def test_mistakes_are_named(ask, error, words):
    with pytest.raises(error, match=words):
        ask(Positions.sample(toepen.State(seed=1).view(0), 3))


def test_too_large_a_result_is_refused_before_it_is_allocated(monkeypatch):
    array, batch = Positions.sample(toepen.State(seed=1).view(0), 2000), pytoep.Batch(toepen.Rules(), 2001)
    longer = [array[0]] * 2001
    monkeypatch.setattr(Positions, "MAX_BYTES", array.nbytes)
    tracemalloc.start()
    try:
        for ask in (
            array.expand,
            batch.positions,
            lambda: array[[0] * 2001],
            lambda: array + array[:1],
            lambda: Positions(longer),
        ):
            with pytest.raises(ValueError, match="take a slice at a time"):
                ask()
        assert tracemalloc.get_traced_memory()[1] < array.nbytes / 4
    finally:
        tracemalloc.stop()
    with pytest.raises(ValueError, match="2,001 positions"):
        Positions(itertools.repeat(array[0]))
    assert len(array[::-1]) == 2000


def test_it_is_a_value_that_keeps_its_rules():
    first = toepen.State(toepen.Rules(limit=78), seed=1).position()
    others = [toepen.Rules(limit=limit) for limit in range(2, 77)]  # which push the first tables out of the cache
    twin = toepen.State(toepen.Rules(limit=78), seed=1).position()
    assert first.rules._c is not twin.rules._c and first.rules not in others
    array = Positions([first, twin.child(0)])
    loaded = pickle.loads(pickle.dumps(array))
    assert array[1]._data == first.child(0)._data
    del first, twin
    gc.collect()
    assert (loaded, hash(loaded), loaded.expand()[0]) == (array, hash(array), array.expand()[0])
    assert list(loaded.info_keys()) == list(array.info_keys())
    assert copy.deepcopy(array) is array and Positions(array) == array != list(array)
    load, (kind, rules, data, checksum) = array.__reduce__()
    with pytest.raises(PytoepError, match="damaged, or was pickled by another version"):
        load(kind, rules, data[:-1], checksum)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer that sends a signal")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_endless_playouts(threads):
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.03)
            Positions.sample(tock.State(seed=1).view(0), 2).playouts(10**15, threads=threads)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)


def test_indices_may_come_straight_from_where():
    level = Positions([toepen.State(seed=1).position()]).expand()[0]
    assert level[np.where(level.counts() == 2)] == level[level.counts() == 2] != level[:0]


@pytest.mark.parametrize("call", ["counts", "keys", "masks", "observe", "expand"])
def test_ctrl_c_is_seen_before_the_core_has_gone_through_all(call, monkeypatch):
    array, asked = Positions.sample(toepen.State(seed=1).view(0), 20_000), []
    ask = array._kind._engine.position_array_ask_run

    def interrupted(rows, count, *rest):
        asked.append(count)
        signal.raise_signal(signal.SIGINT)
        return ask(rows, count, *rest)

    monkeypatch.setattr(array._kind._engine, "position_array_ask_run", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            getattr(array, call)()
    finally:
        signal.signal(signal.SIGINT, usual)
    assert 0 < sum(asked) < len(array) / 10
