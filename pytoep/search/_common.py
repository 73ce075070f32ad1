"""What perft, playouts and the solver share."""

from pytoep._base.engine import CData
from pytoep._base.state import AnyState, BaseState

MAX_COUNT = 2**63 - 1
FIRST_BUDGET = 10_000  # moves for a job's first call


def copy_position(state: AnyState) -> CData:
    """A copy of the position, which no other thread can change under the search."""
    if not isinstance(state, BaseState):
        raise TypeError(f"state must be a State, not {type(state).__name__}; view.sample(seed) makes one from a view")
    return state._engine.new("state", state._state[0])
