"""Tock, the French game in which cards race pawns round a board."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from pytoep._util import lazy as _lazy
from pytoep.cards import Card
from pytoep.tock._descriptor import Tock as _Descriptor
from pytoep.tock.moves import Kind, Move
from pytoep.tock.places import Leg, Place
from pytoep.tock.position import Position
from pytoep.tock.rules import Rules
from pytoep.tock.state import State, View
from pytoep.tock.table import Phase

if _TYPE_CHECKING:
    from pytoep.tock import events
    from pytoep.tock.geometry import Geometry, Spot
else:
    __getattr__ = _lazy.loader(__name__, {"Geometry": "geometry", "Spot": "geometry"})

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

_Descriptor().register()
_lazy.export_classes(__name__)
