import copy
import pickle
import random
import subprocess
import sys
from itertools import count

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from pytoep import IllegalMoveError, spaces, tock, toepen
from pytoep.adapters.pettingzoo import Env, env
from tests.games import GAMES, random_rules
from tests.training.tables import EVERY_TABLE, TABLES
from tests.twins import for_random


def play(table, steps, seed=0):
    """Each agent's turn, as `last` gave it."""
    rng, turns = random.Random(seed), []
    for agent in table.agent_iter(steps):
        seen, reward, terminated, truncated, _ = table.last()
        turns.append((agent, seen["observation"].tobytes(), reward, terminated, truncated))
        assert seen["action_mask"].any() != (terminated or truncated)
        table.step(None if terminated or truncated else rng.choice(np.flatnonzero(seen["action_mask"])))
    return turns


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # once the game is over
@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_pettingzoos_own_tests_pass(rules):
    api_test(env(rules), num_cycles=250)
    seed_test(lambda: env(rules), num_cycles=25)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game", GAMES)
@for_random(8)
def test_any_house_rules_pass_them_too(game, rng):
    api_test(env(random_rules(game, rng)), num_cycles=40)


@pytest.mark.parametrize(
    "rules", [toepen.Rules(players=8), toepen.Rules.preset("pot"), TABLES["credit"], tock.Rules.preset("keezen")]
)
def test_all_agents_stay_to_the_end_and_get_their_payoffs(rules):
    table = env(rules)
    table.reset(seed=1)
    turns = play(table, 20_000)
    assert sorted((agent, reward) for agent, _, reward, over, _ in turns if over) == list(
        zip(table.possible_agents, table.game.payoffs, strict=True)
    )
    assert [over for *_, over, _ in turns[-rules.players - 1 :]] == [False] + [True] * rules.players
    assert table.game.is_over
    with pytest.raises(RuntimeError, match="call reset"):
        table.step(None)


def test_each_game_has_its_own_name():
    class Named(Env):
        metadata = Env.metadata | {"name": "mine"}

    tables = env(toepen.Rules()), env(tock.Rules()), Named(tock.Rules())
    assert [table.metadata["name"] for table in tables] == ["pytoep_toepen_v1", "pytoep_tock_v1", "mine"]


def test_the_cap_truncates():
    table = env(toepen.Rules(), max_moves=5)
    assert [turn[2:] for turn in play(table, 100)] == [(0, False, False)] * 5 + [(0, False, True)] * 4


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_made_within_a_seven_goes_its_own_way(clone):
    table, rng = env(tock.Rules()), random.Random(1)
    table.reset(seed=1)
    while not spaces.fields(table.rules, table.last()[0]["observation"])["steps_left"]:
        play(table, 1, rng.random())
    twin = clone(table)
    assert play(twin, 60) == play(table, 60)
    twin.reset()
    table.reset()
    assert twin.game == table.game


@pytest.mark.parametrize("game", GAMES)
def test_each_agent_observes_its_own_view(game):
    table = env(game.Rules())
    table.reset(seed=4)
    assert table.game == game.State(seed=4)
    play(table, 3)
    for seat, agent in enumerate(table.agents):
        seen = table.observe(agent)
        assert np.array_equal(seen["observation"], spaces.observe(table.game.view(seat).sample(1).view(seat)))
        assert seen["action_mask"].any() == (agent == table.agent_selection)


@pytest.mark.parametrize("game", GAMES)
def test_rendering_shows_the_table_and_no_hand(game, capsys):
    render_test(lambda render_mode: env(game.Rules(), render_mode))
    assert "seat 3" in capsys.readouterr().out
    table = env(game.Rules(), "ansi")
    assert table.render() == str(table.game.view(None))


def test_bad_input_changes_nothing():
    table = env(toepen.Rules())
    before = table.game.copy()
    with pytest.raises(IllegalMoveError, match=r"action 33 \(call\) is not legal"):
        table.step(33)
    for action in (None, 32.0):
        with pytest.raises(TypeError, match="must be an integer"):
            table.step(action)
    with pytest.raises(ValueError, match="no agent 'player_4'"):
        table.observe("player_4")
    assert table.game == before
    table.step(np.array(32))
    assert table.game.knocker == 0
    with pytest.raises(ValueError, match="render_mode"):
        env(toepen.Rules(), "rgb_array")
    with pytest.raises(TypeError, match="rules must be"):
        env("toepen")


def is_interrupted(call, table, line):
    """Raises KeyboardInterrupt before the nth line of Python that the call runs, if it runs that many."""
    lines = count()

    def trace(frame, event, argument):
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    usual = sys.gettrace()
    sys.settrace(trace)
    try:
        call(table)
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(usual)
    return False


def snapshot(table):
    kept = {name: value for name, value in vars(table).items() if not name.endswith("_spaces")}
    return kept | {"game": table.game.to_json(), "_seeds": table._seeds.getstate()}


def taken_to(rules, is_next, **options):
    """An environment, and its step that leaves it as `is_next` asks."""
    table, rng, actions = env(rules, **options), random.Random(1), []
    table.reset(seed=1)
    while not is_next(table):
        legal = np.flatnonzero(table.last()[0]["action_mask"])
        actions.append(rng.choice(legal) if len(legal) else None)
        table.step(actions[-1])
    table = env(rules, **options)
    table.reset(seed=1)
    for action in actions[:-1]:
        table.step(action)
    return table, lambda table: table.step(actions[-1])


SHORT = toepen.Rules(players=2, limit=2)
CALLS = {
    "a move": lambda: taken_to(SHORT, lambda table: table.game.ply == 1),
    "a new page of history": lambda: taken_to(toepen.Rules(), lambda table: table.game.ply == 33),
    "half a seven": lambda: taken_to(tock.Rules(), lambda table: table._entered),
    "the last move": lambda: taken_to(SHORT, lambda table: table.game.is_over),
    "the cap": lambda: taken_to(SHORT, lambda table: any(table.truncations.values()), max_moves=2),
    "an agent leaving": lambda: taken_to(SHORT, lambda table: len(table.agents) == 1),
    "a reset": lambda: (CALLS["the last move"]()[0], Env.reset),
    "a reset with a seed": lambda: (CALLS["the last move"]()[0], lambda table: table.reset(seed=2)),
}


@pytest.mark.parametrize("name", CALLS)
def test_ctrl_c_leaves_a_call_done_whole_or_not_at_all(name):
    start, call = CALLS[name]()
    spaces_as_they_are = {id(value): value for value in (start.action_spaces, start.observation_spaces)}
    done = copy.deepcopy(start)
    call(done)
    before, after = snapshot(start), snapshot(done)
    assert before != after
    for line in count():
        table = copy.deepcopy(start, spaces_as_they_are.copy())
        if not is_interrupted(call, table, line):
            break
        if snapshot(table) == before:
            call(table)
        assert snapshot(table) == after, line
    assert line > 10


@pytest.mark.parametrize(("extra", "package"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")])
def test_a_missing_extra_says_how_to_install_it(extra, package):
    script = f"import sys; sys.modules[{package!r}] = None; import pytoep.adapters; pytoep.adapters.{extra}"
    failure = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert f'pip install ".[{extra}]"' in failure.splitlines()[-1]
