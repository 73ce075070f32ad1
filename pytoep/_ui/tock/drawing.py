"""A Tock board as SVG: wide, with each seat's name and cards beside its arm, or upright."""

import math
from functools import lru_cache
from itertools import count

from pytoep._ui.scene import Scene
from pytoep._ui.svg import GOLD, PAPER, at, box, glyph, sticker, turned
from pytoep._ui.tock import parts
from pytoep._ui.upright import LINE, MARGIN, WIDTH, Band, name_tag, open_hand, picture, wrapped
from pytoep.tock.state import State, View

_NAME = 124  # the width of one: three fit on a row, and one in a corner
_SEAT = 108 + 70j  # from the middle of a seat's hand and name plate to their furthest corner


def _gap(seat: complex, point: complex) -> float:
    """How far a point is from the hand and name plate that are drawn about `seat`."""
    apart = point - seat
    return math.hypot(max(abs(apart.real) - _SEAT.real, 0), max(abs(apart.imag) - _SEAT.imag, 0))


def _corner(board: parts.Board, seat: int) -> complex:
    """The free space to a seat's left. Between narrow arms it is the nearest spot that is clear of the board."""
    outward, tip = board._arms[seat] * 1j * turned(180 / board.sides), board._tip
    if board.sides in (4, 6):
        return outward * (1.4 * (tip / 2 + 2.45) if board.sides == 4 else 0.5 * tip + 6.6)
    holes = [complex(spot.x, spot.y) for spot in board.spots]
    spots = (outward * quarters / 4 for quarters in count(int(4 * tip) - 8))
    return next(spot for spot in spots if all(_gap(spot, hole) > 24 for hole in holes))


@lru_cache(maxsize=32)
def _layout(board: parts.Board) -> tuple[complex, list[complex]]:
    """The table's size, and where each seat is."""
    corners, arms = [_corner(board, seat) for seat in range(board.rules.players)], board.pitch * (board._tip + 2.6)
    if board.sides == 4:
        return 2 * complex(arms, arms), corners
    across = max(abs(corner.real) for corner in corners) + _SEAT.real + 12
    down = max(abs(corner.imag) for corner in corners) + _SEAT.imag + 16
    return 2 * complex(max(arms, across), arms if board.sides == 6 else max(arms, down)), corners


def _seat(table: State | View, scene: Scene, board: parts.Board, seat: int) -> str:
    plate = scene.plate(seat, 168, board.colours[seat], glyph(parts.EMBLEMS[seat], 2, 0.95, "#fff"), 26)
    note = parts.note(table, scene, seat)
    fill = GOLD if note == scene.say("burns") else "#9db7de" if seat % 2 else PAPER
    return at(-20j, scene.hand(seat, 176)) + at(35j, plate) + (at(61j, sticker(note, fill)) if note else "")


def _name(table: State | View, scene: Scene, board: parts.Board, seat: int) -> Band:
    size = table.hand_sizes[seat]
    cards = open_hand(scene, seat) or [scene.say("cards", size)]
    notes = [parts.note(table, scene, seat), *cards, scene.say("dealer") * (seat == table.dealer and board.sides == 4)]
    lines = wrapped(filter(None, notes), _NAME)
    return Band(28 + LINE * len(lines), name_tag(scene, seat, _NAME, at(0, board.pawn(seat), scale=0.72), 26, lines))


def _in_corner(board: parts.Board, seat: int, name: Band) -> str:
    """The corner to the seat's left."""
    outward = board._arms[seat] * 1j * turned(45)
    left = MARGIN if outward.real < 0 else WIDTH - MARGIN - _NAME
    return at(complex(left, 16 if outward.imag < 0 else WIDTH - 16 - max(name.height, 62)), name.drawn)


def _in_rows(names: list[Band]) -> list[Band]:
    rows = [names[first : first + 3] for first in range(0, len(names), 3)]
    return [
        Band(
            max(name.height for name in row), "".join(at(4 + (_NAME + 5) * i, name.drawn) for i, name in enumerate(row))
        )
        for row in rows
    ]


def _upright(table: State | View, scene: Scene, width: int | None) -> str:
    """For phones: a board as wide as the picture. Names go in the corners of a cross, and above a star."""
    board = parts.board_of(table.rules._plain(), scene.nearest, False)
    scale, names = round(WIDTH / 2 / board.radius, 3), {s: _name(table, scene, board, s) for s in scene.from_the_left()}
    pieces = parts.pieces(table, scene, board, 1 / scale)
    drawn = at(WIDTH / 2 * (1 + 1j), board.drawn, *pieces, scale=scale, data_board=board.sides)
    if board.sides == 4:
        bands = [Band(WIDTH, drawn + "".join(_in_corner(board, *named) for named in names.items()))]
    else:
        bands = [*_in_rows(list(names.values())), Band(WIDTH, drawn)]
    return picture(scene, width, scene.say("round", table.deal), bands)


def draw(table: State | View, scene: Scene, width: int | None) -> str:
    if scene.layout != "wide":
        return _upright(table, scene, width)
    board = parts.board_of(table.rules._plain(), scene.nearest, True)
    (size, corners), scale = _layout(board), 1.15 if board.sides == 4 else 1
    drawn = [box(size, 34, fill="#7d4e2a") + box(size - 14 - 14j, 27, fill="#253746"), board.drawn]
    drawn += [at(corners[seat], _seat(table, scene, board, seat), scale=scale) for seat in scene.seats]
    return scene.picture(size, width, scene.say("round", table.deal), drawn + parts.pieces(table, scene, board))
