"""A game of Toepen, and a seat's view of it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from pytoep._base.engine import Cards, members
from pytoep._base.setups import hands_and_stock, seat_number
from pytoep._base.state import BaseState
from pytoep._base.view import BaseView
from pytoep.cards import Card
from pytoep.toepen import _setup
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import Move
from pytoep.toepen.position import Position
from pytoep.toepen.rules import Rules
from pytoep.toepen.table import ToepenTable

__all__ = ["State", "View"]


class View(ToepenTable, BaseView[Rules, Move, "State"]):
    """What one seat knows of a game of Toepen. Its JSON, pickle, events and errors are safe to send to that seat.

    `==` compares what two views show now, and not their events, `last_round` or the order in which seats went out.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        def positions(self, count: int, seed: int | None = None) -> Sequence[Position]: ...

    @property
    def put_away(self) -> tuple[Card, ...]:
        """The cards that the viewer has laid face down this round, by replacing or folding them."""
        if self.seat is None:
            return ()
        folded = 0 if self.seat in self.live else self._state.hands[self.seat]
        return ENGINE.sorted_cards(members(self._c.seen.put_away[self.seat] | folded))


class State(ToepenTable, BaseState[Rules, Move, View]):
    """A game of Toepen, with every hand and all future deals. Give players a `view` instead.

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
        hands: Sequence[Cards | None],
        scores: Sequence[int] | None = None,
        dealer: int | None = None,
        stock: Cards = "",
        seed: int | None = None,
        blind: int | None = None,
        round: int = 1,
        played: Sequence[Cards] | None = None,
        trick: _setup.Trick | None = None,
        tricks: int | None = None,
        stake: int | None = None,
        knocker: int | None = None,
        live: _setup.Seats | None = None,
        waiting: _setup.Seats | None = None,
        turn: int | None = None,
        bets: str | Sequence[int] | None = None,
    ) -> Self:
        """Makes the position just after a deal of `hands`, or one later in the round, or raises `SetupError`.

        A full hand has `hand_size` cards, or eight in a final, and a seat that is out has `""`. With a pot, `scores`
        are balances, and the pot is what they lack. The last seat deals unless `dealer` or the first trick says
        otherwise. `stock` names the stock's top cards, in order; the rest lie shuffled beneath. `blind` is a seat that
        knocked before the deal, and must be one that is asked at these scores.

        A hand that is None is dealt from the seed. It is as full as the other arguments allow, and all hands that agree
        with them are equally likely. If it has played to the open trick, `trick` or `played` must name its seat.

        Short hands, or any argument below, mean that the declarations are over. Each takes text, or what the attribute
        of its name gives.

        - `played`: by seat, its first cards in order, with or without the one in the open trick. Earlier cards that
          are not named are made up from `seed`, following suit where they can. That search is bounded, and if it finds
          no legal play the setup is refused.
        - `trick`: `"7h@2 9h@0"`, or cards alone if the short hands tell the seats. By default it follows from `played`.
        - `tricks`: how many have been taken. By default the hands tell.
        - `stake`: by default the base stake, raised once each for `knocker` and poverty, and at least once if a seat
          has folded.
        - `knocker`: by default nobody, so that any seat may knock.
        - `live`: as in `"0 2"`. By default the seats with cards, or with a card in the last trick. A folded hand may
          be `""`.
        - `waiting`: the seats that owe an answer to `knocker`, or else to poverty, or a bet. By default none.
        - `turn`: by default it follows from the cards, or is on the dealer's left. While a knock between two tricks
          waits for answers, it is the seat to answer, and the next lead follows from `played`.
        - `bets`: by seat. By default all have passed.

        Views and samples know of every suit that a seat did not follow. A setup has no record of declarations:
        replaced cards lie in the stock, and four of a kind that came from laundry is refused.
        """
        rules, setup = cls._own_rules(rules), ENGINE.new("setup")
        later = (played, trick, tricks, stake, knocker, live, waiting, turn, bets)
        setup.under_way, setup.any_dealer = any(value is not None for value in later), dealer is None
        setup.dealer = rules.players - 1 if dealer is None else seat_number(dealer, "dealer", rules)
        _setup.write_seats(setup, rules, blind=blind, knocker=knocker, turn=turn)
        _setup.write_seat_sets(setup, rules, live, waiting)
        _setup.write_counts(setup, tricks, stake, round)
        _setup.write_amounts(setup, rules, scores, bets)
        piles = hands_and_stock(rules, setup, hands, stock)
        if played is not None:
            piles.add_each("played", "played pile", played, setup.played, setup.played_sizes)
        if trick is not None:
            _setup.write_trick(setup, rules, trick, piles)
        piles.write()
        return cls._set_up(rules, setup, seed)


View._state_type = State
