"""Rules that between them need every longer array, every phase and every kind of gift."""

import pytest

from pytoep import tock, toepen
from tests.games import PRESETS

TABLES = {
    "tiny": toepen.Rules.preset("tiny"),
    "tuppen": toepen.Rules.preset("tuppen"),
    "credit": toepen.Rules(players=3, jack_win="credit", max_rounds=20, knocking="off"),
    "final": toepen.Rules.preset("full", players=2, limit=2, final=True),
    "jackaroo": tock.Rules.preset("jackaroo"),
    "quebec ten": tock.Rules.preset("quebec", burn_ranks=("10",), burn="also"),
    "idle jack": tock.Rules(stuck="fold", idle_jack=True),
    "five suits": tock.Rules.preset("keezen", players=5, suits=5),
    "seven seats": tock.Rules(players=7, five_moves_any=True),
    "teams of three": tock.Rules.preset("dog", players=6, team_size=3),
    "own cards": tock.Rules(cards={"Q": "12 -1", "10": "out 10", "6": "swap", "J": "11 burn", "3": "3 push"}),
    "refill": tock.Rules.preset("quebec", refill=True, suits=3),
    "teams of four": tock.Rules(players=8, team_size=4, decks=2),
}

# For parametrize("rules", EVERY_TABLE): these and the presets.
_PRESETS = {case.values[0].Rules.preset(case.values[1]): case.id for case in PRESETS}
EVERY_TABLE = [
    pytest.param(rules, id=name) for rules, name in ({rules: name for name, rules in TABLES.items()} | _PRESETS).items()
]
