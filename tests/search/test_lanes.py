"""Playouts in vector lanes give what the scalar core gives. tests/native/lanes.c compares the two move by move."""

from dataclasses import replace

import pytest

from pytoep import playouts, tock, toepen
from pytoep._core import lib
from pytoep.search._playouts import play_out, uses_lanes
from tests.games import played

pytestmark = pytest.mark.skipif(not uses_lanes(toepen.Rules()), reason="this build has no vectors")

COVERED = [
    toepen.Rules(),
    toepen.Rules(players=2, limit=3, knocking="turn"),
    toepen.Rules(players=7, limit=4, knocking="off"),
    toepen.Rules.preset("cafe"),
    toepen.Rules.preset("full"),
    tock.Rules(),
    tock.Rules.preset("keezen"),
]
each_covered = pytest.mark.parametrize("rules", COVERED, ids=range(len(COVERED)))


def under_way(rules, moves):
    game = tock if isinstance(rules, tock.Rules) else toepen
    return played(game.State(rules, seed=3), 3, max_moves=moves * (25 if game is tock else 1))


def test_which_rules_have_lanes():
    for game, covered in (toepen, ["standard", "full", "cafe"]), (tock, ["standard", "keezen"]):
        assert [name for name in game.Rules.presets() if uses_lanes(game.Rules.preset(name))] == covered
    assert all(map(uses_lanes, COVERED))
    others = [toepen.Rules(base_stake=2), toepen.Rules(jack_win="double"), toepen.Rules(players=5, poverty=True)]
    others += [tock.Rules(guard_returns=True), tock.Rules(players=6), replace(COVERED[-1], king=(13,))]
    assert not any(map(uses_lanes, others))


@each_covered
def test_neither_threads_nor_the_width_of_vectors_change_the_result(rules):
    state = under_way(rules, 7)
    for source in (state, state.view(1)):
        result = playouts(source, 2055, seed=1, max_moves=150)
        assert playouts(source, 2055, seed=1, max_moves=150, threads=3) == result
        assert play_out(source, 2055, 1, max_moves=150, lanes=lib.PT_LANES_NARROW) == [result]
    assert play_out(state, 40, 1, lanes=lib.PT_LANES_NARROW) == [playouts(state, 40, seed=1)]


@each_covered
@pytest.mark.parametrize("moves", [0, 9])
def test_lanes_follow_the_odds_of_the_scalar_core(rules, moves):
    """About half of the games are cut off, so that their share tests how long games last."""
    state, games = under_way(rules, moves), 1500 if isinstance(rules, tock.Rules) else 20_000
    cap = playouts(state, 50, seed=1).moves // 50
    ours, theirs = (play_out(state, games, 2, 1, cap, lanes=n)[0] for n in (lib.PT_LANES_BEST, lib.PT_LANES_NONE))
    assert ours != theirs and 0 < ours.unfinished < games
    for a, b in zip((ours.unfinished, *ours.wins), (theirs.unfinished, *theirs.wins), strict=True):
        assert abs(a - b) <= 5 * ((a + b) * (1 - (a + b) / (2 * games))) ** 0.5


def test_the_width_changes_nothing_where_games_can_start_only_at_an_empty_table():
    """No later deal has hands of these sizes, so the lanes fill again only once all their games have ended."""
    state = tock.State.setup(pawns=["12", "30", "", "60"], hands=["7 9 K", "2", "3 A 5 6", "5"], seed=1)
    for seed in range(8):
        assert play_out(state, 70, seed, lanes=lib.PT_LANES_NARROW) == [playouts(state, 70, seed)]
