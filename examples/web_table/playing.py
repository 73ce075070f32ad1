"""The requests of a seat's page."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

import pytoep
from pytoep.events import DealStarted

from .reviewing import finished_games
from .room import Room
from .screen import hints, picker_for, screen
from .web import HEADERS, answer, body_of, field, lobby_of, seat_of
from .words import WORDS

LONGEST_WAIT = 25  # seconds: a proxy may close a request that is silent for 30


def _picker(room: Room, seat: int, taps: list[str]) -> pytoep.Picker:
    return picker_for(room.state.view(seat), room.names, room.lang, taps)


def _screen(room: Room, picker: pytoep.Picker, since: int, late: bool = False) -> Response:
    stamp = {"revision": room.state.revision, "game": room.number, "late": late}
    return answer(screen(picker, room.names, room.lang, since) | stamp)


async def about(request: Request) -> Response:
    room, _ = seat_of(request)
    rules = list(room.state.rules.account(room.lang).values())
    finished = finished_games(lobby_of(request).storage, room)
    return answer({"lang": room.lang, "words": WORDS[room.lang], "rules": rules, "finished": finished})


async def news(request: Request) -> Response:
    """The seat's screen, as soon as the game is not at the `revision` that is given. No content if it stays there."""
    (room, seat), seen = seat_of(request), request.query_params
    room.wake_bots()  # the first look starts the game, and so does the first after a restart
    if seen.get("revision") == str(room.state.revision):
        await room.next_change(LONGEST_WAIT)
    if seen.get("revision") == str(room.state.revision):
        return Response(status_code=204, headers=HEADERS)
    since = seen.get("since", "")
    return _screen(room, _picker(room, seat, []), int(since) if since.isdecimal() and len(since) < 10 else 0)


def _counts_late(picker: pytoep.Picker, since: int) -> bool:
    """A knock or a gift may cross another seat's move, but not a new deal: it was made on the hand before."""
    events = picker.view.events(max(0, since))
    return picker.any_time and not any(isinstance(event, DealStarted) and event.number > 1 for event in events)


async def tap(request: Request) -> Response:
    """The page sends all the taps of a move each time, so the server keeps nothing until they make one."""
    (room, seat), body = seat_of(request), await body_of(request)
    taps, since = field(body, "taps", list), min(field(body, "since", int, default=0), room.state.ply)
    if not all(isinstance(one, str) for one in taps):
        raise HTTPException(400, "each of 'taps' must be text")
    picker = _picker(room, seat, taps)
    if field(body, "revision", int) != room.state.revision and not _counts_late(picker, since):
        return _screen(room, _picker(room, seat, []), since, late=True)
    if picker.move is not None:
        room.play(seat, picker.move)
        picker = _picker(room, seat, [])
    return _screen(room, picker, since)


async def hint(request: Request) -> Response:
    room, seat = seat_of(request)
    return answer(await asyncio.to_thread(hints, room.state.view(seat), room.names, room.lang))


async def rematch(request: Request) -> Response:
    """It names the game that has ended, so that two players who ask at once start only one."""
    (room, seat), body = seat_of(request), await body_of(request)
    if field(body, "game", int) == room.number:
        if not room.state.is_over:
            raise HTTPException(409, "the game is not over")
        room.rematch()
    return _screen(room, _picker(room, seat, []), 0)


ROUTES = [
    *(Route(f"/seat/{{key}}/{page.__name__}", page) for page in (about, news, hint)),
    Route("/seat/{key}/taps", tap, methods=["POST"]),
    Route("/seat/{key}/rematch", rematch, methods=["POST"]),
]
