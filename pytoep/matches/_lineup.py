"""Who plays: the bots, their names and their teams."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pytoep._base.rules import BaseRules
from pytoep._util.checks import LONGEST_TEXT, bounded, quote


@dataclass(frozen=True)
class Lineup:
    bots: dict[str, Any]
    sides: tuple[str, ...]  # the name that plays each team in a deal's first game
    team_of: tuple[int, ...]  # by seat

    def seated(self, rotation: int) -> tuple[str, ...]:
        """The names by seat, after moving every bot `rotation` teams to the left."""
        return tuple(self.sides[(team - rotation) % len(self.sides)] for team in self.team_of)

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


def line_up(rules: BaseRules, bots: Any) -> Lineup:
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
    teams = rules._descriptor.state_type(rules, 0).teams
    if not 1 <= len(sides) <= len(teams):
        room = f"{len(teams)} {'seats' if len(teams) == rules.players else 'teams'}"
        raise ValueError(f"these rules have {room}, so give 1 to {len(teams)} bots, not {len(sides)}")
    team_of = {seat: number for number, team in enumerate(teams) for seat in team}
    sides += sides[-1:] * (len(teams) - len(sides))
    return Lineup(named, tuple(sides), tuple(team_of[seat] for seat in range(rules.players)))
