"""What perft, playouts and the solver share."""

from typing import Any, TypeAlias

from pytoep._base.engine import CData
from pytoep._base.moves import M
from pytoep._base.position import BasePosition
from pytoep._base.state import BaseState

MAX_COUNT = 2**63 - 1
FIRST_BUDGET = 10_000  # moves for a job's first call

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
