"""What a host needs beside the rules: revisions, standings, a first dealer, its own data, the pack and names."""

import copy
import json
import pickle
import random

import pytest

import pytoep
from pytoep import Card, IllegalMoveError, NotationError, RecordError, tock, toepen
from pytoep._base.engine import new_generator, new_why
from pytoep._core import ffi, lib
from tests.games import GAMES, PRESETS, pack_of, played, random_game, random_rules


class Named(toepen.State):
    pass


def copies(state):
    return [state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), pytoep.from_json(state.to_json())]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("spell", [lambda move: move, str], ids=["move", "text"])
def test_a_move_chosen_before_an_undo_is_stale(game, spell):
    state = game.State(seed=1)
    first, second = state.legal_moves()[:2]
    state.play(first)
    ply, old = state.ply, state.revision
    state.undo()
    state.play(second)
    move, save, now = spell(state.legal_moves()[0]), state.to_json(), state.revision
    for revision in (old, now + 1, now + 2**53, now + 2**64, -1):
        with pytest.raises(IllegalMoveError) as raised:
            state.play(move, state.turn, ply=ply, revision=revision)
        assert raised.value.reason == "stale_move"
    with pytest.raises(TypeError, match="revision must be an integer"):
        state.play(move, revision=str(now))
    assert (state.to_json(), state.revision) == (save, now)
    state.play(move, state.turn, revision=now)
    assert state.ply == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_revision_changes_with_each_move_and_undo_and_nothing_else(game):
    state = game.State(seed=1)
    seen = [state.revision for _ in random_game(state, max_moves=40)]
    while state.ply:
        state.undo()
        seen.append(state.revision)
    assert len(set(seen)) == len(seen) > 64
    assert all(0 <= revision < 2**53 for revision in seen)
    with pytest.raises(pytoep.PytoepError):
        state.undo()
    with pytest.raises(IllegalMoveError):
        state.play(state.legal_moves()[0], seat=2)
    assert state.revision == seen[-1]


@pytest.mark.parametrize("game", GAMES)
def test_each_state_has_revisions_of_its_own(game):
    state = game.State(seed=1)
    revision, alike = state.revision, [*copies(state), game.State(seed=1)]
    assert len({revision, *(other.revision for other in alike)}) == 1 + len(alike)
    assert all(other == state and other.to_json() == state.to_json() for other in alike)
    with pytest.raises(IllegalMoveError, match="moved on"):
        game.State(seed=1).play(state.legal_moves()[0], revision=0)  # before its revision has been read


@pytest.mark.parametrize("game, preset", PRESETS)
def test_any_seat_can_deal_first(game, preset):
    rules = game.Rules.preset(preset)
    usual = game.State(rules, 5)
    assert game.State(rules, 5, dealer=rules.players - 1).to_json() == usual.to_json()
    for dealer in range(rules.players - 1):
        state, left = game.State(rules, 5, dealer), (dealer + 1) % rules.players
        assert (state.dealer, state.hand(left)) == (dealer, usual.hand(0))
        assert state.turn == (usual.turn + left) % rules.players
        assert state != usual
        loaded = pytoep.from_json(played(state, max_moves=120).to_json())
        assert (loaded, loaded.events(), loaded.key()) == (state, state.events(), state.key())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("dealer, error", [(4, ValueError), (-1, ValueError), (True, TypeError), ("0", TypeError)])
def test_a_dealer_must_be_a_seat(game, dealer, error):
    with pytest.raises(error, match="dealer must be"):
        game.State(dealer=dealer)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("dealer", [-1, 4])
def test_the_core_refuses_such_a_dealer_too(game, dealer):
    engine, rules, why = game.State._engine, game.Rules(), new_why()
    untouched = engine.new("game")
    assert engine.start_with_dealer(rules._c, untouched, dealer, new_generator(1), why) != lib.PT_OK
    assert not any(bytes(ffi.buffer(untouched)))


def expected_standings(state):
    if isinstance(state, tock.State):
        home = {seat: sum(state.scores[mate] for mate in team) for team in state.teams for seat in team}
        return tuple(1 + sum(home[team[0]] > home[seat] for team in state.teams) for seat in sorted(home))
    out = {event.seat: event.ply for event in state.events() if event.kind == "seat_out"}
    merits = [(score if state.rules.pot else -score, out.get(seat, 0)) for seat, score in enumerate(state.scores)]
    return tuple(1 + sum(other > own for other in merits) for own in merits)


@pytest.mark.parametrize("game", GAMES)
def test_standings_follow_the_scores_and_the_order_of_going_out(game):
    for seed in range(25 if game is toepen else 5):
        state = game.State(random_rules(game, random.Random(seed)), seed)
        for moves in (60, 2000):
            view, expected = played(state, seed, moves).view(0), expected_standings(state)
            for table in (state, view, view.sample(1), pytoep.from_json(view.to_json())):
                assert table.standings == expected
            assert json.loads(view.to_json())["standings"] == list(expected)
        if state.is_over:
            assert state.winners == tuple(seat for seat, place in enumerate(state.standings) if place == 1)


def test_going_out_later_is_better_and_going_out_together_is_a_tie():
    state = toepen.State.setup(hands=["10c", "7c", "8c", ""], scores=[3, 9, 9, 10], turn=0, seed=1)
    assert state.standings == (1, 2, 2, 4)
    for card in ("10c", "7c", "8c"):
        state.play(card)
    assert (state.scores, state.standings) == ((3, 10, 10, 10), (1, 2, 2, 4))
    assert pytoep.from_json(state.view(1).sample(1).to_json()).standings == (1, 2, 2, 4)


def test_partners_share_their_teams_place():
    state = tock.State.setup(pawns=["h4", "h3 h4", "h1 h2", ""], hands=["2", "2", "2", "2"])
    assert state.standings == (1, 2, 1, 2)


@pytest.mark.parametrize("state_type", [toepen.State, tock.State, Named])
@pytest.mark.parametrize("extra", [{"names": ["Zoë", "</b>\n\ud800"], "clock": 1.5}, [":[[", "},{", [[1], [2]]], 0, ""])
def test_a_save_keeps_the_hosts_data(state_type, extra):
    state = state_type(seed=1)
    loaded = pytoep.from_json(state.to_json(extra=extra))
    assert (state.extra, loaded.extra, loaded) == (None, extra, state)
    assert "extra" not in state.to_json() + loaded.view(0).to_json()
    state.extra = extra
    assert [other.extra for other in copies(played(state, max_moves=3))] == [extra] * 4


def test_copies_do_not_share_the_hosts_data():
    state, names = toepen.State(), ["Ann"]
    state.extra = {"names": names}
    for other in copies(state):
        other.extra["names"].append("Bob")
    state.extra["names"].append("Cas")
    assert (names, pytoep.from_json(state.to_json()).extra) == (["Ann"], {"names": ["Ann", "Cas"]})
    assert b"Cas" not in pickle.dumps(state.view(0))


def nested(depth):
    return [nested(depth - 1)] if depth else 0


@pytest.mark.parametrize(
    "extra, error, message",
    [
        ({"names": {0: "Ann"}}, TypeError, r"each key of extra\['names'\] must be text"),
        ([1, {2}], TypeError, r"extra\[1\] must be JSON data"),
        (float("nan"), ValueError, "write it as text"),
        ({"id": 2**53}, ValueError, "write it as text"),
        (nested(16), ValueError, "more than 15 levels"),
        ("x" * 2**22, ValueError, "at most 4 MB"),
    ],
    ids=range(6),
)
def test_data_that_would_not_come_back_is_refused(extra, error, message):
    state = toepen.State()
    state.extra = nested(15)
    with pytest.raises(error, match=message):
        state.to_json(extra)
    with pytest.raises(error, match=message):
        state.extra = extra
    assert pytoep.from_json(state.to_json()).extra == nested(15)


def test_the_checksum_covers_the_hosts_data():
    with pytest.raises(RecordError, match="checksum"):
        pytoep.from_json(toepen.State().to_json(extra="Ann").replace("Ann", "Bob"))


@pytest.mark.parametrize("game, preset", PRESETS)
def test_the_pack(game, preset):
    rules = game.Rules.preset(preset)
    assert rules.pack == rules.in_order(pack_of(rules))


def test_each_game_has_its_own_order_and_a_hand_keeps_toepens():
    state = tock.State.setup(tock.Rules(jokers=1), pawns=[""] * 4, hands=["10c X Kh 2s Ad Jc", "", "", ""])
    assert state.hand(0) == tuple(map(Card, ["Jc", "Kh", "Ad", "2s", "10c", "X"]))
    assert state.rules.in_order(state.hand(0)) == tuple(map(Card, ["Ad", "2s", "10c", "Jc", "Kh", "X"]))
    assert toepen.Rules().in_order("10c Ad Jc 7h") == tuple(map(Card, ["Jc", "Ad", "7h", "10c"]))
    with pytest.raises(NotationError, match="2s is not in Toepen"):
        toepen.Rules().in_order("2s")


def test_names_in_a_views_text():
    state = toepen.State.setup(toepen.Rules(players=3), hands=["As", "Jh Js", "9c"], trick="7h 9h", seed=1)
    lines = state.view(1).to_text({0: "Annabel\x1b[2J", 2: "李"}).splitlines()
    assert lines[0].endswith("seat 1 to play")
    assert [line.partition("score")[0] for line in lines[1:4]] == [
        "  Annabel [2J    ",
        "> seat 1         ",
        "  李          D  ",
    ]
    assert lines[4] == "trick: 7h (李), 9h (Annabel [2J)"
    won = played(tock.State(seed=1)).view(None)
    assert won.to_text() == str(won)
    assert won.to_text(list("ABCD")).splitlines()[0].endswith(("won by A and C", "won by B and D"))


@pytest.mark.parametrize("game", GAMES)
def test_every_event_comes_back_from_its_dict(game):
    kinds = set()
    for seed in range(40 if game is toepen else 12):
        state = played(game.State(random_rules(game, random.Random(seed)), seed), seed, 150)
        for event in {*state.events(), *state.view(None).events()}:
            kinds.add(type(event).__name__)
            assert repr(pytoep.events.from_dict(json.loads(json.dumps(event.to_dict())))) == repr(event)
    assert kinds >= set(game.events.__all__) - {"Cause"}
    large = toepen.events.BetPlaced(0, 1, 2**60)
    assert pytoep.events.from_dict(large.to_dict() | {"text": "ignored"}) == large


@pytest.mark.parametrize(
    "data, message",
    [
        ("knocked", "must be a dict"),
        ({"ply": 0}, "there is no event None"),
        ({"kind": "knoked"}, "did you mean 'knocked'"),
        ({"kind": "knocked", "ply": 0, "seat": 1}, "stake: is missing"),
        ({"kind": "seat_out", "ply": 0, "seat": "1"}, "seat: has a value"),
        ({"kind": "seat_out", "ply": True, "seat": 1}, "ply: has a value"),
        ({"kind": "trick_taken", "ply": 0, "seat": 1, "card": None}, "card: has a value"),
        ({"kind": "cards_shown", "ply": 0, "seat": 1, "cards": "7"}, "cards: has a value"),
        ({"kind": "said", "ply": 0, "seat": 1, "word": "card"}, "no said event"),
        ({"kind": "pawn_moved", "ply": 0, "seat": 1, "pawn": 0, "origin": "3", "path": []}, "no pawn_moved event"),
    ],
)
def test_a_dict_that_is_no_event_is_refused(data, message):
    with pytest.raises(RecordError, match=message):
        pytoep.events.from_dict(data)
