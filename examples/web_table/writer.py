"""Writing to SQLite without holding up the event loop."""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

Statement = tuple[str, Sequence[object]]


class Writer:
    """One thread commits all that has queued up, so that many tables share one wait for the disk."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._thread = db, ThreadPoolExecutor(1)
        self._queue: SimpleQueue[tuple[Sequence[Statement], Future[None]]] = SimpleQueue()

    async def write(self, statements: Sequence[Statement]) -> None:
        """Returns once the disk has them all. If it raises, it has none."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()  # what is queued cannot be called off
        self._queue.put((statements, done))
        self._thread.submit(self._commit)
        await asyncio.wrap_future(done)

    def _commit(self) -> None:
        batch = [self._queue.get() for _ in range(self._queue.qsize())]
        try:
            with self._db:
                for statements, _ in batch:
                    for statement in statements:
                        self._db.execute(*statement)
        except Exception as error:
            for _, done in batch:
                done.set_exception(error)
        else:
            for _, done in batch:
                done.set_result(None)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
