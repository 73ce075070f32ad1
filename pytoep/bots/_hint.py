"""What a search says about one move."""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from pytoep._base.descriptor import Measured
from pytoep._base.moves import M
from pytoep._base.view import AnyView
from pytoep._util.lazy import exported_from
from pytoep._util.subclasses import set_fields
from pytoep.words import Names

SIGNIFICANT = 2  # standard errors


class Findings(NamedTuple):
    """What the hints of one search share. Their reasons are made from it on demand."""

    view: AnyView
    measured: Measured


@exported_from("pytoep.bots")
@dataclass(frozen=True, slots=True)
class Hint(Generic[M]):
    """One result of `SearchBot.analyse`.

    `value` is the estimated chance of winning the game after `move`, `error` its standard error, and `visits` how many
    iterations tried it. `loss` is how far the move falls short of the first hint's, and `loss_error` the standard error
    of that, which is smaller, since moves are tried with the same cards.

    With a pot, `payoff` is the money that the seat can expect to end the game with. Hints are then in its order, and
    the errors and the loss are in money.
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
        """The move in words, in `en`, `nl` or `fr`. `names` are the players' by seat."""
        view = self._found().view
        return view._descriptor.guide(view, names, lang).words(self.move)

    def reason(self, lang: str = "en", names: Names | None = None) -> str:
        """What the search measured, in a few sentences.

        In Toepen that is the chance of the last trick and the round's cost, and in Tock what the move captures, brings
        home or leaves exposed.
        """
        from pytoep.words._advice import advice
        from pytoep.words._sentences import Speaker

        view, measured = self._found()
        return view._descriptor.reason(
            view, self.move, measured, Speaker(advice(lang), lang, names, view.rules.players)
        )

    def _found(self) -> Findings:
        if self._findings is None:
            raise ValueError("this hint did not come from a search, so it has no position to speak of")
        return self._findings


# Within the class, early releases of Python 3.11 would replace it with their own.
Hint.__setstate__ = set_fields  # type: ignore[attr-defined]
