"""Hands that are refilled after every turn, most of all when the stock runs out."""

import json
import random
from collections import Counter

import pytest

import pytoep
from pytoep import SetupError, tock
from pytoep.bots import SearchBot
from pytoep.search._playouts import uses_lanes
from tests.games import played, random_game
from tests.twins import texts

RULES = tock.Rules(refill=True)


def table(hands, stock, pawns="12 | 30 | |", **options):
    """A position in which the stock has just the cards named, and all the others lie face up."""
    rules, hands = tock.Rules(refill=True, **options), hands.split("|")
    seen = Counter(map(str, rules.pack)) - Counter(" ".join([*hands, stock]).split())
    arguments = {"pawns": pawns.split("|"), "hands": hands, "stock": stock, "seen": list(seen.elements())}
    return tock.State.setup(rules, **arguments, turn=0, seed=1)


def kinds(state):
    return [event.kind for event in state.events(state.ply - 1) if event.kind not in ("cards_dealt", "deal_started")]


def test_there_is_one_deal_and_one_exchange():
    state = tock.State(tock.Rules(refill=True, deals=(3, 6), dealer_moves="deal"), 1)
    for now in random_game(state, 1, 300):
        assert now.ply < 4 or (now.hand_sizes, now.dealer, now.phase) == ((3,) * 4, 3, "play")
    told = Counter(event.kind for event in state.events())
    assert (told["deal_started"], told["card_given"], told["shuffled"]) == (1, 4, state.deal - 1) and state.deal > 5


def test_only_the_drawer_sees_its_card():
    state = table("2c | 3c | 5c | 6c", "9d 8d")
    state.play("2c:12-14")
    assert [state.view(seat).events()[-1].cards for seat in (0, 2, None)] == [(tock.Card("9d"),), None, None]


def test_the_last_card_of_the_stock_brings_no_shuffle():
    state = table("2c | 3c | 5c | 6c", "9d")
    state.play("2c:12-14")
    assert (state.deal, state.stock_size, len(state.seen)) == (1, 0, 48)


def test_a_fold_draws_the_rest_of_the_stock_and_then_from_a_new_one():
    state = table("2c 2d 2h | 3c | 5c | 6c", "9d", "| 30 | |", stuck="fold")
    state.play("fold")
    assert kinds(state) == ["cards_discarded", "cards_drawn", "shuffled", "cards_drawn"]
    assert (state.deal, state.seen, state.stock_size, state.turn, state.hand_sizes) == (2, (), 46, 1, (3, 1, 1, 1))
    assert [len(entry["drawn"].split()) for entry in json.loads(state.to_json())["dealt"][1:]] == [1, 2]
    assert "9d" in texts(state.hand(0)) and pytoep.from_json(state.to_json()) == state
    state.undo()
    assert (state.deal, state.stock_size) == (1, 1)


@pytest.mark.parametrize("burn, move", [("instead", "10c:burn"), ("also", "10c:12-22")])
def test_a_burn_carries_on_through_the_shuffle(burn, move):
    state = table("10c | 3c | 5c | 6c", "", burn_ranks=("10",), burn=burn)
    following = state.position().child(state.legal_moves().index(tock.Move(move))).next_deal(1)
    state.play(move)
    assert (state.deal, state.turn, state.phase) == (following.deal, following.turn, following.phase) == (2, 1, "burn")
    state.play("3c:discard")
    assert (state.turn, state.hand_sizes) == (2, (1, 1, 1, 1))


@pytest.mark.parametrize("stock, turn, deal", [("9d 8d", 0, 1), ("", 1, 2)])
def test_a_running_joker_is_replaced_once(stock, turn, deal):
    state = table("X | 3c | 5c | 6c", stock, jokers=1)
    state.play("X:out")
    assert (state.turn, state.deal, state.hand_sizes) == (turn, deal, (1, 1, 1, 1))


def test_the_winner_draws_nothing():
    state = table("Ac | 3c | 5c | 6c", "", "71 h2 h3 h4 | | h1 h2 h3 h4 |")
    state.play("Ac:71-h1")
    assert kinds(state) == ["card_played", "pawn_moved", "game_won"]


def test_a_line_lasts_until_the_shuffle_is_due():
    pack = [card for card in map(str, RULES.pack) if card[0] in "AK"]
    state = tock.State.setup(RULES, pawns=[""] * 4, hands=["2c", "3c", "5c", "6c"], seen=pack, turn=0)
    assert state.stock_size == 40  # none of which comes out, so each move is forced
    assert (pytoep.perft(state, 41), pytoep.perft(state, 42)) == (1, 0)
    assert list(pytoep.solve(state).values()) == [False]


def test_the_longest_line_fits_perft_and_the_solver():
    duds = dict.fromkeys(RULES.powers, "") | {"A": "out 1"}
    rules = tock.Rules(refill=True, decks=2, players=2, cards=duds)
    state = tock.State.setup(rules, pawns=["", ""], hands=["2c", "3c"], seen="Ac Ad Ah As " * 2, turn=0)
    assert (pytoep.perft(state, 95), pytoep.perft(state, 96), list(pytoep.solve(state).values())) == (1, 0, [False])


@pytest.mark.parametrize("stock, wins", [("9d 8d 6d 5d Ad", False), ("Ad 8d 6d 5d 9d", True)])
def test_the_solver_knows_who_draws_what(stock, wins):
    state = table("2c | 3c | 3d | 6c", stock, "69 h2 h3 h4 | | h1 h2 h3 h4 |", overshoot="illegal")
    assert list(pytoep.solve(state).values()) == [wins]


def test_keys_cover_the_draws_to_come():
    one, other, alike = (table("2c | 3c | 5c | 6c", stock) for stock in ("9d 8d Ad", "9d Ad 8d", "9h 8h Ah"))
    assert other.key() != one.key() == alike.key()
    assert other.position().key() != one.position().key() == alike.position().key()


def test_a_drawn_card_changes_the_information_key_of_its_seat_alone():
    view = table("2c | 3c | 5c | 6c", "9d 8d").view(0)
    worlds = {world.stock_card(0): world.child(0) for world in view.positions(20, seed=1)}
    assert len({world.info_key(0) for world in worlds.values()}) == len(worlds) > 1
    due = table("2c | 3c | 5c | 6c", "").position().child(0)
    after = {(world := due.next_deal(seed)).cards(0): world for seed in range(5)}
    assert [len({world.info_key(seat) for world in after.values()}) for seat in (0, 2)] == [len(after), 1]


def test_a_discard_binds_only_the_cards_held_then():
    state = tock.State.setup(RULES, pawns=[""] * 4, hands=["2c 3c 5c", "6c", "8c", "9c"], seed=1)
    state.play("2c:discard")
    worlds = [state.view(1).sample(seed) for seed in range(600)]
    outs = Counter(sum(card.rank in "AK" for card in world.hand(0)) for world in worlds)
    assert set(outs) == {0, 1} and 70 < outs[1] < 135  # 8 in 48 of the cards that it may have drawn


def test_a_gift_and_a_discard_are_remembered_across_a_shuffle():
    rules, rng = tock.Rules(refill=True, suits=2, deals=(6,)), random.Random(1)
    state = tock.State(rules, 3)
    while state.deal == 1:
        before = json.loads(state.view(0).to_json())
        state.play(rng.choice(state.legal_moves()))
    after = json.loads(state.view(0).to_json())
    assert after["gifts"][0] == before["gifts"][0] is not None and any(after["lacks"]) and not after["seen"]


def test_a_tracker_asks_for_the_cards_from_both_sides_of_a_shuffle():
    rules = tock.Rules(refill=True, players=2, suits=2, deals=(5,), stuck="fold", cards={"K": "13"})
    host, tracker, split = tock.State(rules, 2), pytoep.Tracker(rules, 0), 0
    tracker.receive(host.hand(0))
    for state in list(map(tock.State.copy, random_game(host, 2, 150)))[1:]:
        tracker.play(state.history[-1][1])
        piles = [event for event in state.events(state.ply - 1) if event.kind in ("cards_drawn", "cards_discarded")]
        for event in piles:
            if (event.kind == "cards_drawn") == (event.seat == 0):
                tracker.receive(event.cards)
        split += len(piles) == 3 and piles[0].seat == 0
        assert tracker.view == state.view(0)
    assert split


def test_a_tracker_joins_after_a_shuffle():
    host = next(state for state in random_game(tock.State(RULES, 1), 1) if state.deal == 3)
    pawns, drawer = [host.pawns(seat) for seat in range(4)], host.history[-1][0]
    tracker = pytoep.Tracker(RULES, 0, drawer, pawns=pawns, deal=3)
    tracker.receive(host.hand(0))
    assert (tracker.view.turn, tracker.view.phase, tracker.view.stock_size) == (host.turn, "play", host.stock_size)


@pytest.mark.parametrize("options", [{}, {"decks": 2}, {"players": 6, "jokers": 6, "stuck": "fold"}])
def test_openspiel_resamples_across_many_shuffles(options):
    pytest.importorskip("pyspiel")
    from pytoep.adapters.openspiel import load

    state, rng = load(tock.Rules(refill=True, **options)).new_initial_state(), random.Random(1)
    while state.is_chance_node() or state.node.state.deal < 4 or state.node.state.stock_size < 5:
        state.apply_action(rng.choice(state.legal_actions()))
    world = state.resample_from_infostate(0, rng.random)
    assert world.information_state_string(0) == state.information_state_string(0)
    assert world.information_state_string(1) != state.information_state_string(1)


def test_a_setup_has_any_deal_but_only_the_first_has_an_exchange():
    arguments = {"pawns": [""] * 4, "hands": ["2c", None, None, None], "deal": 7}
    state = tock.State.setup(RULES, **arguments)
    assert (state.deal, state.dealer, state.hand_sizes, state.stock_size) == (7, 3, (1, 5, 5, 5), 36)
    with pytest.raises(SetupError, match="no exchange in deal 7"):
        tock.State.setup(RULES, **arguments, giving=True)


def test_a_search_looks_past_the_shuffle():
    """Seat 1 is about to come out on the square that the six would reach."""
    state = table("6c 5c | Ac Kc | 2c | 2d", "", "12 | | |")
    assert str(SearchBot(200, seed=1, network=False).choose(state.view(0))) == "5c:12-17"
    assert "next deal" not in " ".join(hint.reason() for hint in SearchBot(200, seed=1).analyse(state.view(0)))


def test_whole_games_end_without_lanes():
    assert not uses_lanes(RULES) and pytoep.playouts(tock.State(RULES, 1), 50, 1).unfinished == 0
    assert played(tock.State(RULES, 1)).is_over


def test_the_account_tells_of_one_deal():
    told = tock.Rules(refill=True, dealer_moves="deal").account()
    assert told["refill"].startswith("You get 5 cards, from 52,") and not {"deals", "dealer_moves"} & told.keys()
    assert told["exchange"] == "At the start you give your partner a card."
