"""`Positions` in compiled code, where it has a length, an index and a loop."""

import operator
from typing import Any

import numpy as np
from numba.core import cgutils, types
from numba.core.datamodel.models import StructModel
from numba.core.errors import TypingError
from numba.core.imputils import RefType, impl_ret_borrowed, iternext_impl, lower_builtin, lower_constant
from numba.extending import NativeValue, box, intrinsic, overload, register_model, typeof_impl, unbox

from pytoep._base import native
from pytoep._base.position_array import Positions, Rows
from pytoep.adapters._numba.calls import emit_call, require_integers
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import POSITIONS, Position, ask_for, call_python, checked, reserve

_ROWS = types.Array(types.uint8, 2, "C", readonly=True)
_PARTS = types.Tuple([_ROWS, types.int64])  # and the address of the copy of their rules that is never freed


class Array(types.IterableType):
    def __init__(self, item: Position) -> None:
        self.item = item
        super().__init__(item.name.replace("Position", "Positions"))

    @property
    def iterator_type(self) -> "ArrayIterator":
        return ArrayIterator(self)


class ArrayIterator(types.SimpleIteratorType):
    def __init__(self, array: Array) -> None:
        self.array = array
        super().__init__(f"iter({array})", array.item)


@register_model(Array)
class ArrayModel(StructModel):
    """The same in memory as the tuple of its parts."""

    def __init__(self, manager: Any, kind: Array) -> None:
        super().__init__(manager, kind, list(zip(["rows", "rules"], _PARTS, strict=True)))


@register_model(ArrayIterator)
class ArrayIteratorModel(StructModel):
    def __init__(self, manager: Any, kind: ArrayIterator) -> None:
        super().__init__(manager, kind, [("array", kind.array), ("next", types.EphemeralPointer(types.intp))])


typeof_impl.register(Positions, lambda value, context: Array(POSITIONS[value._kind._engine.name]))


def to_parts(value: object, name: str) -> tuple[Rows, int]:
    positions = checked(value, name)
    return positions._rows, native.address_of(native.kept(positions._rules, positions._kind)._c)


def from_parts(parts: tuple[Rows, int]) -> Positions[Any, Any]:
    """A copy, since the rules that the rows point to may have gone."""
    rules, kind = native.kept_at(parts[1])
    return Positions._bound(kind, rules, np.array(parts[0]))


@unbox(Array)
def _unbox(kind: Array, value: Any, c: Any) -> Any:
    place, parts = cgutils.alloca_once(c.builder, c.context.get_value_type(kind)), ask_for(c, to_parts, value, kind)
    failed = cgutils.alloca_once_value(c.builder, cgutils.true_bit)
    with c.builder.if_then(cgutils.is_not_null(c.builder, parts), likely=True):
        made = c.unbox(_PARTS, parts)
        c.builder.store(made.value, place)
        c.builder.store(made.is_error, failed)
        c.pyapi.decref(parts)
    return NativeValue(c.builder.load(place), is_error=c.builder.load(failed))


@box(Array)
def _box(kind: Array, value: Any, c: Any) -> Any:
    parts = c.box(_PARTS, value)
    made = call_python(c, from_parts, parts)
    c.pyapi.decref(parts)
    return made


@lower_constant(Array)
def _constant(context: Any, builder: Any, kind: Array, value: object) -> Any:
    raise TypingError("pass Positions as an argument: numba would copy a global one into the compiled code")


def _rows(context: Any, builder: Any, array: Any) -> Any:
    return context.make_array(_ROWS)(context, builder, builder.extract_value(array, 0))


def _length(context: Any, builder: Any, array: Any) -> Any:
    return builder.extract_value(_rows(context, builder, array).shape, 0)


def _item(context: Any, builder: Any, kind: Position, array: Any, index: Any) -> Any:
    """A copy of a row, pointing to the rules that are never freed."""
    place, size = reserve(builder, context.get_value_type(kind)), cgutils.intp_t(kind.size)
    row = cgutils.pointer_add(builder, _rows(context, builder, array).data, builder.mul(index, size))
    cgutils.raw_memcpy(builder, place, row, size, 1)
    one = context.get_constant(types.int64, 1)
    emit_call(builder, kind.game, "position_bind", [builder.extract_value(array, 1), place, one])
    return builder.load(place)


@intrinsic
def length_of(typing: Any, array: Any) -> Any:
    return types.intp(array), lambda context, builder, signature, values: _length(context, builder, values[0])


@intrinsic
def item_of(typing: Any, array: Any, index: Any) -> Any:
    return array.item(array, types.intp), lambda context, builder, _, values: _item(
        context, builder, array.item, *values
    )


@overload(len, **INLINED)
def _len(array: Any) -> Any:
    return (lambda array: length_of(array)) if isinstance(array, Array) else None


@overload(bool, **INLINED)
def _has_any(array: Any) -> Any:
    return (lambda array: length_of(array) > 0) if isinstance(array, Array) else None


@overload(operator.getitem, **INLINED)
def _getitem(array: Any, index: Any) -> Any:
    def getitem(array: Any, index: int) -> Any:
        at = np.int64(index) + (len(array) if index < 0 else 0)
        if not 0 <= at < len(array):
            raise IndexError("index is out of range for these positions")
        return item_of(array, at)

    if isinstance(array, Array):
        require_integers(index=index)
        return getitem


@lower_builtin("getiter", Array)
def _start(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    iterator = context.make_helper(builder, signature.return_type)
    iterator.array, iterator.next = arguments[0], cgutils.alloca_once_value(builder, cgutils.intp_t(0))
    return impl_ret_borrowed(context, builder, signature.return_type, iterator._getvalue())


@lower_builtin("iternext", ArrayIterator)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    (kind,) = signature.args
    iterator = context.make_helper(builder, kind, arguments[0])
    index = builder.load(iterator.next)
    result.set_valid(is_there := builder.icmp_signed("<", index, _length(context, builder, iterator.array)))
    with builder.if_then(is_there):
        result.yield_(_item(context, builder, kind.yield_type, iterator.array, index))
        builder.store(cgutils.increment_index(builder, index), iterator.next)
