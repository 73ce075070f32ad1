"""`position.children()` in compiled code: a sequence that makes each child only when it is asked for."""

import operator
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel.models import PrimitiveModel, StructModel
from numba.core.imputils import RefType, iternext_impl, lower_builtin
from numba.extending import box, intrinsic, overload, overload_method, register_model

from pytoep._base.native import NO_POSITION
from pytoep.adapters._numba import values
from pytoep.adapters._numba.calls import emit_call, require_integers
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import Position, Struct, reserve


class Walk(Struct):
    """The core's pt_children: a copy of the parent, and some of its moves."""

    def __init__(self, game: str) -> None:
        super().__init__(game, "children")


class ChildIterator(types.SimpleIteratorType):
    def __init__(self, parent: Position) -> None:
        self.game = parent.game
        super().__init__(f"iter({parent}.children)", parent)


class Children(types.SimpleIterableType):
    """Its value is the parent's."""

    def __init__(self, parent: Position) -> None:
        self.parent, self.size = parent, parent.size
        super().__init__(f"{parent}.children", ChildIterator(parent))


register_model(Children)(values.StructModel)


@register_model(Walk)
class WalkModel(PrimitiveModel):
    def __init__(self, manager: Any, kind: Walk) -> None:
        super().__init__(manager, kind, ir.ArrayType(ir.IntType(64), -(-kind.size // 8)))


@register_model(ChildIterator)
class ChildIteratorModel(StructModel):
    """The walk lies in the frame of the function that loops, as the counter of a range does."""

    def __init__(self, manager: Any, kind: ChildIterator) -> None:
        super().__init__(manager, kind, [("walk", types.EphemeralPointer(Walk(kind.game)))])


@intrinsic
def _retyped(typing: Any, value: Any) -> Any:
    """A position as its children, or the reverse."""
    result = value.parent if isinstance(value, Children) else Children(value)
    return result(value), lambda context, builder, signature, arguments: arguments[0]


@overload_method(Position, "children", **INLINED)
def _children(self: Any) -> Any:
    return lambda self: _retyped(self)


@overload(len, **INLINED)
def _length(children: Any) -> Any:
    if isinstance(children, Children):
        return lambda children: _retyped(children).count()


@overload(operator.getitem, **INLINED)
def _item(children: Any, index: Any) -> Any:
    if isinstance(children, Children):
        require_integers(index=index)
        return lambda children, index: _retyped(children).child(index + len(children) if index < 0 else index)


@lower_builtin("getiter", Children)
def _start(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    game, (parent,) = signature.return_type.game, arguments
    iterator = context.make_helper(builder, signature.return_type)
    iterator.walk = walk = reserve(builder, context.get_value_type(Walk(game)))
    builder.store(parent, builder.bitcast(walk, parent.type.as_pointer()))
    count = emit_call(builder, game, "position_expand", [walk, walk])
    with cgutils.if_unlikely(builder, cgutils.is_neg_int(builder, count)):
        context.call_conv.return_user_exc(builder, ValueError, (NO_POSITION,))
    return iterator._getvalue()


@lower_builtin("iternext", ChildIterator)
@iternext_impl(RefType.UNTRACKED)
def _next(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    (kind,) = signature.args
    walk = context.make_helper(builder, kind, arguments[0]).walk
    child = reserve(builder, context.get_value_type(kind.yield_type))
    result.set_valid(cgutils.is_true(builder, emit_call(builder, kind.game, "position_next", [walk, child])))
    result.yield_(builder.load(child))


@box(Children)
def _as_list(kind: Children, value: Any, c: Any) -> Any:
    parent = c.box(kind.parent, value)
    found = cgutils.alloca_once_value(c.builder, c.pyapi.get_null_object())
    with c.builder.if_then(cgutils.is_not_null(c.builder, parent)):
        c.builder.store(c.pyapi.call_method(parent, "children"), found)
        c.pyapi.decref(parent)
    return c.builder.load(found)
