"""The bot that searches: its settings, its threads and its clock. The search itself is csrc/ai/mcts.inc."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real
from time import perf_counter
from typing import Generic

from pytoep._base.engine import CData, fast_seed
from pytoep._base.moves import M
from pytoep._core import ffi
from pytoep._util.checks import quote, within
from pytoep._util.jobs import Job, run_jobs, thread_count
from pytoep._util.lazy import exported_from
from pytoep.bots._simple import BaseBot, View, require_turn
from pytoep.errors import SetupError

_USUAL_ITERATIONS = 10_000
_USUAL_MEMORY_MB = 64
_MEGABYTE = 2**20
# A count of iterations is divided among trees by its size alone, so that threads cannot change the result.
_SMALLEST_TREE = 2000
_MOST_TREES = 8
# Each move starts with this many visits at the heuristic's prior, so that a few lucky results cannot make it best.
_PRIOR_VISITS = 20
_FIRST_BUDGET = 1000

# Memory that is not cleared costs nothing until the tree grows into it.
_allocate = ffi.new_allocator(should_clear_after_alloc=False)


@exported_from("pytoep.bots")
@dataclass(frozen=True, slots=True)
class Hint(Generic[M]):
    """One result of `SearchBot.analyse`.

    `value` is the estimated chance of winning the game after `move`, and `visits` how many iterations tried it.
    """

    move: M
    value: float
    visits: int


def _positive_seconds(seconds: float) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise TypeError(f"seconds must be a number, not {quote(seconds)}")
    if not 0 < seconds < 1e9:
        raise ValueError(f"seconds must be above 0 and finite, not {quote(seconds)}")
    return float(seconds)


class _Tree:
    """One search tree in the core, and its memory."""

    def __init__(self, view: View[M], seed: int, number: int, iterations: int, memory: int) -> None:
        engine, rules = view._engine, view.rules._c
        size = min(memory, engine.search_bytes(rules, view._c, min(iterations, 2**32 - 1)))
        self.memory = _allocate("char[]", size)
        self.head: CData = engine.search_start(rules, view._c, seed, number, self.memory, size)
        if not self.head:
            raise SetupError("no deal agrees with this view")
        self.view = view  # the core points into it
        self.run = engine.search_run
        self.left = iterations


def _job(tree: _Tree, spare: Iterator[_Tree], deadline: float) -> Job:
    """Grows a tree, and then any spare ones that no other thread has taken.

    Each call aims to use half the time that is left, at the pace of the one before.
    """
    affordable = _FIRST_BUDGET if deadline == math.inf else 1.0

    def run(budget: int) -> bool:
        nonlocal affordable, tree
        started = perf_counter()
        iterations = int(min(budget, tree.left, affordable))
        tree.run(tree.head, iterations)
        tree.left -= iterations
        if not tree.left:
            tree = next(spare, tree)
        now = perf_counter()
        pace = iterations / (now - started + 1e-9)
        affordable = max(1, min(pace * (deadline - now) / 2, 4 * iterations))
        return not tree.left or now >= deadline

    return run


def _merge_trees(trees: list[_Tree]) -> list[tuple[int, float, int]]:
    """Each move's index in the list, value and visits over all trees, best first."""
    heads = [tree.head for tree in trees]
    count, usual = heads[0].count, heads[0].usual
    gains, visits = [0.0] * count, [0] * count
    for head in heads:
        for index, tally in enumerate(head.tallies[0:count]):
            gains[index] += tally.gain
            visits[index] += tally.visits
    level = sum(head.usual_total for head in heads) / visits[usual]
    gains = [
        (gains[index] + _PRIOR_VISITS * heads[0].tallies[index].prior) / (visits[index] + _PRIOR_VISITS)
        for index in range(count)
    ]
    order = sorted(range(count), key=lambda index: (gains[index], index == usual), reverse=True)
    return [(index, min(max(level + gains[index], 0.0), 1.0), visits[index]) for index in order]


@exported_from("pytoep.bots")
class SearchBot(BaseBot):
    """Plays by information-set Monte Carlo tree search.

    It thinks for `iterations` or for `seconds` a move: with both, until either runs out, and with neither, for
    10,000 iterations. Without `seconds`, the same seed and view give the same answer on any number of `threads`.
    A search never takes more than `memory_mb` megabytes: a tree that fills its share goes on without growing.
    """

    def __init__(
        self,
        iterations: int | None = None,
        seconds: float | None = None,
        threads: int = 1,
        seed: int | None = None,
        memory_mb: int = _USUAL_MEMORY_MB,
    ) -> None:
        if iterations is None and seconds is None:
            iterations = _USUAL_ITERATIONS
        self._iterations = None if iterations is None else within(iterations, "iterations", 1, 2**62)
        self._seconds = None if seconds is None else _positive_seconds(seconds)
        self._threads = thread_count(threads)
        self._memory_mb = within(memory_mb, "memory_mb", 1, 2**16)
        super().__init__(seed)

    def _reseed(self, seed: int | None) -> None:
        self._seed = fast_seed(seed)

    def _make_trees(self, view: View[M]) -> list[_Tree]:
        total, memory = self._iterations or 2**62, self._memory_mb * _MEGABYTE
        wanted = self._threads if self._seconds else min(2 ** (total // _SMALLEST_TREE // 2).bit_length(), _MOST_TREES)
        count = min(wanted, total, memory // view._engine.search_bytes(view.rules._c, view._c, 0))
        seed = (self._seed + view.ply * 0x2545F4914F6CDD1D) % 2**64
        return [_Tree(view, seed, number, (total + number) // count, memory // count) for number in range(count)]

    def _search(self, view: View[M], started: float) -> list[tuple[int, float, int]]:
        deadline = started + (self._seconds or math.inf)
        trees = self._make_trees(view)
        threads = min(self._threads, len(trees))
        spare = iter(trees[threads:])
        run_jobs([_job(tree, spare, deadline) for tree in trees[:threads]], _FIRST_BUDGET)
        return _merge_trees(trees)

    def _decide(self, view: View[M]) -> M | None:
        started, moves = perf_counter(), view.legal_moves()
        best = 0 if len(moves) == 1 and view.seat == view.turn else self._search(view, started)[0][0]
        return moves[best] if best < len(moves) else None

    def analyse(self, view: View[M]) -> tuple[Hint[M], ...]:
        """A `Hint` for every entry of `view.legal_moves()`, best first. `view.listed` finds any move's entry."""
        require_turn(view)
        started, moves = perf_counter(), view.legal_moves()
        return tuple(Hint(moves[index], value, visits) for index, value, visits in self._search(view, started))

    def __repr__(self) -> str:
        settings = {
            "iterations": self._iterations,
            "seconds": self._seconds,
            "threads": self._threads > 1 and self._threads,
            "memory_mb": self._memory_mb != _USUAL_MEMORY_MB and self._memory_mb,
        }
        return f"{type(self).__name__}({', '.join(f'{name}={value}' for name, value in settings.items() if value)})"
