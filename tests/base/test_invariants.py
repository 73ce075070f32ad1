"""Symmetry between the seats, fair shuffles, and what makes two positions or two games the same."""

import pickle
import re
from collections import Counter

import pytest

from pytoep import tock, toepen
from tests.chance import assert_fits
from tests.games import GAMES, played, random_move, random_rules
from tests.positions import random_setup
from tests.tock.tables import table as tock_table
from tests.toepen.tables import play
from tests.toepen.tables import table as toepen_table
from tests.twins import for_random, outcome_of, stock_of, texts


def turned(by_seat):
    """Everybody moves one seat to the left."""
    return [by_seat[-1], *by_seat[:-1]]


def shifted(text, rules):
    """The squares in a text, one seat further round."""
    return re.sub(r"(?<![h\d])\d+", lambda square: str((int(square[0]) + rules.starts[1]) % rules.track), text)


@for_random(150)
def test_rotating_the_seats_rotates_tocks_moves(rng):
    rules = random_rules(tock, rng)
    if rules.players == 3:  # they do not sit evenly
        rules = tock.Rules()
    setup = random_setup(rules, rng)
    other = setup | {
        "pawns": turned([shifted(places, rules) for places in setup["pawns"]]),
        "hands": turned(setup["hands"]),
        "turn": (setup["turn"] + 1) % rules.players,
    }
    first, second = tock.State.setup(rules, **setup), tock.State.setup(rules, **other)
    expected = Counter(
        (rank, tuple(turned([texts(shifted(" ".join(places), rules).split()) for places in board])), burns)
        for rank, board, burns in (outcome_of(first, move) for move in first.legal_moves())
    )
    assert Counter(outcome_of(second, move) for move in second.legal_moves()) == expected


@for_random(100)
def test_rotating_the_seats_rotates_a_round_of_toepen(rng):
    rules = random_rules(toepen, rng)
    setup, players = random_setup(rules, rng), rules.players
    other = setup | {name: turned(setup[name]) for name in ("hands", "scores")}
    other["dealer"] = (setup["dealer"] + 1) % players
    if "blind" in setup:
        other["blind"] = (setup["blind"] + 1) % players
    first, second = toepen.State.setup(rules, **setup), toepen.State.setup(rules, **other)
    while first.round == 1 and not first.is_over:
        assert turned([set(first.legal_moves(seat)) for seat in range(players)]) == [
            set(second.legal_moves(seat)) for seat in range(players)
        ]
        seat, move = random_move(first, rng)
        first.play(move, seat)
        second.play(move, (seat + 1) % players)
    if not (rules.pot and first.is_over):  # odd units go to the lowest seats
        assert turned(first.scores) == list(second.scores)


def places_of_cards(state):
    """Each card, and the hand or the depth in the stock where it lies."""
    held = [(f"seat {seat}", str(card)) for seat in range(state.rules.players) for card in state.hand(seat)]
    return held + list(enumerate(stock_of(state)))


def assert_evenly_spread(states):
    counts = Counter(pair for state in states for pair in places_of_cards(state))
    places = Counter(place for place, _ in places_of_cards(states[0]))
    cards = {card for _, card in counts}
    assert_fits(counts, {(place, card): size for place, size in places.items() for card in cards})


@pytest.mark.parametrize("game", GAMES)
def test_seeded_shuffles_put_any_card_anywhere_equally_often(game):
    assert_evenly_spread([game.State(seed=seed) for seed in range(4000)])


def test_later_shuffles_are_as_even_and_owe_nothing_to_the_first():
    firsts = [toepen.State(seed=seed) for seed in range(4000)]
    seconds = [play(state.copy(), "knock fold fold fold") for state in firsts]
    assert_evenly_spread(seconds)
    repeats = Counter(
        a == b for pair in zip(firsts, seconds, strict=True) for a, b in zip(*map(stock_of, pair), strict=True)
    )
    assert_fits(repeats, {True: 1, False: 31})


@pytest.mark.parametrize("game", GAMES)
def test_every_bit_of_a_seed_counts_and_no_seed_is_a_fresh_game(game):
    states = [game.State(seed=1 << bit) for bit in range(256)] + [game.State(), game.State()]
    assert len({str(state) for state in states}) == len(states)


@pytest.mark.parametrize("game", GAMES)
def test_states_compare_as_whole_games_and_are_not_hashable(game):
    state = played(game.State(seed=1), max_moves=20)
    twin = pickle.loads(pickle.dumps(state))
    assert state == twin
    twin.undo()
    assert state != twin and state != "a state"
    with pytest.raises(TypeError, match="unhashable"):
        hash(state)


def test_a_tock_key_ignores_history_suits_the_stock_and_the_order_of_pawns():
    first, second = tock_table("5 20", "7h 3c", stock="As"), tock_table("20 5", "7s 3d | 2h", stock="Kd")
    assert first.key() == second.key()
    twin = first.copy()
    first.play("7h:5-8,20-24")
    twin.play("7h:20-24,5-8")
    assert first.key() == twin.key() != second.key()
    assert first != twin


def test_a_tock_key_tells_guards_owners_cards_turns_and_gifts_apart():
    hands = "2h 3h | 4h | 5h | 6h"
    states = [tock_table(pawns, hands) for pawns in ("0", "0*", "| 0", "h1", "| h1")]
    states += [tock_table("0", hands, turn=1), tock_table("0", hands, giving=True)]
    states += [tock_table("0", "2h | 3h 4h | 5h | 6h"), tock_table("0", "2h 2s 3h | 4h | 5h | 6h")]
    for card in ("2h", "3h"):
        states.append(tock_table("0", f"{card} 9h | 4h | 5h | 6h", giving=True))
        states[-1].play(f"{card}:give")
    assert len({state.key() for state in states}) == len(states)


def test_a_toepen_key_ignores_the_order_of_past_tricks():
    first, second = play(toepen_table(2), "Jc Jd Qc Qd"), play(toepen_table(2, stock="As"), "Qc Qd Jc Jd")
    assert first.key() == second.key()
    assert first != second


def test_a_toepen_key_tells_scores_knockers_cards_and_bets_apart():
    states = [play(toepen_table(2), moves) for moves in ("", "knock call", "knock@1 call", "Jc", "Qc", "Jc Jd")]
    states += [toepen_table(2, scores=[1, 0]), toepen_table(2, scores=[0, 1]), toepen_table(2, last_dealer=0)]
    states += [play(toepen_table(2, pot={}), bets) for bets in ("pass", "bet1", "bet2")]
    assert len({state.key() for state in states}) == len(states)


def test_history_keeps_the_spelling_that_was_played():
    state = tock_table("5 20 | 40", "7c 7s | Jd")
    state.play("7s:20-24,5-8")
    state.play("J:8=40")
    assert [(seat, str(move)) for seat, move in state.history] == [(0, "7s:20-24,5-8"), (1, "Jd:8=40")]
