"""Following a game takes the same work for each move, however long the game has been."""

import random
import sys

import pytest

from pytoep import tock, toepen
from tests.games import random_move
from tests.tracking.following import Followed


def lines_run(action):
    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        return count

    action()  # fills the caches
    lines, tracer = 0, sys.gettrace()
    sys.settrace(count)
    try:
        action()
    finally:
        sys.settrace(tracer)
    return lines


@pytest.fixture(scope="module", params=[(toepen, {"limit": 100}), (tock, {})], ids=["toepen", "tock"])
def early_and_late(request):
    game, options = request.param
    table, rng, trackers = Followed(game.State(game.Rules(**options), 1), 0), random.Random(1), []
    for moves in (20, 200):
        while table.state.ply < moves:
            table.play(*reversed(random_move(table.state, rng)))
        trackers.append(table.tracker.copy())
    return trackers


USES = {
    "view": lambda tracker: tracker.view,
    "latest events": lambda tracker: tracker.view.events(tracker.view.ply),
    "copy and undo": lambda tracker: tracker.copy().undo(),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_ten_times_the_moves_take_no_more_work(early_and_late, use):
    early, late = (lines_run(lambda tracker=tracker: use(tracker)) for tracker in early_and_late)
    assert late < 1.5 * early


def test_the_events_from_any_ply_are_the_rest_of_all_events(early_and_late):
    view = early_and_late[0].view
    for since in range(view.ply + 2):
        assert view.events(since) == tuple(event for event in view.events() if event.ply >= since)
