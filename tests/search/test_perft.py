"""perft against a walk in Python."""

import pytest

from pytoep import perft, perft_by_move, toepen
from pytoep.search._exact import leaves_and_moves
from tests.games import GAMES, deal_of, played, random_rules
from tests.positions import random_setup
from tests.tock.tables import table
from tests.twins import for_random

MOST_LEAVES = 600


def walk(state, depth):
    """The count for each first move."""
    counts, deal = {}, deal_of(state)
    for move in state.legal_moves():
        counts[move] = 1
        if depth > 1:
            state.play(move)
            counts[move] = sum(walk(state, depth - 1).values()) if deal_of(state) == deal else 0
            state.undo()
    return counts


@pytest.mark.parametrize("game", GAMES)
@for_random(60)
def test_perft_counts_what_a_walk_counts(game, rng):
    rules = random_rules(game, rng)
    state = game.State.setup(rules, **random_setup(rules, rng), seed=1)
    played(state, rng.random(), max_moves=rng.choice([0, 0, 2 * rules.players, 3 * rules.players]))
    for depth in range(1, 12):
        counts = walk(state, depth)
        assert perft_by_move(state, depth) == counts
        assert perft(state, depth) == sum(counts.values())
        if not 0 < sum(counts.values()) < MOST_LEAVES:
            break


@pytest.mark.parametrize("game", GAMES)
def test_the_last_ply_is_played_only_if_asked(game):
    state = played(game.State(seed=1), 1, max_moves=6)
    counts = [perft(state, depth) for depth in range(1, 7)]
    assert leaves_and_moves(state, 6) == (counts[-1], sum(counts[:-1]))
    assert leaves_and_moves(state, 6, plays_last=True) == (counts[-1], sum(counts))


def test_a_line_ends_with_its_deal():
    state = table("5 20", "2h | 3h")
    assert [perft(state, depth) for depth in (0, 1, 2, 3, 10**18)] == [1, 2, 2, 0, 0]


@pytest.mark.parametrize("top, lines", [("Jc", 2), ("9c", 3)])
def test_draws_follow_the_stock_as_it_lies(top, lines):
    assert perft(table("20", "X |", jokers=1, stock=top), 2) == lines


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_has_no_lines(game):
    state = played(game.State(seed=1))
    assert (perft(state, 0), perft(state, 1), perft_by_move(state, 1)) == (1, 0, {})


@pytest.mark.parametrize("game", GAMES)
def test_perft_leaves_the_state_alone(game):
    state = game.State(seed=1)
    assert sum(perft_by_move(state, 5).values()) == perft(state, 5) > 0
    assert state.to_json() == game.State(seed=1).to_json()


def test_bad_arguments_are_named():
    state = toepen.State()
    with pytest.raises(ValueError, match="depth must be from 0"):
        perft(state, -1)
    with pytest.raises(ValueError, match="depth must be from 1"):
        perft_by_move(state, 0)
    with pytest.raises(TypeError, match="depth must be an integer"):
        perft(state, 2.0)
    with pytest.raises(TypeError, match="state must be a State, not View"):
        perft(state.view(0), 1)
