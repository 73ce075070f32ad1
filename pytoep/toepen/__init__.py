"""Toepen, the Dutch card game in which only the last trick counts."""

from pytoep.cards import Card
from pytoep.toepen.moves import Kind, Move
from pytoep.toepen.rules import Pot, Rules
from pytoep.toepen.state import State, View
from pytoep.toepen.table import Phase

__all__ = ["Card", "Kind", "Move", "Phase", "Pot", "Rules", "State", "View"]
