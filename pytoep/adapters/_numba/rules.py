"""`position.rules` in compiled code, where each number, flag and word reads as it does in Python."""

from dataclasses import Field, fields
from operator import attrgetter
from typing import Any, Literal, get_args, get_origin

from numba.core import types
from numba.extending import box, intrinsic, overload_attribute, register_model

from pytoep._base.position import field
from pytoep._core import ffi
from pytoep._games import GAMES
from pytoep.adapters._numba.positions import INLINED
from pytoep.adapters._numba.values import POSITIONS, Position, StructModel, call_python
from pytoep.toepen import Pot

_OPTION = field("option")


class Options(types.Type):
    """A position, as its `rules` or its `rules.pot`."""

    def __init__(self, position: Position, path: str) -> None:
        self.position, self.path, self.size = position, path, position.size
        super().__init__(f"{position}.{path}")


register_model(Options)(StructModel)


def _as(result: Any) -> Any:
    """An intrinsic that gives its argument the type `result(type)`."""
    return intrinsic(lambda typing, value: (result(value)(value), lambda context, builder, _, values: values[0]))


_rules_of = _as(lambda position: Options(position, "rules"))
_pot_of = _as(lambda rules: Options(rules.position, "rules.pot"))
_position_of = _as(lambda options: options.position)


@overload_attribute(Position, "rules", **INLINED)
def _rules(self: Any) -> Any:
    return lambda self: _rules_of(self)


@box(Options)
def _box(kind: Options, value: Any, c: Any) -> Any:
    position = c.box(kind.position, value)
    options = call_python(c, attrgetter(kind.path), position)
    c.pyapi.decref(position)
    return options


def _reader(game: str, option: Field[Any]) -> Any:
    at, words = ffi.offsetof(f"pt_{game}_options", option.name), get_args(option.type)
    if option.type is int:
        return lambda self: _position_of(self)._read(_OPTION, 0, at)
    if option.type in (bool, bool | None):
        return lambda self: _position_of(self)._read(_OPTION, 0, at) != 0
    if get_origin(option.type) is Literal:
        return lambda self: words[_position_of(self)._read(_OPTION, 0, at)]
    if option.type == Pot | None:
        return lambda self: _pot_of(self) if _position_of(self)._read(_OPTION, 0, at) else None

    def number_or_none(self: Any) -> Any:
        number = _position_of(self)._read(_OPTION, 0, at)
        return number if number else None

    return number_or_none if option.type == int | None else None


def _register(name: str) -> None:
    @overload_attribute(Options, name, **INLINED)
    def attribute(self: Any) -> Any:
        options = {option.name: option for option in fields(_CLASSES[self])}
        return _reader(self.position.game, options[name]) if name in options else None


_CLASSES: dict[Options, Any] = {Options(POSITIONS[name], "rules"): game.Rules for name, game in GAMES.items()}
_CLASSES[Options(POSITIONS["toepen"], "rules.pot")] = Pot
for _name in sorted({option.name for options in _CLASSES.values() for option in fields(options)}):
    _register(_name)
