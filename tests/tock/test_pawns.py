"""What each card but the seven does to the pawns, rule by rule and option by option."""

import pytest

from pytoep import tock
from tests.refusals import refusal
from tests.tock.tables import after, moves, table


@pytest.mark.parametrize(
    "rank, steps", [("A", 1), ("Q", 12), ("K", 13), *((str(n), n) for n in (2, 3, 5, 6, 8, 9, 10))]
)
def test_a_card_moves_forward_by_its_value(rank, steps):
    state = table("20", f"{rank}h")
    assert moves(state) - {f"{rank}h:out"} == {f"{rank}h:20-{20 + steps}"}
    assert refusal(state, f"{rank}h:20-40") == "wrong_distance: that card cannot take the pawn on 20 there"


def test_an_ace_or_king_brings_a_pawn_out_as_a_guard():
    state = table("", "Ah Ks Qd")
    assert moves(state) == {"Ah:out", "Ks:out"}
    assert after(state, "Ks:out") == "0*"
    assert refusal(state, "Qd:out") == "cannot_come_out: that card does not bring a pawn out"


@pytest.mark.parametrize("pawns", ["0", "| 0", "| | 0"])
def test_coming_out_captures_whatever_stands_on_the_start(pawns):
    assert after(table(pawns, "Ah"), "Ah:out") == "0*"


def test_coming_out_needs_a_pawn_in_base_and_no_guard_on_the_start():
    assert refusal(table("1 2 3 h1", "Ah"), "Ah:out") == "base_empty: no pawn is left in the base"
    assert refusal(table("0*", "Ah"), "Ah:out") == "guard_blocks: the guard on 0 blocks the way"


def test_a_move_must_name_a_played_pawn():
    state = table("5 | 20 | 40", "3h")
    assert refusal(state, "3h:6-9") == "no_pawn: there is no pawn on 6"
    assert refusal(state, "3h:20-23") == "not_your_pawn: the pawn on 20 is not yours to move"
    assert refusal(state, "3h:40-43") == "not_your_pawn: the pawn on 40 is not yours to move"
    assert refusal(state, "3h:72-75") == "no_such_place: this board has no place 72"
    assert refusal(state, "3h:5-80") == "no_such_place: this board has no place 80"


@pytest.mark.parametrize("pawns", ["5 8", "5 | 8", "5 | | 8"])
def test_a_pawn_landed_on_is_captured_whoever_owns_it(pawns):
    assert after(table(pawns, "3h"), "3h:5-8") == "8"


def test_a_pawn_that_is_passed_stays():
    assert after(table("5 6 | 7", "Kh"), "Kh:5-18") == "6 18 | 7"


@pytest.mark.parametrize("move", ["3h:15-18", "5h:15-20", "4h:22-18", "4h:20-16"])
def test_no_pawn_lands_on_or_passes_a_guard_in_either_direction(move):
    state = table("15 20 22 | 18*", "3h 4h 5h")
    assert refusal(state, move) == "guard_blocks: the guard on 18 blocks the way"


def test_a_guard_blocks_its_own_seat_too():
    assert refusal(table("0* 2", "4h"), "4h:2-70") == "guard_blocks: the guard on 0 blocks the way"


def test_a_guard_that_moves_is_a_guard_no_more_even_back_on_its_start():
    assert after(table("0*", "4h 3h | 2c"), "4h:0-68") == "68"
    assert after(table("4", "4h"), "4h:4-0") == "0"


def test_guard_returns_makes_a_guard_of_a_pawn_that_reaches_its_start():
    state = table("4 | 30", "4h Jh", guard_returns=True)
    assert after(state, "4h:4-0") == "0* | 30"
    assert after(table("4 | 0", "Jh", guard_returns=True), "Jh:4=0") == "0* | 4"
    assert after(table("18 | 30", "Jh", guard_returns=True), "Jh:18=30") == "30 | 18*"


def test_a_move_that_fits_the_lane_must_go_in():
    state = table("70", "3h")
    assert moves(state) == {"3h:70-h2"}
    assert refusal(state, "3h:70-1") == "must_go_home: the move fits the lane, so the pawn must go in to h2"


def test_optional_entry_may_pass_the_lane_where_that_is_legal():
    assert moves(table("70", "3h", home_entry="optional")) == {"3h:70-h2", "3h:70-1"}
    assert moves(table("70", "3h", home_entry="optional", overshoot="illegal")) == {"3h:70-h2"}
    assert "3h:70-1" not in moves(table("70 0*", "3h", home_entry="optional"))


def test_a_move_too_long_for_the_lane_goes_round_again():
    assert moves(table("70", "6h")) == {"6h:70-4"}


def test_a_move_into_a_blocked_lane_goes_round_again():
    state = table("70 h1", "3h")
    assert moves(state) == {"3h:70-1", "3h:h1-h4"}
    assert refusal(state, "3h:70-h2") == "lane_blocked: the pawn on h1 blocks the lane"


def test_without_overshooting_a_pawn_stops_at_its_gate():
    state = table("70", "6h Ah", overshoot="illegal")
    assert moves(state) == {"Ah:70-71", "Ah:out"}
    assert refusal(state, "6h:70-4") == "cannot_pass_gate: a pawn cannot go past its own gate"


@pytest.mark.parametrize("gate, move", [(0, "5h:69-h2"), (1, "5h:69-h3"), (2, "5h:69-h4")])
def test_the_gate_lies_behind_the_start(gate, move):
    assert moves(table("69", "5h", gate=gate)) == {move}


@pytest.mark.parametrize("overshoot", ["lap", "illegal"])
def test_a_guard_on_its_gate_sets_off_round_the_track(overshoot):
    assert moves(table("0*", "2h", gate=0, overshoot=overshoot)) == {"2h:0-2"}
    assert moves(table("0", "2h", gate=0, overshoot=overshoot)) == {"2h:0-h2"}


def test_a_guard_closes_the_lane_only_if_it_stands_on_the_gate():
    assert after(table("0* 70", "3h"), "3h:70-h2") == "0* h2"
    assert refusal(table("0* 70", "3h", gate=0), "3h:70-h1") == "guard_blocks: the guard on 0 blocks the way"


def test_in_the_lane_a_pawn_moves_on_by_the_exact_count_and_passes_nobody():
    state = table("h1 h3", "Ah 2h 3h 4h")
    assert moves(state) == {"Ah:out", "Ah:h1-h2", "Ah:h3-h4"}
    assert refusal(state, "2h:h1-h3") == refusal(state, "3h:h1-h4") == "lane_blocked: the pawn on h3 blocks the lane"
    assert refusal(state, "4h:h1-68") == "lane_forward_only: a pawn in the lane can only move further in"


def test_a_four_goes_back_along_the_track_and_captures_where_it_lands():
    state = table("2 | 70 | 71", "4h")
    assert moves(state) == {"4h:2-70"}
    assert after(state, "4h:2-70") == "70 | | 71"


@pytest.mark.parametrize("option, card", [("ace", "Ah"), ("king", "Kh"), ("jack", "Jh"), ("four", "4h")])
def test_a_table_chooses_the_distances_of_four_ranks(option, card):
    besides = {"Ah": {"Ah:out"}, "Kh": {"Kh:out"}, "Jh": {"Jh:20=50"}, "4h": set()}[card]
    assert moves(table("20 | 50", card, **{option: (-13, 18)})) == {f"{card}:20-7", f"{card}:20-38"} | besides
    assert moves(table("20 | 50", card, **{option: ()})) == (besides or {"4h:discard"})


@pytest.mark.parametrize(
    "pawns, card, options, boards",
    [
        ("20 24 28", "4h", {"four": (-4, 4)}, ["16 24 28", "20 24", "20 24 32", "20 28", "24 28"]),
        (
            "20 21 31 h4",
            "Ah",
            {"ace": (1, 11)},
            ["20 21 32 h4", "20 21 42 h4", "20 22 31 h4", "20 31 32 h4", "21 31 h4"],
        ),
    ],
)
def test_two_distances_that_both_capture_an_own_pawn_are_one_outcome(pawns, card, options, boards):
    state = table(pawns, card, **options)
    assert sorted(after(state, move) for move in state.legal_moves()) == boards


def test_a_sweeping_king_captures_on_its_way_forward_but_not_back():
    state = table("20 22 | 25 19", "Kh", king_sweeps=True, king=(13, -2))
    assert after(state, "Kh:20-33") == "33 | 19"
    assert after(state, "Kh:20-18") == "18 22 | 19 25"


def test_a_jack_swaps_a_played_pawn_with_any_other_written_either_way():
    state = table("5 | 20 | 40", "Jh 3h")
    assert after(state, "Jh:5=20") == after(state, "Jh:20=5") == "20 | 5 | 40"
    assert after(state, "Jh:5=40") == "40 | 20 | 5"
    assert refusal(state, "Jh:20=40") == "not_your_pawn: the pawn on 20 is not yours to move"
    assert refusal(state, "3h:5=20") == "cannot_swap: that card does not swap pawns"


def test_guards_and_pawns_in_the_lane_are_not_swapped():
    state = table("0* 5 h1 | 18* 20", "Jh")
    assert len(state.legal_moves()) == 1
    assert refusal(state, "Jh:0=20") == "guard_protected: the guard on 0 cannot be moved that way"
    assert refusal(state, "Jh:5=18") == "guard_protected: the guard on 18 cannot be moved that way"
    assert refusal(state, "Jh:h1=20") == "swap_in_lane: a pawn in the lane cannot be swapped"


def test_swapping_own_pawns_is_one_move_that_changes_nothing():
    state = table("5 10 15", "Jh")
    assert len(state.legal_moves()) == 1
    assert after(state, "Jh:5=10") == after(state, "Jh:15=10") == "5 10 15"


def test_swap_own_can_be_turned_off():
    state = table("5 10", "Jh", swap_own=False)
    assert moves(state) == {"Jh:discard"}
    assert refusal(state, "Jh:5=10") == "swap_own_pawns: you cannot swap two of your own pawns"


def test_swap_guard_frees_only_the_played_guard():
    state = table("0* 5 | 18* 20", "Jh", swap_guard=True)
    assert after(state, "Jh:0=20") == "5 20 | 0 18*"
    assert after(state, "Jh:0=5") == "0 5 | 18* 20"
    assert refusal(state, "Jh:0=18") == "guard_protected: the guard on 18 cannot be moved that way"


def test_a_five_that_moves_any_pawn_pushes_it_past_its_lane_and_captures():
    state = table("| 15 | 20", "5h", five_moves_any=True, overshoot="illegal")
    assert moves(state) == {"5h:15-20", "5h:20-25"}
    assert after(state, "5h:15-20") == "| 20"
    assert refusal(state, "5h:15-h3") == "wrong_distance: that card cannot take the pawn on 15 there"
    assert refusal(state, "5h:discard") == "must_move: you have a move, so you must make one"


def test_a_five_neither_pushes_a_guard_nor_passes_one():
    state = table("| 18* 15", "5h", five_moves_any=True)
    assert refusal(state, "5h:18-23") == "guard_protected: the guard on 18 cannot be moved that way"
    assert refusal(state, "5h:15-20") == "guard_blocks: the guard on 18 blocks the way"


def test_a_wild_joker_acts_as_any_rank_with_that_ranks_options():
    state = table("20 | 22", "X 3h", jokers=1, joker="wild", king_sweeps=True)
    assert after(state, "X/K:20-33") == "33"
    assert after(state, "X/4:20-16") == "16 | 22"
    assert after(state, "X/J:20=22") == "22 | 20"
    assert refusal(state, "X:out") == "joker_needs_rank: a wild joker must name the rank that it acts as, as in X/K:out"


def test_a_wild_joker_lists_equal_boards_once():
    state = table("20", "X", jokers=1, joker="wild", ace=(1, 2))
    boards = [after(state, move) for move in state.legal_moves()]
    assert sorted(boards) == sorted(["0* 20", "16", *(str(20 + n) for n in (1, 2, 3, 5, 6, 7, 8, 9, 10, 12, 13))])


def test_a_running_joker_comes_out_or_moves_eighteen():
    state = table("20", "X", jokers=1)
    assert moves(state) == {"X:out", "X:20-38"}
    assert refusal(state, "X/3:20-23") == "not_wild: that card cannot act as another rank here"


def test_one_suit_is_listed_and_any_held_suit_plays():
    state = table("20", "3c 3s")
    assert len(state.legal_moves()) == 1
    assert after(state, "3c:20-23") == after(state, "3s:20-23") == after(state, "3:20-23") == "23"
    assert state.moves_for("3s") == (tock.Move("3s:20-23"),)
    assert state.moves_for("3h") == ()
    assert refusal(state, "3h:20-23") == refusal(state, "5:20-25") == "card_not_held: you do not hold that card"
