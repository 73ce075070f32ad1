"""The steps that a picker goes through. Each game has a `Guide` that makes them, by asking the core."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from pytoep._base.moves import BaseMove
from pytoep._util.pickles import exported_from
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError
from pytoep.words import Names
from pytoep.words._sentences import Speaker

V = TypeVar("V", bound=Any)  # the game's View

Confirm: TypeAlias = Literal["never", "warnings", "all"]


@exported_from("pytoep")
@dataclass(frozen=True, slots=True)
class Choice:
    """Something that a picker offers: give its `tap` to `Picker.tap`.

    `kind` says where it belongs. A `card` is in the hand, a `pawn` or a `target` on the board, and a `button` answers
    the prompt. An `aside` does not, like a knock or a step back, and must not appear where a button has just been.
    `label` is the choice in words, `note` says what else it does, and `steps` is how far a pawn goes to a target.
    """

    tap: str
    kind: Literal["card", "pawn", "target", "button", "aside"]
    label: str
    note: str = ""
    steps: int | None = None


class Refused(Exception):
    """A tap that leads nowhere. Its message is for the player."""


class Option(NamedTuple):
    choice: Choice
    follow: "Callable[[], Step]"


@dataclass(frozen=True, kw_only=True)
class Step:
    """One question, and the move as far as it has got."""

    prompt: str = ""
    options: Iterable[Option] = ()
    move: BaseMove | None = None  # once it is finished
    warning: str = ""
    card: Card | None = None
    amounts: range = range(0)
    any_time: bool = False
    # Tock
    selected: str | None = None  # the tap of the pawn that is picked up
    legs: tuple[Any, ...] = ()
    pawns: tuple[tuple[Any, ...], ...] = ()
    steps_left: int | None = None
    burned: int | None = None
    stage: int = 0  # the legs that are settled: a tap on the board can only change what came after them
    explain: Callable[[str], str] | None = None  # why a place is not offered


class Guide(ABC, Generic[V]):
    """Makes the steps of one view's move."""

    def __init__(self, view: V, names: Names | None, lang: str, confirm: Confirm) -> None:
        self.view, self.lang, self.confirm = view, lang, confirm
        self.say = Speaker("prompt", lang, names, view.rules.players)
        self.names = self.say.names

    def tell(self, refusal: IllegalMoveError) -> str:
        return refusal.describe(self.lang, self.names)

    def check(self, move: BaseMove | Card | str) -> None:
        if refusal := self.view.why_illegal(move):
            raise Refused(self.tell(refusal))

    def idle_prompt(self) -> str:
        """For a seat that is not on turn."""
        view = self.view
        if view.turn is not None:
            return self.say("waiting", seat=view.turn)
        return self.say("won" if view.seat in view.winners else "over", winners=view.winners)

    def card_option(self, card: Card, follow: Callable[[], Step], note: str = "") -> Option:
        return Option(Choice(f"card:{card}", "card", card.describe(self.lang), note), follow)

    def yes(self, follow: Callable[[], Step], warning: str = "") -> Option:
        return Option(Choice("confirm", "button", self.say("anyway" if warning else "confirm")), follow)

    @abstractmethod
    def first(self) -> Step:
        """The step before any tap."""

    @abstractmethod
    def propose(self, move: str) -> Step:
        """The step after a move that is given as text. Raises `Refused`."""

    @abstractmethod
    def words(self, move: Any) -> str:
        """A legal move in words. None stands for waiting out of turn."""

    @abstractmethod
    def other(self, step: Step, kind: str, value: str) -> Step:
        """Where a tap leads that no step offers, as any amount does. Most raise `Refused`."""

    def spelled(self, step: Step, tap: str) -> str:
        """A tap as the choices spell it."""
        return tap
