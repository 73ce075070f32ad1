"""The result of a review."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, overload

from pytoep._base.state import AnyState
from pytoep._base.view import AnyView
from pytoep._formats import older
from pytoep._util.pickles import exported_from
from pytoep.analysis import _chart, _report
from pytoep.analysis._results import Decision, Outline, Performance, worst_of
from pytoep.words import Names

USUAL_WORST = 5


def _transcript(state: AnyState, seat: int) -> str:
    text: str = state.view(seat)._transcript()
    return text


def _before(transcript: str, ply: int) -> str:
    """Its lines of earlier plies. Every move has an event, so `ply` has a line."""
    return transcript[: transcript.index(f"\n[{ply},") + 1]


def _snapshot(state: AnyState, seat: int | None, transcript: str = "") -> AnyView:
    """A view without the game's pages, which have every card and the generator."""
    view: AnyView = state.view(seat)
    return view._of(view.rules, view._c, view.ply, transcript)


def _with_view(decision: Decision, view: AnyView) -> Decision:
    if (hint := decision.hint) is None:
        return decision
    return replace(decision, hint=replace(hint, _findings=hint._found()._replace(view=view)))


def _new_hands(state: Any) -> int:
    """A number that changes when all hands are replaced. Hands that are refilled never are."""
    if getattr(state.rules, "refill", False):
        return 0
    return int(state.deal if hasattr(state, "deal") else state.round)


@exported_from("pytoep")
class Review(Sequence[Decision]):
    """What `review` returns: a `Decision` for each unforced move, in order. A notebook shows its chart.

    It holds no state, but only what the seats that it judges have seen.
    """

    def __init__(self, state: AnyState, decisions: Iterable[Decision], seat: int | None, in_payoffs: bool) -> None:
        by_ply, last_moves, dealt_at = {one.ply: one for one in decisions}, [0] * state.rules.players, 0
        self._seat, self._moments = seat, dict[int, tuple[Decision, AnyView]]()
        for before, mover, _ in state._replayed():
            last_moves[mover] = before.ply + 1
            if _new_hands(before) != _new_hands(state):
                dealt_at = before.ply + 1
            if before.ply in by_ply:
                # The first deal has the ply of the first move, so the view between them keeps its own events.
                view = _snapshot(before, mover, "" if before.ply else _transcript(before, mover))
                is_secret = seat is None and not state.is_over and before.ply >= dealt_at
                self._moments[before.ply] = replace(_with_view(by_ply[before.ply], view), _is_secret=is_secret), view
        self._decisions = tuple(decision for decision, _ in self._moments.values())
        self._transcripts = {judged: _transcript(state, judged) for judged in {one.seat for one in self._decisions}}
        self._outline = Outline(_snapshot(state, None), tuple(last_moves), dealt_at, in_payoffs)

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(older.review_state(Review, kept))

    @overload
    def __getitem__(self, index: int) -> Decision: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Decision, ...]: ...
    def __getitem__(self, index: Any) -> Any:
        return self._decisions[index]

    def __len__(self) -> int:
        return len(self._decisions)

    @property
    def seat(self) -> int | None:
        """The one seat whose decisions these are, or None if they are everybody's."""
        return self._seat

    @property
    def seats(self) -> tuple[Performance, ...]:
        """How each seat played, by these decisions."""
        return tuple(self._outline.performance(self, seat) for seat in range(self._outline.end.rules.players))

    def worst(self, count: int = USUAL_WORST) -> tuple[Decision, ...]:
        """Up to `count` mistakes, the worst first."""
        return worst_of(self, count)

    def view(self, decision: Decision) -> AnyView:
        """What the seat of one of these decisions could see when it made it."""
        own, view = self._moments.get(getattr(decision, "ply", -1), (None, None))
        if view is None or own != decision:
            raise ValueError("that decision is not one of this review's")
        if not view.ply:
            return view
        transcript = self._transcripts[decision.seat]
        return view._of(view.rules, view._c, view.ply, lambda _: _before(transcript, view.ply))

    def _findings(self, names: Names | None, lang: str, worst: int) -> _report.Report:
        return _report.Report(self._outline, self._decisions, self._seat, worst, names, lang)

    def to_text(self, names: Names | None = None, *, lang: str = "en", worst: int = USUAL_WORST) -> str:
        """A table of the seats, and the `worst` mistakes with the better moves. `names` and `lang` are a picture's.

        Without a `seat`, the text, the chart and the page leave out the moves made with hands that are still in play.
        """
        return self._findings(names, lang, worst).text()

    def to_svg(self, names: Names | None = None, *, lang: str = "en", width: int | None = None) -> str:
        """A chart of each team's chance of winning, or with a pot or `max_rounds` of its expected payoff."""
        return _chart.draw(self._findings(names, lang, USUAL_WORST), width)

    def to_html(self, names: Names | None = None, *, lang: str = "en", worst: int = USUAL_WORST) -> str:
        """One self-contained page with the chart, the table, and the position at each of the `worst` mistakes."""
        report = self._findings(names, lang, worst)
        return report.page(_chart.draw(report, None), self.view)

    def _repr_svg_(self) -> str:
        return self.to_svg(width=640)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        told = [one for one in self if not one._is_secret]
        until = "" if self._seat is not None or self._outline.end.is_over else " before the last deal"
        return f"<Review of {len(told)} choices{until}, with {sum(one.is_mistake for one in told)} mistakes>"
