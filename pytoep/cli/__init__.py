"""The `pytoep` command. Each subcommand is a module here, with `add_arguments(parser)` and `run(arguments)`."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import pytoep
from pytoep._util.checks import printable
from pytoep.cli._streams import tolerate_any_encoding

__all__ = ["main"]

_COMMANDS = {
    "demo": "watch a whole game of Toepen and a whole game of Tock",
    "play": "play against bots in the terminal",
    "advise": "follow a game at a real table, and get advice",
    "replay": "narrate a saved game",
    "review": "find the mistakes in a saved game",
    "arena": "play bots against each other",
    "perft": "count the lines of play from a position",
    "solve": "find the moves that win with all cards open",
    "bench": "measure move generation on this machine",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="pytoep", description="Toepen and Tock.", epilog="New here? Try: pytoep demo")
    parser.add_argument("--version", action="version", version=f"pytoep {pytoep.__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # import only the chosen command, to start quickly
            module = import_module(f"pytoep.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(argv or ["--help"])


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns its exit status."""
    tolerate_any_encoding()
    try:
        arguments = _parse(sys.argv[1:] if argv is None else argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on its way out
    except (pytoep.PytoepError, ValueError, OSError) as error:
        print(f"pytoep: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    return 0
