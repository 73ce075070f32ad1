from ._exact import perft as perft
from ._exact import perft_by_move as perft_by_move
from ._exact import solve as solve
from ._playouts import Playouts as Playouts
from ._playouts import playouts as playouts
from ._playouts import playouts_by_move as playouts_by_move
