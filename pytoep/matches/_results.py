"""The results of a match: its games, win rates and errors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf
from statistics import fmean
from typing import Any, Protocol

from pytoep._base.rules import BaseRules
from pytoep._formats.older import set_fields
from pytoep._util.checks import column, quote
from pytoep._util.pickles import exported_from
from pytoep.errors import PytoepError
from pytoep.matches._intervals import payoff_interval, share_interval


@exported_from("pytoep.matches")
@dataclass(frozen=True)
class Game:
    """One game of a match.

    `number` counts the games from 0, and games with the same `deal` are rotations of each other. `State(rules, seed)`
    deals its cards. `bots` has the names by seat, and `scores` the final scores. `moves` is its length. `winners` are
    seats, and a game that reached the move cap has none. `payoffs` are the state's.
    """

    number: int
    deal: int
    seed: int
    bots: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    moves: int
    payoffs: tuple[int, ...] = field(default=(), compare=False)

    __setstate__ = set_fields


@exported_from("pytoep.matches")
@dataclass(frozen=True)
class Standing:
    """The results of the bot called `name`, which played for `teams` of the teams in each game.

    `wins` counts its wins, and a game that several teams won is shared among them. `win_rate` is per team, and
    `interval` bounds it with 95% confidence. `payoff` is the mean for one of its seats, which with a pot is the money
    won in a game, and `payoff_interval` bounds that.
    """

    name: str
    teams: int
    wins: float
    win_rate: float
    interval: tuple[float, float]
    payoff: float = field(default=0.0, compare=False)
    payoff_interval: tuple[float, float] = field(default=(-inf, inf), compare=False)

    __setstate__ = set_fields


def share(game: Game, name: str) -> float:
    return fmean([game.bots[seat] == name for seat in game.winners] or [0])


def mean_payoff(games: Iterable[Game], name: str) -> tuple[float, tuple[float, float]]:
    """For one of a bot's seats, with its interval. Games that version 0.1.0 pickled have no payoffs."""
    played = [game for game in games if game.payoffs and name in game.bots]
    by_deal: dict[int, list[float]] = defaultdict(list)
    for game in played:
        own = [payoff for bot, payoff in zip(game.bots, game.payoffs, strict=True) if bot == name]
        by_deal[game.deal].append(fmean(own))
    seen = [payoff for game in played for payoff in game.payoffs] or [0]
    return payoff_interval(list(by_deal.values()), min(seen), max(seen))


class Result(Protocol):
    """What the results of an arena and of a tournament share."""

    rules: BaseRules
    seed: int
    planned: int
    games: list[Game]
    moved_aside: str | None


def summary(result: Result) -> str:
    games, unfinished = len(result.games), sum(not game.winners for game in result.games)
    played = f"{games} of {result.planned} games" if games < result.planned else f"{games} games"
    if unfinished:
        played += f", {unfinished} unfinished"
    return f"{played}, seed {result.seed}"


def with_payoffs(lines: list[str], result: Result, bots: Sequence[Any]) -> list[str]:
    """A table's heading and rows, with one more column under rules whose payoffs do not follow from who won."""
    if not (result.rules._pays_amounts and any(game.payoffs for game in result.games)):
        return lines
    cells = ["mean payoff", *(f"{bot.payoff:+z.2f} +/- {bot.payoff_interval[1] - bot.payoff:.2f}" for bot in bots)]
    return [f"{line}  {cell:>{max(map(len, cells))}}" for line, cell in zip(lines, cells, strict=True)]


def no_such_bot(name: str, names: Iterable[str]) -> KeyError:
    return KeyError(f"no bot is called {quote(name)}: choose from {', '.join(dict.fromkeys(names))}")


@exported_from("pytoep")
@dataclass(repr=False)
class ArenaResult:
    """The result of `arena`. `result[0]` or `result[name]` is a bot's `Standing`, and `str` a table of all.

    `games` has the finished games in order, out of `planned`, under `rules`. `lineup` has the name that plays each team
    in a deal's first game. `seed` repeats the match. `moved_aside` is the new path of the file that was at `out`, if
    there was one.
    """

    rules: BaseRules
    lineup: tuple[str, ...]
    seed: int
    planned: int
    games: list[Game] = field(default_factory=list)
    moved_aside: str | None = field(default=None, init=False, compare=False)

    @property
    def unfinished(self) -> int:
        """How many games reached the move cap. Nobody wins those."""
        return sum(not game.winners for game in self.games)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """One for each bot, in the order that they were given."""
        return tuple(map(self._standing, dict.fromkeys(self.lineup)))

    def _standing(self, name: str) -> Standing:
        by_deal: dict[int, list[float]] = defaultdict(list)
        for game in self.games:
            by_deal[game.deal].append(share(game, name))
        payoff = mean_payoff(self.games, name)
        low, high = share_interval([fmean(shares) for shares in by_deal.values()])
        teams, wins = self.lineup.count(name), float(sum(map(sum, by_deal.values())))
        return Standing(name, teams, wins, wins / max(len(self.games), 1) / teams, (low / teams, high / teams), *payoff)

    def __getitem__(self, bot: int | str) -> Standing:
        if not isinstance(bot, str):
            return self.standings[bot]
        if bot not in self.lineup:
            raise no_such_bot(bot, self.lineup)
        return self._standing(bot)

    def __str__(self) -> str:
        heading, *names = column(["bot", *dict.fromkeys(self.lineup)])
        teams = "seats" if len(self.lineup) == self.rules.players else "teams"
        lines, standings = [f"{heading}  {teams}     wins  win rate    95% interval"], self.standings
        for name, bot in zip(names, standings, strict=True):
            wins, interval = f"{bot.wins:.1f}".removesuffix(".0"), "{:.1%} - {:.1%}".format(*bot.interval)
            lines.append(f"{name}  {bot.teams:5}  {wins:>7}  {bot.win_rate:8.1%}  {interval:>14}")
        last = f"{summary(self)}; chance is {1 / len(self.lineup):.1%}"
        return "\n".join([*with_payoffs(lines, self, standings), last])

    __repr__ = __str__


@exported_from("pytoep")
class ArenaError(PytoepError):
    """A match that stopped early. `result`, an arena's or a tournament's, has the games that were finished."""

    result: Any


@exported_from("pytoep")
class BotError(ArenaError):
    """The bot named `bot` raised an exception or played illegally, in `seat` of the game that `seed` deals.

    `pytoep.from_json(saved_game)` is that game at the moment when the bot was asked.
    """

    bot: str
    seat: int
    seed: int
    saved_game: str
