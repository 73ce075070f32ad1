"""What the pictures of both games are made of: shapes, text and cards.

A picture has no ids, classes or style sheet, so that any number of them can share a page with anything else.
Points are complex numbers, with y pointing down: multiplying by `turned(degrees)` rotates one clockwise.
"""

import cmath
import math
import unicodedata
from functools import lru_cache
from html import escape

from pytoep._util.checks import within
from pytoep._util.pickles import exported_from
from pytoep.cards import Card
from pytoep.errors import NotationError
from pytoep.words._catalogue import catalogue

INK, PAPER, GOLD, SLATE = "#22272e", "#fffdf7", "#ffc83d", "#27313b"
CARD = 50 + 70j

# Suits are drawn, since a font may lack them or make emoji of them. Each fits a square of 20 about the origin.
_SUITS = {
    "c": "M-1 2A4.6 4.6 0 1 1-3.4-2.4A4.6 4.6 0 1 1 3.4-2.4A4.6 4.6 0 1 1 1 2Q1 8 4 10H-4Q-1 8-1 2Z",
    "d": "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    "h": "M0 10C-3 5-10 1-10-4C-10-10-2-11 0-4.5C2-11 10-10 10-4C10 1 3 5 0 10Z",
    "s": "M0-10C3-5 9-2 9 2.5C9 7 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 7-9 2.5C-9-2-3-5 0-10Z",
}
# So are ranks, since SDL leaves out text. Each is the stroke of a pen, within 8 by 12 about the origin.
_RANK_LETTERS = {
    "0": "M0-6C-5-6-5 6 0 6C5 6 5-6 0-6Z",
    "1": "M-2-4L1-6V6",
    "2": "M-3.5-3C-3-7.5 4.5-7 3.5-2Q3 0-3.5 6H4",
    "3": "M-3.5-4C-1-8 7-5 0-.5C7 1 3 9-3.8 4.5",
    "4": "M2 6V-6L-4 3H4.5",
    "5": "M3.5-6H-2.5L-3.2-.5C6-4 6 10-3.5 5",
    "6": "M3-5.3C-6-9-5.5 6 0 6C5 6 5-1.5 0-1.5Q-2.5-1.5-3.7 1",
    "7": "M-4-6H4L-1.5 6",
    "8": "M0-.5C-4.5-1-4-6 0-6C4-6 4.5-1 0-.5C-5 0-5 6 0 6C5 6 5 0 0-.5",
    "9": "M-3 5.3C6 9 5.5-6 0-6C-5-6-5 1.5 0 1.5Q2.5 1.5 3.7-1",
    "A": "M-4.5 6L0-6 4.5 6M-3 2.5H3",
    "B": "M-3.5-.5H0C4.5-.5 4.5-6 0-6H-3.5V6H0C5.5 6 5.5-.5 0-.5",
    "D": "M-4-6V6H-1C6 6 6-6-1-6Z",
    "H": "M-4-6V6M4-6V6M-4 0H4",
    "J": "M3-6V2.5C3 7-3.5 7-3.5 3",
    "K": "M-3.5-6V6M3.5-6L-3.5 1.5M-.8-1L4 6",
    "Q": "M0-6C-6.3-6-6.3 6 0 6C6.3 6 6.3-6 0-6M1 2.5L5 7",
    "R": "M-3.5 6V-6H0C5-6 5 .5 0 .5H-3.5M.5 .5L4 6",
    "V": "M-4.5-6L0 6 4.5-6",
    "s": "M2.5-1.5C-2-4-5 .5 0 1.8C5 3 2 8-2.7 5.2",
}
_PEN = {"fill": "none", "stroke_width": 2.4, "stroke_linecap": "round", "stroke_linejoin": "round"}
STAR = "M0-10L2.9-3.6 9.9-2.8 4.7 1.9 6.1 8.8 0 5.3-6.1 8.8-4.7 1.9-9.9-2.8-2.9-3.6Z"


# One picture of a table has nearly the same parts as the next.
remembered = lru_cache(maxsize=4096, typed=True)


def turned(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


@remembered
def xy(point: complex) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"


def tag(name: str, inside: str = "", /, **attributes: object) -> str:
    """An element. `inside` is markup already; attributes that are None are left out."""
    pairs = "".join([f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items() if value is not None])
    return f"<{name}{pairs}>{inside}</{name}>" if inside else f"<{name}{pairs}/>"


def at(point: complex, *parts: str, scale: float = 1, **attributes: object) -> str:
    """The parts, each drawn about the origin, moved to a point."""
    pose = f"translate({xy(point)})" + (f" scale({scale})" if scale != 1 else "")
    return tag("g", "".join(parts), transform=pose, **attributes)


@remembered
def box(size: complex, radius: float, **attributes: object) -> str:
    (x, y), (width, height) = xy(-size / 2).split(), xy(size).split()
    return tag("rect", x=x, y=y, width=width, height=height, rx=f"{radius:g}", **attributes)


@remembered
def glyph(path: str, point: complex, scale: float, fill: str) -> str:
    return tag("path", d=path, transform=f"translate({xy(point)}) scale({scale})", fill=fill)


@remembered
def label(words: object, point: complex, size: int, fill: str, anchor: str | None = None, bold: bool = False) -> str:
    """Text that is centred on a point, or starts or ends there."""
    x, y = xy(point + 0.35j * size).split()
    weight = "bold" if bold else None
    return tag("text", escape(str(words)), x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, font_weight=weight)


@remembered
def width_of(words: str, size: int) -> float:
    """An upper estimate of the text's width, since the font depends on who views the picture."""
    return size * sum(map(_ems, words))


def _ems(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if letter in " !'(),-./:;I[]fijlrt|":
        return 0.36
    if letter > "\u058f":  # past the European alphabets
        return 1.25 if unicodedata.east_asian_width(letter) == "W" or letter > "\u2fff" else 0.8
    return 1 if letter in "%@MWmwЖШЩЮжшщю" else 0.78 if letter.isupper() else 0.6


@remembered
def fitted(words: str, size: int, room: float) -> str:
    """The words, cut short if they need more room."""
    if width_of(words, size) <= room:
        return words
    while words and width_of(words, size) > room - size:
        words = words[:-1]
    return words.rstrip() + "…"


def sticker(words: str, fill: str = GOLD) -> str:
    return box(complex(width_of(words, 12) + 14, 18), 9, fill=fill) + label(words, 0, 12, INK, bold=True)


def _rank(letters: str, point: complex, colour: str) -> str:
    if not _RANK_LETTERS.keys() >= set(letters):  # of a language that a user has added
        return label(letters, point, 17, colour, bold=True)
    strokes = [
        tag(
            "path",
            d=_RANK_LETTERS[letter],
            transform=f"translate({xy(point + 9.5 * place - 4.5 * (len(letters) - 1))})",
        )
        for place, letter in enumerate(letters)
    ]
    return tag("g", "".join(strokes), stroke=colour, **_PEN)


def _face(card: Card, lang: str) -> str:
    blank = box(CARD, 5, fill=PAPER, stroke="#8b8f94")
    if card.suit is None:
        return blank + glyph(STAR, -14 - 23j, 0.8, "#7d45b5") + glyph(STAR, 5 + 13j, 1.6, "#7d45b5")
    suit, colour = _SUITS[card.suit], "#cf2233" if card.suit in "dh" else INK
    rank = _rank(Card(card.rank).short(lang), -13 - 22j, colour)
    return blank + rank + glyph(suit, -13.5 - 4j, 0.6, colour) + glyph(suit, 9.5 + 16j, 1.2, colour)


def _back() -> str:
    blank = box(CARD, 5, fill=PAPER, stroke="#8b8f94") + box(CARD - 7 - 7j, 3, fill="#34568b")
    return blank + tag("path", d="M0-25L16 0 0 25-16 0ZM0-13L8 0 0 13-8 0Z", fill="none", stroke="#9db7de")


@lru_cache(maxsize=256)
def card_shape(card: Card | None, lang: str) -> str:
    """A card's face, with its name for those who cannot see it, or with None its back."""
    return _back() if card is None else tag("g", tag("title", escape(card.describe(lang))) + _face(card, lang))


def document(corner: complex, size: complex, width: int | None, title: str, parts: list[str]) -> str:
    """A whole picture of the area of `size` from its top left `corner`."""
    shown = size * (size.real if width is None else within(width, "width", 1, 100_000)) / size.real
    return tag(
        "svg",
        "\n".join(["", tag("title", escape(title)), *parts, ""]),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{xy(corner)} {xy(size)}",
        width=round(shown.real),
        height=math.ceil(shown.imag),
        font_family="Helvetica,Arial,sans-serif",
        text_anchor="middle",
        direction="ltr",
    )


@exported_from("pytoep")
def card_svg(card: Card | str | None, *, lang: str = "en", width: int | None = None) -> str:
    """A picture of one card as the tables draw it, or with None of a card's back.

    `lang` gives the letters on the court cards, and `width` is in pixels: 52 if it is left out.
    """
    face, back, size = None if card is None else Card(card), catalogue(lang)["picture"]["face down"], CARD + 2 + 2j
    if face and face.suit is None and face.rank != "X":
        raise NotationError(f"the card {face} needs a suit")
    return document(-size / 2, size, width, face.describe(lang) if face else back, [card_shape(face, lang)])
