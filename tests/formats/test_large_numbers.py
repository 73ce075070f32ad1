"""No JSON that pytoep writes needs more than 53 bits."""

import json
import pickle
import zlib

import pytest

import pytoep
from pytoep import RecordError, tock, toepen
from tests.games import GAMES, played

MOST = 2**53 - 1


def through_javascript(text):
    def double(digits):
        assert abs(int(digits)) <= MOST
        return int(float(digits))

    return json.dumps(json.loads(text, parse_int=double))


def with_checksum(fields):
    fields = {name: value for name, value in fields.items() if name != "checksum"}
    checksum = zlib.crc32(json.dumps(fields, sort_keys=True, separators=(",", ":")).encode())
    return json.dumps(fields | {"checksum": f"{checksum:08x}"})


def with_shuffles(shuffles):
    save = json.loads(toepen.State(seed=1).view(0).sample(1).to_json())
    save["generator"]["shuffles"] = shuffles
    return with_checksum(save)


@pytest.mark.parametrize("game", GAMES)
def test_a_late_game_of_a_batch(game):
    state = played(pytoep.Batch(game.Rules(), 8193, seed=1).state(8192), max_moves=10)
    assert json.loads(state.to_json())["generator"]["shuffles"] == "9007199254740993"
    assert played(pytoep.from_json(through_javascript(state.to_json())), max_moves=99) == played(state, max_moves=99)


@pytest.mark.parametrize("shuffles, written", [(MOST, MOST), (MOST + 1, str(MOST + 1)), (2**64 - 1, str(2**64 - 1))])
def test_only_a_large_number_becomes_text_and_both_forms_load(shuffles, written):
    state = pytoep.from_json(with_shuffles(shuffles))
    assert json.loads(state.to_json())["generator"]["shuffles"] == written
    assert pytoep.from_json(with_shuffles(written)) == state


@pytest.mark.parametrize("text", ["5", str(MOST), f"0{MOST + 1}", f"{MOST + 1} ", "1e16", str(2**64), "9" * 5000])
def test_no_other_text_is_a_number(text):
    with pytest.raises(RecordError, match=r"generator\.shuffles"):
        pytoep.from_json(with_shuffles(text))


def test_the_last_round_of_the_richest_game():
    view = json.loads(toepen.State(toepen.Rules(players=2, pot=toepen.Pot(rounds=10**6)), seed=1).view(0).to_json())
    debt, plies = 10**16 + 1, 2**60 + 1
    old = view | {"round": 10**6, "scores": [-debt, -debt], "pot": 2 * debt, "ply": plies}
    view = pytoep.from_json(with_checksum(old))
    assert (view.scores, view.pot, view.ply) == ((-debt, -debt), 2 * debt, plies)
    assert pytoep.from_json(through_javascript(view.to_json())) == view

    state = played(view.sample(1))
    assert pytoep.from_json(through_javascript(state.to_json())) == state
    events = json.loads(through_javascript(json.dumps([event.to_dict() for event in state.events()])))
    assert (events[0]["amount"], events[0]["score"]) == (str(-debt), str(-debt))
    assert pickle.loads(pickle.dumps(state.view(0))).events() == state.view(0).events()

    old = json.loads(state.to_json())
    old["start"] |= {"scores": [-debt, -debt], "pot": 2 * debt}
    assert pytoep.from_json(with_checksum(old)) == state


def test_the_largest_seed():
    state = tock.State(seed=2**256 - 1)
    assert pytoep.from_json(through_javascript(state.to_json())) == state
