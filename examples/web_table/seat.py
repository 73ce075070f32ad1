"""Routes for clients that send whole moves, as those of version 0.1.0 do. The pages do not use them."""

import json
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pytoep import Card, tock, toepen

from .screen import RECENT_MOVES, Json
from .table import Table
from .web import HEADERS, answer, body_of, field, seat_of

View = toepen.View | tock.View


def snapshot(view: View, names: list[str], lang: str) -> Json:
    """The table, what happened lately, the cards that can be played and the moves that take no card."""
    events = view.events(max(0, view.ply - RECENT_MOVES))
    write_card = partial(Card.short, lang=lang)
    return {
        "view": json.loads(view.to_json()),
        "events": [event.to_dict() | {"text": event.describe(lang, names, cards=write_card)} for event in events],
        "picture": view.to_svg(names, lang=lang, last_round=True),
        "cards": [str(card) for card in view.hand if view.moves_for(card)],
        "buttons": [_choice(move, lang) for move in view.legal_moves() if move.card is None],
    }


def choices(view: View, card: Card, legs: str, lang: str) -> list[Json]:
    """What a card can do next. `legs` are those of a seven so far, as in `12-15,69-h2`.

    A choice has the `move` to send, or else the `legs` to ask again with. If it moves a pawn it has the `origin` and
    `target` to click, and the `owner` of any lane or base among them.
    """
    if isinstance(view, toepen.View):
        return [_choice(move, lang) for move in view.moves_for(card)]
    following = view.next_legs(card, legs)
    done = tock.Move.seven(card, legs).legs if legs else ()
    owner, found = view.played_seat(done), []
    if owner is None:
        return []
    for leg in following:
        seven = tock.Move.seven(card, [*done, leg])
        choice = _choice(seven, lang)
        if not view.is_legal(seven):
            choice = {"label": f"{choice['label']},…", "legs": ",".join(map(str, seven.legs))}
        found.append(choice | _clicks(*leg, owner))
    for move in () if legs else view.moves_for(card):
        if move.kind is not tock.Kind.SEVEN:
            found += [_choice(move, lang) | clicks for clicks in _ways_to_click(view, move, owner)]
    return found


def _choice(move: toepen.Move | tock.Move, lang: str) -> Json:
    return {"label": move.short(lang), "move": str(move)}


def _clicks(origin: object, target: object, owner: int) -> Json:
    return {"origin": str(origin), "target": str(target), "owner": owner}


def _ways_to_click(view: tock.View, move: tock.Move, owner: int) -> list[Json]:
    if move.kind is tock.Kind.OUT:
        return [_clicks("base", view.rules.starts[owner], owner)]
    pairs = [move.swapped, move.swapped[::-1]] if move.swapped else [*move.legs]
    return [_clicks(origin, target, owner) for origin, target in pairs] or [{}]


def _snapshot(table: Table, seat: int) -> Response:
    return answer(snapshot(table.state.view(seat), table.names, table.lang) | {"revision": table.state.revision})


async def look(request: Request) -> Response:
    """The seat's snapshot, or no content if the game is still at the `revision`, or else the `ply`, that is given."""
    table, seat = seat_of(request)
    table.wake_bots()  # the first look starts the game, and so does the first after a restart
    name = "revision" if "revision" in request.query_params else "ply"
    if request.query_params.get(name) == str(getattr(table.state, name)):
        return Response(status_code=204, headers=HEADERS)
    return _snapshot(table, seat)


async def ask(request: Request) -> Response:
    table, seat = seat_of(request)
    card, legs = Card(request.query_params.get("card", "")), request.query_params.get("legs", "")
    return answer(choices(table.state.view(seat), card, legs, table.lang))


async def play(request: Request) -> Response:
    (table, seat), body = seat_of(request), await body_of(request)
    name = "revision" if isinstance(body, dict) and "revision" in body else "ply"
    table.play(seat, field(body, "move", str), **{name: field(body, name, int)})
    return _snapshot(table, seat)


ROUTES = [
    Route("/seat/{key}/table", look),
    Route("/seat/{key}/choices", ask),
    Route("/seat/{key}/moves", play, methods=["POST"]),
]
