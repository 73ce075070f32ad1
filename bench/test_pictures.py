"""How long a picture takes, for the usual tables and the fullest."""

import random

import pytest

from pytoep import tock, toepen

TABLES = {
    "Toepen, 4 seats": (toepen, toepen.Rules()),
    "Toepen, 8 seats": (toepen, toepen.Rules.preset("full", players=8)),
    "Tock, 4 seats": (tock, tock.Rules()),
    "Tock, 6 seats": (tock, tock.Rules.preset("dog", players=6, side=18)),
}


@pytest.mark.parametrize("name", TABLES)
def test_picture(name, measure, report):
    game, rules = TABLES[name]
    state, rng, states = game.State(rules, seed=1), random.Random(1), []
    while not state.is_over and len(states) < 100:
        states.append(state.copy())
        state.play(rng.choice(state.legal_moves()))
    names = [f"Player {seat}" for seat in range(rules.players)]

    def draw():
        return len([state.to_svg(names) for state in states])

    report(f"picture: {name}", 1000 / measure(draw), "ms", at_most=5)
