"""A game's past: pages of moves, from which its history and its events are worked out."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from pytoep._core import ffi, lib
from pytoep._engine import CData
from pytoep._rules import BaseRules

_EVENT = struct.Struct("=qqBbbBBB26s")  # a pt_event
_TYPE_AT: int = ffi.offsetof("pt_event", "type")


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


def moves(rules: BaseRules, last: Page) -> Iterator[tuple[list[int], bytes]]:
    """Page by page, the seats that moved and the core's array of their moves."""
    for _, page in _pages(rules, last, 0):
        yield ffi.unpack(page.seats, page.count), ffi.buffer(page.moves[0 : page.count])[:]


def _replay(rules: BaseRules, last: Page, since: int, log: CData) -> Iterator[int]:
    """Replays the game, and yields each ply from `since` on while `log` holds its events."""
    engine, play, tables, no_why = rules._engine, rules._engine.play, rules._c, ffi.NULL
    if since == 0:
        engine.opening(tables, first_game(rules, last), log)
        yield 0
    for first, page in _pages(rules, last, since):
        game, played = engine.new("game", page.top), page.moves
        for index, seat in enumerate(ffi.unpack(page.seats, page.count)):
            play(tables, game, seat, played + index, log, no_why)
            if first + index >= since:
                yield first + index


def told(rules: BaseRules, last: Page, since: int, viewer: int) -> Iterator[Told]:
    """What `viewer` saw happen from ply `since` on."""
    log = ffi.new("pt_log *")
    events = ffi.buffer(log.events)
    for ply in _replay(rules, last, since, log):
        lib.pt_log_blank(log, viewer)
        for amount, total, kind, seat, other, detail, _, count, items in _EVENT.iter_unpack(
            events[: log.count * _EVENT.size]
        ):
            yield Told(ply, kind, seat, other, detail, amount, total, items[:count])


def taken(rules: BaseRules, last: Page) -> Iterator[tuple[int, int, int, bytes]]:
    """The ply, type, seat and cards of each event that starts a deal or takes cards from the stock."""
    log = ffi.new("pt_log *")
    events, size = ffi.buffer(log.events), _EVENT.size
    dealt, drawn = lib.PT_EVENT_CARDS_DEALT, lib.PT_EVENT_CARDS_DRAWN
    wanted = (lib.PT_EVENT_DEAL_STARTED, dealt, drawn)
    for ply in _replay(rules, last, 0, log):
        happened = events[: log.count * size]
        kinds = happened[_TYPE_AT::size]
        if dealt in kinds or drawn in kinds:  # few moves deal, and unpacking the others would double a save's cost
            for _, _, kind, seat, _, _, _, count, items in _EVENT.iter_unpack(happened):
                if kind in wanted:
                    yield ply, kind, seat, items[:count]
