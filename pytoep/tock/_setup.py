"""Writing the arguments of Tock's `State.setup` into the core's struct."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from pytoep._base.engine import CData, listed
from pytoep._base.setups import Piles, by_seat, reading, seat_number
from pytoep._util.checks import within
from pytoep.cards import Card
from pytoep.errors import SetupError
from pytoep.tock._engine import ENGINE
from pytoep.tock.places import Place
from pytoep.tock.rules import Rules

Places: TypeAlias = str | Iterable[Place | str | int]


def write_pawns(setup: CData, rules: Rules, pawns: Sequence[Places]) -> None:
    for seat, names in enumerate(by_seat(pawns, "pawns", rules)):
        with reading(f"seat {seat}'s pawns"):
            places = [Place(name) for name in listed(names)]
        if len(places) > 4:
            raise SetupError(f"seat {seat} has {len(places)} pawns, and can have only four")
        setup.pawns[seat] = [place._code for place in places + [Place("base")] * (4 - len(places))]


def write_deal(setup: CData, rules: Rules, deal: int | None, dealer: int | None, turn: int) -> None:
    if deal is not None:
        setup.deal = within(deal, "deal", 1, ENGINE.constant("last_setup_deal"), SetupError)
    if dealer is not None:
        setup.has_dealer, setup.dealer = True, seat_number(dealer, "dealer", rules)
    setup.turn = seat_number(turn, "turn", rules)


def write_gifts(setup: CData, rules: Rules, gifts: Sequence[Card | str | None], piles: Piles) -> None:
    for seat, gift in enumerate(by_seat(gifts, "gifts", rules)):
        if gift is not None and gift != "":
            setup.givers |= 1 << seat
            piles.add(f"seat {seat}'s gift", [gift], setup.gifts[seat : seat + 1])
