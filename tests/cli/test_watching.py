"""`pytoep demo`, `replay` and `perft`, and the board that they draw."""

import re
import shlex
import signal
import subprocess

import pytest
from rich.text import Text

import pytoep
from pytoep import tock, toepen
from pytoep._ui.tock.board import Board
from pytoep.cli import demo
from tests.cli.terminal import COMMAND, environment, on_terminal, run
from tests.games import GAMES, played

CARD = r"\w+[♣♦♥♠]"


def test_the_demo_shows_both_games_to_their_ends_without_waiting_when_piped(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    status, out, _ = run("demo", "--seed=1")
    assert (status, sum(waits)) == (0, 0)
    assert re.search(r"^TOEPEN$.* wins the game\..*^TOCK$.* win the game\.", out, re.DOTALL | re.MULTILINE)
    assert "\x1b" not in out
    assert max(map(len, out.splitlines())) <= 80


def test_the_demo_says_how_to_see_the_same_game_again():
    out = run("demo", "--preset=cafe", "--set", "limit=3", "--lang=nl").out
    assert "TOCK" not in out
    assert "het spel." in out
    assert run(*shlex.split(re.search("pytoep (demo .*)", out)[1]), "--pace=0").out == out


@pytest.mark.parametrize("moves", [150, 400, 3000])
def test_the_demo_is_paced_to_half_a_minute(moves):
    assert sum(sum(demo._pauses(game, moves, None)[: moves + 1]) for game in ("toepen", "tock")) == pytest.approx(
        30, 0.02
    )


def test_ctrl_c_stops_the_demo_and_gives_the_cursor_back():
    with on_terminal("demo", "tock", "--seed=1", "--pace=60") as terminal:
        terminal.expect("[A]")
        terminal.process.send_signal(signal.SIGINT)
        terminal.expect("\x1b[?25h")
        assert terminal.process.wait(50) == 130
    assert b"Traceback" not in terminal.seen


def test_a_reader_that_stops_early_is_no_error():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "demo", "--seed=1"], env=environment(), **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_narrates_every_card_played_once_and_in_order(game, tmp_path):
    state = played(game.State(seed=2), max_moves=60)
    (tmp_path / "save").write_text(state.to_json())
    out = run("replay", tmp_path / "save").out
    cards = [event.card.short() for event in state.events() if event.kind == "card_played"]
    assert re.findall(f"plays ({CARD})", out) == cards
    assert out.count("Round 1:") == 1
    assert "unfinished" in out


def test_a_replay_from_a_seat_shows_what_that_seat_saw(tmp_path):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["7h 8h 9h 10h", "Jh Js Qs Ks"])
    state.play("7h")
    save, view = tmp_path / "save", tmp_path / "view"
    save.write_text(state.to_json())
    view.write_text(state.view(1).to_json())
    seen = {"7♥", "J♥", "J♠", "Q♠", "K♠"}
    assert set(re.findall(CARD, run("replay", save).out)) == seen | {"8♥", "9♥", "10♥"}
    assert set(re.findall(CARD, run("replay", save, "--seat=1").out)) == seen
    assert set(re.findall(CARD, run("replay", view).out)) == seen
    assert set(re.findall(CARD, run("replay", save, "--spectator").out)) == {"7♥"}
    assert run("replay", save, "--seat=2") == (2, "", "pytoep: seat must be from 0 to 1, not 2\n")
    assert run("replay", view, "--seat=0").status == 2


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("side", [16, 18])
@pytest.mark.parametrize("gate", [0, 1, 2])
def test_the_board_shows_every_square_and_pawn_in_its_place(players, side, gate):
    rules = tock.Rules(players=players, side=side, gate=gate)
    state = tock.State.setup(rules, pawns=["0* 5 h2", *[""] * (players - 1)], hands=["2c", *[""] * (players - 1)])
    for nearest in range(players):
        names = ["W" * 40 if seat == nearest else "Charlie" for seat in range(players)]
        hands = [Text("xxx " * 5 + "xxx")] * players
        hands[nearest] = Text("(vous) ") + hands[nearest]
        lines = [line.plain for line in Board(state, names, "ABCDEFGH", hands).lines(nearest)]
        text = "\n".join(lines)
        assert sorted(map(int, re.findall(r"(?<![h\d])\d+", text))) == sorted({*range(rules.track)} - {0, 5})
        assert (text.count("*A*"), text.count("[A]"), text.count("[B]"), text.count("h2")) == (1, 3, 4, players - 1)
        assert len(lines) <= max(13, 2 * players)
        assert max(map(len, lines)) <= 80
        assert players > 4 or len(set(map(len, lines))) == 1  # nothing has pushed the ring out of line


@pytest.mark.parametrize(
    "rules",
    [tock.Rules(players=8, team_size=4, burn_ranks=("10",)), tock.Rules(players=7), toepen.Rules(hand_size=8)],
    ids=repr,
)
def test_large_tables_are_replayed_within_80_columns_and_with_every_card(rules, tmp_path):
    state = played((tock if isinstance(rules, tock.Rules) else toepen).State(rules, seed=1), max_moves=27)
    (tmp_path / "save").write_text(state.to_json())
    out = run("replay", tmp_path / "save", "--lang=fr").out
    title, *table = out.rpartition("── To")[2].splitlines()
    assert title.endswith("─") and max(map(len, out.splitlines())) <= 80
    for seat in range(rules.players):
        assert " ".join(card.short("fr") for card in rules.in_order(state.hand(seat))) in "\n".join(table)


def counts(out):
    return {name: int(count.replace(",", "")) for name, count in re.findall(r"^(\S+) +([\d,]+)$", out, re.MULTILINE)}


def test_perft_counts_by_first_move():
    state = tock.State(tock.Rules.preset("dog"), seed=5)
    expected = {str(move): count for move, count in pytoep.perft_by_move(state, 5).items()}
    out = run("perft", "tock", 5, "--preset=dog", "--seed=5").out
    assert counts(out) == expected | {"leaves": pytoep.perft(state, 5)}
    assert "leaves/s" in out
    assert counts(run("perft", "tock", 0).out) == {"leaves": 1}


def test_perft_from_a_setup():
    out = run("perft", "tock", 1, "--pawns", "0*", "", "", "", "--hands", "Ks 4d", "2c", "", "").out
    assert counts(out) == {"Ks:0-13": 1, "4d:0-68": 1, "leaves": 2}
    out = run("perft", "toepen", 1, "--set=players=2", "--hands", "7h 8h 9h 10h", "Jh Js Qs Ks", "--moves", "7h").out
    assert counts(out) == {"Jh": 1, "knock": 1, "leaves": 2}


@pytest.mark.parametrize(
    "command, message",
    [
        ("perft tock -1", "depth must be from 0"),
        ("perft tock 2 --round 1", "--round has no meaning in Tock"),
        ("perft tock 2 --turn 1", "a setup needs --hands"),
        ("perft tock 2 --hands Ks", "the rules have 4 players"),
        ("perft toepen 2 --moves call", "cannot play 'call'"),
        ("demo --preset nope", "toepen has standard, full"),
        ("demo --lang xx", "invalid choice"),
        ("replay no-such-file", "No such file"),
    ],
)
def test_bad_arguments_are_named(command, message):
    status, out, err = run(*command.split())
    assert (status, out) == (2, "")
    assert message in err


def test_the_bare_command_lists_the_others():
    status, out, _ = run()
    assert status == 0
    assert "pytoep demo" in out


@pytest.mark.parametrize("moves", [0, 5])
def test_a_replay_tells_of_a_resignation_once_and_last(tmp_path, moves):
    state = played(toepen.State(toepen.Rules(players=2), seed=1), 1, moves)
    state.end(resigned=0)
    (tmp_path / "game.json").write_text(state.to_json())
    told = run("replay", str(tmp_path / "game.json")).out
    assert told.count("Alfa resigns.\nBravo wins the game.") == told.count("resigns") == 1
    assert "unfinished" not in told
