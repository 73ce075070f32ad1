"""A round robin between any number of bots, with Elo ratings."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from math import comb
from typing import TYPE_CHECKING, Any

from pytoep._base.rules import BaseRules, checked_rules
from pytoep._util.checks import column, within
from pytoep._util.lazy import exported_from
from pytoep.matches._lineup import Lineup, entrants, pairings
from pytoep.matches._results import Game, Z, no_such_bot, share, summary
from pytoep.matches._running import Out, chosen_seed, run, whole_deals

if TYPE_CHECKING:
    from pytoep.bots import Bot

MEAN_RATING = 1500
_MOST_BOTS = 256


@exported_from("pytoep.matches")
@dataclass(frozen=True)
class Rating:
    """The Elo `rating` of the bot called `name`, which `interval` bounds with 95% confidence.

    It had `wins` in so many `games`. A game that nobody won counts as half a win.
    """

    name: str
    rating: float
    interval: tuple[float, float]
    wins: float
    games: int


@exported_from("pytoep")
@dataclass(repr=False)
class TournamentResult:
    """The result of `tournament`. `result[0]` or `result[name]` is a bot's `Rating`, and `str` a table, best first.

    `names` are the bots as they were given. `rules`, `seed`, `planned`, `games` and `moved_aside` are as in an
    `ArenaResult`.
    """

    rules: BaseRules
    names: tuple[str, ...]
    seed: int
    planned: int
    games: list[Game] = field(default_factory=list)
    moved_aside: str | None = field(default=None, init=False, compare=False)

    @property
    def wins(self) -> dict[str, dict[str, float]]:
        """`wins[a][b]` is how often bot `a` beat bot `b`."""
        wins = {name: dict.fromkeys(self.names, 0.0) for name in self.names}
        for game in self.games:
            first, second = dict.fromkeys(game.bots)
            won = share(game, first) if game.winners else 0.5
            wins[first][second] += won
            wins[second][first] += 1 - won
        return wins

    @property
    def ratings(self) -> tuple[Rating, ...]:
        """One for each bot, in the order that they were given. Their mean is 1500."""
        from pytoep.matches._elo import fit  # which needs NumPy

        wins, found = self.wins, []
        ratings, errors = fit([list(row.values()) for row in wins.values()])
        for name, rating, error in zip(self.names, (MEAN_RATING + ratings).tolist(), errors.tolist(), strict=True):
            won, lost = sum(wins[name].values()), sum(row[name] for row in wins.values())
            found.append(Rating(name, rating, (rating - Z * error, rating + Z * error), won, round(won + lost)))
        return tuple(found)

    def __getitem__(self, bot: int | str) -> Rating:
        if isinstance(bot, str) and bot not in self.names:
            raise no_such_bot(bot, self.names)
        return self.ratings[self.names.index(bot) if isinstance(bot, str) else bot]

    def __str__(self) -> str:
        ratings = sorted(self.ratings, key=lambda bot: -bot.rating)
        heading, *names = column(["bot", *(bot.name for bot in ratings)])
        lines = [f"{heading}    Elo   95% interval  win rate"]
        for name, bot in zip(names, ratings, strict=True):
            interval = "{:.0f} - {:.0f}".format(*bot.interval)
            lines.append(f"{name}  {bot.rating:5.0f}  {interval:>13}  {bot.wins / max(bot.games, 1):8.1%}")
        return "\n".join([*lines, summary(self)])

    __repr__ = __str__


@exported_from("pytoep")
def tournament(
    rules: BaseRules,
    bots: "Sequence[Bot] | Mapping[str, Bot]",
    games: int = 100,
    *,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | Any = None,
    max_moves: int = 20_000,
    out: Out = None,
    progress: Callable[[TournamentResult], object] | None = None,
) -> TournamentResult:
    """Has every pair of bots play `games` games, rounded up to an even number, and returns their Elo ratings.

    `bots` is a list, or a dict by name. A pair takes alternate teams, and plays each deal both ways round. All pairs
    get the same deals. The other arguments, and the errors, are as in `arena`.
    """
    named, _ = entrants(bots)
    pairs = comb(within(len(named), "the number of bots", 2, _MOST_BOTS), 2)
    result = TournamentResult(checked_rules(rules), tuple(named), chosen_seed(seed), pairs * whole_deals(games, 2))
    run(result, Lineup(named, pairings(rules, named)), workers, executor, max_moves, out, progress)
    return result
