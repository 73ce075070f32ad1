"""Turning taps into a move, in either game."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, get_args

from pytoep._ui.games import draw, guide_for
from pytoep._ui.steps import Choice, Confirm, Guide, Option, Refused, Step
from pytoep._util.checks import bounded, each, quote, text
from pytoep._util.pickles import Immutable, exported_from
from pytoep.cards import Card
from pytoep.errors import NotationError
from pytoep.words import Names

if TYPE_CHECKING:
    from pytoep._base.view import AnyView

_MOST_TAPS = 100
_KINDS = ("card", "place", "point", "amount", "move", "say", "as", "knock", "instead", "confirm", "back", "cancel")


@exported_from("pytoep")
class Picker(Immutable):
    """One step on the way from taps to a move. It comes from `view.picker()`, and knows only what that view knows.

    A picker never changes: `tap` returns the next. Show its `prompt` and `choices` until it has a `move` to play.
    """

    __slots__ = ("_guide", "_options", "_parent", "_reason", "_step", "_taps")
    _guide: Guide[Any]
    _parent: Self | None
    _taps: tuple[str, ...]

    def __init__(self) -> None:
        raise TypeError("a picker comes from view.picker()")

    @classmethod
    def _of(cls, view: "AnyView", names: Names | None, lang: str, taps: Iterable[str], confirm: Confirm) -> Self:
        if text(confirm, "confirm") not in get_args(Confirm):
            raise ValueError(f"confirm must be one of {', '.join(get_args(Confirm))}, not {quote(confirm)}")
        picker = object.__new__(cls)
        picker._guide = guide_for(view, names, lang, confirm)
        picker._enter(picker._guide.first(), None, ())
        for tap in _listed(taps):
            picker = picker.tap(tap)
        return picker

    def _enter(self, step: Step, parent: Self | None, taps: tuple[str, ...]) -> None:
        self._step, self._parent, self._taps, self._reason = step, parent, taps, ""
        self._options: dict[str, Option] = {option.choice.tap: option for option in step.options}

    def _then(self, tap: str, step: Step) -> Self:
        following = self._saying("")
        following._enter(step, self._saying(""), (*self._taps, tap))
        return following

    def _saying(self, reason: str) -> Self:
        same = object.__new__(type(self))
        same._guide, same._step, same._options = self._guide, self._step, self._options
        same._parent, same._taps, same._reason = self._parent, self._taps, reason
        return same

    def _path(self) -> Iterator[Self]:
        """This step and those before it, latest first."""
        picker: Self | None = self
        while picker:
            yield picker
            picker = picker._parent

    def tap(self, tap: str) -> Self:
        """The picker after a tap, such as `card:7h`, `place:12`, `amount:5`, `back` or the `tap` of any choice.

        A tap that leads nowhere gives the same step with a `reason`. Another card or pawn is a change of mind. A
        finished move ignores all but `back` and `cancel`. Text that is no tap at all raises `NotationError`.
        """
        kind, _, value = bounded(tap, "a tap", NotationError).partition(":")
        if kind not in _KINDS:
            raise NotationError(f"{quote(tap)} is not a tap: write one like card:7h, place:12, amount:5 or back")
        *_, first = self._path()
        if kind == "back":
            return (self._parent or first)._saying("")
        if kind == "cancel":
            return first._saying("")
        if self.move is not None:
            return self
        try:
            if kind == "move":
                return first._then(tap, self._guide.propose(value))
            if kind == "card":
                return self._follow(f"card:{self.view.rules.in_order([value])[0]}")
            return self._follow(self._guide.spelled(self._step, tap))
        except Refused as refusal:
            return self._saying(str(refusal))

    def _follow(self, tap: str) -> Self:
        kind, _, value = tap.partition(":")
        wanted = f"place:{value}" if kind == "instead" and tap in self._options else tap
        for picker in [self] if kind == "confirm" else self._path():
            if wanted.startswith("place:") and picker._step.stage != self._step.stage:
                break
            option = picker._options.get(wanted)
            if option and (wanted == tap or option.choice.kind == "pawn"):
                return picker._then(wanted, option.follow())
        *_, first = self._path()
        return first._then(tap, self._guide.other(self._step, kind, value))

    @property
    def view(self) -> "AnyView":
        """The view that the move is for."""
        return self._guide.view  # type: ignore[no-any-return]

    @property
    def taps(self) -> tuple[str, ...]:
        """The taps that count so far. `view.picker(taps=...)` comes back to this step from them."""
        return self._taps

    @property
    def prompt(self) -> str:
        """What is being asked, or else who is awaited or has won. Empty once the move is finished."""
        return self._step.prompt

    @property
    def choices(self) -> tuple[Choice, ...]:
        """What may be tapped. Each but `back` leads on to a legal move."""
        back = [Choice("back", "aside", self._guide.say("back"))] if self._parent and self.move is None else []
        return (*(option.choice for option in self._options.values()), *back)

    @property
    def move(self) -> Any:
        """The finished `Move`, which is legal in the view; None until then."""
        return self._step.move

    @property
    def reason(self) -> str:
        """Why the last tap led nowhere; otherwise empty."""
        return self._reason

    @property
    def warning(self) -> str:
        """What the player may regret about the move so far; otherwise empty."""
        return self._step.warning

    @property
    def any_time(self) -> bool:
        """Whether the finished move is a knock or a gift, which a host can accept from an earlier ply of this deal."""
        return self._step.any_time

    @property
    def card(self) -> Card | None:
        """The card that has been picked."""
        return self._step.card

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that can be tapped at any step, in the hand's order."""
        *_, first = self._path()
        return tuple(Card(tap.removeprefix("card:")) for tap in first._options if tap.startswith("card:"))

    @property
    def amounts(self) -> range:
        """Every bet that `amount:N` takes; empty unless a bet is being asked."""
        return self._step.amounts

    @property
    def selected(self) -> str | None:
        """In Tock, the tap of the pawn that has been picked up, or that has moved and awaits `confirm`."""
        return self._step.selected

    @property
    def legs(self) -> tuple[Any, ...]:
        """In Tock, each `Leg` so far."""
        return self._step.legs

    @property
    def pawns(self) -> tuple[tuple[Any, ...], ...]:
        """In Tock, the `Place` of each seat's pawns as the move so far leaves them, captures included."""
        return self._step.pawns

    @property
    def steps_left(self) -> int | None:
        """In Tock, the steps of a seven that are still to be taken; None for any other card."""
        return self._step.steps_left

    @property
    def burned(self) -> int | None:
        """In Tock, the seat that has to burn a card because a pawn has moved."""
        return self._step.burned

    def to_dict(self) -> dict[str, Any]:
        """This step, as values that `json.dumps` accepts. `amounts` is the lowest and the highest, or None."""
        plain = ("prompt", "reason", "warning", "any_time", "selected", "steps_left", "burned")
        return {name: getattr(self, name) for name in plain} | {
            "taps": list(self.taps),
            "choices": [asdict(choice) for choice in self.choices],
            "move": None if self.move is None else str(self.move),
            "card": None if self.card is None else str(self.card),
            "cards": list(map(str, self.cards)),
            "amounts": [self.amounts[0], self.amounts[-1]] if self.amounts else None,
            "legs": list(map(str, self.legs)),
            "pawns": [list(map(str, places)) for places in self.pawns],
        }

    def to_svg(
        self,
        *,
        width: int | None = None,
        last_round: bool = False,
        layout: str = "upright",
        recent: bool = False,
        notes: Names | None = None,
    ) -> str:
        """The view's picture with the move so far, and with `data-tap` on the cards and places that are offered."""
        guide = self._guide
        return draw(self.view, guide.names, notes, guide.lang, width, last_round, recent, layout, self)

    def __reduce__(self) -> tuple[Any, ...]:
        """The view and the taps. The steps stay behind, since they hold functions and a sampled game."""
        guide = self._guide
        again = partial(self.view.picker, guide.names, lang=guide.lang, taps=self._taps, confirm=guide.confirm)
        return again, (), [self._reason]

    def __setstate__(self, state: list[str]) -> None:
        (self._reason,) = state

    def __repr__(self) -> str:
        return f"<Picker taps={list(self.taps)} move={self.move}>"


def _listed(taps: Iterable[str]) -> list[str]:
    if isinstance(taps, str):
        raise TypeError(f"taps must be a list of taps, not {quote(taps)}")
    found = list(islice(each(taps, "taps"), _MOST_TAPS + 1))
    if len(found) > _MOST_TAPS:
        raise NotationError(f"there can be at most {_MOST_TAPS} taps")
    return found
