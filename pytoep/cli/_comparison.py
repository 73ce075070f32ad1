"""Which differences between two files of `pytoep bench --json` are real. docs/benchmark.md states the test."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import Any, NamedTuple

from pytoep._formats import older
from pytoep._util.checks import quote
from pytoep.cli._benchmark import GAME_ROWS

LEVEL = 0.05
MARGIN = 0.03  # two runs of one build can differ this much through the layout of memory alone
MOST_REPEATS = 100
_MOST_BYTES = 2**24
_SETTING = ("cpu", "cores", "pytoep", "python", "platform", "compiler", "flags", "dispatch")


class _Figure(NamedTuple):
    per_second: float
    samples: list[float]
    signature: object
    positions: object


class Run(NamedTuple):
    path: str
    fields: dict[str, Any]
    figures: dict[tuple[str, str, str], _Figure]


@dataclass
class Row:
    game: str
    preset: str
    name: str
    a: float
    b: float
    verdict: str = ""
    p: float | None = None


def _rate(value: Any) -> float:
    if type(value) not in (int, float) or not 0 < value < 1e30:
        raise ValueError(f"{quote(value)} is not a rate")
    return float(value)


def _figures(fields: Any) -> Iterator[tuple[tuple[str, str, str], _Figure]]:
    for result in fields["results"]:
        for figure in result["figures"]:
            samples = [_rate(sample) for sample in figure.get("samples", [])]
            if len(samples) > MOST_REPEATS:
                raise ValueError(f"a figure has more than {MOST_REPEATS} samples")
            positions = result.get("positions") if figure["name"] in GAME_ROWS else None
            key = str(result["game"]), str(result["preset"]), older.benchmark_row(str(figure["name"]))
            yield key, _Figure(_rate(figure["per_second"]), samples, result["signature"], positions)


def read_run(path: str) -> Run:
    with open(path, "rb") as file:
        data = file.read(_MOST_BYTES)
    try:
        fields = json.loads(data)
        return Run(path, fields, dict(_figures(fields)))
    except KeyError as error:
        problem = f"it lacks {error}"
    except (TypeError, AttributeError, RecursionError):
        problem = "it has another shape"
    except ValueError as error:
        problem = str(error)
    raise ValueError(f"{path} is not a file of `pytoep bench --json`: {problem}")


@cache
def _orders(m: int, n: int) -> list[int]:
    """How many orders of m and n values have each U: the coefficients of the Gaussian binomial."""
    ways = [1] + [0] * (m * n)
    for k in range(1, m + 1):
        for u in range(m * n, n + k - 1, -1):
            ways[u] -= ways[u - n - k]
        for u in range(k, m * n + 1):
            ways[u] += ways[u - k]
    return ways


def p_value(a: Sequence[float], b: Sequence[float]) -> float:
    """An exact two-sided Mann-Whitney test that neither side is ahead by more than the margin."""
    u = min(sum(x * (1 + MARGIN) >= y for x in slow for y in fast) for slow, fast in ((a, b), (b, a)))
    return min(1.0, 2 * sum(_orders(len(a), len(b))[: u + 1]) / comb(len(a) + len(b), len(a)))


def _unlike_runs(a: Run, b: Run) -> str:
    """The verdict on runs that cannot be compared, or nothing. A file of 0.1.0 names no CPU, only its platform."""
    names = ("cpu", "cores") if "cpu" in a.fields and "cpu" in b.fields else ("platform",)
    if any(a.fields.get(name) != b.fields.get(name) for name in names):
        return "not comparable: other machine"
    return "not comparable: noisy wall clock" if a.fields.get("noisy") or b.fields.get("noisy") else ""


def _notes(a: Run, b: Run) -> Iterator[str]:
    for name in _SETTING:
        if name in a.fields and name in b.fields and a.fields[name] != b.fields[name]:
            yield f"Other {name}: {a.fields[name]} against {b.fields[name]}"
    for run, other in ((a, b), (b, a)):
        if "cpu" not in run.fields:
            yield f"{run.path} records no CPU and no repeats, so its differences cannot be tested"
        if "clock" not in run.fields:
            yield f"{run.path} was timed by the wall clock, which also counts the time of other programs"
        if alone := len(run.figures.keys() - other.figures.keys()):
            yield f"Figures that only {run.path} has: {alone}"


def _obstacle(a: _Figure, b: _Figure, unlike_runs: str) -> str:
    """The verdict on figures that cannot be tested, or nothing."""
    if a.signature != b.signature:
        return "not comparable: other signature"
    if a.positions != b.positions:
        return "not comparable: other positions"
    return unlike_runs or ("" if a.samples and b.samples else "untested: no repeats")


def _judge(tested: list[tuple[float, float, Row]]) -> None:
    """Holm's procedure, over rows with their p-value and the least that their repeats could have given."""
    significant = True
    for rank, (p, least, row) in enumerate(sorted(tested, key=lambda test: test[0])):
        significant &= p <= LEVEL / (len(tested) - rank)
        if significant:
            row.verdict = "faster" if row.b > row.a else "slower"
        else:
            row.verdict = "untested: too few repeats" if least > LEVEL / len(tested) else "no clear difference"


def compare(a: Run, b: Run) -> tuple[list[str], list[Row]]:
    """Notes on the two runs, and for each figure that both have, what can be said of B's against A's."""
    rows, tested, unlike_runs = [], [], _unlike_runs(a, b)
    for key, first in a.figures.items():
        if second := b.figures.get(key):
            row = Row(*key, first.per_second, second.per_second, _obstacle(first, second, unlike_runs))
            rows.append(row)
            if not row.verdict:
                row.p, m, n = p_value(first.samples, second.samples), len(first.samples), len(second.samples)
                tested.append((row.p, 2 / comb(m + n, m), row))
    if not rows:
        raise ValueError(f"{a.path} and {b.path} are not comparable: they have no figure in common")
    _judge(tested)
    return list(_notes(a, b)), rows
