"""`pytoep bench`: this machine's figures for move generation."""

import argparse
import json
import platform
import sys
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from time import perf_counter
from typing import Any

import pytoep
from pytoep._games import GAMES
from pytoep._util.checks import printable, quote, suggest
from pytoep._util.output import Output
from pytoep.cli._benchmark import Task, signature, tasks

_ROUNDS = 3


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 60:
        raise argparse.ArgumentTypeError("must be above 0 and at most 60")
    return float(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="default: each game that has the preset")
    parser.add_argument(
        "--preset", type=str.lower, default="standard", help="a preset's name, or all (default: standard)"
    )
    parser.add_argument("--seconds", type=_seconds, default=0.3, help="roughly, for each figure (default: 0.3)")
    parser.add_argument("--json", metavar="FILE", help="also write the figures as JSON; - for standard output alone")
    parser.add_argument("--signature", action="store_true", help="print the signature of node counts, and no figures")


def _chosen(game: str | None, preset: str) -> list[tuple[str, str]]:
    known = [(name, own) for name in GAMES if game in (None, name) for own in GAMES[name].rules_type.presets()]
    chosen = [(name, own) for name, own in known if preset in ("all", own)]
    if not chosen:
        presets = dict.fromkeys(own for _, own in known)
        raise pytoep.RulesError(f"there is no preset {quote(preset)}: {suggest(preset, presets)}")
    return chosen


def _rate(task: Task, seconds: float) -> float:
    """The median of a few rounds, once rounds have grown long enough."""
    times, rates = 1, list[float]()
    while len(rates) < _ROUNDS:
        started = perf_counter()
        done = task.run(times)
        took = perf_counter() - started
        if rates or took >= seconds / (2 * _ROUNDS):
            rates.append(done / took)
        else:
            times *= 2
    return median(rates)


def _figures(game: str, preset: str, seconds: float) -> Iterator[dict[str, Any]]:
    for task in tasks(game, preset).values():
        yield {"name": task.name, "unit": task.unit, "per_second": round(_rate(task, seconds))}


def _measure(arguments: argparse.Namespace) -> str:
    """Prints the figures as they come, and returns them as JSON."""

    def say(line: str) -> None:
        if arguments.json != "-":
            print(line, flush=True)

    machine = {"pytoep": pytoep.__version__, "python": platform.python_version(), "platform": platform.platform()}
    results = []
    for game, preset in _chosen(arguments.game, arguments.preset):
        figures, nodes = [], signature(game, preset)
        say(f"{game} {preset}: signature {nodes}")
        for figure in () if arguments.signature else _figures(game, preset, arguments.seconds):
            figures.append(figure)
            say(f"  {figure['name']:<24}{figure['per_second'] / 1e6:9.2f} M {figure['unit']}/s")
        results.append({"game": game, "preset": preset, "signature": nodes, "figures": figures})
    return json.dumps({**machine, "results": results}, indent=2)


def run(arguments: argparse.Namespace) -> None:
    if arguments.json == "-":
        print(_measure(arguments))
    elif not arguments.json:
        _measure(arguments)
    else:
        with closing(Output(arguments.json)) as file:
            file.write(_measure(arguments) + "\n")
        if file.moved_to:
            print(printable(f"The earlier {file.path} is kept as {file.moved_to}"), file=sys.stderr)
