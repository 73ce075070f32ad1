"""A benchmark's figures, and the machine and build that gave them.

Work is timed by the thread's CPU clock, which stands still while another program has the core.
"""

import os
import platform
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from time import thread_time
from typing import Any

import pytoep
from pytoep._base.engine import build
from pytoep.cli._benchmark import Task


def _time(task: Task, times: int) -> tuple[int, float]:
    started = thread_time()
    done = task.run(times)
    return done, max(thread_time() - started, 1e-9)


def _size(task: Task, seconds: float) -> int:
    """How many times over the task takes about that long. Finding out also warms it up."""
    times = 1
    while _time(task, times)[1] < 0.7 * seconds:
        times *= 2
    return times


def _figure(task: Task, rates: list[int]) -> dict[str, Any]:
    low, middle, high = quantiles(rates, method="inclusive")
    figure = {"name": task.name, "unit": task.unit, "per_second": round(median(rates))}
    return figure | {"spread": round((high - low) / middle, 4), "samples": rates}


def figures(tasks: Sequence[Task], seconds: float, repeats: int) -> list[dict[str, Any]]:
    """The tasks take turns, so that a slow spell shows in each one's spread and not in a few medians."""
    sizes, samples = [_size(task, seconds / repeats) for task in tasks], [list[int]() for _ in tasks]
    for _ in range(repeats):
        for task, times, rates in zip(tasks, sizes, samples, strict=True):
            done, took = _time(task, times)
            rates.append(max(1, round(done / took)))
    return list(map(_figure, tasks, samples))


def _cpu() -> str:
    """`platform.processor` names the model on Windows alone."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "darwin":
            return subprocess.check_output(["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
        info = Path("/proc/cpuinfo").read_text(encoding="utf-8", errors="replace")
        # A virtual machine may give many generations one name, and Arm gives only numbers.
        names = re.findall(r"^model name\s*: (.+)", info, re.MULTILINE)
        numbers = re.findall(r"^(?:cpu|CPU|) ?(family|model|implementer|part)\s*: (.+)", info, re.MULTILINE)
        if parts := [*names, *map(" ".join, numbers)]:
            return ", ".join(dict.fromkeys(parts))
    return platform.processor() or platform.machine()


def machine() -> dict[str, Any]:
    return {
        "pytoep": pytoep.__version__,
        "python": platform.python_version(),
        "platform": platform.platform(),
        "cpu": _cpu(),
        "cores": os.cpu_count(),
        **build(),
    }
