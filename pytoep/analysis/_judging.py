"""Replays a game, and has a bot judge each choice from the mover's view."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

from pytoep._base.state import AnyState, BaseState
from pytoep._base.view import AnyView
from pytoep._util.checks import quote
from pytoep._util.jobs import MOST_THREADS, core_count, in_order, thread_count
from pytoep._util.pickles import exported_from
from pytoep.analysis._results import Decision
from pytoep.analysis._review import Review
from pytoep.bots import SearchBot

USUAL_ITERATIONS = 2000


def _choices(state: AnyState, only: int | None) -> Iterator[tuple[AnyView, Any]]:
    """Each unforced move, and its seat's view before it. A knock out of turn is never forced."""
    for before, seat, move in state._replayed():
        if only in (None, seat) and (not before._is_due(seat) or len(before.legal_moves(seat)) > 1):
            yield before.view(seat), move


def _judge(bot: SearchBot, view: AnyView, played: Any) -> Decision:
    """One search finds the best move, and a second measures the loss: the first favours whatever was lucky in it."""
    is_on_turn, listed = view._is_due(view.seat), view.listed(played)
    hints = bot.analyse(view) if is_on_turn else bot.analyse(view, out_of_turn=True)
    best = hints[0]
    value = best.value if best.payoff is None else best.payoff
    found = Decision(view.ply, view.seat or 0, played, played, 0.0, 0.0, value, fmean(hint.loss for hint in hints))
    if best.move == listed:
        return found
    compared = bot._compare(view, listed, best.move) if is_on_turn else hints
    if (own := next(hint for hint in compared if hint.move == listed)).loss == 0:
        return found
    found = replace(found, best=best.move, loss=own.loss, error=own.loss_error)
    return replace(found, hint=best) if found.is_mistake else found


def _thread_count(threads: int | None, bot: SearchBot) -> int:
    count = min(core_count(), MOST_THREADS) if threads is None else thread_count(threads)
    return 1 if bot._evaluate is not None else count


@exported_from("pytoep")
def review(
    state: AnyState,
    bot: SearchBot | None = None,
    *,
    threads: int | None = None,
    progress: Callable[[int, int], object] | None = None,
    seat: int | None = None,
) -> Review:
    """Judges every unforced move of a game, finished or not, from what its seat could see.

    `bot` is the judge: by default `SearchBot(2000, seed=0)`, so that a game always gets the same review. `threads` is
    one for each core unless it is given, or the bot has an `evaluate`. `progress` is called with the moves done so far
    and the moves in all.

    With a `seat`, only its moves are judged, and the result is safe to send to it. Without one the result is the
    host's, since its decisions show every hand.
    """
    if not isinstance(state, BaseState):
        raise TypeError(f"a review needs a State, with its history, not {quote(state)}")
    if not isinstance(bot, SearchBot | None):
        raise TypeError(f"bot must be a SearchBot, not {quote(bot)}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function, not {quote(progress)}")
    seat = None if seat is None else state._seat(seat)
    state, judge, decisions = state._clone(), bot or SearchBot(USUAL_ITERATIONS, seed=0), []
    jobs = (partial(_judge, judge, *choice) for choice in _choices(state, seat))
    with closing(in_order(jobs, _thread_count(threads, judge))) as judged:
        for decision in judged:
            decisions.append(decision)
            if progress:
                progress(decision.ply, state.ply)
    if progress:
        progress(state.ply, state.ply)
    return Review(state, decisions, seat, state.rules._pays_amounts)
