"""What people type: a form with one meaning is taken, and any other is refused with the cause."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytoep import Card, IllegalMoveError, NotationError, tock, toepen
from tests.games import GAMES


@pytest.mark.parametrize("typed", ["10♥", "TH", "10H", "th", " 10 h\n", "T♡", "10♥\ufe0f", "10\u00a0h"])
def test_the_ten_of_hearts(typed):
    assert str(Card(typed)) == str(toepen.Move(typed)) == "10h"
    assert str(tock.Move(f"{typed}:give")) == "10h:give"


@pytest.mark.parametrize(
    "game, typed, meant",
    [
        (tock, " ks : OUT ", "Ks:out"),
        (tock, "K♠:Out", "Ks:out"),
        (tock, "7C: 12 - 15, 69-H2", "7c:12-15,69-h2"),
        (tock, "9h:12\u201321", "9h:12-21"),
        (tock, "9h:18*-27", "9h:18-27"),
        (tock, "js:12 = 40", "Js:12=40"),
        (tock, "x / k : out", "X/K:out"),
        (tock, "X/T:3-13", "X/10:3-13"),
        (tock, " FOLD\r\n", "fold"),
        (toepen, " Knock ", "knock"),
        (toepen, "BET  3", "bet 3"),
        (toepen, "bet3", "bet 3"),
    ],
)
def test_a_form_with_one_meaning_is_taken(game, typed, meant):
    assert str(game.Move(typed)) == meant


@pytest.mark.parametrize(
    "game, typed, advice",
    [
        (tock, "Ks", "a colon"),
        (tock, "Ks:12", "two places"),
        (tock, "1h:out", "not a card"),
        (tock, "Ks:base-0", "Ks:out"),
        (tock, "7h/K:out", "only a joker"),
        (toepen, "2h", "from 7 to ace"),
        (toepen, "bet 1.5", "whole amount"),
        (toepen, "bet", "bet 3"),
        (toepen, "", "not a Toepen move"),
    ],
)
def test_an_unclear_form_gets_advice(game, typed, advice):
    with pytest.raises(NotationError, match=advice):
        game.Move(typed)


def test_a_rank_alone_is_taken_only_if_it_means_one_card():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["As Kd 7c Ad", "Jh Kh Jd Ah"])
    with pytest.raises(IllegalMoveError, match="name the suit"):
        state.play("a")
    state.play("k")
    state.play("j")
    assert [str(move) for _, move in state.history] == ["Kd", "Jd"]


@pytest.mark.parametrize("game", GAMES)
@given(typed=st.text("KXT710hs♥:-=,/* bet", max_size=12) | st.text(max_size=8))
def test_any_text_is_a_move_or_a_notation_error(game, typed):
    try:
        move = game.Move(typed)
    except NotationError as error:
        assert str(error).isprintable()
    else:
        assert game.Move(str(move)) == move
