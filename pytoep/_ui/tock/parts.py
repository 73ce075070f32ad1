"""What both of Tock's pictures show: the board, the pawns, the last move, and what a picker offers."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from pytoep._ui.scene import Scene
from pytoep._ui.svg import GOLD, INK, PAPER, STAR, at, box, card_shape, glyph, label, remembered, tag, xy
from pytoep.tock.geometry import Geometry, Spot
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Place
from pytoep.tock.rules import Rules
from pytoep.tock.state import State, View
from pytoep.tock.table import Phase

if TYPE_CHECKING:
    from pytoep._ui.picker import Picker

EMBLEMS = (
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
_TARGET = "#5ff0e0"


def _point(spot: Spot) -> complex:
    return complex(spot.x, spot.y)


class Board(Geometry):
    """The geometry, with the empty board `drawn`. Squares have their numbers only if there is room to read them."""

    def __init__(self, rules: Rules, seat: int, numbered: bool) -> None:
        super().__init__(rules, seat)
        self.sides, self._numbered = rules.track // rules.side, numbered
        self.squares = list(map(_point, self.spots[: rules.track]))
        self.drawn = "\n".join([self._wood(), *self._track(), *map(self._home, range(rules.players))])

    def point(self, seat: int, place: Place, pawn: int = 0) -> complex:
        return _point(self.spot(place, seat, pawn))

    def _number(self, place: Place, fill: str, bold: bool = False) -> str:
        return label(place, 0, 13, fill, bold=bold) if self._numbered and not place.in_base else ""

    def _wood(self) -> str:
        outline = {"d": "M" + "L".join(map(xy, self.squares)) + "Z", "stroke_linejoin": "round"}
        edge = tag("path", fill="none", stroke="#c08f52", stroke_width=48, **outline)
        return edge + tag("path", fill="#f6ead0", stroke="#f6ead0", stroke_width=40, **outline)

    def _track(self) -> Iterator[str]:
        starts = {start: seat for seat, start in enumerate(self.rules.starts)}
        for square, point in enumerate(self.squares):
            if (seat := starts.get(square)) is None:
                hole = tag("circle", r=14.5, fill=PAPER, stroke="#bfa578") + self._number(Place(square), "#6b5636")
            else:
                hole = tag("circle", r=14, fill=self.tints[seat], stroke=self.colours[seat], stroke_width=3)
                hole += self._number(Place(square), INK, bold=True)
            yield at(point, hole, data_place=square)

    def _home(self, seat: int) -> str:
        """A seat's lane and base."""
        own, parts = [spot for spot in self.spots if spot.seat == seat], []
        for row in own[:4], own[4:]:
            line = f"M{xy(_point(row[0]))}L{xy(_point(row[-1]))}"
            for colour, width in ((self.colours[seat], 39), (self.tints[seat], 35)):
                parts.append(tag("path", d=line, stroke=colour, stroke_width=width, stroke_linecap="round"))
            for spot in row:
                hole = tag("circle", r=12.5, fill="#fff", opacity=0.6) + self._number(spot.place, "#4d4639")
                parts.append(at(_point(spot), hole, data_place=spot.place, data_seat=seat))
        return "".join(parts)

    def pawn(self, seat: int, guard: bool = False) -> str:
        """A disc with its seat's emblem; a guard is a shield."""
        emblem, colour = glyph(EMBLEMS[seat], 0, 0.85, "#fff"), self.colours[seat]
        if guard:
            return tag("path", d=_SHIELD, fill=colour, stroke=INK, stroke_width=2.5) + emblem
        shadow = tag("circle", cy=2.5, r=16.5, fill="#000", opacity=0.35)
        return shadow + tag("circle", r=15, fill=colour, stroke="#fff", stroke_width=2) + emblem


board_of = lru_cache(maxsize=32)(Board)


@remembered
def _placed(board: Board, seat: int, pawn: int, place: Place) -> str:
    name = str(place).rstrip("*")
    return at(board.point(seat, place, pawn), board.pawn(seat, place.is_guard), data_pawn=name, data_seat=seat)


def _pawns(table: State | View, scene: Scene, board: Board) -> Iterator[str]:
    for seat in scene.seats:
        for pawn, place in enumerate(scene.picker.pawns[seat] if scene.picker else table.pawns(seat)):
            yield _placed(board, seat, pawn, place)


def _arrow_ends(table: State | View, board: Board, seat: int, move: Move) -> list[tuple[complex, complex]]:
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


def _last_move(table: State | View, scene: Scene, board: Board, zoom: float) -> str:
    """Arrows for the last move that moved pawns, and its card in the middle. A move that is being picked hides them."""
    if table.last_move is None or (scene.picker and scene.picker.card):
        return ""
    seat, move = table.last_move
    card = box(56 + 76j, 8, fill=board.colours[seat]) + card_shape(move.card, scene.lang)
    card = at(0, card, at(24 - 34j, board.pawn(seat), scale=0.7), scale=max(round(0.72 * zoom, 2), 1))
    avoid = [] if move.swapped else board.squares  # a swap's two arrows must bend apart
    arrows = "".join(_arrow(*way, avoid) for way in _arrow_ends(table, board, seat, move))
    return tag("g", card + arrows, data_last_move=move, stroke_linejoin="round", pointer_events="none")


def _mark(words: str, fill: str, rim: str, zoom: float) -> str:
    size = math.ceil(12.5 * zoom)
    disc = tag("circle", r=max(17, round(0.3 * size * len(words) + 5)), fill=fill, stroke=rim, stroke_width=5)
    return disc + (label(words, 0, size, INK if fill == _TARGET else "#fff", bold=True) if words else "")


def _offers(scene: Scene, board: Board, picker: "Picker", zoom: float) -> Iterator[str]:
    """A pawn that can move has a gold ring and its square's number. A target has its steps, unless a pawn is there."""
    if not picker.card:
        return
    standing = {board.spot(place, s, i): s for s in scene.seats for i, place in enumerate(picker.pawns[s])}
    for spot in board.spots:
        choice, seat = scene.offered.get(spot.tap), standing.get(spot)
        if choice and choice.kind == "target":
            steps = str(abs(choice.steps or 0) or "")
            mark = _mark(steps, _TARGET, _TARGET, zoom) if seat is None else _mark("", "none", _TARGET, zoom)
        elif (choice or spot.tap == picker.selected) and seat is not None:
            mark = (
                _mark("", "none", GOLD, zoom)
                if spot.place.in_base
                else _mark(str(spot.place), board.colours[seat], GOLD, zoom)
            )
        else:
            continue
        yield at(_point(spot), mark, data_tap=choice and spot.tap, pointer_events="all")


def pieces(table: State | View, scene: Scene, board: Board, zoom: float = 1) -> list[str]:
    """All that lies on the board. `zoom` enlarges what has to be read, for a board that is drawn small."""
    offers = _offers(scene, board, scene.picker, zoom) if scene.picker else ()
    return [*_pawns(table, scene, board), _last_move(table, scene, board, zoom), *offers]


def note(table: State | View, scene: Scene, seat: int) -> str:
    """That a seat must burn a card, or else whose side it is on."""
    if table.phase is Phase.BURN and seat == table.turn:
        return scene.say("burns")
    if not table.rules.teams:
        return ""
    number, team = next((number, team) for number, team in enumerate(table.teams, 1) if seat in team)
    if isinstance(table, State) or table.seat is None or len(team) > 2:
        return scene.say("team", number)
    return scene.say("partner") if table.seat in team and table.seat != seat else ""
