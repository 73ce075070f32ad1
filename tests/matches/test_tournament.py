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
    (rating, low, high), (other, *_) = fit(2, [(deal, 0, 1, deal % 4 > 0) for deal in range(20_000)])
    assert rating - other == pytest.approx(400 * math.log10(3), abs=0.1)
    assert high - low == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(20_000 * 0.75 * 0.25), rel=0.01)
    sweep = fit(2, [(game // 2, 0, 1, 1) for game in range(20)]).tolist()
    assert 0 < sweep[0][1] < sweep[0][0] < sweep[0][2] < math.inf


def test_one_bot_is_no_tournament():
    with pytest.raises(ValueError, match="the number of bots must be from 2"):
        tournament(tock.Rules(), [RuleBot()])
