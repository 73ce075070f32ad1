"""The browser table's server, as a page would call it."""

import asyncio
import random
import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import pytoep
from examples.web_table.room import Room
from examples.web_table.screen import picker_for, screen
from pytoep import tock, toepen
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


def key_of(link):
    return link.rpartition("/")[2]


def as_made(review):
    """A review without the server's link back to the table."""
    page, links = re.subn('<a href="/seat/.*?</a>', "", review, flags=re.DOTALL)
    assert links == 1
    return page


def tap(client, link, revision, *taps, since=0):
    return client.post(f"{link}/taps", json={"taps": taps, "revision": revision, "since": since})


def test_each_person_gets_a_link_of_their_own_to_an_unseeded_game(server, client):
    tables = [client.post("/tables", json=order("person", "level 1", "level 6", "person")).json() for _ in range(4)]
    assert [seat["name"] for seat in tables[0]] == ["P0", "P3"]
    links = [seat["link"] for table in tables for seat in table]
    assert len(set(links)) == 8
    assert min(len(link.removeprefix("/seat/")) for link in links) >= 22
    hands = [[held["card"] for held in client.get(f"{link}/news").json()["hand"]] for link in links]
    seats = [server.lobby.visit(key_of(link)) for link in links]
    assert [seat for _, seat in seats] == [0, 3] * 4
    assert [set(hand) for hand in hands] == [set(map(str, room.state.hand(seat))) for room, seat in seats]
    assert len(set(map(tuple, hands[::2]))) > 1


def test_a_seat_is_sent_the_same_whatever_the_other_holds(server, client):
    answers = []
    for other in (HANDS[1], "9c 9d Qs Qh"):
        link = server.links(Room(state := two_seats([HANDS[0], other]), NAMES))[0]
        asked = [client.get(f"{link}/{page}") for page in ("about", "news", "hint", "review", "review?game=0")]
        asked += [tap(client, link, state.revision, f"card:{card}") for card in ("Js", "9h")]
        answers.append([(answer.status_code, re.sub(r'"revision":\d+', "", answer.text)) for answer in asked])
        assert state.ply == 1
    assert answers[0] == answers[1]
    assert [status for status, _ in answers[0]] == [200, 200, 200, 409, 409, 200, 200]


def test_a_review_shows_a_player_only_their_own_decisions(server, client):
    hands = ["Jc Jd Jh Qs", "10c 10d 10h 10s"]
    state = toepen.State.setup(toepen.Rules(players=2, max_rounds=1), hands=hands, seed=1)
    state.play("knock")
    state.play("fold")
    pages = [as_made(client.get(f"{link}/review").text) for link in server.links(Room(state, NAMES)).values()]
    assert pages == [pytoep.review(state, seat=seat).to_html(NAMES) for seat in (0, 1)]
    assert ["ten of spades" in page or '"10s"' in page for page in pages] == [False, True]


@pytest.mark.parametrize(
    "seat, card, lang, reason",
    [(1, "Js", "en", "Ann's turn"), (1, "9h", "en", "Ann's turn"), (0, "Js", "en", "hold"), (1, "Js", "nl", "beurt")],
)
def test_a_card_that_cannot_be_played_gets_its_reason(server, client, seat, card, lang, reason):
    link = server.links(Room(state := two_seats(), NAMES, lang=lang))[seat]
    answer = client.post(f"{link}/taps", json={"taps": [f"card:{card}"], "revision": state.revision, "seat": 0})
    assert reason in answer.json()["picker"]["reason"] and state.ply == 0


@pytest.mark.parametrize(
    "request_, status, message",
    [
        ({"json": {"taps": ["<b>"], "revision": 0}}, 400, "<b>"),
        ({"content": b'{"taps": ["\\ud800"], "revision": 0}'}, 400, "tap"),
        ({"json": {"taps": ["card:9h"]}}, 400, "needs 'revision'"),
        ({"json": {"taps": ["card:9h"], "revision": False}}, 400, "needs 'revision'"),
        ({"json": ["card:9h"]}, 400, "needs 'taps'"),
        ({"content": b"\xff{"}, 400, "not JSON"),
        ({"content": b"[" * 4000}, 400, "not JSON"),
        ({"json": {"taps": [], "revision": 0}, "headers": {"content-type": "text/plain"}}, 415, "application/json"),
        ({"json": {"taps": [" " * 5000], "revision": 0}}, 413, "too large"),
        ({"content": [b" " * 3000] * 3}, 413, "too large"),
    ],
)
def test_a_bad_request_is_refused_and_the_game_goes_on(server, client, request_, status, message):
    link = server.links(Room(state := two_seats(), NAMES))[0]
    revision = state.revision
    refusal = client.post(f"{link}/taps", **{"headers": {"content-type": "application/json"}} | request_)
    assert refusal.status_code == status
    assert message.lower() in refusal.text.lower()
    assert refusal.headers["content-type"].startswith("text/plain")
    assert tap(client, link, revision, "card:9h").json()["ply"] == 1


def test_a_card_chosen_before_an_undo_is_not_played(server, client):
    link = server.links(Room(state := two_seats(), NAMES))[1]
    state.play("10s")
    old = client.get(f"{link}/news").json()["revision"]
    state.undo()
    state.play("Kc")
    late = tap(client, link, old, "card:8c").json()
    assert (late["late"], state.ply) == (True, 1)
    assert tap(client, link, late["revision"], "card:8c").json()["ply"] == 2


@pytest.mark.parametrize(
    "method, page",
    [("GET", page) for page in ["", "/about", "/news", "/hint", "/review"]]
    + [("POST", f"/{page}") for page in ["taps", "rematch", "resign", "stand-in", "skip"]],
)
def test_a_wrong_link_leads_nowhere(server, client, method, page):
    refusal = client.request(method, server.links(Room(two_seats(), NAMES))[0][:-1] + page)
    assert (refusal.status_code, refusal.text) == (404, "this link leads to no seat: ask the host for yours")


@pytest.mark.parametrize(
    "body, message",
    [
        (order(game="chess"), "one of: toepen, tock"),
        (order(preset="cafee"), "cafe"),
        (order(lang="xx"), "one of: en, nl, fr"),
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
        (order("level 1", "level 1"), "at least one person"),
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
    assert client.get(f"{seats[0]['link']}/news").status_code == 200


def test_every_number_of_seats_on_offer_opens_a_table(client):
    offered = client.get("/options").json()["seats"]
    assert (offered["toepen"]["tiny"], offered["tock"]["jackaroo"]) == ([2, 3], [*range(2, 9)])
    for game, preset in ("toepen", "tiny"), ("toepen", "tuppen"), ("tock", "jackaroo"):
        for count in offered[game][preset]:
            links = client.post("/tables", json=order(*["person"] * count, game=game, preset=preset)).json()
            assert len(links) == count and client.get(f"{links[-1]['link']}/news").json()["picture"]


async def bots_done():
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


def tap_a_move(view, names, rng):
    """A move, from nothing but what a page is sent."""
    picker = picker_for(view, names, "en", [])
    while picker.move is None:
        sent = picker.to_dict()
        picker = picker_for(view, names, "en", [*sent["taps"], rng.choice(sent["choices"])["tap"]])
    return picker.move


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_person_can_finish_a_game_with_bots(game, preset):
    state, rng = game.State(game.Rules.preset(preset), seed=1), random.Random(1)
    seats = range(state.rules.players)
    room = Room(state, list(map(str, seats)), {seat: RuleBot(seed=seat) for seat in seats[1:]}, pause=0)

    async def play():
        room.wake_bots()
        await bots_done()
        while not state.is_over:
            await room.play(0, tap_a_move(state.view(0), room.names, rng))
            await bots_done()

    asyncio.run(play())
    assert screen(state.view(0).picker(), room.names, "en", 0)["log"][-1]["text"].endswith(" the game.")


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
    room = Room(state, NAMES, {0: SlowBot()}, pause=0)

    async def play():
        room.wake_bots()
        await asyncio.to_thread(thinking.wait, 30)
        await room.play(1, "knock")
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
        Room(state, NAMES, {1: Knocker()}, pause=0).wake_bots()
        await bots_done()

    asyncio.run(play())
    assert (state.knocker, state.turn) == (1, 0)


def test_a_page_waits_for_news_and_gets_it_with_the_move(server, client):
    state = two_seats()
    links, revision = server.links(Room(state, NAMES)), state.revision
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.get, f"{links[1]}/news?revision={revision}")
        with pytest.raises(TimeoutError):
            waiting.result(0.2)
        tap(client, links[0], revision, "card:9h")
        assert waiting.result().json()["log"][-1]["text"] == "Ann plays 9♥."


def test_a_late_knock_counts_and_a_late_card_does_not(server, client):
    state = two_seats()
    links, old = server.links(Room(state, NAMES)), state.revision
    state.play("9h")
    assert (tap(client, links[1], old, "card:7h").json()["late"], state.ply) == (True, 1)
    assert (tap(client, links[0], old, "knock:1").json()["late"], state.knocker) == (False, 0)
    assert (tap(client, links[0], old, "knock:1").json()["late"], state.ply) == (True, 2)


def test_a_late_knock_does_not_reach_into_the_next_round(server, client):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["10s", "Js"], turn=0)
    link = server.links(Room(state, NAMES))[0]
    state.play("10s")
    old = state.revision
    state.play("Js")
    assert state.is_legal("knock", 0)
    assert (tap(client, link, old, "knock:1", since=1).json()["late"], state.knocker) == (True, None)


@pytest.mark.parametrize("taps", [["x"], [7], ["card:Z"], ["back"] * 101, ["amount:1e9"]])
def test_a_bad_tap_is_refused(server, client, taps):
    state = two_seats()
    assert tap(client, server.links(Room(state, NAMES))[0], state.revision, *taps).status_code == 400


def test_a_move_that_cannot_be_stored_is_not_played(server, client, monkeypatch):
    async def full(room):
        raise sqlite3.OperationalError("database or disk is full")

    link = server.links(Room(state := two_seats(), NAMES))[0]
    monkeypatch.setattr(server.lobby.storage, "save", full)
    refusal = tap(client, link, state.revision, "card:9h")
    assert (refusal.status_code, state.ply) == (503, 0) and "disk is full" in refusal.text


def test_a_rematch_needs_a_finished_game_and_starts_once(server, client):
    room = Room(two_seats(), NAMES)
    links = server.links(room)
    assert client.post(f"{links[0]}/rematch", json={"game": 0}).status_code == 409
    played(room.state)
    answers = [client.post(f"{link}/rematch", json={"game": 0}).json() for link in links.values()]
    assert [(answer["game"], answer["ply"]) for answer in answers] == [(1, 0)] * 2
    assert answers[0]["revision"] == answers[1]["revision"] and room.state.dealer == 0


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
    room, _ = server.lobby.visit(key_of(links[0]["link"]))
    assert room.state.rules == tock.Rules(players=6, **options)


def test_all_give_at_once_and_a_gift_that_is_being_confirmed_survives_the_others(server, client):
    links, old = server.links(Room(state := tock.State(seed=1), NAMES * 2)), state.revision
    gifts = {seat: f"card:{state.hand(seat)[0]}" for seat in (3, 1, 2, 0)}
    for seat, gift in gifts.items():
        kept = client.get(f"{links[seat]}/news", params={"since": 0, "taps": gift}).json()["picker"]["taps"]
        assert kept == tap(client, links[seat], old, gift).json()["picker"]["taps"] == [gift]
        assert not tap(client, links[seat], old, gift, "confirm").json()["late"]
    assert [seat for seat, _ in state.history] == list(gifts)
    while state.deal == 1:
        state.play(state.legal_moves()[0])
    assert tap(client, links[0], old, f"card:{state.hand(0)[0]}", "confirm").json()["late"] and 0 in state.waiting


def test_asking_for_news_never_plays_a_move(server, client):
    link = server.links(Room(state := two_seats(), NAMES))[0]
    assert (client.get(f"{link}/news?taps=card:9h").json()["picker"]["taps"], state.ply) == ([], 0)


def test_only_its_owner_or_a_long_wait_gives_a_seat_to_a_bot(server, client):
    room = Room(state := two_seats(), NAMES, pause=60)
    ann, bob = server.links(room).values()

    def stand_in(link, on, game=0):
        return client.post(f"{link}/stand-in", json={"game": game, "seat": 0, "on": on}).status_code

    assert [stand_in(bob, True), stand_in(ann, True, game=1), stand_in(ann, True), stand_in(bob, False)] == [
        409,
        409,
        200,
        409,
    ]
    assert (stand_in(ann, False), room.stand_ins) == (200, set())
    room.presence.patience = 0
    assert (client.get(f"{bob}/news").json()["overdue"], stand_in(bob, True), room.stand_ins) == ([0], 200, {0})
    assert state.ply == 0


def test_a_seat_that_is_out_cannot_resign_and_skips_only_bots(server, client):
    state = toepen.State.setup(toepen.Rules(players=3), hands=["", "10s", "Js"], scores=[10, 0, 0], turn=1)
    out, bob = server.links(room := Room(state, [*NAMES, "Bot"], {2: RuleBot()}, pause=60)).values()
    asked = [(out, "resign"), (out, "skip"), (bob, "skip")]
    assert [client.post(f"{link}/{page}", json={"game": 0}).status_code for link, page in asked] == [409] * 3
    client.post(f"{bob}/stand-in", json={"game": 0, "seat": 1, "on": True})
    assert client.post(f"{out}/skip", json={"game": 0}).json()["result"][-1]["name"] == "Ann"
    assert server.lobby.storage.room(room.id).state.is_over


def test_the_log_tells_a_move_in_steps():
    rules = tock.Rules(five_moves_any=True)
    state = tock.State.setup(rules, pawns=["2 69", "30", "35", "50"], hands=["4c 7c", "5d", "Kh", "Js"], seed=1)
    for move in "4c:2-70", "5d:35-40", "Kh:out", "Js:50=40", "7c:70-h4,69-71":
        state.play(move)
    assert [line["text"] for line in screen(state.view(0).picker(), list("ABCD"), "en", 0)["log"]][-6:-1] == [
        "A plays 4♣, 4 back.",
        "B plays 5♦, 5 forward (C's pawn).",
        "C plays K♥, a pawn comes out.",
        "D plays J♠, swaps pawns (D ↔ C).",
        "A plays 7♣, 5 forward and home, 2 forward.",
    ]


def test_no_cache_can_serve_an_older_script(client):
    script = re.search(r'src="(/static/[0-9a-f]{8}/lobby.js)"', client.get("/").text)[1]
    assert [client.get(path).headers["cache-control"] for path in (script, "/static/lobby.js")] == ["no-cache"] * 2
