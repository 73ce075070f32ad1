"""The results of a match: its games, win rates and errors."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean

from pytoep._base.rules import BaseRules
from pytoep._util.checks import printable, quote
from pytoep._util.lazy import exported_from
from pytoep.errors import PytoepError

_Z = 1.959964  # for 95% confidence


@exported_from("pytoep.matches")
@dataclass(frozen=True, slots=True)
class Game:
    """One game of a match.

    `number` counts the games from 0, and games with the same `deal` are rotations of each other. `State(rules, seed)`
    deals its cards. `bots` has the names by seat, and `scores` the final scores. `moves` is its length. `winners` are
    seats, and a game that reached the move cap has none.
    """

    number: int
    deal: int
    seed: int
    bots: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    moves: int


@exported_from("pytoep.matches")
@dataclass(frozen=True, slots=True)
class Standing:
    """The results of the bot called `name`, which played for `teams` of the teams in each game.

    `wins` counts its wins, and a game that several teams won is shared among them. `win_rate` is per team, and
    `interval` bounds it with 95% confidence.
    """

    name: str
    teams: int
    wins: float
    win_rate: float
    interval: tuple[float, float]


def _share(game: Game, name: str) -> float:
    return fmean([game.bots[seat] == name for seat in game.winners] or [0])


def confidence_interval(shares: Sequence[float]) -> tuple[float, float]:
    """Bounds on the mean of independent shares from 0 to 1.

    As in Agresti and Coull's interval, about two wins and two losses are added, so that a short or one-sided match
    does not look certain.
    """
    added = _Z**2 / 2
    count = len(shares) + 2 * added
    mean = (sum(shares) + added) / count
    variance = (sum(share**2 for share in shares) + added) / count - mean**2
    margin = _Z * sqrt(variance / count)
    return max(0.0, mean - margin), min(1.0, mean + margin)


def _column(names: Sequence[str]) -> list[str]:
    """The names, escaped and padded to the same width on a terminal."""
    from rich.cells import cell_len

    shown = list(map(printable, names))
    width = max(map(cell_len, shown))
    return [name + " " * (width - cell_len(name)) for name in shown]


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
        # The rotations of a deal share its luck, so the deal is what counts as one observation.
        by_deal = defaultdict(list)
        for game in self.games:
            by_deal[game.deal].append(_share(game, name))
        low, high = confidence_interval([fmean(shares) for shares in by_deal.values()])
        teams, wins = self.lineup.count(name), float(sum(map(sum, by_deal.values())))
        return Standing(name, teams, wins, wins / max(len(self.games), 1) / teams, (low / teams, high / teams))

    def __getitem__(self, bot: int | str) -> Standing:
        if not isinstance(bot, str):
            return self.standings[bot]
        if bot not in self.lineup:
            raise KeyError(f"no bot is called {quote(bot)}: choose from {', '.join(dict.fromkeys(self.lineup))}")
        return self._standing(bot)

    def __str__(self) -> str:
        heading, *names = _column(["bot", *dict.fromkeys(self.lineup)])
        teams = "seats" if len(self.lineup) == self.rules.players else "teams"
        lines = [f"{heading}  {teams}     wins  win rate    95% interval"]
        for name, bot in zip(names, self.standings, strict=True):
            wins, interval = f"{bot.wins:.1f}".removesuffix(".0"), "{:.1%} - {:.1%}".format(*bot.interval)
            lines.append(f"{name}  {bot.teams:5}  {wins:>7}  {bot.win_rate:8.1%}  {interval:>14}")
        played = f"{len(self.games)}{f' of {self.planned}' if len(self.games) < self.planned else ''} games"
        capped = f", {self.unfinished} unfinished" if self.unfinished else ""
        return "\n".join([*lines, f"{played}{capped}, seed {self.seed}; chance is {1 / len(self.lineup):.1%}"])

    __repr__ = __str__


@exported_from("pytoep")
class ArenaError(PytoepError):
    """A match that stopped early. `result` has the games that were finished."""

    result: ArenaResult


@exported_from("pytoep")
class BotError(ArenaError):
    """The bot named `bot` raised an exception or played illegally, in `seat` of the game that `seed` deals.

    `pytoep.from_json(saved_game)` is that game at the moment when the bot was asked.
    """

    bot: str
    seat: int
    seed: int
    saved_game: str
