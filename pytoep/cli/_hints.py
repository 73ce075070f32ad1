"""A strong bot's advice, for `pytoep play` and `pytoep advise`."""

import math
import textwrap
from typing import Any

from pytoep.bots import Hint, SearchBot
from pytoep.cli._screen import Screen
from pytoep.words._sentences import SentenceWriter

_ITERATIONS, _SHOWN = 4000, 3


def _move(screen: Screen, hint: Hint[Any]) -> str:
    return screen.move(hint.move) if hint.move else screen.phrase("go_on")


def _estimate(screen: Screen, hint: Hint[Any]) -> str:
    move, margin = _move(screen, hint), "±" if screen.symbols else "+/-"
    number = SentenceWriter(screen.lang, None).number
    if not hint.is_best:  # its own value could round to the same as the best move's
        scale, unit = (100, "%") if hint.payoff is None else (1, "f")
        digits = max(1, -math.floor(math.log10(scale * hint.loss)))
        loss, error = number(hint.loss, f".{digits}{unit}"), number(scale * hint.loss_error, f".{digits}f")
        return f"{move} ({screen.phrase('less', f'{loss} {margin}{error}')})"
    if hint.payoff is None:
        return f"{move} ({number(hint.value, '.0%')} {margin}{number(100 * hint.error, '.1f')})"
    return f"{move} ({number(hint.payoff, '+.1f')} {margin}{number(hint.error, '.1f')})"


def show_hint(screen: Screen, view: Any) -> None:
    """The best moves and their reasons. Out of turn, the choice is between a knock and going on."""
    found = SearchBot(_ITERATIONS, threads=2, seed=view.ply).analyse(view, out_of_turn=True)
    hints = sorted(found, key=lambda hint: not hint.is_best)[:_SHOWN]
    equals = [_estimate(screen, hint) for hint in hints if hint.is_best]
    line = " > ".join([" = ".join(equals), *(_estimate(screen, hint) for hint in hints if not hint.is_best)])
    screen.tell("hinted_odds" if hints[0].payoff is None else "hinted_money", line)
    reason = screen.phrase("addressed", _move(screen, hints[0]), hints[0].reason(screen.lang, screen.names))
    screen.show(screen.text(textwrap.indent(textwrap.fill(reason, min(screen.console.width, 80) - 2), "  "), "dim"))
