"""A game with real cards, followed from one seat."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from pytoep._base.engine import SPECTATOR, SUITS, Cards, listed
from pytoep._base.following import Need, Pile, Step, first_step, next_step
from pytoep._base.moves import BaseMove
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._games import game_of
from pytoep._ui.games import read_unseen
from pytoep._ui.spelling import card_names
from pytoep._util.checks import integer, quote, within
from pytoep._util.pickles import exported_from
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, PytoepError, Reason

if TYPE_CHECKING:
    from pytoep.events import Event

CARDS, HIDDEN_GIFT = "cards", "?:give"

# What one call told, as a save has it: a seat and its move, or CARDS and those cards.
Entry: TypeAlias = tuple[int | str, str]


class _Record(NamedTuple):
    """An entry and the step that it led to. Only the first record has no entry."""

    step: Step
    entry: Entry | None = None
    earlier: "_Record | None" = None


@exported_from("pytoep")
class Tracker:
    """Follows a game of Toepen or Tock with real cards, of which only those of `seat` are known.

    Tell it every move with `play`, and the cards that it `needs` with `receive`. What cannot be is refused with an
    `IllegalMoveError`, and changes nothing. The last seat deals first unless `dealer` says otherwise. With None for
    `seat`, it follows the game as a spectator.

    A move that breaks a rule has the `reason` that a host would give. These are a tracker's own:

    - `needs_cards`, `no_cards_due`, `wrong_card_count`: a move comes while cards are needed, cards come while none
      are, or too many or too few do.
    - `needs_suit`: a card lacks its suit, and more than one would fit. Tock needs suits too, to count the pack.
    - `not_in_pack`, `card_seen`: the pack has no such card, or every copy of it is known to be elsewhere.
    - `suit_ruled_out`: in Toepen, that seat failed to follow this suit earlier in the round.
    - `rank_ruled_out`: in Tock, that seat discarded from this hand when it could have played this rank.
    - `cannot_show_now`, `not_four_of_a_kind`: four of a kind comes at the wrong moment, or is none.
    - `no_deal_fits`: anything else that no deal allows, such as a discard by a partner who was given a playable card.
    """

    def __init__(self, rules: BaseRules, seat: int | None, dealer: int | None = None) -> None:
        self._rules = checked_rules(rules)
        self._seat = None if seat is None else within(seat, "seat", 0, rules.players - 1)
        self._start = game_of(rules).State(rules, 0, dealer)  # for its table, not its cards
        self._last = _Record(first_step(rules, self._start._game, SPECTATOR if self._seat is None else self._seat))

    @property
    def rules(self) -> Any:
        """The house rules."""
        return self._rules

    @property
    def seat(self) -> int | None:
        """The seat whose cards are known."""
        return self._seat

    @property
    def needs(self) -> Need | None:
        """The cards that `receive` must be given before the game can go on. None if a move is next, or nothing."""
        return self._last.step.need

    @property
    def view(self) -> Any:
        """The seat's `View`, with its events, as a host would give it.

        While cards are needed it is the view before the move that brings them, or before the first hand a spectator's.
        """
        from pytoep._formats.transcript import transcript_of_events

        after, read = self._last.step.after, self._start._read_event

        def transcript(since: int) -> str:
            return transcript_of_events(map(read, after.events_since(since)))

        return self._start._view_type._of(self._rules, after.look, after.ply, transcript)

    def receive(self, cards: Cards | Card, *, lang: str = "en") -> None:
        """Tells the cards that it `needs`, as a list or as text in the language `lang`.

        Straight after another seat's `draw`, it also takes the four of a kind with which that draw won.
        """
        numbers, step = self._numbers(cards, lang), self._last.step
        if not step.need:
            if not self._is_open_draw():
                raise IllegalMoveError(Reason.NO_CARDS_DUE)
            step = self._with_pile(step, Pile((), step.seat))
        step = self._with_pile(step, Pile(numbers))
        self._add(step, (CARDS, " ".join(self._rules._engine.card_names[number] for number in sorted(numbers))))

    def play(self, move: BaseMove | Card | str, seat: int | None = None, *, lang: str = "en") -> None:
        """Tells a move of the seat on turn, or of `seat`. Text is read as `View.read` reads it, in `lang`.

        Another seat's gift in Tock is `?:give`. Its four of a kind in Toepen is `show` with that `seat`, straight after
        the deal or its draw.
        """
        if self.needs:
            raise IllegalMoveError(Reason.NEEDS_CARDS)
        view = self.view
        if view.is_over:
            raise IllegalMoveError(Reason.GAME_OVER)
        mover = view.turn if seat is None else integer(seat, "seat")
        if not 0 <= mover < self._rules.players:
            raise IllegalMoveError(Reason.NO_SUCH_SEAT, quote(mover))
        read = self._read(view, move, mover, lang)
        if read.kind == "show" and seat is None and self._is_open_draw():
            mover = self._last.step.seat
        is_hidden = mover != self._seat
        step = self._show(mover, read) if is_hidden and read.kind == "show" else self._follow(mover, read)
        self._add(step, (mover, HIDDEN_GIFT if is_hidden and read.kind == "give" else str(read)))

    def _read(self, view: Any, move: object, seat: int, lang: str) -> Any:
        if isinstance(move, Card):
            move, lang = str(move), "en"
        if not isinstance(move, str):
            return view._read(move)
        return view.read(move, lang) if seat == self._seat else read_unseen(view, seat, move, lang)

    def _numbers(self, cards: Cards | Card, lang: str) -> list[int]:
        names = listed([cards] if isinstance(cards, Card) else cards)
        named = [Card(name, lang) for name in (card_names(names, lang) if isinstance(cards, str) else names)]
        numbers = self._rules._engine.numbers
        for card in named:
            if card.suit is None and card.rank != "X":
                raise IllegalMoveError(Reason.NEEDS_SUIT, str(card))
            if card not in numbers:
                raise IllegalMoveError(Reason.NOT_IN_PACK, str(card))
        return [numbers[card] for card in named]

    def _follow(self, seat: int, move: Any) -> Step:
        """A hidden card may lack its suit only if all suits but one are refused."""
        before = self._last.step.after
        try:
            return next_step(self._rules, before, seat, move)
        except IllegalMoveError as refusal:
            if refusal.reason is not Reason.NEEDS_SUIT:
                raise
            steps = []
            for suit in SUITS:
                with suppress(IllegalMoveError):
                    suited = type(move)(str(move).replace(move.card.rank, move.card.rank + suit, 1))
                    steps.append(next_step(self._rules, before, seat, suited))
        if len(steps) != 1:
            raise IllegalMoveError(Reason.NEEDS_SUIT, str(move.card))
        return steps[0]

    def _is_open_draw(self) -> bool:
        """Whether the last move was another seat's draw, which may yet turn out to have won."""
        step = self._last.step
        return str(step.move) == "draw" and step.seat != self._seat and not step.piles

    def _show(self, seat: int, move: BaseMove) -> Step:
        """The deal or the draw is followed again, now with this four of a kind. Only after a deal is showing a move."""
        step = self._with_pile(self._last.step, Pile((), seat))
        return step if step.need else next_step(self._rules, step.after, seat, move)

    def _with_pile(self, step: Step, pile: Pile) -> Step:
        if step.move is None:
            return first_step(self._rules, self._start._game, step.seat, (*step.piles, pile))
        return next_step(self._rules, step.before, step.seat, step.move, (*step.piles, pile))

    def _add(self, step: Step, entry: Entry) -> None:
        self._last = _Record(step, entry, self._last)  # one assignment, so that Ctrl-C cannot leave half a change

    def _entries(self) -> list[Entry]:
        entries, record = [], self._last
        while record.entry and record.earlier:
            entries.append(record.entry)
            record = record.earlier
        return entries[::-1]

    def _last_events(self) -> "tuple[Event, ...]":
        """Those of the last move, as far as its cards have been told."""
        return tuple(map(self._start._read_event, self._last.step.events))

    def undo(self) -> None:
        """Takes back the last `play` or `receive`."""
        if self._last.earlier is None:
            raise PytoepError("there is nothing to undo")
        self._last = self._last.earlier

    def copy(self) -> Self:
        """An independent tracker that has been told the same."""
        clone = object.__new__(type(self))
        vars(clone).update(vars(self))
        return clone

    __copy__ = copy

    def to_json(self) -> str:
        """All that it has been told, for `pytoep.from_json` to resume. It holds no card that the seat has not seen."""
        from pytoep._formats.trackers import write_tracker

        return write_tracker(self)

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: value for name, value in vars(self).items() if name not in ("_start", "_last")}
        return kept | {"_save": self.to_json()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        from pytoep._formats.records import from_json

        attributes = dict(state)
        loaded = from_json(attributes.pop("_save"))
        vars(self).update(vars(loaded) | attributes)

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, Tracker) else NotImplemented

    __hash__ = None  # type: ignore[assignment]

    def __str__(self) -> str:
        return f"{self.view}\n{self.needs}" if self.needs else str(self.view)

    def __repr__(self) -> str:
        needs = f" needs={self.needs.kind}" if self.needs else ""
        return f"<Tracker of {self._rules._engine.name} seat={self._seat} ply={self._last.step.after.ply}{needs}>"
