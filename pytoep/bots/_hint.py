"""What a search says about one move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from pytoep._base.engine import CData
from pytoep._base.moves import M
from pytoep._base.view import AnyView
from pytoep._formats.older import set_fields
from pytoep._util.pickles import exported_from
from pytoep.words import Names

SIGNIFICANT = 2  # standard errors
ENOUGH_VISITS = 20  # for a reason to quote what they measured


class Findings(NamedTuple):
    """What the hints of one search share. Their reasons are made from it on demand."""

    view: AnyView
    measured: Mapping[Any, Sequence[float]]  # by move, with None for waiting. Moves that were seldom tried have none
    leaders: tuple[Any, ...] = ()  # the best move, and the best that is clearly worse or else the second

    @classmethod
    def of(cls, view: AnyView, ranked: Sequence[tuple[Any, CData]], has_measures: bool) -> "Findings":
        """From each move with its `pt_hint`, best first."""
        measured = {move: tuple(h.measures) for move, h in ranked if has_measures and h.visits >= ENOUGH_VISITS}
        best, *others = (move for move, _ in ranked)
        clearly_worse = [move for move, hint in ranked[1:] if hint.loss > SIGNIFICANT * hint.loss_error]
        return cls(view, measured, (best, *(clearly_worse or others)[:1]))


@exported_from("pytoep.bots")
@dataclass(frozen=True, slots=True)
class Hint(Generic[M]):
    """One result of `SearchBot.analyse`.

    `value` is the estimated chance of winning the game after `move`, `error` its standard error, and `visits` how many
    iterations tried it. `loss` is how far the move falls short of the first hint's, and `loss_error` the standard error
    of that, which is smaller, since moves are tried with the same cards.

    With a pot or `max_rounds`, `payoff` is what the seat can expect in `payoffs`. Hints are then in its order, and the
    errors and the loss are in its unit.
    """

    move: M
    value: float
    visits: int
    payoff: float | None = None
    error: float = 0.0
    loss: float = 0.0
    loss_error: float = 0.0
    _findings: Findings | None = field(default=None, repr=False, compare=False)

    @property
    def is_best(self) -> bool:
        """Whether it is the best move, or too close to separate from that one: within two standard errors."""
        return self.loss <= SIGNIFICANT * self.loss_error

    def label(self, lang: str = "en", names: Names | None = None) -> str:
        """The move in words, in the language `lang`. `names` are the players' by seat."""
        from pytoep._ui.games import guide_for

        return guide_for(self._found().view, names, lang).words(self.move)

    def reason(self, lang: str = "en", names: Names | None = None) -> str:
        """Why the move is as good as it is, in a few sentences.

        In Toepen that is the chance of winning the round and its cost. In Tock it is what the move captures, brings
        home or leaves exposed, and what sets it apart from the best move, or the best from a worse one.
        """
        leaders = [move for move in self._found().leaders if move != self.move] or [self.move]
        rival = leaders[-1] if self.is_best else leaders[0]
        return self._explain(self.move, rival, lang, names)

    def _explain(self, move: Any, rival: Any, lang: str, names: Names | None) -> str:
        """The reason for any listed move of the same search, against another."""
        from pytoep._ui.games import reason_for
        from pytoep.words._sentences import Speaker

        view, measured, _ = self._found()
        say = Speaker("hint", lang, names, view.rules.players)
        return reason_for(view, move, rival, measured, say)

    def _found(self) -> Findings:
        if self._findings is None:
            raise ValueError("this hint did not come from a search, so it has no position to speak of")
        return self._findings


# Within the class, early releases of Python 3.11 would replace it with their own.
Hint.__setstate__ = set_fields  # type: ignore[attr-defined]
