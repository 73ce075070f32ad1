"""Toepen, the Dutch card game in which only the last trick counts."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from pytoep._util import lazy as _lazy
from pytoep.cards import Card
from pytoep.toepen._descriptor import Toepen as _Descriptor
from pytoep.toepen.moves import Kind, Move
from pytoep.toepen.position import Position
from pytoep.toepen.rounds import Round
from pytoep.toepen.rules import Pot, Rules
from pytoep.toepen.state import State, View
from pytoep.toepen.table import Phase

if _TYPE_CHECKING:
    from pytoep.toepen import events
else:
    __getattr__ = _lazy.loader(__name__, {})

__all__ = ["Card", "Kind", "Move", "Phase", "Position", "Pot", "Round", "Rules", "State", "View", "events"]

_Descriptor().register()
_lazy.export_classes(__name__)
