"""A review's chart, as SVG: a line for each team, over the moves of the game."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from pytoep._ui.svg import INK, PAPER, at, box, document, fitted, label, tag, xy
from pytoep.analysis._report import Report
from pytoep.tock.geometry import COLOURS

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 390, 52, 376, 36, 216
_KEY = 20  # the height of a row of the legend
_DASHES = (None, "7 3", "2 3", "9 3 2 3")  # so that lines differ by more than colour

Point = tuple[int, float]  # a ply and a value


def _teams(report: Report) -> dict[int, Sequence[int]]:
    """Those that have a line, by their numbers."""
    return {number: team for number, team in enumerate(report.outline.end.teams) if report.seat in (None, *team)}


def _line(report: Report, team: Sequence[int]) -> list[Point]:
    """It ends after the team's last move, so that a seat that goes out drops to 0 there."""
    outline, own = report.outline, [(one.ply, one.value) for one in report.decisions if one.seat in team]
    end = min(report.plies, max(outline.last_moves[seat] for seat in team))
    return [(0, outline.even_share), *own, (end, outline.result(report.decisions, team))]


def _axes(report: Report, low: float, high: float, place: Callable[[Point], complex]) -> Iterator[str]:
    for value in (low + (high - low) * quarter / 4 for quarter in range(5)):
        left = place((0, value))
        yield tag("path", d=f"M{xy(left)}H{_RIGHT}", stroke="#d5d0c2")
        yield label(report.amount(value, ".0") if high < 1e5 else f"{value:.0e}", left - 6, 12, INK, "end")
    for ply, anchor in (0, "start"), (report.plies, "end"):
        yield label(report.say("move", number=ply), place((ply, low)) + 14j, 12, INK, anchor)


def _stroke(number: int, path: str) -> str:
    style = {"stroke_width": 2, "stroke_linejoin": "round", "stroke_dasharray": _DASHES[number % len(_DASHES)]}
    return tag("path", d=path, fill="none", stroke=COLOURS[number], **style)


def _legend(report: Report, across: int) -> Iterator[str]:
    for index, (number, team) in enumerate(_teams(report).items()):
        names = fitted(" & ".join(map(report.name, team)), 13, (_WIDTH - 20) / across - 44)
        corner = complex(14 + index % across * _WIDTH / 2, _BOTTOM + 38 + _KEY * (index // across))
        yield at(corner, _stroke(number, "M0 0H26"), label(names, 32, 13, INK, "start"))


def draw(report: Report, width: int | None) -> str:
    in_payoffs, across = report.outline.in_payoffs, 2 if len(report.outline.end.teams[0]) == 1 else 1
    lines = {number: _line(report, team) for number, team in _teams(report).items()}
    high = 2 * (max(abs(value) for line in lines.values() for _, value in line) // 2 + 1) if in_payoffs else 1
    low = -high if in_payoffs else 0

    def place(point: Point) -> complex:
        along, up = point[0] / max(report.plies, 1), (point[1] - low) / (high - low)
        return complex(_LEFT + (_RIGHT - _LEFT) * along, _BOTTOM - (_BOTTOM - _TOP) * up)

    title, legend = report.say(report.unit), list(_legend(report, across))
    size = complex(_WIDTH, _BOTTOM + 34 + _KEY * ceil(len(legend) / across))
    parts = [at(size / 2, box(size, 12, fill=PAPER)), label(title, _WIDTH / 2 + 17j, 15, INK, bold=True)]
    parts += [*_axes(report, low, high, place), *legend]
    parts += [_stroke(number, "M" + "L".join(xy(place(point)) for point in line)) for number, line in lines.items()]
    ring = tag("circle", r=5, fill="none", stroke=INK, stroke_width=2)
    parts += [at(place((one.ply, one.value)), ring, data_mistake=one.ply) for one in report.worst]
    return document(0, size, width, title, parts)
