"""What version 0.1.0 pickled still loads, and works."""

import pickle
import pickletools
import re

import pytest

import pytoep
from pytoep import Card, Reason, bots, tock, toepen
from tests.cases import DATA
from tests.games import GAMES, name_of, played
from tests.test_process import run


def load(name):
    return pickle.loads((DATA / "pickles" / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("game, preset, ply", [(toepen, "full", 45), (tock, "dog", 70)])
def test_a_state_with_its_views_and_moves(game, preset, ply):
    found = load(f"{name_of(game)}-game")
    state = game.State(game.Rules.preset(preset), seed=7)
    for seat, move in found["history"]:
        state.play(move, seat)
    assert (found["state"], found["phase"], state.ply) == (state, state.phase, ply)
    assert set(map(state.listed, found["moves"])) == set(state.legal_moves())
    for seat, view in zip((None, 0, 1, 2, 3), found["views"], strict=True):
        for same in view, pickle.loads(pickle.dumps(view)):
            assert same == state.view(seat)
            assert (same.events(), same.events(40)) == (state.view(seat).events(), state.view(seat).events(40))
    assert played(found["state"], max_moves=50) == played(state, max_moves=50)


def test_a_state_whose_generator_is_past_53_bits():
    assert load("batch-state") == pytoep.Batch(toepen.Rules(), 8193, seed=1).state(8192)


def test_an_event_of_every_kind():
    events = load("events")
    assert len({type(event) for event, _ in events}) == 22
    for event, fields in events:
        assert event.to_dict() == fields
        assert event.describe()


def test_cards_moves_places_and_rules():
    assert load("values") == [
        *map(Card, ("10h", "X", "7")),
        *map(toepen.Move, ("bet 3", "knock")),
        tock.Move("X/7:12-15,69-h2"),
        *map(tock.Place, ("18*", "h2")),
        tock.Leg(tock.Place(12), tock.Place(21)),
        *(toepen.Kind.BET, tock.Kind.SEVEN, Reason.GAME_OVER),
        *(toepen.Pot(ante=2), toepen.Rules(pot=toepen.Pot(rounds=3)), tock.Rules.preset("keezen")),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_bots(game):
    state = game.State(seed=7)
    view, fresh = state.view(state.turn), [bots.RandomBot(1), bots.RuleBot(2), bots.SearchBot(50, threads=2, seed=3)]
    for old, new in zip(load("bots"), fresh, strict=True):
        assert (type(old), repr(old), old.choose(view)) == (type(new), repr(new), new.choose(view))
        assert view.is_legal(old.with_seed(5).choose(view))


def test_hints_and_playouts():
    found = load("search")
    assert {type(hint) for hint in found["hints"]} == {bots.Hint}
    assert {hint.move for hint in found["hints"]} == set(toepen.State(seed=7).legal_moves())
    assert (type(found["playouts"]), found["playouts"].games, sum(found["playouts"].wins)) == (pytoep.Playouts, 20, 20)


def test_an_arena_result():
    found = load("arena")
    result = found["result"]
    assert (type(result), result.rules) == (pytoep.ArenaResult, toepen.Rules(players=2))
    assert [game.number for game in result.games] == [0, 1, 2, 3]
    assert [result[old.name].wins for old in found["standings"]] == [old.wins for old in found["standings"]]
    assert "4 games" in str(result)


def test_errors():
    errors = load("errors")
    names = "IllegalMoveError NotationError RulesError SetupError RecordError PytoepError BotError"
    assert list(map(type, errors)) == [getattr(pytoep, name) for name in names.split()]
    assert all(map(str, errors))
    assert errors[0].reason is Reason.MUST_PLAY_CARD
    assert (errors[-1].bot, errors[-1].result.games, pytoep.from_json(errors[-1].saved_game).ply) == ("bad", [], 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_pettingzoo_environment(game):
    pytest.importorskip("pettingzoo")
    from pytoep.adapters import pettingzoo

    def step(env, times):
        for _ in range(times):
            env.step(int(env.observe(env.agent_selection)["action_mask"].argmax()))

    old, new = load(f"{name_of(game)}-pettingzoo"), pettingzoo.env(game.Rules())
    new.reset(seed=7)
    step(old, 20)
    step(new, 29)
    assert (old.game, old.agent_selection) == (new.game, new.agent_selection)
    old.reset()
    new.reset()
    assert old.game == new.game


@pytest.mark.parametrize("game", GAMES)
def test_an_openspiel_game_and_state(game):
    pytest.importorskip("pyspiel")
    import pytoep.adapters.openspiel  # noqa: F401

    found = load(f"{name_of(game)}-openspiel")
    old, new = found["state"], found["game"].new_initial_state()
    assert (old.history(), str(old), found["game"].num_players()) == (found["history"], found["text"], 2)
    for action in found["history"]:
        new.apply_action(action)
    for _ in range(20):
        action = old.legal_actions()[0]
        old.apply_action(action)
        new.apply_action(action)
    assert (str(old), old.information_state_string(0)) == (str(new), new.information_state_string(0))


@pytest.mark.parametrize(
    "module, name, home",
    [
        ("_actions", "IllegalActionError", "errors"),
        ("_arena", "arena", "matches"),
        ("_arena.results", "Standing", "matches"),
        ("_batch", "Batch", "training"),
        ("_search", "perft", "search"),
        ("adapters._tree", "Node", "adapters.openspiel"),
    ],
)
def test_an_old_path_loads_in_a_process_that_has_imported_nothing(module, name, home):
    old = f"cpytoep.{module}\n{name}\n.".encode()
    code = f"import pickle; old = pickle.loads({old}); from pytoep.{home} import {name}; print(old is {name})"
    assert run(code) == "True\n"


@pytest.mark.parametrize("name", sorted(path.stem for path in (DATA / "pickles").glob("*.pickle")))
def test_a_new_pickle_names_only_public_modules(name):
    for word, needed in ("openspiel", "pyspiel"), ("pettingzoo", "pettingzoo"):
        if word in name:
            pytest.importorskip(needed)
    texts = [text for _, text, _ in pickletools.genops(pickle.dumps(load(name))) if isinstance(text, str)]
    modules = [text for text in texts if re.fullmatch(r"pytoep[\w.]*", text)]
    assert modules
    assert [module for module in modules if "._" in module] == []
