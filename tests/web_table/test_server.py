"""The browser table's server, as a page would call it."""

import asyncio
import random
import re
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from starlette.exceptions import HTTPException

import pytoep
from examples.web_table.app import Lobby
from examples.web_table.seat import choices, snapshot
from examples.web_table.table import Table
from pytoep import Card, tock, toepen
from pytoep.bots import RuleBot
from tests.games import PRESETS, played

HANDS = ["10s 9h Ad Kc", "Js 7h Qd 8c"]
NAMES = ["Ann", "Bob"]


@pytest.fixture(scope="module")
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


def two_seats(hands=HANDS):
    return toepen.State.setup(toepen.Rules(players=2), hands=hands, seed=1)


def order(*players, **changes):
    seats = [{"name": f"P{seat}", "player": player} for seat, player in enumerate(players or ["person"] * 2)]
    return {"game": "toepen", "preset": "standard", "lang": "en", "seats": seats} | changes


def test_each_person_gets_a_link_of_their_own_to_an_unseeded_game(client):
    tables = [client.post("/tables", json=order("person", "easy bot", "hard bot", "person")).json() for _ in range(4)]
    assert [seat["name"] for seat in tables[0]] == ["P0", "P3"]
    links = [seat["link"] for table in tables for seat in table]
    assert len(set(links)) == 8
    assert min(len(link.removeprefix("/seat/")) for link in links) >= 22
    views = [client.get(f"{link}/table").json()["view"] for link in links]
    assert [view["seat"] for view in views] == [0, 3] * 4
    assert len({tuple(view["hand"]) for view in views[::2]}) > 1


def test_a_seat_is_sent_the_same_whatever_the_other_holds(server, client):
    answers = []
    for other in (HANDS[1], "9c 9d Qs Qh"):
        link = server.links(Table(two_seats([HANDS[0], other]), NAMES))[0]
        asked = [client.get(f"{link}/table"), client.get(f"{link}/choices?card=Js")]
        asked += [client.get(f"{link}/{page}") for page in ("news", "hint", "review")]
        asked += [client.post(f"{link}/moves", json={"move": move, "ply": 0}) for move in ("Js", "9h")]
        answers.append([(answer.status_code, re.sub(r'"revision":\d+', "", answer.text)) for answer in asked])
    assert answers[0] == answers[1]
    assert [status for status, _ in answers[0]] == [200, 200, 200, 200, 409, 409, 200]


@pytest.mark.parametrize(
    "seat, request_, status, message",
    [
        (1, {"json": {"move": "Js", "ply": 0}}, 409, "Ann's turn"),
        (1, {"json": {"move": "9h", "ply": 0, "seat": 0}}, 409, "Ann's turn"),
        (0, {"json": {"move": "9h", "ply": 7}}, 409, "the game has moved on"),
        (0, {"json": {"move": "Js", "ply": 0}}, 409, "you do not hold that card"),
        (0, {"json": {"move": "<b>", "ply": 0}}, 400, "not a Toepen move"),
        (0, {"content": b'{"move": "\\ud800", "ply": 0}'}, 400, "not a Toepen move"),
        (0, {"json": {"move": "9h"}}, 400, "needs 'ply'"),
        (0, {"json": {"move": "9h", "ply": False}}, 400, "needs 'ply'"),
        (0, {"json": ["9h"]}, 400, "needs 'move'"),
        (0, {"content": b"\xff{"}, 400, "not JSON"),
        (0, {"content": b"[" * 4000}, 400, "not JSON"),
        (0, {"json": {"move": "9h", "ply": 0}, "headers": {"content-type": "text/plain"}}, 415, "application/json"),
        (0, {"json": {"move": "9h" + " " * 5000, "ply": 0}}, 413, "too large"),
        (0, {"content": [b" " * 3000] * 3}, 413, "too large"),
    ],
)
def test_a_bad_move_is_refused_and_the_game_goes_on(server, client, seat, request_, status, message):
    state = two_seats()
    links = server.links(Table(state, NAMES))
    refusal = client.post(f"{links[seat]}/moves", **{"headers": {"content-type": "application/json"}} | request_)
    assert refusal.status_code == status
    assert message.lower() in refusal.text.lower()
    assert refusal.headers["content-type"].startswith("text/plain")
    assert client.get(f"{links[0]}/table?ply=0").status_code == 204
    assert client.post(f"{links[0]}/moves", json={"move": "9h", "ply": 0}).json()["view"]["ply"] == 1


def test_a_move_chosen_before_an_undo_is_refused(server, client):
    state = two_seats()
    links = server.links(Table(state, NAMES))
    state.play("10s")
    old = client.get(f"{links[1]}/table").json()["revision"]
    assert client.get(f"{links[1]}/table?revision={old}").status_code == 204
    state.undo()
    state.play("Kc")
    refusal = client.post(f"{links[1]}/moves", json={"move": "knock", "revision": old})
    assert (refusal.status_code, refusal.headers["x-reason"]) == (409, "stale_move")
    new = client.get(f"{links[1]}/table?revision={old}").json()["revision"]
    assert client.post(f"{links[1]}/moves", json={"move": "knock", "revision": new}).json()["view"]["knocker"] == 1


def test_a_refusal_is_in_the_tables_language(server, client):
    state = two_seats()
    refusal = client.post(server.links(Table(state, NAMES, lang="nl"))[1] + "/moves", json={"move": "Js", "ply": 0})
    assert refusal.text == state.why_illegal("Js", 1).describe("nl", NAMES)
    assert refusal.headers["x-reason"] == "not_your_turn"


@pytest.mark.parametrize(
    "method, page",
    [("GET", f"/{page}".rstrip("/")) for page in ["", "table", "choices", "about", "news", "hint", "review"]]
    + [("POST", f"/{page}") for page in ("moves", "taps", "rematch")],
)
def test_a_wrong_link_leads_nowhere(server, client, method, page):
    refusal = client.request(method, server.links(Table(two_seats(), NAMES))[0][:-1] + page)
    assert (refusal.status_code, refusal.text) == (404, "this link leads to no seat: ask the host for yours")


@pytest.mark.parametrize(
    "query, status",
    [("", 400), ("card=Z", 400), ("card=7c&legs=x", 400), ("card=2h&legs=12-14", 400), ("card=7c&legs=1-2", 409)],
)
def test_a_bad_question_is_refused(server, client, query, status):
    state = tock.State.setup(tock.Rules(players=2), pawns=["12", ""], hands=["7c 2h", "3d"])
    assert client.get(f"{server.links(Table(state, NAMES))[0]}/choices?{query}").status_code == status


@pytest.mark.parametrize(
    "body, message",
    [
        (order(game="chess"), "one of: toepen, tock"),
        (order(preset="cafee"), "cafe"),
        (order(lang="de"), "one of: en, nl, fr"),
        (order(*["person"] * 9, game="tock"), "players"),
        (order(*["person"] * 4, preset="tiny"), "the pack is too small"),
        (order(seats=[]), "players"),
        (order(seats=[1, 2]), "needs 'name'"),
        (order(seats=[{"name": "a\nb", "player": "person"}] * 2), "printable"),
        (order(seats=[{"name": "a" * 25, "player": "person"}] * 2), "1 to 24"),
        (order(seats=[{"name": "a\u202eb", "player": "person"}] * 2), "printable"),
        (order(seats=[{"name": "\u200d \u200b", "player": "person"}] * 2), "1 to 24"),
        (order(options={"name": 1}), "'options' can have: base_stake"),
        (order(options={"players": 3}), "'options' can have: base_stake"),
        (order(lang="nl", seats=[{"name": "a" * 25, "player": "person"}] * 2), "elke naam moet 1 tot 24"),
        (order(options={"limit": "x"}), "limit must be an integer"),
        (order("person", "dog"), "one of: person"),
        (order("easy bot", "easy bot"), "at least one person"),
    ],
)
def test_a_bad_table_is_refused(client, body, message):
    refusal = client.post("/tables", json=body)
    assert refusal.status_code == 400
    assert message in refusal.text


@pytest.mark.parametrize("name", ["山田\u3000太郎", "علی\u200cقلی", "👩\u200d💻", "\U0001fa77", "e\u0301" * 24])
def test_a_name_may_be_in_any_script(client, name):
    seats = client.post("/tables", json=order(seats=[{"name": name, "player": "person"}] * 2)).json()
    assert seats[0]["name"] == name
    assert client.get(f"{seats[0]['link']}/table").status_code == 200


def test_every_number_of_seats_on_offer_opens_a_table(client):
    offered = client.get("/options").json()["seats"]
    assert (offered["toepen"]["tiny"], offered["tock"]["jackaroo"]) == ([2, 3], [*range(2, 9)])
    for game, preset in ("toepen", "tiny"), ("toepen", "tuppen"), ("tock", "jackaroo"):
        for count in offered[game][preset]:
            links = client.post("/tables", json=order(*["person"] * count, game=game, preset=preset)).json()
            assert client.get(f"{links[-1]['link']}/table").json()["picture"].count("data-hand") == count


def test_a_full_lobby_makes_room_only_by_closing_idle_tables():
    lobby, first = Lobby(most_seats=3), Table(two_seats(), NAMES)
    key = lobby.open(first)[1].removeprefix("/seat/")
    first.visited -= lobby.idle
    assert lobby.visit(key) == (first, 1)
    with pytest.raises(HTTPException, match="every table is taken"):
        lobby.open(Table(two_seats(), NAMES))
    first.visited -= lobby.idle
    assert len(lobby.open(Table(two_seats(), NAMES))) == 2
    with pytest.raises(HTTPException, match="no seat"):
        lobby.visit(key)


def test_a_damaged_table_keeps_no_other_from_opening(tmp_path, caplog):
    lobby = Lobby(path=str(tmp_path / "db"))
    keys = [lobby.open(Table(two_seats(), NAMES))[0].removeprefix("/seat/") for _ in range(2)]
    lobby._db.execute("UPDATE tables SET save = '{' WHERE rowid = 1")
    assert Lobby(path=str(tmp_path / "db")).visit(keys[1])[0].state == two_seats()
    assert "cannot be opened" in caplog.text


async def bots_done():
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


def click_a_move(view, names, rng):
    """A move, from nothing but what a page is sent."""
    sent = snapshot(view, names, "en")
    choice = rng.choice(sent["buttons"] + [{"legs": "", "card": card} for card in sent["cards"]])
    card = choice.get("card")
    while "move" not in choice:
        choice = rng.choice(choices(view, Card(card), choice["legs"], "en"))
        if "origin" in choice:
            seat = "" if choice["origin"].isdecimal() else f' data-seat="{choice["owner"]}"'
            assert f'data-pawn="{choice["origin"]}"{seat}' in sent["picture"]
    return choice["move"]


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_person_can_finish_a_game_with_bots(game, preset):
    state, rng = game.State(game.Rules.preset(preset), seed=1), random.Random(1)
    seats = range(state.rules.players)
    table = Table(state, list(map(str, seats)), {seat: RuleBot(seed=seat) for seat in seats[1:]}, pause=0)

    async def play():
        table.wake_bots()
        await bots_done()
        while not state.is_over:
            table.play(0, click_a_move(state.view(0), table.names, rng), state.ply)
            await bots_done()

    asyncio.run(play())
    assert snapshot(state.view(0), table.names, "en")["events"][-1]["kind"] == "game_won"


def test_a_seven_goes_on_in_the_partners_lane():
    view = tock.State.setup(pawns=["70 h2 h3 h4", "", "33", ""], hands=["7c", "2d", "3d", "5d"]).view(0)
    assert {choice["owner"] for choice in choices(view, Card("7c"), "", "en")} == {0}
    (last,) = choices(view, Card("7c"), "70-h1", "en")
    assert (last["move"], last["origin"], last["target"], last["owner"]) == ("7c:70-h1,33-h3", "33", "h3", 2)


def test_a_bot_thinks_off_the_event_loop_and_yields_to_a_knock():
    thinking, go_on = threading.Event(), threading.Event()

    class SlowBot:
        def choose(self, view):
            thinking.set()
            assert go_on.wait(30)
            return "call" if view.phase == "answer" else view.hand[0]

        def interject(self, view):
            return None

    state = two_seats()
    table = Table(state, NAMES, {0: SlowBot()}, pause=0)

    async def play():
        table.wake_bots()
        await asyncio.to_thread(thinking.wait, 30)
        table.play(1, "knock", 0)
        go_on.set()
        await bots_done()

    asyncio.run(play())
    assert [(seat, str(move)) for seat, move in state.history] == [(1, "knock"), (0, "call"), (0, "Kc")]


def test_a_bot_knocks_out_of_turn():
    class Knocker:
        def interject(self, view):
            return "knock"

    state = two_seats()

    async def play():
        Table(state, NAMES, {1: Knocker()}, pause=0).wake_bots()
        await bots_done()

    asyncio.run(play())
    assert (state.knocker, state.turn) == (1, 0)


def tap(client, link, revision, *taps):
    return client.post(f"{link}/taps", json={"taps": taps, "revision": revision})


def test_a_page_waits_for_news_and_gets_it_with_the_move(server, client):
    state = two_seats()
    links, revision = server.links(Table(state, NAMES)), state.revision
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.get, f"{links[1]}/news?revision={revision}")
        with pytest.raises(TimeoutError):
            waiting.result(0.2)
        tap(client, links[0], revision, "card:9h")
        assert waiting.result().json()["log"][-1]["text"].endswith("Ann plays 9♥.")


def test_a_late_knock_counts_and_a_late_card_does_not(server, client):
    state = two_seats()
    links, old = server.links(Table(state, NAMES)), state.revision
    state.play("9h")
    assert (tap(client, links[1], old, "card:7h").json()["late"], state.ply) == (True, 1)
    assert (tap(client, links[0], old, "knock:1").json()["late"], state.knocker) == (False, 0)
    assert (tap(client, links[0], old, "knock:1").json()["late"], state.ply) == (True, 2)


@pytest.mark.parametrize("taps", [["x"], [7], ["card:Z"], ["back"] * 101, ["amount:1e9"]])
def test_a_bad_tap_is_refused(server, client, taps):
    state = two_seats()
    assert tap(client, server.links(Table(state, NAMES))[0], state.revision, *taps).status_code == 400


def test_a_move_that_cannot_be_stored_is_not_played(server, client):
    def full():
        raise sqlite3.OperationalError("database or disk is full")

    table = Table(two_seats(), NAMES)
    link, table.store = server.links(table)[0], full
    refusal = tap(client, link, table.state.revision, "card:9h")
    assert (refusal.status_code, table.state.ply) == (503, 0) and "disk is full" in refusal.text


def test_a_rematch_needs_a_finished_game_and_starts_once(server, client):
    table = Table(two_seats(), NAMES)
    links = server.links(table)
    assert client.post(f"{links[0]}/rematch", json={"game": 0}).status_code == 409
    played(table.state)
    answers = [client.post(f"{link}/rematch", json={"game": 0}).json() for link in links.values()]
    assert [(answer["game"], answer["ply"]) for answer in answers] == [(1, 0)] * 2
    assert answers[0]["revision"] == answers[1]["revision"] and table.state.dealer == 0


def test_the_game_before_a_rematch_can_still_be_reviewed(server, client):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["10s", "Js"], turn=0, scores=[2, 9])
    links = server.links(Table(played(state), NAMES))
    assert client.post(f"{links[0]}/rematch", json={"game": 0}).json()["game"] == 1
    assert client.get(f"{links[1]}/review").text == pytoep.review(state, threads=1).to_html(NAMES)


@pytest.mark.parametrize("players", [2, 6])
def test_every_box_of_the_lobby_can_be_ticked_and_has_a_label_of_its_own(client, players):
    offered = client.get("/options").json()
    for game, presets in offered["seats"].items():
        for preset in (preset for preset, counts in presets.items() if players in counts):
            asked = order(game=game, preset=preset, players=players, lang="fr")
            explained = client.post("/rules", json=asked).json()
            assert all(preset in words for words in offered["words"].values())
            assert len({box["label"] for box in explained["boxes"]}) == len(explained["boxes"])
            for box in (box for box in explained["boxes"] if not box["fixed"]):
                changed = client.post("/rules", json=asked | {"options": {box["option"]: box["other"]}}).json()
                assert changed["account"] != explained["account"]
                assert [other["on"] for other in changed["boxes"] if other["label"] == box["label"]] == [not box["on"]]


def test_a_table_can_have_any_option_of_the_rules(server, client):
    options = {"team_size": 3, "suits": 6, "burn_ranks": ["8"], "burn": "also", "side": 16}
    links = client.post("/tables", json=order(*["person"] * 6, game="tock", options=options)).json()
    table, _ = server.lobby.visit(links[0]["link"].rpartition("/")[2])
    assert table.state.rules == tock.Rules(players=6, **options)


@contextmanager
def serving(database):
    """The example as its user starts it. It is killed without warning."""
    command = [sys.executable, "-m", "examples.web_table", "--port", "0", "--db", database]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(word for line in process.stderr for word in line.split() if word.startswith("http://"))
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
                yield client
        finally:
            process.kill()


def test_one_command_serves_on_loopback_and_a_kill_loses_no_move(tmp_path):
    with serving(tmp_path / "db") as client:
        assert "Open the table" in client.get("/").text
        asked = order("person", "person", "level 2", lang="nl", options={"limit": 15})
        links = [seat["link"] for seat in client.post("/tables", json=asked).json()]
        for link in links:
            screen = client.get(f"{link}/news").json()
            acknowledged = tap(client, link, screen["revision"], f"card:{screen['picker']['cards'][0]}").json()
    with serving(tmp_path / "db") as client:
        screen = client.get(f"{links[1]}/news").json()
        assert (screen["ply"], screen["picture"], screen["hand"]) == (2, acknowledged["picture"], acknowledged["hand"])
        assert client.get(f"{links[1]}/news?revision={screen['revision']}").json()["ply"] == 3  # the bot plays on
    assert (tmp_path / "db").stat().st_mode & 0o077 == 0
