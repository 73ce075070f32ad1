"""The 95% intervals of payoffs and ratings cover the truth, and tables show payoffs where those say more than wins."""

import math
import random
from itertools import combinations
from statistics import median

import pytest

from pytoep import ArenaResult, TournamentResult, arena, tock, toepen, tournament
from pytoep.bots import RandomBot, RuleBot
from pytoep.matches import Game
from pytoep.matches._elo import fit
from pytoep.matches._intervals import student

TRIALS = 200
POT = toepen.Rules.preset("pot", players=2)


def assert_covers(intervals, truth, widest):
    """An interval that covers 95% does so in 91% of the trials at the least. A useless one is no answer either."""
    assert sum(low <= truth <= high for low, high in intervals) >= 0.91 * len(intervals)
    assert median(high - low for low, high in intervals) < widest


def duels(payoffs):
    return [
        Game(number, number // 2, 0, ("A", "B"), (int(payoff < 0),), (), 0, (payoff, -payoff))
        for number, payoff in enumerate(payoffs)
    ]


@pytest.mark.parametrize("deals, factor", [(2, 12.706), (3, 4.303), (4, 3.182), (11, 2.228), (101, 1.984)])
def test_students_t_is_the_tables(deals, factor):
    assert student(deals) == pytest.approx(factor, rel=0.002)


@pytest.mark.parametrize(
    "draw, truth, games, widest",
    [
        (lambda rng: rng.lognormvariate(0, 1.5), math.exp(1.125), 8, 25),  # a tail as heavy as a pot's
        (lambda rng: rng.lognormvariate(0, 1.5), math.exp(1.125), 100, 6),
        (lambda rng: 1 if rng.random() < 0.97 else -1, 0.94, 40, 0.5),  # often a clean sweep
    ],
)
def test_payoff_intervals_cover_rare_games(draw, truth, games, widest):
    rng = random.Random(1)
    matches = [ArenaResult(POT, ("A", "B"), 1, games, duels(draw(rng) for _ in range(games))) for _ in range(TRIALS)]
    assert_covers([match["A"].payoff_interval for match in matches], truth, widest)


@pytest.mark.parametrize("chance, deals, widest", [(0.6, 25, 200), (0.9, 10, 700), (0.97, 25, 700)])
def test_rating_intervals_cover_though_all_pairs_share_their_luck(chance, deals, widest):
    """Bot 0 meets three copies of one bot, which play each deal alike."""
    rng, intervals = random.Random(1), []
    for _ in range(TRIALS):
        wins = [rng.random() < chance for _ in range(2 * deals)]
        pairs = list(combinations(range(4), 2))
        games = [(game // 2, a, b, game % 2 if a else won) for game, won in enumerate(wins) for a, b in pairs]
        intervals.append(fit(4, games)[0, 1:])
    assert_covers(intervals, 300 * math.log10(chance / (1 - chance)), widest)


@pytest.mark.parametrize("payoffs", [[], [3], [3, -1]])
def test_one_deal_bounds_nothing(payoffs):
    result = TournamentResult(POT, ("A", "B"), 1, 2, duels(payoffs))
    assert result["A"].interval == result["A"].payoff_interval == (-math.inf, math.inf)
    assert len(str(result).splitlines()) == 4


@pytest.mark.parametrize("match", [arena, tournament])
@pytest.mark.parametrize(
    "rules, is_shown",
    [
        (POT, True),
        (toepen.Rules(players=2, max_rounds=1), True),
        (toepen.Rules(players=2), False),
        (tock.Rules(players=2), False),
    ],
)
def test_payoffs_are_printed_where_wins_do_not_determine_them(match, rules, is_shown):
    result = match(rules, {"random": RandomBot(), "rule": RuleBot()}, 6, seed=1, workers=1)
    mean = sum(game.payoffs[game.bots.index("rule")] for game in result.games) / 6
    assert (result["rule"].payoff, result["random"].payoff) == pytest.approx((mean, -mean))
    heading, *rows = str(result).splitlines()
    (row,) = [row for row in rows if row.startswith("rule")]
    assert heading.endswith("mean payoff") == (f" {mean:+z.2f} +/- " in row) == is_shown
