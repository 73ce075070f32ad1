"""How a match is played, counted and written out."""

import io
import json
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep.bots import RandomBot, RuleBot
from pytoep.matches._results import Game
from tests.games import PRESETS
from tests.matches.bots import QUICK, First, Unlucky


def match(bots, games=8, rules=QUICK, **options):
    return pytoep.arena(rules, bots, games, **{"seed": 1, "workers": 1, **options})


def saved_games(bots, games=8, rules=QUICK, **options):
    result = match(bots, games, rules, out=(out := io.StringIO()), **options)
    lines = [json.loads(line) for line in out.getvalue().splitlines()]
    return result, [pytoep.from_json(json.dumps(line["save"])) for line in lines]


@pytest.mark.parametrize("game, preset", PRESETS)
def test_each_game_is_written_out_and_its_seed_deals_it(game, preset):
    result, states = saved_games([RuleBot(), RandomBot()], 1, game.Rules.preset(preset))
    assert len(states) == len(states[0].teams)
    for record, state in zip(result.games, states, strict=True):
        assert state.is_over and (record.winners, record.scores) == (state.winners, state.scores)
        again = game.State(result.rules, record.seed)
        for seat, move in state.history[: record.moves]:
            again.play(move, seat)
        assert again == state


@pytest.mark.parametrize("players", [6, 8])
def test_a_bot_plays_every_seat_of_a_larger_team(players):
    result = match({"rule": RuleBot(), "random": RandomBot()}, 2, tock.Rules(players=players, team_size=players // 2))
    assert [game.bots for game in result.games] == [
        ("rule", "random") * (players // 2),
        ("random", "rule") * (players // 2),
    ]
    assert [(len(game.winners), game.bots[game.winners[0]]) for game in result.games] == [(players // 2, "rule")] * 2
    assert (result["rule"].wins, result["rule"].teams) == (2, 1)


def test_seats_that_are_level_after_the_last_round_share_the_win():
    result = match({"a": First(), "b": First()}, 40, toepen.Rules(players=2, max_rounds=2, knocking="off"))
    assert {game.scores: len(game.winners) for game in result.games} == {(0, 2): 1, (1, 1): 2, (2, 0): 1}
    assert (result["a"].wins, result["b"].wins, result.unfinished) == (20, 20, 0)


def test_a_file_has_a_line_for_each_game_as_soon_as_it_ends(tmp_path):
    path, name, lines = tmp_path / "games.jsonl", 'a "bot"\nwith [red]ë', []
    match({name: First()}, 4, out=path, progress=lambda _: lines.append(path.read_text().splitlines()))
    assert list(map(len, lines)) == [1, 2, 3, 4]
    assert [(line["number"], line["bots"][0]) for line in map(json.loads, lines[-1])] == [(n, name) for n in range(4)]


@pytest.mark.parametrize(
    "rules, names, seatings",
    [
        (QUICK, "AB", "ABBB BABB BBAB BBBA"),
        (toepen.Rules(players=3), "ABC", "ABC CAB BCA"),
        (tock.Rules(), "AB", "ABAB BABA"),
        (tock.Rules(players=6), "AB", "ABBABB BABBAB BBABBA"),
        (tock.Rules(teams=False), "ABC", "ABCC CABC CCAB BCCA"),
    ],
)
def test_each_deal_is_played_from_every_side(rules, names, seatings):
    seatings = seatings.split()
    games = match(dict.fromkeys(names, First()), len(seatings) + 1, rules, max_moves=1).games
    assert ["".join(game.bots) for game in games] == seatings * 2
    assert [game.seed == games[0].seed for game in games] == [True] * len(seatings) + [False] * len(seatings)


def test_bots_are_told_apart():
    one, other = First(), First()
    assert match([one, other, one, RuleBot()], 1).lineup == ("First", "First #2", "First", "RuleBot")
    with pytest.raises(KeyError, match="choose from First"):
        match([one], 1)["Second"]


def test_a_seed_repeats_a_match_and_one_is_reported_if_not_given():
    bots = [RandomBot(), RuleBot()]
    first = match(bots, seed=None)
    assert match(bots, seed=first.seed) == first == pickle.loads(pickle.dumps(first))
    assert match(bots, seed=None).games != first.games


def test_every_seat_of_every_game_has_its_own_bot_and_seed():
    seeds, seats = [], []

    class Seeded(First):
        def with_seed(self, seed):
            seeds.append(seed)
            return First()

    class Remembers(First):
        def choose(self, view):
            seats.append(self.__dict__.setdefault("seat", view.seat) == view.seat)
            return super().choose(view)

    result = match([Seeded(), original := Remembers()])
    assert len({*seeds, *(game.seed for game in result.games)}) == 8 + 2
    assert seats and all(seats) and not vars(original)


def test_knocks_are_offered_out_of_turn():
    class Knocker(First):
        def interject(self, view):
            assert view.seat != view.turn and view.is_legal("knock")
            return "knock"

    result, states = saved_games([Knocker(), First()], 4)
    assert [state.history[0 if number else 1] for number, state in enumerate(states)] == [
        (seat, toepen.Move("knock")) for seat in range(4)
    ]
    assert not result.unfinished


def test_the_move_cap_leaves_a_game_without_a_winner():
    result = match([RandomBot(), RuleBot()], 4, tock.Rules(), max_moves=10)
    assert (result.unfinished, result[0].wins, result[1].wins, result.games[0].moves) == (4, 0, 0, 10)
    assert "4 games, 4 unfinished" in str(result)


def made_up(winners):
    """A match of A against three Bs, from each game's winning seats. A sits in seat 0 throughout."""
    games = [Game(number, number // 4, 0, tuple("ABBB"), seats, (), 0) for number, seats in enumerate(winners)]
    return pytoep.ArenaResult(QUICK, tuple("ABBB"), 1, len(games), games)


def test_the_table_shares_wins_and_rates_them_by_seat():
    assert str(made_up([(0,), (0, 1), (2,), ()] * 25)).splitlines() == [
        "bot  seats     wins  win rate    95% interval",
        "A        1     37.5     37.5%   32.3% - 46.0%",
        "B        3     37.5     12.5%   10.8% - 15.3%",
        "100 games, 25 unfinished, seed 1; chance is 25.0%",
    ]


def test_deals_won_or_lost_whole_give_the_textbook_interval():
    # Agresti and Coull's for 20 of 100, not for 80 of 400.
    assert made_up([(0,)] * 80 + [(1,)] * 320)[0].interval == pytest.approx((0.1326, 0.2896), abs=1e-4)


@pytest.mark.parametrize("luck", [(0.3, 0.3), (0.02, 0.58), (0.97, 0.97)])
def test_intervals_cover_the_true_rate_though_rotations_share_their_luck(luck):
    rng, covered = random.Random(1), 0
    for _ in range(200):
        chances = [rng.choice(luck) for _ in range(40)]
        low, high = made_up([(int(rng.random() > chance),) for chance in chances for _ in range(4)])[0].interval
        covered += low <= sum(luck) / 2 <= high
    assert covered >= 185


@pytest.mark.parametrize(
    "fault, words",
    [
        ("raise", "raised tests.matches.bots.Unpicklable: two tens"),
        ("exit", "raised SystemExit: 3"),
        ("show", "played 'show', which is refused"),
        ("nonsense", "played 'nonsense', which is refused"),
        (None, "played None, which is refused"),
        (tock.Move("fold"), "which is refused"),
    ],
)
def test_a_failing_bot_is_reported_and_finished_games_are_kept(fault, words):
    out = io.StringIO()
    with pytest.raises(pytoep.BotError) as caught:
        match({"mine": Unlucky(fault), "other": First()}, 400, seed=2, out=out)
    error = pickle.loads(pickle.dumps(caught.value))
    assert words in str(error) and f"mine in seat {error.seat}" in str(error) and str(error.seed) in str(error)
    state = pytoep.from_json(error.saved_game)
    assert (error.bot, state.turn) == ("mine", error.seat)
    assert sum(card.rank == "10" for card in state.hand(error.seat)) >= 2
    assert state.events()[:5] == toepen.State(QUICK, error.seed).events()[:5]
    kept = error.result.games
    assert kept and kept == match({"mine": First(), "other": First()}, len(kept), seed=2).games[: len(kept)]
    assert out.getvalue().count("\n") == len(kept)


@pytest.mark.parametrize("method, words", [("interject", "played 'fold'"), ("with_seed", "raised AttributeError")])
def test_the_optional_methods_are_blamed_too(method, words):
    rogue = type("Rogue", (First,), {method: lambda self, _: "fold"})()
    with pytest.raises(pytoep.BotError, match=f"Rogue in seat 1 .* {words}"):
        match([First(), rogue, First()])


@pytest.mark.parametrize(
    "change, error, words",
    [
        ({"rules": "toepen"}, TypeError, "rules must be"),
        ({"bots": First()}, TypeError, "a list of bots"),
        ({"bots": []}, ValueError, "4 seats, so give 1 to 4 bots, not 0"),
        ({"bots": [First()] * 4, "rules": tock.Rules()}, ValueError, "2 teams"),
        ({"bots": [RuleBot]}, TypeError, r"write RuleBot\(\)"),
        ({"bots": [lambda view: "call"]}, TypeError, r"a method choose\(view\)"),
        ({"bots": {1: First()}}, TypeError, "name must be text"),
        ({"bots": [type("Local", (First,), {})()], "workers": None}, TypeError, "Local cannot be sent.*workers=1"),
        ({"games": 0}, ValueError, "games must be"),
        ({"games": 2.5}, TypeError, "games must be"),
        ({"seed": "x"}, TypeError, "seed must be"),
        ({"max_moves": 0}, ValueError, "max_moves must be"),
        ({"workers": 0}, ValueError, "workers must be"),
        ({"executor": "dask"}, ValueError, "not both"),
        ({"executor": "dask", "workers": None}, TypeError, "executor must be"),
        ({"progress": True}, TypeError, "progress must be"),
        ({"out": 5}, TypeError, "out must be"),
        ({"out": io.BytesIO()}, TypeError, "out must be"),
    ],
)
def test_bad_arguments_are_named_and_leave_the_file_alone(change, error, words, tmp_path):
    (path := tmp_path / "games.jsonl").write_text("kept")
    with pytest.raises(error, match=words):
        match(**{"bots": [First()], "out": path, **change})
    assert path.read_text() == "kept"


def test_the_example_search_beats_random_play():
    script = Path(__file__).parents[2] / "examples" / "own_search.py"
    table = subprocess.run([sys.executable, script, "12"], capture_output=True, text=True, check=True).stdout
    name, _, wins, *_ = table.splitlines()[1].split()
    assert name == "Averager" and float(wins) >= 9
