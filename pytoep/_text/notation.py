"""The base class of cards, places and moves."""

from typing import Any


class HasNotation:
    """A value that is formatted and pickled as its notation: `str` writes it, and its class parses it."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"
