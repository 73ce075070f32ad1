"""What both of Tock's pictures are made of: the empty board, a pawn, and the note about a seat."""

from collections.abc import Iterator
from functools import lru_cache

from pytoep._ui.scene import Scene
from pytoep._ui.svg import INK, PAPER, STAR, at, glyph, label, tag, xy
from pytoep.tock.geometry import Geometry, Spot
from pytoep.tock.places import Place
from pytoep.tock.rules import Rules
from pytoep.tock.state import State, View
from pytoep.tock.table import Phase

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


def point_of(spot: Spot) -> complex:
    return complex(spot.x, spot.y)


class Board(Geometry):
    """The geometry, with the empty board `drawn`. If there is no room for numbers, some squares point the way."""

    def __init__(self, rules: Rules, seat: int, numbered: bool) -> None:
        super().__init__(rules, seat)
        self.sides, self._numbered = rules.track // rules.side, numbered
        self.squares = list(map(point_of, self.spots[: rules.track]))
        self.drawn = "\n".join([self._wood(), *self._track(), *map(self._home, range(rules.players))])

    def point(self, seat: int, place: Place, pawn: int = 0) -> complex:
        return point_of(self.spot(place, seat, pawn))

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
            if not self._numbered and (square % 3 == 0 or seat is not None):
                hole += self._chevron(square)
            yield at(point, hole, data_place=square)

    def _chevron(self, square: int) -> str:
        way = self.squares[(square + 1) % self.rules.track] - self.squares[square]
        path = "M" + "L".join(xy(corner * way / abs(way)) for corner in (-3 - 7j, 5, -3 + 7j))
        return tag("path", d=path, fill="none", stroke="#a98d5c", stroke_width=3.5)

    def _home(self, seat: int) -> str:
        """A seat's lane and base."""
        own, parts = [spot for spot in self.spots if spot.seat == seat], []
        for row in own[:4], own[4:]:
            line = f"M{xy(point_of(row[0]))}L{xy(point_of(row[-1]))}"
            for colour, width in ((self.colours[seat], 39), (self.tints[seat], 35)):
                parts.append(tag("path", d=line, stroke=colour, stroke_width=width, stroke_linecap="round"))
            for spot in row:
                hole = tag("circle", r=12.5, fill="#fff", opacity=0.6) + self._number(spot.place, "#4d4639")
                parts.append(at(point_of(spot), hole, data_place=spot.place, data_seat=seat))
        return "".join(parts)

    def pawn(self, seat: int, guard: bool = False) -> str:
        """A disc with its seat's emblem; a guard is a shield."""
        emblem, colour = glyph(EMBLEMS[seat], 0, 0.85, "#fff"), self.colours[seat]
        if guard:
            return tag("path", d=_SHIELD, fill=colour, stroke=INK, stroke_width=2.5) + emblem
        shadow = tag("circle", cy=2.5, r=16.5, fill="#000", opacity=0.35)
        return shadow + tag("circle", r=15, fill=colour, stroke="#fff", stroke_width=2) + emblem


board_of = lru_cache(maxsize=32)(Board)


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
