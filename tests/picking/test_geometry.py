"""The board's geometry, as a program that draws for itself uses it."""

import json

import pytest

from pytoep import tock
from tests.render.test_drawing import BOARDS, drawn, having, point


@pytest.mark.parametrize("rules", BOARDS[::5], ids=repr)
def test_the_spots_are_the_pictures_holes_and_each_is_nearest_to_itself(rules):
    geometry, holes = tock.Geometry(rules, seat=1), having(drawn(tock.State(rules, seed=1).view(1)), "place")
    for spot, hole in zip(geometry.spots, holes, strict=True):
        assert (str(spot.place), complex(spot.x, spot.y)) == (
            hole.get("data-place"),
            pytest.approx(point(hole), abs=0.1),
        )
        assert geometry.nearest(spot.x + 9, spot.y - 9) == spot
        assert max(abs(spot.x), abs(spot.y)) + geometry.pitch / 2 <= geometry.radius
    assert len(json.loads(json.dumps(geometry.to_dict()))["spots"]) == len(holes)


def test_a_pawn_is_found_by_its_place():
    geometry = tock.Geometry(tock.Rules())
    assert geometry.spot("18*") == geometry.spot(18) == geometry.spots[18]
    assert geometry.spot("h2", seat=3).tap == "place:h2:3"
    assert len({geometry.spot("base", 1, pawn) for pawn in range(4)}) == 4


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: tock.Geometry(None), "rules must be tock.Rules"),
        (lambda: tock.Geometry(tock.Rules(), 4), "seat must be from 0 to 3"),
        (lambda: tock.Geometry(tock.Rules()).spot(72), "a square must be from 0 to 71"),
        (lambda: tock.Geometry(tock.Rules()).nearest(float("nan"), 0), "finite numbers"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
