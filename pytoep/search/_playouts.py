"""Playouts: random games from a position."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

from pytoep._base.engine import CData, fast_seed
from pytoep._core import ffi
from pytoep._util.checks import within
from pytoep._util.jobs import run_jobs, thread_count
from pytoep._util.lazy import exported_from
from pytoep.search._common import FIRST_BUDGET, MAX_COUNT, Root, copy_position

_CHUNKS_PER_THREAD = 32


@exported_from("pytoep")
@dataclass(frozen=True, slots=True)
class Playouts:
    """The result of `playouts`: how many `games` and `moves` were played.

    `wins` is by seat, and `unfinished` counts the games that reached `max_moves`.
    """

    games: int
    moves: int
    wins: tuple[int, ...]
    unfinished: int


def _play_chunks(run: Any, job: CData, work: CData, chunks: Iterator[tuple[int, int]], budget: int) -> bool:
    enough = job.moves + budget
    while run(job, work, budget):
        chunk = next(chunks, None)
        if chunk is None:
            return True
        job.next, job.end = chunk
        if job.moves >= enough:
            break
    return False


@exported_from("pytoep")
def playouts(
    state: Root[Any], games: int, seed: int | None = None, threads: int = 1, max_moves: int = 100_000
) -> Playouts:
    """Plays `games` uniformly random games from `state`, each with its own stock and deals.

    A game stops unfinished after `max_moves` moves. The result depends on the seed, and not on the number of `threads`.
    """
    root, engine, stream = copy_position(state), state._engine, fast_seed(seed)
    games, max_moves = within(games, "games", 0, MAX_COUNT), within(max_moves, "max_moves", 0, MAX_COUNT)
    workers = min(thread_count(threads), max(games, 1))
    # Threads take the games a chunk at a time, so that one on a slower core does not keep the rest waiting.
    count = workers * _CHUNKS_PER_THREAD if workers > 1 else 1
    chunks = iter(list(pairwise(games * chunk // count for chunk in range(count + 1))))
    jobs = [ffi.new("pt_playouts *", {"seed": stream, "max_moves": max_moves}) for _ in range(workers)]
    run = partial(engine.playouts_run, state.rules._c, root)
    run_jobs([partial(_play_chunks, run, job, engine.new("state"), chunks) for job in jobs], FIRST_BUDGET)
    wins = tuple(sum(job.wins[seat] for job in jobs) for seat in range(state.rules.players))
    return Playouts(games, sum(job.moves for job in jobs), wins, sum(job.unfinished for job in jobs))
