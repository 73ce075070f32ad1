"""What a review finds: a judgement of each move, and from those one of each seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from pytoep._base.view import AnyView
from pytoep._formats.older import set_fields
from pytoep._util.checks import within
from pytoep._util.pickles import exported_from
from pytoep.bots._hint import SIGNIFICANT, Hint

_SLIGHT = 0.01  # a standard error covers the sampling, but not the judge's own errors


@exported_from("pytoep.analysis")
@dataclass(frozen=True, slots=True)
class Decision:
    """The move that `seat` chose at `ply`, judged from its view alone.

    `loss` is what `played` gave up against `best`, and `error` is its standard error. `value` is where the seat stood
    with the best move, and `random_loss` what a move at random would have given up. All are in chances of winning, or
    with a pot or `max_rounds` in payoffs. After a knock out of turn, a `best` of None means that waiting was better.
    """

    ply: int
    seat: int
    played: Any
    best: Any
    loss: float
    error: float
    value: float
    random_loss: float
    hint: Hint[Any] | None = field(default=None, repr=False, compare=False)
    """For a mistake, the hint for the best move, which can give its reason."""
    _is_secret: bool = field(default=False, repr=False, compare=False)  # its hand is in play, and others may read this

    @property
    def is_mistake(self) -> bool:
        """Whether the loss is more than two standard errors, and more than 0.01."""
        return self.loss > max(SIGNIFICANT * self.error, _SLIGHT)

    def __repr__(self) -> str:
        if self._is_secret:
            return f"<Decision of seat {self.seat} at ply {self.ply}, secret while that hand is in play>"
        return f"Decision({', '.join(f'{one.name}={getattr(self, one.name)!r}' for one in fields(self) if one.repr)})"


# Within the class, early releases of Python 3.11 would replace it with their own.
Decision.__setstate__ = set_fields  # type: ignore[attr-defined]


@exported_from("pytoep.analysis")
@dataclass(frozen=True, slots=True)
class Performance:
    """How `seat` played its `choices`, of which so many were `mistakes`. `loss` is what they gave up in all.

    `accuracy` is 1 for the best play and 0 for play no better than random, or None without a choice. `skill` is what
    the seat's team gained by the others' losses, less its own. `luck` is the rest of its result above an even share.
    """

    seat: int
    choices: int
    mistakes: int
    loss: float
    accuracy: float | None
    skill: float
    luck: float


class Outline(NamedTuple):
    """What a review knows of its game besides the decisions. Everybody at the table knows it too."""

    end: AnyView  # a spectator's
    last_moves: tuple[int, ...]  # by seat, the ply after its last move
    dealt_at: int  # the ply at which the last hands came into play
    in_payoffs: bool  # whether values are payoffs, and not chances of winning

    @property
    def even_share(self) -> float:
        return 0 if self.in_payoffs else 1 / len(self.end.teams)

    def result(self, decisions: Sequence[Decision], team: Sequence[int]) -> float:
        """Its share of the win, or its payoff. Before the end, where it stood after its last choice."""
        if not self.end.is_over:
            own = [decision.value - decision.loss for decision in decisions if decision.seat in team]
            return own[-1] if own else self.even_share
        if self.in_payoffs:
            return self.end.payoffs[team[0]]
        return sum(seat in self.end.winners for seat in team) / len(self.end.winners)

    def performance(self, decisions: Sequence[Decision], seat: int) -> Performance:
        teams = self.end.teams
        team = next(team for team in teams if seat in team)
        own = [decision for decision in decisions if decision.seat == seat]
        loss, random_loss = sum(one.loss for one in own), sum(one.random_loss for one in own)
        accuracy = 1 - loss / max(random_loss, loss, 1e-12) if own else None
        # What one team gives up is taken to be shared equally among the others.
        skill = sum(-one.loss if one.seat in team else one.loss / (len(teams) - 1) for one in decisions)
        luck = self.result(decisions, team) - self.even_share - skill
        return Performance(seat, len(own), sum(one.is_mistake for one in own), loss, accuracy, skill, luck)


def worst_of(decisions: Sequence[Decision], count: int) -> tuple[Decision, ...]:
    mistakes = sorted((one for one in decisions if one.is_mistake), key=lambda mistake: -mistake.loss)
    return tuple(mistakes[: within(count, "count", 0, 2**63)])
