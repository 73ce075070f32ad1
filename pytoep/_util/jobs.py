"""Running long work in the core as many short calls, so that Ctrl-C can stop it, on one thread or several."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TypeAlias

from pytoep._util.checks import within

# A job takes a budget, does about that much work with the GIL released, and returns whether it has finished.
Job: TypeAlias = Callable[[int], bool]

MOST_THREADS = 256
# Short enough to feel immediate, and long compared with the 5 ms that it can take to get the GIL back.
_CALL_SECONDS = 0.05


def thread_count(threads: int) -> int:
    return within(threads, "threads", 1, MOST_THREADS)


def _run(job: Job, budget: int, stopped: list[bool]) -> None:
    while not stopped:
        started = perf_counter()
        if job(budget):
            return
        budget = budget * 2 if perf_counter() - started < _CALL_SECONDS / 2 else max(1, budget * 3 // 4)


def run_jobs(jobs: Sequence[Job], budget: int) -> None:
    """Runs each job to its end, the first on this thread. `budget` is the work of a job's first call."""
    stopped: list[bool] = []
    if len(jobs) == 1:
        _run(jobs[0], budget, stopped)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(len(jobs) - 1) as pool:
        try:
            others = [pool.submit(_run, job, budget, stopped) for job in jobs[1:]]
            _run(jobs[0], budget, stopped)
            for other in others:
                other.result()
        finally:
            stopped.append(True)
