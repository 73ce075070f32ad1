"""All that version 0.2.0 stored still opens, whole. tests/web_table has the test of its database."""

import json
import pickle

import pytest

import pytoep
from pytoep import bots, tock, toepen
from pytoep.cli import main
from pytoep.tock.geometry import Geometry
from tests.cases import DATA
from tests.formats.test_records import assert_same_game, assert_same_view, without_knocks
from tests.games import GAMES, name_of, played

STORED = DATA / "0.2.0"
PRESETS = {toepen: "standard full cafe pot tuppen tiny", tock: "standard quebec dog keezen jackaroo"}


def load(name):
    return pickle.loads((STORED / "pickles" / f"{name}.pickle").read_bytes())


def holds(now, then):
    """Whether `now` has all that `then` has. Fields may have been added."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], then[name]) for name in then if name != "checksum")
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    "name", [f"{name_of(game)}-{name}" for game, names in PRESETS.items() for name in [*names.split(), "sampled"]]
)
def test_saves_and_views(name):
    texts = [(STORED / "saves" / f"{name}.{kind}.json").read_text() for kind in ("save", "view")]
    state, view = opened = list(map(pytoep.from_json, texts))
    for found, text in zip(opened, texts, strict=True):
        assert holds(json.loads(found.to_json()), json.loads(text))
    assert_same_view(without_knocks(state.view(view.seat)), view)
    assert_same_game(state, pytoep.from_json(state.to_json()))


@pytest.mark.parametrize("game", GAMES)
def test_a_pickled_state_and_its_views(game):
    found = load(f"{name_of(game)}-game")
    state, views = found["state"], found["views"]
    assert (state.history, state.extra) == (found["history"], {"table": 3})
    assert set(map(state.listed, found["moves"])) == set(state.legal_moves())
    assert views == [*map(state.view, (None, 0, 1, 2, 3)), found["sampled"].view(0)]
    assert game is tock or any(views[0].knocks)
    for view, events in zip(views, found["events"], strict=True):
        assert holds([event.to_dict() for event in view.events()], events)
        assert all(event.describe() for event in view.events())


@pytest.mark.parametrize("game", GAMES)
def test_a_tracker(game):
    found, text = load(f"{name_of(game)}-tracker"), (STORED / f"{name_of(game)}.tracker.json").read_text()
    assert found["tracker"] == pytoep.from_json(text)
    assert holds(json.loads(found["tracker"].to_json()), json.loads(text))
    assert found["tracker"].view == found["host"].view(0)
    assert found["need"] == pytoep.Tracker(found["host"].rules, 0).needs


@pytest.mark.parametrize("game", GAMES)
def test_hints(game):
    found = load(f"{name_of(game)}-hints")
    assert [(str(h.move), h.value, h.visits, h.error, h.loss, h.loss_error) for h in found["hints"]] == found["fields"]
    assert all(hint.label("nl") and hint.reason("fr") for hint in found["hints"])


@pytest.mark.parametrize("game", GAMES)
def test_a_review(game):
    found = load(f"{name_of(game)}-review")
    review = found["review"]
    assert [(d.ply, d.seat, str(d.played), str(d.best), d.loss, d.error, d.value) for d in review] == found["fields"]
    assert review.seats == found["seats"]
    assert [without_knocks(review.view(one)) for one in review] == list(map(pytoep.from_json, found["views"]))
    assert "<svg" in review.to_html()


def test_an_event_of_every_kind():
    events = load("events")
    assert len({type(event) for event, _ in events}) == 24
    assert all(holds(event.to_dict(), fields) and event.describe() for event, fields in events)


@pytest.mark.parametrize("game", GAMES)
def test_bots(game):
    fresh = [bots.RandomBot(1), bots.RuleBot(2), bots.NetBot(3), bots.level(2, 4), bots.level(6, 5)]
    fresh += [bots.SearchBot(50, threads=2, seed=6), bots.SearchBot(50, seed=7, network=False)]
    view = game.State(seed=7).view(0)
    for old, new in zip(load("bots"), fresh, strict=True):
        assert (type(old), repr(old), old.choose(view)) == (type(new), repr(new), new.choose(view))


@pytest.mark.parametrize("game, least", [(toepen, 0.33), (tock, 0.6)])
def test_weights_still_play_well(game, least):
    network = bots.Network(STORED / f"{name_of(game)}.weights")
    assert network.made_by["command"].startswith(f"python -m trainer {name_of(game)}")
    players = [bots.NetBot(network=network), bots.RuleBot()]
    assert pytoep.arena(game.Rules(), players, 200, seed=1, workers=1)[0].win_rate > least


def test_a_bot_with_a_network_of_its_own():
    view, fresh = (
        played(tock.State(seed=7), 7, 20).view(0),
        bots.NetBot(1, network=bots.Network(STORED / "tock.weights")),
    )
    assert load("network").choose(view) == fresh.choose(view)


def test_results_of_matches():
    found = load("matches")
    for result, standing, payoff in ("arena", "standing", 0.75), ("pot", "pot_standing", 16.5):
        for rule in found[result]["rule"], found[standing]:
            assert (rule.wins, rule.payoff) == (7, payoff)
        assert "8 games" in str(found[result])
    for rule in found["tournament"]["rule"], found["rating"]:
        assert (round(rule.rating), rule.wins, rule.games) == (1539, 9, 16)
    assert "24 games" in str(found["tournament"])


def test_small_values():
    found = load("values")
    assert (found["playouts"].games, found["playouts"].moves, found["playouts"].wins) == (20, 2358, (4, 2, 6, 8))
    assert found["round"] == played(toepen.State(seed=7), 7, 40).last_round
    assert (found["choice"].tap, found["choice"].label) == ("card:Ac", "ace of clubs")
    assert vars(found["geometry"]) == vars(Geometry(tock.Rules()))
    assert set(found["rules"]) == {game.Rules.preset(name) for game in PRESETS for name in PRESETS[game].split()}


@pytest.mark.parametrize("game", GAMES)
def test_adapters(game):
    pytest.importorskip("pettingzoo"), pytest.importorskip("pyspiel")
    env, spiel = load(f"{name_of(game)}-pettingzoo"), load(f"{name_of(game)}-openspiel")
    before = env.game.ply
    for _ in range(9):
        env.step(int(env.observe(env.agent_selection)["action_mask"].argmax()))
    assert env.game.ply > before > 0
    assert (spiel["state"].history(), str(spiel["state"])) == (spiel["history"], spiel["text"])


def test_a_benchmark_file(capsys):
    assert not main(["bench", "--compare", *[str(STORED / "benchmark.json")] * 2])
    assert "bot games, list and play" in capsys.readouterr().out
