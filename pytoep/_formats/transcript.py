"""A viewer's events as text, which is how a view's pickle holds them.

Each line is a JSON list of an event's ply, its kind and its other fields in order, as `to_dict` writes them. A pawn's
`player` is left out, since that is who played the card before it. A page's lines are written once for each viewer, so a
pickle after every move does not go through the whole game again.

The events do not tell all of a setup or a sampled world. Its transcript begins with the viewer's first view, at ply -1.
"""

import json
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import lru_cache
from typing import Any

from pytoep._base import history
from pytoep._base.engine import SPECTATOR, CData
from pytoep._base.history import Page, RawEvent
from pytoep._base.rules import BaseRules
from pytoep._base.view import AnyView
from pytoep._games import game_of
from pytoep._util.json_values import encode
from pytoep.events import CardPlayed, Event, _from_json, _kinds


def _after_ply(event: Event) -> str:
    """An event's line from the comma after its ply."""
    values = [value for name, value in event.to_dict().items() if name not in ("ply", "player")]
    return f",{encode(values)[1:]}\n"


@lru_cache(maxsize=1024)
def _after_plies(read_event: Callable[[RawEvent], Event], log: bytes) -> tuple[str, ...]:
    """Each event of a log as the rest of its line. Cached, since every pickle writes the last page again."""
    return tuple(map(_after_ply, map(read_event, history.read_log(log, 0))))


def _view_json(rules: BaseRules, game: CData, viewer: int) -> str:
    look = rules._engine.new("view")
    rules._engine.look(rules._c, game, viewer, look)
    return game_of(rules).View._of(rules, look, 0).to_json()


@lru_cache(maxsize=64)
def _new_table(rules: BaseRules, dealer: int) -> str:
    """What a spectator sees of a new game."""
    return str(game_of(rules).State(rules, 0, dealer).view(None).to_json())


def _start_line(rules: BaseRules, first: Page, viewer: int) -> str:
    game = history.first_game(rules, first)
    if _view_json(rules, game, SPECTATOR) == _new_table(rules._plain(), game.state.dealer):
        return ""
    return f'[-1,"start",{_view_json(rules, game, viewer)}]\n'


def _page_lines(view: AnyView, page: Page) -> str:
    rules, viewer = view.rules, view._c.seat
    previous, _, _, cached = page
    if viewer not in cached:
        start = "" if previous else _start_line(rules, page, viewer)
        logs = history.logs(rules, page, 0, viewer)
        lines = [f"[{ply}{rest}" for ply, log in logs for rest in _after_plies(view._read_event, log)]
        cached[viewer] = start + "".join(lines)
    return cached[viewer]


def transcript_of_pages(view: AnyView, last: Page) -> str:
    return "".join([_page_lines(view, page) for page in history.pages(last)])


def transcript_of_events(events: Iterable[Event]) -> str:
    return "".join([f"[{event.ply}{_after_ply(event)}" for event in events])


@lru_cache(maxsize=4096)
def _parse(after_ply: str) -> tuple[type[Event], tuple[Any, ...]]:
    """An event's class and its other fields. Most lines differ from an earlier one only in their ply."""
    kind, *values = json.loads(f"[{after_ply}")
    cls = _kinds()[kind]
    return cls, tuple([_from_json(field.type, value) for field, value in zip(fields(cls)[1:], values, strict=False)])


def read_transcript(text: str, since: int) -> tuple[Event, ...]:
    """The events from ply `since` on."""
    lines = text.splitlines()
    first = bisect_left(lines, since, key=lambda line: json.loads(line)[0])
    found, player = [], None
    for line in lines[first:]:
        ply, _, rest = line.removeprefix("[").partition(",")
        cls, values = _parse(rest)
        if cls is CardPlayed:
            player = values[0]
        if hasattr(cls, "player"):
            values = (*values, player)
        found.append(cls(int(ply), *values))
    return tuple(found)
