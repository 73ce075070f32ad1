"""Toepen as shared code sees it. The imports inside methods keep `import pytoep.toepen` quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pytoep._base.descriptor import Codec, Formats, GameDescriptor, Measured, MoveParser
from pytoep._core import lib
from pytoep._util.lazy import cached_property
from pytoep.toepen._actions import action_name
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import Move
from pytoep.toepen.position import Position
from pytoep.toepen.rules import Rules
from pytoep.toepen.state import State, View

if TYPE_CHECKING:
    from collections.abc import Callable
    from random import Random

    from pytoep._base.deals import Deal, Guess
    from pytoep._base.history import RawEvent
    from pytoep._base.rules import BaseRules
    from pytoep._base.steps import Confirm, Guide
    from pytoep.events import Event
    from pytoep.words import Names
    from pytoep.words._sentences import Speaker


class Toepen(GameDescriptor[View, State | View]):
    engine = ENGINE
    rules_type, move_type, state_type, view_type = Rules, Move, State, View
    position_type = Position
    max_seats = lib.PT_MAX_SEATS
    max_actions_per_move = 1
    action_name = staticmethod(action_name)

    @cached_property
    def formats(self) -> Formats:
        from pytoep._formats import facade

        return facade

    @cached_property
    def codec(self) -> Codec[View]:
        from pytoep.toepen import _codec

        return _codec

    @cached_property
    def parser(self) -> MoveParser[State | View]:
        from pytoep.toepen import _parser

        return _parser

    @cached_property
    def read_event(self) -> Callable[[RawEvent], Event]:
        from pytoep.toepen.events import _read

        return _read

    def event_types(self) -> list[type[Event]]:
        from pytoep.events import _types_in
        from pytoep.toepen import events

        return _types_in(events)

    @cached_property
    def draw(self) -> Callable[..., str]:
        from pytoep.toepen.drawing import draw

        return draw

    def guide(self, view: View, names: Names | None, lang: str, confirm: Confirm = "never") -> Guide[View]:
        from pytoep.toepen._guide import ToepenGuide

        return ToepenGuide(view, names, lang, confirm)

    def reason(self, view: View, move: Move, rival: Move | None, measured: Measured, say: Speaker) -> str:
        from pytoep.toepen._reasons import reason

        return reason(view, move, rival, measured, say)

    def account(self, rules: Rules, lang: str) -> dict[str, str]:
        from pytoep.toepen._account import account

        return account(rules, lang)

    def guess_deal(self, deal: Deal, rng: Random) -> Guess | None:
        from pytoep.toepen._resampling import guess_deal

        return guess_deal(deal, rng)

    def payoff_bounds(self, rules: BaseRules) -> tuple[int, int]:
        if isinstance(rules, Rules) and rules.max_rounds:
            widest_lead = (rules.players - 1) * (rules.limit - rules._c.lowest_score)
            return -widest_lead, widest_lead
        if not isinstance(rules, Rules) or (pot := rules.pot) is None:
            return super().payoff_bounds(rules)
        most_lost = pot.ante + pot.rounds * (pot.floor + pot.top_up + pot.max_bet + pot.pass_penalty)
        return -most_lost, most_lost * (rules.players - 1)
