"""Elo ratings from a table of wins: the Bradley-Terry model, fitted by Newton's method."""

from math import log

import numpy as np
from numpy.typing import ArrayLike, NDArray

_POINTS = 400 / log(10)  # of Elo, in one unit of log odds
_MOST_STEPS = 200


def fit(wins: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Ratings with a mean of 0, and their standard errors. `wins[i][j]` is how often i beat j."""
    won = np.array(wins, np.float64)
    count = len(won)
    won += (1 - np.eye(count)) / (count - 1)  # a win and a loss more for each, so that a clean sweep has a rating
    games, strengths = won + won.T, np.zeros(count)
    for _ in range(_MOST_STEPS):
        expected = (1 + np.tanh((strengths[:, None] - strengths) / 2)) / 2
        weights = games * expected * (1 - expected)
        # Only differences are known, so the Hessian is singular. Adding a constant and taking it off again inverts it.
        covariance = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / count) - 1 / count
        step = covariance @ (won - games * expected).sum(axis=1)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    return _POINTS * strengths, _POINTS * np.sqrt(covariance.diagonal())
