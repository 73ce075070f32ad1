"""What a search says about one move."""

from dataclasses import dataclass, fields
from typing import Any, Generic

from pytoep._base.moves import M
from pytoep._util.lazy import exported_from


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

    def __setstate__(self, state: dict[str, Any] | list[Any]) -> None:
        # Version 0.1.0 pickled a list of the first three fields.
        named = state if isinstance(state, dict) else dict(zip([field.name for field in fields(self)], state, strict=False))
        vars(self).update(named)
