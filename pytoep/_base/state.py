"""The state of a game, shared by Toepen and Tock."""

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar

from pytoep._base import history
from pytoep._base._loop import Loop
from pytoep._base.engine import HOST, ON_TURN, SPECTATOR, CData, new_generator, new_why
from pytoep._base.history import Page
from pytoep._base.moves import M, MoveList
from pytoep._base.position import BasePosition
from pytoep._base.table import R, Table
from pytoep._base.view import BaseView
from pytoep._core import ffi, lib
from pytoep._util.checks import integer, quote, within
from pytoep._util.pickles import library_class, own_attributes, set_attributes
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, PytoepError, Reason, SetupError

if TYPE_CHECKING:
    from pytoep.events import Event

V = TypeVar("V", bound=BaseView[Any, Any, Any])


class BaseState(Loop, Table[R, M], Generic[R, M, V]):
    """A whole game, with every hand and all future deals. Give players a view instead."""

    __slots__ = ("__weakref__", "_rules")
    _standard: R
    _view_type: type[V]
    _journal_table: ClassVar[CData]
    _classes: ClassVar[tuple[type, type, type]]

    def __init_subclass__(cls) -> None:
        """Collects what loop/game_loop.c needs of this game."""
        super().__init_subclass__()
        cls._journal_table = ffi.buffer(cls._engine.journal_table())
        cls._classes = library_class(cls), cls._move_type, MoveList

    def __init__(self, rules: R | None = None, seed: int | None = None, dealer: int | None = None) -> None:
        """Shuffles and deals. Give a seed only in tests: a small one can be guessed from a single hand."""
        rules = self._own_rules(rules)
        game = self._engine.new("game")
        if dealer is None:
            self._engine.start(rules._c, game, new_generator(seed))
        else:
            dealer = within(dealer, "dealer", 0, rules.players - 1)
            self._engine.start_with_dealer(rules._c, game, dealer, new_generator(seed), ffi.NULL)
        self._start_journal(rules, game)

    @classmethod
    def _own_rules(cls, rules: R | None) -> R:
        if rules is None:
            return cls._standard
        if not isinstance(rules, type(cls._standard)):
            raise TypeError(f"rules must be {cls._engine.name}.Rules, not {quote(type(rules))}")
        return rules

    def _use_journal(self, rules: R, journal: CData, pages: Page | None) -> None:
        # `_attach` copies the journal. It refuses a second call, so the journal's pointer to the rules stays valid.
        self._attach(self._journal_table, self._classes, rules._checker, ffi.buffer(journal), pages)
        self._rules = rules

    def _start_journal(self, rules: R, game: CData) -> None:
        journal = ffi.new(self._engine.pointers["journal"])
        self._engine.journal_start(journal, rules._c, game)
        self._use_journal(rules, journal, None)

    def _point_into(self, memory: memoryview) -> tuple[CData, CData, CData]:
        """`_journal`, `_game` and `_state`. They are valid for as long as this state lives."""
        journal = ffi.from_buffer(self._engine.pointers["journal"], memory)
        return journal, ffi.addressof(journal, "game"), ffi.addressof(journal, "game", "state")

    @classmethod
    def _of(cls, rules: R, game: CData) -> Self:
        """A state with no history, from a pointer to a game of the core's."""
        state = cls.__new__(cls)
        state._start_journal(rules, game)
        return state

    @classmethod
    def _set_up(cls, rules: R, setup: CData, seed: int | None) -> Self:
        game, why = cls._engine.new("game"), new_why()
        if cls._engine.set_up(rules._c, game, setup, new_generator(seed), why):
            raise SetupError(cls._engine.fault(why))
        return cls._of(rules, game)

    def _look(self, viewer: int = HOST) -> CData:
        engine = self._engine
        look = ffi.new(engine.pointers["view"])
        engine.look(self._rules._c, self._game, viewer, look)
        return look

    @property
    def history(self) -> tuple[tuple[int, M], ...]:
        """Every move so far, as pairs of seat and move. A move is as it was given, with the suit filled in."""
        return tuple((seat, self._move_type._of(code)) for seat, code in history.moves(self._rules, self._last_page()))

    def _at_start(self) -> "AnyState":
        return self._view_type._state_type._of(self._rules, history.first_game(self._rules, self._last_page()))

    def _replayed(self) -> "Iterator[tuple[AnyState, int, M]]":
        """Each move and its seat, with the game before it. That is one plain state, which then plays on."""
        now = self._moment()
        state = now._at_start()
        for seat, code in history.moves(self._rules, now._last_page()):
            yield state, seat, (move := self._move_type._of(code))
            state.play(move, seat)

    def hand(self, seat: int) -> tuple[Card, ...]:
        """A seat's cards, sorted."""
        return self._hand(self._seat(seat))

    if TYPE_CHECKING:  # these are in loop/game_loop.c, which passes uncommon cases to the two methods below

        def legal_moves(self, seat: int | None = None) -> Sequence[M]: ...
        def play(
            self, move: M | Card | str, seat: int | None = None, *, ply: int | None = None, revision: int | None = None
        ) -> None: ...

    def _legal_moves(self, seat: int | None = None) -> Sequence[M]:
        return self._moves(self._core_seat(seat))

    def _play(
        self, move: M | Card | str, seat: int | None = None, *, ply: int | None = None, revision: int | None = None
    ) -> None:
        while True:  # again if another thread has come between the checks and the move
            changes = self._changes
            is_stale = revision is not None and integer(revision, "revision") != self.revision
            if (ply is not None and integer(ply, "ply") != self.ply) or is_stale:
                raise IllegalMoveError(Reason.STALE_MOVE, str(self.ply))
            read: Any = move if type(move) is self._move_type else self._read(move)
            mover = ON_TURN if seat is None else self._core_seat(seat)
            if self._try_play(read._code, mover, changes):
                return
            if (refusal := self._refusal(read, mover)) and changes == self._changes:
                raise refusal

    def end(self, resigned: int | None = None) -> None:
        """Ends the game now, by its standings. The team of a seat that `resigned` takes last place.

        Under `max_rounds` that seat counts as at the limit, and it gets no share of a pot. An ending is no move, so
        `ply` stays as it is. It raises `IllegalMoveError` if the game is over already.
        """
        if not self._try_end(lib.PT_NOBODY if resigned is None else self._core_seat(resigned)):
            raise IllegalMoveError(Reason.GAME_OVER)

    def undo(self) -> None:
        """Takes back an `end`, or else the last move, even across a deal. Playing on deals the same cards again."""
        if not self._try_undo():
            raise PytoepError("there is no move to undo")

    @staticmethod
    def _first_revision() -> int:
        return int.from_bytes(os.urandom(8))

    @property
    def extra(self) -> Any:
        """The host's own JSON data, such as names, or None. Saves, copies and pickles keep it, and no view has it."""
        return self._extra

    @extra.setter
    def extra(self, extra: Any) -> None:
        from pytoep._formats.documents import checked_extra

        self._extra = checked_extra(extra)

    def _clone_with_extra(self, memo: dict[int, Any]) -> Self:
        clone = memo[id(self)] = self._clone()
        if self._extra is not None:
            from copy import deepcopy

            clone._extra = deepcopy(self._extra, memo)
        return clone

    def _copy(self) -> Self:
        """`copy` for a user's subclass, or a state with `extra`."""
        clone = self._clone_with_extra({})
        set_attributes(clone, own_attributes(self))
        return clone

    def key(self) -> bytes:
        """Bytes that identify the position, as for a transposition table.

        They leave out the history, the order of the stock, future deals and, in Tock, the suits. With Tock's
        `refill` they do have the stock, since every turn draws from it.
        """
        key = ffi.new("uint8_t[]", lib.PT_MAX_KEY)
        found: bytes = ffi.buffer(key)[: self._engine.key(self._rules._c, self._state, key)]
        return found

    def position(self) -> BasePosition[R, M]:
        """The game as it stands, as a value for search: with every card, but no history and no future deals."""
        return self._position_type._of_game(self._rules, self._game)

    def view(self, seat: int | None) -> V:
        """A snapshot of what `seat` knows, or with None of what a spectator knows."""
        changes, viewer = self._changes, SPECTATOR if seat is None else self._seat(seat)
        look, page = self._look(viewer), self._last_page()
        if changes != self._changes:  # bots ask before every move, so the copy is made only when it is needed
            return self._moment().view(seat)
        return self._view_type._of(self._rules, look, page[history.END], page)

    def events(self, since: int = 0) -> "tuple[Event, ...]":
        """What happened from ply `since` on, with every card showing. Players get theirs from a view."""
        raw = history.raw_events(self._rules, self._last_page(), within(since, "since", 0, 2**63), HOST)
        return tuple(map(self._read_event, raw))

    def to_json(self, extra: Any = None) -> str:
        """The whole game, for `pytoep.from_json` to resume. It holds every hand and all future deals.

        `extra` is any JSON data of the host's, which becomes the loaded state's `extra`. Left out, it is this state's.
        """
        from pytoep._formats.records import write_game

        return write_game(self, self._extra if extra is None else extra)

    def __eq__(self, other: object) -> bool:
        from pytoep._formats.records import start_fields

        if not isinstance(other, BaseState):
            return NotImplemented
        if other is self:
            return True
        one, two = self._moment(), other._moment()
        if one._rules._json != two._rules._json or one.ply != two.ply or one._state.ended != two._state.ended:
            return False
        return one.history == two.history and start_fields(one) == start_fields(two)

    __hash__ = None  # type: ignore[assignment]

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        from copy import deepcopy

        clone = self._clone_with_extra(memo)
        if (attributes := self.__getstate__()) is not None:
            clone.__setstate__(deepcopy(attributes, memo))
        return clone

    def __getstate__(self) -> Any:
        return own_attributes(self)

    def __setstate__(self, state: Any) -> None:
        set_attributes(self, state)

    def __reduce__(self) -> tuple[Any, ...]:
        from pytoep._formats.records import from_json, write_game

        save = write_game(self, self._extra)
        if type(self) is library_class(type(self)) and self._rules._is_plain():
            return from_json, (save,)
        return self._unpickle, (save, self._rules), self.__getstate__()

    @classmethod
    def _unpickle(cls, save: str, rules: R) -> Self:
        """Pickles name this method. The moves are replayed in a plain state, so none of a subclass's code runs."""
        from pytoep._formats.records import from_json

        plain, state = from_json(save), object.__new__(cls)
        plain._journal.rules = rules._c
        state._use_journal(rules, plain._journal, plain._pages)
        state._extra = plain._extra
        return state

    def _known_hands(self) -> dict[int, tuple[Card, ...]]:
        return {seat: self._hand(seat) for seat in range(self._rules.players)}

    def __repr__(self) -> str:
        now = self._moment()
        return f"<{self._engine.name}.State ply={now.ply} turn={now.turn}>"


AnyState: TypeAlias = BaseState[Any, Any, Any]
"""A `toepen.State` or a `tock.State`, for type annotations."""
