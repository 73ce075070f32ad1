"""Building sentences about events and refusals from a language's templates."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pytoep._util.checks import is_harmless, quote, text
from pytoep.words import Names
from pytoep.words._catalogue import Catalogue, catalogue

_SEATS = ("seat", "other_seat", "dealer", "partner", "player", "winners", "poor")
_CARDS = ("card", "cards")
_LONGEST_NAME = 40


class Face(NamedTuple):
    rank: str
    suit: str | None


def names_by_seat(names: Names | None) -> Mapping[int, str]:
    if isinstance(names, str | bytes) or not isinstance(names, Sequence | Mapping | None):
        raise TypeError(f"names must be a list or dict of names by seat, not {quote(names)}")
    return names if isinstance(names, Mapping) else dict(enumerate(names or ()))


def _shown_name(name: str | None) -> str:
    """Without the characters that XML forbids or that steer a terminal or the text's direction."""
    name = "" if name is None else text(name, "a name")
    kept = (letter if is_harmless(letter) else " " for letter in name[:_LONGEST_NAME])
    return " ".join("".join(kept).split()) + "…" * (len(name) > _LONGEST_NAME)


def shown_names(names: Names | None, players: int) -> list[str]:
    """Each seat's name as a table shows it: on one line, cut short, and empty if it has none."""
    given = names_by_seat(names)
    return [_shown_name(given.get(seat)) if given else "" for seat in range(players)]


def card_name(words: Catalogue, rank: str, suit: str | None) -> str:
    return words.RANKS[rank] if suit is None else words.CARD.format(rank=words.RANKS[rank], suit=words.SUITS[suit])


def join_words(items: Sequence[str], last: str) -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


class SentenceWriter:
    """Fills in a language's sentences.

    In a sentence `{seat:of}` is the seat as an owner, `{seat:to}` as a receiver, and `{amount:point|points}` a number
    with its noun. `{chance:%}` is a percentage, and `{chance:.1%}` and `{money:+.1f}` are as in `format`.
    """

    def __init__(self, lang: str, names: Names | None, cards: Callable[[Any], str] | None = None) -> None:
        self._names = names_by_seat(names)
        if cards is not None and not callable(cards):
            raise TypeError(f"cards must be a function from a card to its text, not {quote(cards)}")
        self.words = catalogue(lang)
        self._cards = cards

    def _seat(self, seat: int, role: str, opens: bool) -> str:
        given = self._names.get(seat)
        name = self.words.SEAT.format(seat) if given is None else str(given)
        if given is None and opens:  # a player's own name is never respelt
            name = name.capitalize()
        return {"of": self.words.of, "to": self.words.to}[role](name) if role else name

    def _card(self, card: Any) -> str:
        if self._cards:
            return self._cards(card)
        return self.words.the(card_name(self.words, card.rank, card.suit))

    def number(self, value: float, form: str) -> str:
        """In the language's notation. What rounds to zero has no minus sign."""
        sign = "+" * form.startswith("+")
        written = format(value, f"{sign}z{form.removeprefix(sign)}")
        return written.replace(".", self.words.DECIMAL).replace("%", self.words.PERCENT)

    def _field(self, name: str, value: Any, form: str, opens: bool) -> str:
        items = value if isinstance(value, tuple) else (value,)
        if name in _SEATS:
            return join_words([self._seat(seat, form, opens and not i) for i, seat in enumerate(items)], self.words.AND)
        if name in _CARDS:
            return join_words([self._card(card) for card in items], self.words.AND)
        if "|" in form:
            value = round(value, 1) + 0
            shown = self.number(value, "g") if isinstance(value, float) else value
            return f"{shown} {form.split('|')[value not in self.words.SINGULAR]}"
        if form:
            return self.number(value, ".0%" if form == "%" else form)
        return str(self.words.RANKS[value] if name == "acts_as" else value)

    def say(self, sentence: str, values: Mapping[str, Any]) -> str:
        said, *rest = sentence.split("{")
        for part in rest:
            field, _, after = part.partition("}")
            name, _, form = field.partition(":")
            said += self._field(name, values[name], form, not said and sentence.endswith((".", "?"))) + after
        return said


class Speaker(SentenceWriter):
    """Says the sentences of one table, by key, about a table of `players`. Names are cleaned as in pictures."""

    def __init__(self, sentences: Mapping[str, str], lang: str, names: Names | None, players: int) -> None:
        self.names = {seat: name for seat, name in enumerate(shown_names(names, players)) if name}
        super().__init__(lang, self.names)
        self._sentences = sentences

    def __call__(self, key: str, **values: object) -> str:
        return self.say(self._sentences[key], values)


def _read_face(card: str) -> Face:
    """From a card's notation."""
    return Face(card[:-1], card[-1]) if card[-1] in "cdhs" else Face(card, None)


def with_causes(sentence: str, causes: Sequence[str]) -> str:
    return f"{sentence} ({'; '.join(causes)})" if causes else sentence


def describe_refusal(reason: str, detail: str, lang: str, names: Names | None) -> str:
    writer = SentenceWriter(lang, names)
    seat = int(detail) if detail.isdecimal() else detail
    values: dict[str, object] = {"detail": detail, "seat": seat, "suit": writer.words.SUITS.get(detail, detail)}
    if "{cards}" in writer.words.REASONS[reason]:
        values["cards"] = tuple(map(_read_face, detail.split()))
    return writer.say(writer.words.REASONS[reason], values)
