"""Toepen's tricks, knocks and scores, rule by rule and option by option."""

from itertools import pairwise

import pytest

import pytoep
from pytoep import toepen
from tests.refusals import refusal
from tests.toepen.tables import hand, moves, play, play_out, table

MIXED = "10h 7c 8c Js | 9h Jh 9c Qs | Kd Ad 7d Ks"


@pytest.mark.parametrize("players", range(2, 9))
def test_the_last_seat_deals_four_cards_each_and_seat_zero_leads(players):
    state = toepen.State(toepen.Rules(players=players), seed=1)
    assert (state.hand_sizes, state.stock_size) == ((4,) * players, 32 - 4 * players)
    assert (state.dealer, state.turn, state.round, state.stake) == (players - 1, 0, 1, 1)


def test_the_first_live_seat_left_of_the_dealer_leads():
    assert table("Jc Qc 9c 10c | | Jd Qd 9d 10d", scores=[0, 10, 0], last_dealer=0).turn == 2


@pytest.mark.parametrize("low, high", list(pairwise(["J", "Q", "K", "A", "7", "8", "9", "10"])))
def test_the_higher_card_takes_the_trick_and_leads(low, high):
    hands = f"{low}h Jc Qc Kc | {high}h Jd Qd Kd"
    assert play(table(hands), f"{low}h {high}h").turn == 1
    assert play(table(hands, last_dealer=0), f"{high}h {low}h").turn == 1


def test_a_card_of_another_suit_never_takes_the_trick():
    assert play(table(), "Jc 10d 10h").turn == 0


def test_a_seat_follows_suit_if_it_can():
    state = play(table(MIXED), "10h")
    assert moves(state) == {"9h", "Jh", "knock"}
    assert refusal(state, "9c") == "must_follow_suit: you must follow hearts"
    assert moves(play(state, "Jh")) == {"Kd", "Ad", "7d", "Ks", "knock"}


def test_a_card_is_played_from_ones_own_hand_on_ones_turn():
    state = table(MIXED)
    assert refusal(state, "9h") == refusal(state, "10s") == "card_not_held: you do not hold that card"
    assert {refusal(state, card, 1) for card in ("9h", "10h", "10s")} == {"not_your_turn: it is seat 0's turn"}
    assert refusal(state, "call") == "must_play_card: there is nothing to answer: you must play a card"


def test_a_rank_alone_plays_the_one_card_that_it_can_mean():
    state = table(MIXED, last_dealer=0)
    assert refusal(state, "9") == (
        "ambiguous_card: you could play more than one card (the nine of clubs and the nine of hearts): name the suit"
    )
    assert play(table(MIXED), "10 9").history == ((0, toepen.Move("10h")), (1, toepen.Move("9h")))


def test_only_the_fourth_trick_counts_and_its_winner_deals():
    state = play(table("10h 9h 8h Jc | Jh Qh Kh Qc"), "10h Jh 9h Qh 8h Kh Jc Qc")
    assert (state.scores, state.round, state.dealer, state.turn) == ((1, 0), 2, 1, 0)


def test_a_rotating_deal_passes_over_seats_that_are_out():
    state = table("Jc Qc 9c 10c | | Jh Qh 9h 10h | Js Qs 9s 10s", scores=[0, 10, 0, 0], last_dealer=0, dealer="rotate")
    assert play(state, "knock@3 fold fold").dealer == 2
    assert play(table(dealer="rotate"), "knock@1 fold fold").dealer == 0


def test_a_seat_at_the_limit_is_out_and_its_score_stops_there():
    state = play_out(play(table(scores=[0, 9, 0]), "knock call call"))
    assert (state.scores, state.in_game, state.hand_sizes) == ((0, 10, 2), (0, 2), (4, 0, 4))


def test_the_last_seat_left_wins():
    state = play_out(table(scores=[1, 2, 2], limit=3))
    assert (state.is_over, state.turn, state.winners) == (True, None, (0,))
    assert state.payoffs[0] > 0 > state.payoffs[1] == state.payoffs[2]
    assert refusal(state, "knock", 0) == "game_over: the game is over"


def test_first_out_ends_the_game_once_all_have_their_points():
    state = play_out(table(4, scores=[3, 9, 2, 3], ends="first_out"))
    assert (state.scores, state.winners) == ((3, 10, 3, 4), (0, 2))


def test_any_live_seat_may_knock_and_the_others_answer_from_its_left():
    state = play(table(), "Jc")
    assert moves(state, 0) == moves(state, 2) == {"knock"}
    play(state, "knock@2")
    assert (state.stake, state.knocker, state.phase, state.turn) == (2, 2, "answer", 0)
    assert moves(state) == {"call", "fold"}
    assert refusal(state, "Qc") == "must_answer: you must call or fold first"
    assert (play(state, "call call").phase, state.turn) == ("play", 1)
    assert play_out(state).scores == (0, 2, 2)


def test_a_seat_may_knock_after_its_last_card():
    state = play(table(2), "Jc Jd Qc Qd 9c 9d 10c")
    assert play(state, "knock@0 call 10d").scores == (0, 2)


def test_nobody_knocks_while_a_knock_is_answered():
    state = play(table(), "knock")
    assert refusal(state, "knock", 2) == "cannot_knock_now: nobody can knock until all have answered or declared"


def test_a_seat_knocks_again_only_after_another():
    state = play(table(), "knock call call")
    assert refusal(state, "knock") == "knocked_last: you knocked last, so somebody else must knock first"
    assert play(state, "knock@1 call call knock@0").stake == 4


def test_a_seat_playing_for_its_life_cannot_knock():
    state = table(scores=[9, 8, 0])
    assert refusal(state, "knock") == "playing_for_life: you are playing for your life, and cannot knock"
    assert moves(state, 1) == {"knock"}
    assert moves(play(state, "knock@2 call call"), 1) == set()


def test_folding_costs_the_stake_before_the_knock_at_once():
    state = play(table(4), "knock fold")
    assert (state.scores, state.live, hand(state, 1)) == ((0, 1, 0, 0), (0, 2, 3), "")
    play(state, "call call")
    assert refusal(state, "knock", 1) == "not_live: you are no longer in this round"
    assert play_out(play(state, "knock@2 fold call")).scores == (0, 1, 3, 2)


def test_a_seat_that_folding_would_put_out_can_only_call():
    state = play(table(scores=[0, 9, 0]), "knock")
    assert moves(state) == {"call"}
    assert refusal(state, "fold") == "must_call: folding would put you out, so you can only call"


def test_the_last_live_seat_wins_the_round():
    state = play(table(), "knock@1 fold fold")
    assert (state.scores, state.round, state.dealer, state.stake, state.knocker) == ((1, 0, 1), 2, 1, 1, None)


def test_base_stake_is_the_stake_and_each_raise():
    state = play(table(base_stake=3, limit=20), "knock fold call")
    assert play_out(state).scores == (0, 3, 6)


def test_when_the_seat_due_folds_the_next_leads_or_plays():
    assert play(table(), "knock@2 fold call").turn == 1
    assert play(table(), "Jc knock@0 fold call").turn == 2


def test_a_trick_is_complete_when_the_last_seat_due_folds():
    state = play(table(MIXED), "7c 9c knock@0 call fold")
    assert (state.trick, state.turn) == ((), 1)


def test_a_folded_card_cannot_win_but_its_suit_is_still_followed():
    state = play(table(MIXED), "10h knock@2 fold call")
    assert moves(state) == {"9h", "Jh", "knock"}
    assert play(state, "Jh Ad").turn == 1


def test_without_a_live_card_of_the_suit_led_the_first_live_card_sets_the_suit():
    state = table("Jc Qc 9c 10c | Jd Qd 9h 10h | 9d 7h 8h Js | 10s 9s 8s 7s")
    assert play(state, "Jc Jd knock@1 call call fold 9d 10s").turn == 2


def test_a_folded_card_that_wins_gives_the_lead_to_the_next_live_seat():
    state = table("10h 7c 8c Js | Kd Ad 7d Ks | 9h Jh 9c Qs", folded_cards_win=True)
    assert play(state, "10h knock@2 fold call Kd 9h").turn == 1


def test_a_folded_card_that_takes_the_fourth_trick_beats_every_live_seat():
    state = play(table(folded_cards_win=True, jack_win="double"), "10c Jd Jh Qc Qd Qh 9c 9d 9h")
    play(state, "Jc knock@1 call fold 10d 10h")
    assert (state.scores, state.dealer) == ((1, 2, 2), 0)


def test_knocking_can_be_kept_to_the_seat_on_turn():
    state = table(knocking="turn")
    assert "knock" in moves(state)
    assert refusal(state, "knock", 1) == "not_your_turn: it is seat 0's turn"


def test_knocking_can_be_turned_off():
    assert refusal(table(knocking="off"), "knock") == "not_in_rules: this table's rules do not have that move"


@pytest.mark.parametrize(
    "jack_win, before, last, scores",
    [
        ("off", 3, "J", (3, 2)),
        ("bonus", 3, "J", (2, 2)),
        ("bonus", 0, "J", (0, 2)),
        ("bonus", 3, "Q", (3, 2)),
        ("double", 3, "J", (3, 4)),
        ("double", 3, "Q", (3, 2)),
    ],
)
def test_winning_with_a_jack(jack_win, before, last, scores):
    assert play_out(table(2, scores=[before, 0], jack_win=jack_win, base_stake=2), last).scores == scores


def test_the_table_in_words():
    assert str(play(table(MIXED, scores=[0, 3, 8]), "10h knock@0 call fold")).splitlines() == [
        "Toepen, round 1, stake 2, limit 10: seat 1 to play",
        "  seat 0    score  0  Js 7c 8c         played 10h",
        "> seat 1    score  3  Jh Qs 9c 9h",
        "  seat 2 D  score  9  (folded)",
        "trick: 10h (seat 0)",
    ]


def test_a_view_says_who_knocked_when():
    def after(*moves):
        state = toepen.State.setup(toepen.Rules(players=2), hands=["As Kd 7c Ad", "Jh Kh Jd Ah"])
        for move in moves:
            state.play(move)
        return state.view(0)

    early, late = after("knock", "call", "7c", "Jh"), after("7c", "Jh", "knock", "call")
    assert (early.knocks, late.knocks) == (((1,), ()), ((2,), ()))
    assert early != late
    assert pytoep.from_json(late.to_json()).knocks == late.sample(1).knocks == ((2,), ())
    assert after("knock", "call", "7c", "knock", "call", "Jh", "knock").knocks == ((1, 2), (1,))
    assert after("knock", "fold").knocks == ((), ())


def test_a_blind_knock_comes_before_the_first_trick():
    state = toepen.State(toepen.Rules(players=2, blind_knock=3), seed=1)
    state.play("knock")
    assert state.knocks == ((0,), ())
