"""Round robins and their Elo ratings."""

import math
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytoep import tock, toepen, tournament
from pytoep.bots import RandomBot, RuleBot, level
from pytoep.matches._elo import fit
from tests.games import GAMES

BOTS = {"random": RandomBot(), "rule": RuleBot(), "twin": RuleBot()}


@pytest.mark.parametrize("game", GAMES)
def test_ratings_tell_bots_apart_and_twins_not(game):
    result = tournament(game.Rules(), BOTS, games=40, seed=1, workers=1)
    assert result["random"].interval[1] < result["rule"].interval[0]
    assert result["rule"].interval[0] < result["twin"].rating < result["rule"].interval[1]
    assert sum(bot.rating for bot in result.ratings) == pytest.approx(3 * 1500)
    assert set(Counter(frozenset(game.bots) for game in result.games).values()) == {40}
    assert str(result).splitlines()[3].startswith("random")


def test_any_executor_gives_the_same_result():
    bots = [level(n) for n in range(1, 6)]  # more bots than seats
    with ThreadPoolExecutor(2) as pool:
        ways = [{"workers": 1}, {"workers": 2}, {"executor": pool}]
        results = [tournament(toepen.Rules(players=2), bots, games=4, seed=1, **way) for way in ways]
    assert results[0] == results[1] == results[2] and len(results[0].games) == 40


def test_the_scale_is_elos_and_a_clean_sweep_is_finite():
    ratings, errors = fit([[0, 75_000], [25_000, 0]])
    assert ratings[0] - ratings[1] == pytest.approx(400 * math.log10(3), abs=0.1)
    assert 2 * errors[0] == pytest.approx(400 / math.log(10) / math.sqrt(100_000 * 0.75 * 0.25), rel=0.01)
    assert all(math.isfinite(number) for numbers in fit([[0, 10], [0, 0]]) for number in numbers)


def test_one_bot_is_no_tournament():
    with pytest.raises(ValueError, match="the number of bots must be from 2"):
        tournament(tock.Rules(), [RuleBot()])
