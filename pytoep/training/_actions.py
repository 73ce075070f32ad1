"""Entering a move action by action, and the actions' names."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Generic

from pytoep._base.descriptor import AnyDescriptor
from pytoep._base.engine import CData
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._base.table import Table
from pytoep._base.view import BaseView
from pytoep._core import ffi, lib
from pytoep._util.checks import each, integer, quote
from pytoep.errors import IllegalActionError, IllegalMoveError, Reason

USUAL_MAX_MOVES = 100_000


def illegal_action(rules: BaseRules, action: int, where: str = "now") -> IllegalMoveError:
    names = action_names_of(rules)
    name = names[action] if 0 <= action < len(names) else f"actions run from 0 to {len(names) - 1}"
    return IllegalActionError(Reason.MALFORMED_MOVE, f"action {quote(action)} ({name}) is not legal {where}")


@cache
def _names(game: AnyDescriptor, count: int) -> tuple[str, ...]:
    return tuple(game.action_name(game.engine.decode_action(action)) for action in range(count))


def action_names_of(rules: BaseRules) -> tuple[str, ...]:
    return _names(rules._descriptor, rules._engine.action_count(rules._c))


def spell(rules: BaseRules, state: CData, move: CData) -> tuple[int, ...]:
    """The actions that enter a legal move, or the part of one entered so far."""
    actions = ffi.new("uint16_t[]", lib.PT_MAX_ENTRY)
    return tuple(ffi.unpack(actions, rules._engine.spell(rules._c, state, move, actions)))


class Entry(Generic[M]):
    """A move being entered as a sequence of checked actions. `move` is None until it is complete."""

    __slots__ = ("_draft", "_rules", "move", "on_turn", "state")

    def __init__(self, table: Table[Any, M], actions: Iterable[int]) -> None:
        if not isinstance(table, Table):
            raise TypeError(f"actions belong to a state or a view, not to {quote(table)}")
        engine = table._engine
        self._rules = table.rules
        self._draft = engine.new("move")
        self.state = table._state_copy()
        self.on_turn = not isinstance(table, BaseView) or table.seat == table.turn
        self.move: M | None = None
        for given in each(actions, "the actions entered"):
            action = integer(given, "an action")
            may_follow = self.on_turn and self.move is None and 0 <= action < len(action_names_of(self._rules))
            complete = engine.enter(self._rules._c, self.state, self._draft, action) if may_follow else -1
            if complete < 0:
                raise illegal_action(self._rules, action)
            if complete:
                self.move = table._move_type._of(ffi.buffer(self._draft)[:])

    def unfinished(self) -> CData:
        """The incomplete move, as the core's struct."""
        if self.move is not None:
            raise ValueError(f"the actions entered are the whole move {self.move}: play it first")
        return self._draft

    def legal(self) -> list[int]:
        """The actions that may follow, in order."""
        if not self.on_turn:
            return []
        engine = self._rules._engine
        actions = ffi.new("uint16_t[]", len(action_names_of(self._rules)))
        found: list[int] = ffi.unpack(actions, engine.actions(self._rules._c, self.state, self.unfinished(), actions))
        return found
