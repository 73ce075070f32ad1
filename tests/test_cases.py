"""Every case in tests/data, played on the core."""

import pytest

import pytoep
from tests import cases
from tests.refusals import refusal
from tests.twins import texts


def set_up(name, case):
    game = getattr(pytoep, name)
    return game.State.setup(game.Rules.from_dict(case["rules"]), **cases.setup_arguments(case), seed=1)


def assert_holds(state, field, expected):
    if field == "count":
        assert len(state.legal_moves()) == expected
    elif field == "moves":
        assert texts(state.legal_moves()) == texts(expected)
    elif field == "pawns":
        out = [texts(place for place in state.pawns(seat) if not place.in_base) for seat in range(len(expected))]
        assert out == [texts(places.split()) for places in expected]
    else:
        assert getattr(state, field) == (tuple(expected) if isinstance(expected, list) else expected)


@pytest.mark.parametrize("game, case", cases.params("scenarios", "more-scenarios"))
def test_scenario(game, case):
    state = set_up(game, case)
    for entry in case.get("play", []):
        state.play(*cases.move_and_seat(entry))
    for entry in case.get("illegal", []):
        assert not refusal(state, *cases.move_and_seat(entry)).startswith("unreadable")
    for field, expected in case["expect"].items():
        assert_holds(state, field, expected)


@pytest.mark.parametrize("game, case", cases.params("perft", "more-perft", "own-perft"))
def test_perft(game, case):
    state = set_up(game, case)
    assert [pytoep.perft(state, depth + 1) for depth in range(len(case["perft"]))] == case["perft"]
