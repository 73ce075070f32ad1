"""What a search says about one move."""

from dataclasses import dataclass
from typing import Generic

from pytoep._base.moves import M
from pytoep._util.lazy import exported_from
from pytoep._util.subclasses import set_fields


@exported_from("pytoep.bots")
@dataclass(frozen=True)
class Hint(Generic[M]):
    """One result of `SearchBot.analyse`.

    `value` is the estimated chance of winning the game after `move`, and `visits` how many iterations tried it. With a
    pot, `payoff` is the money that the seat can expect to end the game with, and hints are in its order.
    """

    move: M
    value: float
    visits: int
    payoff: float | None = None

    __setstate__ = set_fields
