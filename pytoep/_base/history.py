"""A game's history: pages of moves, from which its events are replayed."""

import struct
from collections.abc import Iterator
from typing import Any, Final, NamedTuple, TypeAlias

from pytoep._base.engine import CData, resigned_of, seat_or_nobody
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib

_EVENT = struct.Struct(f"@qqBbbBBB{lib.PT_MAX_ITEMS}H0q")  # a pt_event

# A page holds: the previous page, the bytes of the core's page, the ply after its last move, and a cache of each
# viewer's transcript. Pages never change, so copies of a game share them. loop/game_loop.c makes them.
Page: TypeAlias = tuple["Page | None", bytes, int, dict[int, str]]


class RawEvent(NamedTuple):
    """The fields of a `pt_event`, with its ply."""

    ply: int
    type: int
    seat: int
    other: int
    detail: int
    amount: int
    total: int
    items: tuple[int, ...]


END: Final = 2  # the index in a page of the ply after its last move


def pages(last: Page | None, since: int = 0) -> list[Page]:
    """Each page from the one with ply `since`, oldest first."""
    found = []
    while last is not None and last[END] >= since:
        found.append(last)
        last = last[0]
    return found[::-1]


def _pages(rules: BaseRules, last: Page, since: int) -> Iterator[tuple[int, CData]]:
    """The same pages as structs of the core's, each with its first ply."""
    for _, data, after, _ in pages(last, since):
        page = rules._engine.read("page", data)
        yield after - page.count, page


def first_game(rules: BaseRules, last: Page) -> CData:
    """The core's game as it started."""
    _, page = next(_pages(rules, last, 0))
    return rules._engine.new("game", page.top)


def moves(rules: BaseRules, last: Page) -> Iterator[tuple[int, bytes]]:
    """Each seat that moved, and the core's bytes of its move."""
    for _, page in _pages(rules, last, 0):
        codes, size = ffi.buffer(page.moves)[:], ffi.sizeof(page.moves[0])
        for index, seat in enumerate(ffi.unpack(page.seats, page.count)):
            yield seat, codes[index * size : (index + 1) * size]


def logged(log: CData) -> bytes:
    events: bytes = ffi.buffer(log.events, log.count * _EVENT.size)[:]
    return events


def read_log(events: bytes, ply: int) -> Iterator[RawEvent]:
    """Unpacks the bytes of a log's events."""
    for event in _EVENT.iter_unpack(events):
        amount, total, kind, seat, other, detail, _, count = event[:8]
        yield RawEvent(ply, kind, seat, other, detail, amount, total, event[8 : 8 + count])


def logs(rules: BaseRules, kept: Page, since: int, viewer: int) -> Iterator[tuple[int, bytes]]:
    """Each ply of one page from `since` on, and the bytes of the events that `viewer` saw in it."""
    earlier, data, after, _ = kept
    engine, log = rules._engine, ffi.new("pt_log *")
    page = engine.read("page", data)
    game, played = engine.new("game", page.top), page.moves
    if earlier is None and since == 0:
        engine.opening(rules._c, game, log)
        lib.pt_log_blank(log, viewer)
        yield 0, logged(log)
    first = after - page.count
    for index, seat in enumerate(ffi.unpack(page.seats, page.count)):
        engine.play(rules._c, game, seat, played + index, log, ffi.NULL)
        if first + index >= since:
            lib.pt_log_blank(log, viewer)
            yield first + index, logged(log)
    if page.ended:  # its events are public
        engine.end(rules._c, game, seat_or_nobody(resigned_of(page.ended)), log, ffi.NULL)
        yield after, logged(log)


def raw_events(rules: BaseRules, last: Page, since: int, viewer: int) -> Iterator[RawEvent]:
    """The events that `viewer` saw, from ply `since` on."""
    for page in pages(last, since):
        for ply, events in logs(rules, page, since, viewer):
            yield from read_log(events, ply)


def _dealing(rules: BaseRules, last: Page) -> Iterator[RawEvent]:
    """The events of the opening, and of each move that takes cards from the stock."""
    engine, log = rules._engine, ffi.new("pt_log *")
    engine.opening(rules._c, first_game(rules, last), log)
    yield from read_log(logged(log), 0)
    for first, page in _pages(rules, last, 0):
        game, index = engine.new("game", page.top), -1
        while (index := engine.page_next_cards(rules._c, game, page, index + 1, log)) < page.count:
            yield from read_log(logged(log), first + index)


def dealt(rules: BaseRules, last: Page) -> list[dict[str, Any]]:
    """Every deal's hands and every draw from the stock, in order, as a save lists them."""
    name, players = rules._engine.card_names.__getitem__, rules.players
    found: list[dict[str, Any]] = []
    for ply, kind, seat, *_, cards in _dealing(rules, last):
        if kind == lib.PT_EVENT_CARDS_DEALT:
            found[-1]["ply"] = ply  # later than the round's start, if seats were asked to knock blind
            found[-1]["hands"][seat] = " ".join(map(name, cards))
        elif kind == lib.PT_EVENT_CARDS_DRAWN:
            found.append({"ply": ply, "seat": seat, "drawn": " ".join(map(name, cards))})
        elif kind == lib.PT_EVENT_DEAL_STARTED:
            found.append({"ply": ply, "hands": [""] * players})
    return found
