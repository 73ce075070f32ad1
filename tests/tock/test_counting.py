"""Counted sevens and wild jokers against the plain walk and the plain list, which the core keeps beside them."""

from dataclasses import replace

from pytoep import tock
from pytoep._core import ffi
from pytoep.tock._engine import ENGINE
from tests.games import usual_or_random_rules
from tests.positions import crowded_pawns, random_setup
from tests.twins import for_random


def plainly_listed(state):
    rules = ENGINE.new("rules", state.rules._c[0])
    rules.walks_sevens, rules.counts_wild = True, False
    moves = ENGINE.array("move", ENGINE.constant("max_moves"))
    count = ENGINE.moves(rules, state._state, state.turn, moves, len(moves))
    return [tock.Move._of(ffi.buffer(moves + index)[:]) for index in range(count)]


@for_random(60)
def test_counting_finds_each_outcome_that_listing_does(rng):
    rules = replace(usual_or_random_rules(tock, rng), joker="wild", jokers=1)
    for _ in range(10):
        turn, hands = rng.randrange(rules.players), [rng.choice(["", "2"])] * 2 + [""] * (rules.players - 2)
        hands[turn] = rng.choice(["7", "7", "X"])
        state = tock.State.setup(rules, pawns=crowded_pawns(rules, rng, turn), hands=hands, turn=turn)
        assert sorted(map(str, map(state.listed, plainly_listed(state)))) == sorted(map(str, state.legal_moves()))


@for_random(40)
def test_a_list_has_the_moves_that_are_built_by_number(rng):
    rules = usual_or_random_rules(tock, rng)
    position = tock.State.setup(rules, **random_setup(rules, rng), seed=1).position()
    moves = list(position.legal_moves())
    assert [position.child(index).move for index in range(len(moves))] == moves
    assert [child.move for child in position.children()] == moves
