"""What `view.sample` promises in both games. Each game's own folder tests that its worlds are equally likely."""

import json
import pickle
import random

import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, played, random_game, random_rules
from tests.positions import random_setup


def table_of(view):
    return {name: value for name, value in json.loads(view.to_json()).items() if name not in ("ply", "checksum")}


def assert_sound_sample(view, seed):
    world = view.sample(seed)
    assert (world.ply, world.history) == (0, ())
    assert table_of(world.view(view.seat)) == table_of(view)
    assert pytoep.from_json(view.to_json()).sample(seed) == world
    assert pytoep.from_json(world.to_json()) == world  # loading checks the whole position
    assert played(world, seed, max_moves=30).view(view.seat).sample(seed).turn == world.turn
    if getattr(view.rules, "refill", False) and not all(view.hand_sizes):
        return  # that seat never moves, so its guard may block the track for good
    assert pytoep.playouts(world, 1, seed, max_moves=10**6).unfinished == 0


@pytest.mark.parametrize("game", GAMES)
def test_worlds_of_any_rules_agree_with_their_view_and_can_be_played_out(game):
    rng = random.Random(1)
    for seed in range(40 * EFFORT):
        rules = random_rules(game, rng)
        start = game.State.setup(rules, **random_setup(rules, rng)) if seed % 2 else game.State(rules, seed)
        for state in random_game(start, seed, max_moves=100):
            if state.is_over or rng.random() < 0.04:
                assert_sound_sample(state.view(rng.choice([None, *range(rules.players)])), seed)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_world_is_a_whole_game(game, preset):
    view = played(game.State(game.Rules.preset(preset), seed=1), max_moves=6).view(1)
    world = played(view.sample(2))
    assert type(world) is game.State and world.is_over
    assert pickle.loads(pickle.dumps(world)) == world
    assert world.view(None).sample(3).payoffs == world.payoffs
    while world.ply:
        world.undo()
    assert world == view.sample(2)


@pytest.mark.parametrize(
    "game, table, hands",
    [
        (toepen, {}, ["As Kd 7c Ad", "Jh Kh Jd Ah", "9c 9d Qd Qh", "7h 8h 9h 10h"]),
        (tock, {"pawns": [""] * 4}, ["7h Ks", "2c 9d", "3c Jd", "5d 5s"]),
    ],
)
def test_a_world_owes_nothing_to_the_hidden_cards(game, table, hands):
    one = game.State.setup(hands=hands, seed=1, **table)
    other = game.State.setup(hands=[hands[0], *hands[:0:-1]], seed=2, **table)
    assert one.view(0).sample(5) == other.view(0).sample(5)


@pytest.mark.parametrize("game", GAMES)
def test_each_seed_has_its_own_world_and_later_deals(game):
    state = game.State(seed=7)
    worlds = [state, *(state.view(0).sample(seed) for seed in (7, 8, -7, 7 + 2**200, None, None))]
    assert len({world.key() for world in worlds}) == len(worlds)
    assert len({json.loads(world.to_json())["generator"]["key"] for world in worlds}) == len(worlds)


@pytest.mark.parametrize("seed, error", [("7", TypeError), (1.5, TypeError), (True, TypeError), (2**256, ValueError)])
def test_a_bad_seed_is_refused(seed, error):
    with pytest.raises(error, match="seed"):
        toepen.State().view(0).sample(seed)
