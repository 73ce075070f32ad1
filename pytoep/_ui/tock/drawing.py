"""A Tock board as SVG: wide, with each seat's name and cards beside its arm, or upright."""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from pytoep._ui.scene import Scene
from pytoep._ui.svg import GOLD, INK, PAPER, at, box, fitted, glyph, label, sticker, tag, turned
from pytoep._ui.tock import parts
from pytoep._ui.tock.marks import pieces
from pytoep._ui.tock.recent import Recent, recent
from pytoep._ui.upright import CHALK, LINE, MARGIN, WIDTH, Band, line, name_tag, open_hand, picture, wrapped
from pytoep.tock.state import State, View

_NAME = 124  # the width of one in a corner
_TAG = 33  # the height of a name between the arms of a star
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


def _notes(table: State | View, scene: Scene, seat: int) -> list[str]:
    return list(filter(None, [scene.notes[seat], parts.note(table, scene, seat)]))


def _seat(table: State | View, scene: Scene, board: parts.Board, seat: int) -> str:
    plate = scene.plate(seat, 168, board.colours[seat], glyph(parts.EMBLEMS[seat], 2, 0.95, "#fff"), 26)
    note = ", ".join(_notes(table, scene, seat))
    fill = GOLD if scene.say("burns") in note else "#9db7de" if seat % 2 else PAPER
    return at(-20j, scene.hand(seat, 176)) + at(35j, plate) + (at(61j, sticker(note, fill)) if note else "")


def _in_corner(table: State | View, scene: Scene, board: parts.Board, seat: int) -> str:
    """A name in the corner of the cross that is to the seat's left."""
    notes = [*_notes(table, scene, seat), scene.say("cards", table.hand_sizes[seat])]
    lines = wrapped(notes + [scene.say("dealer")] * (seat == table.dealer), _NAME)
    outward = board._arms[seat] * 1j * turned(45)
    left = MARGIN if outward.real < 0 else WIDTH - MARGIN - _NAME
    top = 16 if outward.imag < 0 else WIDTH - 16 - 28 - LINE * max(len(lines), 2)
    return at(complex(left, top), name_tag(scene, seat, _NAME, at(0, board.pawn(seat), scale=0.72), 26, lines))


def _scale(board: parts.Board) -> float:
    return round(WIDTH / 2 / board.radius, 3)


@lru_cache(maxsize=32)
def _gaps(board: parts.Board) -> list[tuple[complex, int]]:
    """By seat, the middle and the width of a name along the picture's edge, in the gap to the left of its arm."""
    holes = [parts.point_of(spot) * _scale(board) for spot in board.spots]

    def spots(seat: int) -> Iterator[tuple[complex, int]]:
        outward = board._arms[seat] * 1j * turned(150 / board.sides)
        aim = outward / abs(outward) * WIDTH / 2
        for width in range(112, 0, -6):
            x, y = (WIDTH - width) // 2 - 2, (WIDTH - _TAG) // 2 - 2
            edge = [complex(across, side) for across in range(-x, x + 1, 3) for side in (-y, y)]
            edge += [complex(side, down) for down in range(-y, y + 1, 3) for side in (-x, x)]
            near = [spot for spot in edge if abs(cmath.phase(spot / outward)) < 0.8 * math.pi / board.sides]
            yield from ((spot, width) for spot in sorted(near, key=lambda spot: abs(spot - aim)))

    def is_clear(spot: complex, width: int) -> bool:
        rim = 22 * _scale(board)
        return all(
            abs((hole - spot).real) > width / 2 + rim or abs((hole - spot).imag) > _TAG / 2 + rim for hole in holes
        )

    return [next(spot for spot in spots(seat) if is_clear(*spot)) for seat in range(board.rules.players)]


def _in_gap(table: State | View, scene: Scene, board: parts.Board, seat: int) -> str:
    """A name in its seat's colour, and beneath it the number of cards and the first note."""
    (middle, width), lit = _gaps(board)[seat], scene.is_lit(seat)
    colour = board.colours[seat]
    pill = box(complex(width - 2, 17), 9, fill=GOLD if lit else colour, stroke=colour, stroke_width=2.5)
    name = label(fitted(scene.names[seat], 13, width - 2), 0, 13, INK if lit else "#fff", bold=True)
    cards = box(12 + 14j, 2, fill="#34568b", stroke=CHALK) + label(table.hand_sizes[seat], 0, 12, "#fff")
    note = fitted(next(iter(_notes(table, scene, seat)), ""), 12, width - 8)
    below = at(complex(8 - width / 2, 10), cards, label(note, 9, 12, CHALK, "start"))
    return at(WIDTH / 2 * (1 + 1j) + middle, tag("g", at(-7.5j, pill, name) + below, data_name=seat))


def _upright(table: State | View, scene: Scene, width: int | None, lately: Recent | None) -> str:
    """For phones: a board as wide as the picture, with the names between its arms and any other open hands beneath."""
    board = parts.board_of(table.rules._plain(), scene.nearest, False)
    scale, name = _scale(board), _in_corner if board.sides == 4 else _in_gap
    drawn = pieces(table, scene, board, lately, 1 / scale)
    names = [name(table, scene, board, seat) for seat in scene.seats]
    bands = [
        Band(WIDTH, at(WIDTH / 2 * (1 + 1j), board.drawn, *drawn, scale=scale, data_board=board.sides) + "".join(names))
    ]
    for seat in scene.from_the_left():
        if cards := open_hand(scene, seat):
            bands.append(line(f"{fitted(scene.names[seat], 15, 110)}: {' '.join(cards)}", CHALK))
    title = scene.say("round", table.deal)
    return picture(scene, width, title, bands if scene.layout == "table" else [line(title, PAPER), *bands])


def draw(table: State | View, scene: Scene, width: int | None, marks_recent: bool) -> str:
    lately = recent(table) if marks_recent else None
    scene.gift = lately.gift if lately else None
    if scene.layout != "wide":
        return _upright(table, scene, width, lately)
    board = parts.board_of(table.rules._plain(), scene.nearest, True)
    (size, corners), scale = _layout(board), 1.15 if board.sides == 4 else 1
    drawn = [box(size, 34, fill="#7d4e2a") + box(size - 14 - 14j, 27, fill="#253746"), board.drawn]
    drawn += [at(corners[seat], _seat(table, scene, board, seat), scale=scale) for seat in scene.seats]
    return scene.picture(size, width, scene.say("round", table.deal), drawn + pieces(table, scene, board, lately))
