"""Moves in the players' own words, and what those mean at a table."""

import unicodedata
from argparse import Namespace

import pytest

import pytoep
from pytoep import Card, NotationError, RulesError, SetupError, tock, toepen
from pytoep.cli.options import chosen_rules
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue
from tests.text.test_spelling import CARDS


def test_unicodes_pictures_of_cards():
    for card in CARDS:
        if card.suit:
            picture = unicodedata.lookup(f"PLAYING CARD {card.describe()}")
            assert {Card(picture, lang) for lang in LANGUAGES} == {card}
    assert Card("🃏") is Card("🂿\ufe0f") is Card("X")
    with pytest.raises(NotationError):
        Card(unicodedata.lookup("PLAYING CARD KNIGHT OF SPADES"))


@pytest.mark.parametrize(
    "game, lang, meanings",
    [
        (toepen, "en", {"the queen of hearts": "Qh", "H10": "10h", "I play 10-h.": "10h", "knave of ♠": "Js"}),
        (toepen, "en", {"I\u2019m in": "call", "I'll fold": "fold", "Knock!": "knock", "I bet three": "bet 3"}),
        (toepen, "nl", {"ik speel de harten-boer": "Jh", "boer van harten": "Jh", "ace of spades": "As"}),
        (toepen, "nl", {"Ik toep!": "knock", "ik ga niet mee": "fold", "ik zet €3 in": "bet 3", "kijken": "check"}),
        (toepen, "fr", {"l'as de pique": "As", "cœur 10": "10h", "j'y crois": "trust", "je mise 2 euros": "bet 2"}),
        (tock, "en", {"Ks out": "Ks:out", "give the 9 of hearts": "9h:give", "9 from 12 to 21": "9:12-21"}),
        (tock, "en", {"7c 12->15; 69 → h2": "7c:12-15,69-h2", "7 h1-h2 12-18": "7:h1-h2,12-18", "I pass": "fold"}),
        (tock, "en", {"J swap 12 with 40": "J:12=40", "joker as king out": "X/K:out", "12-21 with 9h": "9h:12-21"}),
        (tock, "nl", {"heer opzetten": "K:out", "7 van 3 naar 6 en 9 naar 13": "7:3-6,9-13", "ik pas": "fold"}),
        (tock, "nl", {"boer 12 en 40 ruilen": "J:12=40", "geef harten 9": "9h:give", "🂡:op": "As:out"}),
        (tock, "fr", {"je donne la dame": "Q:give", "9 de 12 à 21": "9:12-21", "sortir avec le roi": "K:out"}),
    ],
)
def test_what_is_clear_is_accepted(game, lang, meanings):
    assert {text: str(game.Move(text, lang)) for text in meanings} == meanings


@pytest.mark.parametrize("text", ["bet 1 2", "bet 1,000", "bet -3", "3", "1-0", "don't call", "knock 3", "7h 8h"])
def test_what_is_not_clear_is_no_toepen_move(text):
    with pytest.raises(NotationError):
        toepen.Move(text)


def toepen_in(phase):
    if phase == "blind":
        return toepen.State(toepen.Rules(blind_knock=2))
    options = {"check": {"dirty_laundry": True}, "bet": {"pot": {}}, "show": {"four_of_a_kind": True}}.get(phase, {})
    rules = toepen.Rules(players=2, poverty=phase == "poverty", **options)
    scores = [9, 0] if phase == "poverty" else None
    state = toepen.State.setup(rules, hands=["Jc Jd Jh Js", "7c 8c 9c 10c"], scores=scores)
    if move := {"check": "laundry", "answer": "knock"}.get(phase):
        state.play(move)
    assert state.phase == phase
    return state


@pytest.mark.parametrize(
    "lang, text, meanings",
    [
        ("nl", "kijken", {"answer": "call", "poverty": "call", "check": "check", "blind": "look"}),
        ("nl", "Ik pas.", {"answer": "fold", "poverty": "fold", "bet": "pass"}),
        ("nl", "toep", {"play": "knock", "show": "show"}),
        ("nl", "de hele pot", {"bet": "bet 4"}),
        ("en", "pass", {"answer": "fold", "bet": "pass"}),
        ("en", "check", {"check": "check", "bet": "pass"}),
        ("nl", "Ik toep blind!", {"blind": "knock"}),
        ("fr", "je toque à l'aveugle", {"blind": "knock"}),
        ("en", "€1", {"bet": "bet 1"}),
        ("fr", "je passe", {"answer": "fold", "bet": "pass"}),
        ("fr", "pour voir", {"answer": "call", "check": "check"}),
    ],
)
def test_a_word_means_what_the_phase_asks_for(lang, text, meanings):
    for phase, meant in meanings.items():
        state = toepen_in(phase)
        for table in (state, state.view(state.turn), state.view(None)):
            assert table.read(text, lang) == toepen.Move(meant)
        assert state.is_legal(meant)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_word_of_a_phase_is_a_legal_move_there(lang):
    for key, spellings in catalogue(lang)["toepen_phase"].items():
        phase, kind = key.split(".")
        state = toepen_in(phase)
        for move in (state.read(word, lang) for word in spellings.split(",")):
            assert move.kind == kind and state.is_legal(move)


def test_a_word_that_needs_its_phase_says_so_without_one():
    with pytest.raises(NotationError, match="'voir' peut être vérifier, suivre ou regarder"):
        toepen_in("play").read("voir", "fr")


def board(hand, preset="standard", pawns="3 8", others="40"):
    return tock.State.setup(tock.Rules.preset(preset), pawns=[pawns, others, "", ""], hands=[hand, "2", "2", "2"])


@pytest.mark.parametrize(
    "hand, preset, text, meant",
    [
        ("9h 9s 5c", "standard", "3-12", "9h:3-12"),
        ("9h Ks", "standard", "out", "Ks:out"),
        ("9h Ks", "keezen", "king", "Ks:out"),
        ("Js", "standard", "Js:3-40", "Js:3=40"),
        ("Js 9h", "standard", "3 to 40", "Js:3=40"),
        ("X", "dog", "X:3-12", "X/9:3-12"),
        ("X", "dog", "joker out", "X/A:out"),
        ("7h", "keezen", "3-10, 8-8", "7h:3-10,8-8"),
        ("10h 9s", "jackaroo", "burn", "10h:burn"),
        ("9h", "standard", "9h:4-13", "9h:4-13"),
    ],
)
def test_the_table_supplies_what_a_tock_move_leaves_out(hand, preset, text, meant):
    state = board(hand, preset)
    assert state.read(text) == state.view(0).read(text) == tock.Move(meant)


@pytest.mark.parametrize(
    "lang, burn, answer",
    [
        ("en", "burn a card", "burn 2"),
        ("nl", "tien laten weggooien", "2 weggooien"),
        ("fr", "faire jeter", "brûle le 2"),
    ],
)
def test_burning_is_said_by_both_seats(lang, burn, answer):
    state = board("10h 9s", "jackaroo")
    state.play(state.read(burn, lang))
    assert state.view(1).read(answer, lang) == tock.Move("2:discard")
    assert state.view(1).read("burn", lang).kind == "discard"


def test_a_wild_joker_burns_without_naming_a_rank():
    rules = tock.Rules.preset("dog", burn_ranks=("10", "Q"))
    state = tock.State.setup(rules, pawns=[""] * 4, hands=["X", "X", "2", "2"])
    assert state.read("joker burn") == state.read("burn") == tock.Move("X/10:burn")
    state.play("X/Q:burn")
    assert state.read("burn the joker") == tock.Move("X:discard")


@pytest.mark.parametrize("idle_jack, meant", [(False, "fold"), (True, "Js:discard")])
def test_discard_means_a_fold_only_if_no_card_can_go_alone(idle_jack, meant):
    rules = tock.Rules.preset("dog", idle_jack=idle_jack)
    state = tock.State.setup(rules, pawns=["0*", "", "", ""], hands=["Js", "2", "2", "2"])
    assert state.read("discard") == tock.Move(meant)


@pytest.mark.parametrize(
    "text, message",
    [("out", "could be Ah:out or Ks:out"), ("9h", "could be 9h:3-12 or 9h:8-17"), ("3-5", "fits no move")],
)
def test_words_that_fit_several_moves_or_none_say_so_and_only_to_their_seat(text, message):
    state = board("Ah Ks 9h")
    with pytest.raises(NotationError, match=message):
        state.view(0).read(text)
    for seat in (1, None):
        with pytest.raises(NotationError, match="fits no move"):
            state.view(seat).read(text)


@pytest.mark.parametrize("text", ["7h:3-10,8-8", "7h:8-8,3-10", "7h:h4-h4,3-10,8-8"])
def test_an_idle_pawn_may_be_named_in_a_seven(text):
    state = board("7h", "keezen", "3 8 h4")
    assert state.view(0).is_legal(text)
    state.play(text)
    assert state.history == ((0, tock.Move("7h:3-10")),)


@pytest.mark.parametrize(
    "preset, text, reason",
    [
        ("keezen", "7h:3-10,9-9", "no_pawn"),
        ("keezen", "7h:3-10,40-40", "not_your_pawn"),
        ("keezen", "7h:3-10,10-10", "pawn_moved_twice"),
        ("keezen", "7h:3-9,8-8", "not_seven_steps"),
        ("keezen", "7h:3-3,8-8", "wrong_distance"),
        ("standard", "7h:3-10,8-8", "no_pawn"),  # the first leg has swept it away
    ],
)
def test_an_idle_leg_without_its_pawn_is_a_mistake(preset, text, reason):
    assert board("7h", preset).why_illegal(text).reason == reason


@pytest.mark.parametrize(
    "game, settings, options",
    [
        (
            toepen,
            "knocking=OFF|Poverty=yes|jack-win=Double",
            {"knocking": "off", "poverty": True, "jack_win": "double"},
        ),
        (
            toepen,
            "knocking=nee|laundry_seven=off|poverty=OUI",
            {"knocking": "off", "laundry_seven": False, "poverty": True},
        ),
        (toepen, "ends=First Out|poverty=1|base_stake=1", {"ends": "first_out", "poverty": True}),
        (toepen, "pot=aan|POT.Ante=5", {"pot": {"ante": 5}}),
        (toepen, "pot.ante=5|pot=non", {}),
        (toepen, "max_rounds=1|suits=3|blind_knock=2", {"max_rounds": 1, "suits": 3, "blind_knock": 2}),
        (toepen, "max_rounds=5|max_rounds=None|blind_knock=off", {}),
        (toepen, "jack_win=Credit|final=ja", {"jack_win": "credit", "final": True}),
        (tock, "burn_ranks=10,q|burn=ALSO|suits=5", {"burn_ranks": ("10", "Q"), "burn": "also", "suits": 5}),
        (tock, "burn_ranks=8|suits=none|own-pawns=block", {"burn_ranks": ("8",), "own_pawns": "block"}),
        (tock, "burn_ranks=('8', 'Q')|jack_swaps=no", {"burn_ranks": ("8", "Q"), "jack_swaps": False}),
        (tock, "burn_ranks=Q|burn_ranks=geen", {}),
        (tock, "ace=1 11|king=none|four=-4/4|teams=Nee", {"ace": (1, 11), "king": (), "four": (-4, 4), "teams": False}),
    ],
)
def test_an_option_is_read_by_its_type(game, settings, options):
    arguments = Namespace(preset="standard", set=settings.split("|"))
    assert chosen_rules(game.__name__.rpartition(".")[2], arguments) == game.Rules(**options)


@pytest.mark.parametrize(
    "setting, message",
    [("knocking=on", "'any', 'turn'"), ("players=yes", "an integer"), ("max_rounds=yes", "an integer")],
)
def test_yes_does_not_choose_among_several(setting, message):
    with pytest.raises(RulesError, match=message):
        chosen_rules("toepen", Namespace(preset="standard", set=[setting]))


@pytest.mark.parametrize(
    "error, start, parse",
    [
        (NotationError, "7h", Card),
        (NotationError, "12", tock.Place),
        (NotationError, "knock", toepen.Move),
        (NotationError, "toep", lambda text: toepen.Move(text, "nl")),
        (NotationError, "K:out", tock.Move),
        (NotationError, "R:sortir", lambda text: tock.Move(text, "fr")),
        (NotationError, "call", toepen.State().read),
        (NotationError, "fold", tock.State().read),
        (NotationError, "1-8", lambda text: tock.Move.seven("7", text)),
        (NotationError, "1-8", lambda text: tock.Move.seven("7", [text])),
        (SetupError, "7h", board),
        (SetupError, "12", lambda text: board("7h", pawns=text)),
        (ValueError, "nl-", lambda text: Card("7h", text)),
        (ValueError, "A", lambda text: pytoep.arena(tock.Rules(), {text: pytoep.bots.RandomBot()}, 1, workers=1)),
        (RulesError, "limit=5", lambda text: chosen_rules("toepen", Namespace(preset="standard", set=[text]))),
    ],
)
def test_a_text_may_have_a_thousand_characters(error, start, parse):
    parse(start.ljust(1000))
    with pytest.raises(error, match="1000"):
        parse(start.ljust(1001))


def test_the_error_for_a_long_name_gives_the_limit():
    for parse in (tock.Rules.preset, lambda name: tock.Rules.from_dict({name: 1})):
        with pytest.raises(RulesError, match="at most 1000 characters"):
            parse("x" * 1001)
