"""`pytoep solve`, and the saves that it and `pytoep perft` read."""

import re
import shlex

import pytest

import pytoep
from pytoep import tock, toepen
from tests.cli.terminal import run


def answers(out):
    return dict(re.findall(r"^(\S+) +(yes|no|undecided)$", out, re.MULTILINE))


def test_a_setup_of_each_game():
    position = shlex.split("toepen --set players=2 --hands '10h 10c 10d Js' 'Jh Jc Jd Qs' --moves 10c Jc 10d Jd")
    out = run("solve", *position).out
    assert "Can seat 0 force the last trick" in out
    assert answers(out) == {"Js": "yes", "10h": "no"}
    position = shlex.split("tock --pawns '68 h2 h3 h4' '' 'h1 h2 h3 h4' '' --hands '4c 2c 2d' 3c '' ''")
    out = run("solve", *position).out
    assert "Can seat 0's team force a win" in out
    assert answers(out) == {"2c:68-70": "yes", "4c:68-64": "no"}
    assert answers(run("solve", *position, "--max-nodes=0").out) == {"2c:68-70": "undecided", "4c:68-64": "undecided"}


def test_a_save(tmp_path):
    state, save = toepen.State(toepen.Rules(players=3), seed=2), tmp_path / "game.json"
    save.write_text(state.to_json())
    state.play(first := state.legal_moves()[0])
    expected = {str(move): "yes" if wins else "no" for move, wins in pytoep.solve(state).items()}
    assert answers(run("solve", save, "--moves", first).out) == expected
    assert re.search(f"leaves +{pytoep.perft(state, 4):,}\n", run("perft", save, 4, "--moves", first).out)


@pytest.mark.parametrize(
    "command, message",
    [
        ("solve toepen --moves knock", "in the phase 'answer'"),
        ("solve toepen --max-nodes -1", "max_nodes must be from 0"),
        ("solve toepen --memory-mb 0", "memory_mb must be from 1"),
        ("solve chess", "'chess' is not toepen, tock or a file"),
        ("solve view.json", "view.json is a view"),
        ("solve save.json --seed 0", "--seed cannot change a saved game"),
        ("perft save.json 2 --preset standard", "--preset cannot change a saved game"),
        ("perft save.json 2 --turn 0", "--turn cannot change a saved game"),
    ],
)
def test_bad_arguments_are_named(command, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "save.json").write_text(tock.State(seed=1).to_json())
    (tmp_path / "view.json").write_text(tock.State(seed=1).view(0).to_json())
    result = run(*command.split())
    assert result.status == 2
    assert message in result.err
