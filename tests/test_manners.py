"""Things that a newcomer tries without reading, and that should just work."""

import numpy as np
import pytest

from pytoep import Card, IllegalMoveError, NotationError, tock, toepen

HANDS = ["As Kd 7c Ad", "Jh Kh Jd Ah"]


@pytest.fixture
def duel():
    return toepen.State.setup(toepen.Rules(players=2), hands=HANDS)


def test_moves_sort_by_their_text(duel):
    assert list(map(str, sorted(duel.legal_moves()))) == ["7c", "Ad", "As", "Kd", "knock"]


def test_a_move_list_finds_text_and_cards_and_joins_a_tuple(duel):
    moves = duel.legal_moves()
    assert [item in moves for item in ("knock", Card("Kd"), toepen.Move("Kd"), "Kh", None)] == [1, 1, 1, 0, 0]
    assert moves + duel.legal_moves(1) == (*moves, toepen.Move("knock"))
    assert (toepen.Move("call"),) + moves == (toepen.Move("call"), *moves)  # noqa: RUF005


def test_cards_places_and_moves_can_be_padded():
    assert f"{Card('7h'):>4}|{tock.Place('h2'):<3}|{toepen.Move(Card('10s')):^5}" == "  7h|h2 | 10s "


def test_a_view_lists_its_own_seats_moves_and_no_others(duel):
    assert duel.view(1).legal_moves(1) == (toepen.Move("knock"),)
    with pytest.raises(IllegalMoveError, match="its own seat"):
        duel.view(1).legal_moves(0)


def test_toepen_has_no_legs(duel):
    assert duel.next_legs("7c") == duel.view(0).next_legs("7c") == ()


def test_a_table_says_who_is_waiting_and_how_many_tricks_are_taken(duel):
    for move in ("7c", "Jh", "knock"):
        duel.play(move)
    assert (duel.view(None).waiting, duel.view(None).tricks) == ((1,), 1)


def test_an_ambiguous_rank_names_the_cards(duel):
    refusal = duel.why_illegal("A")
    assert refusal.detail == "Ad As"
    assert "ruitenaas" in refusal.describe("nl").replace(" ", "")


def test_one_leg_is_a_list_of_one():
    state = tock.State.setup(pawns=["12 40", "", "", ""], hands=["7h", "", "", ""])
    assert list(map(str, state.next_legs("7h", tock.Leg(tock.Place(12), tock.Place(15))))) == ["40-44"]
    with pytest.raises(NotationError, match="as in 12-15"):
        state.next_legs("7h", "12")


def test_options_may_come_from_numpy_and_must_be_named():
    assert tock.Rules(deals=np.array([5, 4]), swap_own=np.False_) == tock.Rules(deals=(5, 4), swap_own=False)
    assert toepen.Rules.preset(name="cafe").limit == 15
    with pytest.raises(TypeError, match="by name, as in players=4"):
        toepen.Rules(3)
