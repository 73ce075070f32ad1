"""Checks on plain arguments, with messages that name the argument."""

import operator
import reprlib
from collections.abc import Iterable, Iterator
from typing import Any

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


def quote(value: object) -> str:
    """A value for a message: short, and with its control characters escaped."""
    try:
        return _brief.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "a huge number"


def integer(value: Any, name: str, error: type[Exception] = TypeError) -> int:
    """Any kind of integer, NumPy's too, as an int. A bool is taken for a mistake."""
    try:
        if not isinstance(value, bool):
            return operator.index(value)
    except TypeError:
        pass
    raise error(f"{name} must be an integer, not {quote(value)}")


def within(value: Any, name: str, low: int, high: int, error: type[Exception] | None = None) -> int:
    """An integer from `low` to `high`. Raises `error`, or else TypeError or ValueError."""
    number = integer(value, name, error or TypeError)
    if not low <= number <= high:
        raise (error or ValueError)(f"{name} must be from {low} to {high}, not {quote(number)}")
    return number


def text(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {quote(value)}")
    return value


def each(values: Any, name: str) -> Iterator[Any]:
    try:
        return iter(values)  # type: ignore[no-any-return]
    except TypeError:
        raise TypeError(f"{name} must be a list, not {quote(values)}") from None


def suggest(name: object, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name."""
    from difflib import get_close_matches

    names = list(known)
    nearest = get_close_matches(name[:100].lower(), names, n=1, cutoff=0.5) if isinstance(name, str) else []
    return f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}"
