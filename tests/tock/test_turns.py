"""Tock's seats, deals, exchange, turns and win."""

import pytest

from pytoep import tock
from tests.games import random_game
from tests.refusals import refusal
from tests.tock.tables import after, hand, moves, table


def first_deals(count, **options):
    """The hand size, the dealer and the stock's size at the start of each deal."""
    deals = []
    for state in random_game(tock.State(tock.Rules(**options), seed=3)):
        if state.deal > len(deals):
            assert state.turn == (state.dealer + 1) % state.rules.players
            assert len(set(state.hand_sizes)) == 1
            deals.append((state.hand_sizes[0], state.dealer, state.stock_size))
        if len(deals) == count:
            break
    return deals


@pytest.mark.parametrize(
    "options, track, starts, teams",
    [
        ({}, 72, (0, 18, 36, 54), ((0, 2), (1, 3))),
        ({"side": 16}, 64, (0, 16, 32, 48), ((0, 2), (1, 3))),
        ({"teams": False}, 72, (0, 18, 36, 54), ((0,), (1,), (2,), (3,))),
        ({"players": 2}, 72, (0, 36), ((0,), (1,))),
        ({"players": 3}, 72, (0, 18, 36), ((0,), (1,), (2,))),
        ({"players": 6}, 108, (0, 18, 36, 54, 72, 90), ((0, 3), (1, 4), (2, 5))),
    ],
)
def test_the_seats_round_the_board(options, track, starts, teams):
    rules = tock.Rules(**options)
    assert (rules.track, rules.starts, tock.State(rules).teams) == (track, starts, teams)
    assert rules.gates == tuple((start - 1) % track for start in starts)


def test_five_four_and_four_are_dealt_and_then_the_next_seat_shuffles():
    assert first_deals(5) == [(5, 3, 32), (4, 3, 16), (4, 3, 0), (5, 0, 32), (4, 0, 16)]


def test_the_dealer_can_move_with_every_deal():
    assert [dealer for _, dealer, _ in first_deals(6, dealer_moves="deal")] == [3, 0, 1, 2, 3, 0]


def test_a_shuffle_does_not_restart_the_cycle_of_deals():
    assert first_deals(4, deals=(6, 5, 3)) == [(6, 3, 28), (5, 3, 8), (3, 0, 40), (6, 0, 16)]


def test_two_packs_and_jokers_are_shuffled_together():
    assert first_deals(1, decks=2, jokers=6) == [(5, 3, 110 - 20)]


def test_gifts_arrive_when_all_have_given():
    state = table("", "Ah 2h 2s | 3h | 4h | 5h", turn=1, giving=True)
    for card in ("3h", "4h", "5h"):
        state.play(f"{card}:give")
    assert (state.phase, state.turn, state.hand_sizes) == ("give", 0, (3, 0, 0, 0))
    assert len(state.legal_moves()) == 2
    state.play("2s:give")
    assert [hand(state, seat) for seat in range(4)] == ["Ah 2h 4h", "5h", "2s", "3h"]
    assert (state.phase, state.turn) == ("play", 1)


def test_a_seat_that_is_home_still_gives():
    assert moves(table("h1 h2 h3 h4", "Ah | 3h | 4h | 5h", giving=True)) == {"Ah:give"}


def test_cards_are_given_in_the_exchange_and_only_then():
    giving = table("", "Ah | 3h | 4h | 5h", giving=True)
    assert refusal(giving, "Ah:out") == "must_give: you must first give your partner a card"
    assert refusal(table("", "Ah"), "Ah:give") == "not_giving: cards are not being exchanged now"


@pytest.mark.parametrize("options, phase", [({}, "give"), ({"exchange": False}, "play"), ({"teams": False}, "play")])
def test_the_exchange_needs_partners_and_can_be_left_out(options, phase):
    assert tock.State(tock.Rules(**options)).phase == phase


def test_the_turn_passes_over_empty_hands():
    state = table("", "2h 3h | | | 5h")
    state.play("2h:discard")
    assert state.turn == 3
    state.play("5h:discard")
    assert state.turn == 0


def test_a_seat_out_of_turn_learns_nothing_of_the_cards():
    state = table("", "Ah | Kh")
    assert state.legal_moves(1) == ()
    assert {refusal(state, f"{card}:out", 1) for card in ("Ah", "Kh", "Ks")} == {"not_your_turn: it is seat 0's turn"}


def test_a_seat_that_can_move_must_even_to_its_own_harm():
    state = table("14 17 | 18*", "3h 9h")
    assert moves(state) == {"3h:14-17"}
    assert refusal(state, "9h:discard") == "must_move: you have a move, so you must make one"


def test_a_seat_that_cannot_move_discards_one_card_face_up():
    state = table("", "3h 9h 9s")
    assert len(state.legal_moves()) == 2
    assert refusal(state, "fold") == "must_discard: you must discard one card, not your whole hand"
    state.play("9s:discard")
    assert (hand(state, 0), state.seen) == ("3h 9h", (tock.Card("9s"),))


def test_or_folds_its_whole_hand():
    state = table("", "3h 9h", stuck="fold")
    assert moves(state) == {"fold"}
    assert refusal(state, "9h:discard") == "must_fold: you must fold your whole hand"
    state.play("fold")
    assert (hand(state, 0), len(state.seen), state.turn) == ("", 2, 1)


def test_a_running_joker_draws_a_card_and_takes_another_turn():
    state = table("", "X 3h", jokers=1, stock="9d")
    state.play("X:out")
    assert (state.turn, hand(state, 0)) == (0, "3h 9d")


def test_a_discarded_or_wild_joker_draws_nothing():
    stuck, wild = table("h2 h3 h4 10 | 18*", "X", jokers=1), table("", "X", jokers=1, joker="wild")
    stuck.play("X:discard")
    wild.play("X/A:out")
    assert (stuck.turn, hand(stuck, 0)) == (wild.turn, hand(wild, 0)) == (1, "")


def test_a_running_joker_ends_the_turn_when_the_stock_is_empty():
    games = (random_game(tock.State(tock.Rules(jokers=2, players=3, deals=(6,)), seed), seed) for seed in range(20))
    state, move = next(
        (state, move)
        for game in games
        for state in game
        if state.stock_size == 0 and sum(state.hand_sizes) > 12
        for move in state.moves_for("X")
        if move.kind != "discard"
    )
    seat, held = state.turn, state.hand_sizes[state.turn]
    state.play(move)
    assert (state.turn, state.hand_sizes[seat]) == ((seat + 1) % 3, held - 1)


def test_a_winning_joker_draws_nothing():
    state = table("54 h2 h3 h4", "X", jokers=1, teams=False)
    state.play("X:54-h1")
    assert (state.winners, hand(state, 0)) == ((0,), "")


def test_a_seat_that_is_home_plays_its_partners_pawns():
    state = table("h1 h2 h3 h4 | | 34", "Ah 3h")
    assert moves(state) == {"Ah:out", "Ah:34-35", "3h:34-h2"}
    assert after(state, "Ah:out") == "h1 h2 h3 h4 | | 34 36*"


def test_the_first_team_with_eight_pawns_home_wins_at_once():
    state = table("70 h2 h3 h4 | h4 | h1 h2 h3 h4", "2h 3h")
    assert (state.scores, state.payoffs, state.winners) == ((3, 1, 4, 0), (0, 0, 0, 0), ())
    state.play("2h:70-h1")
    assert (state.is_over, state.turn, state.winners, state.scores) == (True, None, (0, 2), (4, 1, 4, 0))
    assert state.payoffs[0] == state.payoffs[2] == -state.payoffs[1] == -state.payoffs[3] > 0
    assert refusal(state, "2c:discard") == "game_over: the game is over"


@pytest.mark.parametrize("teams, winners", [(True, ()), (False, (0,))])
def test_four_pawns_win_only_without_teams(teams, winners):
    state = table("70 h2 h3 h4", "2h", teams=teams)
    state.play("2h:70-h1")
    assert state.winners == winners


def test_the_table_in_words():
    assert str(table("0* 12 h4 | 20", "7h Ks")).splitlines() == [
        "Tock, deal 1: seat 0 to play",
        "> seat 0    pawns 0*   12   h4   base  cards Ks 7h",
        "  seat 1    pawns 20   base base base  cards 2c",
        "  seat 2    pawns base base base base  cards -",
        "  seat 3 D  pawns base base base base  cards -",
    ]
