"""Tables as plain text."""

import random

import pytest

from pytoep import tock, toepen
from pytoep.cli._screen import Screen
from pytoep.cli._tables import draw
from pytoep.words import LANGUAGES
from tests.games import PRESETS, played, random_game

NAMES = ["Ann", "Bob", "Cas", "Dee"]


def test_a_table_in_dutch():
    state = toepen.State.setup(toepen.Rules(players=3), hands=["As", "Jh Js", "9c"], trick="7h Qh", seed=1)
    assert [line.partition("speelde")[0].rstrip() for line in state.view(1).to_text(NAMES, "nl").splitlines()] == [
        "Toepen, ronde 1, inzet 1, af bij 10: Bob is aan de beurt",
        "  Ann    stand  0  ?",
        "> Bob    stand  0  Bh Bs",
        "  Cas D  stand  0  ?",
        "slag: 7h (Cas), Vh (Ann)",
    ]
    assert state.to_text(board=True) == state.to_text() == str(state)


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_views_text_is_made_of_what_it_knows_in_every_language(game, preset):
    rng = random.Random(1)
    for state in random_game(game.State(game.Rules.preset(preset), 1), 1, 25):
        view, lang = state.view(1), rng.choice(LANGUAGES)
        assert view.to_text(NAMES, lang, True) == view.sample(1).view(1).to_text(NAMES, lang, True)
        assert (view.to_text(lang=lang) == str(view)) == (lang == "en")


@pytest.mark.parametrize("players", range(2, 9))
def test_the_board_is_the_terminals_and_fits_a_chat_message(players):
    state = played(tock.State(tock.Rules(players=players, decks=2), 1), 1, 150)
    screen = Screen("en")
    text = state.to_text(screen.names, board=True)
    table, board, legend = text.split("\n\n")
    assert table == state.to_text(screen.names) and legend.startswith("[A] Alfa  [B] Bravo")
    with screen.console.capture() as terminal:
        screen.show(draw(screen, state))
    assert set(board.split()) <= set(terminal.get().split())
    assert len(text) < 2000 and max(map(len, board.splitlines())) <= 80 and text.isascii() and "\x1b" not in text


@pytest.mark.parametrize(
    ("names", "letters"), [(None, "ABCD"), (["bo", "Bea", "李", "Al"], "BCDA"), ({2: "ß"}, "ABCD"), (["1"] * 4, "ABCD")]
)
def test_every_seat_has_a_letter_of_its_own(names, letters):
    text = tock.State(seed=1).to_text(names, board=True)
    assert [text.count(f"[{letter}]") for letter in letters] == [5] * 4
    assert [part[1] for part in text.splitlines()[-1].split("  ")] == list(letters)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="no language"):
        toepen.State().to_text(lang="xx")
    with pytest.raises(TypeError, match="board"):
        toepen.State().to_text(board="yes")
