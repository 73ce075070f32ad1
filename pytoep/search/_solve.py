"""The open-hand solver."""

from functools import partial

from pytoep._base.engine import ON_TURN, CData
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep._util.checks import within
from pytoep._util.jobs import run_jobs
from pytoep._util.pickles import exported_from
from pytoep.errors import IllegalMoveError, Reason
from pytoep.search._common import FIRST_BUDGET, MAX_COUNT, Root, copy_position

USUAL_MEMORY_MB = 16

_ANSWERS = {lib.PT_UNDECIDED: None, lib.PT_FAILS: False, lib.PT_WINS: True}
# The core clears the table only as far as it uses it.
_allocate = ffi.new_allocator(should_clear_after_alloc=False)


def _root(state: Root[M]) -> tuple[BaseRules, CData, type[M]]:
    """All that the solver takes from its argument: the rules, a copy of the core's state, and the type of its moves."""
    root = copy_position(state)
    return state.rules, root, state._move_type


def _no_answer(game: str, root: CData) -> ValueError:
    phase = ffi.string(ffi.cast(f"pt_{game}_phase", root.phase)).rpartition("_")[2].lower()
    if phase == "over":
        return IllegalMoveError(Reason.GAME_OVER)
    return ValueError(f"solve needs a card to be due, and this game is in the phase {phase!r}")


def answers_and_nodes(state: Root[M], max_nodes: int | None, table_bytes: int) -> tuple[dict[M, bool | None], int]:
    """What `solve` returns, and how many nodes that took."""
    rules, root, move_type = _root(state)
    max_nodes = MAX_COUNT if max_nodes is None else within(max_nodes, "max_nodes", 0, MAX_COUNT)
    engine = rules._engine
    memory = _allocate("char[]", engine.solve_bytes(table_bytes))
    solver = engine.solve_start(rules._c, root, max_nodes, memory, len(memory))
    if not solver:
        raise _no_answer(engine.name, root)
    run_jobs([partial(engine.solve_run, solver)], FIRST_BUDGET)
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
