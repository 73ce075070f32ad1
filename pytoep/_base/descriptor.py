"""All that shared code may ask of a game. Each game fills it in once, in its own `_descriptor.py`."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar

if TYPE_CHECKING:
    from random import Random

    from pytoep._base.deals import Deal, Guess
    from pytoep._base.engine import CData, Engine
    from pytoep._base.history import Page, RawEvent
    from pytoep._base.moves import BaseMove
    from pytoep._base.picker import Picker
    from pytoep._base.position import AnyPosition
    from pytoep._base.rules import BaseRules
    from pytoep._base.state import AnyState
    from pytoep._base.steps import Confirm, Guide
    from pytoep._base.tracker import Tracker
    from pytoep._base.view import AnyView
    from pytoep._formats.documents import Fields
    from pytoep.events import Event
    from pytoep.words import Names
    from pytoep.words._sentences import Speaker

V_contra = TypeVar("V_contra", contravariant=True)  # the game's View
T_contra = TypeVar("T_contra", contravariant=True)  # its State or View

# By move, with None for waiting out of turn: the `measures` of its `pt_hint`. Moves seldom tried have none.
Measured: TypeAlias = Mapping[Any, Sequence[float]]


class Codec(Protocol[V_contra]):
    """Turns the core's view into JSON fields and back. The table is public, and the secrets are one seat's.

    The recap is what is kept of earlier rounds. It is public too, and older files lack it.
    """

    def write_table(self, view: V_contra) -> dict[str, Any]: ...
    def write_secrets(self, view: V_contra, seat: int | None) -> dict[str, Any]: ...
    def has_recap(self, view: V_contra) -> bool: ...
    def write_recap(self, view: V_contra) -> dict[str, Any]: ...
    def read_recap(self, table: Fields, look: CData) -> None: ...
    def read_table(self, table: Fields, look: CData, players: int) -> None: ...
    def read_secrets(self, secrets: Fields, look: CData, seat: int) -> None: ...
    def set_stock(self, look: CData, cards: list[int]) -> None: ...


class MoveParser(Protocol[T_contra]):
    """Reads moves as people type them: `parse` without a position, `read` in one, `read_unseen` for a hidden hand."""

    def parse(self, text: str, lang: str) -> bytes: ...
    def read(self, table: T_contra, text: str, lang: str) -> BaseMove: ...
    def read_unseen(self, view: Any, seat: int, text: str, lang: str) -> BaseMove: ...


class Formats(Protocol):
    """What states and views need of `pytoep._formats`."""

    def write_game(self, state: AnyState, extra: Any) -> str: ...
    def write_view(self, view: AnyView, recap: bool = True) -> str: ...
    def checked_extra(self, extra: Any) -> Any: ...
    def write_tracker(self, tracker: Tracker) -> str: ...
    def start_fields(self, state: AnyState) -> dict[str, Any]: ...
    def from_json(self, text: str | bytes) -> Any: ...
    def transcript_of_events(self, events: Any) -> str: ...
    def transcript_of_pages(self, rules: BaseRules, last: Page, viewer: int) -> str: ...
    def older_view_state(self, view: AnyView, past: Any, *attributes: Any) -> dict[str, Any]: ...
    def read_transcript(self, game: AnyDescriptor, text: str, since: int) -> tuple[Event, ...]: ...


class GameDescriptor(ABC, Generic[V_contra, T_contra]):
    """One game's classes and parts. The parts load on first use, so that importing a game stays quick."""

    engine: Engine
    rules_type: type[BaseRules]
    move_type: type[BaseMove]
    state_type: type[AnyState]
    view_type: type[AnyView]
    position_type: type[AnyPosition]
    max_seats: int
    max_actions_per_move: int

    def register(self) -> None:
        """Makes this the `_descriptor` of the game's classes, and lets saves find it by name."""
        self.rules_type._descriptor = self.move_type._descriptor = self
        self.state_type._descriptor = self.view_type._descriptor = self
        REGISTERED[self.name] = self

    @property
    def name(self) -> str:
        return self.engine.name

    @property
    @abstractmethod
    def formats(self) -> Formats: ...

    @property
    @abstractmethod
    def codec(self) -> Codec[V_contra]: ...

    @property
    @abstractmethod
    def parser(self) -> MoveParser[T_contra]: ...

    @property
    @abstractmethod
    def read_event(self) -> Callable[[RawEvent], Event]: ...

    @abstractmethod
    def event_types(self) -> list[type[Event]]:
        """The classes of the events that only this game has."""

    @property
    @abstractmethod
    def draw(self) -> Callable[[T_contra, Names | None, str, int | None, bool, str, Picker | None], str]:
        """Draws a table as SVG, given the names, language, width, `last_round`, layout and picker."""

    @abstractmethod
    def guide(self, view: V_contra, names: Names | None, lang: str, confirm: Confirm = "never") -> Guide[Any]:
        """The steps of a view's picker, and its moves in words."""

    @abstractmethod
    def reason(self, view: V_contra, move: Any, rival: Any, measured: Measured, say: Speaker) -> str:
        """What a search found out about a move, in words."""

    @abstractmethod
    def account(self, rules: Any, lang: str) -> dict[str, str]:
        """The rules in words, by topic."""

    @abstractmethod
    def action_name(self, action: CData) -> str:
        """The name of an action that the core has decoded."""

    @abstractmethod
    def guess_deal(self, deal: Deal, rng: Random) -> Guess | None:
        """Random hidden cards for a deal that one seat has seen. None if this attempt found none that fit."""

    def payoff_bounds(self, rules: BaseRules) -> tuple[int, int]:
        """No seat's payoff is below the first number or above the second."""
        return 1 - rules.players, rules.players - 1


AnyDescriptor: TypeAlias = GameDescriptor[Any, Any]

REGISTERED: dict[str, AnyDescriptor] = {}


def every_game() -> list[AnyDescriptor]:
    """Both games. The package loads each on first use, and a game registers itself as it loads."""
    package = sys.modules["pytoep"]
    return [game.Rules._descriptor for game in (package.toepen, package.tock)]
