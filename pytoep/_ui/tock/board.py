"""The Tock board in text. A free square shows its number, `[A]` is a pawn and `*A*` a guard."""

from collections import defaultdict
from collections.abc import Sequence

from rich.text import Text

from pytoep.tock.table import TockTable

COLOURS = ("cyan", "yellow", "green", "magenta", "bright_blue", "bright_red", "bright_cyan", "bright_magenta")
NAME_WIDTH = 12

_CELL = 3
_INWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))  # from the bottom, left, top and right


class Board:
    """By seat, `letters` mark the pawns, and `hands` are as they are to be shown, if at all."""

    def __init__(
        self, table: TockTable, names: Sequence[str], letters: Sequence[str], hands: Sequence[Text] = ()
    ) -> None:
        self._rules, self._names, self._letters = table.rules, names, letters
        self._hands = hands or [Text()] * table.rules.players
        self._pawns = [table.pawns(seat) for seat in range(table.rules.players)]
        self._track = [Text(f"{square:^3}" if square < 10 else f"{square:>3}", "dim") for square in self._squares()]
        for seat, start in enumerate(self._rules.starts):
            self._track[start].style = f"bold {COLOURS[seat]}"
        for seat, places in enumerate(self._pawns):
            for place in places:
                if place.square is not None:
                    self._track[place.square] = self._pawn(seat, place.is_guard)

    def _squares(self) -> range:
        return range(self._rules.track)

    def _pawn(self, seat: int, is_guard: bool = False) -> Text:
        letter = self._letters[seat]
        return Text(f"*{letter}*" if is_guard else f"[{letter}]", f"bold reverse {COLOURS[seat]}")

    def _lane(self, seat: int) -> list[Text]:
        filled = {place.lane for place in self._pawns[seat]}
        return [self._pawn(seat) if depth in filled else Text(f" h{depth}", COLOURS[seat]) for depth in range(1, 5)]

    def _base(self, seat: int) -> Text:
        waiting = [self._pawn(seat) for place in self._pawns[seat] if place.in_base]
        name = Text(self._names[seat], f"bold {COLOURS[seat]}")
        name.truncate(NAME_WIDTH)
        return Text.assemble(name, " " if waiting else "", *waiting)

    def lines(self, nearest: int) -> list[Text]:
        """A ring, with the seat `nearest` at the bottom. More than four sides are too long for one, and get rows."""
        if self._rules.players <= 4:
            return self._ring(nearest)
        rows = self._rows if self._rules.players <= 6 else self._wide_rows
        return [line for seat in range(self._rules.players) for line in rows(seat)]

    def _side(self, seat: int) -> list[Text]:
        """The squares that lead to a seat's gate, so that its lane can follow."""
        rules = self._rules
        return [self._track[(rules.gates[seat] - back) % rules.track] for back in reversed(range(rules.side))]

    def _rows(self, seat: int) -> tuple[Text, Text]:
        """A seat's side and lane, and beneath them its hand and base. Three digits need a gap before them."""
        squares = [Text(" ") + square if square.plain.isdigit() else square for square in self._side(seat)]
        label = Text.assemble(self._hands[seat], "  ", self._base(seat))
        label.align("right", self._rules.side * _CELL + 14)
        return Text.assemble(*squares, (" >", COLOURS[seat]), *self._lane(seat)), label

    def _wide_rows(self, seat: int) -> tuple[Text, Text]:
        """A whole side of three digits leaves no room for the lane, which turns back beneath the gate."""
        side, lane = Text(" ").join(self._side(seat)), Text(" ").join(reversed(self._lane(seat)))
        label = Text.assemble(self._hands[seat], "  ", self._base(seat), ("  |", COLOURS[seat]), lane)
        label.align("right", max(side.cell_len, label.cell_len))
        return side, label.append(" <", COLOURS[seat])

    def _ring(self, nearest: int) -> list[Text]:
        rules = self._rules
        right, bottom = rules.side + 6, rules.side - 6
        way = [(x, bottom) for x in range(right, 0, -1)] + [(0, y) for y in range(bottom, 0, -1)]
        way += [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
        first = rules.starts[nearest] - right // 2
        cells = [way[(square - first) % rules.track] for square in self._squares()]
        pieces = [(x * _CELL, y, square) for (x, y), square in zip(cells, self._track, strict=True)]
        for seat, (start, gate) in enumerate(zip(rules.starts, rules.gates, strict=True)):
            (x, y), edge = cells[gate], (start - rules.starts[nearest]) // rules.side % 4
            dx, dy = _INWARD[edge]
            pieces += [((x + dx * i) * _CELL, y + dy * i, square) for i, square in enumerate(self._lane(seat), 1)]
            pieces += self._label(seat, edge, x * _CELL, y)
        return _paste(pieces)

    def _label(self, seat: int, edge: int, x: int, y: int) -> list[tuple[int, int, Text]]:
        """A seat's base and hand, beside its lane and on the side where its pawns set off."""
        dx, dy = ((-2, -2), (5, -2), (6, 1), (-1, 1))[edge]
        lines = (self._base(seat), self._hands[seat])
        return [(x + dx - line.cell_len * (dx < 0), y + dy + row, line) for row, line in enumerate(lines)]


def _paste(pieces: list[tuple[int, int, Text]]) -> list[Text]:
    """Lines with each text at its column and row."""
    lines: defaultdict[int, Text] = defaultdict(Text)
    for x, y, text in sorted(pieces, key=lambda piece: (piece[1], piece[0])):
        lines[y].append(" " * (x - lines[y].cell_len)).append(text)
    return list(lines.values())
