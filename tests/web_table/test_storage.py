"""What the browser table keeps: through idleness, a rematch, a stop, a kill and an upgrade."""

import asyncio
import gc
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
from starlette.exceptions import HTTPException

import pytoep
from examples.web_table.lobby import Lobby
from examples.web_table.room import Room, bots_for
from pytoep import tock, toepen
from tests.cases import DATA
from tests.games import played
from tests.web_table.conftest import opened
from tests.web_table.test_server import NAMES, as_made, key_of, order, tap, two_seats

RELEASED = DATA / "0.2.0"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "db"


@contextmanager
def lobby_at(database, **settings):
    lobby = Lobby(path=str(database), **settings)
    with closing(lobby.storage):
        yield lobby


def sql(database, query):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(query).fetchall()


@contextmanager
def serving(database):
    """The example as its user starts it: a client and the process, which is killed without warning."""
    command = [sys.executable, "-m", "examples.web_table", "--port", "0", "--db", database]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(word for line in process.stderr for word in line.split() if word.startswith("http://"))
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                yield client, process
        finally:
            process.kill()


def test_an_idle_table_leaves_memory_and_comes_back_whole(database):
    with lobby_at(database, most_seats=3) as lobby:
        room = Room(two_seats(), NAMES, lang="fr")
        key, in_memory = key_of(opened(lobby, room)[1]), weakref.ref(room)
        asyncio.run(room.play(0, "9h"))
        with pytest.raises(HTTPException, match="every table is taken"):
            opened(lobby, Room(two_seats(), NAMES))
        lobby.idle = 0
        assert lobby.visit(key) == (room, 1)  # while anything uses it, there is no second copy
        state, room = room.state, None
        assert len(opened(lobby, Room(two_seats(), NAMES))) == 2
        gc.collect()
        assert in_memory() is None
        room, seat = lobby.visit(key)
        assert (room.state.to_json(), room.names, room.lang, seat) == (state.to_json(), NAMES, "fr", 1)


def test_a_move_is_committed_and_synced_before_it_is_answered(database):
    with lobby_at(database) as lobby:
        opened(lobby, room := Room(two_seats(), NAMES))
        asyncio.run(room.play(0, "9h"))
        assert sql(database, "SELECT save FROM games") == [(room.state.to_json(),)]
        writing = lobby.storage._writer._db
        assert [writing.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [(2,), (1,)]


def test_moves_wait_for_the_disk_together_and_unseen_while_the_loop_goes_on(database):
    commits, disk = [], threading.Event()

    def slow_commit(statement):
        if statement == "COMMIT":
            commits.append(statement)
            assert disk.wait(30)

    async def play(rooms):
        first = asyncio.create_task(rooms[0].play(0, "9h"))
        while not commits:
            await asyncio.sleep(0.001)
        others = asyncio.gather(*(room.play(0, "9h") for room in rooms[1:]))
        await asyncio.sleep(0.001)
        assert [room.state.ply for room in rooms] == [0] * 5
        disk.set()
        await asyncio.gather(first, others)

    with lobby_at(database) as lobby:
        rooms = [Room(two_seats(), NAMES) for _ in range(5)]
        for room in rooms:
            opened(lobby, room)
        lobby.storage._writer._db.set_trace_callback(slow_commit)
        asyncio.run(play(rooms))
        assert len(commits) == 2 and [lobby.storage.room(room.id).state.ply for room in rooms] == [1] * 5


def test_a_damaged_table_keeps_no_other_from_opening(database, caplog):
    with lobby_at(database) as lobby:
        keys = [key_of(opened(lobby, Room(two_seats(), NAMES))[0]) for _ in range(2)]
    sql(database, "UPDATE games SET save = '{' WHERE rowid = 1")
    with lobby_at(database) as lobby:
        with pytest.raises(HTTPException, match="damaged"):
            lobby.visit(keys[0])
        assert lobby.visit(keys[1])[0].state == two_seats() and "cannot be opened" in caplog.text


def test_the_database_of_version_0_2_0_opens_whole(database):
    shutil.copyfile(RELEASED / "web_table.sqlite3", database)
    saves = {room_id: pytoep.from_json(save) for room_id, save in sql(database, "SELECT id, save FROM tables")}
    for _ in range(2):  # the second time it has been migrated
        with lobby_at(database) as lobby:
            for link, then in json.loads((RELEASED / "web_table.links.json").read_text()).items():
                room, seat = lobby.visit(key_of(link))
                state, old = room.state, saves[room.id]
                now = {"seat": seat, "lang": room.lang, "game": room.number, "ply": state.ply, "is_over": state.is_over}
                assert now | {"hand": " ".join(map(str, state.hand(seat)))} == then
                players = old.extra["players"]
                if players == ["person", "easy bot", "medium bot", "hard bot"]:
                    players = ["person", "level 1", "level 3", "level 6"]
                assert (room.names, room.players) == (old.extra["names"], players)
                assert repr(room.bots) == repr(bots_for(players))
                assert state.history == old.history and played(state.copy()) == played(old.copy())


def test_a_damaged_table_of_version_0_2_0_stays_in_the_file(database, caplog):
    shutil.copyfile(RELEASED / "web_table.sqlite3", database)
    sql(database, "INSERT INTO tables VALUES ('torn', '{')")
    with lobby_at(database):
        assert sql(database, "SELECT * FROM tables") == [("torn", "{")] and "torn cannot be opened" in caplog.text
        assert sql(database, "SELECT count(*) FROM rooms") == [(3,)]


def test_a_kill_loses_no_move_no_finished_game_and_no_review(database):
    ended = played(toepen.State.setup(toepen.Rules(players=2), hands=["10s", "Js"], turn=0, scores=[2, 9]))
    with lobby_at(database) as lobby:
        ann, bob = opened(lobby, Room(ended, NAMES)).values()
    with serving(database) as (client, _):
        assert "Open the table" in client.get("/").text
        page = client.get(f"{ann}/review").text
        assert client.post(f"{ann}/rematch", json={"game": 0}).json()["game"] == 1
        asked = order("person", "person", "level 2", lang="nl", options={"limit": 15})
        links = [seat["link"] for seat in client.post("/tables", json=asked).json()]
        for link in links:
            screen = client.get(f"{link}/news").json()
            acknowledged = tap(client, link, screen["revision"], f"card:{screen['picker']['cards'][0]}").json()
        client.post(f"{links[0]}/stand-in", json={"game": 0, "seat": 0, "on": True})
    assert sql(database, "SELECT page FROM reviews") == [(as_made(page),)]
    with serving(database) as (client, _):
        screen = client.get(f"{links[1]}/news").json()
        assert (screen["ply"], screen["log"][-1], screen["hand"]) == (2, acknowledged["log"][-1], acknowledged["hand"])
        assert client.get(f"{links[1]}/news?revision={screen['revision']}").json()["ply"] == 3  # the bot plays on
        assert (client.get(f"{ann}/about").json()["finished"], client.get(f"{ann}/review").text) == ([0], page)
        assert as_made(client.get(f"{bob}/review?game=0").text) == pytoep.review(ended, seat=1).to_html(NAMES)
        ending = client.get(f"{bob}/news").json()  # Ann's rematch has not taken it from him
        assert (ending["game"], ending["rematched"], [row["name"] for row in ending["result"]]) == (0, True, NAMES)
        assert client.post(f"{bob}/rematch", json={"game": 0}).json()["game"] == 1
        assert client.get(f"{links[0]}/news").json()["stand_in"]
        assert [client.get(f"{bob}/review?game={game}").status_code for game in ("1", "-1", "x")] == [409] * 3
    assert database.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_waits_for_no_page_bot_or_review_and_prints_no_traceback(database, stop):
    with lobby_at(database) as lobby:
        long_game = opened(lobby, Room(played(tock.State(seed=1)), NAMES * 2))
    with serving(database) as (client, process), ThreadPoolExecutor(6) as pool:
        quiet = client.post("/tables", json=order()).json()[0]["link"]
        busy = client.post("/tables", json=order(*["level 6"] * 3, "person", game="tock")).json()[0]["link"]
        revision = client.get(f"{quiet}/news").json()["revision"]
        paths = [f"{quiet}/news?revision={revision}", *(f"{link}/review" for link in long_game.values())]
        waiting = [pool.submit(client.get, path) for path in paths]
        client.get(f"{busy}/news")
        with pytest.raises(TimeoutError):
            waiting[0].result(0.2)
        process.send_signal(stop)
        assert ("Traceback" in process.communicate(timeout=15)[1], process.returncode) == (False, 0)
        assert isinstance(waiting[0].exception(), httpx.TransportError)
    assert [file.name for file in database.parent.iterdir()] == ["db"]
