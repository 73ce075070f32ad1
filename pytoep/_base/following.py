"""One move at a real table, as the core follows it: see csrc/api/follow.h."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from pytoep._base import history
from pytoep._base.engine import SPECTATOR, CData, new_why
from pytoep._base.history import RawEvent
from pytoep._base.moves import BaseMove
from pytoep._base.rules import BaseRules
from pytoep._core import ffi, lib
from pytoep._util.pickles import exported_from
from pytoep.words import Names
from pytoep.words._sentences import SentenceWriter

_Kind: TypeAlias = Literal["dealt", "drawn", "gift", "shown"]

_KINDS: dict[int, _Kind] = {
    lib.PT_EVENT_CARDS_DEALT: "dealt",
    lib.PT_EVENT_CARDS_DRAWN: "drawn",
    lib.PT_EVENT_CARD_RECEIVED: "gift",
    lib.PT_EVENT_CARDS_SHOWN: "shown",
    lib.PT_EVENT_CARDS_DISCARDED: "shown",
}


@exported_from("pytoep")
@dataclass(frozen=True, slots=True)
class Need:
    """The `count` cards that a `Tracker` waits for, and the `seat` whose cards they are.

    `kind` is `dealt`, `drawn` or `gift` for cards that come to the tracker's seat, and `shown` for another seat's hand
    that is turned up.
    """

    kind: _Kind
    seat: int
    count: int

    def describe(self, lang: str = "en", names: Names | None = None) -> str:
        """The question in the language `lang`. `names` are the players' by seat."""
        writer = SentenceWriter(lang, names)
        return writer.say(writer.words["need"][self.kind], {"seat": self.seat, "count": self.count})

    def __str__(self) -> str:
        return self.describe()


class Pile(NamedTuple):
    """A `pt_pile`. One without cards announces that `seat` has four of a kind."""

    cards: Sequence[int]
    seat: int = lib.PT_NOBODY

    def fields(self) -> tuple[int, int, Sequence[int]]:
        """The core refuses a pile that is too long by its count alone."""
        return self.seat, min(len(self.cards), 255), self.cards[: lib.PT_TOEPEN_MAX_HAND]


class Snapshot(NamedTuple):
    """The core's view after a move. Its `events` are that move's."""

    look: CData
    ply: int
    events: tuple[RawEvent, ...]
    earlier: "Snapshot | None"

    def events_since(self, ply: int) -> list[RawEvent]:
        found, snapshot = [self.events], self
        while snapshot.earlier and snapshot.ply > ply:
            snapshot = snapshot.earlier
            found.append(snapshot.events)
        return [event for events in reversed(found) for event in events if event.ply >= ply]


class Step(NamedTuple):
    """A move, the piles told with it so far, and what came of them. It never changes, so copies share it."""

    before: Snapshot
    seat: int
    move: BaseMove | None  # None for the first deal, when `seat` is the viewer and `before` a spectator's
    piles: tuple[Pile, ...]
    after: Snapshot  # `before`, while there is a need
    need: Need | None
    events: tuple[RawEvent, ...]  # so far


def first_step(rules: BaseRules, game: CData, viewer: int, piles: tuple[Pile, ...] = ()) -> Step:
    """The first deal, from a game of the core's that has just been started."""
    engine, look = rules._engine, rules._engine.new("view")
    need, events = _report(rules, 0, piles, engine.follow_start, look, game, viewer)
    after = Snapshot(look, 0, events, None)
    before = after if viewer == SPECTATOR else first_step(rules, game, SPECTATOR).after
    return Step(before, viewer, None, piles, before if need else after, need, events)


def next_step(rules: BaseRules, before: Snapshot, seat: int, move: BaseMove, piles: tuple[Pile, ...] = ()) -> Step:
    engine, look = rules._engine, rules._engine.new("view", before.look[0])
    need, events = _report(rules, before.ply, piles, engine.follow, look, seat, engine.read("move", move._code))
    after = before if need else Snapshot(look, before.ply + 1, events, before)
    return Step(before, seat, move, piles, after, need, events)


def _report(
    rules: BaseRules, ply: int, piles: tuple[Pile, ...], follow: CData, *arguments: object
) -> tuple[Need | None, tuple[RawEvent, ...]]:
    """Calls one of the core's two functions. Returns the need and the events, or raises the refusal."""
    told, why = ffi.new("pt_pile[]", [pile.fields() for pile in piles]), new_why()
    report = ffi.new("pt_report *", (told, len(piles)))
    if follow(rules._c, *arguments, report, why):
        raise rules._engine.refusal(why)
    need = Need(_KINDS[report.need.type], report.need.seat, report.need.count) if report.need.count else None
    return need, tuple(history.read_log(history.logged(report.log), ply))
