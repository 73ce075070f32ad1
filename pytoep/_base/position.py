"""A position: an immutable value for search, shared by Toepen and Tock.

numba compiles the members that do no more than call `_read` just as they stand, so both tell the same.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias

from pytoep._base.engine import ON_TURN, CData, Engine, fast_seed, layout_of, new_generator
from pytoep._base.moves import M, MoveList
from pytoep._base.table import R
from pytoep._core import ffi, lib
from pytoep._util.checks import integer, quote, suggest, within
from pytoep._util.jobs import run_jobs
from pytoep._util.pickles import Immutable
from pytoep.cards import Card
from pytoep.errors import PytoepError, SetupError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_POSITIONS = 2**20
NO_WORLD = "no deal of the hidden cards agrees with this view"
REFUSED = -(2**63)  # plus a pt_read_refusal
LAST_REFUSAL: int = REFUSED + lib.PT_READ_NO_POSITION

POLICIES = ("random", "rule")  # as pt_policy numbers them
NO_DEAL_DUE = "there is a next deal only when a round or deal has ended and the game has not"

_USUAL_CHILDREN = 16
SAMPLED_AT_ONCE = 4096  # Ctrl-C is seen between calls
_SIGNED: tuple[int, ...] = (*range(128), *range(-128, 0))
_BYTES, _ACTIONS = ffi.typeof("char[]"), ffi.typeof(f"uint16_t[{lib.PT_MAX_ENTRY}]")
_new, _new_buffer, _buffer = object.__new__, ffi.new, ffi.buffer


def field(name: str) -> int:
    number: int = getattr(lib, f"PT_FIELD_{name.upper()}")
    return number


_PLAYERS, _DEALER, _IS_OVER, _MOVE_KEY = map(field, ["players", "dealer", "is_over", "move_key"])
_TEAM, _SCORE, _PAYOFF, _WON, _OBSERVATION_SIZE = map(field, ["team", "score", "payoff", "won", "observation_size"])
_CARDS, _CARD, _HAND_SIZE = map(field, ["cards", "card", "hand_size"])
_STOCK_SIZE, _STOCK_CARD = map(field, ["stock_size", "stock_card"])
_INFO_KEY, _ACTION_COUNT = map(field, ["info_key", "action_count"])


def numba_type(value: object) -> object:
    """numba can ask for this before it has loaded its entry points, as when it fills a typed list."""
    if sys.modules.get("numba") is not None:
        from numba.core.entrypoints import init_all
        from numba.extending import typeof_impl

        init_all()
        if (registered := typeof_impl.dispatch(type(value))) is not typeof_impl.dispatch(object):
            return registered(value, None)
    raise AttributeError("_numba_type_")


def low_bits(seed: int | None) -> int:
    """As much of a seed as compiled code can pass."""
    return fast_seed(None) if seed is None else integer(seed, "seed") % 2**64


def _row(out: Any, size: int, dtype: str) -> Any:
    """`out` if the core can write `size` bytes in it, or without one a new array."""
    import numpy as np

    out = np.empty(size, dtype) if out is None else out
    if not isinstance(out, np.ndarray) or out.dtype != dtype:
        raise TypeError(f"out must be an array of {dtype}, not {quote(getattr(out, 'dtype', type(out)))}")
    if out.shape != (size,) or not out.flags.carray:
        raise ValueError(f"out must be a writable, contiguous row of {size} bytes")
    return out


class BasePosition(Immutable, Generic[R, M]):
    """A game's rules and cards at one moment, kept as the bytes of the core's struct."""

    __slots__ = ("_data", "_rules")
    _data: bytes
    _rules: R  # keeps alive the struct that `_data` points to
    _engine: ClassVar[Engine]
    _move_type: type[M]
    _struct: ClassVar[str]
    _size: ClassVar[int]
    _turn_at: ClassVar[int]
    _core_count: ClassVar[Callable[..., int]]
    _core_child: ClassVar[Callable[..., bool]]
    _core_children: ClassVar[Callable[..., int]]
    _core_read: ClassVar[Callable[..., int]]
    _core_key: ClassVar[Callable[..., int]]

    CARDS: ClassVar[tuple[Card, ...]]
    """The card that each number stands for. A number is four times its rank's place here, plus its suit's."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.CARDS, cls._struct = cls._engine.cards, f"pt_{cls._engine.name}_position"
        cls._size, cls._turn_at = ffi.sizeof(cls._struct), ffi.offsetof(cls._struct, "game", "state", "turn")
        for name in ("count", "child", "children", "read", "key"):
            setattr(cls, f"_core_{name}", staticmethod(getattr(cls._engine, f"position_{name}")))

    def __init__(self) -> None:
        raise TypeError("a position comes from state.position() or view.positions(count)")

    @classmethod
    def _of(cls, rules: R, data: bytes) -> Self:
        position = _new(cls)
        position._rules, position._data = rules, data
        return position

    @classmethod
    def _of_array(cls, rules: R, array: CData, count: int) -> list[Self]:
        data, size, positions = _buffer(array), cls._size, []
        for at in range(0, count * size, size):
            position = _new(cls)
            position._rules, position._data = rules, data[at : at + size]
            positions.append(position)
        return positions

    @classmethod
    def _of_game(cls, rules: R, game: CData) -> Self:
        made = _new_buffer(_BYTES, cls._size)
        cls._engine.position_make(rules._c, game, made)
        return cls._of(rules, _buffer(made)[:])

    @classmethod
    def _sampler(cls, rules: R, look: CData, seed: int | None) -> Callable[[CData, int], None]:
        """A function that writes so many more of a view's worlds in an array."""
        random = ffi.new("uint64_t *", cls._engine.sample_seed(new_generator(seed)))

        def draw(array: CData, count: int) -> None:
            if not cls._engine.position_sample_run(rules._c, look, random, array, count):
                raise SetupError(NO_WORLD)

        return draw

    @classmethod
    def _sample(cls, rules: R, look: CData, count: int, seed: int | None) -> list[Self]:
        count, positions = within(count, "count", 0, MOST_POSITIONS), list[Self]()
        draw, array = cls._sampler(rules, look, seed), _new_buffer(_BYTES, min(count, SAMPLED_AT_ONCE) * cls._size)
        while more := min(count - len(positions), SAMPLED_AT_ONCE):
            draw(array, more)
            positions += cls._of_array(rules, array, more)
        return positions

    @classmethod
    def _bound(cls, rules: R | None, data: bytes | memoryview) -> bytes:
        """The bytes of one or more positions, pointing to this copy of their rules, or to none."""
        copy = bytearray(data)
        cls._engine.position_bind(rules._c if rules else ffi.NULL, ffi.from_buffer(copy), len(copy) // cls._size)
        return bytes(copy)

    def _part(self, name: str, size: int) -> bytes:
        at = ffi.offsetof(self._struct, name)
        return self._data[at : at + size]

    @property
    def _state(self) -> CData:
        """A read-only pointer to the core's state, with which a game begins."""
        return self._engine.read("state", self._part("game", ffi.sizeof(f"pt_{self._engine.name}_state")))

    def _read(self, field: int, seat: int = 0, index: int = 0) -> int:
        if type(seat) is not int or type(index) is not int:
            seat, index = integer(seat, "seat"), integer(index, "index")
        try:
            value: int = self._core_read(self._data, field, seat, index)
        except OverflowError:
            value = REFUSED
        if value > LAST_REFUSAL:
            return value
        within(seat, "seat", 0, self._rules.players - 1)
        raise IndexError(f"index {quote(index)} is out of range")

    _numba_type_ = property(numba_type)

    # Searching

    @property
    def in_play(self) -> bool:
        """False once the round, the deal or the game has ended."""
        return self._data[self._turn_at] < 128

    @property
    def turn(self) -> int:
        """The seat that must decide; -1 when the position is not in play."""
        return _SIGNED[self._data[self._turn_at]]

    def count(self) -> int:
        """The number of legal moves."""
        return self._core_count(self._data)

    def child(self, index: int) -> Self:
        """The position after one of the legal moves, which count from 0. Any other index raises `IndexError`."""
        if type(index) is not int:
            index = integer(index, "index")
        made = _new_buffer(_BYTES, self._size)
        if not (0 <= index < 2**31 and self._core_child(self._data, index, made)):
            raise self._no_child(index)
        child = _new(type(self))
        child._rules, child._data = self._rules, _buffer(made)[:]
        return child

    def _no_child(self, index: int) -> IndexError:
        return IndexError(f"there is no child {quote(index)}: this position has {self.count()}")

    def children(self) -> list[Self]:
        """The position after each legal move, in order."""
        count, room = _USUAL_CHILDREN, 0
        while count > room:
            room, array = count, _new_buffer(_BYTES, count * self._size)
            count = self._core_children(self._data, array, room)
        return self._of_array(self._rules, array, count)

    def key(self) -> int:
        """A signed 64-bit hash for transposition tables, never 0.

        It covers what `State.key` does, and the cards of the stock that can still be drawn in this round or deal.
        That is the turn, the hands, the trick or the board, the stake and the scores. It leaves out the rules, what the
        seats have seen, and in Tock the suits and which of a seat's pawns is which. Keys may change between releases.
        """
        return self._core_key(self._data)

    def info_key(self, seat: int) -> int:
        """A signed 64-bit hash of what `seat` knows, never 0: an information state, with perfect recall.

        That is its view when the line's first position was made, and all that it has seen and done since, in order.
        """
        return self._read(_INFO_KEY, seat)

    def next_deal(self, seed: int | None = None) -> Self:
        """From the end of a round or deal, the start of the next. Cards that nobody has seen are shuffled anew."""
        made = _new_buffer(_BYTES, self._size)
        if not self._engine.position_next_deal(self._data, low_bits(seed), made):
            raise ValueError(f"{NO_DEAL_DUE}, and the phase is {self.phase!r}")
        return self._of(self._rules, _buffer(made)[:])

    def playout(
        self, seed: int | None = None, whole_game: bool = False, max_moves: int = 100_000, policy: str = "random"
    ) -> Self:
        """The position after playing to the end of the round or deal, or after `max_moves` moves.

        With `whole_game` it plays on to the end of the game, and shuffles from the seed. The moves are uniformly
        random, or with `policy="rule"` those of `RuleBot`. Only the seed's low 64 bits count.
        """
        if policy not in POLICIES:
            raise ValueError(f"there is no policy {quote(policy)}: {suggest(policy, POLICIES)}")
        max_moves, made = within(max_moves, "max_moves", 0, 2**63 - 1), _new_buffer(_BYTES, self._size)
        play = self._engine.position_playout_run
        play(self._data, low_bits(seed), bool(whole_game), max_moves, POLICIES.index(policy), made)
        return self._of(self._rules, _buffer(made)[:])

    def playouts(self, games: int, seed: int | None = None) -> "NDArray[np.int64]":
        """How many of `games` uniformly random games each seat wins, as in `pytoep.playouts`."""
        import numpy as np

        games, engine = within(games, "games", 0, 2**63 - 1), self._engine
        job = ffi.new("pt_playouts *", (low_bits(seed), 0, games, lib.PT_PLAYOUT_MOVES))
        run_jobs([partial(engine.playouts_run, self._rules._c, self._state, job, engine.new("state"))])
        return np.array(ffi.unpack(job.wins, self._rules.players), np.int64)

    def observe(self, seat: int, out: "NDArray[np.uint8] | None" = None) -> "NDArray[np.uint8]":
        """What `seat` knows, as `spaces.observe` gives it. It is written in `out`, or else in a new array.

        `out` is a contiguous `uint8` row of `observation_size` bytes.
        """
        row: NDArray[np.uint8] = _row(out, self._read(_OBSERVATION_SIZE, seat), "uint8")
        self._engine.position_observe(self._data, seat, ffi.from_buffer(row), len(row))
        return row

    def mask(self, out: "NDArray[np.bool_] | None" = None) -> "NDArray[np.bool_]":
        """Which actions are legal, as `spaces.mask` gives it. It is written in `out`, or else in a new array.

        `out` is a contiguous `bool` row of `action_count` entries.
        """
        row: NDArray[np.bool_] = _row(out, self.action_count, "bool")
        self._engine.position_mask(self._data, ffi.from_buffer(row), len(row))
        return row

    def actions(self, index: int) -> list[int]:
        """The actions that make the move to `child(index)`. Only a seven or a wild joker of Tock takes several."""
        index, actions = integer(index, "index"), _new_buffer(_ACTIONS)
        if not 0 <= index < 2**31 or (count := self._engine.position_actions(self._data, index, actions)) < 0:
            raise self._no_child(index)
        found: list[int] = ffi.unpack(actions, count)
        return found

    # Moves

    @property
    def move_key(self) -> int:
        """A number for the move that led here, the same in every world; -1 if none did. `move_of` reads it.

        In Toepen a card's key is its number. In Tock the suit makes no difference.
        """
        return self._read(_MOVE_KEY)

    @property
    def move(self) -> M | None:
        """The move that led here."""
        return None if self.move_key < 0 else self._move_type._of(self._part("move", self._move_type._size))

    def move_of(self, key: int) -> M:
        """The legal move whose child has this `move_key`, or else `ValueError`."""
        keys = [child.move_key for child in self.children()]
        if integer(key, "key") not in keys:
            raise ValueError(f"no legal move has the key {quote(key)}")
        return self.legal_moves()[keys.index(key)]

    def legal_moves(self) -> Sequence[M]:
        """The moves of the seat on turn, in the order of the children."""
        rules, state, count = self._rules, self._state, self.count()
        moves = self._engine.array("move", count)
        if count:
            self._engine.moves(rules._c, state, ON_TURN, moves, count)
        data = _buffer(moves)[:] + _buffer(state)[:]
        return MoveList(self._move_type, self._move_type._size, count, data, rules._checker, ON_TURN)

    # The table

    @property
    def rules(self) -> R:
        """The house rules. Compiled code can read the options that are numbers, flags or words."""
        return self._rules

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._read(_PLAYERS)

    @property
    def dealer(self) -> int:
        """The seat that dealt. When a round of Toepen has ended, it is the one that deals next."""
        return self._read(_DEALER)

    @property
    def phase(self) -> str:
        """The text of one of the game's `Phase`, or `"deal"` when the next round or deal is due."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        """Whether the whole game has ended."""
        return self._read(_IS_OVER) != 0

    @property
    def observation_size(self) -> int:
        """The number of bytes that `observe` writes."""
        return self._read(_OBSERVATION_SIZE)

    @property
    def action_count(self) -> int:
        """The length of `mask`."""
        return self._read(_ACTION_COUNT)

    @property
    def stock_size(self) -> int:
        """How many cards have not been dealt."""
        return self._read(_STOCK_SIZE)

    def stock_card(self, index: int) -> int:
        """The number of a card of the stock, counted from the top."""
        return self._read(_STOCK_CARD, 0, index)

    def team(self, seat: int) -> int:
        """The index of a seat's team in `State.teams`."""
        return self._read(_TEAM, seat)

    def score(self, seat: int) -> int:
        """The game's own score: points or money in Toepen, and pawns home in Tock."""
        return self._read(_SCORE, seat)

    def payoff(self, seat: int) -> int:
        """A seat's result, as in `State.payoffs`: 0 until the game is over."""
        return self._read(_PAYOFF, seat)

    def won(self, seat: int) -> bool:
        """Whether a seat is among the winners of the game."""
        return self._read(_WON, seat) != 0

    def hand_size(self, seat: int) -> int:
        """How many cards a seat holds."""
        return self._read(_HAND_SIZE, seat)

    def card(self, seat: int, index: int) -> int:
        """The number of one of a seat's cards, counted from its lowest number."""
        return self._read(_CARD, seat, index)

    def cards(self, seat: int) -> int:
        """A seat's hand as a set: bit n is set if it holds at least one card of number n."""
        return self._read(_CARDS, seat)

    # A value

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        if self._rules._c is other._rules._c:
            return bool(self._engine.position_equals(self._data, other._data))
        return self._rules._json == other._rules._json and self == self._of(
            self._rules, self._bound(self._rules, other._data)
        )

    def __hash__(self) -> int:
        return self.key()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._unpickle, self._pickled(self._rules, self._data)

    @classmethod
    def _pickled(cls, rules: R, data: bytes | memoryview) -> tuple[R, bytes, int]:
        blank = cls._bound(None, data)
        return rules, blank, _checksum(cls._struct, blank)

    @classmethod
    def _unpickled(cls, rules: R, data: bytes, checksum: int) -> bytes:
        if checksum != _checksum(cls._struct, data):
            raise PytoepError("this position is damaged, or was pickled by another version: save states instead")
        return cls._bound(rules, data)

    @classmethod
    def _unpickle(cls, rules: R, data: bytes, checksum: int) -> Self:
        """Pickles name this method."""
        return cls._of(rules, cls._unpickled(rules, data, checksum))

    def __repr__(self) -> str:
        return f"<{self._engine.name}.Position phase={self.phase} turn={self.turn}>"


AnyPosition: TypeAlias = BasePosition[Any, Any]
"""A `toepen.Position` or a `tock.Position`, for type annotations."""


def not_a_position(value: object) -> TypeError:
    return TypeError(f"expected a Position, not {type(value).__name__}; state.position() makes one")


def _checksum(struct: str, data: bytes) -> int:
    from zlib import crc32

    return crc32(data, layout_of(struct))
