"""Positions under numba: one function gives the same results compiled and plain, and no mistake crashes."""

import gc
import os
import pickle
import random
import subprocess
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import GAMES, played, random_rules
from tests.search.test_position import crowded, states

numba = pytest.importorskip("numba")
njit, prange, TypingError = numba.njit, numba.prange, numba.TypingError

pytestmark = pytest.mark.filterwarnings("ignore::numba.NumbaPendingDeprecationWarning")  # of lists as arguments


@njit(nogil=True)
def lines(position, depth):
    if depth == 1:
        return position.count()
    total = 0
    for child in position.children():
        total += lines(child, depth - 1)
    return total


def agreed(function, *arguments):
    found = function(*arguments)
    assert found == function.py_func(*arguments)
    return found


def run(code, folder):
    script = folder / "script.py"
    if not script.exists():
        script.write_text(code)
    paths = {"PYTHONPATH": str(Path(pytoep.__file__).parents[1])}
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, env=os.environ | paths)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.parametrize("game", GAMES)
def test_lines_equal_perft(game):
    for state in states(game, tables=30, moves=20):
        depth = 3 if game is tock else 6
        assert lines(state.position(), depth) == pytoep.perft(state, depth)
    assert lines(crowded().position(), 3) == pytoep.perft(crowded(), 3)


@njit
def shared_facts(p):
    seats = [
        (p.team(seat), p.score(seat), p.payoff(seat), p.won(seat), p.cards(seat), p.hand_size(seat))
        for seat in range(p.players)
    ]
    cards = [p.card(0, index) for index in range(p.hand_size(0))] + [p.stock_card(i) for i in range(p.stock_size)]
    table = p.in_play, p.turn, p.dealer, p.phase, p.phase == "play", p.is_over, p.observation_size
    actions = p.action_count, p.mask().tobytes(), p.actions(p.count() - 1) if p.in_play else [0]
    keys = p.key(), hash(p) == p.key(), p.move_key, p.info_key(1)
    later = p.next_deal(-7) if p.phase == "deal" else p.playout(3, max_moves=4, policy="rule")
    return table, p.count(), keys, seats, cards, p.observe(1).tobytes(), actions, later, later.info_key(0)


@njit
def toepen_facts(p):
    seats = [(p.trick_card(seat), p.is_live(seat), p.bet(seat)) for seat in range(p.players)]
    return p.round, p.stake, p.pot, p.tricks, p.leader, p.knocker, seats


@njit
def tock_facts(p):
    seats = range(p.players)
    pawns = [(p.square(s, i), p.lane(s, i), p.is_guard(s, i), p.distance(s, pawn=i)) for s in seats for i in range(4)]
    return p.deal, pawns, [p.gift(seat) for seat in seats]


@pytest.mark.parametrize("game, own_facts", [(toepen, toepen_facts), (tock, tock_facts)])
def test_every_member_tells_the_same(game, own_facts):
    code = own_facts.py_func.__code__.co_consts + shared_facts.py_func.__code__.co_consts
    names = {name for part in code for name in getattr(part, "co_names", ())}
    names |= {*own_facts.py_func.__code__.co_names, *shared_facts.py_func.__code__.co_names}
    untested = {name for name in dir(game.Position) if name[0] != "_"} - names
    assert untested == {"CARDS", "child", "children", "playouts", "legal_moves", "move", "move_of", "rules"}
    for state in states(game, moves=15):
        for position in (state.position(), state.position().playout(1, whole_game=state.ply % 2, max_moves=2000)):
            agreed(shared_facts, position), agreed(own_facts, position)


@pytest.mark.parametrize("game", GAMES)
def test_sampling_and_playouts_are_the_same(game):
    @njit
    def ends(view, seed):
        worlds = view.positions(3, seed)
        return view.seat, worlds, worlds[1].playout(seed), worlds[2].playout(seed, whole_game=True, max_moves=70)

    for number, seed in enumerate([0, 7, -3, -(2**63), 2**63 - 1]):
        state = played(game.State(random_rules(game, random.Random(number)), 1), max_moves=9)
        agreed(ends, state.view(1), seed), agreed(ends, state.view(None), seed)


@pytest.mark.parametrize("game", GAMES)
def test_a_leaf_has_the_wins_of_playouts(game):
    wins = njit(lambda position, games: position.playouts(games, 5))
    state = played(game.State(seed=1), max_moves=9)
    for games in (0, 3, 50):
        expected = list(pytoep.playouts(state, games, 5).wins)
        assert list(wins(state.position(), games)) == list(state.position().playouts(games, 5)) == expected
    for ask in (wins, wins.py_func):
        with pytest.raises(ValueError, match="games must be from 0"):
            ask(state.position(), -1)


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_read_as_in_python(game):
    usual = game.Rules().to_dict()
    names = [name for name in usual if isinstance(usual[name], int | str | None) and name != "pot"]
    money = "-1 if rules.pot is None else rules.pot.max_bet" if game is toepen else "0"
    options = njit(eval(f"lambda rules: (rules, {money}, {', '.join(f'rules.{name}' for name in names)})"))
    read = njit(lambda position: options(position.rules))
    for seed in range(40):
        rules = random_rules(game, random.Random(seed))
        assert repr(read(game.State(rules).position())) == repr(options.py_func(rules))


def test_positions_pass_in_without_a_copy():
    @njit
    def use(array, index):
        return [position.count() for position in array], len(array), array[index], array

    @njit(parallel=True)
    def spread(array):
        total = 0
        for index in prange(len(array)):
            total += lines(array[index], 2)
        return total

    array = pytoep.Positions.sample(tock.State(seed=1).view(1), 5000, seed=1)
    agreed(use, array[:9], 8), agreed(use, array[3:9], -6)
    for some, wrong in (array, 5000), (array, -5001), (array[:0], 0):
        with pytest.raises(IndexError, match="out of range"):
            use(some, wrong)
    assert spread(array) == array.expand()[0].counts().sum()
    references = sys.getrefcount(array._rows)
    tracemalloc.start()
    try:
        spread(array)
        assert tracemalloc.get_traced_memory()[1] < array.nbytes / 20
    finally:
        tracemalloc.stop()
    use(array, 0)
    references -= sys.getrefcount(array._rows)
    assert references == 0
    with pytest.raises(TypeError, match=r"expected tock\.Positions"):
        use.overloads[use.signatures[0]].entry_point(array[0], 0)


def test_a_wrong_mask_policy_or_deal_raises():
    @njit
    def ask(position, out, policy):
        return position.mask(out).sum(), position.playout(1, False, 100, policy).next_deal(1), position.actions(4)

    position, row = toepen.State(seed=1).position(), np.zeros(50, bool)
    agreed(ask, position, row, "rule"), agreed(ask, position, row, "random")
    for arguments, error, words in [
        ((position, row[1:], "rule"), ValueError, "contiguous row"),
        ((position, row, "net"), ValueError, "policy must be one of random, rule"),
        ((position.playout(1, whole_game=True), row, "rule"), ValueError, "there is a next deal only"),
        ((position.playout(1), row, "rule"), IndexError, "no such child"),
    ]:
        with pytest.raises(error, match=words):
            ask(*arguments)


def test_without_a_seed_every_call_differs():
    unseeded = njit(lambda view: view.positions(1)[0].playout())
    assert len({unseeded(tock.State(seed=1).view(0)) for _ in range(20)}) == 20


def test_positions_live_in_containers():
    @njit
    def gather(position, pair, given, typed):
        children, seen, best = position.children(), {position: 0}, None
        for index, child in enumerate(children):
            seen[child] = index + 1
            if index == 1:
                best = child
        typed.append(children[-1])
        same = position.child(0) == children[0], position != pair[1], position.child(1) in given
        return children, list(children), len(children), best, seen[given[1]], pair[1], same, typed[0]

    root = crowded().position()
    typed = numba.typed.List([root.child(3)])
    found = agreed(gather, root, (1, root.child(2)), root.children()[:2], typed)
    assert [child.move for child in found[1]] == list(root.legal_moves())
    assert list(typed) == [root.child(3), *root.children()[-1:] * 2]
    by_key = numba.typed.Dict()
    by_key[root.key()] = root
    assert pickle.loads(pickle.dumps(by_key[root.key()])) == root


def test_a_dict_compares_positions_and_not_their_bytes():
    @njit
    def look_up(position, twin):
        return {position: 1}[twin], {(position, 5): 2}[twin, 5], len({position, twin})

    state = toepen.State(seed=1)
    child = state.position().child(0)
    state.play(child.move)
    assert agreed(look_up, child, state.position()) == (1, 2, 1)


def test_a_generator_keeps_its_place_among_the_children():
    @njit
    def grandchildren(position):
        for child in position.children():
            for grandchild in child.children():  # noqa: UP028
                yield grandchild

    root = toepen.State(seed=1).position()
    assert list(grandchildren(root)) == list(grandchildren.py_func(root))


def test_a_global_position_is_a_constant():
    root = toepen.State(seed=1).position()
    assert njit(lambda: root.child(1))() == root.child(1)
    array = pytoep.Positions([root])
    with pytest.raises(TypingError, match="pass Positions as an argument"):
        njit(lambda: len(array))()


def test_prange_shares_a_position():
    @njit(parallel=True)
    def spread(position, depth):
        total = 0
        for index in prange(position.count()):
            total += lines(position.child(index), depth - 1)
        return total

    assert spread(crowded().position(), 3) == pytoep.perft(crowded(), 3)


def test_rules_outlive_their_python_objects():
    kept = numba.typed.List([tock.State(tock.Rules(deals=(3, 2, 1, 6)), seed=1).position()])
    arrays = numba.typed.List([pytoep.Positions([tock.State(tock.Rules(deals=(2, 1, 6)), seed=1).position()])])
    others = [
        tock.Rules(players=2, teams=False, exchange=False, ace=(a,), king=(k,))
        for a in range(1, 18)
        for k in (1, 2, 3, 4, 5)
    ]
    gc.collect()
    assert njit(lambda kept: lines(kept[0], 6))(kept) == pytoep.perft(tock.State(tock.Rules(deals=(3, 2, 1, 6)), 1), 6)
    assert kept[0].rules not in others
    assert list(arrays[0].expand()[0]) == tock.State(tock.Rules(deals=(2, 1, 6)), seed=1).position().children()


def test_a_wrong_index_or_seat_raises():
    @njit
    def ask(position, question, number):
        if question == 0:
            return position.child(number).turn
        if question == 1:
            return position.distance(0, number)
        return position.score(number) if question == 2 else position.observe(number).size

    position = tock.State(seed=1).position()
    for number in (-1, 5, 2**32, 2**63 - 1, -(2**63)):
        for question, error in enumerate([IndexError, IndexError, ValueError, ValueError]):
            with pytest.raises(error, match="index" if error is IndexError else "seat"):
                ask(position, question, number)
    with pytest.raises(IndexError):
        ask(position.playout(1), 0, 0)


@pytest.mark.parametrize("ask", [lambda p: p.child(1.0), lambda p: p.score(True), lambda p: p.playout(0.5)])
def test_only_an_integer_is_an_integer(ask):
    with pytest.raises(TypingError, match="must be an integer"):
        njit(ask)(toepen.State(seed=1).position())


@pytest.mark.parametrize("ask", [lambda p: p.distance(0, 0), lambda p: p.deal, lambda p: p.rules.gate])
def test_a_member_that_is_not_there_does_not_compile(ask):
    with pytest.raises(TypingError):
        njit(ask)(toepen.State(seed=1).position())


def test_only_a_fitting_array_is_written():
    observe, position = njit(lambda position, out: position.observe(0, out)), toepen.State(seed=1).position()
    size = position.observation_size
    rows = np.zeros((2, 2 * size), np.uint8)
    for out in (rows[0, : size - 1], rows[0], rows[0, ::2], rows[1, size - 1 :: -1]):
        with pytest.raises(ValueError, match="contiguous row"):
            observe(position, out)
    for out in (np.zeros(size, np.int64), rows, np.frombuffer(bytes(size), np.uint8), bytes(size)):
        with pytest.raises(TypingError, match="writable row of uint8"):
            observe(position, out)
    assert not rows.any()
    observe(position, rows[1, :size])
    assert np.array_equal(rows[1, :size], position.observe(0))


def test_another_type_is_not_taken_for_a_position():
    position, other = toepen.State(seed=1).position(), tock.State(seed=1).position()
    count = njit(lambda position: position.count())
    count(position)
    for wrong in (other, toepen.State(seed=1).view(0), b"", None):
        with pytest.raises(TypeError, match=r"expected toepen\.Position"):
            count.overloads[count.signatures[0]].entry_point(wrong)


@pytest.mark.parametrize("fill", [0, 0x01, 0xFF])
def test_stray_memory_is_refused(fill):
    """numba does not check the index of a list, and leaves a variable zero after some errors."""
    view = tock.State(seed=1).view(0)
    for question in range(9):
        with pytest.raises(ValueError, match=r"this is not a (position|view)"):
            ask_stray(view, np.full(1024, fill, np.uint8), question)


@numba.extending.intrinsic
def taken_as(typing, sample, array):
    def emit(context, builder, signature, values):
        data = context.make_array(array)(context, builder, values[1]).data
        return builder.load(builder.bitcast(data, values[0].type.as_pointer()))

    return sample(sample, array), emit


@njit
def ask_stray(view, memory, question):
    stray = taken_as(view.positions(1)[0], memory)
    if question == 0:
        stray.count()
    elif question == 1:
        stray.child(0)
    elif question == 2:
        list(stray.children())
    elif question == 3:
        stray.key()
    elif question == 4:
        stray.score(0)
    elif question == 5:
        stray.playout(1)
    elif question == 6:
        stray.observe(0)
    elif question == 7:
        taken_as(view, memory).positions(1)
    return stray


def test_an_error_inside_prange_or_try_leaves_nothing_that_crashes(tmp_path):
    code = """
import numba
from pytoep import tock

@numba.njit(parallel=True)
def spread(position):
    total = 0
    for index in numba.prange(100):
        total += position.child(index).child(0).count()
    return total

@numba.njit
def after_error(position):
    try:
        position = position.child(100)
    except Exception:
        pass
    return position.count()

for function in (spread, after_error):
    try:
        function(tock.State(seed=1).position())
    except (IndexError, SystemError, ValueError):
        pass
    print("alive")
"""
    assert run(code, tmp_path) == ["alive"] * 2


def test_cached_code_runs_in_a_new_process_and_on_a_small_stack(tmp_path):
    """The line is Tock's longest, and a generator of 55 kB in each frame would take ten times this stack."""
    code = """
import threading, numba
from pytoep import Positions, tock

@numba.njit(cache=True)
def depth(position):
    for child in position.children():
        return 1 + depth(child)
    return 0

@numba.njit(cache=True)
def world(view):
    return view.positions(2, 1)[1].playout(1)

@numba.njit(cache=True)
def seats(array):
    return array[0].rules.players

state = tock.State(tock.Rules(players=8, decks=2, deals=(6,)), seed=1)
position = state.position()
depth(position)
threading.stack_size(2**19)
thread = threading.Thread(target=lambda: print(depth(position)))
thread.start()
thread.join()
print(world(state.view(0)) == world.py_func(state.view(0)), seats(Positions([position])))
print(sum(len(function.stats.cache_hits) for function in (depth, world, seats)))
"""
    assert [run(code, tmp_path) for _ in range(2)] == [["56", "True", "8", "0"], ["56", "True", "8", "3"]]


def test_pytoep_does_not_load_numba(tmp_path):
    code = """
import sys
from pytoep import tock
position = tock.State().position()
print(hasattr(position, "_numba_type_"), "numba" in sys.modules, "numpy" in sys.modules)
import numba
print(len(numba.typed.List([position])))
"""
    assert run(code, tmp_path) == ["False", "False", "False", "1"]
