"""Playouts choose evenly among `legal_moves()`: their results follow the odds that a walk in Python works out."""

import pickle
from collections import Counter
from dataclasses import replace

import pytest

from pytoep import Playouts, playouts, playouts_by_move, tock, toepen
from tests.chance import assert_fits
from tests.games import GAMES, PRESETS, played, usual_or_random_rules
from tests.tock.tables import table as tock_table
from tests.toepen.tables import table as toepen_table
from tests.twins import for_random


def odds(state, moves, known):
    """The chance of each (length, winners) within so many moves. Toepen must end in its first round to count."""
    if state.is_over:
        return {(0, state.winners): 1}
    if not moves or getattr(state, "round", 1) > 1:
        return {}
    key = state.key(), moves
    if key not in known:
        known[key], legal = Counter(), state.legal_moves()
        for move in legal:
            state.play(move)
            for (length, winners), chance in odds(state, moves - 1, known).items():
                known[key][length + 1, winners] += chance / len(legal)
            state.undo()
    return known[key]


def assert_share(count, games, chance):
    chance = round(chance, 12)
    if 0 < min(chance, 1 - chance) * games < 20:  # too rare for a chi-square
        assert abs(count - chance * games) < 30
    else:
        assert_fits({True: count, False: games - count}, {True: chance, False: 1 - chance})


def assert_follows_odds(state, horizons, games):
    endings = odds(state, max(horizons), {})
    for horizon in horizons:
        result = playouts(state, games, seed=horizon, max_moves=horizon)
        reached = [(winners, chance) for (length, winners), chance in endings.items() if length <= horizon]
        assert_share(games - result.unfinished, games, sum(chance for _, chance in reached))
        for seat, wins in enumerate(result.wins):
            assert_share(wins, games, sum(chance for winners, chance in reached if seat in winners))


@pytest.mark.parametrize(
    "options",
    [
        {"scores": [9, 7, 8], "ends": "first_out"},
        {"scores": [9, 9, 6], "ends": "first_out", "poverty": True, "folded_cards_win": True, "jack_win": "double"},
        {"scores": [9, 8, 9], "ends": "first_out", "knocking": "off"},
        {"pot": {"rounds": 1, "floor": 12, "max_bet": 3}},
    ],
)
def test_toepen_playouts_follow_the_odds(options):
    """No second round could end within these horizons."""
    state = toepen_table("10h 7c 8c Js | 9h Jh 9c Qs | Kd Ah 7h Ks", **options)
    assert_follows_odds(state, range(9, 16), 30_000)


def test_toepen_playouts_list_bets_as_legal_moves_does():
    state = toepen_table("10h 7c 8c Js | 9h Jh 9c Qs", pot={"rounds": 1, "ante": 6})
    assert_follows_odds(state, [10], 100_000)


def wild_jokers(rules):
    """A running joker is left out, because the walk would see its draw and a playout does not."""
    return ["X"] if rules.joker == "wild" and rules.jokers else []


@for_random(50)
def test_tock_playouts_follow_the_odds_of_a_capture(rng):
    """Seat 0's pawns stand behind seat 1's last, so seat 1's chances tell how far each of them goes."""
    rules = usual_or_random_rules(tock, rng)
    pawns, hands = [""] * rules.players, [""] * rules.players
    for partner in tock.State(rules).teams[1][1:]:
        pawns[partner] = "h1 h2 h3 h4"
    steps = rng.choice([2, 3, 6, 8, 9, 10])
    last = rules.gates[1] + 1 - steps
    pawns[1], hands[1] = f"{last} h2 h3 h4", str(steps)
    squares = {(last - back) % rules.track for back in rng.sample(range(1, 8), rng.randint(1, 3))}
    squares.add(rng.choice([rules.starts[1] + 9, rules.gates[0] - 2]) % rules.track)
    pawns[0] = sorted(squares - {last})
    cards = ["A", "3", "4", "5", "J", "K", "Q", "Q", *wild_jokers(rules)]
    hands[0] = " ".join(["7", *rng.sample(cards, rng.randrange(4))])
    assert_follows_odds(tock.State.setup(rules, pawns=pawns, hands=hands), [2], 3_000 if "X" in hands[0] else 15_000)


@for_random(50)
def test_tock_playouts_follow_the_odds_of_coming_home(rng):
    """Seat 0 alone holds cards, and its team has two pawns outside, so its chances tell how it fills the lanes."""
    # A fold would end the deal early, and the odds do not allow for draws.
    rules = replace(usual_or_random_rules(tock, rng), stuck="discard", refill=False)
    pawns, hands = [""] * rules.players, [""] * rules.players
    team = tock.State(rules).teams[0]
    owners = [0, rng.choice(team)]
    for seat in team:
        outside = owners.count(seat)
        squares = [(rules.gates[seat] - back) % rules.track for back in rng.sample(range(5), outside)]
        pawns[seat] = squares + rng.choice([["h4", "h3", "h2", "h1"], ["h4", "h2", "h3", "h1"]])[: 4 - outside]
    cards = ["7", "A", "A", "2", "3", "4", "5", *wild_jokers(rules)]
    hands[0] = ["7", *rng.sample(cards, 2)]
    assert_follows_odds(tock.State.setup(rules, pawns=pawns, hands=hands), [1, 2, 3], 5_000)


@pytest.mark.parametrize("top", ["8s", "As"])
def test_each_playout_draws_from_a_stock_of_its_own(top):
    state = toepen_table("8c 8d 8h Js | Jd Qd 9d 10d", stock=top, four_of_a_kind=True, toep_chance=True, limit=3)
    assert_share(playouts(state, 100_000, seed=1, max_moves=1).wins[0], 100_000, 1 / 2 * 1 / 24)


def test_each_playout_has_deals_of_its_own():
    """After the discard, seat 0 wins if it is dealt one of the four threes."""
    state = tock_table("69 h2 h3 h4 |", "| 9c", turn=1, players=2, deals=(1,), stock="3c")
    assert_share(playouts(state, 100_000, seed=1, max_moves=2).wins[0], 100_000, 4 / 51)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_the_result_depends_on_the_seed_and_not_on_the_threads(game, preset):
    state = game.State(game.Rules.preset(preset), seed=1)
    before, result = state.to_json(), playouts(state, 101, seed=5)
    assert (result.games, result.unfinished) == (101, 0)
    assert sum(result.wins) >= 101 and min(result.wins) > 0
    assert all(playouts(state, 101, seed=5, threads=threads) == result for threads in (1, 2, 7))
    assert playouts(state, 101, seed=6) != result
    assert state.to_json() == before


@pytest.mark.parametrize("game", GAMES)
def test_games_that_are_cut_off_over_or_not_asked_for(game):
    state = game.State(seed=1)
    cut = playouts(state, 10, seed=1, max_moves=3)
    assert (cut.moves, cut.unfinished, cut.wins) == (30, 10, (0, 0, 0, 0))
    assert playouts(state, 10, max_moves=0).unfinished == 10
    assert playouts(state, 0, threads=2).moves == 0
    over = playouts(played(state), 10)
    assert (over.moves, over.unfinished) == (0, 0)
    assert over.wins == tuple(10 * (seat in state.winners) for seat in range(4))


@pytest.mark.parametrize("name, value", [("games", -1), ("threads", 0), ("max_moves", -1), ("seed", 2**256)])
def test_a_value_out_of_range_is_named(name, value):
    with pytest.raises(ValueError, match=f"^{name} must"):
        playouts(toepen.State(), **{"games": 1, name: value})


@pytest.mark.parametrize("rules", [toepen.Rules(), toepen.Rules(dealer="rotate"), tock.Rules()])
def test_payoffs_follow_from_the_wins(rules):
    game = tock if isinstance(rules, tock.Rules) else toepen
    result, prize = playouts(game.State(rules, 1), 200, seed=1, max_moves=1000), 1 if game is tock else 3
    finished = 200 - result.unfinished
    assert result.payoffs == tuple((prize * wins - (finished - wins)) / 200 for wins in result.wins)
    assert playouts(game.State(rules, 1), 0).payoffs == (0, 0, 0, 0)
    assert pickle.loads(pickle.dumps(result)) == result != Playouts(200, result.moves, result.wins, result.unfinished)


def test_payoffs_of_money_do_not_overflow():
    state = played(toepen.State(toepen.Rules(pot={"rounds": 1}), 1))
    state._state.scores[0:4] = [2**61, -(2**61), 5, -5]
    assert playouts(state, 100).payoffs == (2**61, -(2**61), 5, -5)


@pytest.mark.parametrize("options", [{}, {"dealer": "rotate"}])
def test_a_views_games_are_played_in_worlds_of_their_own(options):
    """Both seats play for life, with one card each: seat 0 wins unless seat 1 holds the one higher heart."""
    setup = {"hands": ["9h", "10h"], "scores": [9, 9], "turn": 0}
    state = toepen.State.setup(toepen.Rules(players=2, **options), **setup)
    view = state.view(0)
    assert playouts(state, 100).wins == (0, 100)
    losing = sum(world.hand(1) == state.hand(1) for world in map(view.sample, range(2000)))
    lost = playouts(view, 2000, seed=1).wins[1]
    assert lost > 0 and abs(lost - losing) < 5 * (lost + losing) ** 0.5


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_views_playouts_tell_nothing_of_the_hidden_cards(game, preset):
    view = played(game.State(game.Rules.preset(preset), seed=1), max_moves=2).view(0)
    other = view.sample(5).view(0)
    assert playouts(view, 20, seed=1) == playouts(other, 20, seed=1, threads=2)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_playouts_by_move_has_each_legal_move(game, preset):
    state = played(game.State(game.Rules.preset(preset), seed=1), max_moves=2)
    for source in (state, state.view(state.turn)):
        results = playouts_by_move(source, 13, seed=1)
        assert list(results) == list(state.legal_moves())
        assert all(sum(result.wins) >= result.games == 13 for result in results.values())
        assert playouts_by_move(source, 13, seed=1, threads=3) == results
    assert playouts_by_move(state.position(), 3, seed=1) == playouts_by_move(state, 3, seed=1)


def test_playouts_by_move_are_those_after_the_move():
    state = played(toepen.State(seed=1), max_moves=2)
    for move, result in playouts_by_move(state, 100, seed=1).items():
        after = state.copy()
        after.play(move)
        assert result == playouts(after, 100, seed=1)


def test_playouts_by_move_of_a_win_a_knock_out_of_turn_and_no_move():
    state = tock_table("69 h2 h3 h4 | | h1 h2 h3 h4 |", "3c 9c | 2c | 2d | 2h")
    assert playouts_by_move(state.view(0), 50)[tock.Move("3c 69-h1")] == Playouts(
        50, 0, (50, 0, 50, 0), 0, (1, -1, 1, -1)
    )
    assert list(playouts_by_move(toepen.State(seed=1).view(2), 50)) == [toepen.Move("knock")]
    assert playouts_by_move(state.view(1), 50, threads=2) == playouts_by_move(played(state), 50) == {}


def test_a_first_move_that_draws_does_not_see_the_stock():
    state = toepen_table("8c 8d 8h Js | Jd Qd 9d 10d", stock="8s", four_of_a_kind=True, toep_chance=True, limit=3)
    assert playouts_by_move(state, 1000, seed=1)[toepen.Move("draw")].wins[0] < 900


def test_playouts_name_what_they_start_from():
    for call in (playouts, playouts_by_move):
        with pytest.raises(TypeError, match="a State, a Position or a View, not Rules"):
            call(toepen.Rules(), 1)
