"""What cards, places and moves share: each is its text."""

from typing import Any


class HasNotation:
    """A value that `str` writes and its class reads back."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"
