"""What a seat's page is sent. All of it is made from a view, so none of it can give away another seat's cards."""

from collections import defaultdict
from functools import cache, partial
from typing import Any

from pytoep import AnyView, Card, Picker, card_svg, tock
from pytoep.bots import SearchBot
from pytoep.tock.events import PawnMoved

from .log import log

Json = dict[str, Any]

HINTS = 3


def picker_for(view: AnyView, names: list[str], lang: str, taps: list[str]) -> Picker:
    """A square is smaller than a finger, so every move of Tock is confirmed."""
    return view.picker(names, lang=lang, taps=taps, confirm="all" if isinstance(view, tock.View) else "warnings")


@cache
def _held(card: Card, lang: str) -> Json:
    return {"card": str(card), "label": card.describe(lang), "picture": card_svg(card, lang=lang)}


def _paths(view: AnyView, since: int) -> dict[str, list[tuple[float, float]]]:
    """By seat and pawn, the points that it has walked over, if it did so within the last lap."""
    paths: dict[str, list[tuple[float, float]]] = defaultdict(list)
    if isinstance(view, tock.View):
        board = tock.Geometry(view.rules, view.seat or 0)
        for event in view.events(max(0, since, view.ply - view.rules.players)):
            if isinstance(event, PawnMoved):
                spots = (board.spot(place, event.seat) for place in event.path)
                paths[f"{event.seat}/{event.pawn}"] += [(spot.x, spot.y) for spot in spots]
    return paths


def _result(view: AnyView, names: list[str]) -> list[Json]:
    rows = zip(view.standings, range(len(names)), view.scores, strict=True)
    return [{"place": place, "seat": seat, "name": names[seat], "score": score} for place, seat, score in sorted(rows)]


def screen(picker: Picker, names: list[str], lang: str, since: int, notes: dict[int, str] | None = None) -> Json:
    """`ended` is there if a round has just ended, for the page to show before the next."""
    view, draw = picker.view, partial(picker.to_svg, layout="table", recent=True, notes=notes)
    lines, picture = log(view, names, lang, since), draw()
    won = [line["text"] for line in lines if line["kind"] == "round_won"]
    last_round = draw(last_round=True) if won else picture
    return {
        "ply": view.ply,
        "over": view.is_over,
        "can_move": bool(view.legal_moves()),
        "picker": picker.to_dict(),
        "picture": picture,
        "paths": _paths(view, since),
        "ended": {"picture": last_round, "text": won[-1]} if last_round != picture else None,
        "hand": [_held(card, lang) for card in view.rules.in_order(view.hand)],
        "log": lines,
        "result": _result(view, names) if view.is_over else [],
    }


def hints(view: AnyView, names: list[str], lang: str) -> list[Json]:
    """In Tock each has a `tap` that shows it on the board, to be confirmed."""
    found = SearchBot(4000, seed=view.ply).analyse(view, out_of_turn=True)
    return [
        {"move": hint.label(lang, names), "reason": hint.reason(lang, names), "is_best": hint.is_best}
        | {"chance": hint.value, "payoff": hint.payoff, "loss": hint.loss}
        | {"tap": f"move:{hint.move}" if isinstance(view, tock.View) else None}
        for hint in sorted(found, key=lambda hint: not hint.is_best)[:HINTS]
    ]
