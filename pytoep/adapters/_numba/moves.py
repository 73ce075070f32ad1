"""Moves in compiled code, where they are kept, compared and passed on, but not looked into."""

import operator
from typing import Any

import numpy as np
from numba import objmode
from numba.extending import intrinsic, overload, overload_attribute, overload_method

from pytoep.adapters._numba.calls import peek, require_integers
from pytoep.adapters._numba.children import Children, retyped
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import MOVES, Move, Position, move_at, spill


@intrinsic
def _move_in(typing: Any, position: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return move_at(context, builder, position.game, spill(builder, values[0]))

    return MOVES[position.game](position), emit


@intrinsic
def _moves_of(typing: Any, position: Any) -> Any:
    return Children(position, MOVES[position.game])(position), lambda context, builder, signature, values: values[0]


@overload_attribute(Position, "move", **INLINED)
def _move(self: Any) -> Any:
    return lambda self: None if self.move_key < 0 else _move_in(self)


@overload_method(Position, "legal_moves", **INLINED)
def _legal_moves(self: Any) -> Any:
    return lambda self: _moves_of(self)


@overload(operator.getitem, **INLINED)
def _item(moves: Any, index: Any) -> Any:
    if isinstance(moves, Children):
        require_integers(index=index)
        return lambda moves, index: _move_in(retyped(moves).child(index + len(moves) if index < 0 else index))


@overload(operator.contains, strict=False)
def _contains(moves: Any, move: Any) -> Any:
    def contains(moves: Any, move: Any) -> Any:
        if move is None:
            return False
        for listed in moves:
            if listed == move:
                return True
        position = retyped(moves)
        with objmode(found="boolean"):  # it may be legal in another spelling
            found = move in position.legal_moves()
        return found

    return contains if isinstance(moves, Children) else None


@overload_method(Position, "move_of", strict=False)
def _move_of(self: Any, key: Any) -> Any:
    require_integers(key=key)

    def move_of(self: Any, key: int) -> Any:
        for child in self.children():
            if child.move_key == key:
                return _move_in(child)
        raise ValueError("no legal move has this key")

    return move_of


@overload_method(Move, "_words", **INLINED)
def _words(self: Any) -> Any:
    assert self.size <= 24
    return lambda self: (peek(self, 0, np.int64), peek(self, 8, np.int64), peek(self, 16, np.int64))


@overload(hash, **INLINED)
def _hash(move: Any) -> Any:
    return (lambda move: hash(move._words())) if isinstance(move, Move) else None
