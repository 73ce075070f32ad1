"""A language's messages and grammar, from its PO file. docs/languages.md describes the format."""

import os
import re
from collections.abc import Sequence
from functools import cache

from pytoep._util.checks import bounded, quote
from pytoep.words import LANGUAGES


class Catalogue:
    """`words["event"]["seat_out"]` is the message with the id `event.seat_out`."""

    def __init__(self, path: str) -> None:
        import gettext

        import polib

        file = polib.pofile(path, encoding="utf-8")
        self._sections: dict[str, dict[str, str]] = {}
        for entry in file:
            if not entry.obsolete:
                section, _, key = entry.msgid.partition(".")
                self._sections.setdefault(section, {})[key] = entry.msgstr
        self._plural = gettext.c2py(file.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; "))
        self._letters = str.maketrans(dict(re.findall(r"(\w)=(\w+)", self["typing"]["letters"])))
        self._forms: dict[tuple[str, str], list[tuple[re.Pattern[str], str]]] = {}
        for noun in ("card", "seat"):
            for form, pattern, text in re.findall(r"(\w+): (.+) -> (.+)", self["grammar"][f"{noun} forms"]):
                self._forms.setdefault((noun, form), []).append((re.compile(pattern, re.DOTALL), text))

    def __getitem__(self, section: str) -> dict[str, str]:
        return self._sections[section]

    def spellings(self, message: str) -> list[str]:
        """The spellings between a message's commas, each also as it is typed without the language's own letters."""
        written = message.lower()
        return list(dict.fromkeys(f"{written},{written.translate(self._letters)}".split(",")))

    def card_name(self, rank: str, suit: str | None) -> str:
        name = self["rank"][rank]
        return name if suit is None else self["grammar"]["card"].format(rank=name, suit=self["suit"][suit])

    def inflect(self, noun: str, form: str, name: str) -> str:
        """The name of a `card` or a `seat` in one of its forms: with an article, say, or in a case."""
        for pattern, text in self._forms[noun, form]:
            if found := pattern.fullmatch(name):
                return text.format(name, *found.groups())
        return name

    def plural(self, number: float, forms: Sequence[str]) -> str:
        """The form of a noun that goes with a number. A fraction takes the last."""
        return forms[self._plural(abs(int(number))) if number == int(number) else -1]

    def join(self, items: Sequence[str], link: str) -> str:
        """A list whose last `link` is the language's `and` or `or`."""
        return f"{', '.join(items[:-1])} {self['grammar'][link]} {items[-1]}" if len(items) > 1 else "".join(items)


def language_code(lang: str) -> str:
    """One of `LANGUAGES`. A region, as in nl-BE or fr_CA, is ignored."""
    code = bounded(lang, "lang").lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise ValueError(f"there is no language {quote(lang)}: choose from {', '.join(LANGUAGES)}")
    return code


def catalogue(lang: str) -> Catalogue:
    return _load(language_code(lang))


@cache
def _load(code: str) -> Catalogue:
    return Catalogue(os.path.join(os.path.dirname(__file__), f"{code}.po"))
