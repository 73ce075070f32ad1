"""A seat's review of each game that has ended at its table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from html import escape
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

import pytoep

from .room import Room
from .storage import Storage
from .web import HEADERS, lobby_of, seat_of
from .words import WORDS

POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
WAY_BACK = """<a href="/seat/{key}" style="position: sticky; top: 0; display: block; padding: 0.7rem 0.6rem;
background: #ffc83d; color: #22272e; font-weight: 600; text-decoration: none">← {label}</a>"""
_reviewer = ThreadPoolExecutor(1)  # reviews take turns on one thread, so that games go on meanwhile


def finished_games(storage: Storage, room: Room) -> list[int]:
    return [number for number in storage.numbers(room.id) if number < room.number or room.state.is_over]


def _page(state: Any, seat: int, names: list[str], lang: str) -> str:
    return pytoep.review(state, threads=1, seat=seat).to_html(names, lang=lang)


async def _make(storage: Storage, room: Room, number: int, seat: int) -> str:
    try:
        job = _reviewer.submit(_page, storage.game(room.id, number), seat, room.names, room.lang)
        page = await asyncio.wrap_future(job)
        await storage.save_review(room.id, number, seat, page)
        return page
    finally:
        del room.reviewing[number, seat]


async def review(request: Request) -> Response:
    """Of the `game` with that number, or else of the last that has ended. It is made once, and then kept."""
    (room, seat), storage = seat_of(request), lobby_of(request).storage
    finished = list(map(str, finished_games(storage, room)))
    asked = request.query_params.get("game", finished[-1] if finished else "")
    if asked not in finished:
        raise HTTPException(409, "that game has not ended at this table")
    number = int(asked)
    if (page := storage.review(room.id, number, seat)) is None:
        if (number, seat) not in room.reviewing:
            room.reviewing[number, seat] = asyncio.create_task(_make(storage, room, number, seat))
        page = await asyncio.shield(room.reviewing[number, seat])
    way_back = WAY_BACK.format(key=request.path_params["key"], label=escape(WORDS[room.lang]["to the table"]))
    return HTMLResponse(page.replace("<h1>", f"{way_back}<h1>", 1), headers=HEADERS | POLICY)


ROUTES = [Route("/seat/{key}/review", review)]
