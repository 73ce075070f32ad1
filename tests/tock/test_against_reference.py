"""The core and the reference model agree on Tock, under any mix of options."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from pytoep import tock
from tests.games import EFFORT, random_rules, usual_or_random_rules
from tests.positions import crowded_pawns, pawns_in_reach, random_setup
from tests.twins import TockTwins, for_random

EVERY_SPELLING = 10**6


def holding(card, rules, pawns, turn=0):
    """The seat on turn has one card, and its neighbour another, so that the move does not end the deal."""
    hands = [""] * rules.players
    hands[turn], hands[turn - 1] = card, "2c"
    return TockTwins(rules, setup={"pawns": pawns, "hands": hands, "turn": turn})


@for_random(100)
def test_crowded_positions_and_the_moves_after(rng):
    rules = usual_or_random_rules(tock, rng)
    twins = TockTwins(rules, setup=random_setup(rules, rng))
    twins.compare_moves(rng, 60)
    twins.play_on(rng, 6)


@for_random(150)
def test_every_spelling_of_a_seven(rng):
    rules = usual_or_random_rules(tock, rng)
    turn = rng.randrange(rules.players)
    twins = holding("7d", rules, crowded_pawns(rules, rng, turn), turn)
    twins.compare_moves(rng, EVERY_SPELLING)
    twins.compare_next_legs(rng, "7d")


@for_random(400)
def test_the_outcomes_of_a_seven(rng):
    rules = usual_or_random_rules(tock, rng)
    turn = rng.randrange(rules.players)
    holding("7d", rules, crowded_pawns(rules, rng, turn), turn).compare_moves(rng)


@for_random(500)
def test_sevens_in_a_huddle_round_the_gate_and_the_start(rng):
    """Here the order of the legs matters most, and so do the options that bear on it."""
    rules = replace(random_rules(tock, rng), seven_pawns=rng.choice([7, 7, 7, 2, 3]))
    places = [str(square % rules.track) for square in range(-7, 4)] + ["h1", "h2", "h3"]
    own = " ".join(
        "0*" if place == "0" and rng.random() < 0.7 else place for place in rng.sample(places, rng.randint(2, 4))
    )
    holding("7d", rules, [own] + [""] * (rules.players - 1)).compare_moves(rng, 2)


@for_random(150)
def test_a_wild_joker_lists_each_board_once(rng):
    rules = replace(usual_or_random_rules(tock, rng), joker="wild", jokers=2)
    turn = rng.randrange(rules.players)
    twins = holding("X", rules, crowded_pawns(rules, rng, turn), turn)
    twins.compare_moves(rng, 40)
    twins.compare_next_legs(rng, "X/7")


@for_random(400)
def test_cards_whose_moves_land_on_other_pawns(rng):
    option, card = rng.choice([("ace", "Ad"), ("king", "Kd"), ("king", "Kd"), ("jack", "Jd"), ("four", "4d")])
    distances = tuple(rng.sample([-5, -4, -2, -1, 1, 2, 3, 4, 5, 11], 2))
    changes = {option: distances, "seven_pawns": 7, "jack_swaps": True, "jokers": 1, "cards": {}}
    rules = replace(usual_or_random_rules(tock, rng), **changes)
    card = rng.choice([card] * 8 + ["5d", "X"])
    holding(card, rules, pawns_in_reach(rules, rng, distances)).compare_moves(rng)


@for_random(300)
def test_rows_with_many_powers_whose_moves_coincide(rng):
    """Two rows on the same few distances, as themselves and as a wild joker."""
    distances, options = rng.sample([-5, -2, -1, 1, 2, 3, 4, 7, 11], 3), random_rules(tock, rng).to_dict()
    forward, (first, second) = max(*distances, 6), rng.sample(["2", "3", "4", "6", "8", "9", "10", "Q", "K"], 2)
    cards = {"A": "out 1", "J": "", "5": ""}
    for rank, power in (first, "swap"), (second, "push"):
        words = [word for word in ("out", "burn", rng.choice([power, "sweep"])) if rng.random() < 0.7]
        cards[rank] = [forward, *{rng.choice(distances)} - {forward}, *words]
    rules = tock.Rules(**options | {"cards": cards, "joker": "wild", "jokers": 1})
    card = rng.choice([f"{first}d", f"{second}d", "X"])
    holding(card, rules, pawns_in_reach(rules, rng, [*distances, forward])).compare_moves(rng)


@pytest.mark.parametrize("preset", tock.Rules.presets())
def test_a_seven_for_every_pair_of_places_round_the_gate(preset):
    rules, rng = tock.Rules.preset(preset), random.Random(0)
    squares = [str((rules.gates[0] + step) % rules.track) for step in range(-8, 9)]
    for pair in combinations([*squares, "0*", "h1", "h2", "h3", "h4"], 2):
        if pair != ("0", "0*"):
            holding("7d", rules, [" ".join(pair), "", "", ""]).compare_moves(rng, EFFORT)


@for_random(4)
def test_whole_games(rng):
    """A few mixes of options make very long games, which are left unfinished."""
    TockTwins(random_rules(tock, rng), seed=rng.getrandbits(64)).play_on(rng, 600)
