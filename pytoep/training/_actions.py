"""Entering a move action by action, and the actions' names."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Generic

from pytoep import toepen
from pytoep._base.engine import CData, Engine
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._base.table import Table
from pytoep._base.view import BaseView
from pytoep._core import ffi, lib
from pytoep._util.checks import each, integer, quote
from pytoep.errors import IllegalActionError, IllegalMoveError, Reason
from pytoep.tock._engine import RANKS

USUAL_MAX_MOVES = 100_000
MOST_ACTIONS: int = lib.PT_MAX_ENTRY  # that one move takes

_TOCK_NAMES = {
    lib.PT_TOCK_ACTION_GIVE: "{rank}:give",
    lib.PT_TOCK_ACTION_DISCARD: "{rank}:discard",
    lib.PT_TOCK_ACTION_FOLD: "fold",
    lib.PT_TOCK_ACTION_WILD: "{rank}:wild",
    lib.PT_TOCK_ACTION_OUT: "{rank}:out",
    lib.PT_TOCK_ACTION_STEP: "{rank}:{second}step {pawn}",
    lib.PT_TOCK_ACTION_LEG: "{rank}:leg {steps} {pawn}",
    lib.PT_TOCK_ACTION_SWAP: "{rank}:swap {pawn} with {other}",
    lib.PT_TOCK_ACTION_BURN: "{rank}:burn",
    lib.PT_TOCK_ACTION_PUSH: "{rank}:push {other}",
}


def illegal_action(rules: BaseRules, action: int, where: str = "now") -> IllegalMoveError:
    names = action_names_of(rules)
    name = names[action] if 0 <= action < len(names) else f"actions run from 0 to {len(names) - 1}"
    return IllegalActionError(Reason.MALFORMED_MOVE, f"action {quote(action)} ({name}) is not legal {where}")


def _toepen_name(action: CData) -> str:
    """An action decodes to a move. A bet's amount is then in eighths of the largest bet."""
    name = str(toepen.Move._of(ffi.buffer(ffi.addressof(action))[:]))
    return f"{name}/8" if action.amount else name


def _tock_name(action: CData) -> str:
    return _TOCK_NAMES[action.group].format(
        rank=RANKS[action.rank],
        second="second " * action.second,
        steps=action.steps,
        pawn=f"pawn {action.pawn}{' past' * action.declines}",
        other=f"pawn {action.other % 4} of seat +{action.other // 4}",
    )


@lru_cache(maxsize=64)
def _names(engine: Engine, rules: CData) -> tuple[str, ...]:
    actions = range(engine.action_count(rules))
    if engine.name == "toepen":
        return tuple(_toepen_name(engine.decode_action(action)) for action in actions)
    return tuple(_tock_name(engine.decode_action(rules, action)) for action in actions)


def action_names_of(rules: BaseRules) -> tuple[str, ...]:
    return _names(rules._engine, rules._c)


def spell(rules: BaseRules, state: CData, move: CData) -> tuple[int, ...]:
    """The actions that enter a legal move, or the part of one entered so far."""
    actions = ffi.new("uint16_t[]", MOST_ACTIONS)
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
