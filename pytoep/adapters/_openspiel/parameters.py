"""House rules as OpenSpiel's flat parameters, which are integers, booleans or text."""

import re
from collections.abc import Mapping
from dataclasses import Field, fields
from typing import Any, get_args, get_origin

from pytoep import toepen
from pytoep._base.rules import BaseRules
from pytoep._util.checks import bounded, quote
from pytoep.errors import RulesError

_POT_OPTIONS = [field.name for field in fields(toepen.Pot)]


def _parameter(value: object) -> object:
    """A tuple is text like `[5 4 4]`, since a comma would end it, `cards` is like `[Q:12 -1;8:]`, and None is 0."""
    if isinstance(value, dict):
        return f"[{';'.join(map(':'.join, value.items()))}]"
    if isinstance(value, list):
        return f"[{' '.join(map(str, value))}]"
    return 0 if value is None else value


def to_parameters(rules: BaseRules) -> dict[str, Any]:
    """Every option. A pot's options stand beside it."""
    options = rules._plain().to_dict()
    if "pot" in options:
        options |= (options["pot"] or {}) | {"pot": options["pot"] is not None}
    return {name: _parameter(value) for name, value in options.items()}


def default_parameters(rules_type: type[BaseRules]) -> dict[str, Any]:
    """The standard rules. OpenSpiel needs a default for every parameter, so a pot's options are there without one."""
    defaults = to_parameters(rules_type())
    return defaults | toepen.Pot().to_dict() if "pot" in defaults else defaults


def _numbers(name: str, text: str) -> tuple[int, ...]:
    bounded(text, name, RulesError)
    if not re.fullmatch(r"\[ *(-?[0-9]{1,9}( +|(?=\])))*\]", text):
        raise RulesError(f"{name} must be numbers in brackets, as in [5 4 4], not {quote(text)}")
    return tuple(map(int, text[1:-1].split()))


def _words(name: str, text: str) -> tuple[str, ...]:
    bounded(text, name, RulesError)
    if not re.fullmatch(r"\[[\w ]*\]", text):
        raise RulesError(f"{name} must be ranks in brackets, as in [10 Q], not {quote(text)}")
    return tuple(text[1:-1].split())


def _rows(name: str, text: str) -> dict[str, str]:
    bounded(text, name, RulesError)
    rows = re.findall(r"(\w+) *:([^;\]]*)", text)
    if not re.fullmatch(r"\[( *\w+ *:[^;:\]]*(;|(?=\])))*\]", text) or len(dict(rows)) < len(rows):
        raise RulesError(f"{name} must be a row for each rank, in brackets, as in [Q:12 -1;J:11], not {quote(text)}")
    return dict(rows)


def _option(field: Field[Any], value: Any) -> object:
    """The reverse of `_parameter`."""
    if get_origin(field.type) is Mapping:
        return _rows(field.name, value)
    if get_origin(field.type) is tuple:
        return (_numbers if get_args(field.type)[0] is int else _words)(field.name, value)
    return None if field.type == int | None and value == 0 else value


def to_rules(rules_type: type[BaseRules], preset: str, parameters: Mapping[str, Any]) -> BaseRules:
    """A preset, with the options that were given."""
    base, options = rules_type.preset(preset).to_dict(), dict(parameters)
    options |= {
        field.name: _option(field, options[field.name]) for field in fields(rules_type) if field.name in options
    }
    if "pot" in base:
        money = {name: options.pop(name) for name in _POT_OPTIONS if name in options}
        has_pot = options.get("pot", base["pot"] is not None)
        if not has_pot and toepen.Pot(**money) != toepen.Pot():
            raise RulesError(f"{', '.join(money)} cannot be set without pot=True")
        options["pot"] = money if has_pot else None
    return rules_type.preset(preset, **options)
