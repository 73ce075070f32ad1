"""Solves Toepen's `tiny` preset under numba by Monte Carlo CFR, and checks that with an exact best response."""

from itertools import combinations

import numba
import numpy as np

import pytoep
from pytoep import toepen

TINY = toepen.Rules.preset("tiny")
HANDS = list(combinations(TINY.pack, 2))
DEALS = [toepen.State.setup(TINY, hands=[a, b]).position() for a in HANDS for b in HANDS if not set(a) & set(b)]


@numba.njit
def walk(position, seat, weight, table):
    """The value for `seat`, which tries all its moves while the other plays one, drawn from its strategy."""
    if not position.in_play:
        return float(position.payoff(seat))
    key, count = position.info_key(position.turn), position.count()
    if key not in table:
        table[key] = np.zeros((2, count))
    regrets, chosen = table[key]
    strategy = np.maximum(regrets, 1e-12)
    total, value = strategy.sum(), 0.0
    if position.turn != seat:
        draw, drawn = np.random.random(), 0
        for index in range(count):
            chosen[index] += weight * strategy[index] / total
            drawn += (draw := draw - strategy[index] / total) > 0
        return walk(position.child(min(drawn, count - 1)), seat, weight, table)
    for index, child in enumerate(position.children()):
        found = walk(child, seat, weight, table)
        regrets[index] += weight * found
        value += found * strategy[index] / total
    regrets -= weight * value
    return value


@numba.njit
def train(deals, iterations, seed):
    """For each information key: its moves' regrets, and how often each was chosen. Later iterations weigh more."""
    np.random.seed(seed)
    table = {0: np.zeros((2, 0))}  # tells numba the types: no key is 0
    for number in range(2 * iterations):
        walk(deals[np.random.randint(len(deals))], number % 2, 1 + number // 2, table)
    return table


def solve(iterations, seed=1):
    """A function from a position to the chance of each of its moves."""
    table = {key: rows[1] + 1e-12 for key, rows in train(pytoep.Positions(DEALS), iterations, seed).items()}
    return lambda p: (weights := table.get(p.info_key(p.turn), np.ones(p.count()))) / weights.sum()


def best_response(worlds, seat, strategy):
    """The most that `seat` can win in these positions, each with its chance. It tells them apart only by its key."""
    alike, total = {}, 0.0
    for position, chance in worlds:
        alike.setdefault(position.info_key(seat), []).append((position, chance))
    for group in alike.values():
        if not (first := group[0][0]).in_play:
            total += sum(chance * p.payoff(seat) for p, chance in group)
        elif first.turn == seat:
            choices = ([(p.child(index), chance) for p, chance in group] for index in range(first.count()))
            total += max(best_response(later, seat, strategy) for later in choices)
        else:
            later = [pair for p, chance in group for pair in zip(p.children(), chance * strategy(p), strict=True)]
            total += best_response(later, seat, strategy)
    return total


if __name__ == "__main__":
    strategy = solve(500_000)
    best = [best_response([(deal, 1 / len(DEALS)) for deal in DEALS], seat, strategy) for seat in (0, 1)]
    print(f"The leader can expect {-best[1]:.3f} to {best[0]:.3f} points. Exploitability: {sum(best) / 2:.4f}.")
    for hand, deal in zip(HANDS, DEALS[::6], strict=True):
        print(f"With {hand[0]} {hand[1]} it knocks at once {strategy(deal)[-1]:.0%} of the time.")
