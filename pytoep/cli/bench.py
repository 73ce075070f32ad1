"""`pytoep bench`: this machine's figures for move generation."""

import argparse
from dataclasses import asdict
from functools import partial
from itertools import groupby
from typing import Any

import pytoep
from pytoep._games import GAMES
from pytoep._util.checks import printable, quote, suggest
from pytoep.cli import _timing
from pytoep.cli._benchmark import signature, tasks
from pytoep.cli._comparison import LEVEL, MARGIN, MOST_REPEATS, compare, read_run
from pytoep.cli._shipped import positions_label
from pytoep.cli.options import Say, add_json_argument, report


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 60:
        raise argparse.ArgumentTypeError("must be above 0 and at most 60")
    return float(text)


def _repeats(text: str) -> int:
    if not text.isdecimal() or not 3 <= int(text) <= MOST_REPEATS:
        raise argparse.ArgumentTypeError(f"must be from 3 to {MOST_REPEATS}")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="default: each game that has the preset")
    parser.add_argument(
        "--preset", type=str.lower, default="standard", help="a preset's name, or all (default: standard)"
    )
    parser.add_argument("--seconds", type=_seconds, default=0.3, help="roughly, for each figure (default: 0.3)")
    parser.add_argument("--repeats", type=_repeats, default=10, metavar="N", help="of each figure (default: 10)")
    add_json_argument(parser, "the figures")
    parser.add_argument(
        "--compare", nargs=2, metavar=("A", "B"), help="measure nothing, and compare two files of --json"
    )
    parser.add_argument("--signature", action="store_true", help="print the signature of node counts, and no figures")


def _chosen(game: str | None, preset: str) -> list[tuple[str, str]]:
    known = [(name, own) for name in GAMES if game in (None, name) for own in GAMES[name].Rules.presets()]
    chosen = [(name, own) for name, own in known if preset in ("all", own)]
    if not chosen:
        presets = dict.fromkeys(own for _, own in known)
        raise pytoep.RulesError(f"there is no preset {quote(preset)}: {suggest(preset, presets)}")
    return chosen


def _result(game: str, preset: str, arguments: argparse.Namespace, say: Say) -> dict[str, Any]:
    nodes = signature(game, preset)
    say(f"{game} {preset}: signature {nodes}")
    timed = [] if arguments.signature else list(tasks(game, preset).values())
    figures = _timing.figures(timed, arguments.seconds, arguments.repeats)
    for figure in figures:
        rate = f"{figure['per_second'] / 1e6:9.2f} M {figure['unit']}/s"
        say(f"  {figure['name']:<28}{rate:<30}spread {figure['spread']:4.0%}")
    positions = positions_label(game, preset)
    return {"game": game, "preset": preset, "signature": nodes, "positions": positions, "figures": figures}


def _measure(arguments: argparse.Namespace, say: Say) -> dict[str, Any]:
    chosen, machine = _chosen(arguments.game, arguments.preset), _timing.machine()
    results = [_result(game, preset, arguments, say) for game, preset in chosen]
    if not arguments.signature:
        say(f"{machine['cpu']}, {machine['compiler']}, dispatch {machine['dispatch']}, {arguments.repeats} repeats")
    return machine | {"clock": "thread", "seconds": arguments.seconds, "repeats": arguments.repeats, "results": results}


def _compare(arguments: argparse.Namespace, say: Say) -> dict[str, Any]:
    if arguments.game or arguments.preset != "standard" or arguments.signature:
        raise ValueError("--compare takes no game, --preset or --signature: it compares all that both files have")
    notes, rows = compare(*map(read_run, arguments.compare))
    for (game, preset), own in groupby(rows, lambda row: (row.game, row.preset)):
        say(printable(f"{f'{game} {preset}':<30}{'A, M/s':>9}{'B, M/s':>9}{'B/A':>7}"))
        for row in own:
            say(printable(f"  {row.name:<28}{row.a / 1e6:9.2f}{row.b / 1e6:9.2f}{row.b / row.a:7.2f}  {row.verdict}"))
    say(f"Faster or slower means by over {MARGIN:.0%}: Mann-Whitney, at {LEVEL:.0%} for all rows together (Holm)")
    for note in notes:
        say(printable(note))
    return {"a": arguments.compare[0], "b": arguments.compare[1], "notes": notes, "rows": list(map(asdict, rows))}


def run(arguments: argparse.Namespace) -> None:
    report(arguments.json, partial(_compare if arguments.compare else _measure, arguments))
