"""`pytoep advise`, as a person at a real table uses it."""

import random
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep._games import game_of
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue
from tests.cli.terminal import run
from tests.games import random_move
from tests.tracking.following import Followed, told

NAMES = ["Sam", "Kim", "Lou", "Max"]
HAND = "10h 7c 8c Js"
SLIPS = ["zzz", "7c 7c 7c 7c 7c 7c 7c", "[/bold] {0}", "99", "Kim", "Kim:", "x" * 5000, b"\xff\x1b[2J", "-", "?:"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pytoep.cli._bots._ITERATIONS", 40)


def advise(*argv, typed=()):
    result = run("advise", *argv, "--names", ",".join(NAMES), "--save", "g.json", typed=typed)
    assert (result.status, result.err) == (0, "")
    return result.out, pytoep.from_json(Path("g.json").read_text())


def typed_form(tracker, lang):
    """What a person types for all that a tracker was told. Nothing is typed for the others' gifts."""
    for who, text in tracker.entries:
        if who == "cards":
            yield " ".join(pytoep.Card(name).short(lang, symbols=False) for name in text.split())
        elif text != "?:give":
            yield f"{NAMES[who]} {game_of(tracker.rules).Move(text).short(lang, symbols=False)}"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game, preset", [(toepen, "full"), (toepen, "pot"), (tock, "dog"), (tock, "jackaroo")])
def test_a_game_typed_with_slips_ends_at_the_hosts_view(game, preset, lang):
    rng, seat = random.Random(lang), LANGUAGES.index(lang)
    table = Followed(game.State(game.Rules.preset(preset), seat, dealer=1), seat)
    while not table.state.is_over and (table.state.ply < 40 or table.state.phase != "play"):
        table.play(*reversed(random_move(table.state, rng)))
    lines = [line for entry in typed_form(table.tracker, lang) for line in (rng.choice(SLIPS), entry)]
    name = table.state.rules._engine.name
    out, tracker = advise(name, "--preset", preset, "--lang", lang, "--seat", seat, "--dealer", 1, typed=lines)
    assert tracker.view == table.state.view(seat)
    assert out.count("\n! ") == len(lines) // 2
    assert catalogue(lang)["terminal"]["hinted_money" if preset == "pot" else "hinted_odds"].partition("{")[0] in out
    assert "\x1b" not in out


def test_a_refusal_names_who_moved():
    out, tracker = advise("toepen", typed=["7c", HAND, "7c", "7c", "Max knock", "Lou call"])
    assert "! the number of cards must be 4\n" in out
    assert "! Kim: the seven of clubs has already been seen\n" in out
    assert "! Lou: it is Sam's turn\n" in out
    assert tracker == told(toepen.Rules(), f"+{HAND}|7c|knock@3")


def test_advice_comes_at_the_turn_and_when_asked_for():
    out, _ = advise("toepen", typed=["hint", HAND, "7c", "hint", "I knock", "hint"])
    answers = [line.split(":")[0] for line in out.splitlines() if line.startswith(("Hint", "!"))]
    assert answers == [
        "! some cards must be named first",
        "Hint, with your chance to win",
        "Hint, with your chance to win",
        "! it is Kim's turn",
    ]


def test_a_player_may_have_a_cards_name():
    typed = ["jack of spades, 7c 8c 10h", "jack of spades", "Jack knock"]
    assert run("advise", "toepen", "--names", "Sam,Jack", "--save", "g.json", typed=typed).status == 0
    assert pytoep.from_json(Path("g.json").read_text()) == told(toepen.Rules(), f"+{HAND}|Js|knock@1")


def test_undo_takes_back_what_was_typed_even_after_the_end():
    typed = ["undo", "10c 10d", "10c", "9c", "10d", "9d", "8d", "undo", "8d"]
    out = run("advise", "toepen", "--preset", "tiny", "--save", "g.json", typed=typed).out
    assert "nothing to take back" in out
    assert "! the game is over" in out
    assert pytoep.from_json(Path("g.json").read_text()).view.played[1] == (pytoep.Card("9c"), pytoep.Card("8d"))


def test_undo_takes_back_a_gift_with_those_that_followed_it():
    out, tracker = advise("tock", typed=["Ks 7c 4d 9h 2c", "2c", "undo", "4d", "Ah"])
    assert "Taken back: Sam 2♣:give" in out
    assert tracker == told(tock.Rules(), "+Ks 7c 4d 9h 2c|4d:give|?:give|?:give|?:give|+Ah")


def test_a_save_is_resumed_and_replayed_but_not_played():
    out, _ = advise("toepen", typed=[HAND, "7c"])
    assert "pytoep advise --resume=g.json\n" in out
    assert advise("--resume", "g.json", typed=["9c"])[1] == told(toepen.Rules(), f"+{HAND}|7c|9c")
    assert "Bravo plays 9♣." in run("replay", "g.json").out
    for command in (["play", "--resume", "g.json"], ["perft", "g.json", 1], ["solve", "g.json"]):
        result = run(*command)
        assert (result.status, "g.json" in result.err) == (2, True)


@pytest.mark.parametrize(
    "argv, words",
    [
        ([], "name a game"),
        (["tock", "--seat", 4], "--seat"),
        (["tock", "--dealer", -1], "--dealer"),
        (["tock", "--names", "a,b,c,d,e"], "5 names for 4"),
        (["tock", "--names", "Sam,sam"], "a name of their own"),
        (["--resume", "hosted.json"], "not a real table"),
        (["--resume", "real.json", "--seat", 1], "its own seats"),
        (["tock", "--resume", "real.json"], "a game of toepen"),
        (["--resume", "cut.json"], "cut short"),
    ],
)
def test_a_bad_argument_is_explained(argv, words):
    real = told(toepen.Rules(), f"+{HAND}").to_json()
    for name, text in {"hosted": toepen.State().to_json(), "real": real, "cut": real[:-9]}.items():
        Path(f"{name}.json").write_text(text)
    result = run("advise", *argv)
    assert (result.status, result.out) == (2, "")
    assert words in result.err
