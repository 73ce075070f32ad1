"""Tock's cards, numbered as the core numbers them."""

from pytoep._engine import SUITS, Engine
from pytoep.tock.places import _PLACES

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "X")
ENGINE = Engine("tock", [*(rank + suit for rank in RANKS[:-1] for suit in SUITS), "X"], lambda code: str(_PLACES[code]))
