"""Toepen, the Dutch card game in which only the last trick counts."""

from pytoep._util.pickles import export_classes as _export_classes
from pytoep.cards import Card
from pytoep.toepen import events
from pytoep.toepen.moves import Kind, Move
from pytoep.toepen.position import Position
from pytoep.toepen.rules import Pot, Rules
from pytoep.toepen.state import State, View
from pytoep.toepen.table import Phase, Round

__all__ = ["Card", "Kind", "Move", "Phase", "Position", "Pot", "Round", "Rules", "State", "View", "events"]

_export_classes(__name__)
