"""`pytoep arena`: bots against each other, with a progress bar."""

import argparse
import logging
import os
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pkgutil import resolve_name
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from pytoep._games import GAMES
from pytoep._util.checks import bounded, suggest
from pytoep.cli.options import _value, add_rules_arguments, chosen_rules
from pytoep.matches import ArenaError, ArenaResult, BotError, arena

_BUILT_IN = {"random": "RandomBot", "rule": "RuleBot", "net": "NetBot", "search": "SearchBot", "level": "level"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "bots",
        nargs="+",
        metavar="BOT",
        help="random, rule, net, search, level:3 or your own module.Class, with any arguments as in "
        "search:seconds=0.01,threads=2; one for each seat or team, and the last takes those left over",
    )
    add_rules_arguments(parser)
    parser.add_argument("--games", type=int, default=400, help="rounded up to whole deals (default: 400)")
    parser.add_argument("--seed", type=int, help="repeats a match")
    parser.add_argument("--max-moves", type=int, default=20_000, help="gives up a longer game (default: 20000)")
    parser.add_argument("--out", metavar="FILE", help="writes the games as JSON Lines, and moves an earlier FILE aside")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, help="local processes (default: one for each core)")
    where.add_argument("--dask", metavar="ADDRESS", help="plays on the cluster of this Dask scheduler")


def _make_bot(spelled: str) -> Any:
    name, _, settings = bounded(spelled, "a bot").partition(":")
    if name not in _BUILT_IN and "." not in name:
        raise ValueError(f"there is no bot {name!r}, and your own is written module.Class: {suggest(name, _BUILT_IN)}")
    if name == "level" and "=" not in settings:
        settings = f"n={settings}"
    pairs = [setting.partition("=") for setting in settings.split(",") if setting]
    if not all(equals for _, equals, _ in pairs):
        raise ValueError(f"a bot's arguments are written NAME=VALUE, not {settings!r}")
    if name in _BUILT_IN:
        name = f"pytoep.bots.{_BUILT_IN[name]}"
    elif os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return resolve_name(name)(**{key.strip(): _value(text) for key, _, text in pairs})
    except Exception as error:
        raise ValueError(f"cannot make the bot {spelled!r}: {type(error).__name__}: {error}") from error


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ValueError('--dask needs an extra: run pip install ".[dask]" in the source of pytoep') from None
    return Client(address, set_as_default=False)  # type: ignore[no-untyped-call]


class _Bar(logging.Handler):
    """Draws the progress on a terminal, with warnings above it, and keeps the result so far for an early end."""

    def __init__(self) -> None:
        super().__init__()
        console = Console(stderr=True)
        columns = BarColumn(), MofNCompleteColumn(), "games", TimeElapsedColumn(), "left:", TimeRemainingColumn()
        # No thread to refresh it: workers may be forked, and would inherit its locks.
        self.display = Progress(
            *columns,
            console=console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not console.is_terminal,
        )
        self._task = self.display.add_task("", total=None)
        self._drawn = 0.0
        self.result: ArenaResult | None = None

    def emit(self, record: logging.LogRecord) -> None:
        self.display.console.out(record.getMessage(), highlight=False)

    def __call__(self, result: ArenaResult) -> None:
        self.result = result
        if time.monotonic() - self._drawn > 0.1:
            self._drawn = time.monotonic()
            self.display.update(self._task, total=result.planned, completed=len(result.games), refresh=True)


def _report(error: BotError) -> None:
    for note in getattr(error, "__notes__", ()):
        print(note, file=sys.stderr)
    with suppress(OSError):  # a full disk must not hide the bot's failure
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", prefix="pytoep-", suffix=".json", delete=False) as file:
            file.write(error.saved_game)
        print(f"The game is saved as {file.name}", file=sys.stderr)


def run(arguments: argparse.Namespace) -> None:
    rules, bar = chosen_rules(arguments.game, arguments), _Bar()
    bots = [_make_bot(spelled) for spelled in arguments.bots]
    options = {name: getattr(arguments, name) for name in ("games", "seed", "workers", "max_moves", "out")}
    try:
        with ExitStack() as stack:
            client = stack.enter_context(_connect(arguments.dask)) if arguments.dask else None
            stack.enter_context(bar.display)
            logging.getLogger("pytoep").addHandler(bar)
            stack.callback(logging.getLogger("pytoep").removeHandler, bar)
            arena(rules, bots, executor=client, progress=bar, **options)
    except TypeError as error:
        raise ValueError(error) from error
    except ArenaError as error:
        bar.result = error.result if error.result.games else None
        if isinstance(error, BotError):
            _report(error)
        raise
    finally:
        if bar.result:
            print(bar.result)
