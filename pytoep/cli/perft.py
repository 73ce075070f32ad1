"""`pytoep perft`: the lines of play from a position, counted for each first move."""

import argparse
import time

import pytoep
from pytoep.cli._position import add_position_arguments, chosen_position


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("depth", type=int, help="how many moves a line has")


def run(arguments: argparse.Namespace) -> None:
    state, depth = chosen_position(arguments), arguments.depth
    by_move = pytoep.perft_by_move  # which loads on first use, so before the clock starts
    started = time.perf_counter()
    counts = by_move(state, depth) if depth > 0 else {}
    leaves = sum(counts.values()) if depth > 0 else pytoep.perft(state, depth)
    seconds = max(time.perf_counter() - started, 1e-9)
    print(state, end="\n\n")
    width = max([len(str(move)) for move in counts] + [len("leaves")])
    for name, count in [*counts.items(), ("leaves", leaves)]:
        print(f"{name!s:<{width}}  {count:>{len(f'{leaves:,}')},}")
    print(f"\ndepth {depth} in {seconds:.3f} s: {leaves / seconds:,.0f} leaves/s")
