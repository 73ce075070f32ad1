"""Knocking before the cards are dealt."""

import pytest

from pytoep import SetupError, toepen
from tests.refusals import refusal
from tests.toepen.tables import hand, moves, play, play_out, table

OTHERS = "| Jd Qd 9d 10d | Jh Qh 9h 10h"


def asking(**options):
    return toepen.State(toepen.Rules(players=3, blind_knock=3, **options), seed=1)


def test_each_seat_is_asked_in_turn_while_nobody_has_cards():
    state = asking()
    assert str(state).splitlines()[0].endswith("seat 0 to knock blind or look")
    for seat in range(3):
        assert (state.phase, state.turn, state.hand_sizes, state.stock_size) == ("blind", seat, (0, 0, 0), 32)
        assert (moves(state), moves(state, (seat + 1) % 3)) == ({"look", "knock"}, set())
        assert refusal(state, "knock", (seat + 1) % 3).startswith("not_your_turn")
        state.play("look")
    assert (state.phase, state.turn, state.stake, state.round, state.hand_sizes) == ("play", 0, 1, 1, (4, 4, 4))
    assert refusal(state, "look").startswith("must_play_card")


def test_the_first_knock_ends_the_asking_and_the_others_answer_with_their_cards():
    state = play(asking(base_stake=2), "look knock")
    assert (state.phase, state.turn, state.stake, state.knocker, state.hand_sizes) == ("answer", 2, 6, 1, (4, 4, 4))
    assert (play(state, "fold call").scores, state.phase, state.turn) == ((0, 0, 2), "play", 0)


def test_the_asking_changes_no_card():
    plain = toepen.State(toepen.Rules(players=3), seed=1)
    for words in ("knock", "look knock", "look look look"):
        assert [hand(play(asking(), words), seat) for seat in range(3)] == [hand(plain, seat) for seat in range(3)]


def test_undoing_the_deal_takes_the_cards_back():
    state = play(asking(), "look knock")
    dealt = state.to_json(), state.key()
    state.undo()
    assert state == play(asking(), "look") and state.view(1).hand == ()
    assert state.key() not in (asking().key(), dealt[1])
    assert (play(state, "knock").to_json(), state.key()) == dealt


def test_it_counts_as_the_latest_knock_and_later_ones_add_one():
    state = play(table(3, blind_knock=3, blind=0), "call call")
    assert refusal(state, "knock").startswith("knocked_last")
    assert (play(state, "knock@1 fold call").stake, state.scores) == (4, (0, 0, 3))
    assert play_out(state).scores == (0, 4, 3)


def test_when_all_fold_the_next_round_opens_with_its_own_asking():
    state = play(table(3, blind_knock=2, blind=1), "fold fold")
    assert (state.scores, state.round, state.phase, state.dealer, state.turn) == ((1, 0, 1), 2, "blind", 1, 2)


def test_a_seat_may_fold_unless_the_base_stake_would_put_it_out():
    state = table(3, scores=[0, 8, 9], blind_knock=3, blind=0)
    assert moves(state) == {"call", "fold"}
    assert moves(play(state, "fold")) == {"call"}


@pytest.mark.parametrize(
    "scores, options, asked",
    [([0, 8, 0], {}, (0, 2)), ([0, 8, 0], {"poverty": True}, None), ([0, 7, 0], {"poverty": True}, (0, 1, 2))],
)
def test_a_poor_seat_is_not_asked_and_with_poverty_nobody_is(scores, options, asked):
    state = play(table(3, scores=scores, blind_knock=2, **options), "knock fold fold")
    assert state.round == 2
    assert (state.waiting if state.phase == "blind" else None) == asked


def test_four_of_a_kind_wins_and_the_knock_lapses():
    state = table(f"Ac Ad Ah As {OTHERS}", four_of_a_kind=True, blind_knock=2, blind=1)
    assert (state.phase, state.stake, state.knocker) == ("show", 1, None)
    assert play(state, "show").scores == (0, 3, 3)


def test_the_answers_come_before_the_declarations_and_a_draw_costs_a_folded_seat_no_more():
    state = table(f"8c 8d 8h Js {OTHERS}", stock="8s", four_of_a_kind=True, toep_chance=True, blind_knock=2, blind=0)
    assert play(state, "fold call").phase == "declare"
    assert play(state, "draw").scores == (0, 1, 3)


def test_a_check_that_leaves_one_live_seat_gives_it_the_round():
    state = table(f"Jc Qc Kc Ac {OTHERS}", scores=[0, 9, 0], dirty_laundry=True, blind_knock=2, blind=0)
    play(state, "call fold laundry check")
    assert (state.scores, state.round, state.dealer, state.is_over) == ((0, 10, 1), 2, 0, False)


@pytest.mark.parametrize(
    "arguments, problem",
    [
        ({"blind": 0}, "these rules have no blind knock"),
        ({"blind": 3, "blind_knock": 2}, "blind must be from 0 to 2, not 3"),
        ({"blind": 1, "blind_knock": 2, "scores": [0, 9, 0]}, "seat 1 is not asked"),
        ({"blind": 0, "blind_knock": 2, "scores": [0, 9, 0], "poverty": True}, "seat 0 is not asked"),
    ],
)
def test_only_a_seat_that_is_asked_can_have_knocked_blind(arguments, problem):
    with pytest.raises(SetupError, match=problem):
        table(3, **arguments)
