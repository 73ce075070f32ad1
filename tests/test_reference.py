"""The reference model must pass the cases itself before it may judge the core."""

import random

import pytest

from tests import cases
from tests.reference import perft, tock, toepen

MODELS = {"tock": tock, "toepen": toepen}
PRESETS = [(game, preset) for game, model in MODELS.items() for preset in model.PRESETS]

# Perft plays every move but the last of each line, so this bounds its work for one depth of one case.
MOST_MOVES_PLAYED = 50


def set_up(game, case):
    return MODELS[game].State.setup(case["rules"], **cases.setup_arguments(case))


def assert_holds(state, field, expected):
    if field == "count":
        assert len(state.distinct_moves()) == expected
    elif field == "moves":
        assert sorted(state.legal_moves()) == sorted(expected)
    elif field == "pawns":
        out = [[place for place in state.pawns(seat) if place != "base"] for seat in state.seats]
        assert out == [sorted(places.split()) for places in expected]
    else:
        assert getattr(state, field) == (tuple(expected) if isinstance(expected, list) else expected)


@pytest.mark.parametrize("game, case", cases.params("scenarios"))
def test_scenario(game, case):
    state = set_up(game, case)
    for entry in case["play"]:
        state.play(*cases.move_and_seat(entry))
    for entry in case["illegal"]:
        with pytest.raises(ValueError, match="illegal move"):
            state.play(*cases.move_and_seat(entry))
    for field, expected in case["expect"].items():
        assert_holds(state, field, expected)


@pytest.mark.parametrize("game, case", cases.params("perft"))
def test_perft(game, case):
    state = set_up(game, case)
    for depth, count in enumerate(case["perft"], start=1):
        assert perft(state, depth) == count, f"depth {depth}"
        if sum(case["perft"][:depth]) > MOST_MOVES_PLAYED:
            break


def deal_at_random(state, rng):
    if isinstance(state, toepen.State):
        cards = list(toepen.PACK)
    else:
        cards = state.pack if state.shuffle_due else list(state.stock)
    rng.shuffle(cards)
    hands = [" ".join(cards.pop() for _ in range(size)) for size in state.sizes_due]
    state.take_deal(hands, " ".join(cards))


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_whole_game_ends_with_the_best_seats_winning(game, preset):
    rng = random.Random(1)
    state = MODELS[game].State(MODELS[game].PRESETS[preset])
    while not state.is_over:
        if state.awaiting_deal:
            deal_at_random(state, rng)
        state.play(rng.choice(state.distinct_moves()))
    totals = {team: sum(state.scores[seat] for seat in team) for team in state.teams}
    best = max(totals.values()) if game == "tock" or preset == "pot" else min(totals.values())
    assert list(state.winners) == [seat for team in totals if totals[team] == best for seat in team]


@pytest.mark.parametrize("dealer_moves, dealers", [("shuffle", [3, 3, 3, 0, 0, 0, 1]), ("deal", [3, 0, 1, 2, 3, 0, 1])])
def test_tock_asks_for_five_four_four_and_then_a_shuffle(dealer_moves, dealers):
    rng = random.Random(1)
    state = tock.State({"dealer_moves": dealer_moves})
    for index, dealer in enumerate(dealers):
        fresh_pack = index % 3 == 0
        assert (state.deal, state.dealer, state.shuffle_due) == (index + 1, dealer, fresh_pack)
        assert state.sizes_due == (5 if fresh_pack else 4,) * 4
        deal_at_random(state, rng)
        while not state.awaiting_deal:
            state.play(rng.choice(state.distinct_moves()))


def test_a_wrong_deal_is_refused():
    state = toepen.State({"players": 2})
    with pytest.raises(ValueError, match="are due"):
        state.take_deal(["7c 8c 9c", "7d 8d 9d 10d"])
    with pytest.raises(ValueError, match="not there to be dealt: 7c"):
        state.take_deal(["7c 8c 9c 10c", "7c 8d 9d 10d"])


def test_tock_lists_every_spelling_of_an_outcome():
    state = tock.State.setup(pawns=["5", "20", "", ""], hands=["Jc Js", "2c", "3c", "4c"])
    empty = ("base",) * 3
    swapped = tock.Outcome("J", (("20", *empty), ("5", *empty), ("base", *empty), ("base", *empty)))
    assert state.legal_moves() == dict.fromkeys(["Jc:5=20", "Jc:20=5", "Js:5=20", "Js:20=5"], swapped)
    assert state.legal_moves(seat=1) == {}


def test_the_pot_is_topped_up_and_shared_from_seat_zero():
    options = {"players": 2, "pot": {"floor": 7, "top_up": 2, "rounds": 1, "pass_penalty": 3}}
    state = toepen.State.setup(options, hands=["7c 8c 9c 10c", "7d 8d 9d 10d"])
    assert (state.scores, state.pot) == ((-5, -5), 10)
    for move in ["pass", "pass", "7c", "7d", "8c", "8d", "9c", "9d", "10c", "10d"]:
        state.play(move)
    assert (state.scores, state.pot, state.winners) == ((-1, 1), 0, (1,))
