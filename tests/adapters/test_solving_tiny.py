"""The example's strategy is judged here without OpenSpiel, on the states of the game itself."""

import runpy
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import pytest

from pytoep import toepen

TINY, PACK = toepen.Rules.preset("tiny"), ["8c", "8d", "9c", "9d", "10c", "10d"]


def known_to(state, seat, hand):
    dealt = [f"{other} is dealt {' '.join(hand) if other == seat else '?'}" for other in range(2)]
    return ", ".join([f"seat {seat}", *dealt, *(f"{mover}: {move}" for mover, move in state.history)])


def after(state, move):
    state = state.copy()
    state.play(move)
    return state


def best_response(seat, worlds, strategy):
    """The most that `seat` can win in worlds that it cannot tell apart, each with the other's hand and its chance."""
    first = worlds[0][0]
    if first.is_over:
        return sum(state.payoffs[seat] * chance for state, _, chance in worlds)
    if first.turn == seat:
        choices = ([(after(state, move), *rest) for state, *rest in worlds] for move in first.legal_moves())
        return max(best_response(seat, later, strategy) for later in choices)
    by_move = defaultdict(list)
    for state, hand, chance in worlds:
        for move, share in strategy[known_to(state, 1 - seat, hand)].items():
            by_move[move].append((after(state, move), hand, chance * share))
    return sum(best_response(seat, later, strategy) for later in by_move.values())


def worlds_with(seat, hand):
    others = combinations([card for card in PACK if card not in hand], 2)
    return [
        (toepen.State.setup(TINY, hands=[other, hand] if seat else [hand, other]), other, 1 / 90) for other in others
    ]


def test_the_example_finds_an_equilibrium_that_bluffs(capsys):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "solve_tiny_toepen.py"))
    trees = example["tiny_trees"]()
    strategy = example["solve"](trees)
    example["print_bluffs"](trees, strategy)
    best = [
        sum(best_response(seat, worlds_with(seat, hand), strategy) for hand in combinations(PACK, 2)) for seat in (0, 1)
    ]
    printed = capsys.readouterr().out
    assert 0 < sum(best) / 2 < 0.002
    assert best[0] == pytest.approx(0.48, abs=0.005)
    assert f"exploitability {sum(best) / 2:.4f} points" in printed
    assert " 0%  seat 0 was dealt 8c 8d, at once" in printed
    assert "dealt 10c 10d" not in printed
