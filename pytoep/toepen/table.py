"""The public information of a Toepen game, shared by its state and its view."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pytoep._base.engine import NO_CARD, CData, members, seat_or_none
from pytoep._base.table import Table
from pytoep._core import ffi
from pytoep.cards import Card
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.events import _read
from pytoep.toepen.moves import Move
from pytoep.toepen.position import Position
from pytoep.toepen.rules import Rules

__all__ = ["Phase", "Round"]


class Phase(StrEnum):
    """What the seat on turn is deciding. Each value is its name in lower case.

    `SHOW`: showing four of a kind. `DECLARE`: whether to keep its hand. `CHECK`: whether to trust a claim of laundry.
    `POVERTY`: whether to call or fold when a seat is nearly out. `BET`: a bet or a pass. `PLAY`: a card or a knock.
    `ANSWER`: whether to call or fold after a knock. `OVER`: nothing, since the game has ended. `BLIND`: whether to
    knock before the cards are dealt.
    """

    SHOW = auto()
    DECLARE = auto()
    CHECK = auto()
    POVERTY = auto()
    BET = auto()
    PLAY = auto()
    ANSWER = auto()
    OVER = auto()
    BLIND = auto()


@dataclass(frozen=True, slots=True)
class Round:
    """Round `number` as it ended: a table's `last_round`. It has nothing that a spectator did not see.

    `played` has each seat's cards in order. `winner` took the last trick, was left alone by the others' folds, or
    showed four of a kind. `shown` is the hand that the winner showed, if any. `stake` is what the round was played for,
    and `live` has the seats that had neither folded nor gone out when it was settled.
    """

    number: int
    played: tuple[tuple[Card, ...], ...]
    winner: int
    stake: int
    live: tuple[int, ...]
    shown: tuple[Card, ...]


_PHASES = {ENGINE.constant(f"phase_{phase}"): phase for phase in Phase}


def _cards(bits: int) -> tuple[Card, ...]:
    return tuple([ENGINE.cards[number] for number in members(bits)])


def _played(rows: CData) -> tuple[tuple[Card, ...], ...]:
    return tuple([tuple([ENGINE.cards[card] for card in row if card != NO_CARD]) for row in rows])


class ToepenTable(Table[Rules, Move]):
    __slots__ = ()
    _engine = ENGINE
    _move_type = Move
    _position_type = Position
    _read_event = staticmethod(_read)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds. A seat that folds or goes out has laid its hand down."""
        look = self._look()
        live, sizes = look.state.live, ffi.unpack(look.hand_sizes, self._rules.players)
        return tuple([size if live >> seat & 1 else 0 for seat, size in enumerate(sizes)])

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's penalty points, below 0 with a jack's credit, or its balance when there is a pot."""
        return tuple(ffi.unpack(self._state.scores, self._rules.players))

    @property
    def phase(self) -> Phase:
        """What the seat on turn is deciding."""
        return _PHASES[self._state.phase]

    @property
    def round(self) -> int:
        """The number of this round, from 1."""
        return int(self._state.round)

    @property
    def stake(self) -> int:
        """The penalty points for losing this round."""
        return int(self._state.stake)

    @property
    def pot(self) -> int:
        """The money in the pot; 0 when the rules have none."""
        return int(self._state.pot)

    @property
    def bets(self) -> tuple[int, ...]:
        """Each seat's bet this round; 0 if it passed or has yet to speak."""
        return tuple(ffi.unpack(self._state.bets, self._rules.players))

    @property
    def in_game(self) -> tuple[int, ...]:
        """The seats that are not out."""
        return members(self._state.in_game)

    @property
    def live(self) -> tuple[int, ...]:
        """The seats that are not out and have not folded this round."""
        return members(self._state.live)

    @property
    def knocker(self) -> int | None:
        """The seat that knocked last this round."""
        return seat_or_none(self._state.knocker)

    @property
    def knocks(self) -> tuple[tuple[int, ...], ...]:
        """By seat, the tricks of this round in which it knocked, counted from 1. A blind knock is 0.

        The knocks from before a setup are not known, and are left out.
        """
        look = self._look()
        return tuple(map(members, ffi.unpack(look.seen.knocks, self._rules.players)))

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to answer a knock or poverty, to trust or check, to bet, or to look."""
        return members(self._state.waiting)

    @property
    def tricks(self) -> int:
        """How many tricks have been taken this round."""
        return int(self._state.tricks)

    @property
    def trick(self) -> tuple[tuple[int, Card], ...]:
        """The open trick: each seat that has played to it and its card, in order."""
        state = self._state_copy()
        leader, cards = state.leader, ffi.unpack(state.trick, self._rules.players)
        trick = [(seat, ENGINE.cards[card]) for seat, card in enumerate(cards) if card != NO_CARD]
        return tuple(sorted(trick, key=lambda played: played[0] < leader))

    @property
    def played(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat has played this round, in order."""
        look = self._look()
        return _played(look.seen.played[0 : self._rules.players])

    @property
    def last_round(self) -> Round | None:
        """The round before this one, as it ended. None in the first round of a game or of a setup.

        A game's final round stays on the table, so it is never the `last_round`.
        """
        look = self._look()
        ended = look.seen.last_round
        if not ended.stake:
            return None
        played = _played(ended.played[0 : self._rules.players])
        return Round(look.state.round - 1, played, ended.winner, ended.stake, members(ended.live), _cards(ended.shown))

    @property
    def shown(self) -> tuple[tuple[Card, ...], ...]:
        """The cards that each seat had to show this round: laundry that was checked, or four of a kind."""
        look = self._look()
        return tuple(map(_cards, look.seen.shown[0 : self._rules.players]))

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card that has been face up this round, sorted."""
        now = self._moment()
        return tuple(sorted({card for cards in now.played + now.shown for card in cards}))

    @property
    def _taker(self) -> int | None:
        """The seat that took this round's latest trick, unless folds leave that in doubt."""
        return seat_or_none(ENGINE.trick_taker(self._rules._c, self._look()))

    @property
    def _claimant(self) -> int:
        """While laundry is trusted or checked, whose it is."""
        return int(self._state.due)

    @property
    def _laundry_claims(self) -> dict[int, bool]:
        """The seats that claimed laundry this round, and whether each has put its hand away."""
        look, laundry = self._look(), ENGINE.constant("laundry")
        seen, seats = look.seen, range(self._rules.players)
        return {seat: bool(seen.put_away_sizes[seat]) for seat in seats if seen.declared[seat] == laundry}

    def read(self, text: str, lang: str = "en") -> Move:
        """Reads a player's words as a move in this position, legal or not. Raises `NotationError`.

        The Dutch `kijken` calls after a knock and checks after a claim of laundry, and `pas` folds or passes.
        """
        from pytoep._ui.toepen.parser import read

        return Move._of(read(self._moment(), text, lang)._code)

    def moves_for(self, card: Card | str, seat: int | None = None) -> tuple[Move, ...]:
        """The legal moves that play this card: for a card with a suit, one or none."""
        wanted = Card(card)
        moves = self._moves_of(seat)
        return tuple(move for move in moves if move.card and wanted in (move.card, Card(move.card.rank)))
