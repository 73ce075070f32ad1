"""The players' languages. Each is a module here that holds only words, and loads on first use."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, TypeAlias

from pytoep._util.checks import bounded, quote

__all__ = ["LANGUAGES", "Names"]

LANGUAGES = ("en", "nl", "fr")

Names: TypeAlias = Sequence[str] | Mapping[int, str]

_SEATS = ("seat", "other_seat", "dealer", "partner", "by", "winners", "poor")
_CARDS = ("card", "cards")


def _catalogue(lang: str) -> Any:
    """The words of a language. A region, as in nl-BE or fr_CA, changes nothing."""
    code = bounded(lang, "lang").lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise ValueError(f"there is no language {quote(lang)}: choose from {', '.join(LANGUAGES)}")
    return import_module(f"pytoep.words.{code}")


def _card_name(words: Any, rank: str, suit: str | None) -> str:
    name: str = words.RANKS[rank] if suit is None else words.CARD.format(rank=words.RANKS[rank], suit=words.SUITS[suit])
    return name


def _listing(items: Sequence[str], last: str) -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


class _Speaker:
    """Fills in a language's sentences.

    In a sentence `{seat:of}` is the seat as an owner, `{seat:to}` as a receiver, and `{amount:point|points}` a number
    with its noun.
    """

    def __init__(self, lang: str, names: Names | None, cards: Callable[[Any], str] | None = None) -> None:
        if isinstance(names, str | bytes) or not isinstance(names, Sequence | Mapping | None):
            raise TypeError(f"names must be a list or dict of names by seat, not {quote(names)}")
        if cards is not None and not callable(cards):
            raise TypeError(f"cards must be a function from a card to its text, not {quote(cards)}")
        self.words = _catalogue(lang)
        self._names = names if isinstance(names, Mapping) else dict(enumerate(names or ()))
        self._cards = cards

    def _seat(self, seat: int, role: str, opens: bool) -> str:
        given = self._names.get(seat)
        name = self.words.SEAT.format(seat) if given is None else str(given)
        if given is None and opens:  # a player's own name is never respelt
            name = name.capitalize()
        return str(getattr(self.words, role)(name) if role else name)

    def _card(self, card: Any) -> str:
        if self._cards:
            return self._cards(card)
        name: str = self.words.the(_card_name(self.words, card.rank, card.suit))
        return name

    def _field(self, name: str, value: Any, form: str, opens: bool) -> str:
        items = value if isinstance(value, tuple) else (value,)
        if name in _SEATS:
            return _listing([self._seat(seat, form, opens and not i) for i, seat in enumerate(items)], self.words.AND)
        if name in _CARDS:
            return _listing([self._card(card) for card in items], self.words.AND)
        if "|" in form:
            return f"{value} {form.split('|')[value not in self.words.SINGULAR]}"
        return str(self.words.RANKS[value] if name == "acts_as" else value)

    def say(self, sentence: str, values: Mapping[str, Any]) -> str:
        said, *rest = sentence.split("{")
        for part in rest:
            field, _, after = part.partition("}")
            name, _, form = field.partition(":")
            said += self._field(name, values[name], form, not said and sentence.endswith(".")) + after
        return said


def _refusal(reason: str, detail: str, lang: str, names: Names | None) -> str:
    speaker = _Speaker(lang, names)
    seat = int(detail) if detail.isdecimal() else detail
    values: dict[str, object] = {"detail": detail, "seat": seat, "suit": speaker.words.SUITS.get(detail, detail)}
    if reason == "ambiguous_card":
        from pytoep.cards import Card

        values["cards"] = tuple(map(Card, detail.split()))
    return speaker.say(speaker.words.REASONS[reason], values)
