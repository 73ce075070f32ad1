"""A Tock board as SVG: a cross for four sides, a star for more. Each arm has its gate in the middle of its tip."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from pytoep._render.svg import INK, PAPER, STAR, Scene, at, box, card_shape, glyph, label, sticker, tag, turned, xy
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Place
from pytoep.tock.rules import Rules
from pytoep.tock.state import State, View
from pytoep.tock.table import Phase
from pytoep.words import Names

_PITCH = 34  # from one square to the next
_COLOURS = ("#cf3a2f", "#2470d4", "#c27800", "#1c8a52", "#8a4bc9", "#56616b", "#dd4a9e", "#0b93a3")
_TINTS = ("#f7cdc6", "#c8dcf6", "#fbe0a0", "#c3e7d0", "#e0cff3", "#d2d8dd", "#fbd3ea", "#b9e9ee")
_EMBLEMS = (
    "M-8 0A8 8 0 1 0 8 0A8 8 0 1 0-8 0Z",
    "M0-10L9.5 7H-9.5Z",
    "M-7.5-7.5H7.5V7.5H-7.5Z",
    STAR,
    "M0-10.5L9.5 0 0 10.5-9.5 0Z",
    "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
    "M4-9.5A10 10 0 1 0 4 9.5A11 11 0 0 1 4-9.5Z",
    "M-8-9H8L2 0 8 9H-8L-2 0Z",
)
_SHIELD = "M0-20Q8-15 17-15V0Q17 14 0 22Q-17 14-17 0V-15Q-8-15 0-20Z"
_SEAT = 108 + 70j  # from the middle of a seat's hand and name plate to their furthest corner


class _Board:
    """Where everything lies, with the arm of the seat `nearest` pointing down."""

    def __init__(self, rules: Rules, nearest: int) -> None:
        self.rules, self.sides = rules, rules.track // rules.side
        edge = (rules.side - 4) // 2  # the steps along an arm; its tip has the other four
        root = 2 / math.tan(math.pi / self.sides)
        # Between narrow arms the squares on either side of a corner would overlap, so the first step is longer.
        self.tip = root + edge + (0.5 / math.sin(math.pi / self.sides) - 1 if self.sides > 6 else 0)
        # One arm clockwise, from the corner that it shares with the arm before.
        arm = [complex(2, root), *(complex(2, self.tip - edge + step) for step in range(1, edge))]
        arm += [complex(2 - step, self.tip) for step in range(4)]
        arm += [complex(-2, self.tip - step) for step in range(edge)]
        first = rules.gates[nearest] - edge - 2
        laid = (divmod((square - first) % rules.track, rules.side) for square in range(rules.track))
        self.squares = [_PITCH * arm[step] * turned(360 * side / self.sides) for side, step in laid]
        self.arms = [self.squares[gate] / self.tip / 1j for gate in rules.gates]  # each seat's turn and scale
        self.corners = [self._corner(seat) for seat in range(rules.players)]
        self.size = self._size()
        self.drawn = "\n".join([self._wood(), *self._track(), *map(self._home, range(rules.players))])

    def point(self, seat: int, place: Place, pawn: int = 0) -> complex:
        if place.square is not None:
            return self.squares[place.square]
        if place.lane is not None:
            return self.arms[seat] * 1j * (self.tip - place.lane)
        return self.arms[seat] * complex(pawn - 1.5, self.tip + 1.5)

    def _corner(self, seat: int) -> complex:
        """The free space to a seat's left. Between narrow arms it is the nearest spot that is clear of the board."""
        outward = self.arms[seat] * 1j * turned(180 / self.sides)
        if self.sides in (4, 6):
            return outward * (1.4 * (self.tip / 2 + 2.45) if self.sides == 4 else 0.5 * self.tip + 6.6)
        bases = [self.point(owner, Place("base"), pawn) for owner in range(self.rules.players) for pawn in range(4)]
        spots = (outward * quarters / 4 for quarters in count(int(4 * self.tip) - 8))
        return next(spot for spot in spots if all(_gap(spot, hole) > 24 for hole in (*bases, *self.squares)))

    def _size(self) -> complex:
        arms = _PITCH * (self.tip + 2.6)
        if self.sides == 4:
            return 2 * complex(arms, arms)
        across = max(abs(corner.real) for corner in self.corners) + _SEAT.real + 12
        down = max(abs(corner.imag) for corner in self.corners) + _SEAT.imag + 16
        return 2 * complex(max(arms, across), arms if self.sides == 6 else max(arms, down))

    def _wood(self) -> str:
        outline = "M" + "L".join(map(xy, self.squares)) + "Z"
        return (
            box(self.size, 34, fill="#7d4e2a")
            + box(self.size - 14 - 14j, 27, fill="#253746")
            + tag("path", d=outline, fill="none", stroke="#c08f52", stroke_width=48, stroke_linejoin="round")
            + tag("path", d=outline, fill="#f6ead0", stroke="#f6ead0", stroke_width=40, stroke_linejoin="round")
        )

    def _track(self) -> Iterator[str]:
        starts = {start: seat for seat, start in enumerate(self.rules.starts)}
        for square, point in enumerate(self.squares):
            yield at(point, _hole(str(square), starts.get(square)), data_place=square)

    def _home(self, seat: int) -> str:
        """A seat's lane and base."""
        parts = []
        for names in (["h1", "h2", "h3", "h4"], ["base"] * 4):
            row = [self.point(seat, Place(name), pawn) for pawn, name in enumerate(names)]
            line = f"M{xy(row[0])}L{xy(row[-1])}"
            for colour, width in ((_COLOURS[seat], 39), (_TINTS[seat], 35)):
                parts.append(tag("path", d=line, stroke=colour, stroke_width=width, stroke_linecap="round"))
            for point, name in zip(row, names, strict=True):
                hole = tag("circle", r=12.5, fill="#fff", opacity=0.6)
                hole += "" if name == "base" else label(name, 0, 13, "#4d4639")
                parts.append(at(point, hole, data_place=name, data_seat=seat))
        return "".join(parts)


_board = lru_cache(maxsize=32)(_Board)


def _gap(seat: complex, point: complex) -> float:
    """How far a point is from the hand and name plate that are drawn about `seat`."""
    apart = point - seat
    return math.hypot(max(abs(apart.real) - _SEAT.real, 0), max(abs(apart.imag) - _SEAT.imag, 0))


def _hole(number: str, start_of: int | None) -> str:
    if start_of is None:
        return tag("circle", r=14.5, fill=PAPER, stroke="#bfa578") + label(number, 0, 13, "#6b5636")
    ring = tag("circle", r=14, fill=_TINTS[start_of], stroke=_COLOURS[start_of], stroke_width=3)
    return ring + label(number, 0, 13, INK, bold=True)


def _pawn(seat: int, guard: bool = False) -> str:
    """A disc with its seat's emblem; a guard is a shield."""
    emblem = glyph(_EMBLEMS[seat], 0, 0.85, "#fff")
    if guard:
        return tag("path", d=_SHIELD, fill=_COLOURS[seat], stroke=INK, stroke_width=2.5) + emblem
    shadow = tag("circle", cy=2.5, r=16.5, fill="#000", opacity=0.35)
    return shadow + tag("circle", r=15, fill=_COLOURS[seat], stroke="#fff", stroke_width=2) + emblem


def _pawns(table: State | View, board: _Board, seat: int) -> Iterator[str]:
    for pawn, place in enumerate(table.pawns(seat)):
        name = str(place).rstrip("*")
        yield at(board.point(seat, place, pawn), _pawn(seat, place.is_guard), data_pawn=name, data_seat=seat)


def _arrow_ends(table: State | View, board: _Board, seat: int, move: Move) -> list[tuple[complex, complex]]:
    """Where each pawn of the last move came from and went to."""
    if move.kind is Kind.OUT:
        owner = table._last_move_owner(0)
        start = table.rules.starts[owner]
        pawn = [place.square for place in table.pawns(owner)].index(start)
        return [(board.point(owner, Place("base"), pawn), board.squares[start])]
    if move.kind is Kind.SWAP:
        one, two = (board.point(seat, place) for place in move.swapped)
        return [(one, two), (two, one)]
    legs = [(table._last_move_owner(index), *leg) for index, leg in enumerate(move.legs)]
    return [(board.point(owner, origin), board.point(owner, target)) for owner, origin, target in reversed(legs)]


def _arrow(origin: complex, target: complex, avoid: list[complex]) -> str:
    """An arc from the edge of one square to the edge of another. It bends inwards, unless that hides a square."""
    middle, length = (origin + target) / 2, abs(target - origin)
    aside = (target - origin) / length * 1j * max(44, length / 4)
    in_way = [any(abs(middle + side / 2 - point) < 20 for point in avoid) for side in (aside, -aside)]
    bend = middle - aside if in_way == [True, False] else middle + aside
    leaving, arriving = (bend - origin) / abs(bend - origin), (target - bend) / abs(target - bend)
    point = target - 16 * arriving
    neck = point - 11 * arriving
    shaft = f"M{xy(origin + 15 * leaving)}Q{xy(bend)} {xy(neck)}"
    head = f"M{xy(point)}L{xy(neck + 5.5j * arriving)} {xy(neck - 5.5j * arriving)}Z"
    ring = at(origin, tag("circle", r=16, fill="none", stroke=INK, stroke_width=2, stroke_dasharray="4 3.2"))
    return ring + "".join(
        tag("path", d=shaft, fill="none", stroke=colour, stroke_width=width + 2)
        + tag("path", d=head, fill=colour, stroke=colour, stroke_width=width)
        for colour, width in ((PAPER, 4), (INK, 1))
    )


def _last_move(table: State | View, board: _Board, lang: str) -> str:
    """Arrows for the last move that moved pawns, and its card in the middle."""
    if table.last_move is None:
        return ""
    seat, move = table.last_move
    card = box(56 + 76j, 8, fill=_COLOURS[seat]) + card_shape(move.card, lang)
    card += at(24 - 34j, _pawn(seat), scale=0.7)
    avoid = [] if move.swapped else board.squares  # a swap's two arrows must bend apart
    arrows = "".join(_arrow(*way, avoid) for way in _arrow_ends(table, board, seat, move))
    return tag("g", card + arrows, data_last_move=move, stroke_linejoin="round", pointer_events="none")


def _note(table: State | View, scene: Scene, seat: int) -> str:
    """That a seat must burn a card, or else its team where partners do not simply sit opposite."""
    if table.phase is Phase.BURN and seat == table.turn:
        return at(61j, sticker(scene.say("burns")))
    if table.rules.team_size == 2:
        return ""
    team = next(number for number, seats in enumerate(table.teams) if seat in seats)
    return at(61j, sticker(scene.say("team", team + 1), (PAPER, "#9db7de")[team]))


def draw(table: State | View, names: Names | None, lang: str, width: int | None) -> str:
    scene = Scene(table, names, lang)
    board = _board(table.rules._plain(), scene.nearest)
    parts = [board.drawn]
    for seat in scene.seats:
        plate = scene.plate(seat, 168, _COLOURS[seat], glyph(_EMBLEMS[seat], 2, 0.95, "#fff"), 26)
        hand, note = at(-20j, scene.hand(seat, 176)), _note(table, scene, seat)
        parts.append(at(board.corners[seat], hand, at(35j, plate), note, scale=1.15 if board.sides == 4 else 1))
        parts += _pawns(table, board, seat)
    parts.append(_last_move(table, board, lang))
    return scene.picture(board.size, width, scene.say("deal", table.deal), table.phase, parts)
