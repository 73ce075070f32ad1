"""The short account of the rules."""

import random
import re

import pytest

from pytoep import tock, toepen
from pytoep.words import LANGUAGES
from tests.games import GAMES, random_rules


@pytest.mark.parametrize("game", GAMES)
def test_every_option_shows_in_the_account(game):
    rng, told = random.Random(1), set()
    for _ in range(150):
        rules, other = random_rules(game, rng), random_rules(game, rng).to_dict()
        lang = rng.choice(LANGUAGES)
        assert all(re.fullmatch(r"[^{}|]+\.", said) and "None" not in said for said in rules.account(lang).values())
        for option in other.keys() - told:
            try:
                changed = game.Rules.from_dict(rules.to_dict() | {option: other[option]})
            except ValueError:
                continue
            if changed.account(lang) != rules.account(lang):
                told.add(option)
    assert told == game.Rules().to_dict().keys()


def test_only_the_rules_in_force_are_told():
    assert toepen.Rules.preset("cafe").account()["limit"] == "Losing a round costs 1 point. At 15 you are out."
    assert not {"poverty", "laundry_seven", "pot", "ante"} & toepen.Rules().account().keys()
    assert not {"limit", "knocking", "ends", "max_bet"} & toepen.Rules.preset("pot").account().keys()
    assert tock.Rules.preset("dog").account("nl")["four"] == "Een vier loopt 4 achteruit of 4 vooruit."
    assert tock.Rules.preset("dog").account()["ace"] == "An ace moves 1 or 11."
    assert tock.Rules.preset("dog").account()["board"].endswith("Your lane turns off at your start.")
    assert tock.Rules().account()["board"].endswith("Your lane turns off 1 square before your start.")
    assert not {"joker", "burn", "jack", "teams"} & tock.Rules().account().keys()
