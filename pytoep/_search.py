"""Counting lines and playing random games, in C, for either game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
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
_SHARES_A_THREAD = 32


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
    if not 0 < depth <= engine.longest_line(rules._c):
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


def _play_shares(run: Any, job: CData, work: CData, shares: Iterator[tuple[int, int]], budget: int) -> bool:
    enough = job.moves + budget
    while run(job, work, budget):
        share = next(shares, None)
        if share is None:
            return True
        job.next, job.end = share
        if job.moves >= enough:
            break
    return False


def playouts(
    state: AnyState, games: int, seed: int | None = None, threads: int = 1, max_moves: int = 100_000
) -> Playouts:
    """Plays uniformly random games from `state`, each with its own stock and deals.

    The result depends on the seed, and not on the number of threads.
    """
    root, engine, stream = _root(state), state._engine, fast_seed(seed)
    games, max_moves = within(games, "games", 0, _MOST), within(max_moves, "max_moves", 0, _MOST)
    workers = min(thread_count(threads), max(games, 1))
    # Threads take the games a share at a time, so that one on a slower core does not keep the rest waiting.
    count = workers * _SHARES_A_THREAD if workers > 1 else 1
    shares = iter(list(pairwise(games * share // count for share in range(count + 1))))
    jobs = [ffi.new("pt_playouts *", {"seed": stream, "max_moves": max_moves}) for _ in range(workers)]
    run = partial(engine.playouts_run, state.rules._c, root)
    run_jobs([partial(_play_shares, run, job, engine.new("state"), shares) for job in jobs], _FIRST_SLICE)
    wins = tuple(sum(job.wins[seat] for job in jobs) for seat in range(state.rules.players))
    return Playouts(games, sum(job.moves for job in jobs), wins, sum(job.unfinished for job in jobs))
