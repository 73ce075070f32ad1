"""Reading requests and writing answers."""

import unicodedata
import zlib
from pathlib import Path
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from .lobby import Lobby
from .room import Room
from .words import WORDS

T = TypeVar("T")

STATIC = Path(__file__).with_name("static")
VERSION = f"{zlib.crc32(b''.join(path.read_bytes() for path in sorted(STATIC.rglob('*.*')))):08x}"
LONGEST_NAME = 24
TURNS_TEXT = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")  # would reverse the sentence around a name
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def seat_of(request: Request) -> tuple[Room, int]:
    """The link alone says who is asking."""
    return lobby_of(request).visit(request.path_params["key"])


async def body_of(request: Request) -> object:
    # Another site's page cannot send this type without asking the server first.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "send application/json")
    try:
        return await request.json()
    except (ValueError, RecursionError):
        raise HTTPException(400, "the request is not JSON") from None


def field(body: object, name: str, kind: type[T], among: Any = None, default: T | None = None) -> T:
    value = body.get(name, default) if isinstance(body, dict) else None
    if type(value) is not kind:
        raise HTTPException(400, f"the request needs {name!r}, of type {kind.__name__}")
    if among is not None and value not in among:
        raise HTTPException(400, f"{name!r} must be one of: {', '.join(among)}")
    return value


def name_of(seat: object, lang: str) -> str:
    """Any script and any emoji will do, and accents and joiners do not count towards the length."""
    name = field(seat, "name", str).strip()
    kinds = [unicodedata.category(letter) for letter in name]
    shown = [kind for kind in kinds if kind not in ("Mn", "Me", "Cf")]
    steers = {"Cc", "Cs", "Zl", "Zp"} & set(kinds) or TURNS_TEXT & set(name)
    if steers or set(shown) <= {"Zs"} or len(shown) > LONGEST_NAME or len(name) > 4 * LONGEST_NAME:
        raise HTTPException(400, WORDS[lang]["bad name"].format(LONGEST_NAME))
    return name


def answer(content: object, status: int = 200) -> Response:
    return JSONResponse(content, status, HEADERS)
