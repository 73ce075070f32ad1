"""Cards and words as people type them in a language, turned into the notation and back."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import Any

from pytoep._checks import quote
from pytoep.errors import NotationError
from pytoep.words import _card_name, _listing

Face = tuple[str, str | None]  # a rank and a suit

_SYMBOLS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}


def plain(text: str) -> str:
    """Without case, spaces, accents, or the marks that make a suit an emoji."""
    letters = unicodedata.normalize("NFD", text.lower().replace("œ", "oe"))
    return "".join(letter for letter in letters if not letter.isspace() and unicodedata.category(letter) != "Mn")


def written(spellings: Mapping[str, str], name: str) -> str:
    """How a language writes a rank, a suit or a move's word."""
    return spellings[name].partition(",")[0] if name in spellings else str(name)


def short_card(words: Any, rank: str, suit: str | None, symbols: bool) -> str:
    mark = "" if suit is None else _SYMBOLS[suit][0] if symbols else written(words.SHORT_SUITS, suit)
    return written(words.SHORT_RANKS, rank) + mark


def _spellings(words: Any) -> Iterator[tuple[str, Face]]:
    """The notation's letters mix with the language's, but only its own go suit first: `Hk` is no king of hearts."""
    suits = {
        suit: [plain(name) for name in (words.SUITS[suit], *words.SHORT_SUITS[suit].split(","))] for suit in _SYMBOLS
    }
    joint = plain(words.CARD.format(rank="", suit=""))
    for rank, name in words.RANKS.items():
        own = [plain(name) for name in (name, *words.SHORT_RANKS.get(rank, rank).split(","))]
        ranks = [*own, rank.lower()]
        yield from ((name, (rank, None)) for name in ranks)
        for suit, symbols in _SYMBOLS.items() if rank != "X" else ():
            pairs = [*product(ranks, [*suits[suit], suit, *symbols, joint + suits[suit][0]]), *product(symbols, ranks)]
            pairs += product(suits[suit], own) if words.SUIT_FIRST else ()
            yield from ((first + second, (rank, suit)) for first, second in pairs)


@cache
def _meanings(words: Any) -> dict[str, set[Face]]:
    meanings: dict[str, set[Face]] = {}
    for spelling, face in _spellings(words):
        meanings.setdefault(spelling, set()).add(face)
    return meanings


def is_card(words: Any, text: str) -> bool:
    """Whether the text has any meaning as a card, be it one or several."""
    return plain(text) in _meanings(words)


def read_card(words: Any, text: str) -> str:
    """A card's notation, or a NotationError in the language."""
    faces = sorted(_meanings(words).get(plain(text), ()), key=lambda face: (face[1] or "", face[0]))
    if not faces:
        raise NotationError(words.NOTATION["card"].format(text=quote(text)))
    rank, suit = faces[0]
    if len(faces) == 1 or suit is None:  # the French `As` is any ace, which takes in the notation's ace of spades
        return rank + (suit or "")
    cards = _listing([words.the(_card_name(words, *face)) for face in faces], words.OR)
    spellings = _listing([short_card(words, *face, symbols=False) for face in faces], words.OR)
    raise NotationError(words.NOTATION["ambiguous"].format(text=quote(text), cards=cards, spellings=spellings))


def read_word(spellings: Mapping[str, str], text: str) -> str:
    """The notation for a move's word. Any other text comes back as it is."""
    typed = plain(text)
    return next((word for word, names in spellings.items() if typed in plain(names).split(",")), text)
