"""Toepen's part of the core, and its cards in the core's order."""

from pytoep._base.engine import SUITS, Engine

RANKS = ("J", "Q", "K", "A", "7", "8", "9", "10")
ENGINE = Engine("toepen", (rank + suit for rank in RANKS for suit in SUITS))
