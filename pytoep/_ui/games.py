"""From a table to its own game's picture, guide, parser and reasons."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pytoep import toepen
from pytoep._base.moves import BaseMove
from pytoep._games import game_of
from pytoep._ui.scene import Scene
from pytoep._ui.steps import Confirm, Guide
from pytoep._ui.tock import drawing as tock_drawing
from pytoep._ui.tock import parser as tock_parser
from pytoep._ui.tock import reasons as tock_reasons
from pytoep._ui.tock.guide import TockGuide
from pytoep._ui.toepen import drawing as toepen_drawing
from pytoep._ui.toepen import parser as toepen_parser
from pytoep._ui.toepen import reasons as toepen_reasons
from pytoep._ui.toepen.guide import ToepenGuide
from pytoep._util.checks import truth
from pytoep.words import Names
from pytoep.words._sentences import Speaker

if TYPE_CHECKING:
    from pytoep._ui.picker import Picker


def _is_toepen(table: Any) -> bool:
    return game_of(table) is toepen


def draw(
    table: Any,
    names: Names | None,
    notes: Names | None,
    lang: str,
    width: int | None,
    last_round: bool,
    recent: bool,
    layout: str,
    picker: "Picker | None",
) -> str:
    last_round, recent = truth(last_round, "last_round"), truth(recent, "recent")
    scene = Scene(table, names, notes, lang, layout, picker)
    if _is_toepen(table):
        return toepen_drawing.draw(table, scene, width, last_round)
    return tock_drawing.draw(table, scene, width, recent)


def guide_for(view: Any, names: Names | None, lang: str, confirm: Confirm = "never") -> Guide[Any]:
    return (ToepenGuide if _is_toepen(view) else TockGuide)(view, names, lang, confirm)


def read_told(view: Any, seat: int, text: str, lang: str, unsuited: frozenset[str]) -> BaseMove:
    """The move that words mean for any seat at a real table. Toepen's mean the same whatever the hand."""
    if _is_toepen(view):
        return toepen_parser.read(view, text, lang)
    if seat == view.seat:
        return tock_parser.read_own(view, text, lang, unsuited)
    return tock_parser.read_unseen(view, seat, text, lang)


def reason_for(view: Any, move: Any, rival: Any, measured: Mapping[Any, Sequence[float]], say: Speaker) -> str:
    return (toepen_reasons.reason if _is_toepen(view) else tock_reasons.reason)(view, move, rival, measured, say)
