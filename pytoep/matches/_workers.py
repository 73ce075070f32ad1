"""Where the games are played: here, in local processes or on the caller's executor."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeAlias

from pytoep._util.checks import printable, quote, within
from pytoep._util.jobs import core_count
from pytoep.matches._games import Match, Outcome, play_game
from pytoep.matches._results import BotError

Outcomes: TypeAlias = Generator[Outcome, None, None]

# The queue grows until it can keep a cluster busy. Starting short makes an early failure quick to report and clear.
_FIRST_PENDING, _MOST_PENDING = 32, 4096
_MOST_WORKERS = 61 if sys.platform == "win32" else 1024


class WorkersFailed(Exception):
    """The executor gave an error instead of a game."""


def outcomes_from(match: Match, games: int, executor: Any, workers: int | None) -> Outcomes:
    """Checks the arguments now. The games are played as they are asked for, and come in order of number."""
    if executor is None:
        count = min(core_count(), _MOST_WORKERS) if workers is None else within(workers, "workers", 1, _MOST_WORKERS)
        if workers == 1:
            return _here(match, games)
        _require_pickling(match)
        return _in_processes(match, games, min(count, games))
    if workers is not None:
        raise ValueError("give workers or an executor, not both")
    if hasattr(executor, "get_executor"):  # a Dask client
        return _on_dask(match, games, executor, {})
    if type(executor).__module__ == "distributed.cfexecutor":  # from a client's get_executor()
        return _on_dask(match, games, executor._client, executor._kwargs)
    if not isinstance(executor, Executor):
        raise TypeError(f"executor must be a concurrent.futures.Executor or a Dask client, not {quote(executor)}")
    if isinstance(executor, ProcessPoolExecutor):
        _require_pickling(match)
    return _on_executor(match, games, executor)


def _require_pickling(match: Match) -> None:
    for name, bot in match.lineup.bots.items():
        try:
            pickle.loads(pickle.dumps(bot))
        except Exception as error:
            advice = "define it at the top level of a module, or pass workers=1 to play in this process"
            raise TypeError(printable(f"{name} cannot be sent to another process ({error}): {advice}")) from error


def _here(match: Match, games: int) -> Outcomes:
    for number in range(games):
        yield (outcome := play_game(match, number))
        if isinstance(outcome, BotError):
            return


def _in_order(submit: Callable[[int], Future[Outcome]], games: int, pending: deque[Future[Outcome]]) -> Outcomes:
    """Stops at the first failure, after the later games that happen to be finished by then."""
    cause = None
    try:
        for number in range(games):
            while len(pending) < min(_FIRST_PENDING + 2 * number, _MOST_PENDING, games - number):
                pending.append(submit(number + len(pending)))
            yield (outcome := pending.popleft().result())
            if isinstance(outcome, BotError):
                break
    except Exception as error:
        cause = error
    for future in [future for future in pending if future.done()]:
        with suppress(Exception):
            yield future.result()
    if cause:
        raise WorkersFailed(printable(f"{type(cause).__name__}: {cause}")) from cause


def _on_executor(match: Match, games: int, executor: Executor) -> Outcomes:
    """The executor is the caller's, so it stays open, with none of this match left in its queue."""
    pending: deque[Future[Outcome]] = deque()
    try:
        yield from _in_order(lambda number: executor.submit(play_game, match, number), games, pending)
    finally:
        for future in pending:
            future.cancel()


def _on_dask(match: Match, games: int, client: Any, options: dict[str, Any]) -> Outcomes:
    """With Dask's own futures: its executor logs a traceback for each one cancelled with its result under way."""
    pending: deque[Any] = deque()
    options = options | {"pure": False}
    try:
        yield from _in_order(lambda number: client.submit(play_game, match, number, **options), games, pending)
    finally:
        with suppress(Exception):  # a cluster that is gone has nothing to cancel
            _cancel_on_dask(client, list(pending))


def _cancel_on_dask(client: Any, futures: list[Any]) -> None:
    """Gives the scheduler a moment to act, or it logs tracebacks about a client that closes next."""
    keys, deadline = {future.key for future in futures}, time.monotonic() + 1
    client.cancel(futures)
    while keys and time.monotonic() < deadline:
        time.sleep(0.02)
        if all(map(keys.isdisjoint, client.processing().values())):
            return


def _in_processes(match: Match, games: int, workers: int) -> Outcomes:
    stop_reader, stop_writer = multiprocessing.Pipe(duplex=False)
    with (
        stop_reader,
        stop_writer,
        ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(match, stop_reader)) as pool,
    ):
        try:
            yield from _in_order(lambda number: pool.submit(_play_in_worker, number), games, deque())
        finally:
            stop_writer.send_bytes(b"stop")


# The rest runs in a local worker. A pool cannot stop a task, so the worker exits on a stop message or when its
# parent dies, even if its bot hangs. It obeys a stop message only during a game: half a result would hang the pool.
_match: Match
_outside_game = threading.Lock()


def _start_worker(match: Match, stop_reader: Any) -> None:
    global _match
    _match = match
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    _outside_game.acquire()
    threading.Thread(target=_await_end, args=(stop_reader,), daemon=True).start()


def _await_end(stop_reader: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([stop_reader, parent.sentinel])
    while parent.is_alive() and not _outside_game.acquire(timeout=0.1):
        pass
    os._exit(1)


def _play_in_worker(number: int) -> Outcome:
    _outside_game.release()
    try:
        return play_game(_match, number)
    finally:
        _outside_game.acquire()
