"""The learned networks: their files, the rules that they cover, and the bots that play by them."""

import pickle
import struct
import zlib
from importlib.resources import files

import pytest

import pytoep
from pytoep import RecordError, RulesError, arena, tock, toepen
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
def test_every_preset_is_covered(game, preset):
    rules = game.Rules.preset(preset)
    assert [name for name in WEIGHTS if Network.shipped(name).covers(rules)] == [name_of(game)]


@pytest.mark.parametrize(
    "rules, games",
    [
        (toepen.Rules(players=2, limit=25), 60),
        (toepen.Rules(players=2, base_stake=2), 400),
        (toepen.Rules(players=2, max_rounds=3), 400),
        (toepen.Rules(max_rounds=7, base_stake=8, ends="first_out", knocking="turn"), 800),
        (toepen.Rules(players=2, limit=5, final=True), 400),
        (toepen.Rules(players=2, hand_size=3), 300),
        (toepen.Rules(players=2, hand_size=6), 150),
        (toepen.Rules.preset("tiny"), 2000),
        (tock.Rules(jack=(11,)), 40),
    ],
    ids=repr,
)
def test_the_network_wins_under_rules_that_it_was_not_trained_for(rules, games):
    assert arena(rules, [NetBot(), RuleBot()], games, seed=1, workers=1)[0].payoff_interval[0] > 0


UNCOVERED = [
    ({"hand_size": 1}, "hand_size=1"),
    ({"hand_size": 2}, "hand_size=2"),
    ({"ranks": 4}, "ranks=4"),
    ({"suits": 1}, "suits=1"),
    ({"suits": 2, "hand_size": 8}, "hand_size=8"),
    ({"hand_size": 7, "knocking": "off"}, "hand_size=7"),
    ({"final": True, "base_stake": 10}, "final=True"),
    ({"pot": toepen.Pot(pass_penalty=1000)}, "pot=Pot.pass_penalty=1000"),
]


@pytest.mark.parametrize("options, named", UNCOVERED)
@pytest.mark.parametrize("network", [None, Network(WEIGHTS["toepen"])])
def test_netbot_refuses_other_rules_by_name(options, named, network):
    rules, bot = toepen.Rules(players=2, **options), NetBot(network=network)
    assert not Network.shipped("toepen").covers(rules)
    for use in [
        lambda: bot.choose(toepen.State(rules).view(0)),
        lambda: pytoep.Batch(rules, 1, opponents=bot),
        lambda: arena(rules, [RuleBot(), bot]),
        lambda: pytoep.tournament(rules, [RuleBot(), bot]),
    ]:
        with pytest.raises(RulesError, match=f"does not cover {named}"):
            use()


def test_netbot_cannot_be_given_the_heuristic():
    with pytest.raises(TypeError, match="network must be a Network"):
        NetBot(network=False)


def test_under_other_rules_a_search_uses_a_network_only_if_given_one():
    view = toepen.State(toepen.Rules(hand_size=2), seed=1).view(0)
    usual, heuristic, given = (
        SearchBot(50, seed=1, network=network).analyse(view) for network in (None, False, Network.shipped("toepen"))
    )
    assert usual == heuristic != given


@pytest.mark.parametrize("options, games", [({"ranks": 3}, 60), ({"suits": 2, "ranks": 3, "hand_size": 2}, 100)])
def test_the_levels_search_where_the_network_is_weak(options, games):
    rules = toepen.Rules(players=2, limit=3, knocking="turn", **options)
    for weaker in RuleBot(), level(2):
        assert arena(rules, [level(5), weaker], games, seed=1, workers=1)[0].win_rate > 0.55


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
