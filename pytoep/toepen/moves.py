"""Toepen's moves and their notation."""

import struct
from enum import StrEnum, auto

from pytoep._base.moves import BaseMove
from pytoep._util.checks import LONGEST_TEXT
from pytoep.cards import Card
from pytoep.toepen._engine import ENGINE, RANKS
from pytoep.words._catalogue import catalogue

__all__ = ["Card", "Kind", "Move"]


class Kind(StrEnum):
    """What a move does. Each value is its name in lower case, which is also its notation, except for `CARD`.

    `CARD` plays a card. `KNOCK` raises the stake, and the others `CALL` or `FOLD`. `SHOW` shows four of a kind. Before
    play a seat may `KEEP` its hand, `DRAW` to three of a kind or claim dirty `LAUNDRY`, which the others `TRUST` or
    `CHECK`. With a pot, each seat must `BET` or `PASS`. A seat that does not knock blind says `LOOK`.
    """

    CARD = auto()
    KNOCK = auto()
    CALL = auto()
    FOLD = auto()
    SHOW = auto()
    KEEP = auto()
    DRAW = auto()
    LAUNDRY = auto()
    TRUST = auto()
    CHECK = auto()
    PASS = auto()
    BET = auto()
    LOOK = auto()


_CODE = struct.Struct("=II")  # a pt_toepen_move
_WORDS = {ENGINE.constant(kind): kind for kind in Kind if kind is not Kind.CARD}
_CARDS = dict(enumerate(ENGINE.cards)) | dict(enumerate(map(Card, RANKS), ENGINE.constant("any_suit")))
_NUMBERS: dict[object, int] = {name: number for number, name in (_WORDS | _CARDS).items()}
_TEXTS = {_CODE.pack(number, 0): str(name) for name, number in _NUMBERS.items() if name is not Kind.BET}
_CODES = {text: code for code, text in _TEXTS.items()}


class Move(BaseMove):
    """A move, from its text: `Move("10h")`, `Move("knock")`, `Move("bet 3")`, `Move("toep", lang="nl")`."""

    __slots__ = ()
    _size = _CODE.size

    @classmethod
    def _parse(cls, text: str, lang: str) -> bytes:
        if code := lang == "en" and len(text) <= LONGEST_TEXT and _CODES.get(text):
            return code
        from pytoep._ui.toepen.parser import parse

        return parse(text, lang)

    @property
    def kind(self) -> Kind:
        """What the move does."""
        return _WORDS.get(_CODE.unpack(self._code)[0], Kind.CARD)

    @property
    def card(self) -> Card | None:
        """The card played; None for any other move."""
        return _CARDS.get(_CODE.unpack(self._code)[0])

    @property
    def amount(self) -> int | None:
        """The amount of a bet; None for any other move."""
        return _CODE.unpack(self._code)[1] if self.kind is Kind.BET else None

    def short(self, lang: str = "en", *, symbols: bool = True) -> str:
        """The move as players of a language write it, such as `V♥` or `toep`. It can be typed back."""
        from pytoep._ui.spelling import spelling_of

        if card := self.card:
            return card.short(lang, symbols=symbols)
        word = spelling_of(catalogue(lang)["toepen_move"], self.kind)
        return word if self.amount is None else f"{word} {self.amount}"

    def __str__(self) -> str:
        return _TEXTS.get(self._code) or f"bet {self.amount}"
