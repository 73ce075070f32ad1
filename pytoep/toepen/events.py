"""The events of Toepen, beside those in `pytoep.events`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pytoep._base.engine import members
from pytoep._base.history import RawEvent
from pytoep._core import lib
from pytoep.cards import Card
from pytoep.events import Event, _cards, _read_shared
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import _WORDS, Kind

__all__ = [
    "BetPlaced",
    "CardsPutAway",
    "CardsShown",
    "Cause",
    "Knocked",
    "PovertyCalled",
    "RoundWon",
    "Said",
    "ScoreChanged",
    "SeatOut",
    "TrickTaken",
]


class Cause(StrEnum):
    """Why a score changed. Each value is its name in lower case.

    `SETUP` is a score given to `State.setup`. Points are taken for `LOST_ROUND`, `FOLDED`, another seat's
    `FOUR_OF_A_KIND`, a `WRONG_CHECK` of true laundry, `FALSE_LAUNDRY` and `LOST_TO_JACK`. `JACK_BONUS` takes points off
    for winning with a jack.

    With a pot, a seat pays for `ANTE`, `TOP_UP`, `BET_LOST` and `PASS_PENALTY`, and is paid for `BET_WON` and, at the
    end, `POT_SHARED`.
    """

    SETUP = auto()
    LOST_ROUND = auto()
    FOLDED = auto()
    FOUR_OF_A_KIND = auto()
    WRONG_CHECK = auto()
    FALSE_LAUNDRY = auto()
    JACK_BONUS = auto()
    LOST_TO_JACK = auto()
    ANTE = auto()
    TOP_UP = auto()
    BET_WON = auto()
    BET_LOST = auto()
    PASS_PENALTY = auto()
    POT_SHARED = auto()


@dataclass(frozen=True, slots=True)
class Knocked(Event):
    """`seat` knocks, and raises the stake to `stake`."""

    seat: int
    stake: int


@dataclass(frozen=True, slots=True)
class PovertyCalled(Event):
    """The seats in `poor` are one round from going out, so the others must call `stake` or fold."""

    poor: tuple[int, ...]
    stake: int

    def _variant(self) -> str:
        return "several" if len(self.poor) > 1 else ""


@dataclass(frozen=True, slots=True)
class Said(Event):
    """`seat` answers or declares with `word`: call, fold, show, keep, draw, laundry, trust, check or pass.

    Before the deal it says look or knock. That knock raises the stake only once the cards are dealt, with `Knocked`,
    unless four of a kind makes it lapse. The asking comes between `DealStarted` and `CardsDealt`.
    """

    seat: int
    word: Kind

    def _variant(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class BetPlaced(Event):
    """`seat` bets `amount`. No money moves until the round is won."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class CardsShown(Event):
    """`seat` shows `cards` to all: four of a kind, or laundry that was checked."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardsPutAway(Event):
    """`seat` lays `count` cards face down to replace them. `cards` is None for every other viewer."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    """`seat` takes the trick with `card`."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class ScoreChanged(Event):
    """The points or balance of `seat` change by `amount`, to `score`, because of `cause`.

    Money goes to or comes from the pot.
    """

    seat: int
    amount: int
    score: int
    cause: Cause

    def _variant(self) -> str:
        return self.cause

    def _values(self) -> dict[str, Any]:
        return Event._values(self) | {"amount": abs(self.amount)}  # the verb says which way it went


@dataclass(frozen=True, slots=True)
class SeatOut(Event):
    """`seat` has reached the limit, and lays down any cards that it holds."""

    seat: int


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    """`seat` wins the round. The others' points follow as `ScoreChanged`."""

    seat: int


_CAUSES = {ENGINE.constant(f"cause_{cause}"): cause for cause in Cause}


def _read(event: RawEvent) -> Event:
    ply, seat = event.ply, event.seat
    match event.type:
        case lib.PT_EVENT_KNOCKED:
            return Knocked(ply, seat, event.amount)
        case lib.PT_EVENT_POVERTY_CALLED:
            return PovertyCalled(ply, members(event.detail), event.amount)
        case lib.PT_EVENT_SAID:
            return Said(ply, seat, _WORDS[event.detail])
        case lib.PT_EVENT_BET_PLACED:
            return BetPlaced(ply, seat, event.amount)
        case lib.PT_EVENT_CARDS_SHOWN:
            return CardsShown(ply, seat, ENGINE.sorted_cards(event.items))
        case lib.PT_EVENT_CARDS_PUT_AWAY:
            return CardsPutAway(ply, seat, len(event.items), _cards(ENGINE, event))
        case lib.PT_EVENT_TRICK_TAKEN:
            return TrickTaken(ply, seat, ENGINE.cards[event.items[0]])
        case lib.PT_EVENT_SCORE_CHANGED:
            return ScoreChanged(ply, seat, event.amount, event.total, _CAUSES[event.detail])
        case lib.PT_EVENT_SEAT_OUT:
            return SeatOut(ply, seat)
        case lib.PT_EVENT_ROUND_WON:
            return RoundWon(ply, seat)
    return _read_shared(ENGINE, event)
