"""Pottoepen."""

import pytest

from pytoep import toepen
from pytoep.toepen import Pot
from tests.games import random_game
from tests.refusals import refusal
from tests.toepen.tables import moves, play, play_out, table


@pytest.mark.parametrize(
    "pot, each", [(Pot(ante=5), 5), (Pot(), 2), (Pot(floor=10, top_up=2), 5), (Pot(floor=9, top_up=2), 3)]
)
def test_all_pay_the_ante_and_the_least_top_up_that_reaches_the_floor(pot, each):
    state = toepen.State(toepen.Rules(players=3, pot=pot))
    assert (state.scores, state.pot) == ((-each,) * 3, 3 * each)


def test_each_seat_bets_or_passes_before_the_cards_and_nobody_knocks():
    state = table(pot=Pot(ante=2))
    assert refusal(state, "Jc") == "must_bet_or_pass: you must bet or pass first"
    play(state, "bet4 pass bet1")
    assert (state.bets, state.pot, state.phase, state.turn) == ((4, 0, 1), 6, "play", 0)
    assert refusal(state, "knock") == "not_in_rules: this table's rules do not have that move"


@pytest.mark.parametrize(
    "pot, listed",
    [(Pot(ante=10), [4, 8, 12, 15, 19, 23, 27, 30]), (Pot(ante=10, max_bet=3), [1, 2, 3])],
)
def test_eighths_of_the_cap_are_listed_and_every_amount_up_to_it_is_legal(pot, listed):
    state, cap = table(pot=pot), listed[-1]
    assert moves(state) == {"pass", *(f"bet {amount}" for amount in listed)}
    assert all(state.is_legal(f"bet {amount}") for amount in range(1, cap + 1))
    for amount in (0, cap + 1):
        assert refusal(state, f"bet {amount}") == f"bet_out_of_range: a bet must be from 1 to {cap}"


@pytest.mark.parametrize(
    "bets, scores",
    [("bet7 bet3 pass", (-3, -13, -10)), ("pass bet3 bet4", (-10, -13, -14)), ("pass pass pass", (-15, -10, -10))],
    ids=["the winner takes its bet", "a winner that passed takes nothing", "the winner of a pass round pays"],
)
def test_settling(bets, scores):
    state = play_out(play(table(pot=Pot(ante=10, pass_penalty=5)), bets))
    assert (state.scores, state.pot) == (scores, -sum(scores))


def test_an_emptied_pot_is_topped_up_for_the_next_round():
    state = play_out(play(table(pot=Pot(ante=2)), "bet6 pass pass"))
    assert (state.scores, state.pot) == ((2, -4, -4), 6)


def test_the_pot_is_shared_with_odd_units_from_seat_zero_and_the_richest_win():
    state = play_out(play(table(pot=Pot(ante=2, rounds=1)), "pass pass bet2"))
    assert (state.scores, state.payoffs, state.pot, state.winners) == ((1, 1, -2), (1, 1, -2), 0, (0, 1))


def test_the_largest_sums_stay_exact():
    most = 10**9
    pot = Pot(ante=most, floor=most, top_up=most, pass_penalty=most, rounds=200)
    largest = 0
    for state in random_game(toepen.State(toepen.Rules(players=8, pot=pot), seed=1)):
        assert sum(state.scores) + state.pot == 0
        largest = max(largest, state.pot)
    assert (state.round, state.pot) == (200, 0)
    assert largest > 2**36
