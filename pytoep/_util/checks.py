"""Checks on plain arguments, with messages that name the argument."""

import operator
import reprlib
from collections.abc import Iterable, Iterator
from typing import Any

LONGEST_TEXT = 1000  # the limit on any parsed text except a save
DASHES = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")  # that phones put for a hyphen

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


def quote(value: object) -> str:
    """A value for a message: short, and with its control characters escaped."""
    try:
        return _brief.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "a huge number"


def printable(words: str) -> str:
    """The text with control characters escaped, so that it is safe to print on a terminal."""
    return words if words.isprintable() else "".join([c if is_harmless(c) else ascii(c)[1:-1] for c in words])


def is_harmless(letter: str) -> bool:
    """Printable, or needed in names although Python calls it unprintable: wide spaces, joiners, flags, new emoji."""
    from unicodedata import category

    is_emoji = "\U0001f000" <= letter <= "\U0001faff" or "\U000e0020" <= letter <= "\U000e007f"
    return letter.isprintable() or category(letter) == "Zs" or letter in "\u200c\u200d" or is_emoji


def column(texts: Iterable[str]) -> list[str]:
    """The texts, escaped and padded to the same width on a terminal."""
    shown = list(map(printable, texts))
    widths = list(map(_cells, shown))
    return [words + " " * (max(widths) - width) for words, width in zip(shown, widths, strict=True)]


def _cells(words: str) -> int:
    if words.isascii():
        return len(words)
    from rich.cells import cell_len

    return cell_len(words)


def integer(value: Any, name: str, error: type[Exception] = TypeError) -> int:
    """Any kind of integer, NumPy's too, as an int. A bool is refused."""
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


def truth(value: Any, name: str) -> bool:
    """True or False, NumPy's too."""
    if not isinstance(value, bool) and type(value).__name__ not in ("bool", "bool_"):
        raise TypeError(f"{name} must be True or False, not {quote(value)}")
    return bool(value)


def text(value: Any, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {quote(value)}")
    return value


def bounded(value: Any, name: str, error: type[Exception] = ValueError) -> str:
    """Text that is short enough to parse."""
    if len(words := text(value, name)) > LONGEST_TEXT:
        raise error(f"{name} can have at most {LONGEST_TEXT} characters, and {quote(words)} has {len(words)}")
    return words


def each(values: Any, name: str) -> Iterator[Any]:
    try:
        return iter(values)  # type: ignore[no-any-return]
    except TypeError:
        raise TypeError(f"{name} must be a list, not {quote(values)}") from None


def suggest(name: object, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known name, or all of them."""
    if isinstance(name, str) and len(name) > LONGEST_TEXT:
        return f"a name can have at most {LONGEST_TEXT} characters"
    from difflib import get_close_matches

    names = list(known)
    nearest = get_close_matches(name[:100].lower(), names, n=1, cutoff=0.5) if isinstance(name, str) else []
    return f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(names)}"
