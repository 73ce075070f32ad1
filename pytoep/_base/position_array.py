"""Many positions in one buffer, with calls that loop over them in the core."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from functools import partial
from operator import eq
from typing import Any, ClassVar, Generic, Self, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pytoep._base.engine import ON_TURN, CData
from pytoep._base.moves import M
from pytoep._base.position import SAMPLED_AT_ONCE, BasePosition, field, low_bits, not_a_position, numba_type
from pytoep._base.table import R
from pytoep._base.view import BaseView
from pytoep._core import ffi, lib
from pytoep._util.checks import each, integer, quote, within
from pytoep._util.jobs import run_jobs, thread_count
from pytoep._util.pickles import Immutable, exported_from

Numbers = NDArray[np.int64]
Rows = NDArray[np.uint8]

_FIRST_SLICE = 1024  # positions


def _in_slices(count: int, work: Callable[[int, int], object]) -> None:
    """Calls `work(first, end)` for one slice after another, each short enough for Ctrl-C to be seen soon."""
    done = 0

    def job(budget: int) -> bool:
        nonlocal done
        first, done = done, min(done + budget, count)
        work(first, done)
        return done == count

    run_jobs([job], _FIRST_SLICE)


@exported_from("pytoep")
class Positions(Immutable, Sequence[BasePosition[R, M]], Generic[R, M]):
    """An immutable sequence of positions under one set of rules, in one buffer. It passes into numba without a copy.

    An integer index gives a `Position`. A slice, a mask or an array of indices gives `Positions`, and so does `+`.
    The arrays that its methods return have a row for each position.
    """

    __slots__ = ("_kind", "_rows", "_rules")
    _kind: type[BasePosition[R, M]]
    _rows: Rows  # read-only, and each points to `_rules`
    _rules: R

    MAX_BYTES: ClassVar[int] = 2**31
    """A call whose positions would take more raises `ValueError`, before it allocates them. It may be set."""

    def __new__(cls, positions: Iterable[BasePosition[R, M]]) -> Self:
        if isinstance(positions, Positions):
            return cls._of(positions._kind, positions._rules, positions._rows)
        first, data = None, bytearray()
        for position in each(positions, "positions"):
            if not isinstance(position, BasePosition):
                raise not_a_position(position)
            if first is None:
                first = position
                cls._check_size(len(positions) if isinstance(positions, Sized) else 1, first._size)
            if position._rules is not first._rules:
                _check_rules(first._rules, position._rules)
            cls._check_size(len(data) // first._size + 1, first._size)
            data += position._data
        if first is None:
            raise ValueError("Positions takes its rules from the first position, and there is none")
        return cls._bound(type(first), first._rules, np.frombuffer(data, np.uint8).reshape(-1, first._size))

    @classmethod
    def _of(cls, kind: type[BasePosition[R, M]], rules: R, rows: Rows) -> Self:
        made = object.__new__(cls)
        rows.flags.writeable = False
        made._kind, made._rules, made._rows = kind, rules, rows
        return made

    @classmethod
    def _bound(cls, kind: type[BasePosition[R, M]], rules: R, rows: Rows) -> Self:
        """From writable rows that may point to other copies of these rules."""
        bind = partial(kind._engine.position_bind, rules._c)
        _in_slices(len(rows), lambda first, end: bind(ffi.from_buffer(rows[first:end]), end - first))
        return cls._of(kind, rules, rows)

    @classmethod
    def _check_size(cls, count: int, size: int) -> None:
        if count * size > cls.MAX_BYTES:
            raise ValueError(
                f"{count:,} positions of {size} bytes are more than Positions.MAX_BYTES, which is {cls.MAX_BYTES:,}: "
                "take a slice at a time"
            )

    @classmethod
    def _room(cls, kind: type[BasePosition[R, M]], count: int) -> Rows:
        cls._check_size(count, kind._size)
        return np.empty((count, kind._size), np.uint8)

    @classmethod
    def _of_games(cls, kind: type[BasePosition[R, M]], rules: R, holders: CData) -> Self:
        """From an array of structs that each have a `game`."""
        rows, stride = cls._room(kind, len(holders)), ffi.sizeof(holders[0])

        def make(first: int, end: int) -> None:
            games, out = ffi.addressof(holders + first, "game"), ffi.from_buffer(rows[first:end])
            kind._engine.position_array_make_run(rules._c, games, stride, out, end - first)

        _in_slices(len(rows), make)
        return cls._of(kind, rules, rows)

    @classmethod
    def sample(cls, view: BaseView[R, M, Any], count: int, seed: int | None = None) -> Self:
        """`count` worlds that agree with a view: those of `view.positions(count, seed)`."""
        if not isinstance(view, BaseView):
            raise TypeError(f"view must be a View, not {type(view).__name__}; state.view(seat) makes one")
        kind, rules = view._position_type, view._rules
        draw, rows = kind._sampler(rules, view._c, seed), cls._room(kind, within(count, "count", 0, 2**63 - 1))
        for first in range(0, len(rows), SAMPLED_AT_ONCE):
            some = rows[first : first + SAMPLED_AT_ONCE]
            draw(ffi.from_buffer(some), len(some))
        return cls._of(kind, rules, rows)

    @property
    def rules(self) -> R:
        """The house rules of them all."""
        return self._rules

    @property
    def nbytes(self) -> int:
        """The bytes that the positions take."""
        return self._rows.nbytes

    # A question for each position

    def _ask(self, out: NDArray[Any], question: int, name: str = "turn", seat: int | None = None) -> NDArray[Any]:
        seat = ON_TURN if seat is None else within(seat, "seat", 0, self._rules.players - 1)
        ask, number, rest = self._kind._engine.position_array_ask_run, field(name), ffi.from_buffer(out)
        written = 0

        def answer(first: int, end: int) -> None:
            nonlocal written
            written += ask(ffi.from_buffer(self._rows[first:end]), end - first, question, number, seat, rest + written)

        _in_slices(len(self), answer)
        return out

    def _array(self, *row: int, dtype: DTypeLike = np.int64) -> NDArray[Any]:
        return np.empty((len(self), *row), dtype)

    def _by_seat(self, name: str) -> Numbers:
        return self._ask(self._array(self._rules.players), lib.PT_ASK_FIELD_BY_SEAT, name)

    def counts(self) -> Numbers:
        """The number of legal moves."""
        return self._ask(self._array(), lib.PT_ASK_COUNT)

    def keys(self) -> Numbers:
        """Each position's `key()`."""
        return self._ask(self._array(), lib.PT_ASK_KEY)

    def info_keys(self, seat: int | None = None) -> Numbers:
        """Each position's `info_key(seat)`. None is the seat on turn, and gives 0 where nobody is."""
        return self._ask(self._array(), lib.PT_ASK_FIELD, "info_key", seat)

    def move_keys(self) -> Numbers:
        """Each position's `move_key`."""
        return self._ask(self._array(), lib.PT_ASK_FIELD, "move_key", 0)

    def turns(self) -> Numbers:
        """The seat on turn; -1 where the position is not in play."""
        return self._ask(self._array(), lib.PT_ASK_FIELD, "turn", 0)

    def scores(self) -> Numbers:
        """Each seat's `score`."""
        return self._by_seat("score")

    def payoffs(self) -> Numbers:
        """Each seat's `payoff`."""
        return self._by_seat("payoff")

    def cards(self) -> Numbers:
        """Each seat's hand, as the set of bits that `Position.cards` gives."""
        return self._by_seat("cards")

    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, numbered as in `pytoep.spaces`."""
        size = self._kind._engine.action_count(self._rules._c)
        return self._ask(self._array(size, dtype=np.bool_), lib.PT_ASK_MASK)

    def observe(self, seat: int | None = None) -> Rows:
        """What `seat` knows, as `spaces.observe` gives it. None is the seat on turn, or zeros if nobody is."""
        size = self._kind._engine.observation_size(self._rules._c)
        return self._ask(self._array(size, dtype=np.uint8), lib.PT_ASK_OBSERVATION, seat=seat)

    def expand(self) -> tuple[Self, NDArray[np.intp]]:
        """All children in order, and the index of each one's parent."""
        counts = self.counts().astype(np.intp, copy=False)
        rows = self._ask(self._room(self._kind, int(counts.sum(dtype=np.int64))), lib.PT_ASK_CHILDREN)
        return self._of(self._kind, self._rules, rows), np.arange(len(self)).repeat(counts)

    def playouts(self, games: int, seed: int | None = None, threads: int = 1) -> Numbers:
        """How many of `games` uniformly random games each seat wins, as in `Position.playouts`.

        Each position has luck of its own. The `threads` share the positions, and do not change the result.
        """
        games, stream = within(games, "games", 0, 2**63 - 1), low_bits(seed)
        threads, engine = min(thread_count(threads), len(self) or 1), self._kind._engine
        wins = self._array(self._rules.players)
        play = partial(engine.position_array_playouts_run, ffi.from_buffer(self._rows))
        shared = len(self), threads, stream, games, ffi.from_buffer("int64_t[]", wins)
        jobs = [ffi.new("pt_array_playouts *", (first, *shared)) for first in range(threads)]
        run_jobs([partial(play, job, engine.new("state")) for job in jobs])
        return wins

    # A sequence

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[BasePosition[R, M]]:
        return (self._kind._of(self._rules, row.tobytes()) for row in self._rows)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> BasePosition[R, M]: ...
    @overload
    def __getitem__(self, index: slice | list[int] | range | NDArray[Any] | tuple[NDArray[Any], ...]) -> Self: ...
    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            if index.step in (None, 1):
                return self._of(self._kind, self._rules, self._rows[index])
            return self._take(np.arange(*index.indices(len(self))))
        if isinstance(index, tuple) and len(index) == 1:  # as from np.where or np.nonzero
            index = index[0]
        if isinstance(index, list | range) or (isinstance(index, np.ndarray) and index.ndim):
            return self._take(self._indices(index))
        return self._kind._of(self._rules, self._rows[self._index(integer(index, "index"))].tobytes())

    def _index(self, index: int) -> int:
        if not -len(self) <= index < len(self):
            raise IndexError(f"index {quote(index)} is out of range for {len(self):,} positions")
        return index

    def _indices(self, given: list[Any] | range | NDArray[Any]) -> NDArray[Any]:
        if len(given) > len(self):  # a range or a broadcast array can be far longer than memory
            self._check_size(len(given), self._kind._size)
        indices = np.asarray(given)
        is_mask = indices.dtype == np.bool_
        if indices.ndim != 1 or (is_mask and len(indices) != len(self)):
            wanted = f"a mask must have the shape {(len(self),)}" if is_mask else "indices must have one axis"
            raise IndexError(f"{wanted}, and the shape is {indices.shape}")
        if is_mask or not len(indices):
            return np.flatnonzero(indices)
        if indices.dtype.kind not in "iu":
            raise TypeError(f"indices must be integers of at most 64 bits, or a mask of bools, not {indices.dtype}")
        for extreme in indices.min(), indices.max():
            self._index(int(extreme))
        return indices

    def _take(self, indices: NDArray[Any]) -> Self:
        rows = self._room(self._kind, len(indices))
        take = partial(self._rows.take, axis=0, mode="wrap")  # the mode "raise" would make a second copy
        _in_slices(len(rows), lambda first, end: take(indices[first:end].astype(np.intp), out=rows[first:end]))
        return self._of(self._kind, self._rules, rows)

    def __add__(self, other: Self) -> Self:
        if not isinstance(other, Positions):
            return NotImplemented
        _check_rules(self._rules, other._rules)
        rows = self._room(self._kind, len(self) + len(other))
        return self._bound(self._kind, self._rules, np.concatenate([self._rows, other._rows], out=rows))

    # A value

    _numba_type_ = property(numba_type)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Positions):
            return NotImplemented
        return len(self) == len(other) and all(map(eq, self, other))

    def __hash__(self) -> int:
        return hash(self.keys().tobytes())

    def __reduce__(self) -> tuple[Any, ...]:
        return self._unpickle, (self._kind, *self._kind._pickled(self._rules, self._rows.data))

    @classmethod
    def _unpickle(cls, kind: type[BasePosition[R, M]], rules: R, data: bytes, checksum: int) -> Self:
        """Pickles name this method."""
        rows = np.frombuffer(kind._unpickled(rules, data, checksum), np.uint8)
        return cls._of(kind, rules, rows.reshape(-1, kind._size))

    def __repr__(self) -> str:
        return f"<{len(self):,} Positions of {self._kind._engine.name}>"


def _check_rules(rules: Any, other: Any) -> None:
    if rules._json != other._json:
        first, second = (f"{one._engine.name}.{one!r}" for one in (rules, other))
        raise ValueError(f"positions must have one set of rules, not both {first} and {second}")
