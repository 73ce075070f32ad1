"""SearchBot's analysis, limits and threads."""

import math
from itertools import count

import pytest

from pytoep import tock, toepen
from pytoep._core import ffi
from pytoep.bots import SearchBot, _search, _trees
from tests.games import GAMES


def use_clock(monkeypatch, clock):
    for module in _search, _trees:
        monkeypatch.setattr(module, "perf_counter", clock)


def opening(game):
    state = game.State(seed=2)
    return state.view(state.turn)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("iterations", [1, 7, 4001])
def test_analysis_ranks_every_move(game, iterations):
    view, bot = opening(game), SearchBot(iterations, seed=1)
    hints = bot.analyse(view)
    assert sorted(str(hint.move) for hint in hints) == sorted(map(str, view.legal_moves()))
    assert sum(hint.visits for hint in hints) == iterations
    assert [hint.value for hint in hints] == sorted((hint.value for hint in hints), reverse=True)
    assert hints[0].move == bot.choose(view)
    assert hints == bot.analyse(view)


def test_value_is_the_chance_that_the_team_wins():
    state = tock.State.setup(pawns=["h1 h2 h3 h4", "", "35 h2 h3 h4", ""], hands=["Ah", "2c", "3c", "2d"])
    (hint,) = SearchBot(50).analyse(state.view(0))
    assert (str(hint.move), hint.value) == ("Ah:35-h1", 1)


def test_one_hand_is_worth_less_to_a_seat_that_is_behind():
    hands, bot = ["As Kd 7c 9d", "Jh Kh Jd Ah", "9c 8d Qd Qh", "8c 8h 7s 7h"], SearchBot(1000, seed=1)
    ahead, level, behind = (
        bot.analyse(toepen.State.setup(hands=hands, scores=[own, 4, 4, 4]).view(0))[0].value for own in (0, 4, 8)
    )
    assert ahead > 0.45 > level > 0.1 > behind


@pytest.mark.parametrize("game", GAMES)
def test_threads_change_nothing(game):
    view = opening(game)
    assert len({SearchBot(8003, threads=threads, seed=1).analyse(view) for threads in (1, 2, 3, 20)}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_size_of_a_jobs_calls_changes_nothing(game, monkeypatch):
    view, bot = opening(game), SearchBot(500, seed=1)
    whole = bot.analyse(view)
    monkeypatch.setattr(_trees, "_FIRST_BUDGET", 1)
    assert bot.analyse(view) == whole


@pytest.mark.parametrize("threads", [1, 2])
def test_stops_by_the_clock(threads, monkeypatch):
    """This clock ticks a millisecond each time it is read."""
    ticks = count()
    use_clock(monkeypatch, lambda: next(ticks) / 1000)
    assert sum(hint.visits for hint in SearchBot(seconds=0.02, threads=threads).analyse(opening(toepen))) > 4
    assert 20 <= next(ticks) <= 26


def test_a_stall_does_not_end_the_search_early(monkeypatch):
    ticks = count()
    use_clock(monkeypatch, lambda: (tick := next(ticks)) / 1000 + 0.06 * (tick >= 2))
    SearchBot(seconds=0.1).choose(opening(toepen))
    assert next(ticks) >= 40


def test_whichever_limit_comes_first():
    view = opening(toepen)
    assert sum(hint.visits for hint in SearchBot(iterations=100, seconds=600).analyse(view)) == 100
    assert sum(hint.visits for hint in SearchBot(iterations=10**12, seconds=1e-9).analyse(view)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_full_tree_stays_in_its_memory(game):
    view, engine = opening(game), game.State._engine
    least = engine.search_bytes(view.rules._c, view._c, 0)
    size, fence = least + 200, b"\xa5" * 4096
    memory = ffi.new("char[]", b"\xa5" * size + fence)
    assert not engine.search_start_with(view.rules._c, view._c, ffi.NULL, 1, 0, memory, least - 1)
    head = engine.search_start_with(view.rules._c, view._c, ffi.NULL, 1, 0, memory, size)
    engine.search_run(head, 3000)
    assert head.count < head.nodes == head.most_nodes
    assert head.iterations == 3000
    assert ffi.buffer(memory)[size:-1] == fence


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("settings", [{"iterations": 10**9}, {"seconds": 1, "threads": 256}])
@pytest.mark.parametrize("memory_mb", [1, 64])
def test_trees_share_the_memory(game, settings, memory_mb):
    trees = SearchBot(**settings, memory_mb=memory_mb)._make_trees(opening(game))
    assert 0.99 * memory_mb < sum(len(tree.memory) for tree in trees) / 2**20 <= memory_mb


@pytest.mark.parametrize(
    "name, value, error",
    [
        ("iterations", 0, ValueError),
        ("iterations", 1.5, TypeError),
        ("seconds", 0, ValueError),
        ("seconds", math.nan, ValueError),
        ("seconds", math.inf, ValueError),
        ("seconds", "1", TypeError),
        ("seconds", True, TypeError),
        ("threads", 0, ValueError),
        ("memory_mb", 0, ValueError),
    ],
)
def test_bad_settings(name, value, error):
    with pytest.raises(error, match=f"^{name} must be"):
        SearchBot(**{name: value})


def test_repr():
    assert repr(SearchBot()) == "SearchBot(iterations=10000)"
    assert repr(SearchBot(seconds=0.5, threads=2, memory_mb=8)) == "SearchBot(seconds=0.5, threads=2, memory_mb=8)"
