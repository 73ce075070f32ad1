"""Playing bots against each other, on the same deals with the seats rotated."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

from pytoep._base.rules import BaseRules, checked_rules
from pytoep._util.pickles import exported_from
from pytoep.matches._lineup import Lineup, entrants, filled, rotations
from pytoep.matches._results import ArenaResult
from pytoep.matches._running import Out, chosen_seed, run, whole_deals

if TYPE_CHECKING:
    from pytoep.bots import Bot


@exported_from("pytoep")
def arena(
    rules: BaseRules,
    bots: "Sequence[Bot] | Mapping[str, Bot]",
    games: int = 400,
    *,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | Any = None,
    max_moves: int = 20_000,
    out: Out = None,
    progress: Callable[[ArenaResult], object] | None = None,
) -> ArenaResult:
    """Plays bots against each other, and returns their win rates.

    `bots` is a list, or a dict by name, with one bot for each team; the last takes any teams left over. Each deal is
    played once for every rotation of the teams, and `games` is rounded up to whole deals.

    The games run in `workers` local processes, one for each core by default; with 1 they run in this process. Or give
    any `executor`, or a Dask client. `out` is a path or text file for the games as JSON Lines; a file that is at
    that path is moved aside, with a warning in the log. `progress` is called after each game with the result so far.

    Raises `BotError` if a bot fails, and `ArenaError` if the workers or `out` do. Both hold the finished games in
    `result`.
    """
    named, listed = entrants(bots)
    sides = filled(checked_rules(rules), listed)
    result = ArenaResult(rules, sides, chosen_seed(seed), whole_deals(games, len(sides)))
    run(result, Lineup(named, rotations(rules, sides)), workers, executor, max_moves, out, progress)
    return result
