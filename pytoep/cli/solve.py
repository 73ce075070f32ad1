"""`pytoep solve`: the moves that win with all cards open."""

import argparse
import time

from pytoep import toepen
from pytoep.cli._position import add_position_arguments, chosen_position
from pytoep.search._exact import USUAL_MEMORY_MB, answers_and_nodes, table_size

_WORDS = {True: "yes", None: "undecided", False: "no"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument(
        "--max-nodes", type=int, metavar="N", help="leave undecided what takes more (default: no limit)"
    )
    parser.add_argument(
        "--memory-mb",
        type=int,
        default=USUAL_MEMORY_MB,
        metavar="MB",
        help=f"the most that the transposition table takes (default: {USUAL_MEMORY_MB})",
    )


def run(arguments: argparse.Namespace) -> None:
    state, started = chosen_position(arguments), time.perf_counter()
    answers, nodes = answers_and_nodes(state, arguments.max_nodes, table_size(arguments.memory_mb))
    seconds = time.perf_counter() - started
    if isinstance(state, toepen.State):
        question = f"Can seat {state.turn} force the last trick, if nobody knocks?"
    else:
        team = "'s team" if state.rules.teams else ""
        question = f"Can seat {state.turn}{team} force a win within this deal?"
    print(state, question, sep="\n\n")
    width = max(len(str(move)) for move in answers)
    for move, answer in answers.items():
        print(f"{move!s:<{width}}  {_WORDS[answer]}")
    print(f"\n{nodes:,} {'node' if nodes == 1 else 'nodes'} in {seconds:.3f} s")
