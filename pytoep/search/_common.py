"""What perft, playouts and the solver share."""

from typing import Any, TypeAlias

from pytoep._base.engine import CData
from pytoep._base.moves import M
from pytoep._base.position import BasePosition
from pytoep._base.state import BaseState

MAX_COUNT = 2**63 - 1
FIRST_BUDGET = 10_000  # moves for a job's first call


Root: TypeAlias = BaseState[Any, M, Any] | BasePosition[Any, M]


def as_position(root: Root[M]) -> BasePosition[Any, M]:
    """Where a search starts, as a value that no other thread can change under it."""
    if isinstance(root, BasePosition):
        return root
    if not isinstance(root, BaseState):
        wanted = f"state must be a State, not {type(root).__name__}"
        raise TypeError(f"{wanted}; view.sample(seed) makes one from a view, and a Position will do too")
    return BaseState.position(root)  # a subclass may have a `position` of its own


def copy_position(root: Root[Any]) -> CData:
    """The core's state struct at the root."""
    position = as_position(root)
    return position._engine.new("state", position._state[0])
