"""Who plays: the bots, their names and their teams."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from pytoep._base.rules import BaseRules
from pytoep._games import game_of
from pytoep._util.checks import LONGEST_TEXT, bounded, quote


@dataclass(frozen=True)
class Lineup:
    bots: dict[str, Any]
    seatings: tuple[tuple[str, ...], ...]  # for each game of a deal, the names by seat

    def fresh(self, name: str, seed: int) -> Any:
        """A bot for one seat of one game, so that it cannot learn from another seat or an earlier game."""
        bot = self.bots[name]
        return bot.with_seed(seed) if hasattr(bot, "with_seed") else copy.deepcopy(bot)


def _name_of(bot: object) -> str:
    """Its repr, unless that is too long or has an address, which differs from run to run."""
    shown = repr(bot)
    return type(bot).__name__ if len(shown) > LONGEST_TEXT or " at 0x" in shown else shown.removesuffix("()")


def _by_name(bots: Sequence[Any]) -> tuple[dict[str, Any], list[str]]:
    """An object that is listed twice is one entrant. Different ones that look alike are numbered."""
    named: dict[str, Any] = {}
    sides = []
    for bot in bots:
        name = stem = _name_of(bot)
        number = 1
        while named.setdefault(name, bot) is not bot:
            number += 1
            name = f"{stem} #{number}"
        sides.append(name)
    return named, sides


def entrants(bots: Any) -> tuple[dict[str, Any], list[str]]:
    """The bots by name, and the name of each as listed."""
    if isinstance(bots, Mapping):
        named, sides = dict(bots), [bounded(name, "a bot's name") for name in bots]
    elif isinstance(bots, Sequence) and not isinstance(bots, str):
        named, sides = _by_name(bots)
    else:
        raise TypeError(f"bots must be a list of bots, or a dict of them by name, not {quote(bots)}")
    for bot in named.values():
        if isinstance(bot, type):
            raise TypeError(f"{bot.__name__} is a class, not a bot: write {bot.__name__}()")
        if not callable(getattr(bot, "choose", None)):
            raise TypeError(f"a bot is an object with a method choose(view), and {quote(bot)} has none")
    return named, sides


def _team_numbers(rules: BaseRules) -> list[int]:
    teams = game_of(rules).State(rules, 0).teams
    team_of = {seat: number for number, team in enumerate(teams) for seat in team}
    return [team_of[seat] for seat in range(rules.players)]


def filled(rules: BaseRules, sides: list[str]) -> tuple[str, ...]:
    """A name for each team: the last takes those that are left over."""
    teams = max(_team_numbers(rules)) + 1
    if not 1 <= len(sides) <= teams:
        room = f"{teams} {'seats' if teams == rules.players else 'teams'}"
        raise ValueError(f"these rules have {room}, so give 1 to {teams} bots, not {len(sides)}")
    return tuple(sides + sides[-1:] * (teams - len(sides)))


def rotations(rules: BaseRules, sides: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """The seatings in which every bot moves one team to the left at a time."""
    teams = _team_numbers(rules)
    return tuple(tuple(sides[(team - rotation) % len(sides)] for team in teams) for rotation in range(len(sides)))


def pairings(rules: BaseRules, names: Iterable[str]) -> tuple[tuple[str, ...], ...]:
    """Two seatings for each pair, which takes alternate teams. Each bot has every seat once, at a table of any size."""
    teams = _team_numbers(rules)
    orders = [order for pair in combinations(names, 2) for order in (pair, pair[::-1])]
    return tuple(tuple(order[team % 2] for team in teams) for order in orders)
