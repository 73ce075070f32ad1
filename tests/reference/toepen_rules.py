"""Toepen's options, its pack, and what a card or a hand is worth."""

from collections import Counter
from dataclasses import dataclass

from tests.reference.common import SUITS, rank_of

RANKS = ("J", "Q", "K", "A", "7", "8", "9", "10")
PICTURES = RANKS[:4]
PACK = tuple(rank + suit for rank in RANKS for suit in SUITS)


@dataclass(frozen=True)
class Pot:
    ante: int = 1
    floor: int = 4
    top_up: int = 1
    pass_penalty: int = 2
    rounds: int = 12
    max_bet: int = 10**9


@dataclass(frozen=True)
class Rules:
    players: int = 4
    limit: int = 10
    base_stake: int = 1
    knocking: str = "any"
    dealer: str = "winner"
    ends: str = "last_standing"
    folded_cards_win: bool = False
    four_of_a_kind: bool = False
    toep_chance: bool = False
    dirty_laundry: bool = False
    poverty: bool = False
    laundry_seven: bool = True
    jack_win: str = "off"
    pot: Pot | None = None
    suits: int = 4
    ranks: int = 8
    hand_size: int = 4
    max_rounds: int | None = None
    blind_knock: int = 0
    poor_leads: bool = False
    final: bool = False

    @classmethod
    def from_dict(cls, options):
        pot = options.get("pot")
        return cls(**{**options, "pot": None if pot is None else Pot(**pot)})


def pack_of(rules):
    """The sorted pack, for the options of the model or of the core."""
    return [rank + suit for rank in RANKS[-rules.ranks :] for suit in SUITS[: rules.suits]]


def strength(card):
    return RANKS.index(rank_of(card))


def most_alike(hand):
    return max(Counter(map(rank_of, hand)).values())


def is_laundry(rules, hand):
    others = [rank_of(card) for card in hand if rank_of(card) not in PICTURES]
    return others == [] or (others == ["7"] and rules.laundry_seven)
