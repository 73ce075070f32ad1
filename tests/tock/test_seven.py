"""The seven, rule by rule."""

from math import comb

import pytest

from pytoep import IllegalMoveError, perft, tock
from tests.refusals import refusal
from tests.tock.tables import after, moves, table
from tests.twins import TockTwins, outcome_of


@pytest.mark.parametrize("pawns", [1, 2, 3, 4])
def test_pawns_far_apart_share_seven_steps_in_every_way(pawns):
    state = table(" ".join(["5", "20", "35", "50"][:pawns]), "7h")
    assert len(state.legal_moves()) == comb(7 + pawns - 1, 7)


def test_only_a_seven_is_split():
    assert refusal(table("5 20", "8h"), "8h:5-9,20-24") == "cannot_split: only a seven can be split"


def test_the_legs_add_up_to_exactly_seven():
    state = table("5 20", "7h")
    assert refusal(state, "7h:5-8,20-23") == "not_seven_steps: the steps must add up to 7, not 6"
    assert refusal(state, "7h:5-9,20-24") == "not_seven_steps: the steps must add up to 7, not 8"
    assert refusal(state, tock.Move.seven("7h", [])) == "malformed_move: that is not a complete move"


def test_every_leg_goes_forward():
    assert refusal(table("5 20", "7h"), "7h:5-4,20-26") == "wrong_distance: that card cannot take the pawn on 5 there"


def test_a_pawn_has_one_leg_at_most():
    state = table("5 20", "7h")
    assert refusal(state, "7h:5-8,8-12") == "pawn_moved_twice: the pawn on 8 has already had its part of the seven"


def test_a_leg_captures_all_that_it_steps_on():
    assert after(table("5 6 | 8 13 | 12", "7h"), "7h:5-12") == "12 | 13"


def test_a_leg_into_the_lane_captures_up_to_the_gate():
    assert after(table("68 | 71 0 | h1", "7h"), "7h:68-h4") == "h4 | 0 | h1"


def test_without_sweeping_a_leg_captures_only_where_it_lands():
    assert after(table("5 6 | 8 | 12", "7h", seven_sweeps=False), "7h:5-12") == "6 12 | 8"


def test_a_captured_pawn_has_no_later_leg():
    state = table("5 6", "7h")
    assert after(state, "7h:6-11,5-7") == "7 11"
    assert refusal(state, "7h:5-7,6-11") == "no_pawn: there is no pawn on 6"


def test_a_pawn_may_have_its_leg_and_then_be_captured():
    assert after(table("5 6", "7h"), "7h:6-8,5-10") == "10"


def test_whether_a_leg_fits_is_judged_when_it_is_played():
    state = table("70 h1", "7h")
    assert after(state, "7h:70-2,h1-h4") == "2 h4"
    assert after(state, "7h:h1-h4,70-h3") == "h3 h4"
    assert refusal(state, "7h:h1-h4,70-2") == "must_go_home: the move fits the lane, so the pawn must go in to h3"


def test_an_own_guard_must_move_before_a_pawn_passes_its_square():
    state = table("0* 71", "7h")
    assert after(state, "7h:0-1,71-5") == "5"
    assert refusal(state, "7h:71-5,0-1") == "guard_blocks: the guard on 0 blocks the way"


def test_with_guard_returns_a_leg_can_block_the_next():
    state = table("70 71 h1", "7h", guard_returns=True)
    assert refusal(state, "7h:71-0,70-4") == "guard_blocks: the guard on 0 blocks the way"


def test_a_seven_that_cannot_be_spent_whole_cannot_be_played():
    assert moves(table("14 h1 | 18*", "7h")) == {"7h:discard"}
    assert len(table("13 h1 | 18*", "7h").legal_moves()) == 1


def test_once_the_fourth_pawn_is_home_the_partners_pawns_take_the_rest():
    state = table("70 h2 h3 h4 | | 40", "7h")
    assert after(state, "7h:70-h1,40-45") == "h1 h2 h3 h4 | | 45"
    assert refusal(state, "7h:40-45,70-h1") == "not_your_pawn: the pawn on 40 is not yours to move"


def test_no_steps_are_left_over_even_to_win():
    state = table("70 h2 h3 h4 | | h1 h2 h3 h4", "7h")
    assert refusal(state, "7h:70-h1") == "not_seven_steps: the steps must add up to 7, not 2"
    assert moves(state) == {"7h:70-5"}


def test_one_seven_can_bring_both_partners_home():
    state = table("70 h2 h3 h4 | | 31 h2 h3 h4", "7h")
    state.play("7h:70-h1,31-h1")
    assert state.winners == (0, 2)


def test_seven_pawns_limits_the_legs():
    state = table("5 20 35", "7h", seven_pawns=2)
    assert len(state.legal_moves()) == 3 + 3 * 6
    assert refusal(state, "7h:5-6,20-21,35-40") == "too_many_legs: a seven can move at most 2 of your pawns"
    assert moves(table("5 20", "7h", seven_pawns=1)) == {"7h:5-12", "7h:20-27"}


def test_next_legs_offers_only_what_can_be_completed():
    state = table("12 h1 | 18*", "7h")
    assert set(map(str, state.next_legs("7h"))) == {"12-16", "12-17", "h1-h3", "h1-h4"}
    assert [str(leg) for leg in state.next_legs("7h", "12-16")] == ["h1-h4"]
    assert state.next_legs("7h", "12-16,h1-h4") == ()
    with pytest.raises(IllegalMoveError, match="the guard on 18 blocks the way"):
        state.next_legs("7h", "12-18")


def test_the_longest_lists_of_moves_are_not_cut_short():
    setup = {
        "pawns": ["58 63 0 31", "5 10 20 25", "30 35 40 45", "50 52 54 15"],
        "hands": ["X 7h Jh Ah 4h 2h", "2c", "", ""],
    }
    twins = TockTwins(tock.Rules.preset("dog"), setup=setup)
    state, expected = twins.core, set(twins.model.legal_moves().values())
    assert len(expected) > 600
    assert len(state.legal_moves()) == len(state.legal_moves(0)) == perft(state, 1) == len(expected)
    assert {outcome_of(state, move) for move in state.legal_moves()} == expected
    assert state.view(0).legal_moves() == state.legal_moves()


def test_steps_left_counts_down_leg_by_leg():
    state = table("5 20 70", "7h")
    for seen in state, state.view(0):
        assert [seen.steps_left(legs) for legs in ("", "5-6", "5-6,70-h2", "5-6,70-h2,20-23")] == [7, 6, 3, 0]
    with pytest.raises(IllegalMoveError, match="there is no pawn on 9"):
        state.steps_left("9-10")


def test_steps_left_goes_on_with_the_partners_pawns():
    state = table("70 h2 h3 h4 | | 31 h3 h4", "7h")
    assert (state.played_seat("70-h1"), state.steps_left("70-h1")) == (2, 5)
    assert state.steps_left("70-h1,31-h1") == 0
