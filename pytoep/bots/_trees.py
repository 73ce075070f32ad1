"""Grows search trees in the core, on threads and against a clock. The search itself is csrc/ai/mcts.inc."""

import math
from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

from pytoep._base.engine import CData, new_uncleared
from pytoep._base.view import AnyView
from pytoep._core import ffi, lib
from pytoep._util.jobs import Job, run_jobs
from pytoep.bots._network import Network
from pytoep.bots._simple import NO_DEAL
from pytoep.errors import SetupError

_FIRST_BUDGET = 1000


class Root(NamedTuple):
    """What the trees of one search share."""

    view: AnyView
    network: Network | None
    seed: int


class Tree:
    """One search tree in the core, and its memory."""

    def __init__(self, root: Root, number: int, iterations: int, memory: int) -> None:
        view, network, seed = root
        engine, rules, weights = view._engine, view.rules._c, network._c if network else ffi.NULL
        size = min(memory, engine.search_bytes(rules, view._c, min(iterations, 2**32 - 1)))
        self.memory = new_uncleared("char[]", size)
        self.head: CData = engine.search_start_with(rules, view._c, weights, seed, number, self.memory, size)
        if not self.head:
            raise SetupError(NO_DEAL)
        self.root = root  # the core points into its view and its network
        self.run = engine.search_run
        self.left = iterations


def _job(tree: Tree, spare: Iterator[Tree], deadline: float) -> Job:
    """Grows a tree, and then any spare ones that no other thread has taken.

    Each call aims to use half the time that is left, at the pace of the one before, but grows at most fourfold.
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


def grow(trees: list[Tree], threads: int, deadline: float) -> None:
    """Grows them all, and adds what the others have found to the first."""
    spare = iter(trees[threads:])
    run_jobs([_job(tree, spare, deadline) for tree in trees[:threads]], _FIRST_BUDGET)
    for tree in trees[1:]:
        lib.pt_search_merge(trees[0].head, tree.head)
