"""Perft: counting the lines of play from a position."""

from functools import partial
from typing import Any

from pytoep._base.engine import CData
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState, BaseState
from pytoep._core import ffi
from pytoep._util.checks import within
from pytoep._util.jobs import run_jobs
from pytoep._util.lazy import exported_from
from pytoep.search._common import FIRST_BUDGET, MAX_COUNT, copy_position


def _count_lines(rules: BaseRules, root: CData, depth: int) -> tuple[int, int]:
    engine = rules._engine
    if not 0 < depth <= engine.longest_line(rules._c):
        return int(depth == 0), 0
    job, work = ffi.new("pt_perft *", {"depth": depth}), ffi.new("char[]", engine.perft_bytes(depth))
    run_jobs([partial(engine.perft_run, rules._c, root, job, work)], FIRST_BUDGET)
    return job.leaves, job.moves


def leaves_and_moves(state: AnyState, depth: int) -> tuple[int, int]:
    """The perft count, and how many moves were played for it: the last ply is counted without being played."""
    root = copy_position(state)
    return _count_lines(state.rules, root, within(depth, "depth", 0, MAX_COUNT))


@exported_from("pytoep")
def perft(state: AnyState, depth: int) -> int:
    """The number of sequences of exactly `depth` moves by the seats on turn, within this deal or round."""
    return leaves_and_moves(state, depth)[0]


@exported_from("pytoep")
def perft_by_move(state: BaseState[Any, M, Any], depth: int) -> dict[M, int]:
    """For each legal move, how many of the sequences that `perft` counts begin with it."""
    copy_position(state)
    depth = within(depth, "depth", 1, MAX_COUNT)
    state, engine, counts = state.copy(), state._engine, {}
    for move in state.legal_moves():
        child = copy_position(state)
        goes_on = engine.descend(state.rules._c, child, engine.read("move", move._code))
        counts[move] = _count_lines(state.rules, child, depth - 1)[0] if goes_on else int(depth == 1)
    return counts
