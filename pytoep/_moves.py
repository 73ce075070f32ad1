"""What both games' moves share."""

from collections.abc import Sequence
from functools import total_ordering
from typing import Any, ClassVar, Self, TypeVar

from pytoep._checks import quote
from pytoep._loop import Moves
from pytoep._written import Written
from pytoep.cards import Card


@total_ordering
class BaseMove(Written):
    """A move: the bytes of the core's struct, which say the same in any position. Moves sort by their text."""

    __slots__ = ("_code",)
    _code: bytes
    _size: ClassVar[int]

    def __new__(cls, move: "str | Card | Self", lang: str = "en") -> Self:
        if not isinstance(move, str):
            if isinstance(move, cls):
                return move
            if isinstance(move, Card):
                return cls(str(move))
            raise TypeError(f"a move must be this game's Move or its text, not {quote(move)}")
        made = object.__new__(cls)
        made._code = cls._parse(move, lang)
        return made

    @classmethod
    def _of(cls, code: bytes) -> Self:
        move = object.__new__(cls)
        move._code = code
        return move

    @classmethod
    def _parse(cls, text: str, lang: str) -> bytes:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return self._code == other._code if isinstance(other, type(self)) else NotImplemented

    def __lt__(self, other: Self) -> bool:
        return str(self) < str(other) if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._code)


M = TypeVar("M", bound=BaseMove)


class MoveList(Moves, Sequence[M]):
    """Behaves as a tuple of moves, but builds only those that are asked for."""

    __slots__ = ()

    def __contains__(self, move: object) -> bool:
        """Text counts if it is spelled as listed. `is_legal` takes any spelling."""
        return str(move) in map(str, self) if isinstance(move, str | Card) else move in tuple(self)

    def __add__(self, other: Sequence[M]) -> tuple[M, ...]:
        return (*self, *other)

    def __radd__(self, other: Sequence[M]) -> tuple[M, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, MoveList | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
