"""Positions in plain Python, against the states that they come from."""

import copy
import gc
import pickle
import random
from collections import Counter
from itertools import chain

import numpy as np
import pytest

import pytoep
from pytoep import PytoepError, spaces, tock, toepen
from pytoep._core import ffi
from pytoep.bots import RuleBot
from tests.games import EFFORT, GAMES, PRESETS, deal_of, played, random_game, random_rules


def lines(position, depth):
    if depth == 1:
        return position.count()
    total = 0
    for child in position.children():
        total += lines(child, depth - 1)
    return total


def states(game, tables=12, moves=120):
    """States of random games under random rules. Each is played on after it has been yielded."""
    for seed in range(tables * EFFORT):
        yield from random_game(game.State(random_rules(game, random.Random(seed)), seed), seed, moves)


def crowded():
    """A position with far more moves than a walk over its children holds at a time."""
    rules = tock.Rules(jokers=2, joker="wild")
    return tock.State.setup(rules, pawns=["3 20 40 60", "10 30", "50", ""], hands=["X 7 J", "2 3", "4", "5"], seed=1)


def or_nobody(seat):
    return -1 if seat is None else seat


def check_table(position, state):
    seats = range(state.rules.players)
    assert (position.players, position.phase, position.dealer) == (len(seats), state.phase, state.dealer)
    assert (position.turn, position.in_play) == (or_nobody(state.turn), not state.is_over)
    assert (position.is_over, position.stock_size, position.rules) == (state.is_over, state.stock_size, state.rules)
    assert tuple(map(position.score, seats)) == state.scores
    assert tuple(map(position.payoff, seats)) == state.payoffs
    assert tuple(filter(position.won, seats)) == state.winners
    for seat in seats:
        numbers = [position.card(seat, index) for index in range(position.hand_size(seat))]
        assert Counter(position.CARDS[number] for number in numbers) == Counter(state.hand(seat))
        assert position.cards(seat) == sum(1 << number for number in set(numbers))
        assert seat in state.teams[position.team(seat)]


def check_toepen(position, state):
    seats = range(position.players)
    for name in ("round", "stake", "pot", "tricks"):
        assert getattr(position, name) == getattr(state, name)
    assert (position.knocker, position.leader) == (or_nobody(state.knocker), state.trick[0][0] if state.trick else -1)
    assert (tuple(map(position.bet, seats)), tuple(filter(position.is_live, seats))) == (state.bets, state.live)
    trick = {seat: position.CARDS[position.trick_card(seat)] for seat in seats if position.trick_card(seat) >= 0}
    assert trick == dict(state.trick)


def check_tock(position, state):
    assert position.deal == state.deal
    for seat in range(position.players):
        gift = state.view(seat).gift if state.phase == "give" else None
        assert position.gift(seat) == (position.CARDS.index(gift) if gift else -1)
        for pawn, place in enumerate(state.pawns(seat)):
            found = position.square(seat, pawn), position.lane(seat, pawn), position.is_guard(seat, pawn)
            assert found == (or_nobody(place.square), place.lane or 0, place.is_guard)


@pytest.mark.parametrize("game", GAMES)
def test_a_position_tells_what_its_state_does(game):
    for state in [played(game.State(seed=1))], states(game, moves=60):
        for each in state:
            check_table(each.position(), each)
            (check_tock if game is tock else check_toepen)(each.position(), each)


@pytest.mark.parametrize("game", GAMES)
def test_each_child_is_the_position_after_that_move(game):
    ended = 0
    for state in states(game, tables=25, moves=60):
        position, deal = state.position(), deal_of(state)
        moves, children = position.legal_moves(), position.children()
        assert moves == state.legal_moves()
        assert position.count() == len(moves) == len({child.move_key for child in children})
        assert [child.move for child in children] == list(moves)
        for index in list(range(len(moves)))[:: 1 + len(moves) // 4]:
            child, after = position.child(index), state.copy()
            after.play(moves[index])
            assert (child, child.move) == (children[index], moves[index])
            if deal_of(after) == deal:
                assert (child, child.key()) == (after.position(), after.position().key())
            else:
                ended += 1
                assert (child.in_play, child.turn, child.phase, child.is_over) == (False, -1, "deal", False)
                assert (child.count(), child.children(), child.legal_moves()) == (0, [], ())
    assert ended


@pytest.mark.parametrize("game, preset", PRESETS)
def test_lines_equal_perft(game, preset):
    state = played(game.State(game.Rules.preset(preset), seed=3), max_moves=5)
    assert lines(state.position(), 3) == pytoep.perft(state, 3) == pytoep.perft(state.position(), 3)


def test_a_long_list_of_children_is_whole():
    state = crowded()
    assert len(state.legal_moves()) > 200
    assert [child.move for child in state.position().children()] == list(state.legal_moves())


@pytest.mark.parametrize("game", GAMES)
def test_the_searches_take_a_position(game):
    state = game.State(seed=2)
    end = state.position().playout(1)
    assert pytoep.perft_by_move(state.position(), 3) == pytoep.perft_by_move(state, 3)
    assert pytoep.playouts(state.position(), 20, seed=1) == pytoep.playouts(state, 20, seed=1)
    assert pytoep.solve(state.position(), 10_000) == pytoep.solve(state, 10_000)
    with pytest.raises(ValueError, match="in the phase 'deal'"):
        pytoep.solve(end)
    assert (pytoep.perft(end, 0), pytoep.perft(end, 1), pytoep.perft_by_move(end, 1)) == (1, 0, {})
    assert sum(pytoep.playouts(end, 20, seed=1).wins) == 20 * len(state.teams[0])


@pytest.mark.parametrize(
    "gate, pawns, distances", [(1, "0* 71 h2", [72, 1, 0, 73]), (2, "0* 70 71", [71, 1, 72, 72]), (0, "0* 71 1", None)]
)
def test_distance_counts_the_steps_into_the_lane(gate, pawns, distances):
    state = tock.State.setup(tock.Rules(gate=gate), pawns=[pawns, "", "", ""], hands=["2", "", "", ""])
    assert [state.position().distance(0, pawn) for pawn in range(4)] == (distances or [73, 2, 72, 74])


@pytest.mark.parametrize("game", GAMES)
def test_observations_are_those_of_the_views(game):
    for state in states(game, moves=40):
        position = state.position()
        for seat in {0, position.players - 1}:
            assert np.array_equal(position.observe(seat), spaces.observe(state.view(seat)))
    end, rows = position.playout(1), np.full((2, position.observation_size), 255, np.uint8)
    assert end.observe(0, rows[1]).base is rows
    assert np.array_equal(rows[1], end.observe(0)) and rows[0].all()
    assert not spaces.fields(end.rules, rows[1])["turn"].any()


@pytest.mark.parametrize("game", GAMES)
def test_sampled_positions_agree_with_the_view(game):
    for state in list(map(copy.copy, states(game, moves=50)))[::7]:
        view = state.view(0)
        worlds = view.positions(3, seed=state.ply)
        assert worlds[0] == view.sample(state.ply).position()
        assert worlds == view.positions(3, seed=state.ply)
        assert all(np.array_equal(world.observe(0), spaces.observe(view)) for world in worlds)
    view = game.State(seed=1).view(None)
    assert (len(set(view.positions(5000))), view.positions(0)) == (5000, [])
    with pytest.raises(ValueError, match="count must be from 0 to 1048576"):
        view.positions(-1)


@pytest.mark.parametrize("game", GAMES)
def test_playouts_end_where_they_say(game):
    for seed in range(30):
        start = game.State(random_rules(game, random.Random(seed)), seed).position()
        assert start.playout(seed) == start.playout(seed) == start.playout(seed, max_moves=2000)
        assert not start.playout(seed).in_play
        assert start.playout(seed, max_moves=1) in start.children()
        assert start.playout(seed, max_moves=0) == start
    start = game.State(seed=1).position()
    ends = [start.playout(seed, whole_game=True) for seed in range(200)]
    assert all(end.is_over and sum(map(end.payoff, range(4))) == 0 for end in ends)
    assert all(20 < sum(end.won(seat) for end in ends) < 140 for seat in range(4))
    firsts = Counter(start.playout(seed, max_moves=1).move for seed in range(3000))
    assert all(abs(firsts[move] * start.count() / 3000 - 1) < 0.15 for move in start.legal_moves())


def test_a_move_has_one_key_in_every_world():
    view, keys = tock.State(seed=1).view(1), {}
    for child in (child for world in view.positions(200, seed=1) for child in world.children()):
        assert keys.setdefault(child.move.card.rank, child.move_key) == child.move_key
    assert len(set(keys.values())) == 13
    root = crowded().position()
    assert (root.move, root.move_key) == (None, -1)
    assert root.move_of(root.child(100).move_key) == root.legal_moves()[100]
    with pytest.raises(ValueError, match="no legal move has the key 5"):
        root.move_of(5)


def test_the_key_covers_the_stock_only_where_cards_can_be_drawn():
    def keys(game, rules, **setup):
        return len({game.State.setup(rules, stock=stock, **setup).position().key() for stock in ("9c 8d", "8d 9c")})

    duel, board = {"hands": ["Jc Jd Qh Ks", "10c 10d 7h 7s"]}, {"pawns": ["5", "", "", ""], "hands": ["2", "", "", ""]}
    assert keys(toepen, toepen.Rules(players=2), **duel) == keys(tock, tock.Rules(), **board) == 1
    assert keys(toepen, toepen.Rules(players=2, dirty_laundry=True), **duel) == 2
    assert keys(tock, tock.Rules(jokers=2), **board) == 2


@pytest.mark.parametrize("game", GAMES)
def test_equal_keys_have_equal_futures(game):
    """Worlds that differ only in their stocks, or that were reached by different lines, may share a key."""
    shared = 0
    for state in states(game, tables=40, moves=8):
        futures = {}
        for world in state.view(0).positions(12, seed=1) + state.position().children()[:12]:
            future = sorted(child.key() for child in world.children())
            shared += world.key() in futures
            assert futures.setdefault(world.key(), future) == future
    assert shared or game is tock


@pytest.mark.parametrize("game", GAMES)
def test_keys_are_well_mixed(game):
    keys = np.array([world.key() for world in game.State(seed=1).view(0).positions(4000, seed=1)], np.int64)
    assert len(set(keys)) == len(keys)
    assert all(0.46 < (keys >> bit & 1).mean() < 0.54 for bit in range(64))


@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_a_value(game):
    state = played(game.State(seed=1), max_moves=2)
    position, twin = state.position(), pytoep.from_json(state.to_json()).position()
    played(state, max_moves=3)
    assert (position, hash(position)) == (twin, hash(twin))
    assert position != state.position() and position != state and position != position.child(0)
    assert copy.deepcopy(position) is position
    for each in (position, position.child(0), position.playout(1), position.playout(1, whole_game=True)):
        loaded = pickle.loads(pickle.dumps(each))
        assert (loaded, loaded.move, loaded.children()) == (each, each.move, each.children())
    with pytest.raises(AttributeError):
        position.turn = 1
    with pytest.raises(TypeError, match=r"state\.position\(\)"):
        game.Position()


def test_rules_are_part_of_the_value_and_live_as_long():
    first = toepen.State(toepen.Rules(limit=77), seed=1).position()
    others = [toepen.State(toepen.Rules(limit=limit), seed=1).position() for limit in range(2, 77)]
    gc.collect()
    assert first not in others
    assert first == toepen.State(toepen.Rules(limit=77), seed=1).position()
    assert lines(first, 4) == pytoep.perft(toepen.State(toepen.Rules(limit=77), seed=1), 4)


def test_a_pickle_of_other_bytes_is_refused():
    load, (rules, data, checksum) = tock.State(seed=1).position().__reduce__()
    for damaged in (data[:-1], data[:20] + b"\xff" + data[21:]):
        with pytest.raises(PytoepError, match="damaged, or was pickled by another version"):
            load(rules, damaged, checksum)


@pytest.mark.parametrize("wrong", [-1, 200, 2**32, 2**70])
def test_a_wrong_index_or_seat_raises(wrong):
    position = tock.State(seed=1).position()
    for ask in (
        position.child,
        position.actions,
        position.stock_card,
        lambda i: position.card(0, i),
        lambda i: position.distance(0, i),
    ):
        with pytest.raises(IndexError, match=str(wrong)):
            ask(wrong)
    for ask in (
        position.score,
        position.team,
        position.info_key,
        position.observe,
        lambda seat: position.square(seat, 0),
    ):
        with pytest.raises(ValueError, match="seat must be from 0 to 3"):
            ask(wrong)


def test_arguments_are_checked():
    position = toepen.State(seed=1).position()
    assert (position.child(np.int8(1)), position.score(np.uint64(1))) == (position.child(1), 0)
    for ask in (position.child, position.actions, position.score, position.playout, position.next_deal):
        for wrong in (True, 1.0, "1"):
            with pytest.raises(TypeError, match="must be an integer"):
                ask(wrong)
    size = position.observation_size
    for out in (np.zeros(size - 1, np.uint8), np.zeros(2 * size, np.uint8)[::2], np.frombuffer(bytes(size), np.uint8)):
        with pytest.raises(ValueError, match=f"writable, contiguous row of {size} bytes"):
            position.observe(0, out)
    with pytest.raises(TypeError, match="uint8"):
        position.observe(0, np.zeros(size))


@pytest.mark.parametrize("game", GAMES)
def test_masks_and_actions_are_those_of_spaces(game):
    for state in chain(states(game, moves=40), [crowded()]):
        position, moves = state.position(), state.legal_moves()
        np.testing.assert_array_equal(position.mask(), spaces.mask(state), strict=True)
        for index in range(0, len(moves), 1 + len(moves) // 8):
            assert position.actions(index) == list(spaces.to_actions(state, moves[index]))
    rows = np.ones((2, position.action_count), bool)
    assert position.playout(1).mask(rows[1]).base is rows and rows[0].all() and not rows[1].any()
    with pytest.raises(ValueError, match=f"row of {position.action_count} bytes"):
        position.mask(rows)


@pytest.mark.parametrize("game", GAMES)
def test_the_next_deal_is_one_that_the_game_could_have(game):
    """The real game deals other cards, so a spectator compares them."""
    compared = 0
    for seed in range(30):
        state = game.State(random_rules(game, random.Random(seed)), seed)
        end = state.position()
        while end.in_play:
            end = random.Random(state.ply).choice(end.children())
            state.play(end.move)
        if end.is_over or "show" in (state.phase, end.next_deal(1).phase):
            continue
        dealt, viewer = end.next_deal(1), state.rules._engine.new("view")
        game_in = dealt._engine.read("game", dealt._part("game", ffi.sizeof(state._game[0])))
        state.rules._engine.look(state.rules._c, game_in, -1, viewer)
        assert ffi.buffer(viewer)[:] == ffi.buffer(state.view(None)._c)[:]
        assert (dealt, dealt.move) == (end.next_deal(1), None)
        compared += 1
    assert compared > 15
    start = game.State(seed=1).position()
    end = start.playout(1)
    deals = [end.next_deal(seed) for seed in range(300)]
    cards = set(range(32)) if game is toepen else set(map(end.stock_card, range(end.stock_size)))
    assert {dealt.card(0, index) for dealt in deals for index in range(4)} == cards
    assert {dealt.stock_card(dealt.stock_size - 1) for dealt in deals} == cards
    for wrong in (start, start.playout(1, whole_game=True)):
        with pytest.raises(ValueError, match=f"only when a round or deal has ended .* the phase is '{wrong.phase}'"):
            wrong.next_deal(1)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_playout_by_the_rule_plays_as_the_bot_does(game, preset):
    """Where the bot makes a random choice, any of its moves will do."""
    state = game.State(game.Rules.preset(preset), seed=1)
    while state.ply < 40 and not state.is_over:
        view, move = state.view(state.turn), state.position().playout(1, max_moves=1, policy="rule").move
        assert any(RuleBot(seed).choose(view) == move for seed in range(200))
        state.play(move)
    start = game.State(state.rules, seed=1).position()
    assert start.playout(1, whole_game=True, policy="rule").is_over and not start.playout(policy="rule").in_play
    with pytest.raises(ValueError, match="there is no policy 'rules': did you mean 'rule'"):
        start.playout(policy="rules")
