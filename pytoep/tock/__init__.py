"""Tock, the French game in which cards race pawns round a board."""

from pytoep._util.pickles import export_classes as _export_classes
from pytoep.cards import Card
from pytoep.tock import events
from pytoep.tock.geometry import Geometry, Spot
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Leg, Place
from pytoep.tock.position import Position
from pytoep.tock.rules import Rules
from pytoep.tock.state import State, View
from pytoep.tock.table import Phase

__all__ = [
    "Card",
    "Geometry",
    "Kind",
    "Leg",
    "Move",
    "Phase",
    "Place",
    "Position",
    "Rules",
    "Spot",
    "State",
    "View",
    "events",
]

_export_classes(__name__)
