"""House rules as OpenSpiel's flat parameters, which are integers, booleans or text."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from pytoep import toepen
from pytoep._base.rules import BaseRules
from pytoep._util.checks import bounded, quote
from pytoep.errors import RulesError

_POT_OPTIONS = [field.name for field in fields(toepen.Pot)]


def to_parameters(rules: BaseRules) -> dict[str, Any]:
    """Every option. A tuple is text like `[5 4 4]`, since a comma would end it, and a pot's options stand beside it."""
    options = rules._plain().to_dict()
    if "pot" in options:
        options |= (options["pot"] or {}) | {"pot": options["pot"] is not None}
    return {name: str(value).replace(",", "") if isinstance(value, list) else value for name, value in options.items()}


def default_parameters(rules_type: type[BaseRules]) -> dict[str, Any]:
    """The standard rules. OpenSpiel needs a default for every parameter, so a pot's options are there without one."""
    defaults = to_parameters(rules_type())
    return defaults | toepen.Pot().to_dict() if "pot" in defaults else defaults


def _numbers(name: str, text: str) -> tuple[int, ...]:
    bounded(text, name, RulesError)
    if not re.fullmatch(r"\[ *(-?[0-9]{1,9}( +|(?=\])))*\]", text):
        raise RulesError(f"{name} must be numbers in brackets, as in [5 4 4], not {quote(text)}")
    return tuple(map(int, text[1:-1].split()))


def to_rules(rules_type: type[BaseRules], preset: str, parameters: Mapping[str, Any]) -> BaseRules:
    """A preset, with the options that were given."""
    base, options = rules_type.preset(preset).to_dict(), dict(parameters)
    for name, value in parameters.items():
        if isinstance(base.get(name), list):
            options[name] = _numbers(name, value)
    if "pot" in base:
        money = {name: options.pop(name) for name in _POT_OPTIONS if name in options}
        has_pot = options.get("pot", base["pot"] is not None)
        if not has_pot and toepen.Pot(**money) != toepen.Pot():
            raise RulesError(f"{', '.join(money)} cannot be set without pot=True")
        options["pot"] = money if has_pot else None
    return rules_type.preset(preset, **options)
