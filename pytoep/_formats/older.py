"""All that serves only to open what earlier releases stored. `import pytoep` loads this, so it imports little."""

import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytoep._base.view import AnyView

LATER_FIELDS = ("standings", "last_round", "knocks", "waiting")  # of a view's JSON

# Modules that pickles name and that no longer exist, and where their names are now.
_MOVED = {
    "pytoep._actions": "pytoep.errors",
    "pytoep._arena": "pytoep.matches",
    "pytoep._arena.results": "pytoep.matches",
    "pytoep._batch": "pytoep.training",
    "pytoep._embedding": "pytoep",
    "pytoep._search": "pytoep.search",
    "pytoep.adapters._tree": "pytoep.adapters.openspiel",
}


class _Redirect(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):  # tools look through every module for such names, which must import nothing
            raise AttributeError(name)
        return getattr(import_module(_MOVED[self.__name__]), name)


def redirect_moved_modules() -> None:
    sys.modules.update({name: _Redirect(name) for name in _MOVED})


def set_fields(self: Any, state: dict[str, Any] | list[Any]) -> None:
    """`__setstate__` for a dataclass that has gained fields. Version 0.1.0 pickled a list of the first ones."""
    fields = self.__dataclass_fields__
    given = state if isinstance(state, dict) else dict(zip(fields, state, strict=False))
    for name, value in ({name: field.default for name, field in fields.items()} | given).items():
        object.__setattr__(self, name, value)


def long_integers_as_text(value: Any) -> Any:
    """Version 0.1.0 wrote long integers in JSON as numbers."""
    from pytoep._util.json_values import write_integer

    if isinstance(value, list):
        return list(map(long_integers_as_text, value))
    return write_integer(value) if type(value) is int else value


def givers_in_turn(turn: int, dealer: int, players: int) -> list[int]:
    """The seats that have yet to give, in a table without `waiting`. Up to version 0.2.0 they gave in turn."""
    return [(turn + step) % players for step in range((dealer - turn) % players + 1)]


def benchmark_row(name: str) -> str:
    """Versions up to 0.2.0 had other names for two rows. Their "inner nodes" is like no row of today."""
    if name.startswith("perft ") and name.removeprefix("perft ").isdecimal():
        return f"{name}, last ply counted"
    return "playouts, one at a time" if name == "random playouts" else name


def review_state(review_type: Any, kept: dict[str, Any]) -> dict[str, Any]:
    """A pickled review's attributes. Version 0.2.0 kept the whole game, and had payoffs only with a pot."""
    if "_state" not in kept:
        return kept
    has_pot = getattr(kept["_state"].rules, "pot", None) is not None
    return dict(vars(review_type(kept["_state"], kept["_decisions"], None, has_pot)))


def _recall_knocks(view: "AnyView") -> None:
    """Reads who knocked when from the events of the round."""
    events: Sequence[Any] = view.events()
    last_deal = max((at for at, event in enumerate(events) if event.kind == "deal_started"), default=0)
    events = events[last_deal:]
    # A setup may start after some tricks, which have no events.
    trick = 1 + view._state.tricks - sum(event.kind == "trick_taken" for event in events)
    is_blind = False
    for event in events:
        if event.kind == "trick_taken":
            trick += 1
        elif event.kind == "said" and event.word == "knock":
            is_blind = True
        elif event.kind == "knocked":
            view._c.seen.knocks[event.seat] |= 1 << (0 if is_blind else trick)
            is_blind = False


def view_state(view: "AnyView", past: Any, attributes: Any = None) -> dict[str, Any]:
    """A pickled view's state, from the list that it was. Such a view has no `knocks`."""
    from pytoep._formats.transcript import transcript_of_events

    # Version 0.1.0 pickled the events themselves.
    view._past = past if isinstance(past, str) else transcript_of_events(past)
    if getattr(view, "knocker", None) is not None:
        _recall_knocks(view)
    return {"past": view._past, "attributes": attributes}
