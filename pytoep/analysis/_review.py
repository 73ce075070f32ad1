"""The result of a review."""

from collections.abc import Iterable, Sequence
from typing import Any, overload

from pytoep._base.state import AnyState
from pytoep._base.view import AnyView
from pytoep._util.checks import within
from pytoep._util.lazy import exported_from
from pytoep.analysis import _chart, _report
from pytoep.analysis._results import Decision, Performance, performance
from pytoep.words import Names

USUAL_WORST = 5


@exported_from("pytoep")
class Review(Sequence[Decision]):
    """What `review` returns: a `Decision` for each unforced move, in order. A notebook shows its chart."""

    def __init__(self, state: AnyState, decisions: Iterable[Decision]) -> None:
        self._state, self._decisions = state, tuple(decisions)

    @overload
    def __getitem__(self, index: int) -> Decision: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Decision, ...]: ...
    def __getitem__(self, index: Any) -> Any:
        return self._decisions[index]

    def __len__(self) -> int:
        return len(self._decisions)

    @property
    def seats(self) -> tuple[Performance, ...]:
        """How each seat played."""
        return tuple(performance(self._state, self, seat) for seat in range(self._state.rules.players))

    def worst(self, count: int = USUAL_WORST) -> tuple[Decision, ...]:
        """Up to `count` mistakes, the worst first."""
        mistakes = sorted((decision for decision in self if decision.is_mistake), key=lambda mistake: -mistake.loss)
        return tuple(mistakes[: within(count, "count", 0, 2**63)])

    def view(self, decision: Decision) -> AnyView:
        """What the seat of one of these decisions could see when it made it."""
        if decision not in self._decisions:
            raise ValueError("that decision is not one of this review's")
        before = next(before for before, _, _ in self._state._replayed() if before.ply == decision.ply)
        view: AnyView = before.view(decision.seat)
        return view

    def _findings(self, names: Names | None, lang: str, worst: int) -> _report.Report:
        return _report.Report(self._state, self._decisions, self.seats, self.worst(worst), names, lang)

    def to_text(self, names: Names | None = None, *, lang: str = "en", worst: int = USUAL_WORST) -> str:
        """A table of the seats, and the `worst` mistakes with the better moves. `names` and `lang` are a picture's."""
        return self._findings(names, lang, worst).text()

    def to_svg(self, names: Names | None = None, *, lang: str = "en", width: int | None = None) -> str:
        """A chart of each team's chance of winning, or with a pot of its expected balance."""
        return _chart.draw(self._findings(names, lang, USUAL_WORST), width)

    def to_html(self, names: Names | None = None, *, lang: str = "en", worst: int = USUAL_WORST) -> str:
        """One self-contained page with the chart, the table, and the position at each of the `worst` mistakes."""
        report = self._findings(names, lang, worst)
        return report.page(_chart.draw(report, None))

    def _repr_svg_(self) -> str:
        return self.to_svg(width=640)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<Review of {len(self)} choices, with {sum(decision.is_mistake for decision in self)} mistakes>"
