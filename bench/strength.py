"""Measures the bots' strength: `python -m bench.strength`. Timed searches need cores that are otherwise idle."""

import argparse
from collections.abc import Iterator
from types import ModuleType

from pytoep import arena, tock, toepen
from pytoep.bots import Bot, RandomBot, RuleBot, SearchBot

# The bots were tuned on other deals than these.
SEED = 20_260_000


def matches() -> Iterator[tuple[ModuleType, Bot, Bot, float | None, int]]:
    """The game, a bot, its opponents, its target and a multiple of the games. No target means: clearly beat chance."""
    yield toepen, RuleBot(), RandomBot(), 0.55, 5
    yield tock, RuleBot(), RandomBot(), 0.97, 5
    yield toepen, SearchBot(seconds=0.005), RuleBot(), 0.40, 1
    yield tock, SearchBot(seconds=0.01), RuleBot(), 0.60, 1
    yield toepen, SearchBot(iterations=1000), SearchBot(iterations=100), None, 4
    yield tock, SearchBot(iterations=300), SearchBot(iterations=30), None, 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="the least in a row (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
    options = parser.parse_args()
    print("| Game | Bot | Against | Games | Wins | 95% interval | Target |\n|---|---|---|---|---|---|---|")
    for game, bot, others, target, multiple in matches():
        games = multiple * options.games
        result = arena(game.Rules(), [bot, others], games, seed=options.seed, workers=options.workers)
        wins, (low, high), chance = result[0].win_rate, result[0].interval, 1 / len(result.lineup)
        wanted, met = (f"{target:.0%}", wins >= target) if target else (f"above {chance:.0%}", low > chance)
        name = game.__name__.removeprefix("pytoep.").title()
        print(
            f"| {name} | {bot} | {others} | {len(result.games)} | {wins:.1%} | {low:.1%} to {high:.1%} "
            f"| {wanted}{'' if met else ' MISSED'} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
