"""The core's structs as numba values: copied like numbers, with nothing to allocate or count."""

import sys
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel.models import PrimitiveModel
from numba.core.imputils import lower_constant
from numba.extending import NativeValue, box, register_model, typeof_impl, unbox

from pytoep._base import native
from pytoep._base.engine import layout_of
from pytoep._base.moves import BaseMove
from pytoep._base.position import BasePosition
from pytoep._base.position_array import Positions
from pytoep._base.view import AnyView, BaseView
from pytoep._core import ffi
from pytoep._games import GAMES

BLOCK = 32  # bytes


class Struct(types.Type):
    """The name holds the struct's layout, so that `cache=True` never loads code that was compiled for another."""

    def __init__(self, game: str, struct: str, extra: int = 0) -> None:
        c_name = f"pt_{game}_{struct}"
        self.game, self.size = game, ffi.sizeof(c_name) + extra
        super().__init__(f"{game}.{type(self).__name__}_{layout_of(c_name):08x}")


class Position(Struct, types.Hashable):
    def __init__(self, game: str) -> None:
        super().__init__(game, "position")


class Move(Struct, types.Hashable):
    """The core's move, padded with zeros."""

    def __init__(self, game: str) -> None:
        super().__init__(game, "move")


class View(Struct):
    """The core's view, then the address of its rules, and then that address inverted as a seal."""

    def __init__(self, game: str) -> None:
        self.rules_at = ffi.sizeof(f"pt_{game}_view")
        super().__init__(game, "view", 2 * 8)


POSITIONS = {game: Position(game) for game in GAMES}
MOVES = {game: Move(game) for game in GAMES}
VIEWS = {game: View(game) for game in GAMES}


def type_of(value: Any, context: object = None) -> Struct:
    if isinstance(value, BaseMove):
        return MOVES[next(name for name, game in GAMES.items() if isinstance(value, game.Move))]
    return (POSITIONS if isinstance(value, BasePosition) else VIEWS)[value._engine.name]


typeof_impl.register(BasePosition, type_of)
typeof_impl.register(BaseMove, type_of)
typeof_impl.register(BaseView, type_of)


def reserve(builder: Any, kind: Any) -> Any:
    """A place in the function's frame. numba's own `alloca_once` would clear it on every call."""
    with builder.goto_entry_block():
        builder.position_at_start(builder.block)
        place = builder.alloca(kind)
    place.align = BLOCK
    return place


def spill(builder: Any, value: Any) -> Any:
    place = reserve(builder, value.type)
    builder.store(value, place)
    return place


def move_at(context: Any, builder: Any, game: str, position: Any) -> Any:
    """The move that led to the position at this address."""
    move = spill(builder, context.get_constant_null(MOVES[game]))
    start = cgutils.pointer_add(builder, position, ffi.offsetof(f"pt_{game}_position", "move"), cgutils.voidptr_t)
    cgutils.raw_memcpy(builder, move, start, cgutils.intp_t(MOVES[game].size), 1)
    return builder.load(move)


@register_model(Struct)
@register_model(Position)
@register_model(Move)
@register_model(View)
class StructModel(PrimitiveModel):
    """Vectors, since LLVM would copy an array word by word; packed, since containers do not align them.

    An argument is passed as a pointer to a copy.
    """

    def __init__(self, manager: Any, kind: Struct) -> None:
        blocks = [ir.VectorType(ir.IntType(64), BLOCK // 8)] * -(-kind.size // BLOCK)
        super().__init__(manager, kind, ir.LiteralStructType(blocks, packed=True))

    def get_argument_type(self) -> Any:
        return self.be_type.as_pointer()

    def as_argument(self, builder: Any, value: Any) -> Any:
        return spill(builder, value)

    def from_argument(self, builder: Any, value: Any) -> Any:
        return builder.load(value)

    def has_nrt_meminfo(self) -> bool:
        """A typed dict compares keys with `==` only if they claim to hold a reference, and otherwise byte by byte."""
        return True

    def get_nrt_meminfo(self, builder: Any, value: Any) -> Any:
        return cgutils.voidptr_t(None)


def _view_bytes(view: AnyView) -> bytes:
    address = native.address_of(native.kept(view._rules, view._position_type)._c)
    words = (word.to_bytes(8, sys.byteorder) for word in (address, ~address % 2**64))
    return b"".join([ffi.buffer(view._c)[:], *words])


def padded_bytes(value: Any) -> bytes:
    if isinstance(value, BaseMove):
        data = value._code
    else:
        data = native.to_bytes(value) if isinstance(value, BasePosition) else _view_bytes(value)
    return data + bytes(-len(data) % BLOCK)


def call_python(c: Any, function: Any, *arguments: Any) -> Any:
    """The function is pickled by name, so cached code holds no address."""
    found = c.pyapi.unserialize(c.pyapi.serialize_object(function))
    result = c.pyapi.call_function_objargs(found, arguments)
    c.pyapi.decref(found)
    return result


def ask_for(c: Any, function: Any, value: Any, kind: Any) -> Any:
    """Calls a function with a value and the name of the type that it should have."""
    name = c.pyapi.string_from_string(c.context.insert_const_string(c.builder.module, kind.name))
    result = call_python(c, function, value, name)
    c.pyapi.decref(name)
    return result


def checked(value: Any, name: str) -> Any:
    """With an explicit signature, or in a list, numba may ask for a value of any type to be taken as ours."""
    if not isinstance(value, BasePosition | BaseMove | BaseView | Positions) or typeof_impl(value, None).name != name:
        raise TypeError(f"expected {name.partition('_')[0]}, not {value!r:.60}")
    return value


def checked_bytes(value: object, name: str) -> bytes:
    return padded_bytes(checked(value, name))


@unbox(Struct)
def unbox_struct(kind: Struct, value: Any, c: Any) -> Any:
    place = cgutils.alloca_once(c.builder, c.context.get_value_type(kind))
    data = ask_for(c, checked_bytes, value, kind)
    with c.builder.if_then(cgutils.is_not_null(c.builder, data), likely=True):
        c.builder.store(c.builder.load(c.builder.bitcast(c.pyapi.bytes_as_string(data), place.type)), place)
    c.pyapi.decref(data)
    return NativeValue(c.builder.load(place), is_error=cgutils.is_null(c.builder, data))


@box(Position)
@box(Move)
def box_struct(kind: Struct, value: Any, c: Any) -> Any:
    start = c.builder.bitcast(spill(c.builder, value), cgutils.voidptr_t)
    data = c.pyapi.bytes_from_string_and_size(start, cgutils.intp_t(kind.size))
    made = call_python(c, GAMES[kind.game].Move._of if isinstance(kind, Move) else native.from_bytes, data)
    c.pyapi.decref(data)
    return made


_CONSTANTS: dict[bytes, Any] = {}


@lower_constant(Struct)
def constant_struct(context: Any, builder: Any, kind: Struct, value: object) -> Any:
    """A global. It may point to rules, so it is declared as an address, and numba then refuses to cache the code."""
    data = padded_bytes(value)
    address = native.address_of(_CONSTANTS.setdefault(data, ffi.from_buffer(data)))
    start = context.add_dynamic_addr(builder, address, info=kind.name)
    return builder.load(builder.bitcast(start, context.get_value_type(kind).as_pointer()))
