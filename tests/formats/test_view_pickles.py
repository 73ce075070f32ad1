"""A view's pickle holds exactly its events, and does not work them all out again."""

import pickle
import random

import pytest

import pytoep
from pytoep import tock
from pytoep._base import history
from tests.games import EFFORT, GAMES, played, usual_or_random_rules


def pickled(view):
    return pickle.loads(pickle.dumps(view))


@pytest.mark.parametrize("game", GAMES)
def test_the_events_survive_under_any_rules(game):
    rng = random.Random(1)
    for seed in range(30 * EFFORT):
        state = played(game.State(usual_or_random_rules(game, rng), seed), seed, rng.choice([0, 32, 100, 400]))
        for seat in None, 0, 1:
            view = state.view(seat)
            twin = pickled(view)
            assert repr(twin.events()) == repr(view.events())
            assert pickle.dumps(twin) == pickle.dumps(view)
            for since in 1, state.ply // 2, state.ply, state.ply + 1:
                assert twin.events(since) == view.events(since)


def test_a_view_from_json_has_no_events_to_pickle():
    assert pickled(pytoep.from_json(tock.State().view(0).to_json())).events() == ()


def test_a_line_that_was_undone_leaves_no_trace():
    state = played(tock.State(seed=1), max_moves=70)
    old = state.view(0)
    pickle.dumps(old)
    for _ in range(45):
        state.undo()
    new = played(state, seed=2, max_moves=45).view(0)
    assert pickle.dumps(new) == pickle.dumps(pytoep.from_json(state.to_json()).view(0))
    assert pickled(old).events() == old.events() != new.events()


def test_a_full_page_is_replayed_once(monkeypatch):
    state, logs, replayed = played(tock.State(seed=1), max_moves=300), history.logs, []
    pickle.dumps(state.view(0))
    monkeypatch.setattr(history, "logs", lambda rules, page, *rest: replayed.append(page) or logs(rules, page, *rest))
    pickle.dumps(played(state, max_moves=1).view(0))
    assert [page[history.END] for page in replayed] == [301]
