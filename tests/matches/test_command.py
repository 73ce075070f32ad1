"""`pytoep arena`."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import pytoep
from pytoep import toepen
from pytoep.bots import RandomBot, RuleBot
from pytoep.cli import main


def arena(words):
    return main(["arena", *words.split(), "--workers", "1"])


def test_it_prints_the_table_of_the_same_call(capsys, tmp_path):
    assert arena(f"toepen rule random --preset cafe --set players=3 --games 6 --seed 4 --out {tmp_path / 'out'}") == 0
    result = pytoep.arena(toepen.Rules.preset("cafe", players=3), [RuleBot(), RandomBot()], 6, seed=4, workers=1)
    assert capsys.readouterr() == (f"{result}\n", "")
    assert len((tmp_path / "out").read_text().splitlines()) == 6


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert arena("tock random --games 2 --max-moves 5") == 0
    assert "1/2" in capsys.readouterr().err


def test_a_failing_bot_leaves_its_game_and_the_results_so_far(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert arena("toepen tests.matches.bots.Unlucky:fault=raise tests.matches.bots.First --set limit=3 --seed 2") == 2
    out, err = capsys.readouterr()
    (save,) = tmp_path.iterdir()
    assert "of 400 games" in out
    assert f"Unlucky in seat {pytoep.from_json(save.read_text()).turn}" in err
    assert str(save) in err and "raise Unpicklable" in err


@pytest.mark.parametrize(
    "words, complaint",
    [
        ("toepen rul", "did you mean 'rule'"),
        ("toepen rule:fast", "NAME=VALUE"),
        ("toepen rule:speed=1", "speed"),
        ("toepen nowhere.Bot", "No module named 'nowhere'"),
        ("toepen fractions.Fraction", "choose(view)"),
        ("tock rule rule rule", "2 teams"),
        ("tock rule --games 0", "games must be"),
        ("tock rule --out no/such/folder", "no/such/folder"),
    ],
)
def test_bad_arguments_get_one_line(words, complaint, capsys):
    assert arena(words) == 2
    out, err = capsys.readouterr()
    assert not out and complaint in err and err.count("\n") == 1


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["Ctrl-C", "killed"])
def test_no_worker_outlives_the_command_though_its_bot_hangs(ending):
    start = "import pytoep.cli; exit(pytoep.cli.main())"
    words = (
        "arena toepen tests.matches.bots.Unlucky:fault=hang tests.matches.bots.First --set limit=3 --seed 2 --workers 2"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", start, *words.split()]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], start_new_session=True, **pipes) as process:
        assert process.stdout.readline().strip().isdigit()  # a bot has begun to hang
        if ending == "killed":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        try:
            _, err = process.communicate(timeout=60)  # the pipes close when the last worker is gone
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert (process.returncode, err.strip()) == (-signal.SIGKILL if ending == "killed" else 130, "")
