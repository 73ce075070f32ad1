"""The bots at a table."""

from typing import Any

from pytoep import AnyState, bots
from pytoep.bots._simple import BaseBot

LEVELS = ("1", "2", "3", "4", "5", "6", "easy", "normal", "hard")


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
