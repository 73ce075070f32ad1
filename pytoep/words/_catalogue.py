"""What each language's module must hold, and finding the module for a language code."""

from collections.abc import Mapping
from functools import cache
from typing import Protocol

from pytoep._util.checks import bounded, quote
from pytoep.words import LANGUAGES


class Catalogue(Protocol):
    """A language's module. en.py explains the entries."""

    AND: str
    OR: str
    SEAT: str
    DECIMAL: str
    PERCENT: str
    CARD: str
    OF: str
    LEAD_INS: str
    ONE: str
    YES: str
    NO: str
    SUIT_FIRST: bool
    SUITS: dict[str, str]
    RANKS: dict[str, str]
    SHORT_SUITS: dict[str, str]
    SHORT_RANKS: dict[str, str]
    TOEPEN_MOVES: dict[str, str]
    TOCK_MOVES: dict[str, str]
    TOCK_LINKS: dict[str, str]
    NOTATION: dict[str, str]
    EVENTS: dict[str, str]
    REASONS: dict[str, str]
    NEEDS: dict[str, str]
    TOEPEN_PHASES: dict[str, dict[str, str]]

    @property
    def SINGULAR(self) -> tuple[int, ...]: ...
    def the(self, card: str, /) -> str: ...
    def of(self, name: str, /) -> str: ...
    def to(self, name: str, /) -> str: ...
    def __hash__(self) -> int: ...


def language_code(lang: str) -> str:
    """One of `LANGUAGES`. A region, as in nl-BE or fr_CA, is ignored."""
    code = bounded(lang, "lang").lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise ValueError(f"there is no language {quote(lang)}: choose from {', '.join(LANGUAGES)}")
    return code


def in_language(table: Mapping[str, tuple[str, ...]], lang: str) -> dict[str, str]:
    """One column of a table whose texts are in the order of `LANGUAGES`."""
    column = LANGUAGES.index(language_code(lang))
    return {key: texts[column] for key, texts in table.items()}


def catalogue(lang: str) -> Catalogue:
    return _load(language_code(lang))


@cache
def _load(code: str) -> Catalogue:
    match code:
        case "nl":
            from pytoep.words import nl

            return nl
        case "fr":
            from pytoep.words import fr

            return fr
    from pytoep.words import en

    return en
