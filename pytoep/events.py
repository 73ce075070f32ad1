"""The events of both games. Those of one game alone are in `toepen.events` and `tock.events`."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache, lru_cache
from types import UnionType
from typing import Any, get_args, get_origin

from pytoep._base.engine import NO_CARD, Engine, members, seat_or_none
from pytoep._base.history import RawEvent
from pytoep._core import lib
from pytoep._util.checks import bounded, integer, quote, suggest
from pytoep._util.json_values import read_integer, write_integer
from pytoep.cards import Card
from pytoep.errors import RecordError
from pytoep.words import Names
from pytoep.words._sentences import SentenceWriter

# Programs find the event classes through this list, so the public function `from_dict` is not in it.
__all__ = ["CardPlayed", "CardsDealt", "CardsDrawn", "DealStarted", "Event", "GameEnded", "GameWon"]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. `ply` is the number of moves before the one that caused it; the first deal has 0."""

    ply: int

    @property
    def kind(self) -> str:
        """The class's name as in JSON: `card_played` for `CardPlayed`."""
        return _kind_of(type(self).__name__)

    def to_dict(self) -> dict[str, Any]:
        """`kind` and the fields, ready for JSON. Cards, places and numbers beyond 53 bits are their text."""
        values = {field.name: _for_json(getattr(self, field.name)) for field in fields(self)}
        if values.get("player", 0) is None:  # stored without one, and written back as it was
            del values["player"]
        return {"kind": self.kind} | values

    def describe(
        self, lang: str = "en", names: Names | None = None, *, cards: Callable[[Card], str] | None = None
    ) -> str:
        """A sentence in `lang`. `names` are the players' by seat; `cards` writes a card your own way."""
        speaker, variant = SentenceWriter(lang, names, cards), self._variant()
        return speaker.say(speaker.words["event"][f"{self.kind}.{variant}" if variant else self.kind], self._values())

    def _variant(self) -> str:
        """The suffix of this event's key in a catalogue, if its kind has several sentences."""
        return "hidden" if getattr(self, "card", True) is None or getattr(self, "cards", True) is None else ""

    def _values(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


@dataclass(frozen=True, slots=True)
class DealStarted(Event):
    """Round `number` of Toepen, or that deal of Tock, is dealt by `dealer`.

    In Toepen the table is cleared and the stake is back at its base.
    """

    number: int
    dealer: int


@dataclass(frozen=True, slots=True)
class CardsDealt(Event):
    """`seat` is dealt a hand of `count` cards. `cards` is None for a viewer who did not see them."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class CardsDrawn(Event):
    """`seat` takes `count` cards from the stock. `cards` is None for a viewer who did not see them."""

    seat: int
    count: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    """`seat` plays `card` face up. `acts_as` is the rank that a wild joker stands for, and otherwise None."""

    seat: int
    card: Card
    acts_as: str | None = None

    def _variant(self) -> str:
        return "wild" if self.acts_as else ""


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    """The host ends the game, because the seat `resigned` did so unless that is None. `GameWon` follows.

    A round of Toepen is void, and a gift on its way in Tock goes back to its giver.
    """

    resigned: int | None

    def _variant(self) -> str:
        return "" if self.resigned is None else "resigned"

    def _values(self) -> dict[str, Any]:
        return {"seat": self.resigned}


@dataclass(frozen=True, slots=True)
class GameWon(Event):
    """The game is over, and the seats in `winners` have won."""

    winners: tuple[int, ...]

    def _variant(self) -> str:
        return "several" if len(self.winners) > 1 else ""


@lru_cache(maxsize=256)
def _kind_of(class_name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", class_name).lower()


@cache
def _kinds() -> dict[str, type[Event]]:
    """The classes of both games' events, by kind."""
    from pytoep import tock, toepen

    modules = sys.modules[__name__], toepen.events, tock.events
    found = [getattr(module, name) for module in modules for name in module.__all__]
    return {_kind_of(cls.__name__): cls for cls in found if issubclass(cls, Event)}


def _for_json(value: object) -> object:
    if isinstance(value, tuple):
        return [_for_json(item) for item in value]
    if isinstance(value, int):
        return write_integer(value)
    return None if value is None else str(value)


def _from_json(kind: Any, value: Any) -> Any:
    """The reverse of `_for_json`, for a field of this type. A wrong value raises TypeError or ValueError."""
    if get_origin(kind) is UnionType:
        return None if value is None else _from_json(get_args(kind)[0], value)
    if get_origin(kind) is tuple:
        if not isinstance(value, list | tuple):
            raise TypeError
        return tuple([_from_json(get_args(kind)[0], item) for item in value])
    return integer(read_integer(value), "a number") if kind is int else kind(bounded(value, "a text"))


def from_dict(data: Mapping[str, Any]) -> Event:
    """The event, of either game, whose `to_dict` this is. Other keys are ignored, and any fault is a `RecordError`."""
    if not isinstance(data, Mapping):
        raise RecordError(f"an event must be a dict, not {quote(data)}")
    kinds, kind, values = _kinds(), data.get("kind"), []
    if not isinstance(kind, str) or kind not in kinds:
        raise RecordError(f"kind: there is no event {quote(kind)}: {suggest(kind, kinds)}")
    for field in fields(kinds[kind]):
        if field.name not in data and field.default is MISSING:
            raise RecordError(f"{field.name}: is missing from this {kind} event")
        try:
            values.append(_from_json(field.type, data.get(field.name, field.default)))
        except (TypeError, ValueError):  # the value is not quoted, since it may be most of a hidden card
            raise RecordError(f"{field.name}: has a value that no {kind} event can have") from None
    event = kinds[kind](*values)
    try:
        event.describe()
    except LookupError:  # such as a word that nobody says, or a path without places
        raise RecordError(f"no {kind} event has these values") from None
    return event


def _cards(engine: Engine, event: RawEvent) -> tuple[Card, ...] | None:
    return None if NO_CARD in event.items else engine.sorted_cards(event.items)


def _read_shared(engine: Engine, event: RawEvent) -> Event:
    match event.type:
        case lib.PT_EVENT_DEAL_STARTED:
            return DealStarted(event.ply, event.amount, event.seat)
        case lib.PT_EVENT_CARDS_DEALT:
            return CardsDealt(event.ply, event.seat, len(event.items), _cards(engine, event))
        case lib.PT_EVENT_CARDS_DRAWN:
            return CardsDrawn(event.ply, event.seat, len(event.items), _cards(engine, event))
        case lib.PT_EVENT_CARD_PLAYED:
            return CardPlayed(event.ply, event.seat, engine.cards[event.items[0]])
        case lib.PT_EVENT_GAME_ENDED:
            return GameEnded(event.ply, seat_or_none(event.seat))
    return GameWon(event.ply, members(event.detail))
