"""Comparing positions and their phases in compiled code, with the results of plain Python."""

import operator
from typing import Any

from numba.core import types
from numba.core.imputils import lower_builtin
from numba.extending import overload, overload_method

from pytoep import tock, toepen
from pytoep.adapters._numba.calls import call
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import Position

# The more specific target is asked first. numba's own answer is that no text equals a member of an enum.
_FIRST = INLINED | {"target": "cpu"}


def _is_position(kind: Any) -> bool:
    """Whether it is one, or may be one or None."""
    return isinstance(kind.type if isinstance(kind, types.Optional) else kind, Position)


def _is_text_and_phase(a: Any, b: Any) -> bool:
    is_phase = isinstance(b, types.EnumMember) and b.instance_class in (toepen.Phase, tock.Phase)
    return is_phase and isinstance(a, types.UnicodeType | types.StringLiteral)


@overload(operator.eq, **_FIRST)
def _equal(a: Any, b: Any) -> Any:
    if isinstance(a, Position) and isinstance(b, Position):
        return (lambda a, b: call(a, "position_equals", (a, b)) != 0) if a == b else (lambda a, b: False)
    if _is_position(a) and _is_position(b):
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
def _itself(self: Any) -> Any:
    """For a variable that may be None, this is the position in it."""
    return lambda self: self


@lower_builtin(operator.is_, Position, Position)
def _same(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A copied value has no identity, so `is` means `==`, as it does for numba's tuples."""
    return context.compile_internal(builder, lambda a, b: a == b, signature, arguments)


@overload(bool, **_FIRST)
def _is_there(position: Any) -> Any:
    if _is_position(position):
        return lambda position: position is not None


@overload(operator.not_, **_FIRST)
def _is_missing(position: Any) -> Any:
    if _is_position(position):
        return lambda position: position is None


@overload(operator.lt, strict=False)
@overload(operator.le, strict=False)
@overload(operator.gt, strict=False)
@overload(operator.ge, strict=False)
def _order(a: Any, b: Any) -> Any:
    """Tuples such as (score, number, position) can be sorted and heaped as long as the position never decides."""

    def refuse(a: Any, b: Any) -> bool:
        if a is not None:  # always, but numba needs a result to take the type from
            raise TypeError("positions have no order: put a number before them that breaks ties")
        return False

    return refuse if isinstance(a, Position) and isinstance(b, Position) else None
