"""Playing bots against each other, on the same deals with the seats rotated."""

import io
import logging
import os
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from typing import IO, TYPE_CHECKING, Any

from pytoep._base.engine import seed_key
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._formats.documents import MOST_MOVES
from pytoep._util.checks import integer, printable, quote, within
from pytoep._util.lazy import exported_from
from pytoep._util.output import Output
from pytoep.matches._games import Match, Outcome
from pytoep.matches._lineup import line_up
from pytoep.matches._results import ArenaError, ArenaResult, BotError
from pytoep.matches._workers import WorkersFailed, outcomes_from

if TYPE_CHECKING:
    from pytoep.bots import Bot


@exported_from("pytoep")
def arena(
    rules: BaseRules,
    bots: "Sequence[Bot] | Mapping[str, Bot]",
    games: int = 400,
    *,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | Any = None,
    max_moves: int = 20_000,
    out: str | os.PathLike[str] | IO[str] | None = None,
    progress: Callable[[ArenaResult], object] | None = None,
) -> ArenaResult:
    """Plays bots against each other, and returns their win rates.

    `bots` is a list, or a dict by name, with one bot for each team; the last takes any teams left over. Each deal is
    played once for every rotation of the teams, and `games` is rounded up to whole deals.

    The games run in `workers` local processes, one for each core by default; with 1 they run in this process. Or give
    any `executor`, or a Dask client. `out` is a path or text file for the games as JSON Lines; a file that is at
    that path is moved aside, with a warning in the log. `progress` is called after each game with the result so far.

    Raises `BotError` if a bot fails, and `ArenaError` if the workers or `out` do. Both hold the finished games in
    `result`.
    """
    checked_rules(rules)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of the result so far, not {quote(progress)}")
    seed = secrets.randbits(53) if seed is None else integer(seed, "seed")
    max_moves = within(max_moves, "max_moves", 1, MOST_MOVES)
    match = Match(rules, line_up(rules, bots), seed_key(seed), max_moves, saves=out is not None)
    sides = match.lineup.sides
    deals = -(-within(games, "games", 1, 10**9) // len(sides))
    result = ArenaResult(rules, sides, seed, planned=deals * len(sides))
    outcomes = outcomes_from(match, result.planned, executor, workers)
    with ExitStack() as stack:
        file = stack.enter_context(closing(Output(out))) if isinstance(out, str | os.PathLike) else out
        if file is not None and (not hasattr(file, "write") or isinstance(file, io.RawIOBase | io.BufferedIOBase)):
            raise TypeError(f"out must be a path or a text file, not {quote(out)}")
        _collect(stack.enter_context(closing(outcomes)), result, file, progress)
    return result


def _collect(
    outcomes: Iterator[Outcome],
    result: ArenaResult,
    file: Output | IO[str] | None,
    progress: Callable[[ArenaResult], object] | None,
) -> None:
    failure = None
    try:
        for outcome in outcomes:
            if isinstance(outcome, BotError):
                failure = failure or outcome
                continue
            game, line = outcome
            result.games.append(game)
            if file is not None:
                _write(line, file, result)
            if progress:
                progress(result)
    except WorkersFailed as error:
        raise _stopped("the workers", error, result) from error.__cause__
    if failure:
        failure.result = result
        raise failure


def _write(line: str, file: Output | IO[str], result: ArenaResult) -> None:
    try:
        file.write(line)
        if not isinstance(file, Output):
            file.flush()
        elif file.moved_to and not result.moved_aside:
            result.moved_aside = file.moved_to
            logging.getLogger("pytoep").warning(printable(f"The earlier {file.path} is kept as {file.moved_to}"))
    except BrokenPipeError:  # the reader closed the pipe, which is not a failure of the match
        raise
    except OSError as error:
        raise _stopped("writing the games", error, result) from error


def _stopped(what: str, cause: Exception, result: ArenaResult) -> ArenaError:
    error = ArenaError(f"{what} failed after {len(result.games)} of {result.planned} games: {cause}")
    error.result = result
    return error
