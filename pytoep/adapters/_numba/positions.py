"""A position's members in compiled code."""

from functools import wraps
from inspect import getattr_static
from typing import Any

import numpy as np
from numba.core import types
from numba.core.errors import TypingError
from numba.extending import overload, overload_attribute, overload_method, register_jitable

from pytoep._base.native import NO_POSITION
from pytoep._base.position import LAST_REFUSAL, NO_DEAL_DUE, POLICIES, REFUSED, field
from pytoep._core import lib
from pytoep._games import GAMES
from pytoep.adapters._numba.calls import call, call_for_position, is_none, peek, require_integers
from pytoep.adapters._numba.values import Position

# A call that is not inlined copies the position.
INLINED = {"jit_options": {"forceinline": True}, "strict": False}

_NO_SEAT, _OBSERVATION_SIZE = REFUSED + lib.PT_READ_NO_SEAT, field("observation_size")
_MOST_ACTIONS: int = lib.PT_MAX_ENTRY
_NO_POLICY = f"policy must be one of {', '.join(POLICIES)}"


@register_jitable
def refuse_read(refusal: int) -> None:
    if refusal == LAST_REFUSAL:
        raise ValueError(NO_POSITION)
    if refusal == _NO_SEAT:
        raise ValueError("seat must be from 0 to one less than the number of players")
    raise IndexError("index is out of range")


@register_jitable
def refuse_index(position: Any) -> None:
    position.count()  # raises if this is no position
    raise IndexError("there is no such child: the index must be from 0 to one less than count()")


@overload_method(Position, "_read", **INLINED)
def _read(self: Any, field: Any, seat: Any = 0, index: Any = 0) -> Any:
    require_integers(seat=seat, index=index)

    def read(self: Any, field: int, seat: int = 0, index: int = 0) -> Any:
        value = call(self, "position_read", (self, field, seat, index))
        if value <= LAST_REFUSAL:
            refuse_read(value)
        return value

    return read


@overload_attribute(Position, "turn", **INLINED)
def _turn(self: Any) -> Any:
    at = GAMES[self.game].Position._turn_at
    return lambda self: np.int64(peek(self, at, np.int8))


@overload_attribute(Position, "in_play", **INLINED)
def _in_play(self: Any) -> Any:
    return lambda self: self.turn >= 0


@overload_method(Position, "count", **INLINED)
def _count(self: Any) -> Any:
    def count(self: Any) -> Any:
        found = call(self, "position_count", (self,))
        if found < 0:
            raise ValueError(NO_POSITION)
        return found

    return count


@overload_method(Position, "child", **INLINED)
def _child(self: Any, index: Any) -> Any:
    require_integers(index=index)

    def child(self: Any, index: int) -> Any:
        made, position = call_for_position(self, "position_child", (self, index))
        if not made:
            refuse_index(self)
        return position

    return child


@overload_method(Position, "actions", strict=False)
def _actions(self: Any, index: Any) -> Any:
    require_integers(index=index)

    def actions(self: Any, index: int) -> Any:
        found = np.empty(_MOST_ACTIONS, np.uint16)
        count = call(self, "position_actions", (self, index, found))
        if count < 0:
            refuse_index(self)
        return [np.int64(found[at]) for at in range(count)]

    return actions


@overload(hash, **INLINED)
@overload_method(Position, "key", **INLINED)
def _key(self: Any) -> Any:
    def key(self: Any) -> Any:
        found = call(self, "position_key", (self,))
        if not found:
            raise ValueError(NO_POSITION)
        return found

    return key if isinstance(self, Position) else None


def fresh_seed(seed: int | None) -> Any:
    """In compiled code: the seed, or without one a number from numba's generator."""


@overload(fresh_seed, strict=False)
def _fresh_seed(seed: Any) -> Any:
    if is_none(seed):
        return lambda seed: np.random.randint(0, 2**63 - 1)
    require_integers(seed=seed)
    if isinstance(seed, types.Optional):
        return lambda seed: fresh_seed(None) if seed is None else np.int64(seed + 0)  # the sum is never None
    return lambda seed: seed


@overload_method(Position, "next_deal", **INLINED)
def _next_deal(self: Any, seed: Any = None) -> Any:
    def next_deal(self: Any, seed: int | None = None) -> Any:
        made, position = call_for_position(self, "position_next_deal", (self, fresh_seed(seed)))
        if not made:
            self.count()  # raises if this is no position
            raise ValueError(NO_DEAL_DUE)
        return position

    return next_deal


def policy_number(policy: str) -> Any:
    """In compiled code: its pt_policy. Only a text that is not known until the call is compared there."""


@overload(policy_number, strict=False, prefer_literal=True)
def _policy_number(policy: Any) -> Any:
    known = policy.value if isinstance(policy, types.Omitted) else getattr(policy, "literal_value", policy)
    if known in POLICIES:
        number = POLICIES.index(known)
        return lambda policy: number

    def look_up(policy: str) -> Any:
        for number, name in enumerate(POLICIES):
            if name == policy:
                return number
        raise ValueError(_NO_POLICY)

    return look_up


@overload_method(Position, "playout", **INLINED)
def _playout(
    self: Any, seed: Any = None, whole_game: Any = False, max_moves: Any = 100_000, policy: Any = "random"
) -> Any:
    require_integers(max_moves=max_moves)

    def playout(
        self: Any, seed: int | None = None, whole_game: bool = False, max_moves: int = 100_000, policy: str = "random"
    ) -> Any:
        if np.int64(max_moves) < 0:
            raise ValueError("max_moves must be from 0 to 2**63 - 1")
        arguments = self, fresh_seed(seed), bool(whole_game), max_moves, policy_number(policy)
        made, end = call_for_position(self, "position_playout_run", arguments)
        if not made:
            raise ValueError(NO_POSITION)
        return end

    return playout


@overload_method(Position, "playouts", **INLINED)
def _playouts(self: Any, games: Any, seed: Any = None) -> Any:
    require_integers(games=games)

    def playouts(self: Any, games: int, seed: int | None = None) -> Any:
        if np.int64(games) < 0:
            raise ValueError("games must be from 0 to 2**63 - 1")
        wins = np.empty(self.players, np.int64)  # raises if this is no position
        call(self, "position_playouts_run", (self, games, fresh_seed(seed), wins))
        return wins

    return playouts


def _require_row(out: Any, dtype: Any) -> None:
    if not (isinstance(out, types.Array) and out.dtype == dtype and out.ndim == 1 and out.mutable):
        raise TypingError(f"out must be a writable row of {dtype}, not {out}")


@overload_method(Position, "mask", **INLINED)
def _mask(self: Any, out: Any = None) -> Any:
    if is_none(out):
        return lambda self, out=None: self.mask(np.empty(self.action_count, np.bool_))
    _require_row(out, types.boolean)

    def mask(self: Any, out: Any = None) -> Any:
        if out.size != self.action_count or out.strides[0] != 1:
            raise ValueError("out must be a contiguous row of action_count bytes")
        call(self, "position_mask", (self, out, out.size))
        return out

    return mask


@overload_method(Position, "observe", **INLINED)
def _observe(self: Any, seat: Any, out: Any = None) -> Any:
    if is_none(out):
        return lambda self, seat, out=None: self.observe(seat, np.empty(self.observation_size, np.uint8))
    _require_row(out, types.uint8)

    def observe(self: Any, seat: int, out: Any = None) -> Any:
        size = self._read(_OBSERVATION_SIZE, seat)
        if out.size != size or out.strides[0] != 1:
            raise ValueError("out must be a contiguous row of observation_size bytes")
        call(self, "position_observe", (self, seat, out, size))
        return out

    return observe


def _function(member: Any) -> Any:
    return getattr(member, "fget", member)


def _readers(game: str) -> dict[str, Any]:
    """The members of a game's Position that only read a field."""
    kind = GAMES[game].Position
    members = {name: getattr_static(kind, name) for name in dir(kind) if name[0] != "_" and name != "observe"}
    functions = {name: _function(member) for name, member in members.items() if callable(_function(member))}
    return {name: members[name] for name, function in functions.items() if "_read" in function.__code__.co_names}


def _compile_as_written(name: str, by_game: dict[str, Any]) -> None:
    member = next(iter(by_game.values()))

    @wraps(_function(member))  # numba takes the parameters from here
    def choose(self: Any, *arguments: Any, **named: Any) -> Any:
        return _function(by_game.get(self.game))

    (overload_attribute if isinstance(member, property) else overload_method)(Position, name, **INLINED)(choose)


_READERS = {game: _readers(game) for game in GAMES}
for _name in sorted(set[str]().union(*_READERS.values())):
    _compile_as_written(_name, {game: found[_name] for game, found in _READERS.items() if _name in found})
