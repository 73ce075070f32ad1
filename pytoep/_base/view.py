"""What one seat knows, written once for both games."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self, TypeAlias, overload

from pytoep._base import history
from pytoep._base.engine import CData, new_generator, new_why, seat_or_none
from pytoep._base.history import Page
from pytoep._base.moves import M
from pytoep._base.rules import BaseRules
from pytoep._base.table import R, Table
from pytoep._util.checks import within
from pytoep._util.subclasses import library_class, own_attributes, set_attributes
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, Reason, SetupError

if TYPE_CHECKING:
    from pytoep import tock, toepen
    from pytoep._base.state import BaseState
    from pytoep.events import Event


@cache
def records() -> Any:
    """The JSON code, loaded on first use. An import statement in `to_json` would be a tenth of a view's cost."""
    return import_module("pytoep._formats.records")


@cache
def _transcript() -> Any:
    return import_module("pytoep._formats.transcript")


def events_for(viewer: int, rules: BaseRules, last: Page, since: int) -> "tuple[Event, ...]":
    read = rules._engine.module("events")._read
    return tuple(map(read, history.told(rules, last, since, viewer)))


class BaseView(Table[R, M]):
    """A snapshot of what one seat knows. Its JSON, pickle, events and errors are safe to send to that seat."""

    __slots__ = ("__weakref__", "_c", "_past", "_ply", "_rules", "_state")
    _c: CData
    _ply: int
    # Events cost nothing until asked for, so a view made by the host keeps the host's pages to work them out from.
    # Nothing public reads those but `events`, and a pickle holds the blanked events instead, as text.
    _past: Page | str

    def __init__(self) -> None:
        raise TypeError("a view comes from state.view(seat) or pytoep.from_json")

    @classmethod
    def _of(cls, rules: R, look: CData, ply: int, past: Page | str = "") -> Self:
        """From a view of the core's that it made or has verified."""
        view = object.__new__(cls)
        view._rules, view._c, view._ply, view._past = rules, look, ply, past
        view._state = cls._engine.new("state")
        cls._engine.view_state(rules._c, look, view._state)
        return view

    def _look(self) -> CData:
        return self._c

    def _asker(self, seat: int | None) -> int:
        if self.seat is None or (seat is not None and super()._asker(seat) != self.seat):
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
        return () if self.seat is None else self._hand(self._c, self.seat)

    def legal_moves(self, seat: int | None = None) -> Sequence[M]:
        """The viewer's own moves: out of turn that is a knock at most. `seat` can only be the viewer's."""
        return self._moves_of(seat)

    def events(self, since: int = 0) -> "tuple[Event, ...]":
        """What happened from ply `since` on, with None for the cards that the viewer did not see.

        A view that was read from JSON has none: events travel apart from it.
        """
        since = within(since, "since", 0, 2**63)
        if not isinstance(self._past, str):
            return events_for(self._c.seat, self._rules, self._past, since)
        events: tuple[Event, ...] = _transcript().read(self._engine, self._past, since)
        return events

    @overload
    def sample(self: "toepen.View", seed: int | None = None) -> "toepen.State": ...  # type: ignore[misc]
    @overload
    def sample(self: "tock.View", seed: int | None = None) -> "tock.State": ...  # type: ignore[misc]
    @overload
    def sample(self, seed: int | None = None) -> "BaseState[R, M, Self]": ...
    def sample(self, seed: int | None = None) -> Any:
        """A whole game that looks the same from this seat, made from the view and the seed alone.

        Every deal of the hidden cards that agrees with what the seat knows is equally likely. The state has an empty
        history and later deals of its own. A view from JSON that no deal agrees with raises `SetupError`.

        One rare corner of Tock is not exact: when several seats have each discarded and then drawn for a joker, and
        very few deals fit, the world agrees with the view but some are likelier than others.
        """
        game, why = self._engine.new("game"), new_why()
        if self._engine.sample(self._rules._c, game, self._c, new_generator(seed), why):
            raise SetupError(self._engine.fault(why, secret=True))
        return self._engine.module().State._of(self._rules, game)

    def to_json(self) -> str:
        """The table as the viewer knows it, for `pytoep.from_json` or a client in any language."""
        text: str = records().write_view(self)
        return text

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, BaseView) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        text, past = records().write_view(self), self._past
        if not isinstance(past, str):
            past = _transcript().of_pages(self._rules, past, self._c.seat)
        if type(self) is library_class(type(self)) and self._rules._is_plain():
            return records().from_json, (text,), [past]
        return self._unpickle, (text, self._rules), [past, own_attributes(self)]

    @classmethod
    def _unpickle(cls, text: str, rules: R) -> Self:
        """Pickles name this method."""
        plain = records().from_json(text)
        return cls._of(rules, plain._c, plain.ply)

    def __setstate__(self, state: list[Any]) -> None:
        past, *attributes = state
        self._past = past if isinstance(past, str) else _transcript().of_events(past)  # 0.1.0 pickled the events
        if attributes:
            set_attributes(self, *attributes)

    def __str__(self) -> str:
        return self._describe({} if self.seat is None else {self.seat: self.hand})

    def __repr__(self) -> str:
        return f"<{self._engine.name}.View seat={self.seat} ply={self._ply} turn={self.turn}>"


AnyView: TypeAlias = BaseView[Any, Any]
