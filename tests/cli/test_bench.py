"""`pytoep bench`. Nothing here depends on how fast anything is."""

import json

import pytest

from pytoep import perft, tock
from pytoep.cli import main
from pytoep.cli._benchmark import IN_LANES, ONE_AT_A_TIME, crowded, signature, tasks
from pytoep.search._playouts import uses_lanes
from tests import cases

# These change only when the rules, or the seeded deals, do.
SIGNATURES = {
    ("toepen", "standard"): 13238,
    ("toepen", "full"): 13355,
    ("toepen", "cafe"): 14336,
    ("toepen", "pot"): 108907,
    ("toepen", "tuppen"): 11574,
    ("toepen", "tiny"): 6193,
    ("tock", "standard"): 85515,
    ("tock", "quebec"): 85956,
    ("tock", "dog"): 458879,
    ("tock", "keezen"): 182924,
    ("tock", "jackaroo"): 117365,
}


@pytest.mark.parametrize(("game", "preset"), SIGNATURES)
def test_signature(game, preset):
    assert signature(game, preset) == SIGNATURES[game, preset]


def test_the_timed_position_is_the_crowded_case():
    case = next(case for case in cases.load("tock", "perft") if case.get("name") == "crowded")
    state = crowded(tock.Rules())
    assert state.key() == tock.State.setup(**cases.setup_arguments(case)).key()
    assert perft(state, 4) == case["perft"][3]


@pytest.mark.parametrize("name", ["generate, whole hand", "check a move", "copy a state", "copy and apply"])
def test_a_microbench_counts_each_of_the_52_moves_each_time(name):
    assert tasks("tock", "standard")[name].run(3) == 3 * 52


def test_the_perft_rows_count_what_their_names_say():
    found = tasks("tock", "standard")
    assert found["perft 4, every ply played"].run(1) == 52 + 1884 + 34102 + 925925
    assert found["perft 5, last ply counted"].run(1) == 28896598


def test_only_rules_that_lanes_play_have_that_row():
    assert (IN_LANES in tasks("tock", "standard")) == uses_lanes(tock.Rules())
    assert IN_LANES not in tasks("tock", "dog")


def test_figures_are_printed_and_written(tmp_path, capsys):
    assert main(["bench", "--preset", "keezen", "--seconds", "0.001", "--json", str(tmp_path / "out.json")]) == 0
    (result,) = json.loads((tmp_path / "out.json").read_text())["results"]
    units = {figure["name"]: figure["unit"] for figure in result["figures"] if figure["per_second"] > 0}
    assert (result["game"], result["signature"]) == ("tock", SIGNATURES["tock", "keezen"])
    assert (units["perft 5, last ply counted"], units[ONE_AT_A_TIME]) == ("leaves counted", "moves played")
    assert "generate, seven" in capsys.readouterr().out


def test_signature_alone(capsys):
    assert main(["bench", "toepen", "--signature"]) == 0
    assert capsys.readouterr().out == f"toepen standard: signature {SIGNATURES['toepen', 'standard']}\n"


def test_an_unknown_preset_names_the_nearest(capsys):
    assert main(["bench", "--preset", "keesen"]) == 2
    assert "did you mean 'keezen'" in capsys.readouterr().err
