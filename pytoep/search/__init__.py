"""Counting lines of play, playing random games and solving open hands, in C. These names are also in `pytoep`."""

from pytoep.search._exact import perft, perft_by_move, solve
from pytoep.search._playouts import Playouts, playouts, playouts_by_move

__all__ = ["Playouts", "perft", "perft_by_move", "playouts", "playouts_by_move", "solve"]
