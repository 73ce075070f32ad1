"""The bots in the terminal: those that take a seat, and the strong one that gives hints."""

import math
import textwrap
from typing import Any

from pytoep import AnyState, bots
from pytoep.bots import Hint, SearchBot
from pytoep.bots._simple import BaseBot
from pytoep.cli._screen import Screen
from pytoep.words._sentences import SentenceWriter

LEVELS = ("1", "2", "3", "4", "5", "6", "easy", "normal", "hard")
_ITERATIONS, _SHOWN = 4000, 3  # of a hint


def make_bot(level: str, seed: int | None) -> Any:
    if level.isdigit():
        return bots.level(int(level), seed)
    if level == "hard":
        return bots.SearchBot(iterations=2000, seed=seed)
    return (bots.RandomBot if level == "easy" else bots.RuleBot)(seed=seed)


def _turn(state: AnyState) -> int:
    assert state.turn is not None
    return state.turn


def interjection(state: AnyState, bot: BaseBot, person: int | None = None) -> tuple[Any, int] | None:
    """The knock of the first bot after the seat on turn that wants one, and its seat."""
    players, turn = state.rules.players, _turn(state)
    for seat in [(turn + step) % players for step in range(1, players)]:
        if seat != person and state.legal_moves(seat) and (knock := bot.interject(state.view(seat))):
            return knock, seat
    return None


def next_move(state: AnyState, bot: BaseBot) -> tuple[Any, int]:
    """A move and its seat, at a table where `bot` takes every seat and sees only that seat's view."""
    return interjection(state, bot) or (bot.choose(state.view(_turn(state))), _turn(state))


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
    reason = screen.phrase(
        "addressed", _move(screen, hints[0]), screen.cleared(hints[0].reason(screen.lang, screen.names))
    )
    screen.show(screen.text(textwrap.indent(textwrap.fill(reason, min(screen.console.width, 80) - 2), "  "), "dim"))
