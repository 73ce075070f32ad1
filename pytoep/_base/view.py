"""One seat's view of a game, shared by Toepen and Tock."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeAlias, TypeVar, cast

from pytoep._base import history
from pytoep._base.engine import CData, new_generator, new_why, seat_or_none
from pytoep._base.history import Page
from pytoep._base.moves import M
from pytoep._base.position import BasePosition, numba_type
from pytoep._base.table import R, Table
from pytoep._core import ffi
from pytoep._formats import older
from pytoep._util.checks import within
from pytoep._util.json_values import encode
from pytoep._util.pickles import Immutable, library_class, own_attributes, set_attributes
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, Reason, RecordError, SetupError
from pytoep.words import Names

if TYPE_CHECKING:
    from pytoep._base.state import AnyState
    from pytoep._ui.picker import Picker
    from pytoep._ui.steps import Confirm
    from pytoep.events import Event

S = TypeVar("S", bound="AnyState")
_Past: TypeAlias = Page | str | Callable[[int], str]


class BaseView(Immutable, Table[R, M], Generic[R, M, S]):
    """A snapshot of what one seat knows. Its JSON, pickle, events and errors are safe to send to that seat."""

    __slots__ = ("__weakref__", "_c", "_past", "_ply", "_rules", "_state")
    _state_type: "ClassVar[type[AnyState]]"
    _c: CData
    _ply: int
    # A view keeps the state's pages, and replays its events from them on demand. The pages hold hidden cards, so only
    # `events` reads them, and a pickle holds a transcript of the viewer's events instead. A tracker's or a review's
    # view has a function that writes the transcript from a ply on.
    _past: _Past

    def __init__(self) -> None:
        raise TypeError("a view comes from state.view(seat) or pytoep.from_json")

    @classmethod
    def _of(cls, rules: R, look: CData, ply: int, past: _Past = "") -> Self:
        """From a view struct that the core has made or verified."""
        view = object.__new__(cls)
        view._rules, view._c, view._ply, view._past = rules, look, ply, past
        engine = cls._engine
        view._state = state = ffi.new(engine.pointers["state"])
        engine.view_state(rules._c, look, state)
        return view

    def _look(self) -> CData:
        return self._c

    def _core_seat(self, seat: int | None) -> int:
        if self.seat is None or (seat is not None and super()._core_seat(seat) != self.seat):
            raise IllegalMoveError(Reason.NOT_YOUR_SEAT)
        return self.seat

    @property
    def _is_spectator(self) -> bool:
        return self.seat is None

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator's."""
        return seat_or_none(self._c.seat)

    @property
    def ply(self) -> int:
        """How many moves had been played."""
        return self._ply

    @property
    def hand(self) -> tuple[Card, ...]:
        """The viewer's cards, sorted."""
        return self._hand(self._c.seat)

    def legal_moves(self, seat: int | None = None) -> Sequence[M]:
        """The viewer's legal moves. Out of turn, that is a knock or its gifts. A `seat` must be the viewer's.

        The list's `in`, `index` and `count` take a `Move`, a `Card` or text, and judge it as `is_legal` did when the
        list was made. A slice or a pickle of the list is a plain tuple.
        """
        return self._moves_of(seat)

    def picker(
        self, names: Names | None = None, *, lang: str = "en", taps: Iterable[str] = (), confirm: "Confirm" = "warnings"
    ) -> "Picker":
        """The first step from taps to a move, or the step that `taps` lead to.

        `confirm` says which moves wait for a confirmation: those with `warnings`, `all`, or `never` any.
        """
        from pytoep._ui.picker import Picker

        return Picker._of(self, names, lang, taps, confirm)

    def describe(self, move: M | Card | str, lang: str = "en", names: Names | None = None) -> str:
        """One of the viewer's legal moves in words, with what it captures. An illegal one raises as `play` does."""
        from pytoep._ui.games import guide_for

        self.listed(move)
        return guide_for(self, names, lang).words(self._read(move))

    def events(self, since: int = 0) -> "tuple[Event, ...]":
        """What happened from ply `since` on, with None for the cards that the viewer did not see.

        A view that was read from JSON has no events, since its JSON leaves them out.
        """
        since = within(since, "since", 0, 2**63)
        if isinstance(self._past, tuple):
            return tuple(map(self._read_event, history.raw_events(self._rules, self._past, since, self._c.seat)))
        from pytoep._formats.transcript import read_transcript

        return read_transcript(self._transcript(since), since)

    def _transcript(self, since: int = 0) -> str:
        """The viewer's events as text. Those before ply `since` may be left out."""
        from pytoep._formats.transcript import transcript_of_pages

        if isinstance(past := self._past, tuple):
            return transcript_of_pages(self, past)
        return past if isinstance(past, str) else past(since)

    def key(self) -> bytes:
        """32 bytes that identify all that the viewer has seen and done: an information state, with perfect recall.

        They are a digest of this view and its events. A setup or a sampled world has no events from before its start,
        and the seat's first view stands in for them. The time grows with the length of the game.

        A view's pickle has the same key. A view that was read from JSON has no events, and raises `RecordError`.
        """
        from hashlib import sha256

        if not (past := self._transcript()):
            raise RecordError("a view from JSON has no events to make a key of: use state.view(seat), or its pickle")
        # The events tell neither the rules nor who is about to show four of a kind.
        return sha256((self._text(recap=True) + past).encode()).digest()

    def sample(self, seed: int | None = None) -> S:
        """A whole game that looks the same from this seat, made from the view and the seed alone.

        Every deal of the hidden cards that agrees with what the seat knows is equally likely. The state has an empty
        history and later deals of its own. A view from JSON that no deal agrees with raises `SetupError`.

        One rare corner of Tock is not exact: when several seats have each discarded and then drawn for a joker, and
        very few deals fit, the sample agrees with the view but some deals are likelier than others.
        """
        engine, why = self._engine, new_why()
        game = ffi.new(engine.pointers["game"])
        if engine.sample(self._rules._c, game, self._c, new_generator(seed), why):
            raise SetupError(engine.fault(why, secret=True))
        return cast("S", self._state_type._of(self._rules, game))

    def positions(self, count: int, seed: int | None = None) -> Sequence[BasePosition[R, M]]:
        """A list of `count` positions, drawn as `sample` draws a game. The first is `sample(seed).position()`."""
        return self._position_type._sample(self._rules, self._c, count, seed)

    _numba_type_ = property(numba_type)

    def to_json(self) -> str:
        """The table as the viewer knows it, for `pytoep.from_json` or a client in any language."""
        from pytoep._formats.records import write_view

        return write_view(self)

    def _text(self, recap: bool = False) -> str:
        """All that it knows. The recap is what it keeps of earlier rounds, which older files and setups lack."""
        from pytoep._formats.records import view_fields

        return self._rules._json + encode(view_fields(self, recap))

    def __eq__(self, other: object) -> bool:
        return self._text() == other._text() if isinstance(other, BaseView) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text())

    def __reduce__(self) -> tuple[Any, ...]:
        from pytoep._formats.records import from_json, write_view

        text, past = write_view(self), self._transcript()
        if type(self) is library_class(type(self)) and self._rules._is_plain():
            return from_json, (text,), {"past": past}
        return self._unpickle, (text, self._rules), {"past": past, "attributes": own_attributes(self)}

    @classmethod
    def _unpickle(cls, text: str, rules: R) -> Self:
        """Pickles name this method."""
        from pytoep._formats.records import from_json

        plain = from_json(text)
        return cls._of(rules, plain._c, plain.ply)

    def __setstate__(self, state: dict[str, Any] | list[Any]) -> None:
        if isinstance(state, list):
            state = older.view_state(self, *state)
        self._past = state["past"]
        set_attributes(self, state.get("attributes"))

    def _known_hands(self) -> dict[int, tuple[Card, ...]]:
        return {} if self.seat is None else {self.seat: self.hand}

    def __repr__(self) -> str:
        return f"<{self._engine.name}.View seat={self.seat} ply={self._ply} turn={self.turn}>"


AnyView: TypeAlias = BaseView[Any, Any, Any]
"""A `toepen.View` or a `tock.View`, for type annotations."""
