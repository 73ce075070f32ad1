"""Building sentences from a language's messages."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from pytoep._util.checks import is_harmless, quote, text
from pytoep.words import Names
from pytoep.words._catalogue import catalogue

_SEATS = ("seat", "other_seat", "dealer", "partner", "player", "winners", "poor")
_CARDS = ("card", "cards")
_LONGEST_NAME = 40


class Face(NamedTuple):
    rank: str
    suit: str | None


def names_by_seat(names: Names | None, what: str = "names") -> Mapping[int, str]:
    if isinstance(names, str | bytes) or not isinstance(names, Sequence | Mapping | None):
        raise TypeError(f"{what} must be a list or dict of {what} by seat, not {quote(names)}")
    return names if isinstance(names, Mapping) else dict(enumerate(names or ()))


def _shown_name(name: str | None) -> str:
    """Without the characters that XML forbids or that steer a terminal or the text's direction."""
    name = "" if name is None else text(name, "a name")
    kept = (letter if is_harmless(letter) else " " for letter in name[:_LONGEST_NAME])
    return " ".join("".join(kept).split()) + "…" * (len(name) > _LONGEST_NAME)


def shown_names(names: Names | None, players: int, what: str = "names") -> list[str]:
    """Each seat's name as a table shows it: on one line, cut short, and empty if it has none."""
    given = names_by_seat(names, what)
    return [_shown_name(given.get(seat)) if given else "" for seat in range(players)]


@cache
def _parsed(message: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(message))


class SentenceWriter:
    """Fills in a language's sentences.

    In a message `{seat:of}` and `{card:the}` ask for one of the language's forms, and `{amount:point|points}` is a
    number with its noun. `{chance:%}` is a percentage, and `{chance:.1%}` and `{money:+.1f}` are as in `format`.
    """

    def __init__(self, lang: str, names: Names | None, cards: Callable[[Any], str] | None = None) -> None:
        self._names = names_by_seat(names)
        if cards is not None and not callable(cards):
            raise TypeError(f"cards must be a function from a card to its text, not {quote(cards)}")
        self.words = catalogue(lang)
        self._cards = cards

    def _seat(self, seat: int, form: str, opens: bool) -> str:
        given = self._names.get(seat)
        name = self.words["grammar"]["seat"].format(seat) if given is None else str(given)
        if given is None and opens:  # a player's own name is never respelt
            name = name.capitalize()
        return self.words.inflect("seat", form, name) if form else name

    def _card(self, card: Any, form: str) -> str:
        if self._cards:
            return self._cards(card)
        return self.words.inflect("card", form or "the", self.words.card_name(card.rank, card.suit))

    def number(self, value: float, form: str) -> str:
        """In the language's notation. What rounds to zero has no minus sign."""
        sign = "+" * form.startswith("+")
        written = format(value, f"{sign}z{form.removeprefix(sign)}")
        grammar = self.words["grammar"]
        return written.replace(".", grammar["decimal mark"]).replace("%", grammar["percent sign"])

    def _field(self, name: str, value: Any, form: str, opens: bool) -> str:
        items = value if isinstance(value, tuple) else (value,)
        if name in _SEATS:
            return self.words.join([self._seat(seat, form, opens and not i) for i, seat in enumerate(items)], "and")
        if name in _CARDS:
            return self.words.join([self._card(card, form) for card in items], "and")
        if "|" in form:
            value = round(value, 1) + 0
            shown = self.number(value, "g") if isinstance(value, float) else value
            return f"{shown} {self.words.plural(value, form.split('|'))}"
        if form:
            return self.number(value, ".0%" if form == "%" else form)
        return str(self.words["rank"][value] if name == "acts_as" else value)

    def say(self, message: str, values: Mapping[str, Any]) -> str:
        said = ""
        for words, name, form, _ in _parsed(message):
            said += words
            if name is not None:
                said += self._field(name, values[name], form or "", not said and message.endswith((".", "?")))
        return said

    def phrase(self, section: str, key: str, *values: object) -> str:
        """A message whose placeholders are numbered."""
        return self.say(self.words[section][key], {str(number): value for number, value in enumerate(values)})


class Speaker(SentenceWriter):
    """Says the messages of one section, by key, about a table of `players`. Names are cleaned as in pictures."""

    def __init__(self, section: str, lang: str, names: Names | None, players: int) -> None:
        self.names = {seat: name for seat, name in enumerate(shown_names(names, players)) if name}
        super().__init__(lang, self.names)
        self._messages = self.words[section]

    def __call__(self, key: str, **values: object) -> str:
        return self.say(self._messages[key], values)


def _read_face(card: str) -> Face:
    """From a card's notation."""
    return Face(card[:-1], card[-1]) if card[-1] in "cdhs" else Face(card, None)


def with_causes(sentence: str, causes: Sequence[str]) -> str:
    return f"{sentence} ({'; '.join(causes)})" if causes else sentence


def describe_refusal(reason: str, detail: str, lang: str, names: Names | None) -> str:
    writer = SentenceWriter(lang, names)
    message = writer.words["refusal"][reason]
    seat = int(detail) if detail.isdecimal() else detail
    values: dict[str, object] = {"detail": detail, "seat": seat, "suit": writer.words["suit"].get(detail, detail)}
    if "{cards" in message:
        values["cards"] = tuple(map(_read_face, detail.split()))
    return writer.say(message, values)
