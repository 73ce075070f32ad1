"""The arena, and running a match's games into its result and its file, which a tournament does too."""

import io
import logging
import math
import os
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from typing import IO, TYPE_CHECKING, Any, TypeAlias

from pytoep._base.engine import seed_key
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._formats.documents import MOST_MOVES
from pytoep._util.checks import integer, quote, within
from pytoep._util.output import Output
from pytoep._util.pickles import exported_from
from pytoep.matches._games import Match, Outcome
from pytoep.matches._lineup import Lineup, entrants, filled, rotations
from pytoep.matches._results import ArenaError, ArenaResult, BotError, Result
from pytoep.matches._workers import WorkersFailed, outcomes_from

if TYPE_CHECKING:
    from pytoep.bots import Bot

Out: TypeAlias = str | os.PathLike[str] | IO[str] | None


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
    out: Out = None,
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
    named, listed = entrants(bots)
    sides = filled(checked_rules(rules), listed)
    result = ArenaResult(rules, sides, chosen_seed(seed), whole_deals(games, len(sides)))
    run(result, Lineup(named, rotations(rules, sides)), workers, executor, max_moves, out, progress)
    return result


def chosen_seed(seed: int | None) -> int:
    return secrets.randbits(53) if seed is None else integer(seed, "seed")


def whole_deals(games: int, games_a_deal: int) -> int:
    return math.ceil(within(games, "games", 1, 10**9) / games_a_deal) * games_a_deal


def run(
    result: Result,
    lineup: Lineup,
    workers: int | None,
    executor: Any,
    max_moves: int,
    out: Out,
    progress: Callable[[Any], object] | None,
) -> None:
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of the result so far, not {quote(progress)}")
    max_moves = within(max_moves, "max_moves", 1, MOST_MOVES)
    for bot in lineup.bots.values():
        if hasattr(bot, "_check_rules"):  # so that NetBot refuses before any game, and not as a failure within one
            bot._check_rules(result.rules)
    match = Match(result.rules, lineup, seed_key(result.seed), max_moves, saves=out is not None)
    outcomes = outcomes_from(match, result.planned, executor, workers)
    with ExitStack() as stack:
        file = stack.enter_context(closing(Output(out))) if isinstance(out, str | os.PathLike) else out
        if file is not None and (not hasattr(file, "write") or isinstance(file, io.RawIOBase | io.BufferedIOBase)):
            raise TypeError(f"out must be a path or a text file, not {quote(out)}")
        _collect(stack.enter_context(closing(outcomes)), result, file, progress)


def _collect(
    outcomes: Iterator[Outcome],
    result: Result,
    file: Output | IO[str] | None,
    progress: Callable[[Any], object] | None,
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


def _write(line: str, file: Output | IO[str], result: Result) -> None:
    try:
        file.write(line)
        if not isinstance(file, Output):
            file.flush()
        elif file.moved_to and not result.moved_aside:
            result.moved_aside = file.moved_to
            logging.getLogger("pytoep").warning(file.notice)
    except BrokenPipeError:  # the reader closed the pipe, which is not a failure of the match
        raise
    except OSError as error:
        raise _stopped("writing the games", error, result) from error


def _stopped(what: str, cause: Exception, result: Result) -> ArenaError:
    error = ArenaError(f"{what} failed after {len(result.games)} of {result.planned} games: {cause}")
    error.result = result
    return error
