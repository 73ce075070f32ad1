"""Joining a game, correcting entries, and Tock without suits."""

import copy
import json
import pickle
import random
import re

import pytest

import pytoep
from pytoep import Card, IllegalMoveError, NotationError, SetupError, Tracker, bots, tock, toepen
from pytoep._ui.spelling import without_suits
from tests.games import PRESETS, random_move, random_rules
from tests.tracking.following import Followed, told

TOEPEN, PLAIN, HAND = toepen.Rules(), tock.Rules(exchange=False), "+10h 7c 8c Js"
SUITED = re.compile(r"\b(10|[2-9JQKA])[cdhs]\b")


def twins(tracker):
    return [
        tracker.copy(),
        copy.deepcopy(tracker),
        pickle.loads(pickle.dumps(tracker)),
        pytoep.from_json(tracker.to_json()),
    ]


def number(state):
    return state.deal if isinstance(state, tock.State) else state.round


def table_of(view, *but):
    return {name: value for name, value in json.loads(view.to_json()).items() if name not in (*but, "checksum")}


@pytest.mark.parametrize("deal", [2, 3])
@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_tracker_that_joins_has_the_hosts_view_but_for_the_past(game, preset, deal):
    rng, state = random.Random(deal), game.State(game.Rules.preset(preset), deal)
    while not state.is_over and number(state) < deal and state.ply < 200:
        state.play(*reversed(random_move(state, rng)))
    if state.is_over or number(state) < deal:
        state = game.State(state.rules, deal)
    seats = range(state.rules.players)
    where = {"pawns": [state.pawns(seat) for seat in seats]} if game is tock else {"scores": state.scores}
    table = Followed(state, 1, deal=number(state), **where)
    past = ("ply", "seen", "face_down", "last_move", "last_round", "standings")
    if getattr(state.rules, "jokers", 0):  # how many have drawn a card is not known
        past += ("stock_size",)
    for _ in range(50):
        if state.is_over:
            break
        table.play(*reversed(random_move(state, rng)))
        if not table.awaits_show():
            assert table_of(table.tracker.view, *past) == table_of(state.view(1), *past)
    assert all((twin, twin.view) == (table.tracker, table.tracker.view) for twin in twins(table.tracker))


def test_cards_from_before_count_as_unseen_until_the_shuffle():
    tracker = Tracker(PLAIN, 0, 3, pawns=["12", "", "", ""], deal=3)
    tracker.receive("Ks Kh Kd Kc")
    view = tracker.view
    assert (view.seen, view.stock_size, view.deal) == ((), 0, 3)
    assert len({card for seed in range(80) for card in view.sample(seed).hand(1)}) == 48
    assert pytoep.from_json(view.to_json()) == view and view.is_legal(bots.SearchBot(iterations=50).choose(view))
    world = view.sample(1)
    assert pytoep.from_json(world.to_json()) == world
    while world.deal == 3:
        world.play(world.legal_moves()[0])
    assert world.stock_size == 32 and "face_down" not in world.view(0).to_json()


def test_only_a_joined_trackers_file_has_a_version_that_older_releases_refuse():
    versions = [json.loads(Tracker(TOEPEN, 0, **where).to_json())["version"] for where in ({}, {"deal": 2})]
    assert versions == [1, 2]


def test_a_seat_that_is_out_stays_out():
    tracker = Tracker(TOEPEN, 0, scores=[3, 0, 9, 10])
    tracker.receive(HAND[1:])
    assert (tracker.view.in_game, tracker.view.scores) == ((0, 1, 2), (3, 0, 9, 10))
    assert Tracker(TOEPEN, 3, scores=[3, 0, 9, 10]).needs is None


@pytest.mark.parametrize(
    "rules, where, words",
    [
        (TOEPEN, {"pawns": [""] * 4}, "Toepen with scores"),
        (PLAIN, {"scores": [0] * 4}, "joined with pawns"),
        (TOEPEN, {"scores": [1, 2]}, "2 entries"),
        (TOEPEN, {"scores": [0, 10, 10, 10]}, "already over"),
        (TOEPEN, {"deal": 0}, "deal must be"),
        (PLAIN, {"pawns": ["5", "5", "", ""]}, "two pawns"),
    ],
)
def test_a_table_that_cannot_be_is_not_joined(rules, where, words):
    with pytest.raises(SetupError, match=words):
        Tracker(rules, 0, **where)


def test_an_entry_is_amended_and_the_rest_is_played_again():
    tracker = told(TOEPEN, f"{HAND}|7c|9c|Jc|Qc|Ah")
    before = tracker.copy()
    assert tracker.entries[:3] == (("cards", "Js 7c 8c 10h"), (0, "7c"), (1, "9c"))
    tracker.amend(3, "klaverheer", lang="nl")
    tracker.amend(0, "10h 7c 8c Jd")
    tracker.amend(-1, "knock", seat=2)
    assert tracker == told(TOEPEN, "+10h 7c 8c Jd|7c|9c|Kc|Qc|knock@2")
    assert all((twin.entries, twin.view) == (tracker.entries, tracker.view) for twin in twins(tracker))
    assert before == told(TOEPEN, f"{HAND}|7c|9c|Jc|Qc|Ah")


@pytest.mark.parametrize("index, text, misfit, reason", [(3, "Qc", 4, "card_seen"), (3, "10c", 5, "not_your_turn")])
def test_an_amendment_that_a_later_entry_rules_out_changes_nothing(index, text, misfit, reason):
    tracker = told(TOEPEN, entries := f"{HAND}|7c|9c|Jc|Qc|Ah")
    with pytest.raises(IllegalMoveError, match=rf"entries\[{misfit}\], {tracker.entries[misfit][1]}, no") as raised:
        tracker.amend(index, text)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.index, error.reason, tracker) == (misfit, reason, told(TOEPEN, entries))


@pytest.mark.parametrize("index, text", [(2, "7c"), (2, "zzz"), (0, "7c"), (3, "9c"), (-4, "9c"), ("1", "9c"), (1, 5)])
def test_a_bad_amendment_changes_nothing(index, text):
    tracker = told(TOEPEN, entries := f"{HAND}|7c|9c")
    with pytest.raises((ValueError, TypeError)):
        tracker.amend(index, text)
    assert tracker == told(TOEPEN, entries)


def test_the_moves_after_a_forgotten_or_surplus_one_change_seats():
    tracker = told(TOEPEN, short := f"{HAND}|7c|Jc|Qc|knock@0")
    tracker.insert(2, "9c")
    assert tracker == told(TOEPEN, f"{HAND}|7c|9c|Jc|Qc|knock@0")
    tracker.remove(2)
    assert tracker == told(TOEPEN, short)


def by_rank(view):
    table = table_of(view, "gifts")  # a partner's card of the gift's rank is taken for the gift
    table = json.loads(without_suits(json.dumps(table)))
    return table | {"seen": sorted(table["seen"]), "hand": sorted(table.get("hand", []))}


@pytest.mark.parametrize("seed", range(16))
def test_tock_is_followed_without_suits_or_with_only_some(seed):
    rng = random.Random(seed)
    state = tock.State(random_rules(tock, rng) if seed > 3 else tock.Rules(), seed)

    def spell(text):
        return without_suits(text) if seed % 2 or rng.random() < 0.3 else text

    table = Followed(state, 0, as_text=True, spell=spell)
    while not state.is_over and state.ply < 90:
        table.play(*reversed(random_move(state, rng)))
        assert by_rank(table.tracker.view) == by_rank(state.view(0))
    assert pytoep.from_json(table.tracker.to_json()).view == table.tracker.view
    assert not (seed % 2 and SUITED.search(f"{table.tracker} {table.tracker.to_json()}"))


@pytest.mark.parametrize(
    "cards, lang",
    [("H 7 4 9 V", "nl"), ("7 K 4 9 D", "de"), ("un roi, 7 D 4 et 9", "fr"), ("the king, 7 4h 9 and Q", "en")],
)
def test_ranks_side_by_side_are_not_taken_for_a_rank_and_a_suit(cards, lang):
    tracker = Tracker(PLAIN, 0)
    tracker.receive(cards, lang=lang)
    assert sorted(card.rank for card in tracker.view.hand) == ["4", "7", "9", "K", "Q"]


def test_a_made_up_suit_is_never_held_against_a_real_one_or_named():
    tracker = told(PLAIN, "+K A 4 9 2")
    with pytest.raises(NotationError, match="could be A:out or K:out"):
        tracker.play("out")
    for move in (Card("Ks"), "Kc:out", tock.Move("Ac:out")):
        tracker.play(move)
    assert tracker.entries[1:] == ((0, "K:out"), (1, "K:out"), (2, "A:out"))
    assert told(PLAIN, "+Ks Kh 4d 9h 2c|K").entries[1] == (0, "K:out")
