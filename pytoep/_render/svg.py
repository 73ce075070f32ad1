"""What the pictures of both games are made of: shapes, text, cards and name plates.

A picture has no ids, classes or style sheet, so that any number of them can share a page with anything else.
Points are complex numbers, with y pointing down: multiplying by `turned(degrees)` rotates one clockwise.
"""

import cmath
import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from html import escape

from pytoep._base.state import AnyState, BaseState
from pytoep._base.view import AnyView
from pytoep._util.checks import within
from pytoep._util.lazy import exported_from
from pytoep.cards import Card
from pytoep.errors import NotationError
from pytoep.words import Names
from pytoep.words._pictures import phrases
from pytoep.words._sentences import shown_names

INK, PAPER, GOLD, SLATE = "#22272e", "#fffdf7", "#ffc83d", "#27313b"
CARD = 50 + 70j
_RING = {"stroke": GOLD, "stroke_width": 4}
_RIM = {"stroke": "#fff", "stroke_opacity": 0.33}  # a colour of SVG 1.1 has no alpha

# Suits are drawn, since a font may lack them or make emoji of them. Each fits a square of 20 about the origin.
_SUITS = {
    "c": "M-1 2A4.6 4.6 0 1 1-3.4-2.4A4.6 4.6 0 1 1 3.4-2.4A4.6 4.6 0 1 1 1 2Q1 8 4 10H-4Q-1 8-1 2Z",
    "d": "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    "h": "M0 10C-3 5-10 1-10-4C-10-10-2-11 0-4.5C2-11 10-10 10-4C10 1 3 5 0 10Z",
    "s": "M0-10C3-5 9-2 9 2.5C9 7 3 8 1 4Q1 8 4 10H-4Q-1 8-1 4C-3 8-9 7-9 2.5C-9-2-3-5 0-10Z",
}
STAR = "M0-10L2.9-3.6 9.9-2.8 4.7 1.9 6.1 8.8 0 5.3-6.1 8.8-4.7 1.9-9.9-2.8-2.9-3.6Z"


def turned(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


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


def box(size: complex, radius: float, **attributes: object) -> str:
    (x, y), (width, height) = xy(-size / 2).split(), xy(size).split()
    return tag("rect", x=x, y=y, width=width, height=height, rx=f"{radius:g}", **attributes)


def glyph(path: str, point: complex, scale: float, fill: str) -> str:
    return tag("path", d=path, transform=f"translate({xy(point)}) scale({scale})", fill=fill)


def label(words: object, point: complex, size: int, fill: str, anchor: str | None = None, bold: bool = False) -> str:
    """Text that is centred on a point, or starts or ends there."""
    x, y = xy(point + 0.35j * size).split()
    weight = "bold" if bold else None
    return tag("text", escape(str(words)), x=x, y=y, font_size=size, fill=fill, text_anchor=anchor, font_weight=weight)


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


def fitted(words: str, size: int, room: float) -> str:
    """The words, cut short if they need more room."""
    if width_of(words, size) <= room:
        return words
    while words and width_of(words, size) > room - size:
        words = words[:-1]
    return words.rstrip() + "…"


def sticker(words: str, fill: str = GOLD) -> str:
    return box(complex(width_of(words, 12) + 14, 18), 9, fill=fill) + label(words, 0, 12, INK, bold=True)


def _face(card: Card, lang: str) -> str:
    blank = box(CARD, 5, fill=PAPER, stroke="#8b8f94")
    if card.suit is None:
        return blank + glyph(STAR, -14 - 23j, 0.8, "#7d45b5") + glyph(STAR, 5 + 13j, 1.6, "#7d45b5")
    suit, colour = _SUITS[card.suit], "#cf2233" if card.suit in "dh" else INK
    letters = Card(card.rank).short(lang)
    rank = label(letters, -13 - 22j, 19 if len(letters) == 1 else 17, colour, bold=True)
    return blank + rank + glyph(suit, -13.5 - 4j, 0.6, colour) + glyph(suit, 9.5 + 16j, 1.2, colour)


def _back() -> str:
    blank = box(CARD, 5, fill=PAPER, stroke="#8b8f94") + box(CARD - 7 - 7j, 3, fill="#34568b")
    return blank + tag("path", d="M0-25L16 0 0 25-16 0ZM0-13L8 0 0 13-8 0Z", fill="none", stroke="#9db7de")


@lru_cache(maxsize=256)
def card_shape(card: Card | None, lang: str) -> str:
    """A card's face, or with None its back."""
    return _back() if card is None else _face(card, lang)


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
    face, back, size = None if card is None else Card(card), phrases(lang)["face down"], CARD + 2 + 2j
    if face and face.suit is None and face.rank != "X":
        raise NotationError(f"the card {face} needs a suit")
    return document(-size / 2, size, width, face.describe(lang) if face else back, [card_shape(face, lang)])


class Scene:
    """Who sits at a table, and what the picture may show of them."""

    def __init__(self, table: AnyState | AnyView, names: Names | None, lang: str) -> None:
        self.table, self.seats = table, range(table.rules.players)
        self.lang, self._phrases = lang, phrases(lang)
        given = shown_names(names, table.rules.players)
        self.names = [name or self.say("seat", seat) for seat, name in enumerate(given)]
        self.hands: list[Sequence[Card | None]] = [[None] * size for size in table.hand_sizes]
        for seat, hand in table._known_hands().items():
            self.hands[seat] = table.rules.in_order(hand)
        self.nearest = 0 if isinstance(table, BaseState) else table.seat or 0

    def say(self, phrase: str, *values: object) -> str:
        return self._phrases[phrase].format(*values)

    def hand(self, seat: int, room: float) -> str:
        """A seat's cards, fanned out."""
        cards, drawn = self.hands[seat], []
        step = min(46 if any(cards) else 20, (room - CARD.real) / max(len(cards) - 1, 1))
        bend = 1 if len(cards) <= 6 else 0.4  # the ends of a longer fan would sink behind the name plate
        for index, card in enumerate(cards):
            offset = index - (len(cards) - 1) / 2
            pose = f"translate({xy(complex(offset * step, offset**2 * 0.9 * bend))}) rotate({offset * 3 * bend:g})"
            drawn.append(tag("g", card_shape(card, self.lang), transform=pose, data_card=card))
        return tag("g", "".join(drawn), data_hand=seat)

    def plate(self, seat: int, width: int, fill: str, badge: str, badge_width: float) -> str:
        """A seat's name beside a badge. The seat on turn and the winners are ringed, and the dealer has a button."""
        table, left = self.table, -width / 2
        lit = seat == table.turn or seat in table.winners
        name = fitted(self.names[seat], 16, width - badge_width - 24)
        parts = [
            box(complex(width, 36), 18, fill=fill, **(_RING if lit else _RIM)),
            label(name, left + badge_width + 10, 16, "#fff", "start", bold=True),
            at(left + badge_width / 2 + 4, badge),
        ]
        if seat == table.dealer:
            button = tag("circle", r=11, fill=PAPER, stroke=INK) + label("D", 0, 13, INK, bold=True)
            parts.append(at(-left - 4 + 16j, button))
        if lit:
            mark = STAR if table.is_over else "M-5-10L9 0-5 10Z"
            parts.append(at(left - 14, tag("path", d=mark, fill=GOLD, stroke=INK, stroke_linejoin="round")))
        return "".join(parts)

    def _status(self, phase: str) -> str:
        """Who is to do what, or who has won."""
        seats = self.table.winners if self.table.turn is None else (self.table.turn,)
        room = min(220, 400 / len(seats))
        return self.say(phase, " & ".join(fitted(self.names[seat], 17, room) for seat in seats))

    def picture(self, size: complex, width: int | None, title: str, phase: str, parts: list[str]) -> str:
        """The document: the parts about the middle of an area of `size`, and a caption beneath."""
        whole = size + 46j
        caption = f"{title} · {self._status(phase)}"
        bar = box(complex(min(width_of(caption, 17) + 32, size.real), 36), 18, fill=SLATE, **_RIM)
        foot = at(complex(0, size.imag / 2 + 26), bar, label(caption, 0, 17, "#fff"))
        return document(-size / 2, whole, width, caption, [*parts, foot])
