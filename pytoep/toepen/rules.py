"""Toepen's house rules. docs/toepen.md says what each option means."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from pytoep._base.engine import new_why
from pytoep._base.rules import BaseRules, Options, initialised_once
from pytoep._util.checks import quote
from pytoep.errors import RulesError
from pytoep.toepen._engine import ENGINE

__all__ = ["Pot", "Rules"]


@initialised_once
@dataclass(frozen=True, kw_only=True, repr=False)
class Pot(Options):
    """The money of pottoepen, in whole units.

    Each seat pays `ante` into the pot at the start, and `top_up` when the pot is below `floor`. A bet is at most the
    pot, and at most `max_bet`. If all pass, the seat that takes the last trick pays `pass_penalty`. The game lasts
    `rounds` rounds.
    """

    ante: int = 1
    floor: int = 4
    top_up: int = 1
    pass_penalty: int = 2
    rounds: int = 12
    max_bet: int = 10**9

    def __post_init__(self) -> None:
        self._check_types()
        options, why = ENGINE.new("options"), new_why()
        ENGINE.standard(options)
        self._write(options)
        if ENGINE.make_rules(ENGINE.new("rules"), options, why):
            raise self._refusal(why)


@initialised_once
@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(BaseRules):
    """A Toepen table's house rules: frozen, and checked when made.

    Give the options by name. The manual's page on Toepen has a row for each. A wrong one raises `RulesError`.
    """

    players: int = 4
    limit: int = 10
    base_stake: int = 1
    knocking: Literal["any", "turn", "off"] = "any"
    dealer: Literal["winner", "rotate"] = "winner"
    ends: Literal["last_standing", "first_out"] = "last_standing"
    folded_cards_win: bool = False
    four_of_a_kind: bool = False
    toep_chance: bool = False
    dirty_laundry: bool = False
    poverty: bool = False
    laundry_seven: bool = True
    jack_win: Literal["off", "bonus", "double", "credit"] = "off"
    pot: Pot | None = None
    suits: int = 4
    ranks: int = 8
    hand_size: int = 4
    max_rounds: int | None = None
    blind_knock: int = 0
    poor_leads: bool = False
    final: bool = False

    _engine = ENGINE
    _presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        "standard": {},
        "full": {
            "four_of_a_kind": True,
            "toep_chance": True,
            "dirty_laundry": True,
            "poverty": True,
            "jack_win": "bonus",
        },
        "cafe": {"limit": 15, "dirty_laundry": True, "poverty": True, "ends": "first_out"},
        "pot": {"pot": {}},
        "tuppen": {"limit": 7, "poverty": True, "poor_leads": True, "blind_knock": 3, "ends": "first_out"},
        "tiny": {"players": 2, "suits": 2, "ranks": 3, "hand_size": 2, "max_rounds": 1, "limit": 4, "knocking": "turn"},
    }

    def __post_init__(self) -> None:
        pot: object = self.pot
        if isinstance(pot, Mapping):
            self._set("pot", Pot.from_dict(pot))
        elif pot is not None and not isinstance(pot, Pot):
            raise RulesError(f"pot must be a Pot, a dict of its options or None, not {quote(pot)}")
        self._check_types()
        self._compile()

    @property
    def _pays_amounts(self) -> bool:
        return bool(self.pot or self.max_rounds)
