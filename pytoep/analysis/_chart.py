"""A review's chart, as SVG: a line for each team, over the moves of the game."""

from collections.abc import Callable, Iterator, Sequence

from pytoep._render.svg import COLOURS, INK, PAPER, at, box, document, fitted, label, tag, xy
from pytoep.analysis._report import Report
from pytoep.analysis._results import even_share, is_for_money, result_of

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 390, 52, 376, 36, 216
_KEY = 20  # the height of a row of the legend
_DASHES = (None, "7 3", "2 3", "9 3 2 3")  # so that lines differ by more than colour

Point = tuple[int, float]  # a ply and a value


def _line(report: Report, team: Sequence[int]) -> list[Point]:
    """It ends after the team's last move, so that a seat that goes out drops to 0 there."""
    state, own = report.state, [(one.ply, one.value) for one in report.decisions if one.seat in team]
    end = max((ply for ply, (seat, _) in enumerate(state.history, 1) if seat in team), default=0)
    return [(0, even_share(state)), *own, (end, result_of(state, report.decisions, team))]


def _axes(report: Report, low: float, high: float, place: Callable[[Point], complex]) -> Iterator[str]:
    for value in (low + (high - low) * quarter / 4 for quarter in range(5)):
        left = place((0, value))
        yield tag("path", d=f"M{xy(left)}H{_RIGHT}", stroke="#d5d0c2")
        yield label(report.amount(value, ".0") if high < 1e5 else f"{value:.0e}", left - 6, 12, INK, "end")
    for ply, anchor in (0, "start"), (report.state.ply, "end"):
        yield label(report.say("move", number=ply), place((ply, low)) + 14j, 12, INK, anchor)


def _stroke(number: int, path: str) -> str:
    style = {"stroke_width": 2, "stroke_linejoin": "round", "stroke_dasharray": _DASHES[number % len(_DASHES)]}
    return tag("path", d=path, fill="none", stroke=COLOURS[number], **style)


def _legend(report: Report) -> Iterator[str]:
    teams = report.state.teams
    across = 2 if len(teams[0]) == 1 else 1
    for number, team in enumerate(teams):
        names = fitted(" & ".join(map(report.name, team)), 13, (_WIDTH - 20) / across - 44)
        corner = complex(14 + number % across * _WIDTH / 2, _BOTTOM + 38 + _KEY * (number // across))
        yield at(corner, _stroke(number, "M0 0H26"), label(names, 32, 13, INK, "start"))


def draw(report: Report, width: int | None) -> str:
    state, for_money = report.state, is_for_money(report.state)
    lines = [_line(report, team) for team in state.teams]
    high = 2 * (max(abs(value) for line in lines for _, value in line) // 2 + 1) if for_money else 1
    low = -high * for_money

    def place(point: Point) -> complex:
        across, up = point[0] / max(state.ply, 1), (point[1] - low) / (high - low)
        return complex(_LEFT + (_RIGHT - _LEFT) * across, _BOTTOM - (_BOTTOM - _TOP) * up)

    title, legend = report.say("balance" if for_money else "chances"), list(_legend(report))
    size = complex(_WIDTH, _BOTTOM + 34 + _KEY * (len(legend) if len(state.teams[0]) > 1 else (len(legend) + 1) // 2))
    parts = [at(size / 2, box(size, 12, fill=PAPER)), label(title, _WIDTH / 2 + 17j, 15, INK, bold=True)]
    parts += [*_axes(report, low, high, place), *legend]
    parts += [_stroke(number, "M" + "L".join(xy(place(point)) for point in line)) for number, line in enumerate(lines)]
    ring = tag("circle", r=5, fill="none", stroke=INK, stroke_width=2)
    parts += [at(place((one.ply, one.value)), ring, data_mistake=one.ply) for one in report.worst]
    return document(0, size, width, title, parts)
