"""A strong bot's advice, for `pytoep play` and `pytoep advise`."""

from typing import Any

from pytoep.cli._players import make_bot
from pytoep.cli._screen import Screen


def show_hint(screen: Screen, view: Any) -> None:
    """The best moves of the seat on turn, or for another seat whether to knock."""
    adviser = make_bot("hard", view.ply)
    if view.turn == view.seat:
        best = [f"{screen.move(hint.move)} ({hint.value:.0%})" for hint in adviser.analyse(view)[:3]]
        screen.tell("hinted_odds", "  ".join(best))
    else:
        knock = adviser.interject(view)
        screen.tell("hinted", screen.move(knock) if knock else screen.phrase("go_on"))
