"""The web side: a lobby that opens tables, and a secret link for each seat."""

import secrets
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from pytoep import Card, IllegalMoveError, PytoepError, RulesError, tock, toepen
from pytoep.bots import RandomBot, RuleBot, SearchBot
from pytoep.words import LANGUAGES

from .seat import choices, snapshot
from .table import Table

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
GAMES = {"toepen": toepen, "tock": tock}
BOTS: dict[str, Callable[[], RandomBot | RuleBot | SearchBot]] = {
    "easy bot": RandomBot,
    "medium bot": RuleBot,
    "hard bot": lambda: SearchBot(seconds=0.5),
}
LONGEST_NAME, LARGEST_REQUEST = 24, 4096
TURNS_TEXT = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")  # would reverse the sentence around a name
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@dataclass
class Lobby:
    """Which link is which seat. Tables live in memory, and make room once nobody has looked for `idle` seconds."""

    most_seats: int = 1000
    idle: float = 24 * 3600
    _seats: dict[str, tuple[Table, int]] = field(default_factory=dict)

    def open(self, table: Table) -> dict[int, str]:
        """A link for each seat that no bot plays."""
        self._seats = {key: at for key, at in self._seats.items() if time.monotonic() - at[0].visited < self.idle}
        keys = {seat: secrets.token_urlsafe(16) for seat in range(len(table.names)) if seat not in table.bots}
        if len(self._seats) + len(keys) > self.most_seats:
            raise HTTPException(503, "every table is taken: try again later")
        self._seats |= {key: (table, seat) for seat, key in keys.items()}
        return {seat: f"/seat/{key}" for seat, key in keys.items()}

    def visit(self, key: str) -> tuple[Table, int]:
        if key not in self._seats:
            raise HTTPException(404, "this link leads to no seat: ask the host for yours")
        table, seat = self._seats[key]
        table.visited = time.monotonic()
        return table, seat


def _seat(request: Request) -> tuple[Table, int]:
    """The link alone says who is asking."""
    lobby: Lobby = request.app.state.lobby
    return lobby.visit(request.path_params["key"])


async def _body(request: Request) -> object:
    # Another site's page cannot send this type without asking the server first.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "send application/json")
    try:
        return await request.json()
    except (ValueError, RecursionError):
        raise HTTPException(400, "the request is not JSON") from None


def _field(body: object, name: str, kind: type[T], among: Any = None) -> T:
    value = body.get(name) if isinstance(body, dict) else None
    if type(value) is not kind:
        raise HTTPException(400, f"the request needs {name!r}, of type {kind.__name__}")
    if among is not None and value not in among:
        raise HTTPException(400, f"{name!r} must be one of: {', '.join(among)}")
    return value


def _name(seat: object) -> str:
    """Any script and any emoji will do, and accents and joiners do not count towards the length."""
    name = _field(seat, "name", str).strip()
    kinds = [unicodedata.category(letter) for letter in name]
    shown = [kind for kind in kinds if kind not in ("Mn", "Me", "Cf")]
    steers = {"Cc", "Cs", "Zl", "Zp"} & set(kinds) or TURNS_TEXT & set(name)
    if steers or set(shown) <= {"Zs"} or len(shown) > LONGEST_NAME or len(name) > 4 * LONGEST_NAME:
        raise HTTPException(400, f"each name needs 1 to {LONGEST_NAME} printable characters")
    return name


@cache
def _seat_counts(game: str, preset: str) -> list[int]:
    """How many can play: a small pack does not go round a large table."""
    counts = []
    for players in range(2, 9):
        with suppress(RulesError):
            counts.append(GAMES[game].Rules.preset(preset, players=players).players)
    return counts


def _json(content: object, status: int = 200) -> Response:
    return JSONResponse(content, status, HEADERS)


def _snapshot(table: Table, seat: int) -> Response:
    return _json(snapshot(table.state.view(seat), table.names, table.lang) | {"revision": table.state.revision})


async def lobby_page(request: Request) -> Response:
    return FileResponse(STATIC / "lobby.html", headers=HEADERS)


async def options(request: Request) -> Response:
    presets = {name: list(game.Rules.presets()) for name, game in GAMES.items()}
    seats = {game: {preset: _seat_counts(game, preset) for preset in names} for game, names in presets.items()}
    return _json({"presets": presets, "seats": seats, "players": ["person", *BOTS], "languages": LANGUAGES})


async def open_table(request: Request) -> Response:
    body = await _body(request)
    game, seats = GAMES[_field(body, "game", str, GAMES)], _field(body, "seats", list)
    rules = game.Rules.preset(_field(body, "preset", str), players=len(seats))
    names = [_name(seat) for seat in seats]
    players = [_field(seat, "player", str, ["person", *BOTS]) for seat in seats]
    if "person" not in players:
        raise HTTPException(400, "a table needs at least one person")
    bots = {seat: BOTS[player]() for seat, player in enumerate(players) if player in BOTS}
    # There is no seed: a player who guessed it would know every hand.
    table = Table(game.State(rules), names, bots, _field(body, "lang", str, LANGUAGES))
    links = request.app.state.lobby.open(table)
    return _json([{"name": names[seat], "link": link} for seat, link in links.items()], 201)


async def seat_page(request: Request) -> Response:
    _seat(request)
    return FileResponse(STATIC / "seat.html", headers=HEADERS)


async def look(request: Request) -> Response:
    """The seat's snapshot, or no content if the game is still at the `revision`, or else the `ply`, that is given."""
    table, seat = _seat(request)
    name = "revision" if "revision" in request.query_params else "ply"
    if request.query_params.get(name) == str(getattr(table.state, name)):
        return Response(status_code=204, headers=HEADERS)
    table.wake_bots()  # the first look starts the game
    return _snapshot(table, seat)


async def ask(request: Request) -> Response:
    table, seat = _seat(request)
    card, legs = Card(request.query_params.get("card", "")), request.query_params.get("legs", "")
    return _json(choices(table.state.view(seat), card, legs, table.lang))


async def play(request: Request) -> Response:
    table, seat = _seat(request)
    body = await _body(request)
    name = "revision" if isinstance(body, dict) and "revision" in body else "ply"
    table.play(seat, _field(body, "move", str), **{name: _field(body, name, int)})
    return _snapshot(table, seat)


async def refuse(request: Request, error: Exception) -> Response:
    """pytoep's errors are safe to send to the seat that caused them."""
    if isinstance(error, IllegalMoveError):
        table, _ = _seat(request)
        return PlainTextResponse(error.describe(table.lang, table.names), 409, HEADERS | {"X-Reason": error.reason})
    return PlainTextResponse(str(error), 400, HEADERS)


def create_app(lobby: Lobby) -> Starlette:
    """Every handler is async, which keeps the games on the event loop's one thread."""
    routes = [
        Route("/", lobby_page),
        Route("/options", options),
        Route("/tables", open_table, methods=["POST"]),
        Route("/seat/{key}", seat_page),
        Route("/seat/{key}/table", look),
        Route("/seat/{key}/choices", ask),
        Route("/seat/{key}/moves", play, methods=["POST"]),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    app = Starlette(routes=routes, exception_handlers={PytoepError: refuse}, max_body_size=LARGEST_REQUEST)
    app.state.lobby = lobby
    return app
