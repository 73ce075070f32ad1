"""Measuring, and the table of figures that ends a run. A missed target is reported there; it fails no test."""

from dataclasses import dataclass
from statistics import median
from time import perf_counter

import pytest


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    peer: float | None = None
    at_least: float | None = None
    at_most: float | None = None

    def __str__(self):
        judged = self.value / self.peer if self.peer else self.value
        times = "x" if self.peer else ""
        line = f"{self.name:<58} {_short(self.value):>8} {self.unit:<17}"
        line += f"{judged:6.2f}x of {_short(self.peer):<8}" if self.peer else " " * 19
        if self.at_least is not None:
            line += f"  at least {self.at_least:g}{times}{'' if judged >= self.at_least else '  MISSED'}"
        if self.at_most is not None:
            line += f"  at most {self.at_most:g}{times}{'' if judged <= self.at_most else '  MISSED'}"
        return line.rstrip()


def _short(value):
    return f"{value / 1e6:.3g} M" if value >= 1e6 else f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


_FIGURES = []


@pytest.fixture
def measure(benchmark):
    """Times `work`, which returns how much it did, and gives the work a second of the median round."""

    def run(work, rounds=7):
        done = benchmark.pedantic(work, rounds=rounds, warmup_rounds=1)
        assert done > 0
        return done / benchmark.stats.stats.median

    return run


@pytest.fixture
def compare(benchmark, report):
    """Reports `work` as a ratio to `peer`. Their rounds take turns, since a shared machine's speed drifts."""

    def run(name, work, unit, peer, rounds=11, **targets):
        peer_rates = []

        def time_peer():
            started = perf_counter()
            peer_rates.append(peer() / (perf_counter() - started))

        done = benchmark.pedantic(work, setup=time_peer, rounds=rounds, warmup_rounds=1)
        rates = [done / seconds for seconds in benchmark.stats.stats.data]
        ratio = median(ours / theirs for ours, theirs in zip(rates, peer_rates[1:], strict=True))
        report(name, median(rates), unit, peer=median(rates) / ratio, **targets)

    return run


@pytest.fixture
def report():
    """Adds a row to the table. With a `peer`, the targets are ratios to it."""

    def add(name, value, unit, **targets):
        assert value >= 0
        _FIGURES.append(Figure(name, value, unit, **targets))

    return add


def pytest_terminal_summary(terminalreporter):
    if _FIGURES:
        terminalreporter.section("figures")
        for figure in _FIGURES:
            terminalreporter.line(str(figure))
