"""Whether a hint's errors are true, and how long a review takes."""

from statistics import fmean, variance
from time import perf_counter

import pytest

import pytoep
from bench.test_search import GAMES, decisions
from pytoep.bots import SearchBot, level


@pytest.mark.parametrize("game", GAMES)
def test_errors(game, report):
    """For each move: the variance of its value between seeds, over the variance that its hints claim."""
    ratios = []
    for view in decisions(game, 400)[::10]:
        searches = [{hint.move: hint for hint in SearchBot(1000, seed=seed).analyse(view)} for seed in range(8)]
        for hints in ([found[move] for found in searches] for move in list(searches[0])[:3]):
            ratios.append(variance(hint.value for hint in hints) / fmean(hint.error**2 for hint in hints))
    report(f"{game}: spread of a hint between seeds, in its errors", fmean(ratios) ** 0.5, "", at_most=1.2)


def test_changes_of_mind(report):
    changed = told_apart = 0
    for deal in range(40):
        one, two = (SearchBot(seed=seed).analyse(GAMES["toepen"].State(seed=deal).view(0)) for seed in (1, 2))
        changed += one[0].move != two[0].move
        told_apart += not {hint.move for hint in one if hint.is_best} & {hint.move for hint in two if hint.is_best}
    report("toepen: of 40 openings, two seeds' first moves differ", changed, "deals")
    report("toepen: and their equal best moves have none in common", told_apart, "deals")


def played(game, number, seed, moves=10_000):
    state, bot = GAMES[game].State(seed=seed), level(number, seed)
    while not state.is_over and state.ply < moves:
        state.play(bot.choose(state.view(state.turn)))
    return state


@pytest.mark.parametrize("game, most", [("toepen", 10), ("tock", 60)])
def test_review(game, most, report):
    times = []
    for state in [played(game, 3, seed) for seed in range(4)]:
        started = perf_counter()
        pytoep.review(state)
        times.append(perf_counter() - started)
    report(f"{game}: the longest of four reviews", max(times), "s", at_most=most)


@pytest.mark.parametrize("game, games", [("toepen", 12), ("tock", 4)])
@pytest.mark.parametrize("number", range(1, 7))
def test_accuracy(game, games, number, report):
    """One level takes every seat, for at most 250 moves, and a quick judge reviews them."""
    reviews = [pytoep.review(played(game, number, seed, 250), SearchBot(400, seed=1)) for seed in range(games)]
    accuracy = fmean(seat.accuracy for review in reviews for seat in review.seats)
    report(f"{game}: accuracy of level {number}", 100 * accuracy, "%")
