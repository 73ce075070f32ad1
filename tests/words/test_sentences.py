"""Every event and every reason has a sentence in every language."""

import dataclasses
import pickle
import re

import pytest

from pytoep import Card, IllegalMoveError, Reason, events, tock, toepen
from pytoep.tock import Place
from pytoep.tock import events as tock_events
from pytoep.toepen import events as toepen_events
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue
from tests.games import PRESETS, played
from tests.tock.tables import table

NAMES = ["Anna", "Bo", "Cas", "Eef"]
HAND = (Card("Qh"), Card("As"))
SAID = [kind for kind in toepen.Kind if kind not in ("card", "bet")]
# For each field, values that lead to all its sentences. A field that is not here is a number.
VALUES = {
    "card": [HAND[0], None],
    "cards": [HAND, None],
    "acts_as": [None, "K"],
    "winners": [(0,), (0, 2)],
    "resigned": [None, 1],
    "poor": [(0,), (0, 2)],
    "word": SAID,
    "cause": list(toepen_events.Cause),
    "by": [1, 2],
    "player": [None, 1, 2, 3],
    "other_seat": [1, 2],
    "place": [Place(5)],
    "other_place": [Place(9)],
    "origin": [Place(5), Place("base"), Place(7)],
    "path": [(Place(6),), (Place(6), Place("h1"))],
}


def every_event():
    modules = (events, toepen_events, tock_events)
    for kind in [getattr(module, name) for module in modules for name in module.__all__]:
        if issubclass(kind, events.Event) and kind is not events.Event:
            rows = [()]
            for field in dataclasses.fields(kind):
                values = VALUES.get(field.name, [1])
                values = [value for value in values if value or "None" in str(field.type)]
                rows = [(*row, value) for row in rows for value in values]
            yield from (kind(*row) for row in rows)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_event_has_a_sentence_and_every_sentence_an_event(lang):
    sentences = {event.describe(lang) for event in every_event()}
    assert all(re.fullmatch(r"[A-Z][^{}|]+\.", sentence) and "None" not in sentence for sentence in sentences)
    patterns = [re.sub(r"\\\{.*?\\\}", ".+", re.escape(template)) for template in catalogue(lang)["event"].values()]
    assert [pattern for pattern in patterns if not any(re.fullmatch(pattern, said) for said in sentences)] == []


HOME = "h1 h2 h3 h4"


@pytest.mark.parametrize(
    "pawns, move, said",
    [
        ("| 20 | 25", "5c:20-25", "Anna moves Bo's pawn from 20 to 25. Anna captures Cas's pawn on 25."),
        ("25 | 20", "5c:20-25", "Anna moves Bo's pawn from 20 to 25. Anna captures their own pawn on 25."),
        ("| 20 25", "5c:20-25", "Anna moves Bo's pawn from 20 to 25. Anna captures Bo's pawn on 25."),
        (f"{HOME} | 36", "Kc:out", "Anna brings Cas's pawn out, and it guards 36. Anna captures Bo's pawn on 36."),
        (f"{HOME} | | 34", "2c:34-h1", "Anna brings Cas's pawn home, from 34 to h1."),
        (f"{HOME} | | 34", "4c:34-30", "Anna moves Cas's pawn back from 34 to 30."),
        (f"{HOME} | 9 | 34", "Jc:34=9", "Anna swaps Cas's pawn on 34 with Bo's on 9."),
        ("3 | 9", "Jc:9=3", "Anna's pawn on 3 swaps with Bo's on 9."),
    ],
)
def test_what_is_done_to_a_pawn_names_the_player_who_did_it(pawns, move, said):
    state = table(pawns, f"{move[:2]} | 3c", five_moves_any=True)
    state.play(move)
    for source in state, pickle.loads(pickle.dumps(state.view(1))):
        told = [events.from_dict(event.to_dict()) for event in source.events() if event.kind.startswith("pawn")]
        assert " ".join(event.describe(names=NAMES) for event in told) == said
        assert all("Anna" in event.describe(lang, NAMES) for event in told for lang in LANGUAGES)


def test_an_event_that_was_stored_without_its_player_stays_as_it_was():
    stored = {"kind": "pawn_captured", "ply": 3, "seat": 1, "pawn": 0, "place": "13", "by": 0}
    event = events.from_dict(stored)
    assert (event.to_dict(), event.describe(names=NAMES)) == (stored, "Anna captures Bo's pawn on 13.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_has_its_own_sentence(lang):
    assert set(catalogue(lang)["refusal"]) == set(Reason)
    sentences = {IllegalMoveError(reason, "2").describe(lang) for reason in Reason}
    assert len(sentences) == len(Reason)
    assert not any(set("{}") & set(sentence) for sentence in sentences)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_real_games_are_described_without_a_hidden_card(game, preset):
    state = played(game.State(game.Rules.preset(preset), seed=3), max_moves=200)
    for lang in LANGUAGES:
        for event in state.view(None).events():
            named = []
            assert event.describe(lang, cards=lambda card, named=named: named.append(card) or "?")
            shown = getattr(event, "cards", None) or [card for card in [getattr(event, "card", None)] if card]
            assert named == list(shown)


@pytest.mark.parametrize(
    "event, sentences",
    [
        (
            events.CardPlayed(0, 1, Card("Ah")),
            ["Bo plays the ace of hearts.", "Bo speelt de hartenaas.", "Bo joue l'as de cœur."],
        ),
        (
            events.CardsDealt(0, 0, 1, None),
            ["Anna is dealt 1 card.", "Anna krijgt 1 kaart.", "Anna reçoit 1 carte."],
        ),
        (
            toepen_events.ScoreChanged(0, 2, -3, -1, toepen_events.Cause.BET_LOST),
            [
                "Cas loses 3 to the pot (balance -1).",
                "Cas verliest 3 aan de pot (saldo -1).",
                "Cas perd sa mise et verse 3 au pot (solde -1).",
            ],
        ),
        (
            tock_events.PawnCaptured(0, 3, 0, Place(12), 1),
            ["Bo captures Eef's pawn on 12.", "Bo slaat de pion van Eef op 12.", "Bo prend le pion d'Eef en 12."],
        ),
    ],
)
def test_sentences(event, sentences):
    assert [event.describe(lang, NAMES) for lang in LANGUAGES[:3]] == sentences


def test_german_cards_take_their_gender_and_case():
    hand = tuple(map(Card, ["Jc", "Qd", "Kh", "As"]))
    assert events.CardsDealt(0, 1, 4, hand).describe("de", NAMES) == (
        "Bo bekommt den Kreuz-Buben, die Karo-Dame, den Herz-König und das Pik-Ass."
    )
    taken = [toepen_events.TrickTaken(0, 1, card).describe("de").partition(" mit ")[2] for card in hand]
    assert taken == ["dem Kreuz-Buben.", "der Karo-Dame.", "dem Herz-König.", "dem Pik-Ass."]
    assert IllegalMoveError(Reason.CARD_SEEN, "Jc").describe("de-CH") == "der Kreuz-Bube war schon zu sehen"


@pytest.mark.parametrize(
    "pawn, move, sentence",
    [
        ("", "Ks:out", "comes out and guards 0"),
        ("0*", "4d:0-68", "moves back from 0 to 68"),
        ("12", "4d:12-8", "moves back from 12 to 8"),
        ("71", "9h:71-8", "moves from 71 to 8"),
        ("71", "2c:71-h2", "comes home, from 71 to h2"),
        ("h1", "2c:h1-h3", "moves from h1 to h3"),
    ],
)
def test_the_way_that_a_pawn_goes(pawn, move, sentence):
    state = tock.State.setup(pawns=[pawn, "", "", ""], hands=["Ks 4d 9h 2c", "3c", "", ""])
    state.play(move)
    assert state.events()[-1].describe() == f"Seat 0's pawn {sentence}."


def test_a_swap_names_the_squares_that_the_pawns_left():
    state = tock.State.setup(pawns=["12", "40", "", ""], hands=["Js 2c", "3c", "", ""])
    state.play("Js:12=40")
    assert state.events()[-1].describe("en", NAMES) == "Anna's pawn on 12 swaps with Bo's on 40."


def test_refusals_name_suits_and_players():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["7h 8h 9h 10h", "Jh Js Qs Ks"])
    state.play("7h")
    assert [state.why_illegal("Js").describe(lang) for lang in LANGUAGES[:3]] == [
        "you must follow hearts",
        "je moet harten bekennen",
        "vous devez fournir à cœur",
    ]
    early = state.why_illegal("8h", seat=0)
    assert str(early) == early.describe() == "it is seat 1's turn"
    assert (early.describe("nl", NAMES), early.describe("fr")) == ("Bo is aan de beurt", "c'est au tour du joueur 1")


def test_names_stay_as_they_are_and_may_be_missing():
    won = events.GameWon(0, (0, 2))
    assert won.describe("en", {0: "{winners} de <b>"}) == "{winners} de <b> and seat 2 win the game."
    assert won.describe("nl", ["van Dijk"]) == "van Dijk en speler 2 winnen het spel."
    assert won.describe("fr_CA") == "Le joueur 0 et le joueur 2 gagnent la partie."


def test_a_wrong_language_or_names_are_refused():
    won = events.GameWon(0, (0,))
    for lang in ("xx", "", "_typing", "../en"):
        with pytest.raises(ValueError, match="choose from en, nl, fr"):
            won.describe(lang)
    with pytest.raises(TypeError, match="lang must be text"):
        won.describe(NAMES)
    with pytest.raises(TypeError, match="names must be"):
        won.describe("en", "Anna")
