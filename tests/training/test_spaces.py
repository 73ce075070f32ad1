"""Actions reach exactly the legal moves, and an observation is the view, byte for byte."""

import random

import numpy as np
import pytest

from pytoep import IllegalMoveError, from_json, spaces, tock, toepen
from tests import reference
from tests.games import GAMES, PRESETS, played, random_game, random_rules
from tests.positions import pawns_in_reach, random_setup
from tests.twins import for_random, outcome_of, stock_of

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K X".split()  # noqa: SIM905
CARDS = spaces.action_names(toepen.Rules())[:32]


def every_entry(table, entered=()):
    """Each way through the masks, and its move."""
    legal = np.flatnonzero(spaces.mask(table, entered))
    assert len(legal), f"a dead end after {entered}"
    for action in legal.tolist():
        if move := spaces.to_move(table, (*entered, action)):
            yield (*entered, action), move
        else:
            yield from every_entry(table, (*entered, action))


def names_of(state, move):
    return [spaces.action_names(state.rules)[action] for action in spaces.to_actions(state, move)]


def check_tock_actions(state, rng):
    entries = dict(every_entry(state.view(state.turn)))
    assert len(set(entries.values())) == len(entries)
    assert all(map(state.is_legal, entries.values()))
    listed = state.legal_moves()
    assert {frozenset(move.swapped) or move for move in listed} <= {
        frozenset(move.swapped) or move for move in entries.values()
    }
    for actions in rng.sample(list(entries), min(len(entries), 10)):
        assert spaces.to_actions(state, entries[actions]) == actions


@for_random(120)
def test_the_masks_reach_every_tock_move_and_nothing_else(rng):
    rules = random_rules(tock, rng)
    check_tock_actions(tock.State.setup(rules, **random_setup(rules, rng), seed=1), rng)


@for_random(60)
def test_every_spelling_has_actions_with_its_outcome(rng):
    rules = random_rules(tock, rng)
    setup = random_setup(rules, rng)
    if rng.random() < 0.5:
        hands = ["Ac 4c Jc Kc"] + [""] * (rules.players - 1)
        setup = {"pawns": pawns_in_reach(rules, rng, [*rules.ace, *rules.four, 1]), "hands": hands}
    state = tock.State.setup(rules, **setup, seed=1)
    model = reference.tock.State.setup(rules.to_dict(), **{**setup, "stock": " ".join(stock_of(state))})
    spellings = model.legal_moves()
    for text in rng.sample(list(spellings), min(len(spellings), 30)):
        assert outcome_of(state, spaces.to_move(state, spaces.to_actions(state, text))) == spellings[text], text


@for_random(25)
def test_toepen_has_one_action_for_each_listed_move(rng):
    rules = random_rules(toepen, rng)
    for state in random_game(toepen.State.setup(rules, **random_setup(rules, rng), seed=1), rng.random(), 40):
        if state.is_over:
            assert not spaces.mask(state).any()
            break
        entries = dict(every_entry(state))
        assert list(entries.values()) == list(state.legal_moves())
        for actions, move in entries.items():
            assert spaces.to_actions(state, move) == actions
            assert move.kind == "bet" or names_of(state, move) == [str(move)]


@pytest.mark.parametrize(
    ("pot", "bets"), [(1, {8: 1}), (3, {2: 1, 5: 2, 8: 3}), (20, dict(enumerate([3, 5, 8, 10, 13, 15, 18, 20], 1)))]
)
def test_a_bet_is_eighths_of_the_highest(pot, bets):
    rules = toepen.Rules.preset("pot", players=2)
    state = toepen.State.setup(rules, hands=["Js Qs Ks As", "7s 8s 9s 10s"], scores=[0, -pot])
    assert {action - 41: move.amount for (action,), move in every_entry(state) if move.amount} == bets


@pytest.mark.parametrize(
    ("move", "actions", "names"),
    [
        ("Ah:out", [30], ["A:out"]),
        ("A:10-11", [34], ["A:step pawn 1"]),
        ("Ah:10-21", [146], ["A:second step pawn 1"]),
        ("4c:62-h2", [153], ["4:second step pawn 0"]),
        ("4c:62-2", [157], ["4:second step pawn 0 past"]),
        ("7s:10-12,62-3", [186, 213], ["7:leg 2 pawn 1", "7:leg 5 pawn 0 past"]),
        ("Jd:40=10", [266], ["J:swap pawn 1 with pawn 0 of seat +2"]),
        ("X/5:40-45", [29, 337], ["X:wild", "5:push pawn 0 of seat +2"]),
        ("X/7:10-17", [29, 226], ["X:wild", "7:leg 7 pawn 1"]),
    ],
)
def test_tock_actions_keep_their_numbers(move, actions, names):
    rules = tock.Rules.preset("dog", five_moves_any=True)
    state = tock.State.setup(rules, pawns=["62 10", "", "40", ""], hands=["Ah 4c 7s Jd X", "", "", ""])
    assert spaces.to_actions(state, move) == tuple(actions)
    assert names_of(state, move) == names


def test_a_seven_goes_on_with_the_partners_pawns():
    state = tock.State.setup(pawns=["h2 h3 h4 70", "", "40 50", ""], hands=["7h", "2c", "", ""])
    assert names_of(state, "7h:70-h1,50-55") == ["7:leg 2 pawn 3", "7:leg 5 pawn 1"]
    seen = spaces.fields(state.rules, spaces.observe(state.view(0), spaces.to_actions(state, "7h:70-h1,50-55")[:1]))
    assert (seen["steps_left"], seen["lane"][0].tolist(), seen["moved"][0].tolist()) == (5, [2, 3, 4, 1], [0, 0, 0, 1])


@pytest.mark.parametrize(("game", "actions", "size"), [(toepen, 50, 545), (tock, 353, 373)])
def test_the_spaces_keep_their_sizes(game, actions, size):
    rules = game.Rules()
    assert (spaces.VERSION, len(set(spaces.action_names(rules))), spaces.observation_size(rules)) == (1, actions, size)
    assert len(spaces.action_names(rules)) == rules._engine.constant("actions")


def magnitude(amount):
    shift = max(0, amount.bit_length() - 4)
    return min(255, 8 * shift + (amount >> shift)) if amount > 0 else 0


def expect_toepen(view, seen, rows):
    def plane(cards):
        return [card in map(str, cards) for card in CARDS]

    seen["hand"][:], seen["put_away"][:] = plane(view.hand), plane(view.put_away)
    seen["trick"][:] = plane([card for _, card in view.trick])
    if view.trick:
        seen["led"]["cdhs".index(view.trick[0][1].suit)] = seen["leader"][rows[view.trick[0][0]]] = 1
    for seat, row in rows.items():
        for trick, card in enumerate(view.played[seat], 1):
            seen["played"][row, CARDS.index(str(card))] = trick
        seen["shown"][plane(view.shown[seat])] = row + 1
        seen["knocker"][row], seen["live"][row] = seat == view.knocker, seat in view.live
        seen["in_game"][row] = seat in view.in_game
        score = view.scores[seat]
        if view.rules.pot:
            seen["gains"][row], seen["losses"][row], seen["bets"][row] = map(
                magnitude, (score, -score, view.bets[seat])
            )
        else:
            seen["points"][row] = score
        core = view._c
        seen["voids"][row] = [core.seen.voids[seat] >> suit & 1 for suit in range(4)]
        seen["due"][row], seen["waiting"][row] = seat == core.state.due, core.state.waiting >> seat & 1
        seen["declared"][row] = {0: 0, 36: 1, 37: 2, 38: 3}[core.seen.declared[seat]]
    seen["phase"][["play", "answer", "poverty", "show", "declare", "check", "bet", "over"].index(view.phase)] = 1
    seen["stake"][...], seen["tricks"][...], seen["pot"][...] = view.stake, view._state.tricks, magnitude(view.pot)
    seen["rounds_left"][...] = magnitude(view.rules.pot.rounds - view.round) if view.rules.pot else 0


def expect_tock(view, seen, rows):
    rules, known = view.rules, view._c.seen
    partner = next(team for team in view.teams if view.seat in team)[view.seat < rules.players // 2 and rules.teams]
    for name, cards in {"hand": view.hand, "seen": view.seen, "given": [view.gift] if view.gift else []}.items():
        seen[name][:] = [[card.rank for card in cards].count(rank) for rank in RANKS]
    seen["received"][:] = [known.gave[partner] // 4 == rank for rank in range(14)]
    for seat, row in rows.items():
        size = view.hand_sizes[seat]
        seen["lacks"][row] = [size and known.lacks[seat][size - 1] >> rank & 1 for rank in range(14)]
        for pawn, place in enumerate(view.pawns(seat)):
            seen["lane"][row, pawn] = place.lane or 0
            seen["guards"][row] |= place.is_guard
            if place.square is not None:
                square = (place.square - rules.starts[view.seat]) % rules.track
                seen["track"][square], seen["squares"][row, pawn] = row + 1, square + 1
                to_gate = (rules.gates[seat] - place.square) % rules.track
                seen["to_gate"][row, pawn] = to_gate or place.is_guard * rules.track
    seen["giving"][...], seen["cycle"][...] = view.phase == "give", (view.deal - 1) % len(rules.deals)


def check_observation(view):
    rules = view.rules
    expected = spaces.fields(rules, np.zeros(spaces.observation_size(rules), np.uint8))
    rows = {seat: (seat - view.seat) % rules.players for seat in range(rules.players)}
    for seat, row in rows.items():
        expected["turn"][row], expected["dealer"][row] = seat == view.turn, seat == view.dealer
        expected["hand_sizes"][row] = view.hand_sizes[seat]
    expected["stock_size"][...] = view.stock_size
    (expect_tock if isinstance(rules, tock.Rules) else expect_toepen)(view, expected, rows)
    for name, found in spaces.fields(rules, spaces.observe(view)).items():
        assert found.tolist() == expected[name].tolist(), f"{name}: {view}"


@pytest.mark.parametrize("game", GAMES)
@for_random(20)
def test_an_observation_is_the_view(game, rng):
    rules = random_rules(game, rng)
    for state in random_game(game.State.setup(rules, **random_setup(rules, rng), seed=1), rng.random(), 30):
        check_observation(state.view(rng.randrange(rules.players)))


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_hidden_cards_change_no_observation_and_no_mask(game, preset):
    rng, differed = random.Random(1), 0
    for state in random_game(game.State(game.Rules.preset(preset), 3), max_moves=60):
        view = state.view(rng.randrange(4))
        world = view.sample(state.ply)
        differed += world.key() != state.key()
        for twin in (world.view(view.seat), from_json(view.to_json())):
            assert np.array_equal(spaces.observe(twin), spaces.observe(view))
            assert np.array_equal(spaces.mask(twin), spaces.mask(view))
        assert spaces.mask(view).any() == (view.seat == view.turn)
    assert differed > 30


def test_what_has_no_action_is_refused():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["Js Qs Ks As", "7s 8s 9s 10s"])
    assert spaces.to_actions(state, "K") == (11,)
    with pytest.raises(IllegalMoveError, match="hold"):
        spaces.to_actions(state, "7s")
    with pytest.raises(ValueError, match="only the seat on turn"):
        spaces.to_actions(state.view(1), "knock")
    for table, actions in [(state, 19), (state, -1), (state, 2**70), (state, [3, 3]), (state.view(1), 32)]:
        with pytest.raises(IllegalMoveError, match="is not legal now"):
            spaces.to_move(table, actions)
    with pytest.raises(IllegalMoveError, match="is not legal now"):
        spaces.to_move(played(state.copy()), 3)
    with pytest.raises(ValueError, match="whole move Js"):
        spaces.observe(state.view(0), [3])
    rich = toepen.State(toepen.Rules(pot=toepen.Pot(ante=100)), 1)
    with pytest.raises(ValueError, match="bet 7 has no action"):
        spaces.to_actions(rich, "bet 7")


def test_wrong_arguments_are_named():
    state = tock.State(seed=1)
    for table in (state, state.view(None)):
        with pytest.raises(TypeError, match="a seat's view"):
            spaces.observe(table)
    with pytest.raises(TypeError, match="must be an integer"):
        spaces.to_move(state, 1.0)
    with pytest.raises(TypeError, match="a state or a view"):
        spaces.mask(state.rules)
    with pytest.raises(TypeError, match="rules must be"):
        spaces.action_names("tock")
    with pytest.raises(ValueError, match="373 long"):
        spaces.fields(state.rules, np.zeros(545))
