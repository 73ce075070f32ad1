"""A game with real cards, followed from one seat."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from pytoep import tock, toepen
from pytoep._base.engine import SPECTATOR, SUITS, Cards, listed
from pytoep._base.following import Need, Pile, Step, first_step, next_step
from pytoep._base.moves import BaseMove
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._games import game_of
from pytoep._ui.games import read_told
from pytoep._ui.spelling import card_names, without_suits
from pytoep._ui.tock.parser import tock_card_names
from pytoep._util.checks import integer, quote, within
from pytoep._util.pickles import exported_from
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, NotationError, PytoepError, Reason, SetupError

if TYPE_CHECKING:
    from pytoep.events import Event
    from pytoep.tock._setup import Places

CARDS, HIDDEN_GIFT = "cards", "?:give"
_OUT_OF_TURN = ("knock", "show", HIDDEN_GIFT)

# What one call told, as a save has it: a seat and its move, or CARDS and those cards.
Entry: TypeAlias = tuple[int | str, str]


class _Record(NamedTuple):
    """An entry and the step that it led to. Only the first record has no entry."""

    step: Step
    entry: Entry | None = None
    earlier: "_Record | None" = None
    unsuited: frozenset[str] = frozenset()  # the ranks of which some suit has been made up, so that all are ignored


class MisfitError(IllegalMoveError):
    """A correction after which the entry at `index` no longer fits."""

    def __init__(self, reason: Reason, detail: str, index: int, text: str) -> None:
        super().__init__(reason, detail)
        self.args, self.index = (reason, detail, index, text), index

    def __str__(self) -> str:
        return f"entries[{self.index}], {self.args[-1]}, no longer fits: {self.describe()}"


def _lacks_suit(card: Card) -> bool:
    return card.suit is None and card.rank != "X"


def _in_each_suit(card: Card) -> list[Card]:
    return [Card(card.rank + suit) for suit in SUITS] if _lacks_suit(card) else [card]


def _table_at(rules: Any, dealer: Any, scores: Any, pawns: Any, deal: Any) -> tuple[Any, dict[str, Any]]:
    """A game at the deal where a tracker starts, and the arguments for joining there as a save has them."""
    game, hands = game_of(rules), [None] * rules.players
    if scores is None and pawns is None and deal is None:
        return game.State(rules, 0, dealer), {}
    if (scores if game is tock else pawns) is not None:
        raise SetupError("Tock is joined with pawns, and Toepen with scores")
    deal = 1 if deal is None else within(deal, "deal", 1, 10**6, SetupError)
    if game is toepen:
        round_ = toepen.State.setup(rules, hands=hands, scores=scores, dealer=dealer, round=deal, seed=0)
        return round_, {"scores": round_.scores, "deal": deal}
    giving = rules.exchange and not (rules.refill and deal > 1)
    state = tock.State.setup(rules, hands=hands, pawns=pawns, dealer=dealer, deal=deal, giving=giving, seed=0)
    return state, {"pawns": [list(map(str, state.pawns(seat))) for seat in range(rules.players)], "deal": deal}


@exported_from("pytoep")
class Tracker:
    """Follows a game of Toepen or Tock with real cards, of which only those of `seat` are known.

    Tell it every move with `play`, and the cards that it `needs` with `receive`. What cannot be is refused with an
    `IllegalMoveError`, and changes nothing. The last seat deals first unless `dealer` says otherwise. With None for
    `seat`, it follows the game as a spectator.

    To join a game at the start of a later round or deal, give its number as `deal`, and Toepen's `scores` or Tock's
    `pawns` as for `State.setup`. Cards that were played before count as unseen.

    In Tock a card needs no suit. Once a rank has come without one, its suits are ignored, and in `view` made up.

    A move that breaks a rule has the `reason` that a host would give. These are a tracker's own:

    - `needs_cards`, `no_cards_due`, `wrong_card_count`: a move comes while cards are needed, cards come while none
      are, or too many or too few do.
    - `needs_suit`: in Toepen, a card lacks its suit, and more than one would fit.
    - `not_in_pack`, `card_seen`: the pack has no such card, or every copy of it is known to be elsewhere.
    - `suit_ruled_out`: in Toepen, that seat failed to follow this suit earlier in the round.
    - `rank_ruled_out`: in Tock, that seat discarded from this hand when it could have played this rank.
    - `cannot_show_now`, `not_four_of_a_kind`: four of a kind comes at the wrong moment, or is none.
    - `no_deal_fits`: anything else that no deal allows, such as a discard by a partner who was given a playable card.
    """

    def __init__(
        self,
        rules: BaseRules,
        seat: int | None,
        dealer: int | None = None,
        *,
        scores: Sequence[int] | None = None,
        pawns: "Sequence[Places] | None" = None,
        deal: int | None = None,
    ) -> None:
        self._rules = checked_rules(rules)
        self._seat = None if seat is None else within(seat, "seat", 0, rules.players - 1)
        self._start, self._joined = _table_at(rules, dealer, scores, pawns, deal)  # for its table, not its cards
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

    @property
    def entries(self) -> tuple[Entry, ...]:
        """What it was told, in order: `(seat, move)` for each `play`, and `("cards", cards)` for each `receive`."""
        return tuple([record.entry for record in self._records() if record.entry])

    def receive(self, cards: Cards | Card, *, lang: str = "en") -> None:
        """Tells the cards that it `needs`, as a list or as text in the language `lang`.

        Straight after another seat's `draw`, it also takes the four of a kind with which that draw won.
        """
        named, step = self._named(cards, lang), self._last.step
        if not step.need:
            if not self._is_open_draw():
                raise IllegalMoveError(Reason.NO_CARDS_DUE)
            step = self._with_pile(step, Pile((), step.seat))
        unsuited = self._last.unsuited | {card.rank for card in named if _lacks_suit(card)}
        named = [Card(card.rank) if card.rank in unsuited else card for card in named]
        options = [self._stand_ins(card, step.need.seat if step.need else None) for card in named]
        with self._hiding_suits(unsuited, lang):
            step = self._with_any_of(step, options)
        numbers = self._rules._engine.numbers
        named.sort(key=lambda card: numbers[_in_each_suit(card)[0]])
        self._add(step, (CARDS, " ".join(map(str, named))), unsuited)

    def play(self, move: BaseMove | Card | str, seat: int | None = None, *, lang: str = "en") -> None:
        """Tells a move of the seat on turn, or of `seat`. Text is read as `View.read` reads it, in `lang`.

        Another seat's gift in Tock is `?:give`. Its four of a kind in Toepen is `show` with that `seat`, straight after
        the deal or its draw.
        """
        if self.needs:
            raise IllegalMoveError(Reason.NEEDS_CARDS)
        view, unsuited = self.view, self._last.unsuited
        if view.is_over:
            raise IllegalMoveError(Reason.GAME_OVER)
        mover = view.turn if seat is None else integer(seat, "seat")
        if not 0 <= mover < self._rules.players:
            raise IllegalMoveError(Reason.NO_SUCH_SEAT, quote(mover))
        with self._hiding_suits(unsuited, lang):
            read = self._read(view, move, mover, lang)
            if read.kind == "show" and seat is None and self._is_open_draw():
                mover = self._last.step.seat
            if mover != self._seat and read.kind == "show":
                return self._add(self._show(mover, read), (mover, str(read)), unsuited)
            if mover != self._seat and read.kind == "give":
                return self._add(self._follow(mover, read), (mover, HIDDEN_GIFT), unsuited)
            if read.card and read.card.rank in unsuited:
                read = read._with_card(Card(read.card.rank))
            steps = self._follow_each_suit(mover, read)
        self._add(steps[0], (mover, str(read)), unsuited | {read.card.rank} if len(steps) > 1 else unsuited)

    def amend(self, index: int, text: str, seat: int | None = None, *, lang: str = "en") -> None:
        """Corrects `entries[index]`, and plays the rest again. A move keeps its seat, unless `seat` gives another.

        If a later entry no longer fits, the `IllegalMoveError` names it and has its `index`, and nothing changes.
        """
        trial, index = self._before(index)
        who, _ = self.entries[index]
        if isinstance(who, str):
            trial.receive(text, lang=lang)
        else:
            trial.play(text, who if seat is None else seat, lang=lang)
        self._replay(trial, index + 1, shifts=False)

    def insert(self, index: int, text: str, seat: int | None = None, *, lang: str = "en") -> None:
        """Adds a forgotten move before `entries[index]`, and plays the rest again, or refuses as `amend` does.

        The moves after it had been put down to the wrong seats, so they pass to whoever is then on turn.
        """
        trial, index = self._before(index)
        trial.play(text, seat, lang=lang)
        self._replay(trial, index, shifts=True)

    def remove(self, index: int) -> None:
        """Drops `entries[index]`, and plays the rest again as `insert` does."""
        trial, index = self._before(index)
        self._replay(trial, index + 1, shifts=True)

    def _before(self, index: int) -> tuple[Self, int]:
        """A copy that has been told only what came before an entry, and that entry's index from the start."""
        trial, records = self.copy(), self._records()[:-1]
        if not records:
            raise ValueError("there are no entries yet")
        index = within(index, "index", -len(records), len(records) - 1) % len(records)
        trial._last = records[index]
        return trial, index

    def _replay(self, trial: Self, first: int, *, shifts: bool) -> None:
        """Tells `trial` the entries from `first` on, and takes its place if all fit."""
        for index, (who, text) in enumerate(self.entries[first:], first):
            try:
                if isinstance(who, str):
                    trial.receive(text)
                else:  # not as text, since a word such as `pass` could now be read as another move
                    move = text if text == HIDDEN_GIFT else game_of(self._rules).Move(text)
                    trial.play(move, None if shifts and text not in _OUT_OF_TURN else who)
            except IllegalMoveError as refusal:
                raise MisfitError(refusal.reason, refusal.detail, index, text) from None
        self._last = trial._last

    def _read(self, view: Any, move: object, seat: int, lang: str) -> Any:
        if isinstance(move, Card):
            move, lang = str(move), "en"
        return read_told(view, seat, move, lang, self._last.unsuited) if isinstance(move, str) else view._read(move)

    def _named(self, cards: Cards | Card, lang: str) -> list[Card]:
        names, is_tock = listed([cards] if isinstance(cards, Card) else cards), game_of(self._rules) is tock
        if isinstance(cards, str):
            count = self.needs.count if self.needs else 0
            names = tock_card_names(names, lang, count) if is_tock else list(card_names(names, lang))
        named = [Card(name, lang) for name in names]
        for card in named:
            if _lacks_suit(card) and not is_tock:
                raise IllegalMoveError(Reason.NEEDS_SUIT, str(card))
            if _in_each_suit(card)[0] not in self._rules._engine.numbers:
                raise IllegalMoveError(Reason.NOT_IN_PACK, str(card))
        return named

    def _stand_ins(self, card: Card, seat: int | None) -> list[Card]:
        """The cards that a seat's card may be. The viewer's gift comes first, as it has to leave its partner."""
        cards = _in_each_suit(card)
        if len(cards) > 1 and game_of(self._rules) is tock and self._seat is not None:
            gift = self.view.gift if seat == self._rules._c.partners[self._seat] else None
            cards.sort(key=lambda other: other != gift)
        return cards

    @contextmanager
    def _hiding_suits(self, unsuited: frozenset[str], lang: str) -> Iterator[None]:
        """Keeps made-up suits out of errors."""
        try:
            yield
        except IllegalMoveError as refusal:
            if not unsuited:
                raise
            raise IllegalMoveError(refusal.reason, without_suits(refusal.detail)) from None
        except NotationError as error:
            if not unsuited:
                raise
            raise NotationError(without_suits(str(error), lang)) from None

    def _follow(self, seat: int, move: BaseMove) -> Step:
        return next_step(self._rules, self._last.step.after, seat, move)

    def _follow_each_suit(self, seat: int, move: Any) -> list[Step]:
        """A step for each suit that the move's card can have. Only in Tock may there be several."""
        is_tock = game_of(self._rules) is tock
        if not (move.card and _lacks_suit(move.card) and is_tock):
            try:
                return [self._follow(seat, move)]
            except IllegalMoveError as refusal:
                if refusal.reason is not Reason.NEEDS_SUIT:
                    raise
        steps, refusals = [], []
        for card in self._stand_ins(move.card, seat):
            try:
                steps.append(self._follow(seat, move._with_card(card) if is_tock else type(move)(str(card))))
            except IllegalMoveError as refusal:
                refusals.append(refusal)
        if len(steps) != 1 and not is_tock:
            raise IllegalMoveError(Reason.NEEDS_SUIT, str(move.card))
        if not steps:
            cause = min(refusals, key=lambda refusal: refusal.reason in (Reason.CARD_SEEN, Reason.CARD_NOT_HELD))
            raise IllegalMoveError(cause.reason, without_suits(cause.detail))
        return steps

    def _with_any_of(self, step: Step, options: list[list[Card]]) -> Step:
        """Adds a pile that has, from each list of cards, the first that is not known to be elsewhere."""
        numbers = self._rules._engine.numbers
        while True:
            try:
                return self._with_pile(step, Pile([numbers[cards[0]] for cards in options]))
            except IllegalMoveError as refusal:
                taken = [cards for cards in options if str(cards[0]) == refusal.detail and len(cards) > 1]
                if refusal.reason is not Reason.CARD_SEEN or not taken:
                    raise
                del taken[-1][0]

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

    def _add(self, step: Step, entry: Entry, unsuited: frozenset[str]) -> None:
        self._last = _Record(step, entry, self._last, unsuited)  # one assignment: Ctrl-C cannot leave half a change

    def _records(self) -> list[_Record]:
        records = [self._last]
        while earlier := records[-1].earlier:
            records.append(earlier)
        return records[::-1]

    def _deal_start(self) -> Any:
        """The view at the start of the latest round or deal. A hand that has yet to be told is made up."""
        trial = self.copy()
        while trial._last.earlier and not any(event.kind == "deal_started" for event in trial._last_events()):
            trial.undo()
        if need := trial.needs:
            pack = [list(dict.fromkeys(self._rules.pack)) for _ in range(need.count)]
            trial._last = _Record(trial._with_any_of(trial._last.step, pack))
        return trial.view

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
        kept = {name: value for name, value in vars(self).items() if name not in ("_start", "_joined", "_last")}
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
        table = without_suits(str(self.view)) if self._last.unsuited else str(self.view)
        return f"{table}\n{self.needs}" if self.needs else table

    def __repr__(self) -> str:
        needs = f" needs={self.needs.kind}" if self.needs else ""
        return f"<Tracker of {self._rules._engine.name} seat={self._seat} ply={self._last.step.after.ply}{needs}>"
