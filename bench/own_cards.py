"""Bots and playouts at Tock tables with random cards, every other one with `refill`: see docs/performance.md.

`python -m bench.own_cards` takes a minute or two.
"""

import argparse
import math
import random
import statistics
import time
from typing import Any

from pytoep import arena, tock
from pytoep.bots import NetBot, Network, RandomBot, RuleBot, SearchBot, level
from pytoep.search._playouts import one_at_a_time
from tests.games import random_cards

SEED = 20_280_000  # the bots were trained and tuned on other deals than these

# One team, the other, and the games at each table.
MATCHES: list[tuple[Any, Any, int]] = [
    (RuleBot(), RandomBot(), 40),
    (NetBot(), RuleBot(), 100),
    (level(5), RuleBot(), 12),
    (SearchBot(100), RuleBot(), 12),
]


def _tables(count: int, seed: int) -> list[tock.Rules]:
    rng, found = random.Random(seed), list[tock.Rules]()
    while len(found) < count:
        if len(cards := random_cards(rng)) > 2:
            found.append(tock.Rules(cards=cards, refill=len(found) % 2 == 1))
    return found


def _moves_a_second(rules: tock.Rules) -> float:
    state, start = tock.State(rules, SEED), time.process_time()
    return one_at_a_time(state, 300, SEED).moves / (time.process_time() - start)


def _match(tables: list[tock.Rules], bot: Any, other: Any, games: int, options: argparse.Namespace) -> None:
    games = 2 * math.ceil(games * options.scale / 2)
    if isinstance(bot, NetBot):
        tables = list(filter(Network.shipped("tock").covers, tables))
    results = [
        arena(rules, [bot, other], games, seed=options.seed + number, workers=options.workers)
        for number, rules in enumerate(tables)
    ]
    rates = [result[0].win_rate for result in results]
    mean, margin = statistics.fmean(rates), 2 * statistics.stdev(rates) / math.sqrt(len(rates))
    with_refill = [rate for rules, rate in zip(tables, rates, strict=True) if rules.refill]
    figures = mean, mean - margin, min(mean + margin, 1), statistics.fmean(with_refill), min(rates)
    cells = "{} | {} | {:.0%} ({:.0%} to {:.0%}) | {:.0%} | {:.0%}".format(len(tables), games, *figures)
    print(f"| `{results[0][0].name}` | `{results[0][1].name}` | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--only", default="", help="the matches of one bot, such as SearchBot")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, default=1, help="processes")
    options = parser.parse_args()
    tables = _tables(options.tables, options.seed)
    ratios = [_moves_a_second(rules) / _moves_a_second(tock.Rules()) for rules in tables]
    spread = f"median {statistics.median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"Moves a second in playouts without lanes, as a ratio to the standard game's: {spread}\n")
    print("| Bot | Against | Tables | Games at each | Wins (95% interval) | With `refill` | Worst table |")
    print("|---" * 7 + "|")
    for bot, other, games in MATCHES:
        if options.only in repr(bot):
            _match(tables, bot, other, games, options)


if __name__ == "__main__":
    main()
