"""What a seat's page is sent. All of it is made from a view, so none of it can give away another seat's cards."""

from collections import defaultdict
from functools import cache, partial
from typing import Any

from pytoep import AnyView, Card, Picker, card_svg, tock
from pytoep.bots import SearchBot

Json = dict[str, Any]

RECENT_MOVES, HINTS = 40, 3
LOUD = {"knocked", "round_won", "game_won", "pawn_captured", "burn_demanded"}


def picker_for(view: AnyView, names: list[str], lang: str, taps: list[str]) -> Picker:
    """A square is smaller than a finger, so every move of Tock is confirmed."""
    return view.picker(names, lang=lang, taps=taps, confirm="all" if isinstance(view, tock.View) else "warnings")


def _log(view: AnyView, names: list[str], lang: str, since: int) -> list[Json]:
    """A line for each move."""
    moves, write_card = defaultdict(list), partial(Card.short, lang=lang)
    for event in view.events(max(0, since, view.ply - RECENT_MOVES)):
        if event.kind != "cards_dealt":
            moves[event.ply].append(event)
    return [
        {
            "ply": ply,
            "text": " ".join(event.describe(lang, names, cards=write_card) for event in events),
            "loud": any(event.kind in LOUD for event in events),
            "ends_round": any(event.kind == "round_won" for event in events),
        }
        for ply, events in moves.items()
    ]


@cache
def _held(card: Card, lang: str) -> Json:
    return {"card": str(card), "label": card.describe(lang), "picture": card_svg(card, lang=lang)}


def screen(picker: Picker, names: list[str], lang: str, since: int) -> Json:
    view = picker.view
    hand = view.rules.in_order(view.hand)
    return {
        "ply": view.ply,
        "over": view.is_over,
        "can_move": bool(view.legal_moves()),
        "picker": picker.to_dict(),
        "picture": picker.to_svg(layout="table", last_round=True),
        "hand": [_held(card, lang) for card in hand],
        "log": _log(view, names, lang, since),
    }


def hints(view: AnyView, names: list[str], lang: str) -> list[Json]:
    found = SearchBot(4000, seed=view.ply).analyse(view, out_of_turn=True)
    return [
        {"move": hint.label(lang, names), "reason": hint.reason(lang, names), "is_best": hint.is_best}
        | {"chance": hint.value, "payoff": hint.payoff, "loss": hint.loss}
        for hint in sorted(found, key=lambda hint: not hint.is_best)[:HINTS]
    ]
