"""`position.children()` in compiled code: a list, which is never built where the function only loops over it."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel.models import PrimitiveModel, StructModel
from numba.core.imputils import RefType, iternext_impl, lower_builtin
from numba.core.ir import Assign, Del, Expr, Global, Var
from numba.core.ir_utils import get_definition, guard, mk_unique_var
from numba.core.rewrites import Rewrite, register_rewrite
from numba.extending import intrinsic, overload, overload_method, register_model

from pytoep._base.native import NO_POSITION
from pytoep.adapters._numba import values
from pytoep.adapters._numba.calls import emit_call
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import POSITIONS, Move, Position, Struct, move_at, reserve


class Walk(Struct):
    """The core's pt_children: a copy of the parent, and some of its moves."""

    def __init__(self, game: str) -> None:
        super().__init__(game, "children")


class ChildIterator(types.SimpleIteratorType):
    """Yields each child, or its move."""

    def __init__(self, item: Position | Move) -> None:
        self.game = item.game
        super().__init__(f"iter(children, {item})", item)


class Children(types.SimpleIterableType):
    """Makes each child, or its move, only when a loop asks for it. Its value is the parent's."""

    def __init__(self, parent: Position, item: Position | Move) -> None:
        self.parent, self.size = parent, parent.size
        super().__init__(f"children({item})", ChildIterator(item))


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
def retyped(typing: Any, value: Any) -> Any:
    """A position as its children, or the reverse."""
    result = value.parent if isinstance(value, Children) else Children(value, value)
    return result(value), lambda context, builder, signature, arguments: arguments[0]


@overload_method(Position, "children", **INLINED)
def _children(self: Any) -> Any:
    return lambda self: list(retyped(self))


def one_by_one(parent: Any) -> Any:
    """Stands for `parent.children()`. Types are not known when it is put in, so the parent may be anything."""
    return parent.children()


@overload(one_by_one, **INLINED)
def _one_by_one(parent: Any) -> Any:
    return (lambda parent: retyped(parent)) if isinstance(parent, Position) else one_by_one


@overload(len, **INLINED)
def _length(children: Any) -> Any:
    if isinstance(children, Children):
        return lambda children: retyped(children).count()


@overload(bool, **INLINED)
def _has_any(children: Any) -> Any:
    if isinstance(children, Children):
        return lambda children: len(children) > 0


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
    child = reserve(builder, context.get_value_type(POSITIONS[kind.game]))
    result.set_valid(cgutils.is_true(builder, emit_call(builder, kind.game, "position_next", [walk, child])))
    is_move = isinstance(kind.yield_type, Move)
    result.yield_(move_at(context, builder, kind.game, child) if is_move else builder.load(child))


def _is_expression(value: Any, kind: str) -> bool:
    return isinstance(value, Expr) and value.op == kind


@register_rewrite("before-inference")
class SpareTheList(Rewrite):
    """Puts `one_by_one(x)` for each `x.children()` whose result is only looped over or counted."""

    def match(self, function: Any, block: Any, typemap: Any, calltypes: Any) -> bool:
        self.function, self.block = function, block
        self.found = [line for line in block.find_insts(Assign) if self._parent(line) and self._is_spare(line)]
        return bool(self.found)

    def _parent(self, line: Any) -> Any:
        call = line.value
        if _is_expression(call, "call") and len(call.list_vars()) == 1:
            method = guard(get_definition, self.function, call.func)
            if _is_expression(method, "getattr") and method.attr == "children":
                return method.value

    def _is_spare(self, made: Any) -> bool:
        lines = (line for block in self.function.blocks.values() for line in block.body)
        uses = (line for line in lines if line is not made and not isinstance(line, Del))
        return all(self._only_reads(line, made.target) for line in uses if made.target in line.list_vars())

    def _only_reads(self, line: Any, children: Any) -> bool:
        if not isinstance(line, Assign) or line.target == children:
            return False
        if isinstance(line.value, Var):  # another name for them
            return self._is_spare(line)
        if _is_expression(line.value, "call") and not line.value.vararg:
            called = guard(get_definition, self.function, line.value.func)
            return isinstance(called, Global) and any(called.value is reader for reader in (len, bool, enumerate, zip))
        return _is_expression(line.value, "getiter")

    def apply(self) -> Any:
        for line in self.found:
            name = Var(self.block.scope, mk_unique_var("$one_by_one"), line.loc)
            loaded = Assign(Global("one_by_one", one_by_one, line.loc), name, line.loc)
            self.block.body.insert(self.block.body.index(line), loaded)
            self.function._definitions[name.name] = [loaded.value]
            line.value.func, line.value.args = name, [self._parent(line)]
        return self.block
