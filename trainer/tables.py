"""The rules that each network is trained under: the presets, at several tables, some with other house rules."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from pytoep import RulesError, tock, toepen
from pytoep._base.rules import BaseRules

Choices = Mapping[str, Sequence[Any]]
FLAG = (False, True)

# An entry that is repeated is drawn more often.
TOEPEN_PRESETS = ["standard"] * 11 + ["full", "full", "cafe", "cafe", "pot", "pot", "pot", "tuppen"]
TOEPEN_SEATS = [{"players": players} for players in [4] * 12 + [2] * 9 + [3] * 4 + [5, 5, 6, 7, 8]]
TOEPEN_OPTIONS: Choices = {
    "limit": range(3, 22),
    "knocking": ("any", "turn", "turn", "off"),
    "dealer": ("winner", "rotate"),
    "ends": ("last_standing", "first_out"),
    "jack_win": ("off", "bonus", "double", "credit"),
    "blind_knock": (0, 2, 3),
    "pot": [{"pass_penalty": penalty, "floor": floor} for penalty in (0, 1, 5) for floor in (4, 20)],
    **dict.fromkeys(("folded_cards_win", "four_of_a_kind", "toep_chance", "dirty_laundry", "poverty"), FLAG),
    **dict.fromkeys(("laundry_seven", "poor_leads"), FLAG),
}

_ALONE = {"teams": False, "exchange": False}
TOCK_PRESETS = ["standard"] * 7 + ["quebec", "quebec", "dog", "dog", "keezen", "keezen", "jackaroo"]
TOCK_SEATS = [
    *[{}] * 36,
    *[{"players": players, **_ALONE} for players in (2, 2, 2, 2, 3, 3, 3, 4, 4)],
    *[{"players": 5, "suits": 5, **_ALONE}, {"players": 6, "suits": 6}, {"players": 6, "decks": 2}],
    *[{"players": 6, "suits": 6, "team_size": 3}, {"players": 8, "suits": 8}],
]
TOCK_OPTIONS: Choices = {
    "side": (16, 18),
    "gate": (0, 1, 2),
    "jokers": (0, 2, 4),
    "joker": ("run", "wild"),
    "seven_pawns": (2, 7),
    "home_entry": ("forced", "optional"),
    "overshoot": ("lap", "illegal"),
    "stuck": ("discard", "fold"),
    "ace": ((1,), (1, 11)),
    "king": ((), (13,)),
    "four": ((-4,), (-4, 4)),
    "burn_ranks": ((), ("8",), ("10", "Q")),
    "burn": ("instead", "also"),
    "own_pawns": ("capture", "spare", "block"),
    **dict.fromkeys(("exchange", "king_sweeps", "seven_sweeps", "five_moves_any", "swap_own", "swap_guard"), FLAG),
    **dict.fromkeys(("guard_returns", "idle_jack"), FLAG),
}
WITH_HOUSE_RULES, CHANGES = 0.25, 4

MIXES: Mapping[str, tuple[type[BaseRules], Sequence[str], Sequence[Mapping[str, Any]], Choices]] = {
    "toepen": (toepen.Rules, TOEPEN_PRESETS, TOEPEN_SEATS, TOEPEN_OPTIONS),
    "tock": (tock.Rules, TOCK_PRESETS, TOCK_SEATS, TOCK_OPTIONS),
}


def draw_tables(game: str, random: Random, count: int) -> list[BaseRules]:
    rules_type, presets, seats, options = MIXES[game]
    tables: list[BaseRules] = []
    while len(tables) < count:
        names = random.sample(list(options), CHANGES) if random.random() < WITH_HOUSE_RULES else []
        changes = {name: random.choice(options[name]) for name in names} | dict(random.choice(seats))
        with suppress(RulesError):  # an impossible combination
            tables.append(rules_type.preset(random.choice(presets), **changes))
    return tables
