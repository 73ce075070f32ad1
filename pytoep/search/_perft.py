"""Perft: counting the lines of play from a position."""

from functools import partial
from typing import Any

from pytoep._base.moves import M
from pytoep._core import ffi
from pytoep._util.checks import within
from pytoep._util.jobs import run_jobs
from pytoep._util.pickles import exported_from
from pytoep.search._common import FIRST_BUDGET, MAX_COUNT, Root, as_position, copy_position

# The core writes each part of its stack before reading it, and most parts it never touches.
_allocate = ffi.new_allocator(should_clear_after_alloc=False)


def leaves_and_moves(state: Root[Any], depth: int, plays_last: bool = False) -> tuple[int, int]:
    """The perft count, and how many moves were played for it. The last ply is only counted, unless `plays_last`."""
    root, depth = copy_position(state), within(depth, "depth", 0, MAX_COUNT)
    engine, rules = state._engine, state.rules
    if not 0 < depth <= engine.longest_line(rules._c):
        return int(depth == 0), 0
    job = ffi.new("pt_perft *", {"depth": depth, "plays_last": plays_last})
    work = _allocate("char[]", engine.perft_bytes(depth))
    run_jobs([partial(engine.perft_run, rules._c, root, job, work)], FIRST_BUDGET)
    return job.leaves, job.moves


@exported_from("pytoep")
def perft(state: Root[Any], depth: int) -> int:
    """The number of sequences of exactly `depth` moves by the seats on turn, within this deal or round."""
    return leaves_and_moves(state, depth)[0]


@exported_from("pytoep")
def perft_by_move(state: Root[M], depth: int) -> dict[M, int]:
    """For each legal move, how many of the sequences that `perft` counts begin with it."""
    root, depth = as_position(state), within(depth, "depth", 1, MAX_COUNT)
    return {move: perft(child, depth - 1) for move, child in zip(root.legal_moves(), root.children(), strict=True)}
