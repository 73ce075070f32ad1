"""The requests of players who leave, and of those who are left waiting."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .seating import Sitter
from .web import body_of, field
from .words import WORDS


def _require(sitter: Sitter, body: object, is_allowed: bool) -> None:
    """Each request names its game, so that a slow one does nothing to the next."""
    if field(body, "game", int) != sitter.game or sitter.is_behind or not is_allowed:
        raise HTTPException(409, WORDS[sitter.room.lang]["not now"])


async def resign(request: Request) -> Response:
    sitter, body = Sitter.of(request), await body_of(request)
    async with sitter.room.lock:
        _require(sitter, body, sitter.seat in sitter.room.playing)
        await sitter.room.resign(sitter.seat)
        return sitter.answer()


async def stand_in(request: Request) -> Response:
    """Anyone may put a bot `on` a `seat` that is overdue. Only its owner does so earlier, or takes it off."""
    sitter, body = Sitter.of(request), await body_of(request)
    room, seat, on = sitter.room, field(body, "seat", int), field(body, "on", bool)
    async with room.lock:
        if on != (seat in room.stand_ins):
            _require(sitter, body, seat == sitter.seat or (on and seat in room.overdue))
            await room.set_stand_in(seat, on)
        return sitter.answer()


async def skip(request: Request) -> Response:
    sitter, body = Sitter.of(request), await body_of(request)
    async with sitter.room.lock:
        _require(sitter, body, sitter.room.can_skip(sitter.seat))
        await sitter.room.skip_to_the_end()
        return sitter.answer()


ROUTES = [
    Route("/seat/{key}/resign", resign, methods=["POST"]),
    Route("/seat/{key}/stand-in", stand_in, methods=["POST"]),
    Route("/seat/{key}/skip", skip, methods=["POST"]),
]
