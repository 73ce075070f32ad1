"""Toepen and Tock, on a small, fast C core.

The games are `pytoep.toepen` and `pytoep.tock`; what serves both is here.
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from pytoep import _lazy
from pytoep.cards import Card
from pytoep.errors import (
    IllegalMoveError,
    NotationError,
    PytoepError,
    Reason,
    RecordError,
    RulesError,
    SetupError,
)

if _TYPE_CHECKING:
    from pytoep import adapters, bots, events, spaces, tock, toepen
    from pytoep._arena import ArenaError, ArenaResult, BotError, arena
    from pytoep._batch import Batch
    from pytoep._embedding import get_include, get_sources
    from pytoep._records import from_json
    from pytoep._search import Playouts, perft, perft_by_move, playouts
    from pytoep._state import AnyState
    from pytoep._view import AnyView

__version__ = "0.1.0"
__all__ = [
    "AnyState",
    "AnyView",
    "ArenaError",
    "ArenaResult",
    "Batch",
    "BotError",
    "Card",
    "IllegalMoveError",
    "NotationError",
    "Playouts",
    "PytoepError",
    "Reason",
    "RecordError",
    "RulesError",
    "SetupError",
    "adapters",
    "arena",
    "bots",
    "events",
    "from_json",
    "get_include",
    "get_sources",
    "perft",
    "perft_by_move",
    "playouts",
    "spaces",
    "tock",
    "toepen",
]

_HOMES = {
    "AnyState": "_state",
    "AnyView": "_view",
    "ArenaError": "_arena",
    "ArenaResult": "_arena",
    "Batch": "_batch",
    "BotError": "_arena",
    "Playouts": "_search",
    "arena": "_arena",
    "from_json": "_records",
    "get_include": "_embedding",
    "get_sources": "_embedding",
    "perft": "_search",
    "perft_by_move": "_search",
    "playouts": "_search",
}


def __dir__() -> list[str]:
    return __all__


if not _TYPE_CHECKING:  # a type checker would take any misspelt name for one of these
    __getattr__ = _lazy.loader(__name__, _HOMES)
