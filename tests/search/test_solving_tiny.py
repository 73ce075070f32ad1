"""The example's strategy is judged here without its keys, on the states of the game itself."""

from collections import defaultdict
from itertools import combinations

import pytest

from pytoep import toepen
from tests.search.test_examples import load

TINY, PACK = toepen.Rules.preset("tiny"), ["8c", "8d", "9c", "9d", "10c", "10d"]


def after(state, move):
    state = state.copy()
    state.play(move)
    return state


def best_response(seat, worlds, strategy):
    """The most that `seat` can win in worlds that it cannot tell apart, each with its position and its chance."""
    first = worlds[0][0]
    if first.is_over:
        return sum(state.payoffs[seat] * chance for state, _, chance in worlds)
    by_move = defaultdict(list)
    for state, position, chance in worlds:
        shares = [1] * position.count() if first.turn == seat else strategy(position)
        for child, share in zip(position.children(), shares, strict=True):
            by_move[child.move].append((after(state, child.move), child, chance * share))
    return (max if first.turn == seat else sum)(best_response(seat, later, strategy) for later in by_move.values())


def worlds_with(seat, hand):
    others = combinations([card for card in PACK if card not in hand], 2)
    states = [toepen.State.setup(TINY, hands=[other, hand] if seat else [hand, other]) for other in others]
    return [(state, state.position(), 1 / 90) for state in states]


def test_the_example_finds_an_equilibrium_that_bluffs():
    example = load("solve_tiny_toepen", compiled=True)
    strategy, deals = example["solve"](150_000), [(deal, 1 / 90) for deal in example["DEALS"]]
    best = [
        sum(best_response(seat, worlds_with(seat, hand), strategy) for hand in combinations(PACK, 2)) for seat in (0, 1)
    ]
    assert [example["best_response"](deals, seat, strategy) for seat in (0, 1)] == pytest.approx(best)
    assert 0 < sum(best) / 2 < 0.02
    assert -best[1] < 0.483 and best[0] > 0.477  # OpenSpiel's CFR+ gives the leader 0.48
    assert strategy(worlds_with(0, ["8c", "8d"])[0][1])[-1] > 0.02
