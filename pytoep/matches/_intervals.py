"""95% confidence intervals. The games of one deal share its luck, so the deal is what counts as one observation."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, variance

Z = 1.959964


def student(deals: int) -> float:
    """How many standard errors reach 95% when they are estimated from so many deals: Student's t, within 0.2%."""
    freedom = deals - 1
    if freedom < 3:
        return (inf, 12.706, 4.303)[max(freedom, 0)]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4


def share_interval(shares: Sequence[float]) -> tuple[float, float]:
    """Bounds on the mean of each deal's share, from 0 to 1.

    As in Agresti and Coull's interval, about two wins and two losses are added, so that a short or one-sided match
    does not look certain.
    """
    added = Z**2 / 2
    count = len(shares) + 2 * added
    mean = (sum(shares) + added) / count
    spread = (sum(share**2 for share in shares) + added) / count - mean**2
    margin = Z * sqrt(spread / count)
    return max(0.0, mean - margin), min(1.0, mean + margin)


def payoff_interval(
    deals: Sequence[Sequence[float]], lowest: float, highest: float
) -> tuple[float, tuple[float, float]]:
    """The mean of the payoffs, which are by deal and game, and bounds on it.

    A pot's mean hangs on rare games, and a match that met few of them has both a wrong mean and a small variance. So
    two games of each extreme that any seat met are added to the variance, as for shares.
    """
    means, games = list(map(fmean, deals)), sum(map(len, deals))
    mean = fmean([payoff for deal in deals for payoff in deal] or [0])
    if len(deals) < 2 or lowest == highest:
        return mean, (-inf, inf)
    added = 2 * ((lowest - mean) ** 2 + (highest - mean) ** 2) / games**2
    margin = student(len(deals)) * sqrt(variance(means) / len(deals) + added)
    return mean, (mean - margin, mean + margin)
