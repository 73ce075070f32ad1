"""Tock as shared code sees it. The imports inside methods keep `import pytoep.tock` quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pytoep._base.descriptor import Codec, Formats, GameDescriptor, Measured, MoveParser
from pytoep._core import lib
from pytoep._util.lazy import cached_property
from pytoep.tock._actions import action_name
from pytoep.tock._engine import ENGINE
from pytoep.tock.moves import Move
from pytoep.tock.position import Position
from pytoep.tock.rules import Rules
from pytoep.tock.state import State, View

if TYPE_CHECKING:
    from collections.abc import Callable
    from random import Random

    from pytoep._base.deals import Deal, Guess
    from pytoep._base.history import RawEvent
    from pytoep._base.steps import Confirm, Guide
    from pytoep.events import Event
    from pytoep.words import Names
    from pytoep.words._sentences import Speaker


class Tock(GameDescriptor[View, State | View]):
    engine = ENGINE
    rules_type, move_type, state_type, view_type = Rules, Move, State, View
    position_type = Position
    max_seats = lib.PT_TOCK_SEATS
    max_actions_per_move = lib.PT_MAX_ENTRY
    action_name = staticmethod(action_name)

    @cached_property
    def formats(self) -> Formats:
        from pytoep._formats import facade

        return facade

    @cached_property
    def codec(self) -> Codec[View]:
        from pytoep.tock import _codec

        return _codec

    @cached_property
    def parser(self) -> MoveParser[State | View]:
        from pytoep.tock import _parser

        return _parser

    @cached_property
    def read_event(self) -> Callable[[RawEvent], Event]:
        from pytoep.tock.events import _read

        return _read

    def event_types(self) -> list[type[Event]]:
        from pytoep.events import _types_in
        from pytoep.tock import events

        return _types_in(events)

    @cached_property
    def draw(self) -> Callable[..., str]:
        from pytoep.tock.drawing import draw

        return draw

    def guide(self, view: View, names: Names | None, lang: str, confirm: Confirm = "never") -> Guide[View]:
        from pytoep.tock._guide import TockGuide

        return TockGuide(view, names, lang, confirm)

    def reason(self, view: View, move: Move, rival: Move, measured: Measured, say: Speaker) -> str:
        from pytoep.tock._reasons import reason

        return reason(view, move, rival, measured, say)

    def account(self, rules: Rules, lang: str) -> dict[str, str]:
        from pytoep.tock._account import account

        return account(rules, lang)

    def guess_deal(self, deal: Deal, rng: Random) -> Guess | None:
        from pytoep.tock._resampling import guess_deal

        return guess_deal(deal, rng)
