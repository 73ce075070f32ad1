"""What has happened, in lines for a seat's page. A phone's board has no numbers, so pawns move by steps here."""

from functools import partial
from typing import Any

from pytoep import AnyView, Card
from pytoep.events import Event
from pytoep.tock.events import PawnCaptured, PawnMoved, PawnsSwapped

from .words import WORDS

RECENT_MOVES = 40
LOUD = {"knocked", "poverty_called", "cards_shown", "round_won", "seat_out", "burn_demanded", "game_ended", "game_won"}
VERDICTS = {"wrong_check", "false_laundry"}


def _steps(event: PawnMoved, track: int, words: dict[str, str]) -> str:
    if event.origin.in_base:
        return words["comes out"]
    goes_back = event.origin.square is not None and event.path[0].square == (event.origin.square - 1) % track
    goes_home = event.path[-1].lane and not event.origin.lane
    return words["goes back" if goes_back else "goes home" if goes_home else "goes forward"].format(len(event.path))


def _on_the_board(event: Event, track: int, names: list[str], words: dict[str, str]) -> str:
    if isinstance(event, PawnMoved):
        whose = "" if event.seat == event.player else f" {words['with pawn of'].format(names[event.seat])}"
        return _steps(event, track, words) + whose
    if isinstance(event, PawnCaptured):
        return words["captures"].format(names[event.seat])
    if isinstance(event, PawnsSwapped):
        return words["swaps"].format(f"{names[event.seat]} ↔ {names[event.other_seat]}")
    return ""


def _is_noise(event: Any) -> bool:
    """The hand shows what was dealt, and the others' cards are hidden."""
    is_hidden = getattr(event, "card", True) is None or getattr(event, "cards", True) is None
    return event.kind == "cards_dealt" or (event.kind in ("card_received", "cards_drawn") and is_hidden)


def log(view: AnyView, names: list[str], lang: str, since: int) -> list[dict[str, Any]]:
    """From ply `since` on."""
    lines: list[dict[str, Any]] = []
    write_card, words = partial(Card.short, lang=lang), WORDS[lang]
    for event in view.events(max(0, since, view.ply - RECENT_MOVES)):
        if done := _on_the_board(event, getattr(view.rules, "track", 0), names, words):
            line = lines[-1]  # the card that did it
            line["text"] = f"{line['text'].removesuffix('.')}, {done}."
            line["loud"] |= isinstance(event, PawnCaptured)
        elif not _is_noise(event):
            loud = event.kind in LOUD or getattr(event, "cause", None) in VERDICTS
            text = event.describe(lang, names, cards=write_card)
            lines.append({"ply": event.ply, "kind": event.kind, "text": text, "loud": loud})
    return lines
