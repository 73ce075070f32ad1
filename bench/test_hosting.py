"""What a host pays: views, events, saves, undo, copies, moves and memory."""

import os
import pickle
import subprocess
import sys
from functools import cache
from itertools import count, islice
from pathlib import Path

import pytest

import pytoep
from pytoep import tock, toepen
from tests.games import GAMES, name_of, played

MOVES = 1000
RULES = {toepen: toepen.Rules(limit=100), tock: tock.Rules()}  # a standard game of Toepen is far shorter

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def long_games(game):
    """Different games, each still under way after `MOVES` moves, and their seeds."""
    games = ((seed, played(game.State(RULES[game], seed), seed, MOVES)) for seed in count())
    return dict(islice(((seed, state) for seed, state in games if not state.is_over), 20))


def positions(game, last_ply):
    """The fifty positions up to `last_ply` in each long game, so that no cache holds them all."""
    found = []
    for state in map(game.State.copy, long_games(game).values()):
        while state.ply > last_ply - 50:
            if state.ply <= last_ply:
                found.append(state.copy())
            state.undo()
    return found


def microseconds(measure, work, items):
    def run():
        for item in items:
            work(item)
        return len(items)

    return 1e6 / measure(run)


@pytest.mark.parametrize("ply", [50, MOVES])
def test_view_with_json(game, ply, measure, report):
    cost = microseconds(measure, lambda state: state.view(state.turn).to_json(), positions(game, ply))
    report(f"{name_of(game)}: a view and its JSON, near move {ply:,}", cost, "µs", at_most=50)


def test_events_of_the_last_move(game, measure, report):
    cost = microseconds(measure, lambda state: state.view(0).events(state.ply - 1), positions(game, MOVES))
    report(f"{name_of(game)}: a view and the last move's events", cost, "µs")


def test_pickle_a_view_after_each_move(game, measure, report):
    def replay(item):
        seed, history = item
        state = game.State(RULES[game], seed)
        for seat, move in history:
            state.play(move, seat)
            pickle.dumps(state.view(seat))

    games = [(seed, state.history) for seed, state in islice(long_games(game).items(), 3)]
    cost = microseconds(measure, replay, games) / MOVES
    report(f"{name_of(game)}: pickle the mover's view, over {MOVES:,} moves", cost, "µs")


@pytest.mark.parametrize("first", [False, True], ids=["later", "first"])
def test_save_and_load(game, first, measure, report):
    """A process's first save and load has yet to learn the spelling of any move."""

    def save_and_load(state):
        if first:
            game.Move._cached.cache_clear()
            game.Move._text_of.cache_clear()
        assert pytoep.from_json(state.to_json()).ply == MOVES

    cost = microseconds(measure, save_and_load, long_games(game).values()) / 1000
    report(f"{name_of(game)}: save and load {MOVES:,} moves{', caches empty' * first}", cost, "ms", at_most=10)


def test_copy(game, measure, report):
    cost = microseconds(measure, game.State.copy, positions(game, MOVES))
    report(f"{name_of(game)}: copy, near move {MOVES:,}", cost, "µs")


def test_undo(game, measure, report):
    def undo_all(state):
        state = state.copy()
        for _ in range(MOVES):
            state.undo()

    report(f"{name_of(game)}: undo", microseconds(measure, undo_all, long_games(game).values()) / MOVES, "µs")


@pytest.mark.parametrize("call", ["play(move)", "play(move, seat, ply=ply)"])
def test_play(game, call, measure, report):
    """A plain `play` speaks for the seat on turn, so these games have no knock out of turn."""

    def record(seed):
        state = game.State(RULES[game], seed)
        while state.ply < MOVES and not state.is_over:
            moves = state.legal_moves()
            state.play(moves[state.ply % len(moves)])
        return seed, state.history

    games = list(map(record, range(20)))

    def replay():
        for seed, history in games:
            play = game.State(RULES[game], seed).play
            if call == "play(move)":
                for _, move in history:
                    play(move)
            else:
                for ply, (seat, move) in enumerate(history):
                    play(move, seat, ply=ply)
        return sum(len(history) for _, history in games)

    report(f"{name_of(game)}: {call}", 1e6 / measure(replay), "µs")


# tracemalloc does not see what cffi allocates, so this reads the resident pages of a fresh process.
PAGES_HELD = """
import sys, pytoep
def pages():
    return int(open("/proc/self/statm").read().split()[1])
saved, games, moves = pytoep.from_json(sys.stdin.read()), int(sys.argv[1]), int(sys.argv[2])
history, before = saved.history[:moves], pages()
states = [type(saved)(saved.rules, seed=int(sys.argv[3])) for _ in range(games)]
for state in states:
    for seat, move in history:
        state.play(move, seat)
print(pages() - before)
"""


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="reads Linux's /proc")
def test_memory(game, report):
    seed, state = next(iter(long_games(game).items()))

    def bytes_a_game(games, moves):
        command = [sys.executable, "-c", PAGES_HELD, str(games), str(moves), str(seed)]
        return (
            int(subprocess.check_output(command, input=state.to_json(), text=True)) * os.sysconf("SC_PAGE_SIZE") / games
        )

    new = bytes_a_game(20_000, 0)
    report(f"{name_of(game)}: memory of a new game", new, "bytes", at_most=4000)
    report(f"{name_of(game)}: memory a move", (bytes_a_game(500, MOVES) - new) / MOVES, "bytes", at_most=128)
