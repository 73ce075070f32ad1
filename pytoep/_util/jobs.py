"""Running the core's long calls in slices, so that Ctrl-C stops them, on one thread or several."""

from collections.abc import Callable, Sequence
from time import perf_counter
from typing import TypeAlias

from pytoep._util.checks import within

# Does about so much work with the GIL let go, and says whether all is done.
Job: TypeAlias = Callable[[int], bool]

MOST_THREADS = 256
# Short enough to feel immediate, and long against the 5 ms that it can take to get the GIL back.
_SLICE_SECONDS = 0.05


def thread_count(threads: int) -> int:
    return within(threads, "threads", 1, MOST_THREADS)


def _run(job: Job, budget: int, stopped: list[bool]) -> None:
    while not stopped:
        started = perf_counter()
        if job(budget):
            return
        budget = budget * 2 if perf_counter() - started < _SLICE_SECONDS / 2 else max(1, budget * 3 // 4)


def run_jobs(jobs: Sequence[Job], budget: int) -> None:
    """Runs each job to its end, the first on this thread. `budget` is the work of a first slice."""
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
