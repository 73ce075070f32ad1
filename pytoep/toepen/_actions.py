"""The names of Toepen's actions."""

from pytoep._base.engine import CData
from pytoep._core import ffi
from pytoep.toepen.moves import Move


def action_name(action: CData) -> str:
    """An action decodes to a move. A bet's amount is then in eighths of the largest bet."""
    name = str(Move._of(ffi.buffer(ffi.addressof(action))[:]))
    return f"{name}/8" if action.amount else name
