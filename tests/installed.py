"""A script, run by an installed pytoep outside the checkout: it plays both games and looks for the package's files."""

import random
import sys
from pathlib import Path

import pytoep
from pytoep import tock, toepen
from pytoep.bots import SearchBot
from pytoep.words import LANGUAGES


def c_files(folder, endings=(".c", ".h", ".inc", ".pxd")):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.suffix in endings}


package = Path(pytoep.__file__).parent
assert package.parent.name == "site-packages", package
assert (package / "py.typed").exists()
shipped = Path(pytoep.get_include())
assert shipped.is_relative_to(package)
assert (shipped / "pytoep.h").exists()
assert c_files(shipped) == c_files(Path(__file__).parent.parent / "csrc")
assert {Path(source).relative_to(shipped) for source in pytoep.get_sources()} == c_files(shipped, [".c"])

for game in (toepen, tock):
    state, choice = game.State(seed=1), random.Random(1).choice
    state.play(SearchBot(iterations=50, seed=1).choose(state.view(state.turn)))
    while not state.is_over:
        state.play(choice(state.legal_moves()))
    assert len({state.events()[-1].describe(lang) for lang in LANGUAGES}) == len(LANGUAGES)
    assert state.winners
    assert pytoep.bots.Network.shipped(game.__name__.removeprefix("pytoep.")).covers(state.rules)
    assert pytoep.from_json(state.to_json()) == state
    assert pytoep.Batch(state.rules, 2, seed=1).masks.any()
    print(f"{game.__name__}: seats {state.winners} won after {state.ply} moves")
    # A reference that each call loses crashes Python only once all the others to that object are used up.
    for _ in range(100_000):
        if state.is_over:
            state = game.State(seed=state.ply)
        state.play(choice(state.legal_moves()))

if "--numba" in sys.argv:
    import numba

    # Nothing of pytoep's is passed in, so only the entry point can have registered it.
    numba.njit(lambda: 0)()
    assert "pytoep.adapters._numba" in sys.modules
    root = tock.State(seed=1).position()
    assert numba.njit(lambda position: position.child(1).playout(1))(root) == root.child(1).playout(1)
