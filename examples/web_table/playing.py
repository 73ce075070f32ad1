"""The requests of a seat's page."""

import asyncio
from contextlib import nullcontext
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pytoep import Card, Picker, tock

from .reviewing import finished_games
from .screen import hints
from .seating import Sitter
from .web import HEADERS, answer, body_of, field
from .words import WORDS

LONGEST_WAIT = 25  # seconds: a proxy may close a request that is silent for 30


async def about(request: Request) -> Response:
    sitter = Sitter.of(request)
    room, rules = sitter.room, sitter.room.state.rules
    table = {"game": "tock" if isinstance(rules, tock.Rules) else "toepen", "names": room.names, "seat": sitter.seat}
    words = {"lang": room.lang, "words": WORDS[room.lang], "rules": list(rules.account(room.lang).values())}
    ranks = {card.rank: Card(card.rank).short(room.lang) for card in rules.pack}
    games = {"first": sitter.storage.numbers(room.id)[0], "finished": finished_games(sitter.storage, room)}
    return answer(table | words | games | {"ranks": ranks})


def _counts_late(picker: Picker, since: int) -> bool:
    """A knock or a gift may cross another seat's move, but not a new deal: it was chosen from the hand before."""
    view = picker.view
    is_giving = view.phase == "give" and bool(view.legal_moves())
    return (picker.any_time or is_giving) and not any(
        event.kind == "round_won" or (event.kind == "deal_started" and event.ply) for event in view.events(since)
    )


async def _wait_for_news(request: Request, sitter: Sitter) -> bool:
    """Nothing announces that somebody has gone, so it also looks up now and then."""
    room, seen, until = sitter.room, request.query_params, monotonic() + LONGEST_WAIT

    def has_news() -> bool:
        return seen.get("revision") != str(sitter.revision) or ("company" in seen and seen["company"] != sitter.company)

    while not has_news():
        await room.next_change(min(room.presence.away_after / 2, until - monotonic()))
        if not has_news() and (monotonic() >= until or await request.is_disconnected()):
            return False
    return True


async def news(request: Request) -> Response:
    """The seat's screen, once it is not at the `revision` and `company` that are given. No content if it stays so.

    The `taps` of a move that is being picked are kept if they still count. With `mine`, it tells whether the seat has
    moved from ply `since` on, for a page that has lost the answer to a tap.
    """
    sitter, seen = Sitter.of(request), request.query_params
    room, was_away = sitter.room, sitter.room.presence.is_away(sitter.seat)
    room.wake_bots()  # the first look starts the game, and so does the first after a restart
    with nullcontext() if sitter.is_behind else room.presence.of(sitter.seat):
        if was_away:
            room.announce()
        if not await _wait_for_news(request, sitter):
            return Response(status_code=204, headers=HEADERS)
    is_same_game, ply = seen.get("game") in (None, str(sitter.game)), seen.get("since", "")
    since = int(ply) if is_same_game and ply.isdecimal() and len(ply) < 10 else 0
    picker = sitter.picker(seen.getlist("taps") if is_same_game else [])
    is_current = seen.get("revision") == str(sitter.revision) or picker.view.ply == since
    if picker.move is not None or not (is_current or _counts_late(picker, since)):
        picker = sitter.picker([]) if picker.taps or picker.reason else picker
    if "mine" in seen:
        return sitter.answer(picker, since, mine=any(seat == sitter.seat for seat, _ in sitter.state().history[since:]))
    return sitter.answer(picker, since)


async def tap(request: Request) -> Response:
    """The page sends all the taps of a move each time, so the server keeps nothing until they make one."""
    sitter, body = Sitter.of(request), await body_of(request)
    taps, since = field(body, "taps", list), max(0, field(body, "since", int, default=0))
    if not all(isinstance(one, str) for one in taps):
        raise HTTPException(400, "each of 'taps' must be text")
    async with sitter.room.lock:
        picker = sitter.picker(taps)
        is_current, since = field(body, "revision", int) == sitter.revision, min(since, picker.view.ply)
        if field(body, "game", int, default=sitter.game) != sitter.game:
            return sitter.answer(late=True)
        if not (is_current or _counts_late(picker, since)):
            return sitter.answer(since=since, late=True)
        if picker.move is None:
            return sitter.answer(picker, since, late=False)
        await sitter.room.play(sitter.seat, picker.move)
        return sitter.answer(since=since, late=False)


async def hint(request: Request) -> Response:
    sitter = Sitter.of(request)
    return answer(await asyncio.to_thread(hints, sitter.state().view(sitter.seat), sitter.room.names, sitter.room.lang))


async def rematch(request: Request) -> Response:
    """It names the game that has ended, so that a second request starts no other."""
    sitter, body = Sitter.of(request), await body_of(request)
    async with sitter.room.lock:
        if field(body, "game", int) == sitter.game:
            if not (sitter.is_behind or sitter.room.state.is_over):
                raise HTTPException(409, "the game is not over")
            await sitter.room.rematch(sitter.seat)
        return sitter.answer()


ROUTES = [
    *(Route(f"/seat/{{key}}/{page.__name__}", page) for page in (about, news, hint)),
    Route("/seat/{key}/taps", tap, methods=["POST"]),
    Route("/seat/{key}/rematch", rematch, methods=["POST"]),
]
