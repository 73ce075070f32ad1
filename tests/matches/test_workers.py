"""A match is the same wherever it is played, and ends cleanly however it ends."""

import gc
import io
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import pytoep
from pytoep.bots import RandomBot, RuleBot
from pytoep.matches import _workers as workers
from tests.matches.bots import QUICK, First, KillsItsWorker, Unlucky


def match(bots=None, games=24, **options):
    out = io.StringIO()
    return pytoep.arena(QUICK, bots or [RuleBot(), RandomBot()], games, seed=2, out=out, **options), out.getvalue()


@pytest.mark.parametrize("count", [None, 2, 3])
def test_any_number_of_processes_gives_the_same_games(count, monkeypatch):
    monkeypatch.setattr(workers, "_MOST_PENDING", 5)
    before = set(multiprocessing.active_children())
    assert match(workers=count) == match(workers=1)
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    "make", [lambda: ThreadPoolExecutor(3), lambda: ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))]
)
def test_the_callers_executor_gives_the_same_games_and_stays_open(make):
    with make() as executor:
        assert match(executor=executor) == match(workers=1)
        with pytest.raises(pytoep.BotError):
            match([Unlucky(), First()], 400, executor=executor)
        assert executor.submit(abs, -1).result() == 1


def failure(fault, error=pytoep.BotError, **options):
    with pytest.raises(error) as caught:
        match([Unlucky(fault), First()], 400, **options)
    return caught.value


def test_a_failure_in_a_worker_is_the_one_that_this_process_would_meet():
    here, there = failure("raise", workers=1), failure("raise", workers=2)
    assert (str(there), there.saved_game) == (str(here), here.saved_game)
    assert there.result.games[: len(here.result.games)] == here.result.games != []
    assert "raise Unpicklable" in there.__notes__[0]


def test_a_crashed_process_stops_the_match_and_keeps_its_games():
    error = failure("crash", pytoep.ArenaError, workers=2)
    assert f"the workers failed after {len(error.result.games)} of 400 games: BrokenProcessPool" in str(error)
    kept = error.result.games
    assert set(kept) <= set(match({"Unlucky": First(), "First": First()}, len(kept) + 100, workers=1)[0].games)


def test_a_closed_executor_is_reported():
    with ThreadPoolExecutor() as executor:
        pass
    with pytest.raises(pytoep.ArenaError, match=r"after 0 of 24 games.*shutdown"):
        match(executor=executor)


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    http = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback, **http) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


def test_dask_gives_the_same_games(client):
    class Local(First):
        pass

    bots = [Local(), RandomBot()]
    assert match(bots, executor=client) == match(bots, executor=client.get_executor()) == match(bots, workers=1)


def test_the_command_plays_on_a_cluster(client, capsys):
    from pytoep.cli import main

    command = ["arena", "toepen", "rule", "random", "--games", "8", "--seed", "1"]
    assert main([*command, "--dask", client.scheduler.address]) == 0
    table = capsys.readouterr().out
    assert main([*command, "--workers", "1"]) == 0
    assert capsys.readouterr().out == table


def test_a_killed_dask_worker_loses_no_game(client, tmp_path):
    marker = tmp_path / "killed"
    survived = match({"A": KillsItsWorker(marker), "B": RandomBot()}, 60, executor=client)
    assert marker.exists()
    assert survived == match({"A": First(), "B": RandomBot()}, 60, workers=1)


# Last, because Dask can refuse a new client while it is cancelling tasks.
@pytest.mark.parametrize("as_executor", [False, True])
def test_a_bot_that_fails_on_a_cluster_is_reported_alone(client, as_executor, caplog):
    executor = client.get_executor() if as_executor else client

    def dawdle(result):  # results arrive while the client's loop is busy, and so are under way when the match stops
        client.loop.add_callback(time.sleep, 0.02)

    for _ in range(3):
        assert str(failure("raise", executor=executor, progress=dawdle)) == str(failure("raise", workers=1))
    assert executor.submit(abs, -1).result() == 1
    gc.collect()
    assert "Traceback" not in caplog.text
