"""Four of a kind, the declarations, poverty and the jack's credit."""

import pytest

from pytoep import toepen
from tests.refusals import refusal
from tests.toepen.tables import hand, moves, play, play_out, table

FOURS = "Ac Ad Ah As | 7c 7d 7h 7s | Jc Qc 9c 10c"
THREE = "8c 8d 8h Js | Jd Qd 9d 10d | Jh Qh 9h 10h"
OTHERS = "| Jd Qd 9d 10d | Jh Qh 9h 10h"
LAUNDRY, BLUFF, FRESH = f"Jc Qc Kc Ac {OTHERS}", f"Jc Qc Kc 8c {OTHERS}", "7s 8s 9s 10s"
DRAWING = {"four_of_a_kind": True, "toep_chance": True}


def test_four_of_a_kind_is_nothing_in_the_standard_game():
    assert table(FOURS).phase == "play"


def test_the_highest_four_of_a_kind_is_shown_and_costs_the_others_three():
    state = table(FOURS, four_of_a_kind=True, base_stake=2)
    assert (state.turn, moves(state)) == (1, {"show"})
    assert refusal(state, "7c") == "must_show: you must show your four of a kind"
    assert (play(state, "show").scores, state.round, state.dealer) == ((3, 0, 3), 2, 1)


def test_every_seat_declares_once_whatever_it_holds():
    state = table(THREE, **DRAWING)
    assert moves(state) == {"keep", "draw"}
    assert refusal(state, "8c") == "must_declare: you must first declare whether you keep your hand"
    assert refusal(state, "laundry") == "not_in_rules: this table's rules do not have that move"
    assert refusal(state, "knock") == "cannot_knock_now: nobody can knock until all have answered or declared"
    assert moves(play(state, "keep")) == {"keep"}
    assert refusal(state, "draw") == "needs_three_of_a_kind: you need three of a kind to draw"
    assert (play(state, "keep keep").phase, state.turn) == ("play", 0)


def test_a_draw_replaces_the_odd_card():
    state = play(table(THREE, stock="As", **DRAWING), "draw")
    assert (hand(state, 0), state.stock_size, state.turn) == ("As 8c 8d 8h", 19, 1)


def test_a_draw_that_makes_four_of_a_kind_wins_without_a_show():
    state = play(table(THREE, stock="8s", **DRAWING), "draw")
    assert (state.scores, state.round, state.dealer) == ((0, 3, 3), 2, 0)


def test_seats_are_asked_only_while_the_stock_allows_a_declaration():
    assert toepen.State(toepen.Rules(players=8, dirty_laundry=True), seed=1).phase == "play"
    state = toepen.State(toepen.Rules(players=7, dirty_laundry=True), seed=1)
    assert play(state, "laundry" + " trust" * 6).phase == "play"


def test_laundry_needs_four_cards_in_the_stock():
    hands = f"{THREE} | Jc Qc Kc Ac | Kd Ad 7d Qs | Kh Ah 7h Ks | 7c 9c 10c As"
    state = play(table(hands, stock="7s", dirty_laundry=True, **DRAWING), "draw")
    assert refusal(state, "laundry") == "stock_too_small: the stock has too few cards for that"


def test_a_claim_that_all_trust_changes_the_hand_even_if_it_is_a_bluff():
    state = play(table(BLUFF, stock=FRESH, dirty_laundry=True), "laundry")
    assert (state.turn, moves(state)) == (1, {"trust", "check"})
    assert refusal(state, "keep") == "must_trust_or_check: you must trust or check the dirty laundry first"
    play(state, "trust trust")
    assert (hand(state, 0), state.scores, state.seen, state.phase, state.turn) == (FRESH, (0, 0, 0), (), "declare", 1)


def test_checking_true_laundry_costs_the_checker_one():
    state = play(table(LAUNDRY, stock=FRESH, dirty_laundry=True, base_stake=2), "laundry trust check")
    assert (hand(state, 0), state.scores) == (FRESH, (0, 0, 1))
    assert " ".join(map(str, state.shown[0])) == "Jc Qc Kc Ac"


def test_the_first_check_catches_a_bluff_which_costs_one_and_keeps_the_hand():
    state = play(table(BLUFF, dirty_laundry=True), "laundry check")
    assert (hand(state, 0), state.scores, state.phase, state.turn) == ("Jc Qc Kc 8c", (1, 0, 0), "declare", 1)


@pytest.mark.parametrize(
    "cards, seven, true",
    [
        ("Jc Qc Kc 7c", True, True),
        ("Jc Qc Kc 7c", False, False),
        ("Jc Qc 7s 7c", True, False),
        ("Jc Js Ac As", False, True),
    ],
)
def test_one_seven_may_go_with_the_pictures(cards, seven, true):
    state = play(table(f"{cards} {OTHERS}", dirty_laundry=True, laundry_seven=seven), "laundry check")
    assert state.scores == ((0, 1, 0) if true else (1, 0, 0))


def test_four_of_a_kind_from_the_stock_counts_for_nothing():
    state = table(LAUNDRY, stock="8c 8d 8h 8s", dirty_laundry=True, four_of_a_kind=True)
    assert (play(state, "laundry trust trust keep keep").phase, state.scores) == ("play", (0, 0, 0))


def test_a_seat_put_out_by_a_check_leaves_the_round():
    state = play(table(LAUNDRY, scores=[0, 9, 0], dirty_laundry=True), "laundry check")
    assert (state.live, hand(state, 1), state.turn) == ((0, 2), "", 2)


def test_a_check_can_end_the_game():
    state = play(table(BLUFF, scores=[9, 2, 4], dirty_laundry=True, ends="first_out"), "laundry check")
    assert (state.scores, state.winners) == ((10, 2, 4), (1,))


def test_poverty_doubles_the_stake_and_asks_those_who_are_not_poor():
    state = table(4, scores=[9, 0, 9, 0], poverty=True)
    assert (state.phase, state.stake, state.turn, state.knocker) == ("poverty", 2, 1, None)
    assert play(state, "fold").turn == 3
    assert moves(play(state, "call"), 3) == {"knock"}
    assert play_out(state).scores == (9, 1, 10, 2)


def test_poverty_is_one_base_stake_from_the_limit():
    assert table(scores=[7, 0, 0], poverty=True, base_stake=3).stake == 6
    assert table(scores=[6, 0, 0], poverty=True, base_stake=3).stake == 3


def test_there_is_no_poverty_when_all_are_poor():
    state = table(scores=[9, 9, 9], poverty=True)
    assert (state.phase, state.stake) == ("play", 1)


def test_poverty_goes_by_the_scores_at_the_deal_and_follows_the_declarations():
    options = {"poverty": True, "dirty_laundry": True}
    assert play(table(BLUFF, scores=[8, 0, 0], **options), "laundry check keep keep").phase == "play"
    state = play(table(BLUFF, scores=[8, 9, 0], **options), "laundry check keep keep")
    assert (state.phase, state.turn, moves(state)) == ("poverty", 0, {"call"})


def test_the_first_poor_seat_leads_after_answers_that_start_at_the_dealers_left():
    state = table(4, scores=[0, 0, 9, 9], poverty=True, poor_leads=True)
    assert (state.phase, state.turn) == ("poverty", 0)
    assert (play(state, "call fold").phase, state.turn) == ("play", 2)
    assert play(table(4, scores=[0, 0, 9, 9], poverty=True), "call fold").turn == 0


def test_when_every_seat_is_poor_the_dealers_left_leads():
    assert table(3, scores=[9, 9, 9], last_dealer=0, poverty=True, poor_leads=True).turn == 1


@pytest.mark.parametrize(
    "jack_win, before, after", [("bonus", 0, 0), ("credit", 3, 2), ("credit", 0, -1), ("credit", -10, -10)]
)
def test_the_jacks_credit_goes_below_zero_down_to_minus_the_limit(jack_win, before, after):
    assert play_out(table(2, scores=[before, 0], jack_win=jack_win), last="J").scores == (after, 1)
