"""The frame of a picture for phones, in either game. At its natural width of 390, no text is smaller than 12."""

from collections.abc import Iterable
from typing import NamedTuple

from pytoep._ui.scene import Scene
from pytoep._ui.svg import CARD, GOLD, INK, SLATE, at, box, document, fitted, label, tag, width_of

WIDTH, MARGIN = 390, 6
LINE = 17  # of a note
CHALK = "#dbe7e0"


class Band(NamedTuple):
    """A strip across the picture, drawn from its top left corner."""

    height: float
    drawn: str


def wrapped(notes: Iterable[str], room: float) -> list[str]:
    """Short notes, as many on a line as fit."""
    lines: list[str] = []
    for note in notes:
        if lines and width_of(f"{lines[-1]}, {note}", 13) <= room:
            lines[-1] += f", {note}"
        else:
            lines.append(fitted(note, 13, room))
    return lines


def name_tag(scene: Scene, seat: int, room: float, badge: str, badge_width: float, lines: list[str]) -> str:
    """From its top left corner: a badge and a name, which is lit for the seat on turn, and lines of notes beneath."""
    lit = scene.is_lit(seat)
    name = fitted(scene.names[seat], 15, room - badge_width - 10)
    parts = [at(room / 2 + 13j, box(complex(room, 26), 13, fill=GOLD))] * lit
    parts += [at(badge_width / 2 + 13j, badge)]
    parts += [label(name, badge_width + 4 + 13j, 15, INK if lit else "#fff", "start", bold=True)]
    parts += [label(note, complex(3, 35 + LINE * row), 13, CHALK, "start") for row, note in enumerate(lines)]
    return tag("g", "".join(parts), data_name=seat)


def open_hand(scene: Scene, seat: int) -> list[str]:
    """A note with the cards of a seat that has no row of its own, if the picture may show them."""
    cards = [card.short(scene.lang) for card in scene.hands[seat] if card and seat != scene.nearest]
    return [" ".join(cards[first : first + 4]) for first in range(0, len(cards), 4)]


def _hand(scene: Scene) -> Band:
    """The cards lie side by side, and even eight are 44 wide."""
    cards, seat = scene.hands[scene.nearest], scene.nearest
    step = min((WIDTH - MARGIN) / max(len(cards), 1), 68)
    scale, first = round((step - 3) / CARD.real, 2), (WIDTH - step * (len(cards) - 1)) / 2
    drawn = [scene.held(seat, i, f"translate({first + step * i:.1f} 58) scale({scale})") for i in range(len(cards))]
    return Band(110, tag("g", "".join(drawn), data_hand=seat))


def line(words: str, fill: str) -> Band:
    return Band(26, label(fitted(words, 15, WIDTH - 2 * MARGIN), WIDTH / 2 + 14j, 15, fill))


def picture(scene: Scene, width: int | None, title: str, bands: list[Band]) -> str:
    status = scene.status(room=300)
    foot = [line(status, GOLD), _hand(scene)] if scene.layout == "upright" else []
    parts, top = [], 0.0
    for band in [*bands, *foot]:
        parts.append(at(1j * top, band.drawn))
        top += band.height
    size = complex(WIDTH, top)
    ground = at(size / 2, box(size, 12, fill=SLATE), data_gift=scene.gift if scene.layout == "table" else None)
    return document(0, size, width, f"{title} · {status}", [ground, *parts])
