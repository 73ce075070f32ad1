"""What both games' moves share."""

import sys
from collections.abc import Sequence
from functools import lru_cache, total_ordering
from typing import Any, ClassVar, NamedTuple, Self, TypeGuard, TypeVar

from pytoep._base._loop import Moves
from pytoep._base.engine import CData, Engine
from pytoep._core import ffi
from pytoep._util.checks import quote
from pytoep._util.pickles import Immutable, library_class, own_attributes, set_attributes
from pytoep.cards import Card, HasNotation
from pytoep.errors import NotationError

LONGEST_MOVE = 80  # characters in the notation


@total_ordering
class BaseMove(HasNotation):
    """A move, stored as the bytes of the core's struct. They do not depend on a position. Moves sort by their text."""

    __slots__ = ("_code",)
    _code: bytes
    _size: ClassVar[int]

    def __new__(cls, move: "str | Card | Self", lang: str = "en") -> Self:
        if not isinstance(move, str):
            if isinstance(move, cls):
                return move
            if isinstance(move, library_class(cls)):
                return cls._of(move._code)
            if isinstance(move, Card):
                return cls._of(cls._parse(str(move), "en"))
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

    @classmethod
    @lru_cache(maxsize=8192)  # the same moves come up again and again, within a game and from one to the next
    def _cached(cls, text: str) -> Any:
        return cls(text)

    @classmethod
    @lru_cache(maxsize=8192)
    def _text_of(cls, code: bytes) -> str:
        return str(cls._of(code))

    def _is_alike(self, other: object) -> TypeGuard[Self]:
        """Whether the other is a move of the same game, of whatever subclass."""
        return isinstance(other, library_class(type(self)))

    def __eq__(self, other: object) -> bool:
        return self._code == other._code if type(other) is type(self) or self._is_alike(other) else NotImplemented

    def __lt__(self, other: Self) -> bool:
        return str(self) < str(other) if self._is_alike(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._code)

    def __getstate__(self) -> Any:
        return own_attributes(self)

    def __setstate__(self, state: Any) -> None:
        set_attributes(self, state)

    def __reduce__(self) -> tuple[Any, ...]:
        plain = library_class(type(self))
        if type(self) is plain:
            return super().__reduce__()
        return self._unpickle, (plain._of(self._code),), self.__getstate__()

    @classmethod
    def _unpickle(cls, plain: "BaseMove") -> Self:
        """Pickles name this method. A subclass's constructor may take other arguments, so it is not called."""
        return cls._of(plain._code)


M = TypeVar("M", bound=BaseMove)


class MoveChecker(NamedTuple):
    """Checks moves under one set of rules, given as the core's struct."""

    engine: Engine
    rules: CData

    def listed(self, state: CData, seat: int, code: bytes, why: CData = ffi.NULL) -> bytes | None:
        """The listed spelling of a move's bytes; None if the move is illegal."""
        found = self.engine.new("move")
        refused = self.engine.listed(self.rules, state, seat, self.engine.read("move", code), found, why)
        return None if refused else ffi.buffer(found)[:]


class MoveList(Moves, Immutable, Sequence[M]):
    """Behaves as a tuple of moves, but builds only those that are asked for.

    `in`, `index` and `count` take a move in any spelling, and check it as `is_legal` did when the list was made.
    """

    __slots__ = ()

    def _listed(self, move: object) -> BaseMove | None:
        move_type, checker, position, seat = self._origin
        if not isinstance(move, move_type | str | Card):
            return None
        try:
            code = checker.listed(checker.engine.read("state", position), seat, move_type(move)._code)
        except NotationError:
            return None
        return move_type._of(code) if code else None

    def __contains__(self, move: object) -> bool:
        return self._listed(move) is not None

    def count(self, move: object) -> int:
        """1 for a legal move, and otherwise 0."""
        return int(move in self)

    def index(self, move: object, start: int = 0, stop: int = sys.maxsize) -> int:
        """The index of the entry with this move's outcome. Raises ValueError if no entry has it."""
        listed = self._listed(move)
        if listed is None:
            raise ValueError(f"{quote(move)} is not a legal move")
        try:
            return super().index(listed, start, stop)
        except ValueError:
            raise ValueError(f"{quote(move)} is legal, but is not among these entries of the list") from None

    def __add__(self, other: Sequence[M]) -> tuple[M, ...]:
        return (*self, *other)

    def __radd__(self, other: Sequence[M]) -> tuple[M, ...]:
        return (*other, *self)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, MoveList | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles as a plain tuple, since the position that the list keeps may show every hand."""
        return tuple, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
