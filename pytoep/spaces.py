"""Moves as numbered actions and views as arrays, the same for `Batch` and the adapters.

docs/training.md has the layouts. A Tock seven, or the move of a wild joker, takes several actions; `entered` is
always those taken so far.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pytoep._base.moves import M
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._base.table import Table
from pytoep._base.view import AnyView, BaseView
from pytoep._core import ffi, lib
from pytoep.training._actions import Entry, action_names_of, spell

__all__ = ["VERSION", "action_names", "fields", "mask", "observation_size", "observe", "to_actions", "to_move"]

VERSION: int = lib.PT_LAYOUT_VERSION
"""Goes up whenever an action or a byte of an observation changes its meaning."""


def action_names(rules: BaseRules) -> tuple[str, ...]:
    """A different name for each of the game's actions. Rules that need more actions add them at the end."""
    return action_names_of(checked_rules(rules))


def observation_size(rules: BaseRules) -> int:
    """The number of bytes in one observation. Only rules that need more than the usual layout have a longer one."""
    return int(checked_rules(rules)._engine.observation_size(rules._c))


def _parts(struct: Any) -> Iterator[tuple[str, slice, tuple[int, ...]]]:
    """Each field's name, bytes and shape. A wide layout may begin with the usual one."""
    for name, field in struct.fields:
        shape, kind = [], field.type
        while kind.kind == "array":
            shape.append(kind.length)
            kind = kind.item
        own = name, slice(field.offset, field.offset + ffi.sizeof(field.type)), tuple(shape)
        yield from _parts(kind) if kind.kind == "struct" else [own]


@cache
def _layout(game: str, size: int) -> list[tuple[str, slice, tuple[int, ...]]]:
    usual = ffi.typeof(f"pt_{game}_observation")
    return list(_parts(usual if size == ffi.sizeof(usual) else ffi.typeof(f"pt_{game}_wide_observation")))


def fields(rules: BaseRules, observations: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """The named parts of one observation or of a batch of them, as arrays that share their memory."""
    size, array = observation_size(rules), np.asarray(observations)
    if array.shape[-1:] != (size,):
        raise ValueError(f"the last axis of observations must be {size} long, and their shape is {array.shape}")
    rows = array.shape[:-1]
    return {name: array[..., span].reshape(rows + shape) for name, span, shape in _layout(rules._engine.name, size)}


def observe(view: AnyView, entered: Iterable[int] = ()) -> NDArray[np.uint8]:
    """The observation of a seat's view: what it knows, as bytes, with the seats counted from its own."""
    if not isinstance(view, BaseView) or view.seat is None:
        raise TypeError("only a seat's view has an observation: pass state.view(seat)")
    observation = np.empty(observation_size(view.rules), np.uint8)
    view._engine.observe(view.rules._c, view._c, Entry(view, entered).unfinished(), ffi.from_buffer(observation))
    return observation


def mask(table: Table[Any, Any], entered: Iterable[int] = ()) -> NDArray[np.bool_]:
    """Which actions are legal, in a state or a view. A viewer that is not on turn has none."""
    legal = Entry(table, entered).legal()
    found = np.zeros(len(action_names_of(table.rules)), np.bool_)
    found[legal] = True
    return found


def to_move(table: Table[Any, M], actions: int | Iterable[int]) -> M | None:
    """The move that one action or a sequence makes, or None if more must follow. Raises `IllegalMoveError`."""
    return Entry(table, actions if np.iterable(actions) else [actions]).move


def to_actions(table: Table[Any, M], move: M | str) -> tuple[int, ...]:
    """The actions that enter a legal move of the seat on turn, however it is spelled."""
    table = table._moment() if isinstance(table, Table) else table
    entry = Entry(table, ())
    if refusal := table.why_illegal(move):
        raise refusal
    read = table._read(move)
    actions = spell(table.rules, entry.state, table._engine.read("move", read._code)) if entry.on_turn else ()
    if not actions:
        raise ValueError(f"{read} has no action: only the seat on turn has actions, and only for bets that are listed")
    return actions
