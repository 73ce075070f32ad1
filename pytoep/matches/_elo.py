"""Elo ratings from games between pairs: the Bradley-Terry model, fitted by Newton's method."""

from collections.abc import Sequence
from math import log
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pytoep.matches._intervals import Z, student

Floats: TypeAlias = NDArray[np.float64]

_POINTS = 400 / log(10)  # of Elo, in one unit of log odds
_MOST_STEPS = 200


def fit(count: int, games: Sequence[tuple[int, int, int, float]]) -> Floats:
    """A row for each of `count` bots: its rating, and 95% bounds on it. The ratings have a mean of 0.

    A game is its deal, its two bots, and the first one's share of the win.
    """
    table = np.array(games, np.float64).reshape(-1, 4)
    (deal, first, second), share = table[:, :3].astype(np.intp).T, table[:, 3]
    won = (1 - np.eye(count)) / (count - 1)  # a win and a loss more for each, so that a clean sweep has a rating
    np.add.at(won, (first, second), share)
    np.add.at(won, (second, first), 1 - share)
    played, strengths = won + won.T, np.zeros(count)
    for _ in range(_MOST_STEPS):
        expected = (1 + np.tanh((strengths[:, None] - strengths) / 2)) / 2
        weights = played * expected * (1 - expected)
        # Only differences are known, so the Hessian is singular. Adding a constant and taking it off again inverts it.
        covariance = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / count) - 1 / count
        step = covariance @ (won - played * expected).sum(axis=1)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break

    deals, deal = np.unique(deal, return_inverse=True)
    surprises, surprise = np.zeros((len(deals), count)), share - expected[first, second]
    np.add.at(surprises, (deal, first), surprise)
    np.add.at(surprises, (deal, second), -surprise)
    below, above = _margins(won, covariance, surprises) if len(deals) > 1 else (np.inf, np.inf)
    rows: Floats = _POINTS * np.column_stack([strengths, strengths - below, strengths + above])
    return rows


def _margins(won: Floats, covariance: Floats, surprises: Floats) -> tuple[Floats, Floats]:
    """How far below and above its estimate each strength may lie. `surprises` are unexpected wins, by deal and bot."""
    (deals, count), games = surprises.shape, (won + won.T).sum(axis=1)
    # `covariance` takes the games as independent, but all pairs play the same deals. So measure how far each deal
    # pulls each strength: the sandwich estimate. Where that is the smaller, it may be so by luck.
    sandwich = deals * (surprises @ covariance).var(axis=0, ddof=1)
    margin = np.maximum(student(deals) * np.sqrt(sandwich), Z * np.sqrt(covariance.diagonal()))

    # A near sweep shows too few upsets to tell their rate. Towards the middle, allow for two more against every rival.
    rate = won.sum(axis=1) / games
    lead = np.maximum(rate, 1 - rate)
    spread = deals * surprises.var(axis=0, ddof=1) + 2 * (lead * (count - 1)) ** 2
    least = np.maximum(lead - student(deals) * np.sqrt(spread) / games, 1 / games)
    inwards = np.maximum(margin, np.log(lead / (1 - lead) * (1 - least) / least) * (count - 1) / count)
    return np.where(rate >= 0.5, inwards, margin), np.where(rate <= 0.5, inwards, margin)
