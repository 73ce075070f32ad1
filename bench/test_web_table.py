"""The browser example under load: one server process, and 200 tables at which every player waits for news."""

import asyncio
import json
import random
from statistics import quantiles
from time import perf_counter

from tests.web_table.test_server import order
from tests.web_table.test_storage import serving

TABLES, SEATS, SECONDS = 200, 4, 30
THINKING = 5  # seconds for a move on average, so the server gets 40 moves and more taps each second


class Connection:
    """As little HTTP as this server needs. A library's pool of so many connections is slower than the server."""

    def __init__(self, port):
        self._port, self._streams = port, None

    async def ask(self, path, body=None):
        reader, writer = self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
        writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        answer = (await reader.readuntil(b"\r\n\r\n")).decode()
        assert answer.split()[1] in ("200", "204"), answer
        length = answer.partition("content-length: ")[2].partition("\r")[0]
        return json.loads(await reader.readexactly(int(length))) if length else None

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None


async def move(connection, link, screen, rng, times):
    """Taps at random until that makes a move. Each tap is timed, with the first one's connecting."""
    while choices := [choice["tap"] for choice in screen["picker"]["choices"] if choice["kind"] != "aside"]:
        taps, revision, started = [*screen["picker"]["taps"], rng.choice(choices)], screen["revision"], perf_counter()
        screen = await connection.ask(f"{link}/taps", {"taps": taps, "revision": revision, "since": screen["ply"]})
        if screen["revision"] != revision and not screen["picker"]["taps"]:  # others may give meanwhile
            times.append(1000 * (perf_counter() - started))
            break
    connection.close()


async def play(port, link, rng, times):
    await asyncio.sleep(rng.uniform(0, THINKING))
    waiting, screen = Connection(port), {"revision": "", "ply": 0}
    try:
        while True:
            screen = await waiting.ask(f"{link}/news?revision={screen['revision']}&since={screen['ply']}") or screen
            if any(choice["kind"] != "aside" for choice in screen["picker"]["choices"]):
                waiting.close()  # the server would drop it after five idle seconds
                await asyncio.sleep(rng.uniform(0, 2 * THINKING))
                await move(Connection(port), link, screen, rng, times)
    finally:
        waiting.close()


async def crowd(port, links):
    rng, times = random.Random(1), []
    players = [asyncio.create_task(play(port, link, rng, times)) for link in links]
    failed, _ = await asyncio.wait(players, timeout=SECONDS, return_when=asyncio.FIRST_EXCEPTION)
    assert [player.result() for player in failed] == []
    return times


def test_two_hundred_tables(tmp_path, report):
    with serving(tmp_path / "db") as (client, _):
        orders = [order(*["person"] * SEATS, game=("toepen", "tock")[table % 2]) for table in range(TABLES)]
        links = [seat["link"] for asked in orders for seat in client.post("/tables", json=asked).json()]
        times = asyncio.run(crowd(client.base_url.port, links))
    report(f"browser table: moves at {TABLES} tables", len(times) / SECONDS, "moves/s")
    report("browser table: a move's answer, median", quantiles(times, n=100)[49], "ms")
    report("browser table: a move's answer, 99th centile", quantiles(times, n=100)[98], "ms", at_most=100)
