"""The arguments that commands share: the game, its rules, the language, the pace and `--json`."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import fields
from typing import Any, TypeAlias, get_args, get_origin

import pytoep
from pytoep._base.rules import BaseRules
from pytoep._games import GAMES
from pytoep._ui.spelling import folded, in_any_language
from pytoep._util.checks import bounded
from pytoep._util.output import Output
from pytoep.words import LANGUAGES

Say: TypeAlias = Callable[[str], None]


def add_rules_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--preset", type=str.lower, default="standard", help="a named set of house rules (default: standard)"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="change one option, as in players=3, cards.Q=12,-1, poverty=yes or pot.ante=5; may be repeated",
    )


def add_lang_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default="en", help="the language of the game (default: en)"
    )


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(text.replace(",", "."))) <= 60:
            return seconds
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


def _truth(word: str) -> bool | None:
    """Yes or no, in any of the languages."""
    meant = in_any_language("typing", "yes", "no").get(folded(word))
    return None if meant is None else meant == "yes"


def _items(text: str, item_type: object) -> object:
    if item_type is not int:  # ranks
        return re.findall(r"[^\s,;/()\[\]'\"]+", text.upper())
    value = _value(re.sub(r"(?<=[0-9])[ ;/]+(?=-?[0-9])", ",", text))
    return [value] if isinstance(value, int) else value


def _row(text: str) -> str:
    """A row of Tock's `cards`, which the rules read."""
    return "" if text.strip().lower() == "none" else text.strip(" '\"()[]")


def _option(text: str, option_type: object, current: object) -> object:
    """An option's value. Its type tells what a word such as `off` stands for."""
    word = "_".join(text.lower().replace("-", " ").split())
    truth = {"0": False, "1": True}.get(text.strip(), _truth(word))
    is_off = word == "none" or _truth(word) is False
    if option_type == int | None:
        return None if is_off else _value(text)
    if option_type is int:
        return 0 if is_off else _value(text)
    if get_origin(option_type) is tuple:
        return [] if is_off else _items(text, get_args(option_type)[0])
    if isinstance(current, str):
        return "off" if truth is False else word
    if isinstance(current, bool) and truth is not None:
        return truth
    if isinstance(current, dict | None) and truth is not None:  # the pot
        return (current or {}) if truth else None
    return _value(text)


def chosen_rules(game: str, arguments: argparse.Namespace) -> BaseRules:
    """The `Rules` of a game that --preset and --set describe."""
    rules_type = GAMES[game].Rules
    preset = rules_type.preset(arguments.preset).to_dict()
    types = {field.name: field.type for field in fields(rules_type)}
    changes: dict[str, Any] = {}
    for setting in arguments.set:
        name, equals, text = bounded(setting, "--set", pytoep.RulesError).partition("=")
        if not equals:
            raise pytoep.RulesError(f"--set takes OPTION=VALUE, not {setting!r}")
        name, dot, part = name.strip().lower().replace("-", "_").partition(".")
        if dot:
            whole = changes.get(name, preset.get(name))
            entry = {part.upper(): _row(text)} if name == "cards" else {part: _value(text)}
            changes[name] = (whole if isinstance(whole, dict) else {}) | entry
        else:
            changes[name] = _option(text, types.get(name), preset.get(name))
    return rules_type.preset(arguments.preset, **changes)


def add_json_argument(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--json", metavar="FILE", help=f"also write {what} as JSON; - for standard output alone")


def report(path: str | None, work: Callable[[Say], dict[str, Any]]) -> dict[str, Any]:
    """Runs `work`, which says its lines as they come and returns the same for JSON. A bad path is refused first."""

    def say(line: str) -> None:
        if path != "-":
            print(line, flush=True)

    if not path or path == "-":
        fields = work(say)
        if path:
            print(json.dumps(fields, indent=2))
        return fields
    with closing(Output(path)) as file:
        fields = work(say)
        file.write(json.dumps(fields, indent=2) + "\n")
    if file.moved_to:
        print(file.notice, file=sys.stderr)
    return fields
