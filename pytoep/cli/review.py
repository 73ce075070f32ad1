"""`pytoep review`: where a saved game was won and lost."""

import argparse
import sys
from contextlib import ExitStack, closing

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from pytoep import review, tock, toepen
from pytoep._util.checks import within
from pytoep._util.output import Output
from pytoep.analysis._judging import USUAL_ITERATIONS
from pytoep.analysis._review import USUAL_WORST
from pytoep.bots import SearchBot
from pytoep.cli import _files, options
from pytoep.cli._screen import Screen


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a save, from `pytoep play` or from state.to_json()")
    options.add_lang_argument(parser)
    parser.add_argument("--names", default="", help="the players from seat 0 on, as in Sam,Kim,Lou,Max")
    parser.add_argument("--seat", type=int, metavar="N", help="judge only this seat, and show no other seat's cards")
    parser.add_argument("--html", metavar="FILE", help="also write a page, with the position at each mistake")
    parser.add_argument("--svg", metavar="FILE", help="also write the chart of the winning chances")
    for name, usual, meaning in [
        ("worst", USUAL_WORST, "how many mistakes to show"),
        ("iterations", USUAL_ITERATIONS, "of search for each move"),
    ]:
        parser.add_argument(f"--{name}", type=int, default=usual, metavar="N", help=f"{meaning} (default: {usual})")


def _names(arguments: argparse.Namespace, players: int) -> list[str]:
    given, screen = arguments.names.split(","), Screen(arguments.lang)
    if len(given) > players:
        raise ValueError(f"--names has {len(given)} names for {players} players")
    screen.rename(dict(enumerate(given)))
    return screen.names[:players]


def _write(output: Output, text: str) -> None:
    output.write(text)
    if output.moved_to:
        print(output.notice)


def run(arguments: argparse.Namespace) -> None:
    state, lang, console = _files.load(arguments.file), arguments.lang, Console(stderr=True)
    if not isinstance(state, tock.State | toepen.State):
        raise ValueError(f"{arguments.file} has only one seat's cards: a review needs a saved game")
    names, worst = _names(arguments, state.rules.players), within(arguments.worst, "--worst", 0, 10**6)
    seat = None if arguments.seat is None else within(arguments.seat, "--seat", 0, state.rules.players - 1)
    bot = SearchBot(within(arguments.iterations, "--iterations", 1, 10**9), seed=0)
    with ExitStack() as stack:
        html, svg = (path and stack.enter_context(closing(Output(path))) for path in (arguments.html, arguments.svg))
        columns = BarColumn(), MofNCompleteColumn(), "moves, left:", TimeRemainingColumn()
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("", total=state.ply)
            result = review(state, bot, seat=seat, progress=lambda done, _: bar.update(task, completed=done))
        print(result.to_text(names, lang=lang, worst=worst))
        if seat is None and not state.is_over:
            print("The game is not over. With --seat, a player gets all of their own moves.", file=sys.stderr)
        if html:
            _write(html, result.to_html(names, lang=lang, worst=worst))
        if svg:
            _write(svg, result.to_svg(names, lang=lang))
