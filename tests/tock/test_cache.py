"""The cache of sevens changes no list of moves: not from one board, rule or thread to another, nor when it is full."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytoep import tock
from pytoep._core import ffi
from pytoep.tock._engine import ENGINE
from tests.games import usual_or_random_rules
from tests.positions import crowded_pawns
from tests.twins import for_random


def uncached(rules):
    copy = ENGINE.new("rules", rules._c[0])
    copy.cache = ffi.NULL
    return copy


def listed(rules, state):
    moves = ENGINE.array("move", ENGINE.constant("max_moves"))
    count = ENGINE.moves(rules, state._state, state.turn, moves, len(moves))
    return ffi.buffer(moves[0:count])[:]


def with_a_seven(rules, pawns, turn=0):
    hands = ["7" if seat == turn else "" for seat in range(rules.players)]
    return tock.State.setup(rules, pawns=pawns, hands=hands, turn=turn)


def crowded_states(rules, rng, count):
    turns = rng.choices(range(rules.players), k=count)
    return [with_a_seven(rules, crowded_pawns(rules, rng, turn), turn) for turn in turns]


@for_random(20)
def test_the_moves_and_their_order_are_those_without_it(rng):
    rules = usual_or_random_rules(tock, rng)
    plain = uncached(rules)
    for state in 2 * crowded_states(rules, rng, 25):
        assert listed(rules._c, state) == listed(plain, state)


@pytest.mark.parametrize("preset", tock.Rules.presets())
def test_pawns_that_stand_alike_all_round_the_track(preset):
    rules = tock.Rules.preset(preset)
    plain = uncached(rules)
    for square in range(rules.track):
        own = {(square + step) % rules.track for step in (3, 0, 5)} - {rules.starts[1]}
        state = with_a_seven(rules, [" ".join(map(str, own)) + " h3", f"{rules.starts[1]}*", "", ""])
        assert listed(rules._c, state) == listed(plain, state)


def test_a_rival_among_four_pawns_makes_one_more_move():
    alone, rival = (with_a_seven(tock.Rules(), ["29 30 32 33", other, "", ""]) for other in ("", "31"))
    assert len(rival.legal_moves()) == len(alone.legal_moves()) + 1


def test_threads_share_a_cache_that_fills_up():
    rules, cache = tock.Rules.preset("dog"), ENGINE.new("cache")
    states, moves = crowded_states(rules, random.Random(1), 100), ENGINE.constant("max_moves")
    positions = ffi.new("pt_tock_state[]", [state._state[0] for state in states])

    def count(own):
        return ENGINE.positions_run(own, positions, len(positions), False, ENGINE.array("move", moves), moves, 2)

    def count_as_new_user(_):
        own = uncached(rules)
        ENGINE.use_cache(own, cache)
        return count(own)

    cache.used = len(cache.words) - 20_000
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(count_as_new_user, range(60))) == {count(uncached(rules))}
    assert cache.emptied or not cache.users  # a build without atomic words keeps nothing
