"""A Tock board for phones, as wide as the picture. Names go in the corners of a cross, and above a star."""

from pytoep._render.scene import Scene
from pytoep._render.svg import at, turned
from pytoep._render.upright import LINE, MARGIN, WIDTH, Band, name_tag, open_hand, picture, wrapped
from pytoep.tock import _parts
from pytoep.tock.state import State, View

_NAME = 124  # the width of one: three fit on a row, and one in a corner


def _name(table: State | View, scene: Scene, board: _parts.Board, seat: int) -> Band:
    size = table.hand_sizes[seat]
    cards = open_hand(scene, seat) or [scene.say("card" if size == 1 else "cards", size)]
    notes = [_parts.note(table, scene, seat), *cards, scene.say("dealer") * (seat == table.dealer and board.sides == 4)]
    lines = wrapped(filter(None, notes), _NAME)
    return Band(28 + LINE * len(lines), name_tag(scene, seat, _NAME, at(0, board.pawn(seat), scale=0.72), 26, lines))


def _in_corner(board: _parts.Board, seat: int, name: Band) -> str:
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


def draw(table: State | View, scene: Scene, width: int | None) -> str:
    board = _parts.board_of(table.rules._plain(), scene.nearest, False)
    scale, names = round(WIDTH / 2 / board.radius, 3), {s: _name(table, scene, board, s) for s in scene.from_the_left()}
    pieces = _parts.pieces(table, scene, board, 1 / scale)
    drawn = at(WIDTH / 2 * (1 + 1j), board.drawn, *pieces, scale=scale, data_board=board.sides)
    if board.sides == 4:
        bands = [Band(WIDTH, drawn + "".join(_in_corner(board, *named) for named in names.items()))]
    else:
        bands = [*_in_rows(list(names.values())), Band(WIDTH, drawn)]
    return picture(scene, width, scene.say("round", table.deal), bands)
