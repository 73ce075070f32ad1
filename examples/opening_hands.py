"""How often does each opening hand of Toepen win a round? Asks a million deals, with NumPy alone."""

import numpy as np

import pytoep
from pytoep import toepen

ONE_ROUND = toepen.Rules(max_rounds=1, knocking="off")
CARDS = toepen.Position.CARDS


def chances(deals, seed=1):
    """For each choice of four ranks in the leader's hand: how often it was dealt, and how often it won random play."""
    positions = pytoep.Positions.sample(toepen.State(ONE_ROUND).view(None), deals, seed)
    held = positions.cards()[:, 0]  # a bit for each card, and four cards to a rank
    ranks = sum((held >> suit) & 0x11111111 for suit in range(4))  # a hexadecimal digit counts each rank
    hands, which, dealt = np.unique(ranks, return_inverse=True, return_counts=True)
    won = np.bincount(which, positions.playouts(1, seed)[:, 0])
    return {name(hand): (count, wins / count) for hand, count, wins in zip(hands, dealt, won, strict=True)}


def name(hand):
    return " ".join(CARDS[4 * rank].rank for rank in reversed(range(8)) for _ in range(hand >> 4 * rank & 15))


if __name__ == "__main__":
    found = sorted(chances(1_000_000).items(), key=lambda item: -item[1][1])
    for hand, (dealt, chance) in found[:8] + found[-8:]:
        print(f"{hand:<12} wins {chance:4.0%} of {dealt:,} deals")
