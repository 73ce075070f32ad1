"""The events of Toepen, beside those in `pytoep.events`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pytoep._base.engine import members
from pytoep._base.history import Told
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
    """Why a score changed. Each value is its name in lower case."""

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
    """A seat knocks, and raises the stake to `stake`."""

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
    """A seat answers or declares: call, fold, show, keep, draw, laundry, trust, check or pass."""

    seat: int
    word: Kind

    def _variant(self) -> str:
        return self.word


@dataclass(frozen=True, slots=True)
class BetPlaced(Event):
    """A seat bets. No money moves until the round is won."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class CardsShown(Event):
    """A hand is shown to all: four of a kind, or laundry that was checked."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class CardsPutAway(Event):
    """A seat lays cards face down to replace them. `cards` is None for every other viewer."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    """A seat takes the trick with `card`."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class ScoreChanged(Event):
    """A seat's points or balance change by `amount`, to `score`. Money goes to or comes from the pot."""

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
    """A seat has reached the limit, and lays down any cards that it holds."""

    seat: int


@dataclass(frozen=True, slots=True)
class RoundWon(Event):
    """A seat wins the round. The others' points follow."""

    seat: int


_CAUSES = {ENGINE.constant(f"cause_{cause}"): cause for cause in Cause}


def _read(told: Told) -> Event:
    ply, seat = told.ply, told.seat
    match told.type:
        case lib.PT_EVENT_KNOCKED:
            return Knocked(ply, seat, told.amount)
        case lib.PT_EVENT_POVERTY_CALLED:
            return PovertyCalled(ply, members(told.detail), told.amount)
        case lib.PT_EVENT_SAID:
            return Said(ply, seat, _WORDS[told.detail])
        case lib.PT_EVENT_BET_PLACED:
            return BetPlaced(ply, seat, told.amount)
        case lib.PT_EVENT_CARDS_SHOWN:
            return CardsShown(ply, seat, ENGINE.sorted_cards(told.items))
        case lib.PT_EVENT_CARDS_PUT_AWAY:
            return CardsPutAway(ply, seat, len(told.items), _cards(ENGINE, told))
        case lib.PT_EVENT_TRICK_TAKEN:
            return TrickTaken(ply, seat, ENGINE.cards[told.items[0]])
        case lib.PT_EVENT_SCORE_CHANGED:
            return ScoreChanged(ply, seat, told.amount, told.total, _CAUSES[told.detail])
        case lib.PT_EVENT_SEAT_OUT:
            return SeatOut(ply, seat)
        case lib.PT_EVENT_ROUND_WON:
            return RoundWon(ply, seat)
    return _read_shared(ENGINE, told)
