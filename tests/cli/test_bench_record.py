"""What `pytoep bench` records, and the games that it times."""

import itertools
import json
import re
import time

import pytest

from pytoep._games import GAMES
from pytoep.cli import _timing, bench, main
from pytoep.cli._benchmark import GAME_ROWS, Task, tasks
from pytoep.cli._shipped import game_positions, positions_label

PRESETS = [(name, preset) for name, game in GAMES.items() for preset in game.Rules.presets()]
# Other games would make all published figures incomparable.
DIGESTS = {
    "toepen standard": "68eb5230eac056df",
    "toepen full": "52d61e4fdffd8aca",
    "toepen cafe": "d903ebd2b7b2042d",
    "toepen pot": "1031b916c2ab20b5",
    "toepen tuppen": "84076181b5220fc8",
    "toepen tiny": "a9251c751e48536d",
    "tock standard": "33f9db0f259da636",
    "tock quebec": "d8ae416f3599b911",
    "tock dog": "8273fa7da5f53875",
    "tock keezen": "8076357cfe504c89",
    "tock jackaroo": "d7781fb0c526285d",
}


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_the_main_rows_go_through_every_move_of_the_shipped_games(game, preset):
    moves = [len(state.legal_moves()) for state in game_positions(game, preset)]
    assert len(moves) == positions_label(game, preset)["count"] >= 1000
    found = tasks(game, preset)
    assert [found[row].run(2) for row in GAME_ROWS] == [2 * sum(moves)] * 2


def test_the_shipped_games_never_change():
    digests = {f"{game} {preset}": positions_label(game, preset)["digest"] for game, preset in PRESETS}
    assert digests == DIGESTS


def test_a_figure_is_the_median_of_its_repeats_by_the_cpu_clock(monkeypatch, capsys):
    assert _timing.thread_time is time.thread_time
    now, milliseconds = [0.0], itertools.cycle([1, 1.01, 0.99])

    def work(times):
        now[0] += times * next(milliseconds) / 1000
        return times

    monkeypatch.setattr(_timing, "thread_time", lambda: now[0])
    monkeypatch.setattr(bench, "tasks", lambda game, preset: {"work": Task("work", "units", work)})
    assert main(["bench", "toepen", "--repeats", "9", "--json", "-"]) == 0
    record = json.loads(capsys.readouterr().out)
    (figure,) = record["results"][0]["figures"]
    assert (figure["per_second"], figure["spread"], record["repeats"], record["clock"]) == (1000, 0.02, 9, "thread")
    assert sorted(figure["samples"]) == [990] * 3 + [1000] * 3 + [1010] * 3


def test_the_record_names_the_build_and_can_be_compared(tmp_path, capsys):
    path = str(tmp_path / "a.json")
    assert main(["bench", "toepen", "--seconds", "0.001", "--json", path]) == 0
    record = json.loads((tmp_path / "a.json").read_text())
    assert record["cpu"] in capsys.readouterr().out
    assert re.fullmatch(r"(gcc|clang|msvc) \d.*", record["compiler"])
    assert re.search(r"[-/]std[=:]c11", record["flags"])
    assert record["dispatch"] in ("x86-64-v3", "baseline", "single", "portable")
    assert tuple(figure["name"] for figure in record["results"][0]["figures"][:2]) == GAME_ROWS
    assert main(["bench", "--compare", path, path, "--json", "-"]) == 0
    assert {row["verdict"] for row in json.loads(capsys.readouterr().out)["rows"]} == {"no clear difference"}


@pytest.mark.parametrize("repeats", ["2", "101", "many"])
def test_repeats_out_of_range(repeats, capsys):
    with pytest.raises(SystemExit):
        main(["bench", "--repeats", repeats])
    assert "must be from 3 to 100" in capsys.readouterr().err
