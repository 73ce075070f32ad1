"""Whatever a parser is given, it refuses with its own error or makes something that reads back the same."""

import json
from argparse import Namespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pytoep
from pytoep import Card, NotationError, RulesError, SetupError, tock, toepen
from pytoep.cli.options import chosen_rules
from pytoep.words import LANGUAGES
from tests.games import GAMES, name_of, played

NOISE = st.text("XKVDBR107 hco♥♠:-=,/*.é\0\n²٣ßİ\ud800", max_size=3) | st.text(max_size=2)
SCALARS = st.integers(-2, 20) | st.integers() | st.booleans() | st.none() | st.floats() | st.text(max_size=3)
VALUES = SCALARS | st.lists(SCALARS, max_size=10) | st.dictionaries(st.sampled_from(["ante", "rounds", ""]), SCALARS)


@st.composite
def mistyped(draw, texts):
    """One of the texts, with a few characters replaced."""
    text = draw(st.sampled_from(texts))
    place = draw(st.integers(0, len(text)))
    return text[:place] + draw(NOISE) + text[place + draw(st.integers(0, 2)) :]


def made(error, make, *arguments, **keywords):
    try:
        return make(*arguments, **keywords)
    except error as refusal:
        assert str(refusal).isprintable()
        return None


def assert_plays(state):
    played(state, max_moves=20)
    assert pytoep.from_json(state.to_json()) == state


@given(lang=st.sampled_from(LANGUAGES), data=st.data())
def test_cards(lang, data):
    cards = list(map(Card, ["10h", "Qs", "Jd", "7", "X"]))
    typed = data.draw(mistyped([text for card in cards for text in (card.short(lang), card.describe(lang))]))
    if card := made(NotationError, Card, typed, lang):
        assert Card(card.short(lang), lang) is Card(str(card)) is card


@given(mistyped(["base", "h4", "0*", "107"]) | st.integers())
def test_places(typed):
    if place := made(NotationError, tock.Place, typed):
        assert tock.Place(str(place)) is place


MOVES = {
    tock: ["Ks:out", "9h:12-21", "7c:12-15,69-h2", "X/7:1-2,2-3,3-4,4-5,5-6,6-7,7-8", "Js:12=40", "9:give", "fold"],
    toepen: ["10h", "Q", "knock", "laundry", "bet 3", "bet 4294967295"],
}


@pytest.mark.parametrize("game", GAMES)
@given(lang=st.sampled_from(LANGUAGES), data=st.data())
def test_moves(game, lang, data):
    texts = [game.Move(text).short(lang, symbols=symbols) for text in MOVES[game] for symbols in (False, True)]
    if move := made(NotationError, game.Move, data.draw(mistyped(texts)), lang):
        assert game.Move(move.short(lang), lang) == game.Move(str(move)) == move


def changes(game):
    return st.dictionaries(st.sampled_from([*game.Rules().to_dict(), "_c", "cls", "self"]), VALUES, max_size=2)


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_rules_from_a_dict(game, data):
    if rules := made(RulesError, game.Rules.from_dict, data.draw(changes(game))):
        assert game.Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules
        assert_plays(game.State(rules, seed=1))


SETTINGS = ["players=3", "ace=1,11", "deals=(5,4,)", "poverty=true", "pot.ante=5", "pot=none", "limit=" + "9" * 5000]


@pytest.mark.parametrize("game", GAMES)
@given(settings=st.lists(mistyped(SETTINGS), min_size=1, max_size=2))
def test_rules_from_the_command_line(game, settings):
    if rules := made(RulesError, chosen_rules, name_of(game), Namespace(preset="standard", set=settings)):
        assert game.Rules.from_dict(rules.to_dict()) == rules


SETUPS = {
    tock: {"pawns": ["0* 12 h4", "40"], "hands": ["7h Ks", "2c 9d"], "stock": "Qd 2h", "turn": 1, "giving": False},
    toepen: {"hands": ["As Kd 7c Ad", "Jh Kh Jd Ah"], "scores": [8, 0], "stock": "10s", "dealer": 0},
}


def near(value):
    if isinstance(value, list):
        return st.tuples(*(st.just(item) | near(item) for item in value)) | VALUES
    return (mistyped([value]) if isinstance(value, str) else st.integers(-1, 11)) | VALUES


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_setups(game, data):
    name = data.draw(st.sampled_from(list(SETUPS[game])))
    setup = SETUPS[game] | {name: data.draw(near(SETUPS[game][name]))}
    if state := made(SetupError, game.State.setup, game.Rules(players=2), seed=1, **setup):
        assert_plays(state)
