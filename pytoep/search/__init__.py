"""Counting lines of play and playing random games, in C. These names are also in `pytoep` itself."""

from pytoep.search._perft import perft, perft_by_move
from pytoep.search._playouts import Playouts, playouts

__all__ = ["Playouts", "perft", "perft_by_move", "playouts"]
