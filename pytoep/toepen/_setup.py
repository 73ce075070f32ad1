"""Writing the arguments of Toepen's `State.setup` into the core's struct."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from pytoep._base.engine import CData, as_bits, listed
from pytoep._base.setups import Piles, by_seat, numbers, reading, seat_number
from pytoep._util.checks import quote, within
from pytoep.cards import Card
from pytoep.errors import SetupError
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.rules import Rules

Seats: TypeAlias = str | Iterable[int]
Trick: TypeAlias = str | Iterable[str | Card | tuple[int, str | Card]]

_MOST_MONEY = 10**15


def write_seats(setup: CData, rules: Rules, **seats: int | None) -> None:
    for name, seat in seats.items():
        if seat is not None:
            setattr(setup, name, seat_number(seat, name, rules))
            setattr(setup, f"has_{name}", True)


def write_seat_sets(setup: CData, rules: Rules, live: Seats | None, waiting: Seats | None) -> None:
    for name, seats in {"live": live, "waiting": waiting}.items():
        if seats is not None:
            setattr(setup, name, as_bits(seat_number(seat, f"a {name} seat", rules) for seat in numbers(seats, name)))
    if live is not None and not setup.live:  # the core would take that for a set that is left out
        raise SetupError("live names no seat")


def write_counts(setup: CData, tricks: int | None, stake: int | None, round: int) -> None:
    setup.round = within(round, "round", 1, 2**32 - 1, SetupError)
    if tricks is not None:
        setup.has_tricks, setup.tricks = True, within(tricks, "tricks", 0, ENGINE.constant("max_hand"), SetupError)
    if stake is not None:
        setup.stake = within(stake, "stake", 1, 2**16 - 1, SetupError)


def write_amounts(setup: CData, rules: Rules, scores: Sequence[int] | None, bets: str | Sequence[int] | None) -> None:
    if scores is not None:
        low, high = (-_MOST_MONEY, _MOST_MONEY) if rules.pot else (rules._c.lowest_score, rules.limit)
        setup.has_scores = True
        for seat, score in enumerate(by_seat(scores, "scores", rules)):
            setup.scores[seat] = within(score, f"seat {seat}'s score", low, high, SetupError)
    if bets is not None:
        for seat, bet in enumerate(by_seat(numbers(bets, "bets") if isinstance(bets, str) else bets, "bets", rules)):
            setup.bets[seat] = within(bet, f"seat {seat}'s bet", 0, 2**32 - 1, SetupError)


def _seat_and_card(entry: Any) -> tuple[Any, Any]:
    if isinstance(entry, str) and "@" in entry:
        card, _, seat = entry.partition("@")
        return int(seat) if seat.isdecimal() and len(seat) < 10 else seat, card
    if isinstance(entry, str | Card):
        return None, entry
    if isinstance(entry, tuple | list) and len(entry) == 2:
        return entry[0], entry[1]
    raise SetupError(f"the trick: {quote(entry)} is not a card, or a seat and a card")


def write_trick(setup: CData, rules: Rules, trick: Trick, piles: Piles) -> None:
    with reading("the trick"):
        entries = [_seat_and_card(entry) for entry in listed(trick)]
    piles.add_field("the trick", [card for _, card in entries], setup, "trick")
    seats = [seat_number(seat, "a seat in the trick", rules) for seat, _ in entries if seat is not None]
    if 0 < len(seats) < len(entries):
        raise SetupError("the trick must name the seat of every card, or of none")
    setup.has_trick_seats, setup.trick_seats = bool(seats), seats[: len(setup.trick_seats)]
