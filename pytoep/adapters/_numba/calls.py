"""Calling the core from compiled code. Functions are linked by name, so cached code holds no address."""

from typing import Any

from llvmlite import binding, ir
from numba.core import cgutils, types
from numba.core.errors import TypingError
from numba.extending import intrinsic

from pytoep._base.native import address_of
from pytoep._core import ffi, lib
from pytoep._games import GAMES
from pytoep.adapters._numba.values import POSITIONS, Struct, reserve, spill

for _name in dir(lib):
    if _name.startswith(tuple(f"pt_{game}_{part}" for game in GAMES for part in ("position_", "sample_seed"))):
        binding.add_symbol(_name, address_of(ffi.addressof(lib, _name)))


def _llvm_type(c_type: Any) -> Any:
    if c_type.kind == "void":
        return ir.VoidType()
    return cgutils.voidptr_t if c_type.kind == "pointer" else ir.IntType(8 * ffi.sizeof(c_type))


def _convert(builder: Any, value: Any, kind: Any) -> Any:
    if not isinstance(kind, ir.PointerType):
        return builder.trunc(value, kind)
    return builder.bitcast(value, kind) if isinstance(value.type, ir.PointerType) else builder.inttoptr(value, kind)


def emit_call(builder: Any, game: str, name: str, arguments: list[Any]) -> Any:
    """Calls pt_GAME_NAME with pointers and 64-bit integers, and gives its result as such an integer."""
    name = f"pt_{game}_{name}"
    declared = ffi.typeof(getattr(lib, name))
    # C widens a bool argument to 32 bits.
    kinds = [ir.IntType(32) if kind.cname == "_Bool" else _llvm_type(kind) for kind in declared.args]
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_llvm_type(declared.result), kinds), name)
    function.attributes.add("nounwind")
    result = builder.call(function, [_convert(builder, *pair) for pair in zip(arguments, kinds, strict=True)])
    return None if declared.result.kind == "void" else builder.sext(result, ir.IntType(64))


def _lowered(context: Any, builder: Any, kinds: Any, values: Any) -> list[Any]:
    """A struct and an array are passed by address."""

    def lower(kind: Any, value: Any) -> Any:
        if isinstance(kind, Struct):
            return spill(builder, value)
        if isinstance(kind, types.Array):
            return context.make_array(kind)(context, builder, value).data
        return context.cast(builder, value, kind, types.int64)

    return list(map(lower, kinds, cgutils.unpack_tuple(builder, values)))


@intrinsic(prefer_literal=True)
def call(typing: Any, owner: Any, name: Any, arguments: Any) -> Any:
    """The result of a function of the game that `owner` belongs to."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit_call(builder, owner.game, name.literal_value, _lowered(context, builder, arguments, values[2]))

    return types.int64(owner, name, arguments), emit


@intrinsic(prefer_literal=True)
def call_for_position(typing: Any, owner: Any, name: Any, arguments: Any) -> Any:
    """The result of a function that writes a position in a last argument, and that position."""
    result = types.Tuple([types.int64, owner])

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        made, given = reserve(builder, context.get_value_type(owner)), _lowered(context, builder, arguments, values[2])
        status = emit_call(builder, owner.game, name.literal_value, [*given, made])
        return context.make_tuple(builder, result, [status, builder.load(made)])

    return result(owner, name, arguments), emit


@intrinsic
def peek(typing: Any, struct: Any, offset: Any, number: Any) -> Any:
    """The number of this type that lies `offset` bytes into a struct."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = context.get_value_type(number.instance_type)
        return builder.load(
            cgutils.pointer_add(builder, spill(builder, values[0]), values[1], kind.as_pointer()), align=1
        )

    return number.instance_type(struct, types.intp, number), emit


@intrinsic
def position_at(typing: Any, owner: Any, array: Any, offset: Any) -> Any:
    """The position that lies `offset` bytes into an array. The array must hold its padding too."""
    kind = POSITIONS[owner.game]

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        start = context.make_array(array)(context, builder, values[1]).data
        return builder.load(cgutils.pointer_add(builder, start, values[2], context.get_value_type(kind).as_pointer()))

    return kind(owner, array, types.intp), emit


def is_none(kind: Any) -> bool:
    """Whether an argument was None, or was left out and is None by default."""
    return kind is None or isinstance(kind, types.NoneType) or (isinstance(kind, types.Omitted) and kind.value is None)


def require_integers(**kinds: Any) -> None:
    """numba would otherwise turn a float or a bool into an integer without a word."""
    for name, kind in kinds.items():
        plain = kind.type if isinstance(kind, types.Optional) else kind
        if not isinstance(plain, types.Integer | types.Omitted | int):
            raise TypingError(f"{name} must be an integer, not {kind}")
