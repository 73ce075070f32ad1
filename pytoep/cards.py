"""Playing cards, for both games."""

from functools import total_ordering
from typing import Any

from pytoep._util.checks import LONGEST_TEXT, text

__all__ = ["Card"]

_RANKS = ("J", "Q", "K", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
_SUITS = ("c", "d", "h", "s")


class HasNotation:
    """A value that is formatted and pickled as its notation: `str` writes it, and its class parses it."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


@total_ordering
class Card(HasNotation):
    """A card, from its text: `Card("10h")`, `Card("TH")`, `Card("10♥")`, `Card("🂺")`, or `Card("X")` for a joker.

    Without a suit, as in `Card("7")`, it stands for whichever such card is held. Cards sort as Toepen ranks them,
    J Q K A up to 10, and then by suit; in Tock no card outranks another.

    With `lang` it may also be typed in that language: `Card("Vr", lang="nl")`, `Card("roi de cœur", lang="fr")`.
    """

    __slots__ = ("_order", "_rank", "_suit", "_text")
    _order: int
    _rank: str
    _suit: str | None
    _text: str

    def __new__(cls, card: "str | Card", lang: str = "en") -> "Card":
        if isinstance(card, Card):
            return card
        found = len(text(card, "a card")) <= LONGEST_TEXT and _CARDS.get(card)
        if found and lang == "en":
            return found
        from pytoep._ui.spelling import read_card, words_for

        return _CARDS[read_card(words_for(card, lang), card)]

    @property
    def rank(self) -> str:
        """One of `2` to `10`, `J`, `Q`, `K`, `A`, or `X` for a joker."""
        return self._rank

    @property
    def suit(self) -> str | None:
        """One of `c`, `d`, `h`, `s`; None for a joker, or when it was left out."""
        return self._suit

    def describe(self, lang: str = "en") -> str:
        """The card's name: `queen of hearts`, `hartenvrouw` or `dame de cœur`."""
        from pytoep.words._catalogue import catalogue

        return catalogue(lang).card_name(self._rank, self._suit)

    def short(self, lang: str = "en", *, symbols: bool = True) -> str:
        """The card's short name: `Q♥`, `V♥` or `D♥`, or without `symbols` `Qh`, `Vh` or `Dco`. `Card` reads it back."""
        from pytoep._ui.spelling import short_card
        from pytoep.words._catalogue import catalogue

        return short_card(catalogue(lang), self._rank, self._suit, symbols)

    # There is one object for each card, so identity is equality.
    def __lt__(self, other: "Card") -> bool:
        return self._order < other._order if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return self._text


def _make_cards() -> dict[str, Card]:
    cards = {}
    faces = [(rank, suit) for rank in _RANKS for suit in (None, *_SUITS)]
    for order, (rank, suit) in enumerate([*faces, ("X", None)]):
        card = object.__new__(Card)
        card._order, card._rank, card._suit, card._text = order, rank, suit, rank + (suit or "")
        cards[card._text] = cards[card._text.lower()] = card
    return cards


_CARDS = _make_cards()
