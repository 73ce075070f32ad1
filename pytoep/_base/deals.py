"""A deal as one seat saw it, and a guess at its hidden cards. OpenSpiel's resampling works with these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pytoep._base.engine import NO_CARD, CData
from pytoep._base.moves import BaseMove
from pytoep._core import lib

_FACE_UP = (lib.PT_EVENT_CARD_PLAYED, lib.PT_EVENT_CARDS_DISCARDED, lib.PT_EVENT_CARDS_SHOWN)


@dataclass(slots=True)
class Turn:
    """One move. Here and in `Deal`, a card that the viewer did not see is `NO_CARD`."""

    seat: int
    move: BaseMove | None  # None for a gift, which then has no actions either
    actions: tuple[int, ...]
    face_up: tuple[int, ...] = ()
    drawer: int | None = None
    drawn: tuple[int, ...] = ()


@dataclass(slots=True)
class Deal:
    """From one deal to the next: a round, in Toepen."""

    hands: dict[int, tuple[int, ...]] = field(default_factory=dict)  # in the order of dealing
    turns: list[Turn] = field(default_factory=list)
    exchange: list[tuple[int, int, int]] = field(default_factory=list)  # giver, taker and card, once they have arrived
    view: Any = None  # the viewer's last: from before the last move, if the deal is finished
    is_finished: bool = False

    def record(self, event: CData) -> None:
        cards = tuple(event.items[0 : event.count])
        if event.type == lib.PT_EVENT_CARDS_DEALT:
            self.hands[event.seat] = cards
        elif event.type == lib.PT_EVENT_CARD_RECEIVED:
            self.exchange.append((event.other, event.seat, cards[0]))
        elif event.type == lib.PT_EVENT_CARDS_DRAWN:
            self.turns[-1].drawer, self.turns[-1].drawn = event.seat, cards
        elif event.type in _FACE_UP:
            self.turns[-1].face_up += cards


def is_seen(cards: Sequence[int]) -> bool:
    return NO_CARD not in cards


@dataclass(slots=True)
class Guess:
    """Every card of one deal, by seat."""

    dealt: dict[int, list[int]] = field(default_factory=dict)
    drawn: dict[int, list[int]] = field(default_factory=dict)  # the last to be drawn comes first
    gifts: dict[int, int] = field(default_factory=dict)
    gift_actions: dict[int, int] = field(default_factory=dict)  # the action that gives each of `gifts`
