"""Cards that make the next seat burn one."""

import pytest

from tests.refusals import refusal
from tests.tock.tables import after, hand, moves, table

TEN = {"burn_ranks": ("10",)}
ALSO = TEN | {"burn": "also"}
WILD = {"jokers": 1, "joker": "wild"}


def playing(state, *texts):
    for text in texts:
        state.play(text)
    return state


def test_burning_is_one_more_move_of_the_card():
    assert moves(table("5", "10h Qh", **TEN)) == {"10h:5-15", "10h:burn", "Qh:5-17"}
    assert playing(table("5", "10h Qh", **TEN), "10h:5-15").phase == "play"
    assert refusal(table("5", "10h"), "10h:burn").startswith("not_in_rules")


@pytest.mark.parametrize("stuck, throwing_in", [("discard", "3h:discard"), ("fold", "fold")])
def test_a_seat_that_can_burn_is_not_stuck(stuck, throwing_in):
    state = table("", "10h 3h", stuck=stuck, **TEN)
    assert moves(state) == {"10h:burn"}
    assert refusal(state, throwing_in).startswith("must_move")


@pytest.mark.parametrize("stuck", ["discard", "fold"])
def test_the_next_seat_discards_any_one_card_and_that_is_its_turn(stuck):
    state = playing(table("| 20", "10h | Kc 9h 9s | 2c", stuck=stuck, **TEN), "10h:burn")
    assert (state.phase, state.turn, moves(state)) == ("burn", 1, {"Kc:discard", "9h:discard"})
    for move in ("Kc:out", "9h:20-29", "fold"):
        assert refusal(state, move).startswith("must_burn")
    state.play("9s:discard")
    assert (state.phase, state.turn, hand(state, 1)) == ("play", 2, "Kc 9h")
    assert [event.kind for event in state.events()[-3:]] == ["card_played", "burn_demanded", "card_burned"]


@pytest.mark.parametrize("options", [TEN, ALSO])
def test_a_burned_ten_burns_nobody(options):
    state = table("5", "10h | 10s | 2c", **options)
    playing(state, "10h:burn" if options is TEN else "10h:5-15", "10s:discard")
    assert (state.phase, state.turn) == ("play", 2)


def test_burning_needs_a_card_on_the_left_and_skips_to_nobody_else():
    assert moves(table("", "10h | | 2c", **TEN)) == {"10h:discard"}
    state = playing(table("5", "10h | | 2c", **ALSO), "10h:5-15")
    assert (state.phase, state.turn) == ("play", 2)


def test_burning_the_last_card_ends_the_deal():
    assert playing(table("", "10h | 2c", **TEN), "10h:burn", "2c:discard").deal == 2


def test_with_also_the_pawn_moves_and_the_next_seat_burns():
    state = table("5", "10h", **ALSO)
    assert moves(state) == {"10h:5-15"}
    assert refusal(state, "10h:burn").startswith("not_in_rules")
    assert (after(state, "10h:5-15"), playing(state, "10h:5-15").phase) == ("15", "burn")
    assert playing(table("", "10h", **ALSO), "10h:discard").phase == "play"


def test_a_winning_move_burns_nobody():
    assert playing(table("62 h2 h3 h4", "10h", teams=False, **ALSO), "10h:62-h1").winners == (0,)


def test_a_wild_joker_burns_as_the_rank_that_it_acts_as():
    assert "X/10:burn" in moves(table("5", "X", **TEN, **WILD))
    assert refusal(table("5", "X", **TEN, **WILD), "X/Q:burn").startswith("cannot_burn")
    state = table("5", "X", ace=(1, 10), **ALSO, **WILD)
    assert {"X/A:5-15", "X/10:5-15"} <= moves(state)
    assert [playing(state.copy(), move).phase for move in ("X/A:5-15", "X/10:5-15")] == ["play", "burn"]


def test_a_key_tells_a_burn_from_a_turn():
    burning, plain = playing(table("", "10h | 2c", **TEN), "10h:burn"), table("", "| 2c", turn=1, **TEN)
    assert burning.key() != plain.key()
