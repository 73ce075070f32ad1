"""A Tock board as SVG, with each seat's name and cards beside its arm."""

import math
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING

from pytoep._render.scene import Scene
from pytoep._render.svg import GOLD, PAPER, at, box, glyph, sticker, turned
from pytoep.tock import _parts, _upright
from pytoep.tock.state import State, View
from pytoep.words import Names

if TYPE_CHECKING:
    from pytoep._base.picker import Picker

_SEAT = 108 + 70j  # from the middle of a seat's hand and name plate to their furthest corner


def _gap(seat: complex, point: complex) -> float:
    """How far a point is from the hand and name plate that are drawn about `seat`."""
    apart = point - seat
    return math.hypot(max(abs(apart.real) - _SEAT.real, 0), max(abs(apart.imag) - _SEAT.imag, 0))


def _corner(board: _parts.Board, seat: int) -> complex:
    """The free space to a seat's left. Between narrow arms it is the nearest spot that is clear of the board."""
    outward, tip = board._arms[seat] * 1j * turned(180 / board.sides), board._tip
    if board.sides in (4, 6):
        return outward * (1.4 * (tip / 2 + 2.45) if board.sides == 4 else 0.5 * tip + 6.6)
    holes = [complex(spot.x, spot.y) for spot in board.spots]
    spots = (outward * quarters / 4 for quarters in count(int(4 * tip) - 8))
    return next(spot for spot in spots if all(_gap(spot, hole) > 24 for hole in holes))


@lru_cache(maxsize=32)
def _layout(board: _parts.Board) -> tuple[complex, list[complex]]:
    """The table's size, and where each seat is."""
    corners, arms = [_corner(board, seat) for seat in range(board.rules.players)], board.pitch * (board._tip + 2.6)
    if board.sides == 4:
        return 2 * complex(arms, arms), corners
    across = max(abs(corner.real) for corner in corners) + _SEAT.real + 12
    down = max(abs(corner.imag) for corner in corners) + _SEAT.imag + 16
    return 2 * complex(max(arms, across), arms if board.sides == 6 else max(arms, down)), corners


def _seat(table: State | View, scene: Scene, board: _parts.Board, seat: int) -> str:
    plate = scene.plate(seat, 168, board.colours[seat], glyph(_parts.EMBLEMS[seat], 2, 0.95, "#fff"), 26)
    note = _parts.note(table, scene, seat)
    fill = GOLD if note == scene.say("burns") else "#9db7de" if seat % 2 else PAPER
    return at(-20j, scene.hand(seat, 176)) + at(35j, plate) + (at(61j, sticker(note, fill)) if note else "")


def draw(
    table: State | View,
    names: Names | None,
    lang: str,
    width: int | None,
    last_round: bool = False,
    layout: str = "wide",
    picker: "Picker | None" = None,
) -> str:
    scene = Scene(table, names, lang, layout, picker)
    if layout != "wide":
        return _upright.draw(table, scene, width)
    board = _parts.board_of(table.rules._plain(), scene.nearest, True)
    (size, corners), scale = _layout(board), 1.15 if board.sides == 4 else 1
    parts = [box(size, 34, fill="#7d4e2a") + box(size - 14 - 14j, 27, fill="#253746"), board.drawn]
    parts += [at(corners[seat], _seat(table, scene, board, seat), scale=scale) for seat in scene.seats]
    return scene.picture(size, width, scene.say("round", table.deal), parts + _parts.pieces(table, scene, board))
