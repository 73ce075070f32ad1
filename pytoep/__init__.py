"""Toepen and Tock, on a small, fast C core.

The games are `pytoep.toepen` and `pytoep.tock`. The functions and classes here work with either.
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from pytoep._util import lazy as _lazy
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
    from pytoep._base.following import Need
    from pytoep._base.picker import Picker
    from pytoep._base.position import AnyPosition
    from pytoep._base.state import AnyState
    from pytoep._base.steps import Choice
    from pytoep._base.tracker import Tracker
    from pytoep._base.view import AnyView
    from pytoep._games import from_json
    from pytoep._render.svg import card_svg
    from pytoep._util.embedding import get_include, get_sources
    from pytoep.analysis import Review, review
    from pytoep.matches import ArenaError, ArenaResult, BotError, TournamentResult, arena, tournament
    from pytoep.search import Playouts, perft, perft_by_move, playouts, playouts_by_move, solve
    from pytoep.training import Batch

__version__ = "0.2.0"
__all__ = [
    "AnyPosition",
    "AnyState",
    "AnyView",
    "ArenaError",
    "ArenaResult",
    "Batch",
    "BotError",
    "Card",
    "Choice",
    "IllegalMoveError",
    "Need",
    "NotationError",
    "Picker",
    "Playouts",
    "PytoepError",
    "Reason",
    "RecordError",
    "Review",
    "RulesError",
    "SetupError",
    "TournamentResult",
    "Tracker",
    "adapters",
    "arena",
    "bots",
    "card_svg",
    "events",
    "from_json",
    "get_include",
    "get_sources",
    "perft",
    "perft_by_move",
    "playouts",
    "playouts_by_move",
    "review",
    "solve",
    "spaces",
    "tock",
    "toepen",
    "tournament",
]

_HOMES = {
    "AnyPosition": "_base.position",
    "AnyState": "_base.state",
    "AnyView": "_base.view",
    "ArenaError": "matches",
    "ArenaResult": "matches",
    "Batch": "training",
    "BotError": "matches",
    "Choice": "_base.steps",
    "Need": "_base.following",
    "Picker": "_base.picker",
    "Playouts": "search",
    "Review": "analysis",
    "TournamentResult": "matches",
    "Tracker": "_base.tracker",
    "arena": "matches",
    "card_svg": "_render.svg",
    "from_json": "_games",
    "get_include": "_util.embedding",
    "get_sources": "_util.embedding",
    "perft": "search",
    "perft_by_move": "search",
    "playouts": "search",
    "playouts_by_move": "search",
    "review": "analysis",
    "solve": "search",
    "tournament": "matches",
}

# Pickles of version 0.1.0 name these modules.
_lazy.redirect("pytoep._actions", "pytoep.errors", ["IllegalActionError"])
_lazy.redirect("pytoep._arena", "pytoep.matches", ["arena"])
_lazy.redirect("pytoep._arena.results", "pytoep.matches", ["ArenaError", "ArenaResult", "BotError", "Game", "Standing"])
_lazy.redirect("pytoep._batch", "pytoep.training", ["Batch"])
_lazy.redirect("pytoep._embedding", "pytoep", ["get_include", "get_sources"])
_lazy.redirect("pytoep._search", "pytoep.search", ["Playouts", "perft", "perft_by_move", "playouts"])


def __dir__() -> list[str]:
    return __all__


if not _TYPE_CHECKING:  # with a `__getattr__`, a type checker would accept any misspelt name
    __getattr__ = _lazy.loader(__name__, _HOMES)
