"""Text with two readings is asked about, and text as people type it reads as clean text does."""

import io
import random
import re
from pathlib import Path

import pytest

import pytoep
from pytoep import Card, NotationError, tock, toepen
from pytoep._ui.spelling import in_any_language
from pytoep.cli import main
from pytoep.cli._menu import Menu, Mistake, Turn
from pytoep.cli._screen import Screen
from pytoep.words import LANGUAGES
from tests.cli.terminal import run
from tests.games import PRESETS, random_move
from tests.tracking.following import told

HAND = "10h 7c 8c Js"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pytoep.cli._bots._ITERATIONS", 40)


def board(hand, pawns="0*", **options):
    return tock.State.setup(tock.Rules(**options), pawns=[pawns, "", "", ""], hands=[hand, "Q", "Q", "Q"], seed=1)


def read(state, *answers, lang="en"):
    """The move that the answers make, or the question about the last."""
    turn = Turn(Screen(lang), state.view(0))
    result = turn.first_menu()
    try:
        for answer in answers:
            result = turn.read(result, answer)
    except Mistake as mistake:
        return str(mistake).translate(str.maketrans("♣♦♥♠", "cdhs"))
    return str(result)


def advise(*argv, typed):
    result = run("advise", *argv, "--save=g.json", typed=typed)
    assert (result.status, result.err) == (0, "")
    return result.out, pytoep.from_json(Path("g.json").read_bytes())


LONG = toepen.State.setup(
    toepen.Rules(players=2, hand_size=8), hands=["Jc Jd Qc Kc Ac 7c 8c 10c", "Jh Qh Kh Ah 7h 8h 9h 10h"]
)
POT = toepen.State(toepen.Rules.preset("pot"), seed=1)


@pytest.mark.parametrize(
    "state, answers, meaning",
    [
        (board("2c 4d 7c 9h"), ["4"], "4 has two readings: type #4 for 9h:0-9, or 4d"),
        (board("2c 4d 7c 9h"), ["#4"], "9h:0-9"),
        (board("2c 4d 7c 9h"), ["4)"], "9h:0-9"),
        (board("2c 4d 7c 9h"), ["4d"], "4d:0-68"),
        (board("2c 4d 7c 9h"), ["1"], "2c:0-2"),
        (board("2c 4d 7c 9h"), ["9"], "9h:0-9"),
        (board("2c 4d 7c 9h"), ["5"], "pick a number from 1 to 4"),
        (board("2c 3d 4d 4h 9h", "12"), ["4"], "4 has two readings: type #4 for 9h:12-21, or 4d"),
        (board("2c 2d 3d 4d 9h"), ["2"], "2 has two readings: type #2 for 3d:0-3, or 2c"),
        (board("Kc 2d", "12 h4"), ["h2"], "h2 is a square or a card: type the whole move, or 2h for the card"),
        (board("3c 7c", "12 30"), ["7c", "3"], "3 has two readings: type #3 for 12-15, or 3c"),
        (board("X", "12", jokers=1, joker="wild"), ["X", "3"], "3 has two readings: type #3 for X/4:12-8, or X/3"),
        (LONG, ["7"], "7 has two readings: type #7 for 8c, or 7c"),
        (LONG, ["10"], "10c"),
        (POT, ["2"], "2 has two readings: type #2 for bet 1, or bet 2"),
    ],
)
def test_a_number_is_taken_only_if_it_has_one_reading(state, answers, meaning):
    assert read(state, *answers) == meaning


def test_in_french_one_is_also_an_ace():
    assert read(LONG, "1", lang="fr") == "1 est ambigu : tapez #1 pour Vc, ou Ast"


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_number_never_plays_another_card_than_the_one_that_it_names(game, preset):
    rng, lang = random.Random(preset), LANGUAGES[len(preset) % len(LANGUAGES)]
    state, screen = game.State(game.Rules.preset(preset), 1), Screen(lang)
    while not state.is_over and state.ply < 30:
        view = state.view(state.turn)
        turn = Turn(screen, view)
        menu = turn.first_menu()
        for number, choice in enumerate(menu.choices, 1):
            assert callable(choice.result) or turn.read(menu, f"#{number}") == choice.result
            rank = "A" if (number, lang) == (1, "fr") else str(number)
            try:
                result = turn.read(menu, str(number))
            except Mistake as question:
                assert f"#{number} " in str(question)
            else:
                if rank in [card.rank for card in view.hand] and result.card:
                    assert result.card.rank == rank
                assert isinstance(result, Menu) or result == choice.result
        state.play(*reversed(random_move(state, rng)))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_command_is_also_a_move_or_a_card(lang):
    for word in in_any_language("command"):
        for reader in (Card, board("Ks").read, LONG.read, POT.read):
            with pytest.raises(NotationError, match=re.escape(word)):
                reader(word, lang)


def test_advise_asks_before_it_plays_a_nine_for_a_four():
    typed = ["Ac 4d 7c 9h Ks", "Ks", "Kh", "Kh:out", "2d:discard", "Ks:out", "2s:discard", "4", "4d"]
    out, tracker = advise("tock", typed=typed)
    assert "! 4 has two readings: type #4 for " in out
    assert tracker.entries[-1] == (0, "4d:0-68")


def test_a_move_that_comes_too_early_is_not_taken_for_the_gift():
    out, tracker = advise("tock", typed=["Ac 4d 7c 9h Ks", "Ks", "Bravo 2d"])
    assert "! some cards must be named first" in out and tracker.needs.kind == "gift"


def test_a_name_that_is_also_a_card_or_a_command_is_told_apart():
    out, tracker = advise("toepen", "--names=Sam,Save,King", typed=[HAND, "7c", "Save 9c", "King clubs", "Qc"])
    assert tracker == told(toepen.Rules(), f"+{HAND}|7c|9c|Kc|Qc")
    assert "\n! " not in out


@pytest.mark.parametrize(
    "typed",
    [
        [f"\ufeff{HAND}\r", "7c\r", "9c\r", "undo\r", "Kim Qc\r"],
        ["\ufeffHelp", "10H; 7C; 8C; JS", " 7c ", "", "9c.", "Undo.", "kim:\tqc"],
        ["10♥\ufe0f,7♣\ufe0f\u00a08♣\ufe0f J♠\ufe0f", "#2", "KIM, queen of clubs"],
    ],
)
def test_lines_as_editors_and_phones_leave_them_read_as_clean_ones(typed):
    out, tracker = advise("toepen", "--names=Sam; Kim; Lou; Max;", typed=typed)
    assert tracker == told(toepen.Rules(), f"+{HAND}|7c|Qc")
    assert "\n! " not in out


def test_a_carriage_return_alone_ends_a_line(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{HAND}\r7c\r".encode()), newline="\n"))
    assert main(["advise", "toepen", "--save=g.json"]) == 0
    assert pytoep.from_json(Path("g.json").read_bytes()) == told(toepen.Rules(), f"+{HAND}|7c")


def test_input_in_utf_16_is_named():
    status, _, err = run("advise", "toepen", typed=[HAND.encode("utf-16")])
    assert status == 2 and "UTF-16" in err


def test_a_pace_may_have_a_decimal_comma():
    assert run("play", "toepen", "--seed=1", "--pace=0,001").status == 0
