"""Reading what earlier releases stored."""

from collections.abc import Sequence
from typing import Any

from pytoep._base.view import AnyView
from pytoep._formats.transcript import transcript_of_events


def _recall_knocks(view: AnyView) -> None:
    """Reads who knocked when from the events of the round."""
    events: Sequence[Any] = view.events()
    events = events[max([at for at, event in enumerate(events) if event.kind == "deal_started"], default=0) :]
    # A setup may start after some tricks, which have no events.
    trick, is_blind = 1 + view._state.tricks - sum(event.kind == "trick_taken" for event in events), False
    for event in events:
        if event.kind == "trick_taken":
            trick += 1
        elif event.kind == "said" and event.word == "knock":
            is_blind = True
        elif event.kind == "knocked":
            view._c.seen.knocks[event.seat] |= 1 << (0 if is_blind else trick)
            is_blind = False


def older_view_state(view: AnyView, past: Any, attributes: Any = None) -> dict[str, Any]:
    """A pickled view's state, from the list that it was. Such a view has no `knocks`."""
    # Version 0.1.0 pickled the events themselves.
    view._past = past if isinstance(past, str) else transcript_of_events(past)
    if getattr(view, "knocker", None) is not None:
        _recall_knocks(view)
    return {"past": view._past, "attributes": attributes}
