"""Playouts: random games from a position, or from the worlds of a view."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeAlias

from pytoep._base.engine import CData, fast_seed
from pytoep._base.moves import M
from pytoep._base.position import BasePosition
from pytoep._base.rules import BaseRules
from pytoep._base.state import BaseState
from pytoep._base.view import BaseView
from pytoep._core import ffi, lib
from pytoep._formats.older import set_fields
from pytoep._util.checks import within
from pytoep._util.jobs import run_jobs, thread_count
from pytoep._util.pickles import exported_from
from pytoep.search._exact import MAX_COUNT, Root, as_position, copy_position

Source: TypeAlias = Root[M] | BaseView[Any, M, Any]
Run: TypeAlias = Callable[[CData, CData, int], bool]  # takes a job, a state to work in and a budget

_MAX_MOVES: int = lib.PT_PLAYOUT_MOVES
_JOBS_PER_THREAD = 32
_JOB = ffi.typeof("pt_playouts *")


@exported_from("pytoep")
@dataclass(frozen=True)
class Playouts:
    """The result of `playouts`: how many `games` and `moves` were played.

    `wins` is by seat, and `unfinished` counts the games that reached `max_moves`. `payoffs` is each seat's mean over
    all the games, of which an unfinished one pays 0. It is empty in a result that was pickled without it.
    """

    games: int
    moves: int
    wins: tuple[int, ...]
    unfinished: int
    payoffs: tuple[float, ...] = ()

    __setstate__ = set_fields


def _work(run: Run, state: CData, current: list[CData], waiting: Iterator[CData], budget: int) -> bool:
    """One thread's part. It takes a job at a time, so that a slower core does not keep the others waiting."""
    while run(job := current[0], state, budget):
        if (following := next(waiting, None)) is None:
            return True
        current[0] = following
        if (budget := budget - job.moves - 1) <= 0:
            break
    return False


def _checked(source: Source[M]) -> Source[M]:
    if not isinstance(source, (BaseState, BasePosition, BaseView)):
        raise TypeError(f"playouts start from a State, a Position or a View, not {type(source).__name__}")
    return source


def _runner(source: Source[Any]) -> Run:
    if isinstance(source, BaseView):
        BaseView.positions(source, 1, 0)  # refuses a view that no world agrees with
        return partial(source._engine.view_playouts_run, source.rules._c, source._c)
    return partial(source._engine.playouts_run, source.rules._c, copy_position(source))


def _shares(games: int, most: int, rules: BaseRules) -> list[tuple[int, int]]:
    """Splits the games into up to `most` ranges. Lanes need those to part between blocks."""
    unit = lib.PT_PLAYOUT_BLOCK if uses_lanes(rules) else 1
    units = (games + most * unit - 1) // (most * unit)
    size = max(units, 1) * unit
    return [(start, min(start + size, games)) for start in range(0, games or 1, size)]


def _total(jobs: list[CData], games: int, players: int) -> Playouts:
    moves, unfinished, wins, payoffs = 0, 0, [0] * players, [0] * players
    for job in jobs:
        moves, unfinished = moves + job.moves, unfinished + job.unfinished
        won, low, carries = job.wins, job.payoffs, job.carries
        for seat in range(players):
            wins[seat] += won[seat]
            payoffs[seat] += low[seat] + (carries[seat] << 64)
    return Playouts(games, moves, tuple(wins), unfinished, tuple([payoff / (games or 1) for payoff in payoffs]))


def play_out(
    source: Source[Any],
    games: int,
    seed: int | None,
    threads: int = 1,
    max_moves: int = _MAX_MOVES,
    first_moves: Sequence[CData] = (ffi.NULL,),
    lanes: int = lib.PT_LANES_BEST,
) -> list[Playouts]:
    """The playouts after each of `first_moves`. `lanes` is for tests and benchmarks."""
    run, rules, stream = _runner(_checked(source)), source.rules, fast_seed(seed)
    games, max_moves = within(games, "games", 0, MAX_COUNT), within(max_moves, "max_moves", 0, MAX_COUNT)

    def new_job(first: CData, start: int, end: int) -> CData:
        job = ffi.new(_JOB, (stream, start, end, max_moves))
        job.first, job.lanes = first, lanes
        return job

    if (threads := thread_count(threads)) == 1 or not first_moves:
        results, state = [], source._engine.new("state")
        for first in first_moves:
            run_jobs([partial(run, job := new_job(first, 0, games), state)])
            results.append(_total([job], games, rules.players))
        return results
    shares = _shares(games, 1 + threads * _JOBS_PER_THREAD // len(first_moves), rules)
    by_move = [[new_job(first, *share) for share in shares] for first in first_moves]
    waiting = iter([job for jobs in by_move for job in jobs])
    workers = [partial(_work, run, source._engine.new("state"), [job], waiting) for job in islice(waiting, threads)]
    run_jobs(workers)
    return [_total(jobs, games, rules.players) for jobs in by_move]


def uses_lanes(rules: BaseRules) -> bool:
    """Whether this build plays these rules' larger jobs in vector lanes."""
    return bool(rules._engine.has_lanes(rules._c))


def one_at_a_time(source: Source[Any], games: int, seed: int | None = None) -> Playouts:
    """Playouts without lanes, for benchmarks."""
    return play_out(source, games, seed, lanes=lib.PT_LANES_NONE)[0]


@exported_from("pytoep")
def playouts(
    state: Source[Any], games: int, seed: int | None = None, threads: int = 1, max_moves: int = _MAX_MOVES
) -> Playouts:
    """Plays `games` uniformly random games from a state or a position, each with its own stock and deals.

    From a view, each game also has a world of its own, drawn as `view.sample` draws it. A game stops unfinished after
    `max_moves` moves. The result depends on the seed, and not on the number of `threads`.
    """
    return play_out(state, games, seed, threads, max_moves)[0]


@exported_from("pytoep")
def playouts_by_move(source: Source[M], games: int, seed: int | None = None, threads: int = 1) -> dict[M, Playouts]:
    """For each of `source.legal_moves()`, the `playouts` after it. From a view, all moves meet the same worlds."""
    source = source if isinstance(source, BaseView) else as_position(_checked(source))  # type: ignore[arg-type]
    moves = source.legal_moves()
    first_moves = [source._engine.new("move", source._engine.read("move", move._code)[0]) for move in moves]
    return dict(zip(moves, play_out(source, games, seed, threads, first_moves=first_moves), strict=True))
