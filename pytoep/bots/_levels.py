"""Six levels of play. docs/search.md says how they were spaced."""

from typing import NamedTuple

from pytoep._base.rules import BaseRules
from pytoep._util.checks import within
from pytoep._util.lazy import exported_from
from pytoep.bots._network import CoreBot, chosen_network
from pytoep.bots._simple import BaseBot


class _Level(NamedTuple):
    """The network's play, with so many `iterations` of search, but for a share of `lapses` into a beginner's habits."""

    iterations: int
    lapses: float


_LEVELS = {
    "toepen": [_Level(0, 1), _Level(0, 0.73), _Level(0, 0.52), _Level(0, 0.31), _Level(0, 0.1), _Level(2000, 0)],
    "tock": [_Level(0, 0.8), _Level(0, 0.63), _Level(0, 0.42), _Level(0, 0.22), _Level(0, 0), _Level(1000, 0)],
}
HIGHEST_LEVEL = 6


@exported_from("pytoep.bots")
class LevelBot(BaseBot):
    """What `level` returns."""

    def __init__(self, n: int, seed: int | None = None) -> None:
        self._level = within(n, "the level", 1, HIGHEST_LEVEL)
        super().__init__(seed)

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        return CoreBot(chosen_network(True, rules), *_LEVELS[rules._engine.name][self._level - 1])

    def __repr__(self) -> str:
        return f"level({self._level})"


@exported_from("pytoep.bots")
def level(n: int, seed: int | None = None) -> LevelBot:
    """A bot of strength `n`, from 1, which a beginner beats, to 6. `seed` fixes its choices.

    The levels are evenly spaced. The lower ones make a beginner's mistakes, and not random ones.
    """
    return LevelBot(n, seed)
