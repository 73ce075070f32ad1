"""What both games' moves share."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Self, TypeVar, overload

from pytoep._checks import quote

_blank = object.__new__


class BaseMove:
    """A move: the bytes of the core's struct, which say the same in any position."""

    __slots__ = ("_code",)
    _code: bytes
    _size: ClassVar[int]

    def __new__(cls, move: "str | Self", lang: str = "en") -> Self:
        if not isinstance(move, str):
            if isinstance(move, cls):
                return move
            raise TypeError(f"a move must be this game's Move or its text, not {quote(move)}")
        made = _blank(cls)
        made._code = cls._parse(move, lang)
        return made

    @classmethod
    def _of(cls, code: bytes) -> Self:
        move = _blank(cls)
        move._code = code
        return move

    @classmethod
    def _parse(cls, text: str, lang: str) -> bytes:
        raise NotImplementedError

    @classmethod
    def _all_of(cls, codes: bytes) -> Sequence[Self]:
        """The moves in an array of the core's."""
        moves: MoveList[Self] = MoveList()
        moves._type, moves._codes = cls, tuple([codes[at : at + cls._size] for at in range(0, len(codes), cls._size)])
        return moves

    def __eq__(self, other: object) -> bool:
        return self._code == other._code if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._code)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


M = TypeVar("M", bound=BaseMove)


class MoveList(Sequence[M]):
    """Behaves as a tuple of moves, but builds only those that are asked for."""

    # It has no __init__, and __getitem__ no helper: in a game loop each call of a Python function is a tenth.
    __slots__ = ("_codes", "_type")
    _codes: tuple[bytes, ...]
    _type: type[M]

    def __len__(self) -> int:
        return len(self._codes)

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[M, ...]: ...
    def __getitem__(self, index: int | slice) -> M | tuple[M, ...]:
        code: Any = self._codes[index]
        if type(code) is tuple:
            return tuple(map(self._type._of, code))
        move = _blank(self._type)
        move._code = code
        return move

    def __iter__(self) -> Iterator[M]:
        return map(self._type._of, self._codes)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, MoveList | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
