"""Measures the bots' strength: `python -m bench.strength`. Timed searches need cores that are otherwise idle."""

import argparse
import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pytoep import ArenaResult, RulesError, arena, tock, toepen, tournament
from pytoep._games import GAMES
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot, level

# The bots were trained and tuned on other deals than these.
SEED = 20_280_000
SECONDS = {"toepen": 0.005, "tock": 0.01}
OTHER_PRESETS = {"toepen": ("full", "cafe", "pot"), "tock": ("quebec", "dog", "keezen")}

# Rules that the networks were not trained for, with the games that show a difference.
OTHER_RULES: list[tuple[Any, int]] = [
    (toepen.Rules(limit=25), 200),
    (toepen.Rules(base_stake=2), 800),
    (toepen.Rules(max_rounds=1), 2000),
    (toepen.Rules(max_rounds=7, ends="first_out"), 400),
    (toepen.Rules(final=True), 600),
    (toepen.Rules(hand_size=3), 600),
    (toepen.Rules(hand_size=5), 600),
    (toepen.Rules.preset("tiny"), 2000),
    (toepen.Rules(players=2, limit=5, hand_size=2), 600),
    (toepen.Rules(players=2, limit=3, ranks=3), 200),
    (tock.Rules(jack=(11,)), 200),
]


class Row(NamedTuple):
    """`play` takes the games, the seed and the workers. Without a `target`, the bot must be no worse than even."""

    name: str
    play: Callable[[int, int, int | None], ArenaResult]
    games: int
    target: float | None = None


class NeverBets(RuleBot):
    def choose(self, view: Any) -> Any:
        return "pass" if view.phase == "bet" else super().choose(view)


def _in_arena(rules: Any, bots: list[Any], games: int, seed: int, workers: int | None) -> ArenaResult:
    return arena(rules, bots, games, seed=seed, workers=workers)


def _search_against(other: Any, game: str, preset: str, games: int, **options: int) -> Row:
    rules, bot = GAMES[game].Rules.preset(preset, **options), SearchBot(seconds=SECONDS[game])
    table = f"{game.title()} {preset}{', two seats' * bool(options)}"
    return Row(f"{table} | {bot} | {other}", partial(_in_arena, rules, [bot, other]), games)


def rows() -> Iterator[Row]:
    for game, presets in OTHER_PRESETS.items():
        heuristic = SearchBot(seconds=SECONDS[game], network=False)
        for other in RuleBot(), NetBot(), heuristic:
            yield _search_against(other, game, "standard", 600 if game == "toepen" else 200)
        if game == "toepen":
            yield _search_against(heuristic, game, "standard", 600, players=2)
        for preset in presets:
            yield _search_against(heuristic, game, preset, 200 if game == "toepen" else 60)
    for rules, bot, other, target in [
        (tock.Rules(), NetBot(), RuleBot(), 0.7),
        (toepen.Rules(), NetBot(), RuleBot(), None),
        (toepen.Rules(), RuleBot(), RandomBot(), 0.55),
        (tock.Rules(), RuleBot(), RandomBot(), 0.97),
    ]:
        yield Row(
            f"{rules._engine.name.title()} standard | {bot} | {other}",
            partial(_in_arena, rules, [bot, other]),
            2000,
            target,
        )
    timed = SearchBot(seconds=SECONDS["toepen"])
    passing = partial(_in_arena, toepen.Rules.preset("pot"), [NeverBets(), timed])
    yield Row(f"Toepen pot | never bets | {timed}", passing, 80)


def _verdict(row: Row, result: ArenaResult) -> tuple[str, str, bool]:
    """The figure with its interval, what is wanted, and whether that is met."""
    own, even = result[0], 1 / len(result.lineup)
    if getattr(result.rules, "pot", None):
        figure = "{:+.1f} antes | {:+.1f} to {:+.1f}".format(own.payoff, *own.payoff_interval)
        return (figure, "0 or less", own.payoff <= 0) if "never" in row.name else (figure, "0", own.payoff >= 0)
    figure = "{:.1%} | {:.1%} to {:.1%}".format(own.win_rate, *own.interval)
    return figure, f"{row.target or even:.0%}", own.win_rate >= (row.target or even)


def _matches(options: argparse.Namespace) -> None:
    print("| Table | Bot | Against | Games | Wins | 95% interval | Wanted |\n|---|---|---|---|---|---|---|")
    for row in (row for row in rows() if options.only in row.name):
        result = row.play(4 * math.ceil(row.games * options.scale / 4), options.seed, options.workers)
        figure, wanted, met = _verdict(row, result)
        print(f"| {row.name} | {len(result.games)} | {figure} | {wanted}{'' if met else ' MISSED'} |", flush=True)


def _levels(options: argparse.Namespace) -> None:
    """The two take alternate seats. The last level searches, so it plays fewer games."""
    print("\n| Game | Level | Games | Wins against the one below | 95% interval |\n|---|---|---|---|---|")
    for game, fewest in ("toepen", 200), ("tock", 100):
        for number in range(2, 7) if options.only in f"{game.title()} levels" else ():
            games = math.ceil(fewest * options.scale * (1 if number == 6 else 4))
            bots = [level(number), level(number - 1)]
            result = tournament(GAMES[game].Rules(), bots, games, seed=options.seed, workers=options.workers)
            low, high = (1 / (1 + 10 ** ((1500 - rating) / 200)) for rating in result[0].interval)
            wins = f"{result[0].wins / result[0].games:.1%} | {low:.1%} to {high:.1%}{' MISSED' * (low <= 0.5)}"
            print(f"| {game.title()} | {number} | {result[0].games} | {wins} |", flush=True)


def _other_rules(options: argparse.Namespace) -> None:
    """One team plays RuleBots, so a mean payoff of 0 is even."""
    print("\n| Rules | Games | `NetBot` | Level 5 |\n|---|---|---|---|")
    for rules, games in OTHER_RULES if options.only in "rules" else ():
        cells = []
        for bot in NetBot(), level(5):
            try:
                own = _in_arena(
                    rules, [bot, RuleBot()], math.ceil(games * options.scale), options.seed, options.workers
                )[0]
            except RulesError:
                cells.append("refuses")
                continue
            low, high = own.payoff_interval
            cells.append(f"{own.payoff:+.2f} ({low:.2f} to {high:.2f}){' MISSED' * (low <= 0)}")
        print(f"| `{rules}` | {math.ceil(games * options.scale):,} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--only", default="", help="the rows that have this text, such as Tock, levels or rules")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    _matches(options)
    _levels(options)
    _other_rules(options)


if __name__ == "__main__":
    main()
