"""A round robin between any number of bots, with Elo ratings."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from math import comb, inf
from typing import TYPE_CHECKING, Any

from pytoep._base.rules import BaseRules, checked_rules
from pytoep._formats.older import set_fields
from pytoep._util.checks import column, within
from pytoep._util.pickles import exported_from
from pytoep.matches._arena import Out, chosen_seed, run, whole_deals
from pytoep.matches._lineup import Lineup, entrants, pairings
from pytoep.matches._results import Game, mean_payoff, no_such_bot, share, summary, with_payoffs

if TYPE_CHECKING:
    from pytoep.bots import Bot

MEAN_RATING = 1500
_MOST_BOTS = 256


@exported_from("pytoep.matches")
@dataclass(frozen=True)
class Rating:
    """The Elo `rating` of the bot called `name`, which `interval` bounds with 95% confidence.

    It had `wins` in so many `games`. A game that nobody won counts as half a win. `payoff` is the mean for one of its
    seats over all its games, and `payoff_interval` bounds that.
    """

    name: str
    rating: float
    interval: tuple[float, float]
    wins: float
    games: int
    payoff: float = field(default=0.0, compare=False)
    payoff_interval: tuple[float, float] = field(default=(-inf, inf), compare=False)

    __setstate__ = set_fields


def _duel(game: Game) -> tuple[str, str, float]:
    """The two bots, and the first one's share of the win."""
    first, second = dict.fromkeys(game.bots)
    return first, second, share(game, first) if game.winners else 0.5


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
        for first, second, won in map(_duel, self.games):
            wins[first][second] += won
            wins[second][first] += 1 - won
        return wins

    @property
    def ratings(self) -> tuple[Rating, ...]:
        """One for each bot, in the order that they were given. Their mean is 1500."""
        from pytoep.matches._elo import fit  # which needs NumPy

        numbers, wins, found = {name: number for number, name in enumerate(self.names)}, self.wins, []
        duels, own = [], {name: list[Game]() for name in self.names}
        for game in self.games:
            first, second, won = _duel(game)
            duels.append((game.deal, numbers[first], numbers[second], won))
            own[first].append(game)
            own[second].append(game)
        fitted = (MEAN_RATING + fit(len(numbers), duels)).tolist()
        for name, (rating, low, high) in zip(self.names, fitted, strict=True):
            payoff = mean_payoff(own[name], name)
            found.append(Rating(name, rating, (low, high), sum(wins[name].values()), len(own[name]), *payoff))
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
        return "\n".join([*with_payoffs(lines, self, ratings), summary(self)])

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
