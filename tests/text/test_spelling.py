"""Cards and moves as people write and type them."""

import pytest

from pytoep import Card, NotationError, tock, toepen
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue
from tests.games import PRESETS, played

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
CARDS = [Card("X"), *(Card(rank + suit) for rank in RANKS for suit in ("", *"cdhs"))]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_is_written_for_a_card_can_be_typed_back(lang):
    for card in CARDS:
        for text in (card.describe(lang), card.short(lang), card.short(lang, symbols=False)):
            assert Card(text, lang) is Card(f" {text.upper()} ", lang=lang) is card
        assert card.short(lang, symbols=False).isascii()


def test_names_and_short_forms():
    queen = Card("Qh")
    assert [queen.describe(lang) for lang in LANGUAGES[:3]] == ["queen of hearts", "hartenvrouw", "dame de cœur"]
    assert [queen.short(lang) for lang in LANGUAGES[:3]] == ["Q♥", "V♥", "D♥"]
    assert [Card(rank).short("nl") for rank in "JQKA"] == ["B", "V", "H", "A"]
    assert [Card(rank).short("fr") for rank in "JQKA"] == ["V", "D", "R", "As"]


@pytest.mark.parametrize(
    "lang, spellings",
    [
        ("en", {"TH": "10h", "10♥\ufe0f": "10h", "♠ q": "Qs", "Ten of Hearts": "10h", "As": "As"}),
        ("nl", {"H": "K", "Hh": "Kh", "H10": "10h", "HV": "Qh", "Hk": "Kc", "vr": "Qd", "Qd": "Qd", "As": "As"}),
        ("nl", {"schoppen aas": "As", "klaver 7": "7c", "V": "Q", "K": "K", "B♦": "Jd"}),
        ("fr", {"V": "J", "D": "Q", "Dd": "Qd", "R♠": "Ks", "As": "A", "as de pique": "As", "1p": "As", "7t": "7c"}),
        ("de", {"Herz-Dame": "Qh", "Dka": "Qd", "Kkr": "Kc", "H10": "10h", "Pik As": "As", "As": "A", "B♦": "Jd"}),
        ("de", {"Karo König": "Kd", "karo koenig": "Kd", "KARO KONIG": "Kd", "den Kreuz-Buben": "Jc", "fuenf": "5"}),
        ("fr", {"dame coeur": "Qh", "roi de trefle": "Kc", "10k": "10d", "10h": "10h"}),
    ],
)
def test_what_has_one_meaning_is_accepted(lang, spellings):
    assert {text: str(Card(text, lang)) for text in spellings} == spellings


@pytest.mark.parametrize(
    "lang, text, message",
    [
        ("de", "7k", "'7k' kann die Kreuz-Sieben oder die Karo-Sieben sein: Schreib 7kr oder 7ka"),
        ("nl", "Kh", "'Kh' kan de klaverenheer of de hartenheer zijn: schrijf Hk of Hh"),
        (
            "fr",
            "7c",
            "'7c' peut être le sept de trèfle, le sept de carreau ou le sept de cœur : écrivez 7t, 7ca ou 7co",
        ),
    ],
)
def test_an_ambiguity_is_named(lang, text, message):
    for read in (Card, toepen.Move, lambda text, lang: tock.Move(f"{text}:1-8", lang)):
        with pytest.raises(NotationError) as caught:
            read(text, lang)
        assert str(caught.value) == message


@pytest.mark.parametrize("game, preset", PRESETS)
def test_whatever_is_written_for_a_move_can_be_typed_back(game, preset):
    state = played(game.State(game.Rules.preset(preset), seed=1), max_moves=300)
    for move in {move for _, move in state.history}:
        assert game.Move(str(move)) == game.Move(f" {move} ".upper()) == move  # the quick way, and the forgiving one
        assert move.short(symbols=False) == str(move)
        for lang in LANGUAGES:
            assert game.Move(move.short(lang), lang) == game.Move(move.short(lang, symbols=False), lang=lang) == move


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_word_for_a_move_means_that_move(lang):
    words = catalogue(lang)
    for kind, spellings in words["toepen_move"].items():
        for word in [kind, *spellings.split(",")]:
            assert toepen.Move(f"{word} 3" if kind == "bet" else word, lang).kind == kind
    for kind, spellings in words["tock_move"].items():
        for word in [kind, *spellings.split(",")]:
            assert tock.Move(word if kind == "fold" else f"A:{word}", lang).kind == kind


@pytest.mark.parametrize(
    "game, lang, text, notation",
    [
        (toepen, "nl", " Vuile  Was ", "laundry"),
        (toepen, "nl", "inzet 12", "bet 12"),
        (toepen, "de", "schmutzige Waesche", "laundry"),
        (toepen, "de", "ich setze fuenf", "bet 5"),
        (toepen, "de", "ich gehe nicht mit", "fold"),
        (toepen, "de", "pass", "pass"),
        (tock, "de", "mit dem König raus", "K:out"),
        (tock, "de", "Bube 12 mit 40 tauschen", "J:12=40"),
        (toepen, "fr", "verifier", "check"),
        (tock, "nl", "H:h1-h2", "K:h1-h2"),
        (tock, "nl", "X/H : op", "X/K:out"),
        (tock, "fr", "As:sortir", "A:out"),
        (tock, "fr", "Vp:12=40", "Js:12=40"),
    ],
)
def test_moves_in_a_language(game, lang, text, notation):
    assert str(game.Move(text, lang=lang)) == notation


@pytest.mark.parametrize("lang, refusal", [("en", "is not a"), ("nl", "is geen"), ("fr", "n'est pas un")])
@pytest.mark.parametrize("read", [Card, toepen.Move, tock.Move])
def test_nonsense_is_refused_in_the_language(read, lang, refusal):
    eight_legs = "7s:" + ",".join(["1-2"] * 8)
    for text in ("", "Xh", "bet", "bet 99999999999", "Ks:", "7s:1-2,", "7s:1-2-3", eight_legs, "\x1b[2J", "9" * 9999):
        with pytest.raises(NotationError, match=refusal) as caught:
            read(text, lang)
        assert str(caught.value).isprintable()
        assert len(str(caught.value)) < 300


@pytest.mark.parametrize("read, text", [(Card, "7h"), (toepen.Move, "knock"), (tock.Move, "fold")])
def test_an_unknown_language_is_refused(read, text):
    with pytest.raises(ValueError, match="no language 'xx'"):
        read(text, lang="xx")
