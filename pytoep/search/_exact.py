"""The searches of every line from a position: perft counts them, and the solver finds those that win."""

from functools import partial
from typing import Any, TypeAlias

from pytoep._base.engine import ON_TURN, CData, new_uncleared
from pytoep._base.moves import M
from pytoep._base.position import BasePosition
from pytoep._base.state import BaseState
from pytoep._core import ffi, lib
from pytoep._util.checks import within
from pytoep._util.jobs import run_jobs
from pytoep._util.pickles import exported_from
from pytoep.errors import IllegalMoveError, Reason

MAX_COUNT = 2**63 - 1
USUAL_MEMORY_MB = 16

_ANSWERS = {lib.PT_UNDECIDED: None, lib.PT_FAILS: False, lib.PT_WINS: True}

Root: TypeAlias = BaseState[Any, M, Any] | BasePosition[Any, M]


def _checked(root: Root[M]) -> Root[M]:
    if not isinstance(root, (BaseState, BasePosition)):
        wanted = f"state must be a State, not {type(root).__name__}"
        raise TypeError(f"{wanted}; view.sample(seed) makes one from a view, and a Position will do too")
    return root


def as_position(root: Root[M]) -> BasePosition[Any, M]:
    root = _checked(root)
    return root if isinstance(root, BasePosition) else BaseState.position(root)  # a subclass may reuse that name


def copy_position(root: Root[Any]) -> CData:
    """A copy of the core's state, which no other thread can change under the search."""
    state = _checked(root)._state  # held in a variable, since `state[0]` does not keep it alive
    return root._engine.new("state", state[0])


def leaves_and_moves(state: Root[Any], depth: int, plays_last: bool = False) -> tuple[int, int]:
    """The perft count, and how many moves were played for it. The last ply is only counted, unless `plays_last`."""
    root, depth = copy_position(state), within(depth, "depth", 0, MAX_COUNT)
    engine, rules = state._engine, state.rules
    if not 0 < depth <= engine.longest_line(rules._c):
        return int(depth == 0), 0
    job = ffi.new("pt_perft *", {"depth": depth, "plays_last": plays_last})
    work = new_uncleared("char[]", engine.perft_bytes(depth))
    run_jobs([partial(engine.perft_run, rules._c, root, job, work)])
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


def _no_answer(phase: str) -> ValueError:
    if phase == "over":
        return IllegalMoveError(Reason.GAME_OVER)
    return ValueError(f"solve needs a card to be due, and this game is in the phase {phase!r}")


def answers_and_nodes(state: Root[M], max_nodes: int | None, table_bytes: int) -> tuple[dict[M, bool | None], int]:
    """What `solve` returns, and how many nodes that took."""
    root = copy_position(state)
    rules, move_type = state.rules, state._move_type
    max_nodes = MAX_COUNT if max_nodes is None else within(max_nodes, "max_nodes", 0, MAX_COUNT)
    engine = rules._engine
    memory = new_uncleared("char[]", engine.solve_bytes(table_bytes))
    solver = engine.solve_start(rules._c, root, max_nodes, memory, len(memory))
    if not solver:
        raise _no_answer(engine.phase_names()[root.phase])
    run_jobs([partial(engine.solve_run, solver)])
    count, size = solver.count, move_type._size
    moves = engine.array("move", count)
    engine.moves(rules._c, root, ON_TURN, moves, count)
    codes, verdicts = ffi.buffer(moves), ffi.unpack(solver.verdicts, count)
    answers = {move_type._of(codes[i * size : (i + 1) * size]): _ANSWERS[verdicts[i]] for i in range(count)}
    return answers, solver.nodes


def table_size(memory_mb: int) -> int:
    return within(memory_mb, "memory_mb", 1, 2**16) * 2**20


@exported_from("pytoep")
def solve(state: Root[M], max_nodes: int | None = None, *, memory_mb: int = USUAL_MEMORY_MB) -> dict[M, bool | None]:
    """Which moves win with all cards open, when everyone outside the mover's team plays against it.

    In Toepen, for each playable card: whether the mover can force the last trick if nobody knocks. In Tock, for each
    legal move: whether its team can force a win within this deal. A move that is undecided after `max_nodes` has None.
    The transposition table takes at most `memory_mb` megabytes.
    """
    return answers_and_nodes(state, max_nodes, table_size(memory_mb))[0]
