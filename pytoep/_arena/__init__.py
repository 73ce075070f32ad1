"""Playing bots against each other, on the same deals with the seats rotated."""

import io
import os
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from typing import IO, TYPE_CHECKING, Any

from pytoep._arena.games import Match, Outcome
from pytoep._arena.lineup import line_up
from pytoep._arena.results import ArenaError, ArenaResult, BotError
from pytoep._arena.workers import WorkersFailed, outcomes_from
from pytoep._checks import integer, quote, within
from pytoep._documents import MOST_MOVES
from pytoep._engine import seed_key
from pytoep._rules import BaseRules, checked_rules

if TYPE_CHECKING:
    from pytoep.bots import Bot

__all__ = ["ArenaError", "ArenaResult", "BotError", "arena"]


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
    any `executor`, or a Dask client. `out` is a path or text file for the games as JSON Lines. `progress` is called
    after each game with the result so far.

    Raises `BotError` if a bot fails and `ArenaError` if the workers do. Both hold the finished games in `result`.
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
        file = stack.enter_context(open(out, "w", encoding="utf-8")) if isinstance(out, str | os.PathLike) else out
        if file is not None and (not hasattr(file, "write") or isinstance(file, io.RawIOBase | io.BufferedIOBase)):
            raise TypeError(f"out must be a path or a text file, not {quote(out)}")
        _collect(stack.enter_context(closing(outcomes)), result, file, progress)
    return result


def _collect(
    outcomes: Iterator[Outcome],
    result: ArenaResult,
    file: IO[str] | None,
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
                file.write(line)
                file.flush()
            if progress:
                progress(result)
    except WorkersFailed as error:
        stopped = ArenaError(f"the workers failed after {len(result.games)} of {result.planned} games: {error}")
        stopped.result = result
        raise stopped from error.__cause__
    if failure:
        failure.result = result
        raise failure
