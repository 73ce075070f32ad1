"""A script, run by an installed pytoep outside the checkout: it plays both games and looks for the package's files."""

import random
from pathlib import Path

import pytoep
from pytoep import tock, toepen
from pytoep.bots import SearchBot

package = Path(pytoep.__file__).parent
assert package.parent.name == "site-packages", package
assert (package / "py.typed").exists()
assert Path(pytoep.get_include(), "pytoep.h").is_relative_to(package)
assert Path(pytoep.get_include(), "pytoep.h").exists()
assert any(source.endswith("tock_game.c") for source in pytoep.get_sources())

for game in (toepen, tock):
    state, choice = game.State(seed=1), random.Random(1).choice
    state.play(SearchBot(iterations=50, seed=1).choose(state.view(state.turn)))
    while not state.is_over:
        state.play(choice(state.legal_moves()))
    assert state.winners
    assert pytoep.from_json(state.to_json()) == state
    assert pytoep.Batch(state.rules, 2, seed=1).masks.any()
    print(f"{game.__name__}: seats {state.winners} won after {state.ply} moves")
