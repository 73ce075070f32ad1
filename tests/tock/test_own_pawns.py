"""Pawns that may not capture or pass those of their own seat."""

import pytest

from pytoep import IllegalMoveError
from tests.refusals import refusal
from tests.tock.tables import after, moves, table

protected = pytest.mark.parametrize("own_pawns", ["spare", "block"])


def blocker(state, move):
    """The square that the refusal names."""
    reason, _, sentence = refusal(state, move).partition(": the pawn on ")
    assert reason == "own_pawn_blocks"
    return int(sentence.split()[0])


@protected
def test_a_pawn_may_not_land_or_come_out_on_one_of_its_own(own_pawns):
    assert blocker(table("5 8", "3h", own_pawns=own_pawns), "3h:5-8") == 8
    assert blocker(table("0", "Kh", own_pawns=own_pawns), "Kh:out") == 0
    assert after(table("5 8", "3h"), "3h:5-8") == "8"


@protected
@pytest.mark.parametrize("move", ["7h:5-12", "Kh:5-18"])
def test_a_pawn_may_not_sweep_one_of_its_own(own_pawns, move):
    assert blocker(table("5 8", "7h Kh", king_sweeps=True, own_pawns=own_pawns), move) == 8


@pytest.mark.parametrize("move, passed, board", [("9h:5-14", 8, "8 14"), ("4h:8-4", 5, "4 5")])
def test_only_block_stops_a_pawn_from_passing_either_way(move, passed, board):
    assert after(table("5 8", "9h 4h", own_pawns="spare"), move) == board
    assert blocker(table("5 8", "9h 4h", own_pawns="block"), move) == passed


@protected
def test_a_seven_may_first_move_the_pawn_that_is_in_the_way(own_pawns):
    state = table("5 8", "7h", own_pawns=own_pawns)
    assert blocker(state, "7h:5-9,8-11") == 8
    assert after(state, "7h:8-11,5-9") == "9 11"


def test_legs_without_their_card_are_refused_as_a_sevens():
    with pytest.raises(IllegalMoveError, match="the pawn on 8"):
        table("5 8", "7h", own_pawns="spare").played_seat("5-9")


def test_a_pawn_on_the_gate_blocks_the_lane():
    assert blocker(table("69 71", "3h", own_pawns="block"), "3h:69-h1") == 71


def test_a_blocked_move_does_not_fit():
    assert moves(table("5 8 | 18*", "Qh", own_pawns="block")) == {"Qh:discard"}


@protected
def test_a_pushed_pawn_spares_its_own_seat_and_not_the_pushers(own_pawns):
    assert blocker(table("| 20 25", "5h", five_moves_any=True, own_pawns=own_pawns), "5h:20-25") == 25
    assert after(table("25 | 20", "5h", five_moves_any=True, own_pawns=own_pawns), "5h:20-25") == "| 25"


@protected
def test_partners_and_swaps_are_as_usual(own_pawns):
    assert after(table("5 | | 8", "3h", own_pawns=own_pawns), "3h:5-8") == "8"
    assert after(table("5 8 | 10", "Jh", own_pawns=own_pawns), "Jh:5=10") == "8 10 | 5"
