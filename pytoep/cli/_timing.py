"""Timing pieces of work repeatedly, and telling when the machine was too noisy for that."""

from collections.abc import Sequence
from statistics import median, quantiles
from time import perf_counter, process_time
from typing import Any

from pytoep.cli._benchmark import Task

_MOST_SPREAD = 0.05
_LEAST_CPU_SHARE = 0.9


def _spread(samples: Sequence[float]) -> float:
    """The interquartile range, as a share of the median."""
    low, middle, high = quantiles(samples, method="inclusive")
    return (high - low) / middle


class Stopwatch:
    """Times the figures of one run, and keeps what tells of noise."""

    def __init__(self, seconds: float, repeats: int) -> None:
        self._seconds, self._repeats = seconds, repeats
        self._wall = self._cpu = 0.0
        self._spreads: list[float] = []

    def _time(self, task: Task, times: int) -> tuple[int, float]:
        cpu_started, started = process_time(), perf_counter()
        done = task.run(times)
        took = max(perf_counter() - started, 1e-9)
        self._cpu += process_time() - cpu_started
        self._wall += took
        return done, took

    def _size(self, task: Task) -> int:
        """How many times over the task fills a repeat. Finding out also warms it up."""
        times = 1
        while self._time(task, times)[1] < 0.7 * self._seconds / self._repeats:
            times *= 2
        return times

    def figures(self, tasks: Sequence[Task]) -> list[dict[str, Any]]:
        """The tasks take turns, so that a slow spell shows in each one's spread and not in a few medians."""
        sizes, samples = [self._size(task) for task in tasks], [list[int]() for _ in tasks]
        for _ in range(self._repeats):
            for task, times, rates in zip(tasks, sizes, samples, strict=True):
                done, took = self._time(task, times)
                rates.append(max(1, round(done / took)))
        figures: list[dict[str, Any]] = [
            {"name": task.name, "unit": task.unit, "per_second": round(median(rates))}
            | {"spread": round(_spread(rates), 4), "samples": rates}
            for task, rates in zip(tasks, samples, strict=True)
        ]
        self._spreads += [figure["spread"] for figure in figures]
        return figures

    def noise(self) -> dict[str, Any]:
        """A steady rival for the core slows all repeats alike, so the spread alone would miss it."""
        if not self._spreads:
            return {}
        spread, share, warnings = median(self._spreads), self._cpu / self._wall, []
        if spread > _MOST_SPREAD:
            warnings.append(f"the repeats of a typical figure spread by {spread:.0%}")
        if share < _LEAST_CPU_SHARE:
            warnings.append(f"the benchmark had its core for only {share:.0%} of the time")
        return {"spread": round(spread, 4), "cpu_share": round(share, 3), "noisy": bool(warnings), "warnings": warnings}
