"""The trainer, on runs of a few seconds."""

import os
from dataclasses import replace

import pytest

from pytoep import arena, tock, toepen
from pytoep.bots import NetBot, Network, RandomBot

if "CI" not in os.environ:
    pytest.importorskip("torch", reason="the trainer needs the extra `train`")

from trainer import __main__ as command
from trainer import training


@pytest.fixture(autouse=True)
def short_matches(monkeypatch):
    for game, recipe in training.RECIPES.items():
        monkeypatch.setitem(training.RECIPES, game, replace(recipe, match_games=4))
    monkeypatch.setattr(command, "CHECKPOINTS", 2)


def layers(path):
    """The weights without their note, which has the time that they took."""
    return path.read_bytes()[-100_000:-4]


@pytest.mark.parametrize("game, name, least", [(toepen, "toepen", 0.45), (tock, "tock", 0.7)])
def test_a_short_run_learns_to_beat_random_play(game, name, least, tmp_path):
    command.main([name, "--generations=12", f"--out={tmp_path}"])
    network = Network(tmp_path / f"{name}.weights")
    assert network.made_by["command"] == f"python -m trainer {name} --seed 1 --generations 12"
    assert arena(game.Rules(), [NetBot(network=network), RandomBot()], 100, seed=1, workers=1)[0].win_rate > least
    assert "games won" in (tmp_path / f"{name}.svg").read_text()


def test_a_run_that_is_stopped_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    def interrupted(self):
        if self.progress.generation == 3:
            raise KeyboardInterrupt
        run_generation(self)

    arguments, run_generation = ["toepen", "--generations=4"], training.Training.run_generation
    command.main([*arguments, f"--out={tmp_path}/whole"])
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="goes on from the last checkpoint"):
        patch.setattr(training.Training, "run_generation", interrupted)
        command.main([*arguments, f"--out={tmp_path}/parts"])
    command.main([*arguments, f"--out={tmp_path}/parts"])
    assert layers(tmp_path / "whole/toepen.weights") == layers(tmp_path / "parts/toepen.weights")


def test_damaged_weights_are_no_rival(tmp_path):
    (tmp_path / "w").write_bytes(b"pytoepnn")
    with pytest.raises(SystemExit, match="refuses these weights"):
        command.main(["toepen", f"--against={tmp_path}/w", f"--out={tmp_path}"])
