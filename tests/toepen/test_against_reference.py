"""The core and the reference model agree on Toepen, under any mix of options."""

from pytoep import toepen
from tests.games import random_rules, usual_or_random_rules
from tests.positions import random_setup
from tests.twins import ToepenTwins, for_random


@for_random(250)
def test_rounds_with_rare_hands_and_high_scores(rng):
    rules = usual_or_random_rules(toepen, rng)
    ToepenTwins(rules, setup=random_setup(rules, rng)).play_on(rng, 6 * rules.players)


@for_random(40)
def test_whole_games(rng):
    twins = ToepenTwins(random_rules(toepen, rng), seed=rng.getrandbits(64))
    twins.play_on(rng, 20_000)
    assert twins.core.is_over
