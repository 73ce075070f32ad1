"""`pytoep perft` as JSON, and on the shipped positions."""

import json

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep.cli import main, perft
from pytoep.cli._shipped import perft_cases


def written(capsys, *arguments, status=0):
    assert main(["perft", *map(str, arguments), "--json", "-"]) == status
    return json.loads(capsys.readouterr().out)


def test_a_save_is_counted_into_a_file(tmp_path, capsys):
    state, save, out = toepen.State(seed=3), tmp_path / "game.json", tmp_path / "counts.json"
    state.play("knock")
    save.write_text(state.to_json())
    assert main(["perft", str(save), "5", "--json", str(out)]) == 0
    counts = json.loads(out.read_text())
    assert counts["moves"] == {str(move): count for move, count in pytoep.perft_by_move(state, 5).items()}
    assert (counts["game"], counts["depth"], counts["leaves"]) == ("toepen", 5, pytoep.perft(state, 5))
    assert "leaves/s" in capsys.readouterr().out


@pytest.mark.parametrize("game, count", [("toepen", 261), ("tock", 320)])
def test_the_shipped_positions_are_checked_and_written(game, count, capsys):
    found = written(capsys, game, 3, "--check")
    assert (found["wrong"], len(found["cases"])) == ([], count)
    assert all(case["counted"] == case["perft"][:3] and "players" in case["rules"] for case in found["cases"])


@pytest.mark.parametrize("name, game", [("toepen", toepen), ("tock", tock)])
def test_every_preset_has_twenty_cases_of_its_own(name, game, capsys):
    for preset in game.Rules.presets():
        cases = written(capsys, name, 1, "--check", "--preset", preset)["cases"]
        assert len(cases) >= 20
        assert {game.Rules.from_dict(case["rules"]) for case in cases} == {game.Rules.preset(preset)}
        assert cases[-1]["hands"] == perft_cases(name)[cases[-1]["case"] - 1]["hands"]


def test_a_wrong_count_fails_the_check(monkeypatch, capsys):
    first, second = perft_cases("tock")[:2]
    monkeypatch.setattr(perft, "perft_cases", lambda game: [second, first | {"perft": [52, 1]}])
    assert main(["perft", "tock", "2", "--check"]) == 2
    assert capsys.readouterr().out.splitlines() == [
        "case 2: expected [52, 1], counted [52, 1884]",
        "1 of 2 positions have the right counts",
    ]


def test_one_case_is_counted_by_move(capsys):
    found = written(capsys, "tock", 2, "--case", 1)
    assert (len(found["moves"]), found["leaves"]) == (52, 1884)


@pytest.mark.parametrize(
    "arguments, problem",
    [
        ("tock 1 --case 999", "--case must be from 1 to 320, not 999"),
        ("tock 1 --case 1 --preset dog", "--preset cannot be used with --case"),
        ("tock 1 --check --case 1", "--case cannot be used with --check"),
        ("tock 1 --check --preset keesen", "did you mean 'keezen'"),
        ("tock 0 --check", "depth must be from 1"),
        ("game.json 1 --check", "--check needs toepen or tock"),
    ],
)
def test_arguments_that_do_not_go_together(arguments, problem, capsys):
    assert main(["perft", *arguments.split()]) == 2
    assert problem in capsys.readouterr().err
