"""Handing positions to native code and back: to numba, and to extensions, which find the core's files here too.

Native code copies a position as plain bytes, so nothing tells when its last pointer to the rules has gone. One copy of
each set of rules that crosses over is therefore kept until the process ends.
"""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from pytoep._base.engine import Engine
from pytoep._base.position import AnyPosition, BasePosition, not_a_position
from pytoep._base.rules import BaseRules
from pytoep._core import ffi
from pytoep._util.pickles import exported_from

NO_POSITION = "this is not a position: it was never set, or was read from outside a list"
POINTER_SIZE: int = ffi.sizeof("void *")

_CAPSULE_NAME = b"pytoep.position_table"  # a capsule does not copy its name
_KEPT: dict[str, BaseRules] = {}
_BY_ADDRESS: dict[int, tuple[BaseRules, type[AnyPosition]]] = {}


def address_of(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def kept(rules: BaseRules, kind: type[AnyPosition]) -> BaseRules:
    """The copy of these rules that is never freed."""
    found = _KEPT.get(rules._json) or _KEPT.setdefault(rules._json, rules._plain())
    _BY_ADDRESS[address_of(found._c)] = found, kind
    return found


def kept_at(address: int) -> tuple[BaseRules, type[AnyPosition]]:
    if address not in _BY_ADDRESS:
        raise ValueError(NO_POSITION)
    return _BY_ADDRESS[address]


def to_bytes(position: AnyPosition) -> bytes:
    rules = kept(position._rules, type(position))
    return position._data if rules._c is position._rules._c else position._bound(rules, position._data)


def from_bytes(data: bytes) -> AnyPosition:
    """A position begins with the address of its rules. Any bytes after its end are ignored."""
    rules, kind = kept_at(int.from_bytes(data[:POINTER_SIZE], sys.byteorder))
    position = kind._of(rules, data[: kind._size])
    if len(data) < kind._size or not position.key():
        raise ValueError(NO_POSITION)
    return position


@cache
def _capsule(engine: Engine) -> object:
    from ctypes import PYFUNCTYPE, c_char_p, c_void_p, py_object, pythonapi

    new = PYFUNCTYPE(py_object, c_void_p, c_char_p, c_void_p)(("PyCapsule_New", pythonapi))
    return new(address_of(engine.position_table()), _CAPSULE_NAME, None)


def export(position: object) -> tuple[object, bytes]:
    """The game's table of functions, and the position's bytes. Built extensions name this and `from_bytes`."""
    if not isinstance(position, BasePosition):
        raise not_a_position(position)
    return _capsule(position._engine), to_bytes(position)


@exported_from("pytoep")
def get_include() -> str:
    """The folder that holds `pytoep.h`."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "csrc"
    return str(installed if installed.is_dir() else package.parent / "csrc")


@exported_from("pytoep")
def get_sources() -> list[str]:
    """The C files to compile with a program that includes `pytoep.h`."""
    return sorted(map(str, Path(get_include()).rglob("*.c")))
