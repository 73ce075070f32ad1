"""Actions reach exactly the legal moves, and an observation is the view, byte for byte."""

import random
from itertools import chain, islice

import numpy as np
import pytest

from pytoep import Batch, IllegalMoveError, from_json, spaces, tock, toepen
from pytoep._games import game_of
from tests import reference
from tests.games import GAMES, played, random_game, random_rules
from tests.positions import pawns_in_reach, random_setup
from tests.training.tables import EVERY_TABLE, TABLES
from tests.twins import for_random, outcome_of, stock_of

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K X".split()  # noqa: SIM905
PHASES = ["play", "answer", "poverty", "show", "declare", "check", "bet", "over"]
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
    state = tock.State.setup(rules, **random_setup(rules, rng), seed=1)
    check_tock_actions(state, rng)
    if rules.burn_ranks:
        burning = next((later for later in random_game(state, rng.random(), 30) if later.phase == "burn"), None)
        if burning:
            check_tock_actions(burning, rng)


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


@pytest.mark.parametrize(
    ("move", "actions", "names"),
    [
        ("8c:burn", [353], ["8:burn"]),
        ("Qc:burn", [355], ["Q:burn"]),
        ("X/10:burn", [29, 354], ["X:wild", "10:burn"]),
        ("Jd:10=80", [313], ["J:swap pawn 0 with pawn 0 of seat +5"]),
        ("Jd:10=100", [356], ["J:swap pawn 0 with pawn 0 of seat +6"]),
        ("Jd:11=133", [385], ["J:swap pawn 1 with pawn 3 of seat +7"]),
        ("X/5:100-105", [29, 388], ["X:wild", "5:push pawn 0 of seat +6"]),
        ("X/5:133-138", [29, 395], ["X:wild", "5:push pawn 3 of seat +7"]),
    ],
)
def test_burning_and_the_far_seats_have_the_last_numbers(move, actions, names):
    rules = tock.Rules(players=8, jokers=1, joker="wild", five_moves_any=True, burn_ranks=("8", "10", "Q"))
    pawns = ["10 11", "", "", "", "", "80", "100", "130 131 132 133"]
    state = tock.State.setup(rules, pawns=pawns, hands=["8c Qc Jd X", "2c", *[""] * 6])
    assert spaces.to_actions(state, move) == tuple(actions)
    assert names_of(state, move) == names


def test_a_blind_knock_is_a_knock_and_looking_is_the_last_action():
    state = toepen.State(TABLES["tuppen"])
    assert {actions: str(move) for actions, move in every_entry(state)} == {(32,): "knock", (50,): "look"}


def test_an_idle_jack_has_a_discard_beside_the_fold():
    state = tock.State.setup(TABLES["idle jack"], pawns=["0*", "", "", ""], hands=["Js", "2c", "", ""])
    assert {actions: str(move) for actions, move in every_entry(state)} == {(24,): "Js:discard", (28,): "fold"}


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


@pytest.mark.parametrize(
    ("table", "actions", "size"),
    [
        ("tiny", 50, 545),
        ("final", 50, 545),
        ("credit", 50, 555),
        ("tuppen", 51, 555),
        ("five suits", 353, 373),
        ("teams of three", 353, 373),
        ("quebec ten", 353, 478),
        ("jackaroo", 356, 478),
        ("seven seats", 396, 478),
        ("teams of four", 396, 478),
    ],
)
def test_only_rules_that_need_more_have_larger_spaces(table, actions, size):
    rules = TABLES[table]
    names, usual = spaces.action_names(rules), spaces.action_names(type(rules)())
    assert (len(set(names)), names[: len(usual)], spaces.observation_size(rules)) == (actions, usual, size)
    batch = Batch(rules, 3)
    assert [array.shape[1] for array in (batch.masks, batch.observations, batch.final_observations)] == [
        actions,
        size,
        size,
    ]
    assert sum(part.size for part in spaces.fields(rules, batch.observations[0]).values()) == size


def magnitude(amount):
    shift = max(0, amount.bit_length() - 4)
    return min(255, 8 * shift + (amount >> shift)) if amount > 0 else 0


def answers_blind_knock(view):
    """Any other knock keeps a seat waiting to play its card."""
    return view.phase == "answer" and view._state.due < 0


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
            seen["points"][row] = max(score, 0)
            if score < 0:
                seen["credits"][row] = -score
        core = view._c
        seen["voids"][row] = [core.seen.voids[seat] >> suit & 1 for suit in range(4)]
        seen["due"][row], seen["waiting"][row] = seat == core.state.due, core.state.waiting >> seat & 1
        seen["declared"][row] = {0: 0, 36: 1, 37: 2, 38: 3}[core.seen.declared[seat]]
    seen["phase"][:] = [view.phase == phase for phase in PHASES]
    if view.rules.blind_knock:
        seen["blind"][:] = view.phase == "blind", answers_blind_knock(view)
    seen["stake"][...], seen["tricks"][...], seen["pot"][...] = view.stake, view.tricks, magnitude(view.pot)
    rounds = view.rules.pot.rounds if view.rules.pot else view.rules.max_rounds
    seen["rounds_left"][...] = magnitude(rounds - view.round) if rounds else 0


def expect_tock(view, seen, rows):
    rules, known = view.rules, view._c.seen
    team = next(team for team in view.teams if view.seat in team)
    giver = team[team.index(view.seat) - 1]
    for name, cards in {"hand": view.hand, "seen": view.seen, "given": [view.gift] if view.gift else []}.items():
        seen[name][:] = [[card.rank for card in cards].count(rank) for rank in RANKS]
    seen["received"][:] = [known.gave[giver] // 4 == rank for rank in range(14)]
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
    if view.phase == "burn":
        seen["burning"][...] = 1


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
    return expected


@pytest.mark.parametrize("game", GAMES)
@for_random(20)
def test_an_observation_is_the_view(game, rng):
    rules = random_rules(game, rng)
    for state in random_game(game.State.setup(rules, **random_setup(rules, rng), seed=1), rng.random(), 30):
        check_observation(state.view(rng.randrange(rules.players)))


def positions(rules, count):
    """The first positions of random games, one game after another."""
    games = (random_game(game_of(rules).State(rules, seed), seed) for seed in range(3, 3 + count))
    return islice(chain.from_iterable(games), count)


@pytest.mark.parametrize(
    ("table", "shows"),
    [
        ("tuppen", lambda seen: seen["blind"][0] and not seen["hand_sizes"].any() and seen["stock_size"] == 32),
        ("tuppen", lambda seen: seen["blind"][1] and seen["stake"] == 3),
        ("credit", lambda seen: seen["credits"][1:].any() and seen["rounds_left"]),
        ("final", lambda seen: seen["hand_sizes"].max() == 8),
        ("final", lambda seen: seen["played"].max() == 8),
        ("tiny", lambda seen: seen["phase"][-1]),
        ("jackaroo", lambda seen: seen["burning"]),
        ("quebec ten", lambda seen: seen["burning"]),
        ("seven seats", lambda seen: seen["squares"][6].max() > 108),
        ("teams of four", lambda seen: seen["squares"][7].max() > 126 and seen["received"].any()),
    ],
)
def test_every_part_of_the_larger_tables_is_observed(table, shows):
    rng, rules = random.Random(1), TABLES[table]
    assert any(shows(check_observation(state.view(rng.randrange(rules.players)))) for state in positions(rules, 1500))


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_hidden_cards_change_no_observation_and_no_mask(rules):
    rng, differed = random.Random(1), 0
    for state in positions(rules, 80):
        view = state.view(rng.randrange(rules.players))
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
