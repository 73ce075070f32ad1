"""A Toepen bot: alpha-beta with a transposition table, in each of some sampled worlds. Runs with or without numba."""

import numpy as np

import pytoep
from pytoep import toepen

try:
    from numba import njit
except ImportError:
    njit = lambda function: function  # noqa: E731

INFINITY = 2**62
SLOTS = 2**14  # each holds a key, and a lower and an upper bound on that position's value


@njit
def value(position, seat, alpha, beta, table):
    """How many points fewer than the others `seat` has after this round, if they all play against it."""
    if not position.in_play:
        return sum([position.score(other) - position.score(seat) for other in range(position.players)])
    key = position.key()
    slot = key % SLOTS
    low, high = (table[slot, 1], table[slot, 2]) if table[slot, 0] == key else (-INFINITY, INFINITY)
    if low >= beta or high <= alpha or low == high:
        return low if low >= beta else high
    alpha, beta = max(alpha, low), min(beta, high)
    ours = position.turn == seat
    best = -INFINITY if ours else INFINITY
    for child in position.children():
        if ours:
            best = max(best, value(child, seat, max(alpha, best), beta, table))
        else:
            best = min(best, value(child, seat, alpha, min(beta, best), table))
        if best >= beta if ours else best <= alpha:
            break
    table[slot, 0], table[slot, 1], table[slot, 2] = key, best if best > alpha else low, best if best < beta else high
    return best


@njit
def totals(view, worlds, seed):
    """Each legal move's value, summed over the worlds."""
    positions, table = view.positions(worlds, seed), np.zeros((SLOTS, 3), np.int64)
    sums = np.zeros(positions[0].count(), np.int64)
    for world in positions:
        for index, child in enumerate(world.children()):
            sums[index] += value(child, world.turn, -INFINITY, INFINITY, table)
    return sums


class AlphaBeta:
    def choose(self, view):
        return view.legal_moves()[totals(view, 20, view.ply).argmax()]


if __name__ == "__main__":
    print(pytoep.arena(toepen.Rules(players=2, knocking="off"), [AlphaBeta(), pytoep.bots.RandomBot()], 20, seed=1))
