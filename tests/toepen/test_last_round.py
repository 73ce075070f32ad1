"""The round before this one, on states and views, in their files and in pictures."""

import json
import pickle
import random
import re
import zlib

import pytest

import pytoep
from pytoep import Card, RecordError, toepen
from tests.games import random_game, random_rules


def rounds_from(events, rules):
    """Each round that has ended, from what a spectator saw."""
    for event in events:
        match event.kind:
            case "deal_started":
                number, played, shown, stake = event.number, [()] * rules.players, {}, rules.base_stake
            case "card_played":
                played[event.seat] += (event.card,)
            case "cards_shown":
                shown[event.seat] = event.cards
            case "knocked" | "poverty_called":
                stake = event.stake
            case "round_won":
                yield number, tuple(played), event.seat, stake, shown.get(event.seat, ())


@pytest.mark.parametrize("seed", range(30))
def test_it_is_what_a_spectator_saw(seed):
    rules, by_ply = random_rules(toepen, random.Random(seed)), []
    for state in random_game(toepen.State(rules, seed), seed, 120):
        by_ply.append((state.round, state.last_round))
        if state.ply % 20 == 0:
            view = state.view(seed % rules.players)
            world, text = view.sample(1), view.to_json()
            others = [view, state.view(None), pickle.loads(pickle.dumps(view)), world, pytoep.from_json(text)]
            others += [pytoep.from_json(state.to_json()), pytoep.from_json(world.to_json())]
            assert {other.last_round for other in others} == {state.last_round}
    expected = [None, None, *rounds_from(state.view(None).events(), rules)]
    for number, last in reversed(by_ply):
        assert state.last_round == last
        assert (last and (last.number, last.played, last.winner, last.stake, last.shown)) == expected[number]
        if state.ply:
            state.undo()


def after_a_round():
    state = toepen.State.setup(toepen.Rules(players=3, hand_size=2), hands=["10c Jh", "7c Qh", "8c 9s"], seed=1)
    for move in ("10c", "7c", "8c", "knock", "call", "fold", "Jh", "Qh"):
        state.play(move)
    return state


def test_the_last_trick_is_there_after_the_next_deal():
    played = tuple(tuple(map(Card, cards.split())) for cards in ("10c Jh", "7c Qh", "8c"))
    assert after_a_round().view(2).last_round == toepen.Round(1, played, winner=1, stake=2, live=(0, 1), shown=())


def test_a_picture_shows_it_until_a_card_is_played():
    state = after_a_round()
    picture = state.view(2).to_svg(last_round=True, lang="nl")
    assert re.findall('data-last-round="(.*?)"', picture) == ["10c", "Jh", "7c", "Qh", "8c"]
    assert "won ronde 1" in picture
    assert "last-round" not in state.to_svg()
    state.play(state.legal_moves()[0])
    assert state.to_svg(last_round=True) == state.to_svg()
    first = toepen.State()
    assert first.to_svg(last_round=True) == first.to_svg()


def test_four_of_a_kind_is_shown_after_the_next_deal():
    state = toepen.State.setup(
        toepen.Rules(players=2, four_of_a_kind=True), hands=["7c 7d 7h 7s", "8c 8d 8h 9s"], seed=1
    )
    state.play("show")
    assert re.findall('data-last-round="(.*?)"', state.to_svg(last_round=True)) == ["7c", "7d", "7h", "7s"]


def rewritten(view, change):
    fields = json.loads(view.to_json())
    del fields["checksum"]
    change(fields)
    checksum = zlib.crc32(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())
    return json.dumps(fields | {"checksum": f"{checksum:08x}"})


def test_a_view_from_an_older_file_has_none_and_is_still_equal():
    view = after_a_round().view(0)
    old = pytoep.from_json(rewritten(view, lambda fields: [fields.pop("last_round"), fields.pop("standings")]))
    assert (old.last_round, old, hash(old), old.standings) == (None, view, hash(view), view.standings)


@pytest.mark.parametrize(
    "change",
    [
        {"winner": 3},
        {"stake": 0},
        {"live": [5]},
        {"shown": ["7c"]},
        {"played": [["7c"], ["7c"], []]},
        {"played": [[], [], [], ["7c"]]},
        {"played": [[], []]},
        {"played": [["2c"], [], []]},
    ],
)
def test_one_that_cannot_be_is_refused(change):
    with pytest.raises(RecordError, match=r"last.round"):
        pytoep.from_json(rewritten(after_a_round().view(0), lambda fields: fields["last_round"].update(change)))


def test_standings_that_cannot_be_are_refused():
    with pytest.raises(RecordError, match="standings"):
        pytoep.from_json(rewritten(after_a_round().view(0), lambda fields: fields.update(standings=[1, 1, 1])))
