"""`pytoep perft`: the lines of play from a position, counted for each first move."""

import argparse
import time
from functools import partial
from typing import Any

import pytoep
from pytoep._util.checks import within
from pytoep.cli._position import add_position_arguments, chosen_position, game_alone
from pytoep.cli._shipped import perft_cases, set_up
from pytoep.cli.options import Say, add_json_argument, chosen_rules, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("depth", type=int, help="how many moves a line has")
    parser.add_argument("--check", action="store_true", help="check the shipped positions: all, or those of --preset")
    add_json_argument(parser, "the counts")


def _divide(arguments: argparse.Namespace, say: Say) -> dict[str, Any]:
    state, depth = chosen_position(arguments), arguments.depth
    by_move = pytoep.perft_by_move  # which loads on first use, so before the clock starts
    started = time.thread_time()
    counts = {str(move): count for move, count in by_move(state, depth).items()} if depth > 0 else {}
    leaves = sum(counts.values()) if depth > 0 else pytoep.perft(state, depth)
    seconds = max(time.thread_time() - started, 1e-9)
    say(f"{state}\n")
    width = max(map(len, [*counts, "leaves"]))
    for name, count in [*counts.items(), ("leaves", leaves)]:
        say(f"{name:<{width}}  {count:>{len(f'{leaves:,}')},}")
    say(f"\ndepth {depth} in {seconds:.3f} s: {leaves / seconds:,.0f} leaves/s")
    heading = {"game": state._engine.name, "rules": state.rules.to_dict(), "depth": depth}
    return heading | {"leaves": leaves, "moves": counts, "seconds": seconds}


def _check(arguments: argparse.Namespace, say: Say) -> dict[str, Any]:
    game, depth = game_alone(arguments, "--check", "preset"), within(arguments.depth, "depth", 1, 2**63)
    wanted = None if arguments.preset is None else chosen_rules(game, arguments)
    cases, wrong = [], []
    for number, case in enumerate(perft_cases(game), start=1):
        state, expected = set_up(game, case), case["perft"][:depth]
        if wanted not in (None, state.rules):
            continue
        counted = [pytoep.perft(state, ply) for ply in range(1, len(expected) + 1)]
        cases.append({"case": number, **case, "rules": state.rules.to_dict(), "counted": counted})
        if counted != expected:
            wrong.append(number)
            say(f"case {number}: expected {expected}, counted {counted}")
    say(f"{len(cases) - len(wrong)} of {len(cases)} positions have the right counts")
    return {"game": game, "depth": depth, "wrong": wrong, "cases": cases}


def run(arguments: argparse.Namespace) -> None:
    if report(arguments.json, partial(_check if arguments.check else _divide, arguments)).get("wrong"):
        raise pytoep.PytoepError("this build counts some positions wrong")
