"""The arguments that commands share: the game, its rules, the language and the pace."""

import argparse
import json
from contextlib import suppress
from typing import Any

import pytoep
from pytoep.words import LANGUAGES

GAMES = ("toepen", "tock")


def add_rules_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", default="standard", help="a named set of house rules (default: standard)")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="change one option, as in players=3, ace=1,11, poverty=true or pot.ante=5; may be repeated",
    )


def add_lang_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="English, Dutch or French (default: en)")


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 60:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be from 0 to 60 seconds, not {text!r}")


def add_pace_argument(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument("--pace", type=_seconds, metavar="SECONDS", help=f"the wait between moves (default: {default})")


def _value(text: str) -> object:
    """Numbers, truth values and lists as people type them; anything else stays text."""
    as_json = text.strip().lower().replace("(", "[").replace(",)", "]").replace(")", "]").replace("none", "null")
    for attempt in (as_json, f"[{as_json.rstrip(',')}]"):
        with suppress(ValueError, RecursionError):
            return json.loads(attempt)
    return text.strip()


def chosen_rules(game: str, arguments: argparse.Namespace) -> Any:
    """The `Rules` of a game that --preset and --set describe."""
    rules_type = getattr(pytoep, game).Rules
    preset = rules_type.preset(arguments.preset).to_dict()
    changes: dict[str, Any] = {}
    for setting in arguments.set:
        name, equals, text = setting.partition("=")
        if not equals:
            raise pytoep.RulesError(f"--set takes OPTION=VALUE, not {setting!r}")
        name, dot, part = name.strip().replace("-", "_").partition(".")
        value = _value(text)
        if dot:
            whole = changes.get(name, preset.get(name))
            value = {**(whole if isinstance(whole, dict) else {}), part: value}
        changes[name] = [value] if isinstance(preset.get(name), list) and isinstance(value, int) else value
    return rules_type.preset(arguments.preset, **changes)
