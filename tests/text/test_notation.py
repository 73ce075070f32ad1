"""Moves from text and back, and text that is no move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytoep import Card, IllegalMoveError, NotationError, tock, toepen
from tests.games import GAMES
from tests.twins import TOEPEN_WORDS


@pytest.mark.parametrize(
    "text, kind, card, acts_as, legs, swapped",
    [
        ("Ks:out", "out", "Ks", None, "", ""),
        ("9h:12-21", "step", "9h", None, "12-21", ""),
        ("9:12-21", "step", "9", None, "12-21", ""),
        ("4d:0-68", "step", "4d", None, "0-68", ""),
        ("10c:98-h1", "step", "10c", None, "98-h1", ""),
        ("Ah:h1-h2", "step", "Ah", None, "h1-h2", ""),
        ("7c:12-15,69-h2", "seven", "7c", None, "12-15 69-h2", ""),
        ("Js:12=40", "swap", "Js", None, "", "12 40"),
        ("X:out", "out", "X", None, "", ""),
        ("X:12-30", "step", "X", None, "12-30", ""),
        ("X/7:12-19", "seven", "X", "7", "12-19", ""),
        ("X/K:out", "out", "X", "K", "", ""),
        ("9h:give", "give", "9h", None, "", ""),
        ("X:discard", "discard", "X", None, "", ""),
        ("fold", "fold", None, None, "", ""),
    ],
)
def test_a_tock_move_has_its_text_and_its_parts(text, kind, card, acts_as, legs, swapped):
    move = tock.Move(text)
    assert (str(move), repr(move)) == (text, f"Move({text!r})")
    assert (move.kind, move.card, move.acts_as) == (kind, card and Card(card), acts_as)
    assert (" ".join(map(str, move.legs)), " ".join(map(str, move.swapped))) == (legs, swapped)


@pytest.mark.parametrize(
    "text, kind, card, amount",
    [
        ("10h", "card", "10h", None),
        ("Js", "card", "Js", None),
        ("bet 3", "bet", None, 3),
        ("bet 1000000000", "bet", None, 10**9),
        *((word, word, None, None) for word in TOEPEN_WORDS),
    ],
)
def test_a_toepen_move_has_its_text_and_its_parts(text, kind, card, amount):
    move = toepen.Move(text)
    assert (str(move), move.kind, move.card, move.amount) == (text, kind, card and Card(card), amount)


def test_moves_compare_and_hash_by_value():
    assert len({tock.Move("Js:12=40"), tock.Move("Js:12=40"), tock.Move("Jh:12=40")}) == 2
    assert len({toepen.Move("bet 3"), toepen.Move("bet 3"), toepen.Move("bet 4")}) == 2
    assert tock.Move.seven("7c", [(12, 15), (69, "h2")]) == tock.Move("7c:12-15,69-h2")
    assert toepen.Move("fold") != tock.Move("fold")


@pytest.mark.parametrize(
    "game, text, problem",
    [
        (tock, "", "write a card, a colon and what it does"),
        (tock, "9h", "write a card, a colon and what it does"),
        (tock, "11h:out", "'11h' is not a card"),
        (tock, "9h:", "write two places with - between them"),
        (tock, "9h:1-2-3", "write two places with - between them"),
        (tock, "7h:1-8,", "write two places with - between them"),
        (tock, "9h:1-h5", "'h5' is not a place"),
        (tock, "9h:1-999", "'999' is not a place"),
        (tock, "Ah:base-0", "a pawn comes out with a move like Ks:out"),
        (tock, "Jh:5=5", "a swap takes two different places"),
        (tock, "9h/7:1-8", "only a joker acts as another rank"),
        (tock, "7h:" + ",".join(["1-2"] * 8), "at most seven legs"),
        (toepen, "", "is not a Toepen move"),
        (toepen, "2h", "write a card from 7 to ace"),
        (toepen, "X", "write a card from 7 to ace"),
        (toepen, "knok", "one of knock, call, fold"),
        *((toepen, f"bet {amount}", "is not a bet") for amount in ("", -1, 1.5, 2**32 + 1, 10**30)),
    ],
)
def test_text_that_is_no_move_is_explained_and_changes_nothing(game, text, problem):
    state = game.State(seed=1)
    with pytest.raises(NotationError, match=problem):
        state.play(text)
    assert not state.is_legal(text)
    assert state == game.State(seed=1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("move", [None, 7, b"fold", ["fold"]])
def test_a_move_is_a_move_or_text(game, move):
    with pytest.raises(TypeError, match="a move must be this game's Move or its text"):
        game.State().play(move)


PIECES = ["7h", "10", "Js", "X", "/", "7", ":", "-", "=", ",", "h1", "0*", "71", "out", "give", "bet", " ", "\0", "٣"]


@pytest.mark.parametrize("game", GAMES)
@given(text=st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_text_is_played_or_refused_with_one_of_two_errors(game, text):
    state = game.State(seed=1)
    legal = state.is_legal(text)
    try:
        state.play(text)
    except NotationError:
        assert not legal
    except IllegalMoveError:
        assert game.Move(str(game.Move(text))) == game.Move(text)
    assert state.ply == legal
