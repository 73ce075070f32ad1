"""A game that a person is in the middle of is never lost, never takes another's place, and leaves nothing behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep.cli import _streams
from tests.cli.terminal import COMMAND, Terminal, environment, run
from tests.tracking.following import told

HAND = "10h 7c 8c Js"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pytoep.cli._bots._ITERATIONS", 40)


def games_in(folder):
    return [pytoep.from_json(path.read_bytes()) for path in sorted(Path(folder).glob("*"))]


def followed(*moves):
    return told(toepen.Rules(), "|".join([f"+{HAND}", *moves]), seat=3)


def leave(argv, keys, prompt, way):
    """Types into a terminal that controls the command, as a window does, and leaves at the prompt."""
    keyboard, screen = pytest.importorskip("pty").openpty()
    login = [sys.executable, "-S", "-c", "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"]
    with subprocess.Popen([*login, *COMMAND, *argv], stdin=screen, env=environment(NO_COLOR="1")) as process:
        try:
            terminal = Terminal(process, keyboard)
            terminal.type(keys)
            terminal.expect(prompt)
            if way == "close":
                os.close(keyboard)
            elif way.startswith("SIG"):
                process.send_signal(getattr(signal, way))
            else:
                terminal.type(way)
                terminal.expect("Saved.")
            return process.wait(50)
        finally:
            process.kill()
            os.close(screen)
            if way != "close":
                os.close(keyboard)


@pytest.mark.parametrize("way", ["close", "SIGTERM", "SIGKILL", "\x03", "\x04"])
def test_a_real_table_outlasts_each_way_of_leaving(way, unfinished_games):
    status = leave(["advise", "toepen", "--seat=3"], f"{HAND}\n9c\n", "Bravo >", way)
    assert way == "close" or status == {"SIGTERM": 143, "SIGKILL": -9, "\x03": 130, "\x04": 0}[way]
    assert (games_in(unfinished_games), os.listdir()) == ([followed("9c")], [])


@pytest.mark.parametrize("resume", [["--resume"], ["--resume", "g.json"]])
def test_a_resumed_table_is_saved_where_it_was(resume, unfinished_games):
    run("advise", "toepen", "--seat=3", *["--save=g.json"] * len(resume[1:]), typed=[HAND])
    leave(["advise", *resume], "9c\n", "Bravo >", "SIGKILL")
    assert (games_in("."), games_in(unfinished_games))[not resume[1:]] == [followed("9c")]
    assert len(games_in(".") + games_in(unfinished_games)) == 1


def test_a_move_against_bots_is_saved_before_they_reply(unfinished_games):
    leave(["play", "toepen", "--seed=1", "--pace=60"], "1\n", " plays ", "SIGKILL")
    assert [[seat for seat, _ in game.history] for game in games_in(unfinished_games)] == [[0]]


def test_the_latest_game_is_resumed_with_its_seat_names_and_language(unfinished_games):
    run("play", "tock", "--seed=1", typed="1")
    os.utime(next(unfinished_games.iterdir()), (0, 0))
    first = run("play", "tock", "--seed=2", "--seat=2", "--name=Sam", "--lang=nl", typed="1").out
    assert first.count(f"nog niet uit: pytoep play --resume={unfinished_games}") == 1
    for argv in (["--resume"], ["--resume", "tock"], ["tock", "--resume"]):
        again = run("play", *argv).out
        assert again[again.index("── Tock") :].partition(">")[0] in first
    assert "Your move" in run("play", "--resume", "--lang=en").out
    assert len(games_in(unfinished_games)) == 2
    for argv in (["play", "toepen"], ["advise"]):
        assert "no unfinished game is waiting" in run(*argv, "--resume").err


@pytest.mark.parametrize(
    "argv, typed, files",
    [
        (["play", "tock"], [], []),
        (["advise", "toepen"], [HAND, "undo"], []),
        (["play", "toepen", "--preset=tiny", "--seed=1"], "1" * 20, []),
        (["advise", "toepen", "--preset=tiny"], ["10c 10d", "10c", "9c", "10d", "9d"], []),
        (["play", "tock"], ["1", "save", "1", "save"], ["tock.json"]),
        (["advise", "toepen"], [HAND, "save", "7c"], ["toepen.json"]),
        (["play", "tock"], ["1", 'Save\t"my game.json"'], ["my game.json"]),
        (["play", "tock", "--save=~/g.json"], ["1"], ["g.json"]),
    ],
)
def test_no_file_stays_but_those_that_were_asked_for(argv, typed, files, unfinished_games, monkeypatch):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, os.getcwd())
    assert run(*argv, typed=typed).status == 0
    assert (os.listdir(), games_in(unfinished_games)) == (files, [])


@pytest.mark.parametrize("argv", [["tock"], ["tock", "--save=c.json"], ["--resume=c.json"]])
def test_against_bots_save_keeps_a_moment_and_the_game_goes_on_elsewhere(argv, unfinished_games):
    if "--resume=c.json" in argv:
        Path("c.json").write_text(tock.State(seed=1).to_json())
    run("play", *argv, "--seed=1", typed=["#1", "save a.json", "#1", "save b.json", "#1"])
    games = games_in(".") + games_in(unfinished_games)
    assert [sum(seat == 0 for seat, _ in game.history) for game in games] == [1, 2, 3]


def test_two_terminals_that_resume_one_file_each_keep_their_game(monkeypatch, unfinished_games):
    def typing():
        Path("g.json").write_text(followed("Jc").to_json())
        return read_line()

    Path("g.json").write_text(followed().to_json())
    read_line = _streams.read_line
    monkeypatch.setattr(_streams, "read_line", typing)
    assert "g.json now holds another game" in run("advise", "--resume=g.json", typed=["9c", "Qc"]).out
    assert (games_in("."), games_in(unfinished_games)) == ([followed("Jc")], [followed("9c", "Qc")])


def test_without_a_folder_for_unfinished_games_the_working_folder_serves(unfinished_games):
    unfinished_games.parent.touch()
    Path("toepen.json").write_text(followed("Jc").to_json())
    assert "--resume=toepen-2.json" in run("advise", "toepen", "--seat=3", typed=[HAND, "9c"]).out
    assert games_in(".") == [followed("9c"), followed("Jc")]


def test_resuming_clears_the_draft_of_a_killed_save_and_rewrites_nothing():
    Path("g.json").write_text(before := tock.State(seed=1).to_json())
    Path(".g.json.a1b2c3.pytoep-draft").write_text(before[:50])
    assert run("play", "--resume=g.json").status == 0
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"g.json": before}
