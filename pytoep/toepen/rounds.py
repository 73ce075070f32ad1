"""A round of Toepen that has ended."""

from dataclasses import dataclass

from pytoep._util.lazy import exported_from
from pytoep.cards import Card

__all__ = ["Round"]


@exported_from("pytoep.toepen")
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
