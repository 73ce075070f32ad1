"""Counting lines and playing random games, in C, for either game."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pytoep._checks import within
from pytoep._core import ffi
from pytoep._engine import CData, fast_seed
from pytoep._moves import M
from pytoep._rules import BaseRules
from pytoep._slices import run_jobs, thread_count
from pytoep._state import AnyState, BaseState

_MOST = 2**63 - 1
_FIRST_SLICE = 10_000


@dataclass(frozen=True, slots=True)
class Playouts:
    """The result of `playouts`. `wins` is by seat, and `unfinished` counts the games that reached `max_moves`."""

    games: int
    moves: int
    wins: tuple[int, ...]
    unfinished: int


def _root(state: AnyState) -> CData:
    """A copy of the position, which no other thread can change under the search."""
    if not isinstance(state, BaseState):
        raise TypeError(f"state must be a State, not {type(state).__name__}; view.sample(seed) makes one from a view")
    return state._engine.new("state", state._state[0])


def _count_lines(rules: BaseRules, root: CData, depth: int) -> tuple[int, int]:
    engine = rules._engine
    if not 0 < depth <= engine.constant("longest_line"):
        return int(depth == 0), 0
    job, work = ffi.new("pt_perft *", {"depth": depth}), ffi.new("char[]", engine.perft_bytes(depth))
    run_jobs([partial(engine.perft_run, rules._c, root, job, work)], _FIRST_SLICE)
    return job.leaves, job.moves


def leaves_and_moves(state: AnyState, depth: int) -> tuple[int, int]:
    """A perft, and how many moves it really played: the last ply is counted without playing it."""
    root = _root(state)
    return _count_lines(state.rules, root, within(depth, "depth", 0, _MOST))


def perft(state: AnyState, depth: int) -> int:
    """The number of sequences of exactly `depth` moves by the seats on turn, within this deal or round."""
    return leaves_and_moves(state, depth)[0]


def perft_by_move(state: BaseState[Any, M, Any], depth: int) -> dict[M, int]:
    """`perft`, divided among the first moves."""
    _root(state)
    depth = within(depth, "depth", 1, _MOST)
    state, engine, counts = state.copy(), state._engine, {}
    for move in state.legal_moves():
        child = _root(state)
        goes_on = engine.descend(state.rules._c, child, engine.read("move", move._code))
        counts[move] = _count_lines(state.rules, child, depth - 1)[0] if goes_on else int(depth == 1)
    return counts


def playouts(
    state: AnyState, games: int, seed: int | None = None, threads: int = 1, max_moves: int = 100_000
) -> Playouts:
    """Plays uniformly random games from `state`, each with its own stock and deals.

    The result depends on the seed, and not on the number of threads.
    """
    root, engine, stream = _root(state), state._engine, fast_seed(seed)
    games, max_moves = within(games, "games", 0, _MOST), within(max_moves, "max_moves", 0, _MOST)
    shares = min(thread_count(threads), max(games, 1))
    bounds = [games * share // shares for share in range(shares + 1)]
    jobs = [ffi.new("pt_playouts *", [stream, *bounds[i : i + 2], max_moves]) for i in range(shares)]
    run = partial(engine.playouts_run, state.rules._c, root)
    run_jobs([partial(run, job, engine.new("state")) for job in jobs], _FIRST_SLICE)
    wins = tuple(sum(job.wins[seat] for job in jobs) for seat in range(state.rules.players))
    return Playouts(games, sum(job.moves for job in jobs), wins, sum(job.unfinished for job in jobs))
