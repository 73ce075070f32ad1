"""The learned networks: their files, the rules that they cover, and the bots that play by them."""

import pickle
import struct
import zlib
from importlib.resources import files

import numpy as np
import pytest

import pytoep
from pytoep import RecordError, arena, spaces, tock, toepen
from pytoep.bots import NetBot, Network, RuleBot, SearchBot, level
from tests.bots.test_every_bot import views_on_turn
from tests.games import GAMES, PRESETS, name_of, random_game
from tests.test_process import run

WEIGHTS = {game: (files("pytoep") / "data" / f"{game}.weights").read_bytes() for game in ("toepen", "tock")}


def sealed(body):
    return body + struct.pack("<I", zlib.adler32(body))


def test_the_weights_are_small_and_say_how_they_were_made():
    assert sum(map(len, WEIGHTS.values())) <= 10**6
    for game in WEIGHTS:
        assert Network.shipped(game).made_by["command"].startswith(f"python -m trainer {game} --seed ")


def test_the_weights_load_on_first_use():
    code = """
from pytoep import bots, toepen
bot, count = bots.NetBot(), lambda: len(bots._network._shipped)
print(count(), bool(bot.choose(toepen.State().view(0))), count())
"""
    assert run(code) == "0 True 1\n"


@pytest.mark.parametrize("game", WEIGHTS)
@pytest.mark.parametrize(
    "damage, message",
    [
        (lambda data: b"", "not a file of weights"),
        (lambda data: data[:-1], "checksum is wrong"),
        (lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:], "checksum is wrong"),
        (lambda data: sealed(data[:-6]), "size is wrong"),
        (lambda data: sealed(data[:8] + b"\xff" + data[9:-4]), "another game or another version"),
        (lambda data: sealed(data[:-2004] + b"\xff\x7f" * 1000), "out of range"),
    ],
)
def test_damaged_weights_are_refused(game, damage, message, tmp_path):
    (tmp_path / "w").write_bytes(damage(WEIGHTS[game]))
    with pytest.raises(RecordError, match=f"the weights in .*w cannot be used: .*{message}"):
        Network(tmp_path / "w")


def test_a_network_of_ones_own_plays_its_game_and_no_other():
    bot, views = pickle.loads(pickle.dumps(NetBot(1, network=Network(WEIGHTS["tock"])))), views_on_turn(tock)
    assert list(map(bot.choose, views)) == list(map(NetBot(1).choose, views))
    with pytest.raises(ValueError, match="plays tock, not toepen"):
        bot.choose(toepen.State().view(0))


@pytest.mark.parametrize("game, preset", PRESETS)
def test_every_preset_but_tiny_is_covered(game, preset):
    assert Network.shipped(name_of(game)).covers(game.Rules.preset(preset)) == (preset != "tiny")


@pytest.mark.parametrize("game, options", [(toepen, {"hand_size": 5}), (tock, {"jack": (11,)})])
def test_other_rules_fall_back_to_the_heuristic(game, options):
    for state in random_game(game.State(game.Rules(**options), seed=1), max_moves=30):
        view = state.view(state.turn)
        assert NetBot(1).choose(view) == RuleBot(1).choose(view)
        assert SearchBot(9, seed=1).analyse(view) == SearchBot(9, seed=1, network=False).analyse(view)


@pytest.mark.parametrize("preset", ["standard", "tuppen"])
def test_equal_views_get_equal_moves(preset):
    compared = 0
    for seed in range(20):
        for state in random_game(toepen.State(toepen.Rules.preset(preset), seed), seed, 150):
            if not state.is_over and state.knocker is not None:
                view = state.view(state.turn)
                assert NetBot(state.ply).choose(pytoep.from_json(view.to_json())) == NetBot(state.ply).choose(view)
                compared += 1
    assert compared > 500


def test_threads_that_first_ask_at_once_share_one_network():
    code = """
import threading
from concurrent.futures import ThreadPoolExecutor
from pytoep.bots import Network

both, load = threading.Barrier(2, timeout=20), Network.__init__
Network.__init__ = lambda *given: (load(*given), both.wait())[0]
first, second = ThreadPoolExecutor(2).map(Network.shipped, ["tock", "tock"])
print(first is second is Network.shipped("tock"))
"""
    assert run(code) == "True\n"


def test_toepens_network_mixes_its_moves():
    views = views_on_turn(toepen)
    assert any(len({NetBot(seed).choose(view) for seed in range(20)}) > 1 for view in views)


@pytest.mark.parametrize("game, games, least", [(toepen, 600, 0.36), (tock, 200, 0.66)])
def test_the_network_beats_the_heuristic(game, games, least):
    assert arena(game.Rules(), [NetBot(), RuleBot()], games, seed=1, workers=1)[0].win_rate > least


@pytest.mark.parametrize("game", GAMES)
def test_the_third_level_beats_the_first(game):
    result = arena(game.Rules(players=2), [level(3), level(1)], 100, seed=1, workers=1)
    assert result[0].interval[0] > 0.5 and result["level(1)"].wins > 0


@pytest.mark.parametrize("n, error", [(0, ValueError), (7, ValueError), ("3", TypeError)])
def test_there_are_six_levels(n, error):
    with pytest.raises(error, match="the level must be"):
        level(n)


def test_a_player_who_never_bets_gains_nothing():
    class Passer(RuleBot):
        def choose(self, view):
            return "pass" if view.phase == "bet" else super().choose(view)

    result = arena(toepen.Rules.preset("pot"), [Passer(), SearchBot(30)], 60, seed=1, workers=1)
    assert result[0].payoff_interval[0] < result[0].payoff < 0
    assert result[0].payoff == pytest.approx(-3 * result[1].payoff)
    assert "mean payoff" in str(result)


@pytest.mark.parametrize("game", GAMES)
def test_evaluate_gets_batches_of_observations(game):
    view, batches = game.State(seed=1).view(0), []

    def evaluate(leaves):
        batches.append(leaves)
        return np.full(len(leaves), 0.125)

    assert {(h.value, h.visits > 0) for h in SearchBot(300, seed=1, evaluate=evaluate).analyse(view)} == {(0.125, True)}
    assert [batch.shape for batch in batches] == [
        (size, spaces.observation_size(view.rules)) for size in (128, 128, 44)
    ]
    assert batches[0].dtype == np.uint8 and spaces.fields(view.rules, batches[0])["turn"][:, 0].all()


@pytest.mark.parametrize("liked", [15, 21])
def test_evaluate_steers_the_search(liked):
    state = tock.State.setup(pawns=["12", "", "", ""], hands=["3c 9h", "2c", "2d", "2h"])

    def evaluate(leaves):
        return spaces.fields(state.rules, leaves)["squares"][:, 0, 0] == liked + 1

    assert SearchBot(20, seed=1, evaluate=evaluate).choose(state.view(0)).legs[0].target.square == liked


def test_with_a_pot_evaluate_gives_money():
    view = toepen.State(toepen.Rules.preset("pot"), seed=1).view(0)
    hints = SearchBot(200, seed=1, evaluate=lambda leaves: [-40] * len(leaves)).analyse(view)
    assert hints[0].payoff == pytest.approx(-40)


@pytest.mark.parametrize(
    "evaluate, error, message",
    [
        (lambda leaves: 1 / 0, ZeroDivisionError, "its evaluate function raised this"),
        (lambda leaves: 0.5, ValueError, r"must return the shape \(9,\)"),
        (lambda leaves: np.zeros((len(leaves), 2)), ValueError, r"not \(9, 2\)"),
        (lambda leaves: np.full(len(leaves), np.nan), ValueError, "returned NaN"),
        (lambda leaves: np.full(len(leaves), 7), ValueError, "a chance from 0 to 1"),
        (lambda leaves: None, TypeError, "must return numbers"),
    ],
)
def test_a_bad_evaluate_stops_the_search(evaluate, error, message):
    with pytest.raises(error, match=message):
        SearchBot(9, evaluate=evaluate).choose(pytoep.toepen.State(seed=1).view(0))
