"""Saves, views as JSON, pickles and copies give back the same game, in this release and in later ones."""

import copy
import json
import pickle
import random
import zlib
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, played, random_game, random_rules
from tests.positions import random_setup

# Written by format version 1. They are never written again: a release that cannot open one has broken its promise.
GOLDEN = Path(__file__).parents[1] / "data" / "saves"
NAMES = sorted(path.name.removesuffix(".save.json") for path in GOLDEN.glob("*.save.json"))


def golden(name, kind="save"):
    return (GOLDEN / f"{name}.{kind}.json").read_text()


def with_checksum(document):
    """The text of an edited document, with the checksum that docs/formats.md describes."""
    content = {name: value for name, value in document.items() if name != "checksum"}
    checksum = zlib.crc32(json.dumps(content, sort_keys=True, separators=(",", ":")).encode())
    return json.dumps(content | {"checksum": f"{checksum:08x}"})


def without_knocks(view):
    """The view as an earlier release wrote it, which did not say who knocked when."""
    fields = json.loads(view.to_json())
    fields.pop("knocks", None)
    return pytoep.from_json(with_checksum(fields))


def assert_same_game(state, other):
    """Equal now, and for long enough to need new deals."""
    assert other == state
    assert (type(other), other.history, other.to_json()) == (type(state), state.history, state.to_json())
    assert other.view(0).to_json() == state.view(0).to_json()
    since = state.ply
    assert played(other, max_moves=70).events(since) == played(state.copy(), max_moves=70).events(since)


def assert_same_view(view, other):
    assert (type(other), other, hash(other)) == (type(view), view, hash(view))
    assert (other.hand, other.legal_moves(), str(other)) == (view.hand, view.legal_moves(), str(view))


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_game_resumes_in_every_phase(game, preset):
    resumed = set()
    for state in random_game(game.State(game.Rules.preset(preset), seed=1), seed=1):
        if state.ply > 1 and state.phase not in resumed:
            resumed.add(state.phase)
            assert_same_game(state, pytoep.from_json(state.to_json()))
    assert resumed >= {"play", "over"}


@pytest.mark.parametrize("game", GAMES)
def test_games_and_views_come_back_under_any_options(game):
    rng, phases = random.Random(5), set()
    for seed in range(40 * EFFORT):
        rules = random_rules(game, rng)
        for state in random_game(game.State(rules, seed), seed, rng.randint(0, 150)):
            view = state.view(rng.choice([None, *range(rules.players)]))
            if rng.random() < 0.1 or view.phase not in phases:
                phases.add(view.phase)
                assert_same_view(view, pytoep.from_json(view.to_json()))
                world = view.sample(seed)
                assert pytoep.from_json(world.to_json()).view(view.seat) == world.view(view.seat)
        assert_same_game(state, pytoep.from_json(state.to_json()))
    assert phases >= set(game.Phase) - {"over", "show"}


@pytest.mark.parametrize("game", GAMES)
def test_setups_and_what_follows_them_come_back_under_any_options(game):
    """Here are the finals, the credits and the crowded boards that a new game takes long to reach."""
    rng = random.Random(6)
    for seed in range(60 * EFFORT):
        rules = random_rules(game, rng)
        state = game.State.setup(rules, **random_setup(rules, rng), seed=seed)
        for _ in random_game(state, seed, rng.randint(0, 25)):
            view = state.view(rng.choice([None, *range(rules.players)]))
            assert_same_view(view, pytoep.from_json(view.to_json()))
        assert pytoep.from_json(state.to_json()) == state
        assert pickle.loads(pickle.dumps(view)).events() == view.events()


@pytest.mark.parametrize("game", GAMES)
def test_a_loaded_game_can_be_undone_to_its_start(game):
    state = pytoep.from_json(played(game.State(seed=2), max_moves=70).to_json())
    while state.ply:
        state.undo()
    assert state.to_json() == game.State(seed=2).to_json()


@pytest.mark.parametrize(
    "name, ply, phase, turn, scores",
    [
        ("tock-dog", 90, "play", 3, (0, 0, 0, 0, 0, 0)),
        ("tock-exchange", 66, "give", 3, (0, 0, 0, 0)),
        ("tock-setup", 30, "give", 0, (2, 0, 0, 0)),
        ("tock-won", 49, "over", None, (4, 1, 4, 3)),
        ("tock-jackaroo", 36, "burn", 0, (0, 0, 0, 0)),
        ("tock-eight", 45, "play", 5, (0, 0, 0, 0, 0, 0, 0, 0)),
        ("toepen-tuppen", 27, "blind", 0, (3, 1, 2, 5)),
        ("toepen-blind", 15, "answer", 3, (0, 1, 2, 4)),
        ("toepen-tiny", 8, "over", None, (3, 0)),
        ("toepen-final", 39, "play", 0, (2, 3, 2)),
        ("toepen-knock", 58, "answer", 1, (5, 3, 6, 5)),
        ("toepen-laundry", 5, "check", 1, (9, 0, 4)),
        ("toepen-pot", 31, "bet", 2, (3, -4, -6)),
        ("toepen-won", 33, "over", None, (2, 5, 0)),
    ],
)
def test_golden_saves_open_where_they_were_left(name, ply, phase, turn, scores):
    state, view = pytoep.from_json(golden(name)), pytoep.from_json(golden(name, "view"))
    assert (state.ply, state.phase, state.turn, state.scores) == (ply, phase, turn, scores)
    assert_same_view(without_knocks(state.view(view.seat)), view)
    assert_same_game(state, pytoep.from_json(state.to_json()))


@pytest.mark.parametrize("name", NAMES)
def test_version_one_is_still_written(name):
    """Options may be added, and four fields of a view have been; all else in the format is fixed."""
    state = pytoep.from_json(golden(name))
    view = state.view(json.loads(golden(name, "view"))["seat"])
    for text, kind in ((state.to_json(), "save"), (view.to_json(), "view")):
        now, then = json.loads(text), json.loads(golden(name, kind))
        assert now["rules"] == state.rules.to_dict()
        now["rules"] = {option: now["rules"][option] for option in then["rules"]}
        added = ("standings", "last_round", "knocks") if now["game"] == "toepen" else ("standings", "waiting")
        now = {field: value for field, value in now.items() if field not in added}
        if isinstance(now.get("start"), dict):
            now["start"].pop(added[-1], None)
        assert json.loads(with_checksum(now)) == then


def test_a_save_survives_a_changed_default(monkeypatch):
    monkeypatch.setitem(toepen.Rules.__init__.__wrapped__.__kwdefaults__, "limit", 15)
    assert toepen.Rules().limit == 15
    assert pytoep.from_json(golden("toepen-knock")).rules.limit == 10


def test_a_save_from_before_an_option_existed_opens():
    save = json.loads(golden("toepen-knock"))
    del save["rules"]["jack_win"]
    assert pytoep.from_json(with_checksum(save)) == pytoep.from_json(golden("toepen-knock"))


def test_a_host_may_add_fields_of_its_own():
    save = json.loads(golden("tock-dog")) | {"names": ["Noor", "Zoë"]}
    assert pytoep.from_json(with_checksum(save)) == pytoep.from_json(golden("tock-dog"))


def reversed_keys(value):
    return {name: reversed_keys(value[name]) for name in reversed(value)} if isinstance(value, dict) else value


REWRITES = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "tabs": lambda text: json.dumps(json.loads(text), indent="\t"),
    "one line": lambda text: json.dumps(json.loads(text)),
    "key order": lambda text: json.dumps(reversed_keys(json.loads(text))),
    "escapes": lambda text: text.replace("pytoep", "\\u0070ytoep"),
    "padding": lambda text: f"\n  {text}\n\n",
    "bytearray": lambda text: bytearray(text.encode()),
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
}


@pytest.mark.parametrize("rewrite", REWRITES)
@pytest.mark.parametrize("name, kind", [("tock-setup", "save"), ("toepen-pot", "save"), ("toepen-knock", "view")])
def test_the_way_that_it_was_stored_does_not_matter(name, kind, rewrite):
    text = golden(name, kind)
    assert pytoep.from_json(REWRITES[rewrite](text)) == pytoep.from_json(text)


@pytest.mark.parametrize("start", ["Friday's game\n", "```json\n", "\ufeff".encode().decode("cp1252")])
def test_what_stands_before_a_save_is_named(start):
    with pytest.raises(pytoep.RecordError, match=f"line 1, column 1: .* starts with '{{', not '{start[0]}'"):
        pytoep.from_json(start + golden("toepen-pot"))


COPIERS = {
    "pickle": lambda thing: pickle.loads(pickle.dumps(thing)),
    "oldest pickle": lambda thing: pickle.loads(pickle.dumps(thing, protocol=0)),
    "deepcopy": copy.deepcopy,
    "copy": copy.copy,
}


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("name", NAMES)
def test_everything_can_be_pickled_and_copied(name, copier):
    state, copied = pytoep.from_json(golden(name)), COPIERS[copier]
    before, view = state.to_json(), state.view(state.turn)
    assert_same_game(state, copied(state))
    assert state.to_json() == before
    assert_same_view(view, copied(view))
    assert copied(copied(view)).events(2) == view.events(2)
    places = state.pawns(0) if isinstance(state, tock.State) else ()
    for thing in (state.rules, state.history, state.legal_moves(), state.events(), view.hand, places):
        assert copied(thing) == thing


def test_a_game_too_long_to_load_is_not_saved(monkeypatch):
    monkeypatch.setattr("pytoep._formats.records.MOST_MOVES", 10)
    with pytest.raises(pytoep.RecordError, match="at most 10 moves, and this game has 11"):
        played(tock.State(seed=1), max_moves=11).to_json()
