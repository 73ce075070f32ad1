"""What must hold of every preset of both games."""

import copy
import json
import random
from collections import Counter

import pytest

from pytoep import PytoepError, tock, toepen
from tests.games import PRESETS, pack_of, played, random_game
from tests.refusals import refusal
from tests.twins import TWINS, board_of, outcome_of, stock_of, texts

pytestmark = pytest.mark.parametrize("game, preset", PRESETS)


@pytest.fixture
def state(game, preset):
    return game.State(game.Rules.preset(preset), seed=11)


def snapshot(state):
    return state.ply, str(state), state.key(), stock_of(state), tuple(state.legal_moves()), state.seen


def test_the_preset_is_the_references(game, preset):
    rules = game.Rules.preset(preset)
    assert rules == game.Rules.from_dict(TWINS[game].models.PRESETS[preset])
    assert rules == game.Rules.from_dict(json.loads(json.dumps(rules.to_dict())))


def test_a_whole_game_agrees_with_the_reference(game, preset):
    twins = TWINS[game](game.Rules.preset(preset), seed=5)
    twins.play_on(random.Random(5), 20_000)
    assert twins.core.is_over


def test_a_game_ends_with_winners_and_payoffs_that_add_up_to_zero(state):
    seats = range(state.rules.players)
    for _ in random_game(state):
        if not state.is_over:
            assert state.turn in seats and state.legal_moves()
            assert state.winners == () and not any(state.payoffs)
    assert state.turn is None and state.legal_moves() == ()
    assert state.winners == tuple(seat for seat in seats if state.payoffs[seat] == max(state.payoffs))
    assert sum(state.payoffs) == 0 < max(state.payoffs)
    assert refusal(state, state.history[-1][1]) == "game_over: the game is over"


def assert_tock_is_whole(state):
    seats = range(state.rules.players)
    cards = [card for seat in seats for card in state.hand(seat)] + [*state.seen, *stock_of(state)]
    if state.phase == "give":
        cards += [gift for seat in seats if (gift := state.view(seat).gift)]
    assert texts(cards) == texts(pack_of(state.rules))
    places = [(seat, place) for seat in seats for place in state.pawns(seat)]
    taken = [(seat, place.lane) if place.lane else place.square for seat, place in places if not place.in_base]
    assert len(places) == 4 * len(seats) and len(set(taken)) == len(taken)
    assert all(place.square == state.rules.starts[seat] for seat, place in places if place.is_guard)


def assert_toepen_is_whole(state):
    seats = range(state.rules.players)
    cards = [card for seat in seats for card in state.hand(seat) + state.played[seat] + state.view(seat).put_away]
    assert texts(cards + stock_of(state)) == texts(pack_of(state.rules))
    assert sum(state.scores) == -state.pot if state.rules.pot else max(state.scores) <= state.rules.limit


def test_cards_pawns_and_money_are_conserved(game, state):
    for _ in random_game(state, max_moves=400):
        (assert_tock_is_whole if game is tock else assert_toepen_is_whole)(state)


def test_listed_moves_are_legal_distinct_and_read_back_from_their_text(game, state):
    earlier = []
    for _ in random_game(state, max_moves=200):
        moves = state.legal_moves()
        outcomes = Counter(outcome_of(state, move) if game is tock else move for move in moves)
        assert len(outcomes) == len(moves)
        assert all(state.is_legal(move) and game.Move(str(move)) == move for move in moves)
        for move in filter(state.is_legal, earlier[-30:]):
            assert (outcome_of(state, move) if game is tock else move) in outcomes or move.kind == "bet"
        earlier += moves


def test_one_seed_gives_one_game_and_another_seed_another(game, state):
    same, other = game.State(state.rules, seed=11), game.State(state.rules, seed=12)
    assert state == same and state != other and (str(state), stock_of(state)) != (str(other), stock_of(other))
    assert snapshot(played(state)) == snapshot(played(same))
    assert state == same


def test_undo_goes_back_to_the_start_and_playing_on_deals_the_same_cards(state):
    snapshots = [snapshot(state) for _ in random_game(state)]
    history = state.history
    assert len(history) == state.ply == len(snapshots) - 1
    for expected in reversed(snapshots[:-1]):
        state.undo()
        assert snapshot(state) == expected
    with pytest.raises(PytoepError, match="there is no move to undo"):
        state.undo()
    for (seat, move), expected in zip(history, snapshots[1:], strict=True):
        state.play(move, seat)
        assert snapshot(state) == expected


@pytest.mark.parametrize("make", [lambda state: state.copy(), copy.copy, copy.deepcopy], ids=["own", "copy", "deep"])
def test_a_copy_has_the_same_past_and_future_and_a_life_of_its_own(state, make):
    twin = make(played(state, max_moves=30))
    before, history = snapshot(state), state.history
    assert twin == state
    end = snapshot(played(twin, seed=1))
    while twin.ply:
        twin.undo()
    played(twin, seed=2, max_moves=40)
    assert (snapshot(state), state.history) == (before, history)
    assert snapshot(played(state, seed=1)) == end


def test_each_position_of_a_game_has_a_key_of_its_own(game, state):
    positions = {}
    for _ in random_game(state):
        table = board_of(state) if game is tock else (state.trick, state.stake, state.live)
        position = table, state.turn, state.phase, state.scores, state.hand_sizes
        assert positions.setdefault(state.key(), position) == position
    assert len(positions) > state.ply * 0.9


def test_a_seat_that_does_not_exist_is_refused(state):
    for seat in (-1, state.rules.players, 2**70):
        assert refusal(state, state.legal_moves()[0], seat) == f"no_such_seat: there is no seat {seat}"


def test_a_move_of_the_other_game_is_refused(game, state):
    move = toepen.Move("fold") if game is tock else tock.Move("fold")
    assert refusal(state, move) == "other_game: that is a move of another game"
