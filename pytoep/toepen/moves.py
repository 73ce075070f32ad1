"""Toepen's moves and their notation."""

import re
import struct
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import Self

from pytoep._checks import quote
from pytoep._moves import BaseMove, MoveList
from pytoep.cards import Card
from pytoep.errors import NotationError
from pytoep.toepen._pack import ENGINE, RANKS

__all__ = ["Kind", "Move"]


class Kind(StrEnum):
    """What a move does. Each value is its name in lower case, and but for `card` its notation too."""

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


_CODE = struct.Struct("=II")  # a pt_toepen_move
_WORDS = {ENGINE.constant(kind): kind for kind in Kind if kind is not Kind.CARD}
_CARDS = dict(enumerate(ENGINE.cards)) | dict(enumerate(map(Card, RANKS), ENGINE.constant("any_suit")))
_NUMBERS: dict[object, int] = {name: number for number, name in (_WORDS | _CARDS).items()}
_BET = re.compile(r"bet ?([0-9]{1,10})")


class Move(BaseMove):
    """A move, from its text: `Move("10h")`, `Move("knock")`, `Move("bet 3")`."""

    __slots__ = ()
    _size = _CODE.size

    @classmethod
    def _parse(cls, text: str) -> bytes:
        words = " ".join(text.lower().split())
        if words.startswith("bet"):
            bet = _BET.fullmatch(words)
            if not bet or int(bet[1]) >= 2**32:
                raise NotationError(f"{quote(text)} is not a bet: write a whole amount up to 10**9, as in bet 3")
            return _CODE.pack(_NUMBERS[Kind.BET], int(bet[1]))
        try:
            return _CODE.pack(_NUMBERS[words] if words in _NUMBERS else _NUMBERS[Card(text)], 0)
        except (NotationError, KeyError):
            raise NotationError(
                f"{quote(text)} is not a Toepen move: write a card from 7 to ace, as in 10h, or one of "
                + ", ".join(_WORDS.values())
            ) from None

    # The same few lists come up again and again, and a ready tuple is the quickest to choose from.
    @classmethod
    @lru_cache(maxsize=8192)
    def _all_of(cls, codes: bytes) -> Sequence[Self]:
        return tuple(MoveList(cls, codes))

    @property
    def kind(self) -> Kind:
        """What the move does."""
        return _WORDS.get(_CODE.unpack(self._code)[0], Kind.CARD)

    @property
    def card(self) -> Card | None:
        """The card played, if one is."""
        return _CARDS.get(_CODE.unpack(self._code)[0])

    @property
    def amount(self) -> int | None:
        """The amount of a bet."""
        return _CODE.unpack(self._code)[1] if self.kind is Kind.BET else None

    def __str__(self) -> str:
        return f"bet {self.amount}" if self.kind is Kind.BET else str(self.card or self.kind)
