"""A game of Tock, and a seat's view of it."""

from collections.abc import Iterable, Sequence
from typing import Self

from pytoep._base.engine import NO_CARD, Cards, listed
from pytoep._base.state import BaseState, by_seat
from pytoep._base.view import BaseView
from pytoep._util.checks import quote, within
from pytoep.cards import Card
from pytoep.errors import NotationError, SetupError
from pytoep.tock._engine import ENGINE
from pytoep.tock.moves import Move
from pytoep.tock.places import Place
from pytoep.tock.rules import Rules
from pytoep.tock.table import TockTable

__all__ = ["State", "View"]


class View(TockTable, BaseView[Rules, Move, "State"]):
    """What one seat knows of a game of Tock. Its JSON, pickle, events and errors are safe to send to that seat."""

    __slots__ = ()

    @property
    def gift(self) -> Card | None:
        """The card that the viewer gave its partner, until the partner plays it."""
        card = NO_CARD if self.seat is None else self._c.seen.gave[self.seat]
        return None if card == NO_CARD else ENGINE.cards[card]


class State(TockTable, BaseState[Rules, Move, View]):
    """A game of Tock, with every hand and all future deals. Give players a `view` instead.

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
        pawns: Sequence[str | Iterable[Place | str | int]],
        hands: Sequence[Cards],
        turn: int = 0,
        giving: bool = False,
        stock: Cards = "",
        seed: int | None = None,
    ) -> Self:
        """Makes a position in the first deal, or raises `SetupError`.

        `pawns` and `hands` have an entry for each seat. Pawns that are left out are in base. Suits do not matter in
        Tock, so a hand may be ranks alone, as in `"7 K 4"`: each gets a suit that the rest of the setup leaves free.

        With `giving` the exchange starts at `turn`, whose right-hand neighbour has dealt; otherwise the last seat has.
        `stock` names the stock's top cards, in order; the rest lie shuffled beneath.
        """
        rules, setup = cls._own_rules(rules), ENGINE.new("setup")
        if not isinstance(giving, bool):
            raise SetupError(f"giving must be True or False, not {quote(giving)}")
        setup.giving = giving
        setup.turn = within(turn, "turn", 0, rules.players - 1, SetupError)
        for seat, places in enumerate(by_seat(pawns, "pawns", rules)):
            setup.pawns[seat] = _four_places(places, seat)
        return cls._set_up(rules, setup, hands, stock, seed)


def _four_places(names: str | Iterable[Place | str | int], seat: int) -> list[int]:
    try:
        places = [Place(name) for name in listed(names)]
    except (NotationError, TypeError) as error:
        raise SetupError(f"seat {seat}'s pawns: {error}") from None
    if len(places) > 4:
        raise SetupError(f"seat {seat} has {len(places)} pawns, and can have only four")
    return [place._code for place in places + [Place("base")] * (4 - len(places))]
