"""Who has knocked when in this round of Toepen, as the core's `pt_knocks`. Only a view's events tell."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pytoep._base.view import AnyView

if TYPE_CHECKING:
    from pytoep.events import Event

_USUAL_ROUND = 16  # in moves


def _round_so_far(view: AnyView) -> "Sequence[Event]":
    """Reads back no further than it has to, since a long game has many events."""
    from pytoep.events import DealStarted

    moves = _USUAL_ROUND
    while True:
        events = view.events(max(view.ply - moves, 0))
        starts = [index for index, event in enumerate(events) if isinstance(event, DealStarted)]
        if starts or moves >= view.ply or not events:
            return events[max(starts, default=0) :]
        moves *= 2


def knocks_in(view: AnyView) -> int:
    if getattr(view, "knocker", None) is None:
        return 0
    from pytoep.toepen.events import Knocked, Said, TrickTaken

    events, knocks = _round_so_far(view), 0
    tricks = view._state.tricks - sum(isinstance(event, TrickTaken) for event in events)  # a setup may start with some
    blind = False
    for event in events:
        tricks += isinstance(event, TrickTaken)
        blind |= isinstance(event, Said) and event.word == "knock"
        if isinstance(event, Knocked):
            knocks |= (1 if blind else 2 << tricks & 0xFF) << 8 * event.seat
            blind = False
    return knocks
