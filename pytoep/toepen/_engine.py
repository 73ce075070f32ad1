"""Toepen's cards, numbered as the core numbers them."""

from pytoep._base.engine import SUITS, Engine

RANKS = ("J", "Q", "K", "A", "7", "8", "9", "10")
ENGINE = Engine("toepen", (rank + suit for rank in RANKS for suit in SUITS))
