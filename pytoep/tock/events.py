"""The events of Tock, beside those in `pytoep.events`. A `pawn` is an index into `pawns(seat)`.

`player` is the seat that made the move, which may have played a partner's pawn or pushed anybody's. It is None in an
event that was stored on its own without one, and `==` ignores it.
"""

from dataclasses import dataclass, field
from typing import Any

from pytoep._base.history import RawEvent
from pytoep._core import lib
from pytoep._formats.older import set_fields
from pytoep.cards import Card
from pytoep.events import CardPlayed, Event, _cards, _read_shared
from pytoep.tock._engine import ENGINE, RANKS
from pytoep.tock.places import _PLACES, Place

__all__ = [
    "BurnDemanded",
    "CardBurned",
    "CardGiven",
    "CardReceived",
    "CardsDiscarded",
    "PawnCaptured",
    "PawnMoved",
    "PawnsSwapped",
    "Shuffled",
]


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    """All cards are gathered and shuffled."""


@dataclass(frozen=True, slots=True)
class CardGiven(Event):
    """`seat` gives `card` to `partner`. `card` is None for all but the giver.

    In a team of three or four, the giver's `partner` is the next one clockwise, and the receiver's the one before.
    """

    seat: int
    partner: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class CardReceived(Event):
    """`seat` receives `card` from `partner`, once all have given. `card` is None for all but those two."""

    seat: int
    partner: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class CardsDiscarded(Event):
    """`seat` cannot move, and discards `cards` face up: one card, or its whole hand."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class BurnDemanded(Event):
    """The card that `seat` has played makes `other_seat`, on its left, burn a card."""

    seat: int
    other_seat: int


@dataclass(frozen=True, slots=True)
class CardBurned(Event):
    """`seat` has to throw in `card`, face up, in place of its turn."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PawnMoved(Event):
    """A pawn of `seat` comes out, steps, or takes one leg of a seven. `pawn` is its index in `pawns(seat)`.

    `path` is every place that it steps on after `origin`, and ends with its new place. Its captures follow.
    `player` made the move: it may have played a partner's pawn, or pushed anybody's.
    """

    seat: int
    pawn: int
    origin: Place
    path: tuple[Place, ...]
    player: int | None = field(default=None, compare=False)

    def _variant(self) -> str:
        return self._way() if self.player in (None, self.seat) else f"{self._way()}.for"

    def _way(self) -> str:
        origin, first = self.origin.square, self.path[0].square
        if origin is None:
            return "out" if self.origin.in_base else "forward"
        if first is None or self.path[-1].lane:
            return "home"
        is_back = first == origin - 1 or first > origin + 1  # the second is from square 0 to the last
        return "back" if is_back else "forward"

    def _values(self) -> dict[str, Any]:
        return Event._values(self) | {"origin": _spot(self.origin), "target": _spot(self.path[-1])}


@dataclass(frozen=True, slots=True)
class PawnCaptured(Event):
    """Pawn number `pawn` of `seat` goes back to base from `place`, captured by a pawn of seat `by`.

    `player` made the move.
    """

    seat: int
    pawn: int
    place: Place
    by: int
    player: int | None = field(default=None, compare=False)

    def _variant(self) -> str:
        return "own" if self._values()["player"] == self.seat else ""

    def _values(self) -> dict[str, Any]:
        return Event._values(self) | {"player": self.by if self.player is None else self.player}


@dataclass(frozen=True, slots=True)
class PawnsSwapped(Event):
    """Pawn number `pawn` of `seat` changes squares with `other_pawn` of `other_seat`.

    `place` and `other_place` are where each is now, and `player` made the move.
    """

    seat: int
    pawn: int
    place: Place
    other_seat: int
    other_pawn: int
    other_place: Place
    player: int | None = field(default=None, compare=False)

    def _variant(self) -> str:
        if self.player in (None, self.seat, self.other_seat):
            return "own" if self.other_seat == self.seat else ""
        return "own.for" if self.other_seat == self.seat else "for"

    def _values(self) -> dict[str, Any]:
        """The player's own pawn comes first, whichever way round the swap was written."""
        flips = self.player == self.other_seat and self.player != self.seat
        ends = [(self.seat, _spot(self.place)), (self.other_seat, _spot(self.other_place))]
        (seat, place), (other_seat, other_place) = ends[::-1] if flips else ends
        places = {"place": place, "other_place": other_place}
        return {"player": self.player, "seat": seat, "other_seat": other_seat} | places


# Stored pickles lack `player`. Within a class, early releases of Python 3.11 would replace this with their own.
PawnMoved.__setstate__ = PawnCaptured.__setstate__ = PawnsSwapped.__setstate__ = set_fields  # type: ignore[attr-defined]


def _spot(place: Place) -> str:
    """A sentence names the square, without a guard's star."""
    return str(place).removesuffix("*")


def _gift(event: RawEvent) -> Card | None:
    cards = _cards(ENGINE, event)
    return cards[0] if cards else None


def _read(event: RawEvent) -> Event:
    ply, seat, items = event.ply, event.seat, event.items
    match event.type:
        case lib.PT_EVENT_PAWN_MOVED:
            path = tuple([_PLACES[code] for code in items[1:]])
            return PawnMoved(ply, seat, event.detail, _PLACES[items[0]], path, event.total)
        case lib.PT_EVENT_CARD_PLAYED if ENGINE.cards[items[0]].rank != RANKS[event.detail]:
            return CardPlayed(ply, seat, ENGINE.cards[items[0]], RANKS[event.detail])
        case lib.PT_EVENT_CARD_GIVEN:
            return CardGiven(ply, seat, event.other, _gift(event))
        case lib.PT_EVENT_CARD_RECEIVED:
            return CardReceived(ply, seat, event.other, _gift(event))
        case lib.PT_EVENT_CARDS_DISCARDED:
            return CardsDiscarded(ply, seat, ENGINE.sorted_cards(items))
        case lib.PT_EVENT_PAWN_CAPTURED:
            return PawnCaptured(ply, seat, event.detail, _PLACES[items[0]], event.other, event.total)
        case lib.PT_EVENT_PAWNS_SWAPPED:
            return PawnsSwapped(
                ply, seat, event.detail, _PLACES[items[0]], event.other, event.amount, _PLACES[items[1]], event.total
            )
        case lib.PT_EVENT_BURN_DEMANDED:
            return BurnDemanded(ply, seat, event.other)
        case lib.PT_EVENT_CARD_BURNED:
            return CardBurned(ply, seat, ENGINE.cards[items[0]])
        case lib.PT_EVENT_SHUFFLED:
            return Shuffled(ply)
    return _read_shared(ENGINE, event)
