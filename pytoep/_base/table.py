"""What a state and a view have in common, in either game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from pytoep._base.engine import ON_TURN, CData, Engine, members, new_why, resigned_of
from pytoep._base.history import RawEvent
from pytoep._base.moves import LONGEST_MOVE, BaseMove, M, MoveList
from pytoep._base.rules import BaseRules
from pytoep._core import ffi
from pytoep._util.checks import integer, quote, within
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError, NotationError, Reason
from pytoep.words import Names

if TYPE_CHECKING:
    from pytoep._base.position import AnyPosition
    from pytoep.events import Event

R = TypeVar("R", bound=BaseRules)

_USUAL_MOVES = 64


class Table(Generic[R, M]):
    """The public information of a game, and the checks on moves."""

    __slots__ = ()
    _engine: ClassVar[Engine]
    _position_type: "ClassVar[type[AnyPosition]]"
    _read_event: "ClassVar[staticmethod[[RawEvent], Event]]"
    _move_type: type[M]
    _rules: R
    _state: CData  # the core's state; a view's holds no cards but its own

    def _look(self) -> CData:
        """The core's view struct, with every hand for a state. Keep a reference: its fields do not keep it alive."""
        raise NotImplementedError

    def _moment(self) -> Self:
        """This table, where no other thread can play on it. Whatever looks at a table more than once looks at this."""
        return self

    def _state_copy(self) -> CData:
        """The same for the core's state alone, which is quicker."""
        return ffi.new(self._engine.pointers["state"], self._state[0])

    def _hand(self, seat: int) -> tuple[Card, ...]:
        return self._engine.hand(self._state, seat)

    def _known_hands(self) -> dict[int, tuple[Card, ...]]:
        """By seat, the hands that this state or view may show."""
        raise NotImplementedError

    def _core_seat(self, seat: int | None) -> int:
        """The core's number for the seat that asks about a move."""
        if seat is None:
            return ON_TURN
        seat = integer(seat, "seat")
        if not 0 <= seat < self._rules.players:
            raise IllegalMoveError(Reason.NO_SUCH_SEAT, quote(seat))
        return seat

    @property
    def _is_spectator(self) -> bool:
        return False

    def _is_due(self, seat: int | None) -> bool:
        """Whether the game waits for a move of this seat: it is on turn, or has yet to give."""
        return seat is not None and seat == self.turn

    def _seat(self, seat: int) -> int:
        players = self._rules.players
        return seat if type(seat) is int and 0 <= seat < players else within(seat, "seat", 0, players - 1)

    @property
    def rules(self) -> R:
        """The house rules."""
        return self._rules

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each team. Without partners, each seat is a team."""
        return tuple((seat,) for seat in range(self._rules.players))

    @property
    def turn(self) -> int | None:
        """The seat that must decide now; None when the game is over."""
        turn: int = self._state.turn
        return turn if turn >= 0 else None

    @property
    def dealer(self) -> int:
        """The seat that dealt the cards in play."""
        dealer: int = self._state.dealer
        return dealer

    @property
    def stock_size(self) -> int:
        """How many cards have not been dealt."""
        size: int = self._state.stock_size
        return size

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or ended."""
        return self._state.turn < 0  # type: ignore[no-any-return]

    @property
    def was_ended(self) -> bool:
        """Whether the game is over because of `State.end`."""
        return bool(self._state.ended)

    @property
    def resigned(self) -> int | None:
        """The seat that resigned, if any."""
        return resigned_of(self._state.ended)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, in order; empty until the end."""
        return members(self._state.winners)

    @property
    def phase(self) -> str:
        """What the seat on turn is deciding: one of the game's `Phase`."""
        raise NotImplementedError

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        raise NotImplementedError

    @property
    def scores(self) -> tuple[int, ...]:
        """The game's own scores, by seat."""
        raise NotImplementedError

    @property
    def payoffs(self) -> tuple[int, ...]:
        """Each seat's result. They are 0 until the game is over, and always add up to 0.

        Each loser pays each winner alike, in the smallest whole numbers. With a pot they are the final balances. With
        `max_rounds`, however the game ends, each seat pays the difference to every seat with fewer points.
        """
        rules, state = self._rules, self._state_copy()
        return tuple([self._engine.payoff(rules._c, state, seat) for seat in range(rules.players)])

    @property
    def standings(self) -> tuple[int, ...]:
        """Each seat's place as the game stands, from 1. Seats that tie share one, as in `(1, 2, 2, 4)`.

        In Toepen the score decides, and among the seats that are out, who went out later. In Tock it is the place of
        the seat's team, by its pawns home. A team that resigned is last.
        """
        rules, look = self._rules, self._look()
        return tuple([self._engine.standing(rules._c, look, seat) for seat in range(rules.players)])

    def _moves(self, seat: int, room: int = _USUAL_MOVES) -> Sequence[M]:
        moves, state = self._engine.array("move", room), self._state_copy()
        count = self._engine.moves(self._rules._c, state, seat, moves, room)
        if count > room:
            return self._moves(seat, count)
        size = self._move_type._size
        data = ffi.buffer(moves)[: count * size] + ffi.buffer(state)[:]
        return MoveList(self._move_type, size, count, data, self._rules._checker, seat)

    def _moves_of(self, seat: int | None) -> Sequence[M]:
        return () if seat is None and self._is_spectator else self._moves(self._core_seat(seat))

    def _read(self, move: Any) -> M:
        if type(move) is self._move_type:
            return move
        if type(move) is str and len(move) <= LONGEST_MOVE:
            return cast("M", self._move_type._cached(move))
        if isinstance(move, BaseMove) and not isinstance(move, self._move_type):
            raise IllegalMoveError(Reason.OTHER_GAME)
        return self._move_type(move)

    def _refusal(self, move: M, seat: int) -> IllegalMoveError | None:
        engine, why = self._engine, new_why()
        refused = engine.check(self._rules._c, self._state, seat, engine.read("move", move._code), why)
        return engine.refusal(why) if refused else None

    def why_illegal(self, move: M | Card | str, seat: int | None = None) -> IllegalMoveError | None:
        """The error that playing this move would raise, without raising it; None if the move is legal.

        Text that is no move at all has the reason `unreadable_move`.
        """
        try:
            return self._refusal(self._read(move), self._core_seat(seat))
        except NotationError as error:
            return IllegalMoveError(Reason.UNREADABLE_MOVE, str(error))
        except IllegalMoveError as error:
            return error.with_traceback(None)

    def listed(self, move: M | Card | str, seat: int | None = None) -> M:
        """The entry of `legal_moves()` with the same outcome as this move.

        A legal bet that is not listed is returned as it is: it is `in` the list, but has no `index`. A move that `play`
        would refuse raises the same error.
        """
        code, why = self._read(move)._code, new_why()
        found = self._rules._checker.listed(self._state, self._core_seat(seat), code, why)
        if found is None:
            raise self._engine.refusal(why)
        return self._move_type._of(found)

    def moves_for(self, card: Card | str, seat: int | None = None) -> tuple[M, ...]:
        """The legal moves that spend this card."""
        raise NotImplementedError

    def next_legs(self, card: Card | str, legs: Any = (), seat: int | None = None) -> tuple[Any, ...]:
        """The next legs of a move that is made in parts. Only a Tock seven has any."""
        self.moves_for(card, seat)  # only to check the card and the seat
        return ()

    def is_legal(self, move: M | Card | str, seat: int | None = None) -> bool:
        """Whether this move may be played now, however it is spelled."""
        engine = self._engine
        try:
            code = ffi.from_buffer(engine.pointers["move"], self._read(move)._code)
            return not engine.check(self._rules._c, self._state, self._core_seat(seat), code, ffi.NULL)
        except (NotationError, IllegalMoveError):
            return False

    def to_svg(
        self,
        names: Names | None = None,
        *,
        lang: str = "en",
        width: int | None = None,
        last_round: bool = False,
        layout: str = "wide",
        recent: bool = False,
        notes: Names | None = None,
    ) -> str:
        """A picture of the table. A state shows every hand; a view only its own, with its seat at the bottom.

        `names` are the players' by seat, `lang` is a language's code, and `width` is in pixels. `layout` is `wide`,
        `upright` for a phone, or `table`: upright, for a page that shows the hand and the turn. `notes` has a word of
        the host's to put by each name, such as "away".

        With `last_round`, Toepen's round before stays on the table until the next has something to show. Tock shows its
        last move, or with `recent` each seat's last card and move, the captures and the gift since the viewer's turn.

        A wide picture is 720 to 1,200 pixels by default, and an upright one 390. `names` is a list or a dict, and a
        seat without a name gets its number. Control characters in a name become spaces.
        """
        from pytoep._ui.games import draw

        return draw(self._moment(), names, notes, lang, width, last_round, recent, layout, None)

    def to_text(self, names: Names | None = None, lang: str = "en", board: bool = False) -> str:
        """The table as plain text, for a font of fixed width. A state shows every hand, and a view only its own.

        `names` and `lang` are a picture's. `board` adds Tock's board as the terminal draws it.
        """
        from pytoep._ui.text import write

        return write(cast("Any", self._moment()), names, lang, board)

    def __str__(self) -> str:
        return self.to_text()

    def _repr_svg_(self) -> str:
        return self.to_svg(width=640)
