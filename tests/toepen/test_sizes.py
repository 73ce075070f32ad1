"""Smaller packs, other hands, a set number of rounds, and the final."""

import pytest

from pytoep import SetupError, toepen
from tests.toepen.tables import moves, play, play_out, table
from tests.twins import stock_of, texts

EIGHTS = "Jc Jd Jh Js Qc Kc Ac 10c | Qd Kd Ad 7d 8d 9d 10d 7c"
EXTRAS = {"four_of_a_kind": True, "toep_chance": True, "dirty_laundry": True, "poverty": True, "blind_knock": 2}


def test_a_small_pack_has_the_first_suits_and_the_strongest_ranks():
    state = toepen.State(toepen.Rules.preset("tiny"), seed=1)
    assert texts([*state.hand(0), *state.hand(1), *stock_of(state)]) == texts(["8c", "8d", "9c", "9d", "10c", "10d"])
    for hands, card in [("8h 9c | 10c 10d", "8h"), ("7c 9c | 10c 10d", "7c")]:
        with pytest.raises(SetupError, match=f"{card} is not in this pack"):
            table(hands, suits=2, ranks=3, hand_size=2)


@pytest.mark.parametrize("size", [1, 2, 5, 8])
def test_a_round_has_a_trick_for_each_card_and_the_last_one_wins(size):
    state = play_out(toepen.State(toepen.Rules(hand_size=size), seed=1))
    takers = [event.seat for event in state.events() if event.kind == "trick_taken"]
    assert (len(takers), state.hand_sizes) == (size, (size,) * 4)
    assert state.scores == tuple(int(seat != takers[-1]) for seat in range(4))


def test_a_setup_needs_hands_of_that_size():
    with pytest.raises(SetupError, match="seat 0 must hold two cards"):
        table(2, hand_size=2)


def test_after_the_last_round_the_lowest_scores_win_and_points_are_paid():
    state = play(table(3, scores=[1, 0, 4], max_rounds=2), "knock fold fold")
    assert not state.is_over and state.payoffs == (0, 0, 0)
    play(state, "knock@2 fold fold")
    assert (state.round, state.scores, state.winners, state.payoffs) == (2, (2, 2, 5), (0, 1), (3, 3, -6))


def test_points_are_paid_when_the_limit_ends_the_game_sooner():
    state = play_out(table(2, scores=[3, 9], max_rounds=5))
    assert (state.round, state.winners, state.payoffs) == (1, (0,), (7, -7))


def test_all_seats_may_share_the_win():
    state = play(table(2, scores=[1, 0], max_rounds=1), "knock fold")
    assert (state.winners, state.payoffs) == ((0, 1), (0, 0))


@pytest.mark.parametrize("max_rounds, same", [(None, True), (9, False)])
def test_a_key_has_the_round_only_if_the_rounds_are_counted(max_rounds, same):
    later = play(table(2, max_rounds=max_rounds), "knock fold")
    hands = "|".join(" ".join(map(str, later.hand(seat))) for seat in range(2))
    assert (table(hands, scores=[0, 1], last_dealer=0, max_rounds=max_rounds).key() == later.key()) == same


@pytest.mark.parametrize(
    "scores, size",
    [([9, 8], 8), ([8, 8], 4), ([9, 7], 4), ([9, 8, 8, 8], 8)],
)
def test_the_final_is_dealt_when_every_seat_is_one_round_from_going_out(scores, size):
    state = play_out(table(len(scores), scores=scores, final=True))
    assert (state.round, state.hand_sizes) == (2, (size,) * len(scores))


@pytest.mark.parametrize("last, sizes", [(8, (4, 4, 4, 4, 4)), (9, (8, 8, 8, 8, 0))])
def test_the_final_needs_four_seats_or_fewer(last, sizes):
    hands = "Jc Qc 9c 10c | Jd Qd 9d 10d | Jh Qh 9h 10h | Js Qs 9s 10s | Kd Kh Ks Ad"
    assert play_out(table(hands, scores=[9, 8, 8, 8, last], final=True)).hand_sizes == sizes


def test_the_final_is_eight_tricks_and_nothing_else():
    state = table(EIGHTS, scores=[9, 9], final=True, **EXTRAS)
    assert (state.phase, len(moves(state))) == ("play", 8)
    assert (play_out(state).ply, state.is_over) == (16, True)


def test_a_setup_of_the_final_has_eight_tricks():
    assert table(2, scores=[9, 9], final=True).tricks == 4
    with pytest.raises(SetupError, match="seat 0 must hold eight cards"):
        table("7c 8c 9c 10c|Jd Qd Kd Ad 7d 8d 9d 10d", scores=[9, 9], final=True)
