"""What a tracker asks for, takes and refuses, and its undo and saves."""

import copy
import json
import pickle
from contextlib import suppress

import pytest

import pytoep
from pytoep import Card, Need, NotationError, PytoepError, RecordError, Tracker, tock, toepen
from pytoep.words import LANGUAGES
from tests.formats import test_damage as damage
from tests.formats.test_records import with_checksum
from tests.test_arguments import ODD, UNCLEAR
from tests.tracking.following import refusal, tell, told

TOEPEN, FULL, TINY = toepen.Rules(), toepen.Rules.preset("full"), toepen.Rules.preset("tiny")
TWO = toepen.Rules(players=2)
TOCK, PLAIN, FOLDING = tock.Rules(), tock.Rules(exchange=False), tock.Rules(exchange=False, stuck="fold")
HAND, TOCK_HAND = "+10h 7c 8c Js", "+Ks 7c 4d 9h 2c"
GIVEN = f"{TOCK_HAND}|Ks:give|?:give|?:give|?:give"

# The rules, what seat 0 has told so far, what cannot come next, the reason, and what the sentence must name.
REFUSALS = [
    (TOEPEN, "", "7c", "needs_cards", "cards"),
    (TOEPEN, "", "+10h 7c 8c", "wrong_card_count", "4"),
    (TOEPEN, "", "+", "wrong_card_count", "4"),
    (TOEPEN, "", "+" + "7c " * 300, "wrong_card_count", "4"),
    (TOEPEN, "", "+10h 7c 8c 7c", "card_seen", "seven of clubs"),
    (TOEPEN, "", "+10h 7c 8c J", "needs_suit", "jack"),
    (TOEPEN, "", "+10h 7c 8c 2s", "not_in_pack", "two of spades"),
    (TINY, "", "+10c 10s", "not_in_pack", "ten of spades"),
    (TINY, "+10c 10d|10c", "7c", "not_in_pack", "seven of clubs"),
    (TOEPEN, HAND, HAND, "no_cards_due", "no cards"),
    (TOEPEN, HAND, "9c", "card_not_held", "hold"),
    (TOEPEN, HAND, "9c@1", "not_your_turn", "seat 0"),
    (TOEPEN, HAND, "knock@4", "no_such_seat", "4"),
    (TOEPEN, f"{HAND}|7c", "7c", "card_seen", "seven of clubs"),
    (TOEPEN, f"{HAND}|7c", "10h", "card_seen", "ten of hearts"),
    (TOEPEN, f"{HAND}|7c", "9", "needs_suit", "nine"),
    (TOEPEN, f"{HAND}|7c|knock@3|call|call|fold|9c|9d", "Jc@3", "not_your_turn", "seat 1"),
    (TWO, f"{HAND}|7c|9d|10h", "9c", "suit_ruled_out", "clubs"),
    (TWO, f"{HAND}|7c|9c|9h", "Js", "must_follow_suit", "hearts"),
    (TINY, "+10c 10d|10c|9c|10d|9d", "8d", "game_over", "over"),
    # Only seat 1 can hold the other clubs.
    (toepen.Rules(players=2, suits=2, ranks=2, hand_size=2), "+10c 10d|10c", "9d", "no_deal_fits", "no deal"),
    (TOEPEN, HAND, "show@1", "cannot_show_now", "rules"),
    (FULL, f"{HAND}|keep", "show@1", "cannot_show_now", "straight after"),
    (FULL, f"{HAND}|keep|draw", "show@2", "cannot_show_now", "straight after"),
    (FULL, f"{HAND}|show@1", "+9c 9d 9h As", "not_four_of_a_kind", "four"),
    (FULL, f"{HAND}|keep|draw", "+9c 9d 9h As", "not_four_of_a_kind", "four"),
    (FULL, f"{HAND}|show@1", "+7c 7d 7h 7s", "card_seen", "seven of clubs"),
    (FULL, "+9c 9d 9h 9s|show@1", "+Jc Jd Jh Js", "no_deal_fits", "no deal"),  # the nines are better
    (FULL, HAND, "draw", "needs_three_of_a_kind", "three"),
    (FULL, "+9c 9d 9h As|draw", "+As", "card_seen", "ace of spades"),
    (FULL, f"{HAND}|laundry|trust|trust|trust|+9c 9d Ah As|keep|keep|keep|9c", "Js", "card_seen", "jack of spades"),
    (FULL, f"{HAND}|keep|laundry|check", "+Jc Jd Jh Js", "card_seen", "jack of spades"),
    # Laundry that was false stays in the hand, and true laundry leaves the game.
    (FULL, f"{HAND}|keep|laundry|check|+9c 9d Ah As|keep|keep|7c", "Kc", "card_not_held", "hold"),
    (FULL, f"{HAND}|keep|laundry|check|+9c 9d Ah As|keep|keep|7c", "9d", "must_follow_suit", "clubs"),
    (FULL, f"{HAND}|keep|laundry|check|+9c 9d Ah As|keep|keep|7c|9c", "Ah", "card_seen", "ace of hearts"),
    (FULL, f"{HAND}|keep|laundry|check|+Kc Kd Ah As|keep|keep|7c", "Kc", "card_seen", "king of clubs"),
    (TOCK, "", "+Ks 7c 4d 9h X", "not_in_pack", "joker"),
    (tock.Rules(decks=2), "", "+Ks Ks Ks 9h 2c", "card_seen", "king of spades"),
    (TOCK, f"{TOCK_HAND}|?:give@1", "?:give@1", "not_your_turn", "seat 0"),
    (TOCK, GIVEN, "+7c", "card_seen", "seven of clubs"),
    (TOCK, GIVEN, "+Ks", "card_seen", "king of spades"),
    (TOCK, f"{GIVEN}|+Ah|Ah:out", "Ks:out", "card_seen", "king of spades"),
    (TOCK, f"{GIVEN}|+Ah|Ah:out|Kd:out", "3c:discard", "no_deal_fits", "no deal"),  # the partner holds the king
    (PLAIN, f"{TOCK_HAND}|Ks:out", "?:give", "not_giving", "exchanged"),
    (PLAIN, f"{TOCK_HAND}|Ks:out", "K:0-13", "not_your_pawn", "on 0"),
    (PLAIN, "", "+K K K K K", "card_seen", "the king has"),
    (PLAIN, "+K K K K 2|K:out", "K:out", "card_seen", "the king has"),
    (PLAIN, "+K K K K 2", "A:out", "card_not_held", "hold"),
    (PLAIN, f"{TOCK_HAND}|Ks:out", "Kd:discard", "must_move", "must make"),
    (PLAIN, f"{TOCK_HAND}|Ks:out", "3c:0-3", "not_your_pawn", "on 0"),
    (PLAIN, f"{TOCK_HAND}|Ks:out|3c:discard|3d:discard|3h:discard|2c", "Kd:out", "rank_ruled_out", "king of diamonds"),
    (FOLDING, f"{TOCK_HAND}|Ks:out|fold", "+3c 3d 3h 3s Kd", "must_move", "must make"),
    (FOLDING, f"{TOCK_HAND}|Ks:out|fold", "+3c 3d 3h 3s 3s", "card_seen", "three of spades"),
]


@pytest.mark.parametrize("rules, entries, entry, reason, words", REFUSALS, ids=[row[3] for row in REFUSALS])
def test_what_cannot_be_is_refused_with_the_reason(rules, entries, entry, reason, words):
    error = refusal(told(rules, entries), entry)
    assert error.reason == reason
    assert words in str(error)
    assert len({error.describe(lang) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize(
    "cards, lang",
    [
        ("Js,8c; 7C Th", "en"),
        ("10♥ 7♣ 8♣ J♠", "en"),
        ("ten of hearts, seven of clubs, 8c and the jack of spades", "en"),
        ("harten tien, klaver 7, 8k en schoppenboer", "nl"),
        ("dix de cœur 7t 8t et valet de pique", "fr"),
        (["10h", Card("7c"), "8c", "Js"], "en"),
        (map(Card, ["10h", "7c", "8c", "Js"]), "nl"),
    ],
)
def test_cards_in_any_form(cards, lang):
    tracker = Tracker(TOEPEN, 0)
    tracker.receive(cards, lang=lang)
    assert tracker == told(TOEPEN, HAND)


@pytest.mark.parametrize("move", ["9c", "nine of clubs", "9♣", Card("9c"), toepen.Move("9c")])
def test_a_move_in_any_form(move):
    tracker = told(TOEPEN, f"{HAND}|7c")
    tracker.play(move)
    assert tracker == told(TOEPEN, f"{HAND}|7c|9c@1")


@pytest.mark.parametrize("gift", ["?:give", "give", "?", "9d:give", tock.Move("9d:give")])
def test_another_seats_gift_stays_hidden(gift):
    tracker = told(TOCK, f"{TOCK_HAND}|Ks:give")
    tracker.play(gift, seat=1)
    assert json.loads(tracker.to_json())["entries"][-1] == [1, "?:give"]


def test_what_leaves_no_doubt_may_be_left_out():
    assert told(TOEPEN, "+9c 9d 9h Js|J|9").view.played[1] == (Card("9s"),)
    assert told(PLAIN, f"{TOCK_HAND}|K|Kd") == told(PLAIN, f"{TOCK_HAND}|Ks:out|Kd:out")
    with pytest.raises(NotationError, match="names no card"):
        told(PLAIN, f"{TOCK_HAND}|K|out")


def test_needs_says_what_it_waits_for():
    tracker = Tracker(FULL, 2, dealer=0)
    assert tracker.needs == Need("dealt", 2, 4)
    assert str(tracker).endswith("What were you dealt (4 cards)?")
    assert (tracker.view.hand, tracker.view.dealer) == ((), 0)
    for entry in (HAND, "laundry", "check"):
        tell(tracker, entry)
    assert tracker.needs.describe("nl", ["An", "Bo", "Cas", "Dirk"]) == "Wat liet Bo zien (4 kaarten)?"
    assert tracker.view.phase == "check"
    assert told(TOCK, GIVEN).needs == Need("gift", 0, 1)


def test_a_draw_that_wins_is_told_by_its_cards_or_by_show():
    trackers = [told(FULL, f"{HAND}|keep|draw|{show}|+9c 9d 9h 9s|{HAND}") for show in ("", "show", "show@1")]
    assert {(tracker.view.round, tracker.view.scores) for tracker in trackers} == {(2, (3, 0, 3, 3))}


GAMES = [
    (FULL, f"{HAND}|keep|draw|show|+9c 9d 9h 9s|{HAND}|show@3|+Kc Kd Kh Ks|{HAND}|laundry|check|+9c 9d Ah As"),
    (TOCK, f"{GIVEN}|+Ah|Ah:out|Kd:out|Ks:out|3c:discard|7c:0-7"),
]


@pytest.mark.parametrize("rules, entries", GAMES)
def test_every_moment_can_be_saved_copied_and_returned_to(rules, entries):
    tracker, moments = Tracker(rules, 0), []
    for entry in entries.split("|")[:-1]:
        moments.append((tracker.copy(), tracker.view.key(), tracker.needs))
        twins = [pytoep.from_json(tracker.to_json()), pickle.loads(pickle.dumps(tracker)), copy.deepcopy(tracker)]
        for each in (tracker, *twins):
            tell(each, entry)
            assert (each, each.view.key(), each.needs) == (tracker, tracker.view.key(), tracker.needs)
    for moment in reversed(moments):
        assert tracker != moment[0]
        tracker.undo()
        assert (tracker, tracker.view.key(), tracker.needs) == moment
    with pytest.raises(PytoepError, match="nothing to undo"):
        tracker.undo()


@pytest.mark.parametrize(
    "path, value, message",
    [
        (["seat"], 4, "seat: has a value of the wrong"),
        (["dealer"], None, "dealer: has a value of the wrong"),
        (["entries"], {}, "entries: must be a list"),
        (["entries", 1], "7c", "entries[1]: is neither"),
        (["entries", 0, 1], "10h 7c 8c Jx", "entries[0]: has a card or move"),
        (["entries", 2, 1], "7c", "entries[2]: cannot be (card_seen)"),
        (["entries", 2, 1], "9d", "checksum: does not match"),
    ],
)
def test_a_damaged_save_says_where_and_why(path, value, message):
    text = told(TOEPEN, f"{HAND}|7c|9c").to_json()
    assert damage.refusal(json.dumps(damage.edited(text, path, value))).startswith(message)


@pytest.mark.parametrize("rules, entries", GAMES)
def test_any_damage_is_refused_or_leaves_a_sound_tracker(rules, entries):
    text = told(rules, "|".join(entries.split("|")[:6])).to_json()
    for end in range(1, len(text), 7):
        assert "cut short" in damage.refusal(text[:end])
    for path in [
        ["seat"],
        ["dealer"],
        ["entries"],
        ["entries", 0, 1],
        ["entries", 2],
        ["entries", 2, 0],
        ["entries", 2, 1],
    ]:
        for value in damage.ODD_VALUES:
            with suppress(RecordError):
                loaded = pytoep.from_json(with_checksum(damage.edited(text, path, value)))
                assert pytoep.from_json(loaded.to_json()) == loaded


@pytest.mark.parametrize("rules, hand, moves", [(TOEPEN, HAND, "7c|9c"), (PLAIN, TOCK_HAND, "Ks:out|Kd:out")])
def test_any_value_for_any_argument_works_or_is_clearly_refused(rules, hand, moves):
    own, other = moves.split("|")
    waiting, leading, following = (told(rules, entries) for entries in ("", hand, f"{hand}|{own}"))
    calls = [
        lambda odd: Tracker(odd, 0),
        lambda odd: Tracker(rules, odd),
        lambda odd: Tracker(rules, 0, odd),
        lambda odd: waiting.copy().receive(odd),
        lambda odd: waiting.copy().receive(hand[1:], lang=odd),
        lambda odd: leading.copy().play(odd),
        lambda odd: following.copy().play(odd),
        lambda odd: following.copy().play(other, odd),
        lambda odd: following.copy().play(other, lang=odd),
    ]
    messages = []
    for call in calls:
        for odd in ODD:
            try:
                call(odd)
            except (TypeError, ValueError, PytoepError) as error:
                messages.append(str(error))
    assert len(messages) > 8 * len(ODD)
    assert [text for text in messages if len(text) > 400 or any(words in text for words in UNCLEAR)] == []
