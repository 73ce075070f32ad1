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


@pytest.mark.parametrize("game, most", [("toepen", 10), ("tock", 60)])
def test_review(game, most, report):
    """Levels 1, 2, 4 and 5 share a table, in each of the seats."""
    times, accuracies = [], {number: [] for number in (1, 2, 4, 5)}
    for seed in range(4):
        state, numbers = GAMES[game].State(seed=seed), [*accuracies][seed:] + [*accuracies][:seed]
        bots = [level(number, seed) for number in numbers]
        while not state.is_over:
            state.play(bots[state.turn].choose(state.view(state.turn)))
        started = perf_counter()
        for number, seat in zip(numbers, pytoep.review(state).seats, strict=True):
            accuracies[number].append(seat.accuracy)
        times.append(perf_counter() - started)
    report(f"{game}: the longest of four reviews", max(times), "s", at_most=most)
    for number, found in accuracies.items():
        report(f"{game}: accuracy of level {number}", 100 * fmean(found), "%")
