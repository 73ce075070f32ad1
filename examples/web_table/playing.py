"""The requests of a seat's page."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

import pytoep

from .screen import hints, picker_for, screen
from .table import Table
from .web import HEADERS, answer, body_of, field, seat_of
from .words import words

LONGEST_WAIT = 25  # seconds: a proxy may close a request that is silent for 30
REVIEW_POLICY = {"Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
_reviewer = ThreadPoolExecutor(1)  # reviews take turns on one thread, so that games go on meanwhile


def _picker(table: Table, seat: int, taps: list[str]) -> pytoep.Picker:
    return picker_for(table.state.view(seat), table.names, table.lang, taps)


def _screen(table: Table, picker: pytoep.Picker, since: int, late: bool = False) -> Response:
    stamp = {"revision": table.state.revision, "game": table.number, "late": late}
    return answer(screen(picker, table.names, table.lang, since) | stamp)


async def about(request: Request) -> Response:
    table, _ = seat_of(request)
    rules = list(table.state.rules.account(table.lang).values())
    return answer({"lang": table.lang, "words": words(table.lang), "rules": rules})


async def news(request: Request) -> Response:
    """The seat's screen, as soon as the game is not at the `revision` that is given. No content if it stays there."""
    (table, seat), seen = seat_of(request), request.query_params
    table.wake_bots()  # the first look starts the game, and so does the first after a restart
    if seen.get("revision") == str(table.state.revision):
        await table.next_change(LONGEST_WAIT)
    if seen.get("revision") == str(table.state.revision):
        return Response(status_code=204, headers=HEADERS)
    since = seen.get("since", "")
    return _screen(table, _picker(table, seat, []), int(since) if since.isdecimal() and len(since) < 10 else 0)


async def tap(request: Request) -> Response:
    """The page sends all the taps of a move each time, so the server keeps nothing until they make one."""
    (table, seat), body = seat_of(request), await body_of(request)
    taps, since = field(body, "taps", list), min(field(body, "since", int, default=0), table.state.ply)
    if not all(isinstance(one, str) for one in taps):
        raise HTTPException(400, "each of 'taps' must be text")
    picker = _picker(table, seat, taps)
    if field(body, "revision", int) != table.state.revision and not picker.any_time:
        return _screen(table, _picker(table, seat, []), since, late=True)
    if picker.move is not None:
        table.play(seat, picker.move)
        picker = _picker(table, seat, [])
    return _screen(table, picker, since)


async def hint(request: Request) -> Response:
    table, seat = seat_of(request)
    return answer(await asyncio.to_thread(hints, table.state.view(seat), table.names, table.lang))


async def rematch(request: Request) -> Response:
    """It names the game that has ended, so that two players who ask at once start only one."""
    (table, seat), body = seat_of(request), await body_of(request)
    if field(body, "game", int) == table.number:
        if not table.state.is_over:
            raise HTTPException(409, "the game is not over")
        table.rematch()
    return _screen(table, _picker(table, seat, []), 0)


def _review_page(state: Any, names: list[str], lang: str) -> str:
    return pytoep.review(state, threads=1).to_html(names, lang=lang)


async def review(request: Request) -> Response:
    """Of the last game that has ended. A review shows other seats' cards, so there is none of a game that goes on."""
    table, _ = seat_of(request)
    ended, number = (table.state, table.number) if table.state.is_over else (table.previous, table.number - 1)
    if ended is not None and table.reviewed != number:
        page = _reviewer.submit(_review_page, ended.copy(), table.names, table.lang)
        table.review, table.reviewed = asyncio.wrap_future(page), number
    if table.review is None:
        raise HTTPException(409, "the game is not over")
    return HTMLResponse(await asyncio.shield(table.review), headers=HEADERS | REVIEW_POLICY)


ROUTES = [
    *(Route(f"/seat/{{key}}/{page.__name__}", page) for page in (about, news, hint, review)),
    Route("/seat/{key}/taps", tap, methods=["POST"]),
    Route("/seat/{key}/rematch", rematch, methods=["POST"]),
]
