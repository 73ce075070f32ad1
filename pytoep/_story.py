"""A game's past: pages of moves, from which its history and its events are worked out."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from pytoep._core import ffi, lib
from pytoep._engine import CData
from pytoep._rules import BaseRules

_EVENT = struct.Struct("=qqBbbBBB26s")  # a pt_event


class Page(NamedTuple):
    """One of the core's pages, and those before it. Pages never change, so copies of a game share them."""

    earlier: "Page | None"
    data: bytes
    end: int  # the ply after its last move


class Told(NamedTuple):
    """An event as the core tells it."""

    ply: int
    type: int
    seat: int
    other: int
    detail: int
    amount: int
    total: int
    items: bytes


def _pages(rules: BaseRules, last: Page | None, since: int) -> Iterator[tuple[int, CData]]:
    """Each page from the one with ply `since`, oldest first, with its first ply."""
    pages = []
    while last is not None and last.end >= since:
        pages.append(last)
        last = last.earlier
    for kept in reversed(pages):
        page = rules._engine.read("page", kept.data)
        yield kept.end - page.count, page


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


def _read_log(log: CData, ply: int) -> Iterator[Told]:
    events = ffi.buffer(log.events, log.count * _EVENT.size)
    for amount, total, kind, seat, other, detail, _, count, items in _EVENT.iter_unpack(events):
        yield Told(ply, kind, seat, other, detail, amount, total, items[:count])


def told(rules: BaseRules, last: Page, since: int, viewer: int) -> Iterator[Told]:
    """What `viewer` saw happen from ply `since` on."""
    engine, log = rules._engine, ffi.new("pt_log *")
    if since == 0:
        engine.opening(rules._c, first_game(rules, last), log)
        lib.pt_log_blank(log, viewer)
        yield from _read_log(log, 0)
    for first, page in _pages(rules, last, since):
        game, played = engine.new("game", page.top), page.moves
        for index, seat in enumerate(ffi.unpack(page.seats, page.count)):
            engine.play(rules._c, game, seat, played + index, log, ffi.NULL)
            if first + index >= since:
                lib.pt_log_blank(log, viewer)
                yield from _read_log(log, first + index)


def dealing(rules: BaseRules, last: Page) -> Iterator[Told]:
    """The events of the opening, and of each move that takes cards from the stock."""
    engine, log = rules._engine, ffi.new("pt_log *")
    engine.opening(rules._c, first_game(rules, last), log)
    yield from _read_log(log, 0)
    for first, page in _pages(rules, last, 0):
        game, index = engine.new("game", page.top), -1
        while (index := engine.page_next_cards(rules._c, game, page, index + 1, log)) < page.count:
            yield from _read_log(log, first + index)
