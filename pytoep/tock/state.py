"""A game of Tock, and a seat's view of it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from pytoep._base.engine import NO_CARD, SUITS, Cards
from pytoep._base.setups import flag, hands_and_stock
from pytoep._base.state import BaseState
from pytoep._base.view import BaseView
from pytoep.cards import Card
from pytoep.tock import _setup
from pytoep.tock._engine import ENGINE
from pytoep.tock.moves import Move
from pytoep.tock.position import Position
from pytoep.tock.rules import Rules
from pytoep.tock.table import TockTable

__all__ = ["State", "View"]


class View(TockTable, BaseView[Rules, Move, "State"]):
    """What one seat knows of a game of Tock. Its JSON, pickle, events and errors are safe to send to that seat.

    `==` compares what two views show now, and not their events.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        def positions(self, count: int, seed: int | None = None) -> Sequence[Position]: ...

    @property
    def gift(self) -> Card | None:
        """The card that the viewer gave its partner, until that partner plays one like it."""
        card = NO_CARD if self.seat is None else self._c.seen.gave[self.seat]
        return None if card == NO_CARD else ENGINE.cards[card]

    def _holding(self, seat: int, card: Card) -> "View":
        """The table as `seat` would see it on its turn, if it held only this card. It serves only to list moves."""
        look = ENGINE.new("view", self._c[0])
        look.seat = look.turn = seat
        look.hands[seat][0] = ENGINE.number(card if card in ENGINE.numbers else card.rank + SUITS[0])
        look.hand_sizes[seat] = 1
        return View._of(self.rules, look, self.ply)


class State(TockTable, BaseState[Rules, Move, View]):
    """A game of Tock, with every hand and all future deals. Give players a `view` instead.

    `State(rules, seed, dealer)` shuffles and deals. Without `rules` it uses the standard ones, without a `seed` the
    deals cannot be guessed, and without a `dealer` the last seat deals first. A seed's hands move round with the
    dealer.

    `==` compares whole games, but not their `revision` or `extra`. States are not hashable.
    """

    __slots__ = ()
    _standard = Rules()
    _view_type = View

    if TYPE_CHECKING:

        def position(self) -> Position: ...

    @classmethod
    def setup(
        cls,
        rules: Rules | None = None,
        *,
        pawns: Sequence[_setup.Places] | None = None,
        hands: Sequence[Cards | None],
        turn: int | None = None,
        giving: bool = False,
        stock: Cards = "",
        seed: int | None = None,
        deal: int | None = None,
        dealer: int | None = None,
        seen: Cards | None = None,
        gifts: Sequence[Card | str | None] | None = None,
        burning: bool = False,
    ) -> Self:
        """Makes a position, or raises `SetupError`.

        `pawns` and `hands` have an entry for each seat. Pawns that are left out are in base. A hand has up to six
        cards, and may be ranks alone, as in `"7 K 4"`: each gets a suit that the rest of the setup leaves free.
        `stock` names the stock's top cards, in order; the rest lie shuffled beneath. A hand that is None is dealt from
        the seed. It is a full hand of this deal, less a gift that is on its way, and holds one that has arrived.

        With `deal` or `seen`, the stock and the dealer are those of that deal in a real game, and the cards that `seen`
        lacks are made up. `seen` alone means the first deal with room for it. With neither, it is the first deal and
        the stock has every card that is not held. Jokers that draw can bring a shuffle forward, so to copy such a game
        give `deal`, `dealer` and all of `seen`.

        `turn` is seat 0 unless `deal`, `dealer`, `seen` or `gifts` is given: then the first fullest hand after the
        dealer.

        With `giving` the exchange starts at `turn`, whose right-hand neighbour has dealt. `gifts` has each seat's
        `view.gift`, and in an exchange any seats may have given. With `burning` the seat on turn must burn a card.

        A setup has no `last_move`, and its views know nothing from earlier discards.
        """
        rules, setup = cls._own_rules(rules), ENGINE.new("setup")
        setup.giving, setup.burning = flag(giving, "giving"), flag(burning, "burning")
        setup.any_turn = turn is None and any(value is not None for value in (deal, dealer, seen, gifts))
        _setup.write_deal(setup, rules, deal, dealer, 0 if turn is None else turn)
        _setup.write_pawns(setup, rules, [""] * rules.players if pawns is None else pawns)
        piles = hands_and_stock(rules, setup, hands, stock)
        if seen is not None:
            setup.has_seen = True
            piles.add_field("seen", seen, setup, "seen")
        if gifts is not None:
            _setup.write_gifts(setup, rules, gifts, piles)
        piles.write()
        return cls._set_up(rules, setup, seed)


View._state_type = State
