"""Running long work in the core as many short calls, so that Ctrl-C can stop it, on one thread or several."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextvars import ContextVar
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from pytoep._util.checks import within

if TYPE_CHECKING:
    from concurrent.futures import Future

# A job takes a budget, does about that much work with the GIL released, and returns whether it has finished.
Job: TypeAlias = Callable[[int], bool]
T = TypeVar("T")

MOST_THREADS = 256
_FIRST_MOVES = 10_000
# Short enough to feel immediate, and long compared with the 5 ms that it can take to get the GIL back.
_CALL_SECONDS = 0.05
# Ctrl-C reaches only the main thread. The threads of `in_order` hear of it when this list gets an entry.
_abandoned: ContextVar[Sequence[bool]] = ContextVar("abandoned", default=())


def core_count() -> int:
    """The cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_count(threads: int) -> int:
    return within(threads, "threads", 1, MOST_THREADS)


def _run(job: Job, budget: int, stopped: list[bool], abandoned: Sequence[bool]) -> None:
    while not stopped:
        if abandoned:
            raise KeyboardInterrupt
        started = perf_counter()
        if job(budget):
            return
        budget = budget * 2 if perf_counter() - started < _CALL_SECONDS / 2 else max(1, budget * 3 // 4)


def run_jobs(jobs: Sequence[Job], budget: int = _FIRST_MOVES) -> None:
    """Runs each job to its end, the first on this thread. `budget` is the work of a job's first call."""
    stopped, abandoned = list[bool](), _abandoned.get()
    if len(jobs) == 1:
        _run(jobs[0], budget, stopped, abandoned)
        return
    others = [_Helper(partial(_run, job, budget, stopped, abandoned)) for job in jobs[1:]]
    try:
        for other in others:
            other.thread.start()
        _run(jobs[0], budget, stopped, abandoned)
        for other in others:
            _result(other.future)
    finally:
        stopped.append(True)
        for other in others:
            other.finish()


def run_aside(call: Callable[[], T], stop: Callable[[], object]) -> T:
    """Makes one long call on another thread, so that this one sees Ctrl-C. `stop` must make that call return soon."""
    helper = _Helper(call)
    try:
        helper.thread.start()
        return _result(helper.future)
    finally:
        stop()
        helper.finish()


class _Helper(Generic[T]):
    """A thread that makes one call. An executor would refuse the work of a thread that outlives the main one."""

    def __init__(self, call: Callable[[], T]) -> None:
        from concurrent.futures import Future
        from threading import Thread

        self.future, self.thread = Future[T](), Thread(target=self._work, args=(call,))

    def finish(self) -> None:
        """Waits for the call, or else sees that it is never made: Ctrl-C can come while the thread starts."""
        if not self.future.cancel():
            self.thread.join()

    def _work(self, call: Callable[[], T]) -> None:
        try:
            if self.future.set_running_or_notify_cancel():
                self.future.set_result(call())
        except BaseException as error:
            self.future.set_exception(error)


def _result(future: "Future[T]") -> T:
    from concurrent.futures import wait

    while not wait([future], _CALL_SECONDS).done:  # on Windows, Ctrl-C cannot end a wait
        pass
    return future.result()


def in_order(calls: Iterable[Callable[[], T]], threads: int) -> Generator[T, None, None]:
    """Their results, with only a few calls under way at a time. Closing it stops the jobs that those are running."""
    if threads == 1:
        yield from (call() for call in calls)
        return
    from concurrent.futures import ThreadPoolExecutor

    waiting: deque[Future[T]] = deque()
    abandoned: list[bool] = []
    pool = ThreadPoolExecutor(threads, initializer=_abandoned.set, initargs=(abandoned,))
    try:
        for call in calls:
            waiting.append(pool.submit(call))
            if len(waiting) > 2 * threads:
                yield _result(waiting.popleft())
        while waiting:
            yield _result(waiting.popleft())
    finally:
        abandoned.append(True)
        pool.shutdown(cancel_futures=True)
