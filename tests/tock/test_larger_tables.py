"""Five to eight seats, teams of three and four, and a suit for each player."""

from collections import Counter

import pytest

from pytoep import SetupError, tock
from tests.refusals import refusal
from tests.tock.tables import after, hand, moves, table
from tests.twins import stock_of

HOME = "h1 h2 h3 h4"
THREES = {"players": 6, "team_size": 3}


@pytest.mark.parametrize(
    "options, teams",
    [
        ({"players": 5}, ((0,), (1,), (2,), (3,), (4,))),
        ({"players": 7}, tuple((seat,) for seat in range(7))),
        ({"players": 8}, ((0, 4), (1, 5), (2, 6), (3, 7))),
        (THREES, ((0, 2, 4), (1, 3, 5))),
        ({"players": 8, "team_size": 4}, ((0, 2, 4, 6), (1, 3, 5, 7))),
    ],
)
def test_each_seat_has_a_side_and_partners_sit_evenly(options, teams):
    rules = tock.Rules(**options)
    assert (rules.track, rules.starts) == (18 * rules.players, tuple(range(0, 18 * rules.players, 18)))
    assert tock.State(rules).teams == teams


def test_a_pawn_goes_round_the_end_of_the_longest_track():
    assert moves(table("0* 141", "4h 3h", players=8)) == {"4h:0-140", "4h:141-137", "3h:0-3", "3h:141-h1"}
    assert after(table("| 140", "| 9h", turn=1, players=8), "9h:140-5") == "| 5"


def test_gifts_go_to_the_next_partner_clockwise():
    state = table("", "2c | 3c | 4c | 5c | 6c | 7c", giving=True, **THREES)
    for card in "234567":
        state.play(f"{card}c:give")
    assert [hand(state, seat) for seat in range(6)] == ["6c", "7c", "2c", "3c", "4c", "5c"]


def test_a_giver_knows_of_its_gift_until_that_partner_plays_it():
    state = table("", "2c | 3c | 4c | 5c | 6c | 7c", giving=True, **THREES)
    for move in [f"{card}c:give" for card in "234567"] + ["6c:discard", "7c:discard"]:
        state.play(move)
    assert (str(state.view(0).gift), state.view(4).gift) == ("2c", None)
    state.play("2c:discard")
    assert state.view(0).gift is None


def test_a_seat_that_is_home_plays_the_next_partner_that_is_not():
    assert moves(table(f"{HOME} | | 40 | | 80", "2h", **THREES)) == {"2h:40-42"}
    assert moves(table(f"{HOME} | | {HOME} | | 80", "2h", **THREES)) == {"2h:80-82"}


def test_one_seven_can_bring_a_whole_team_home():
    state = table("107 h2 h3 h4 | | 34 h2 h3 h4 | | 68 h2 h3 h4", "7h", **THREES)
    assert refusal(state, "7h:107-h1,68-h1,34-h1").startswith("not_your_pawn")
    state.play("7h:107-h1,34-h1,68-h1")
    assert (state.winners, state.payoffs) == ((0, 2, 4), (1, -1, 1, -1, 1, -1))


def test_two_partners_at_home_are_not_a_whole_team():
    state = table(f"107 h2 h3 h4 | | {HOME} | | 80", "Ah", **THREES)
    state.play("Ah:107-h1")
    assert not state.is_over


@pytest.mark.parametrize("suits, twos", [(2, "cd"), (3, "cdh"), (5, "ccdhs"), (7, "ccddhhs")])
def test_the_pack_has_so_many_cards_of_each_rank_and_its_jokers(suits, twos):
    state = tock.State(tock.Rules(suits=suits, jokers=3), seed=1)
    cards = stock_of(state) + [str(card) for seat in range(4) for card in state.hand(seat)]
    assert Counter(card.rstrip("cdhs") for card in cards) == dict.fromkeys([*"A23456789JQK", "10"], suits) | {"X": 3}
    assert "".join(sorted(card[1] for card in cards if card[0] == "2")) == twos


def test_a_setup_takes_its_cards_from_that_pack():
    assert hand(table("", "7 7 7 7 7", suits=5), 0) == "7c 7c 7d 7h 7s"
    assert hand(table("", "7c 7", suits=2), 0) == "7c 7d"
    for cards, suits in [("7h", 2), ("7d 7d", 5), ("7 7 7 7", 3)]:
        with pytest.raises(SetupError, match="more often than in the pack"):
            table("", cards, suits=suits)
