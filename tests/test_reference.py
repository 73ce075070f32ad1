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


@pytest.mark.parametrize("game, case", cases.params("scenarios", "more-scenarios"))
def test_scenario(game, case):
    state = set_up(game, case)
    for entry in case.get("play", []):
        state.play(*cases.move_and_seat(entry))
    for entry in case.get("illegal", []):
        with pytest.raises(ValueError, match="illegal move"):
            state.play(*cases.move_and_seat(entry))
    for field, expected in case["expect"].items():
        assert_holds(state, field, expected)


@pytest.mark.parametrize("game, case", cases.params("perft", "more-perft", "own-perft"))
def test_perft(game, case):
    state = set_up(game, case)
    for depth, count in enumerate(case["perft"], start=1):
        assert perft(state, depth) == count, f"depth {depth}"
        if sum(case["perft"][:depth]) > MOST_MOVES_PLAYED:
            break


def deal_at_random(state, rng):
    cards = state.pack if isinstance(state, toepen.State) or state.shuffle_due else list(state.stock)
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


def play(state, moves):
    for move in moves.split():
        state.play(move)
    return state


def test_a_fifth_suit_starts_a_second_pack():
    pack = tock.State({"suits": 6, "jokers": 1}).pack
    assert (pack[:5], pack[51:55], pack[-3:]) == (
        ["Ac", "Ad", "Ah", "As", "2c"],
        ["Ks", "Ac", "Ad", "2c"],
        ["Kc", "Kd", "X"],
    )


def test_a_gift_goes_to_the_next_partner_clockwise():
    hands = ["2c", "3c", "4c", "5c", "6c", "7c"]
    state = tock.State.setup({"players": 6, "team_size": 3}, pawns=[""] * 6, hands=hands, giving=True)
    play(state, " ".join(f"{card}:give" for card in hands))
    assert state.teams == ((0, 2, 4), (1, 3, 5))
    assert [state.hand(seat)[0] for seat in state.seats] == ["6c", "7c", "2c", "3c", "4c", "5c"]


def test_a_winning_move_burns_nobody():
    options = {"players": 2, "burn_ranks": ["10"], "burn": "also"}
    state = tock.State.setup(options, pawns=["62 h2 h3 h4", ""], hands=["10c", "2c"])
    assert not state.legal_moves()["10c:62-h1"].burns
    assert play(state, "10c:62-h1").payoffs == (1, -1)


BLIND = {"players": 3, "blind_knock": 3}
HANDS = ["10c 10d 10h Js", "9c 9d 8c 8d", "7c 7d Ac Ad"]


def test_the_first_blind_knock_ends_the_asking():
    state = toepen.State(BLIND)
    assert (state.phase, state.legal_moves(), state.legal_moves(1)) == ("blind", ["look", "knock"], [])
    play(state, "look knock").take_deal(HANDS)
    assert (state.phase, state.turn, state.stake, state.knocker) == ("answer", 2, 3, 1)
    play(state, "fold call knock fold")
    assert (state.scores, state.round, state.phase, state.turn) == ((0, 3, 1), 2, "blind", 1)


@pytest.mark.parametrize("poverty, asked", [(False, [2, 0]), (True, [])])
def test_who_is_asked_when_a_seat_is_poor(poverty, asked):
    state = toepen.State.setup(BLIND | {"poverty": poverty}, hands=HANDS, scores=[0, 8, 0], blind=0)
    play(state, "fold fold")
    for seat in asked:
        state.play("look", seat)
    assert state.awaiting_deal


def test_four_of_a_kind_makes_a_blind_knock_lapse():
    hands = ["10c 10d 10h 10s", *HANDS[1:]]
    state = toepen.State.setup(BLIND | {"four_of_a_kind": True, "base_stake": 2}, hands=hands, blind=1)
    assert (state.phase, state.stake, state.knocker) == ("show", 2, None)
    assert play(state, "show").scores == (0, 3, 3)


def test_a_draw_costs_nothing_more_to_a_seat_that_folded_to_a_blind_knock():
    options = BLIND | {"four_of_a_kind": True, "toep_chance": True}
    state = toepen.State.setup(options, hands=HANDS, blind=1, stock="10s")
    assert play(state, "fold call draw").scores == (0, 3, 1)


def test_a_check_that_leaves_one_live_seat_ends_the_round():
    state = toepen.State.setup(BLIND | {"dirty_laundry": True}, hands=HANDS, scores=[9, 0, 0], blind=1)
    play(state, "fold call laundry check")
    assert (state.scores, state.round, state.dealer) == ((10, 0, 1), 2, 1)


def test_the_last_round_is_played_out_after_a_check():
    state = toepen.State.setup({"players": 3, "dirty_laundry": True, "max_rounds": 1}, hands=HANDS)
    assert play(state, "laundry check").phase == "declare"


def test_the_game_ends_after_its_rounds_and_pays_the_differences():
    state = play(toepen.State.setup({"players": 3, "max_rounds": 2}, hands=HANDS), "knock fold fold")
    assert state.payoffs == (0, 0, 0)
    state.take_deal(HANDS)
    play(state, "knock fold fold")
    assert (state.scores, state.winners, state.payoffs) == ((1, 1, 2), (0, 1), (1, 1, -2))


def test_a_jacks_credit_stops_at_minus_the_limit():
    hands = ["10h 9h 8h Jh", "7c 8c 9c 10c"]
    state = toepen.State.setup({"players": 2, "jack_win": "credit"}, hands=hands, scores=[-10, 0])
    assert play(state, "10h 7c 9h 8c 8h 9c Jh 10c").scores == (-10, 1)
