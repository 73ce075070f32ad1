"""The public information of a Tock game, shared by its state and its view."""

from collections.abc import Callable
from enum import StrEnum, auto

from pytoep._base.engine import ON_TURN, members, new_why
from pytoep._base.table import Table
from pytoep._core import ffi
from pytoep.cards import Card
from pytoep.errors import IllegalMoveError
from pytoep.tock._engine import ENGINE
from pytoep.tock.events import _read
from pytoep.tock.moves import Kind, Legs, Move, _encode
from pytoep.tock.places import _PLACES, Leg, Place
from pytoep.tock.position import Position
from pytoep.tock.rules import Rules

__all__ = ["Phase"]


class Phase(StrEnum):
    """What the seat on turn is deciding. Each value is its name in lower case.

    `GIVE`: a card for its partner. `PLAY`: a move. `BURN`: a card that it has to lose.
    `OVER`: nothing, since the game has ended.
    """

    GIVE = auto()
    PLAY = auto()
    OVER = auto()
    BURN = auto()


_PHASES = {ENGINE.constant(f"phase_{phase}"): phase for phase in Phase}


class TockTable(Table[Rules, Move]):
    __slots__ = ()
    _engine = ENGINE
    _move_type = Move
    _position_type = Position
    _read_event = staticmethod(_read)

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each team. Without partners, each seat is a team."""
        tables = self._rules._c
        return tuple(map(members, ffi.unpack(tables.team_seats, tables.team_count)))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds. A gift on its way is in neither hand."""
        look = self._look()
        return tuple(ffi.unpack(look.hand_sizes, self._rules.players))

    @property
    def scores(self) -> tuple[int, ...]:
        """How many pawns each seat has home."""
        look = self._look()
        return tuple(ffi.unpack(look.scores, self._rules.players))

    @property
    def phase(self) -> Phase:
        """What the seat on turn is deciding."""
        return _PHASES[self._state.phase]

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to give in the exchange. They may do so in any order."""
        look = self._look()
        return members(look.waiting)

    def _is_due(self, seat: int | None) -> bool:
        return super()._is_due(seat) or seat in self.waiting

    @property
    def deal(self) -> int:
        """The number of this deal, from 1."""
        look = self._look()
        return int(look.seen.deal)

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card played, discarded or folded since the last shuffle, sorted."""
        look = self._look()
        return ENGINE.sorted_cards(card for card, copies in enumerate(look.seen.face_up) for _ in range(copies))

    @property
    def last_move(self) -> tuple[int, Move] | None:
        """The last seat that moved pawns, and its move. None until a pawn has moved."""
        look = self._look()
        if look.seen.last_seat < 0:
            return None
        return look.seen.last_seat, Move._of(ffi.buffer(ffi.addressof(look.seen, "last_move"))[:])

    def pawns(self, seat: int) -> tuple[Place, ...]:
        """Where a seat's four pawns are. A pawn keeps its index all game, and events name it by that."""
        first = 4 * self._seat(seat)
        return tuple([_PLACES[code] for code in ffi.unpack(self._state.board.pawns + first, 4)])

    def played_seat(self, legs: Legs = ()) -> int | None:
        """The seat whose pawns the seat on turn moves: itself, or its partner once its own pawns are home.

        Given the `legs` of a seven so far, it is the seat of the next leg. None when the game is over.
        """
        now = self._moment()
        return None if now.is_over else now._ask_of_seven(ENGINE.played_seat, legs)

    def steps_left(self, legs: Legs = ()) -> int:
        """How many of a seven's steps these legs leave. Legs that break a rule raise `IllegalMoveError`."""
        return self._ask_of_seven(ENGINE.steps_left, legs)

    def _ask_of_seven(self, question: Callable[..., int], legs: Legs) -> int:
        seven, answer, why = ENGINE.read("move", Move.seven("7", legs)._code), ffi.new("int *"), new_why()
        if question(self._rules._c, self._state, seven, answer, why):
            raise ENGINE.refusal(why)
        return int(answer[0])

    def _last_move_owner(self, leg: int) -> int:
        """Whose lane or base a leg of the last move means."""
        return int(ENGINE.last_move_owner(self._rules._c, self._look(), leg))

    def read(self, text: str, lang: str = "en") -> Move:
        """Reads a player's words as a move in this position, legal or not. Raises `NotationError`.

        The card or what it does may be left out, as in `12-21` or `Ks`, if only one legal move fits the rest.
        """
        from pytoep._ui.tock.parser import read

        return Move._of(read(self._moment(), text, lang)._code)

    def moves_for(self, card: Card | str, seat: int | None = None) -> tuple[Move, ...]:
        """The legal moves that spend this card, spelled with it whatever suit `legal_moves` lists."""
        card, now = Card(card), self._moment()
        moves = [move for move in now._moves_of(seat) if move.card is None or move.card.rank == card.rank]
        if not moves:
            return ()
        mover = now._core_seat(seat)
        hand = now._hand(now._state.turn if mover == ON_TURN else mover)
        held = [own for own in hand if card in (own, Card(own.rank))]
        return tuple(move if move.kind is Kind.FOLD else move._with_card(held[0]) for move in moves if held)

    def next_legs(self, card: Card | str, legs: Legs = (), seat: int | None = None) -> tuple[Leg, ...]:
        """The legs that may follow `legs` in a seven, each of which can still be completed.

        After legs that it offered, it is empty only once the seven is complete: play `Move.seven(card, legs)`. It is
        also empty if no seven can be played from here. Legs that break a rule raise `IllegalMoveError`.
        """
        card = Card(card)
        if card.rank not in ("7", "X") or (seat is None and self._is_spectator):
            return ()
        return tuple(move.legs[-1] for move in self._next_steps(Move.seven(card, legs), seat))

    def _next_steps(self, draft: Move, seat: int | None = None) -> list[Move]:
        """For a card with its legs so far: each of its moves in every spelling, or for a seven each further leg."""
        found = ENGINE.array("move", ENGINE.constant("max_next_steps"))
        count, why, move = ffi.new("uint32_t *"), new_why(), ENGINE.read("move", draft._code)
        if (
            ENGINE.next_steps(self._rules._c, self._state, self._core_seat(seat), move, found, count, why)
            and draft.legs
        ):
            raise ENGINE.refusal(why)
        return [Move._of(ffi.buffer(found + index)[:]) for index in range(count[0])]

    def why_unplayable(self, card: Card | str, seat: int | None = None) -> tuple[IllegalMoveError, ...]:
        """All that keeps a card from moving, such as each guard in the way. Empty for a card that has a move."""
        card = Card(card)
        return self._obstacles(Move._of(_encode(Kind.STEP, card, card.rank, [])), None, seat)

    def _obstacles(self, draft: Move, place: Place | None, seat: int | None = None) -> tuple[IllegalMoveError, ...]:
        """For a card with its legs so far, and the pawn on a place, or with None any pawn."""
        found, move = ffi.new("pt_why[]", ENGINE.constant("max_obstacles")), ENGINE.read("move", draft._code)
        code = ENGINE.constant("any_place") if place is None else place._code
        count = ENGINE.obstacles(self._rules._c, self._state, self._core_seat(seat), move, code, found)
        return tuple(map(ENGINE.refusal, found[0:count]))
