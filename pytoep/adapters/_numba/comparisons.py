"""Comparing positions, moves and phases in compiled code, with the results of plain Python."""

import operator
from typing import Any

from numba import objmode
from numba.core import types
from numba.core.imputils import lower_builtin
from numba.extending import overload, overload_method

from pytoep import tock, toepen
from pytoep.adapters._numba.calls import call
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import Move, Position

# The more specific target is asked first. numba's own answer is that no text equals a member of an enum.
_FIRST = INLINED | {"target": "cpu"}


def _is_ours(kind: Any) -> bool:
    """Whether it is a position or a move, or may be one or None."""
    return isinstance(kind.type if isinstance(kind, types.Optional) else kind, Position | Move)


def _is_text_and_phase(a: Any, b: Any) -> bool:
    is_phase = isinstance(b, types.EnumMember) and b.instance_class in (toepen.Phase, tock.Phase)
    return is_phase and isinstance(a, types.UnicodeType | types.StringLiteral)


@overload(operator.eq, **_FIRST)
def _equal(a: Any, b: Any) -> Any:
    if isinstance(a, Position) and isinstance(b, Position):
        return (lambda a, b: call(a, "position_equals", (a, b)) != 0) if a == b else (lambda a, b: False)
    if isinstance(a, Move) and isinstance(b, Move):
        return (lambda a, b: a._words() == b._words()) if a == b else (lambda a, b: False)
    if _is_ours(a) and _is_ours(b) and types.Optional in (type(a), type(b)):
        return lambda a, b: (a is None and b is None) if a is None or b is None else a._itself() == b._itself()
    if _is_text_and_phase(a, b):
        return lambda a, b: a == b.value
    if _is_text_and_phase(b, a):
        return lambda a, b: a.value == b


@overload(operator.ne, **_FIRST)
def _unequal(a: Any, b: Any) -> Any:
    if _equal(a, b):
        return lambda a, b: not a == b  # noqa: SIM201


@overload_method(Position, "_itself", **INLINED)
@overload_method(Move, "_itself", **INLINED)
def _itself(self: Any) -> Any:
    """For a variable that may be None, this is the value in it."""
    return lambda self: self


@lower_builtin(operator.is_, Position, Position)
@lower_builtin(operator.is_, Move, Move)
def _same(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A copied value has no identity, so `is` means `==`, as it does for numba's tuples."""
    return context.compile_internal(builder, lambda a, b: a == b, signature, arguments)


@overload(bool, **_FIRST)
def _is_there(value: Any) -> Any:
    if _is_ours(value):
        return lambda value: value is not None


@overload(operator.not_, **_FIRST)
def _is_missing(value: Any) -> Any:
    if _is_ours(value):
        return lambda value: value is None


def _order_in_python(compare: Any) -> None:
    """Tuples such as (score, move) are sorted by their last item only in a tie, so that may be slow.

    Python orders moves by their text, and raises TypeError for positions.
    """

    def ask_python(a: Any, b: Any) -> Any:
        with objmode(result="boolean"):
            result = compare(a, b)
        return result

    overload(compare, strict=False)(lambda a, b: ask_python if _is_ours(a) and _is_ours(b) else None)


def _choose_by_key(choose: Any) -> None:
    """numba's own max and min take no key."""
    is_max = choose is max

    def best_of(items: Any, key: Any) -> Any:
        if not items:
            raise ValueError("there is nothing to choose from")
        best, most = items[0], key(items[0])
        for item in items[1:]:
            value = key(item)
            if value > most if is_max else value < most:
                best, most = item, value
        return best

    @overload(choose, strict=False, target="cpu")
    def typed(items: Any, key: Any) -> Any:
        is_list = isinstance(items, types.List | types.ListType) and _is_ours(items.dtype)
        return best_of if is_list and isinstance(key, types.Callable) else None


for _compare in operator.lt, operator.le, operator.gt, operator.ge:
    _order_in_python(_compare)
_choose_by_key(max)
_choose_by_key(min)
