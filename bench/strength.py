"""Measures every figure of the bots' strength in docs/performance.md: `python -m bench.strength`.

It takes about five minutes on two cores, which must be idle, since searches are timed. Those play few games, so their
intervals are wide: `--scale` plays more.
"""

import argparse
import math
from typing import Any, NamedTuple

from pytoep import ArenaResult, RulesError, arena, tock, toepen, tournament
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot, level

# The bots were trained and tuned on other deals than these.
SEED = 20_280_000

TABLES: dict[str, Any] = {
    "Toepen": toepen.Rules(),
    # Where anybody may knock at any time, a search runs before every move of the table, which costs far more.
    'Toepen, `knocking="turn"`': toepen.Rules(knocking="turn"),
    "Toepen `pot`": toepen.Rules.preset("pot"),
    "Tock": tock.Rules(),
}
TOEPEN, ON_TURN, POT, TOCK = TABLES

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


class NeverBets(RuleBot):
    def choose(self, view: Any) -> Any:
        return "pass" if view.phase == "bet" else super().choose(view)


class Match(NamedTuple):
    """`bot` plays one team, and `other` the rest."""

    table: str
    bot: Any
    other: Any
    games: int


TOEPEN_SEARCH, TOCK_SEARCH = SearchBot(seconds=0.005), SearchBot(seconds=0.002)
MATCHES = [
    Match(TOEPEN, RuleBot(), RandomBot(), 1000),
    Match(TOEPEN, NetBot(), RuleBot(), 1000),
    Match(ON_TURN, TOEPEN_SEARCH, RuleBot(), 100),
    Match(ON_TURN, TOEPEN_SEARCH, NetBot(), 160),
    Match(ON_TURN, TOEPEN_SEARCH, SearchBot(seconds=0.005, network=False), 100),
    Match(POT, NetBot(), RuleBot(), 400),
    Match(POT, TOEPEN_SEARCH, RuleBot(), 60),
    Match(POT, NeverBets(), TOEPEN_SEARCH, 20),
    Match(TOCK, RuleBot(), RandomBot(), 400),
    Match(TOCK, NetBot(), RuleBot(), 1000),
    Match(TOCK, TOCK_SEARCH, RuleBot(), 60),
    Match(TOCK, TOCK_SEARCH, NetBot(), 100),
    Match(TOCK, TOCK_SEARCH, SearchBot(seconds=0.002, network=False), 60),
]

# Each level plays the one below. Level 6 searches, so it plays fewer games.
LEVELS = [
    *[(TOEPEN, number, 600) for number in range(2, 6)],
    (ON_TURN, 6, 60),
    *[(TOCK, number, 200) for number in range(2, 6)],
    (TOCK, 6, 40),
]


def _scaled(games: int, options: argparse.Namespace) -> int:
    return math.ceil(games * float(options.scale))


def _arena(rules: Any, bots: list[Any], games: int, options: argparse.Namespace) -> ArenaResult:
    return arena(rules, bots, _scaled(games, options), seed=options.seed, workers=options.workers)


def _print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _print_heading(*cells: str) -> None:
    print()
    _print_row(*cells)
    print("|---" * len(cells) + "|")


def _matches(options: argparse.Namespace) -> None:
    _print_heading("Table", "Bot", "Against", "Games", "Wins", "95% interval")
    for table, bot, other, games in MATCHES:
        if options.only not in f"{table} matches":
            continue
        result = _arena(TABLES[table], [bot, other], games, options)
        own = result[0]
        if table == POT:
            figures = f"{own.payoff:+.1f} antes", "{:+.1f} to {:+.1f}".format(*own.payoff_interval)
        else:
            figures = f"{own.win_rate:.1%}", "{:.1%} to {:.1%}".format(*own.interval)
        _print_row(table, f"`{own.name}`", f"`{result[1].name}`", f"{len(result.games):,}", *figures)


def _levels(options: argparse.Namespace) -> None:
    """The two take alternate seats, so 50% is even."""
    _print_heading("Table", "Level", "Games", "Wins against the one below", "95% interval")
    for table, number, games in LEVELS:
        if options.only not in f"{table} levels":
            continue
        bots = [level(number), level(number - 1)]
        own = tournament(TABLES[table], bots, _scaled(games, options), seed=options.seed, workers=options.workers)[0]
        leads = [2 * (rating - 1500) for rating in own.interval]  # the other's rating is as far below the mean
        low, high = (1 / (1 + 10 ** (-lead / 400)) for lead in leads)
        _print_row(table, number, own.games, f"{own.wins / own.games:.0%}", f"{low:.0%} to {high:.0%}")


def _payoff_against_heuristic(rules: Any, bot: Any, games: int, options: argparse.Namespace) -> str:
    try:
        own = _arena(rules, [bot, RuleBot()], games, options)[0]
    except RulesError:
        return "refuses"
    return "{:+.2f} ({:.2f} to {:.2f})".format(own.payoff, *own.payoff_interval)


def _other_rules(options: argparse.Namespace) -> None:
    """One team plays RuleBots, so a mean payoff of 0 is even."""
    _print_heading("Rules", "Games", "`NetBot`", "Level 5")
    if options.only not in "rules":
        return
    for rules, games in OTHER_RULES:
        payoffs = [_payoff_against_heuristic(rules, bot, games, options) for bot in (NetBot(), level(5))]
        _print_row(f"`{rules}`", f"{_scaled(games, options):,}", *payoffs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--only", default="", help="a table, such as Tock, or else matches, levels or rules")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    _matches(options)
    _levels(options)
    _other_rules(options)


if __name__ == "__main__":
    main()
