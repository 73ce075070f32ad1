"""`pytoep bench --compare`, on made-up runs."""

import itertools
import json
import random
from statistics import median

import pytest

from pytoep.cli import main
from pytoep.cli._comparison import p_value

MAIN = "bot games, list"
STEADY = [1000 + step for step in range(10)]
# The fields that 0.1.0 wrote.
RELEASED = {
    "pytoep": "0.1.0",
    "python": "3.11.7",
    "platform": "Linux",
    "results": [
        {"game": "tock", "preset": "standard", "signature": 1, "figures": [{"name": "x", "unit": "u", "per_second": 5}]}
    ],
}


def record(rows, signature=1, digest="d", **fields):
    figures = [{"name": name, "per_second": median(samples), "samples": samples} for name, samples in rows.items()]
    result = {"game": "tock", "preset": "standard", "signature": signature, "positions": {"digest": digest}}
    machine = {"cpu": "Z80", "cores": 1, "platform": "Linux", "clock": "thread"}
    return machine | {"results": [result | {"figures": figures}]} | fields


def times(factor, samples=STEADY):
    return [factor * sample for sample in samples]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(a, b):
        for name, run in (("a", a), ("b", b)):
            (tmp_path / name).write_text(run if isinstance(run, str) else json.dumps(run))
        return ["bench", "--compare", "a", "b"]

    return write


@pytest.fixture
def verdicts(files, capsys):
    def compare(a, b):
        assert main([*files(a, b), "--json", "-"]) == 0
        return [row["verdict"] for row in json.loads(capsys.readouterr().out)["rows"]]

    return compare


@pytest.mark.parametrize("m, n", [(3, 3), (4, 6), (6, 4)])
def test_the_p_value_is_the_share_of_splits_that_are_as_uneven(m, n):
    values = {2**power for power in range(m + n)}
    splits = [(a, tuple(values - set(a))) for a in itertools.combinations(values, m)]
    unevenness = [abs(2 * sum(x > y for x in a for y in b) - m * n) for a, b in splits]
    for (a, b), own in zip(splits, unevenness, strict=True):
        assert p_value(a, b) == pytest.approx(sum(other >= own for other in unevenness) / len(splits))


def test_only_a_clear_difference_beyond_the_margin_is_real(verdicts):
    wide = [600, 1400] * 5
    a = record({"up": STEADY, "down": STEADY, "slight": STEADY, "wide": wide})
    b = record({"up": times(1.1), "down": times(0.9), "slight": times(1.02), "wide": times(1.1, wide)})
    assert verdicts(a, b) == ["faster", "slower", "no clear difference", "no clear difference"]


def test_chance_alone_seldom_gives_a_verdict_in_a_whole_table(verdicts):
    rng = random.Random(1)

    def run():
        return record({str(row): [rng.lognormvariate(10, 2) for _ in range(10)] for row in range(25)})

    assert sum(set(verdicts(run(), run())) != {"no clear difference"} for _ in range(60)) <= 6


@pytest.mark.parametrize(
    "change, expected",
    [
        ({"noisy": True}, ["not comparable: noisy wall clock"] * 2),
        ({"signature": 2}, ["not comparable: other signature"] * 2),
        ({"digest": "e"}, ["not comparable: other positions", "faster"]),
        ({"cpu": "6502"}, ["not comparable: other machine"] * 2),
        ({"platform": "Linux 2", "compiler": "clang"}, ["faster"] * 2),
    ],
)
def test_what_stands_in_the_way(verdicts, change, expected):
    assert verdicts(record({MAIN: STEADY, "x": STEADY}), record({MAIN: times(2), "x": times(2)}, **change)) == expected


def test_three_repeats_can_show_nothing(verdicts):
    assert verdicts(record({"x": [1, 1, 1]}), record({"x": [9, 9, 9]})) == ["untested: too few repeats"]


def test_a_released_file(verdicts):
    assert verdicts(RELEASED, record({MAIN: STEADY, "x": STEADY})) == ["untested: no repeats"]
    assert verdicts(RELEASED, RELEASED | {"platform": "macOS"}) == ["not comparable: other machine"]


def test_released_rows_meet_only_the_same_work(files, capsys):
    released = record({"random playouts": STEADY, "perft 5": STEADY, "perft 5, inner nodes": STEADY})
    del released["clock"]
    same = {"playouts, one at a time": STEADY, "perft 5, last ply counted": STEADY}
    others = {"playouts, in lanes": times(6), "perft 4, every ply played": times(7)}
    assert main([*files(released, record(same | others)), "--json", "-"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [(row["name"], row["verdict"]) for row in found["rows"]] == [(name, "no clear difference") for name in same]
    assert found["notes"][0].startswith("a was timed by the wall clock")


def test_the_table_and_its_notes(files, capsys):
    a, b = record({"x": times(1000)}, flags="-O2"), record({"x": times(2000), "y": STEADY}, flags="-O3\x1b")
    assert main(files(a, b)) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["x", "1.00", "2.01", "2.00", "faster"]
    assert lines[3:] == ["Other flags: -O2 against -O3\\x1b", "Figures that only b has: 1"]


@pytest.mark.parametrize(
    "other, problem",
    [
        ("", "b is not a file of `pytoep bench --json`"),
        ("[" * 100_000, "it has another shape"),
        ([], "it has another shape"),
        ({}, "it lacks 'results'"),
        (record({"x": [0]}), "0 is not a rate"),
        (record({"x": [float("nan")]}), "nan is not a rate"),
        (record({"x": [1] * 101}), "more than 100 samples"),
        (record({"y": STEADY}), "a and b are not comparable: they have no figure in common"),
    ],
    ids=range(8),
)
def test_a_wrong_file_is_named(files, capsys, other, problem):
    assert main(files(record({"x": STEADY}), other)) == 2
    assert problem in capsys.readouterr().err
