"""The web side: a lobby that opens tables, and a secret link for each seat."""

import sqlite3
from html import escape
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from pytoep import IllegalMoveError, PytoepError

from . import leaving, opening, playing, reviewing
from .lobby import Lobby
from .web import HEADERS, STATIC, VERSION, seat_of
from .words import WORDS

__all__ = ["Lobby", "create_app"]

LARGEST_REQUEST = 4096


class Assets(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers["Cache-Control"] = "no-cache"
        return response


def _page(name: str) -> Response:
    """A page learns its language by a request, so it carries in all of them the notices that it cannot.

    Its scripts are under a path that changes with them, so that no cache can serve those of another version.
    """
    html = (STATIC / name).read_text(encoding="utf-8").replace('"/static/', f'"/static/{VERSION}/')
    for key in "unreachable", "too old":
        notices = "".join(f'<p lang="{lang}">{escape(words[key])}</p>' for lang, words in WORDS.items())
        html = html.replace(f"<!-- {key} -->", notices)
    return HTMLResponse(html, headers=HEADERS)


async def lobby_page(request: Request) -> Response:
    return _page("lobby.html")


async def seat_page(request: Request) -> Response:
    seat_of(request)
    return _page("seat.html")


async def refuse(request: Request, error: Exception) -> Response:
    """pytoep's errors are safe to send to the seat that caused them."""
    if isinstance(error, IllegalMoveError):
        room, _ = seat_of(request)
        return PlainTextResponse(error.describe(room.lang, room.names), 409, HEADERS | {"X-Reason": error.reason})
    if isinstance(error, sqlite3.Error):
        return PlainTextResponse(f"the table could not be stored: {error}", 503, HEADERS)
    return PlainTextResponse(str(error), 400, HEADERS)


def create_app(lobby: Lobby) -> Starlette:
    """Every handler is async, which keeps the games on the event loop's one thread."""
    pages = [Route("/", lobby_page), Route("/seat/{key}", seat_page)]
    assets = [Mount(path, Assets(directory=STATIC)) for path in (f"/static/{VERSION}", "/static")]
    app = Starlette(
        routes=[*pages, *assets, *opening.ROUTES, *playing.ROUTES, *leaving.ROUTES, *reviewing.ROUTES],
        exception_handlers={PytoepError: refuse, sqlite3.Error: refuse},
        max_body_size=LARGEST_REQUEST,
    )
    app.state.lobby = lobby
    return app
