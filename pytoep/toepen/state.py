"""A game of Toepen, and a seat's view of it."""

from collections.abc import Sequence
from typing import Self

from pytoep._base.engine import Cards, members
from pytoep._base.state import BaseState, by_seat
from pytoep._base.view import BaseView
from pytoep._util.checks import within
from pytoep.cards import Card
from pytoep.errors import SetupError
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import Move
from pytoep.toepen.rules import Rules
from pytoep.toepen.table import ToepenTable

__all__ = ["State", "View"]

_MOST_MONEY = 10**15


class View(ToepenTable, BaseView[Rules, Move, "State"]):
    """What one seat knows of a game of Toepen. Its JSON, pickle, events and errors are safe to send to that seat."""

    __slots__ = ()

    @property
    def put_away(self) -> tuple[Card, ...]:
        """The cards that the viewer has laid face down this round, by replacing or folding them."""
        if self.seat is None:
            return ()
        folded = 0 if self.seat in self.live else self._state.hands[self.seat]
        return ENGINE.sorted_cards(members(self._c.seen.put_away[self.seat] | folded))


class State(ToepenTable, BaseState[Rules, Move, View]):
    """A game of Toepen, with every hand and all future deals. Give players a `view` instead.

    `State(rules, seed)` shuffles and deals. Without `rules` it uses the standard ones, and without a `seed` the deals
    cannot be guessed.
    """

    __slots__ = ()
    _standard = Rules()
    _view_type = View

    @classmethod
    def setup(
        cls,
        rules: Rules | None = None,
        *,
        hands: Sequence[Cards],
        scores: Sequence[int] | None = None,
        dealer: int | None = None,
        stock: Cards = "",
        seed: int | None = None,
        blind: int | None = None,
    ) -> Self:
        """Makes the position just after a deal of `hands`, or raises `SetupError`.

        A seat that is out has the hand `""`. With a pot, `scores` are balances. The last seat deals unless `dealer`
        says otherwise. `stock` names the stock's top cards, in order; the rest lie shuffled beneath. `blind` is a seat
        that knocked before the cards were dealt.
        """
        rules, setup = cls._own_rules(rules), ENGINE.new("setup")
        last = rules.players - 1
        setup.dealer = last if dealer is None else within(dealer, "dealer", 0, last, SetupError)
        if blind is not None:
            setup.has_blind, setup.blind = True, within(blind, "blind", 0, last, SetupError)
        if scores is not None:
            low, high = (-_MOST_MONEY, _MOST_MONEY) if rules.pot else (rules._c.lowest_score, rules.limit)
            setup.has_scores = True
            for seat, score in enumerate(by_seat(scores, "scores", rules)):
                setup.scores[seat] = within(score, f"seat {seat}'s score", low, high, SetupError)
        return cls._set_up(rules, setup, hands, stock, seed)
