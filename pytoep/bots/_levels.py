"""Six levels of play. docs/search.md says how they were spaced."""

from typing import NamedTuple

from pytoep._base.rules import BaseRules
from pytoep._util.checks import within
from pytoep._util.pickles import exported_from
from pytoep.bots._network import CoreBot, chosen_network, uncovered_option
from pytoep.bots._simple import BaseBot


class _Level(NamedTuple):
    """Play with so many `iterations` of search, but for a share of `lapses` into a beginner's habits."""

    iterations: int
    lapses: float


_LEVELS = {
    "toepen": [_Level(0, 1), _Level(0, 0.73), _Level(0, 0.52), _Level(0, 0.31), _Level(0, 0.1), _Level(2000, 0)],
    "tock": [_Level(0, 0.8), _Level(0, 0.63), _Level(0, 0.42), _Level(0, 0.22), _Level(0, 0), _Level(1000, 0)],
}
_SEARCHING_LEVELS = [
    _Level(0, 1),
    _Level(300, 0.7),
    _Level(300, 0.45),
    _Level(300, 0.2),
    _Level(300, 0),
    _Level(4000, 0),
]
_TOCK_ITERATIONS = 100  # stand in for the network where it does not cover the rules
HIGHEST_LEVEL = 6


def _toepen_needs_search(rules: BaseRules) -> bool:
    """Whether the network's lead over the heuristic may be too small to survive any lapses."""
    options = rules._c.options
    has_usual_cards = options.suits * options.ranks == 32 and 3 <= options.hand_size <= 5
    final_comes_soon = options.final and options.limit <= 3 * options.base_stake
    return not has_usual_cards or final_comes_soon or uncovered_option(rules) is not None


@exported_from("pytoep.bots")
class LevelBot(BaseBot):
    """What `level` returns."""

    def __init__(self, n: int, seed: int | None = None) -> None:
        self._level = within(n, "the level", 1, HIGHEST_LEVEL)
        super().__init__(seed)

    def _core_bot(self, rules: BaseRules) -> CoreBot:
        game = rules._engine.name
        if game == "toepen" and _toepen_needs_search(rules):
            return CoreBot(None, *_SEARCHING_LEVELS[self._level - 1])
        iterations, lapses = _LEVELS[game][self._level - 1]
        if game == "tock" and self._level > 1 and uncovered_option(rules):
            iterations = max(iterations, _TOCK_ITERATIONS)
        if self._level == 5 and getattr(rules, "pot", None):  # with small bets, any lapses cost all of its lead
            lapses = 0
        return CoreBot(chosen_network(True, rules), iterations, lapses)

    def __repr__(self) -> str:
        return f"level({self._level})"


@exported_from("pytoep.bots")
def level(n: int, seed: int | None = None) -> LevelBot:
    """A bot of strength `n`, from 1, which a beginner beats, to 6. `seed` fixes its choices.

    The levels are evenly spaced under the standard rules. The lower ones make a beginner's mistakes, not random ones.
    """
    return LevelBot(n, seed)
