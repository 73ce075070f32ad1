"""A jack that does not swap, and one that may be thrown in alone."""

import pytest

from tests.refusals import refusal
from tests.tock.tables import hand, moves, table

IDLE = {"stuck": "fold", "idle_jack": True}


def test_a_jack_that_does_not_swap_has_only_its_plain_moves():
    state = table("5 | 20", "Jh", jack=(11,), jack_swaps=False)
    assert moves(state) == {"Jh:5-16"}
    assert refusal(state, "Jh:5=20").startswith("not_in_rules")
    assert moves(table("5 | 20", "Jh", jack_swaps=False)) == {"Jh:discard"}


@pytest.mark.parametrize("pawns", ["17 | 18*", "0*"])
def test_a_stuck_seat_may_discard_its_jack_and_keep_the_rest(pawns):
    state = table(pawns, "Js Jh", **IDLE)
    assert moves(state) == {"fold", "Jh:discard"}
    state.play("Js:discard")
    assert (hand(state, 0), state.turn) == ("Jh", 1)


def test_no_other_card_may_be_discarded_alone():
    state = table("17 | 18*", "Js 9h", **IDLE)
    assert refusal(state, "9h:discard").startswith("must_fold")
    assert moves(table("17 h2 h3 h4 | 18*", "X", jokers=1, joker="wild", four=(4,), **IDLE)) == {"fold"}


@pytest.mark.parametrize("pawns", ["", "h4", "| | 40"])
def test_an_idle_jack_needs_a_played_pawn_on_the_track(pawns):
    assert moves(table(pawns, "Js", **IDLE)) == {"fold"}


def test_a_partners_pawn_will_do_once_the_seat_is_home():
    assert moves(table("h1 h2 h3 h4 | | 40", "Js", **IDLE)) == {"fold", "Js:discard"}


def test_a_seat_that_can_move_has_no_idle_jack():
    assert refusal(table("5", "Js 2h", **IDLE), "Js:discard").startswith("must_move")


def test_the_option_changes_nothing_where_stuck_seats_discard():
    assert moves(table("17 | 18*", "Js 9h", idle_jack=True)) == {"Js:discard", "9h:discard"}
