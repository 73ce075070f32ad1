"""The C example builds from what the package ships, as C and as C++, and plays the games that Python does."""

import shutil
import subprocess
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen

EXAMPLE = Path(__file__).parent.parent / "examples" / "embed.c"
FLAGS = ["-O0", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I", pytoep.get_include()]

pytestmark = pytest.mark.skipif(not (shutil.which("cc") and shutil.which("c++")), reason="needs cc and c++")


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def summary(state, kind):
    """The example's game, played with its choices."""
    random = 1
    while not state.is_over:
        moves, random = state.legal_moves(), (random * 1664525 + 1013904223) % 2**32
        state.play(moves[(random >> 16) % len(moves)])
    return state.ply, sum(event.kind == kind for event in state.events()), " ".join(map(str, state.winners))


# One test, so that parallel runs compile the core only once.
def test_the_example_plays_both_games_as_c_and_as_cpp(tmp_path):
    run("cc", "-std=c11", *FLAGS, "-c", *pytoep.get_sources(), folder=tmp_path)
    core = sorted(tmp_path.glob("*.o"))
    for compiler in (["cc", "-std=c11", "-x", "c"], ["c++", "-std=c++11", "-x", "c++"]):
        run(*compiler, *FLAGS, EXAMPLE, "-x", "none", *core, "-lm", "-o", "embed", folder=tmp_path)
        assert run(tmp_path / "embed", folder=tmp_path).splitlines() == [
            "Toepen: seat 1 must wait for seat 0",
            "Toepen: {} moves, {} knocks, won by {}".format(
                *summary(toepen.State(toepen.Rules(players=3), 7), "knocked")
            ),
            "Tock: {} moves, {} captures, won by {}".format(*summary(tock.State(seed=7), "pawn_captured")),
        ]
