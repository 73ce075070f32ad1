"""Showing a finished game: its events scroll by, and on a terminal the table is redrawn beneath them."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import Any

from rich.live import Live

from pytoep.cli._screen import Screen
from pytoep.cli._tables import draw
from pytoep.events import Event

Viewer = Callable[[Any], Any]  # from a state to what the watcher may see of it


def _steps(state: Any, viewer: Viewer) -> Iterator[tuple[list[Event], Any]]:
    """Each move's events and the table after it. The first step is the opening deal."""
    start = state._at_start()
    opening = viewer(start).events()
    yield list(opening), viewer(start)
    by_ply = defaultdict(list)
    for event in viewer(state).events()[len(opening) :]:
        by_ply[event.ply].append(event)
    for ply, (seat, move) in enumerate(state.history):
        start.play(move, seat)
        yield by_ply[ply], viewer(start)
    if ending := by_ply[state.ply]:
        yield ending, viewer(state)


def _print(screen: Screen, steps: Iterable[tuple[list[Event], Any]], pauses: Iterable[float]) -> None:
    for (events, table), pause in zip(steps, pauses, strict=False):
        screen.narrate(events, table.rules)
        if any(event.kind in ("round_won", "shuffled") for event in events) and not table.is_over:
            screen.show(draw(screen, table))
        time.sleep(pause)


def _animate(screen: Screen, steps: Iterable[tuple[list[Event], Any]], pauses: Iterable[float]) -> None:
    due = time.monotonic()
    with Live(console=screen.console, auto_refresh=False, transient=True) as live:
        for (events, table), pause in zip(steps, pauses, strict=False):
            screen.narrate(events, table.rules)
            live.update(draw(screen, table), refresh=True)
            due += pause  # drawing counts towards the pause
            time.sleep(max(0, due - time.monotonic()))


def watch(
    screen: Screen, state: Any, viewer: Viewer = lambda state: state, pauses: Iterable[float] | None = None
) -> None:
    """Narrates a game from its start. `pauses` are the seconds to wait after the deal and after each move."""
    moving = pauses is not None and screen.console.is_interactive
    (_animate if moving else _print)(screen, _steps(state, viewer), repeat(0) if pauses is None else pauses)
    screen.show(draw(screen, viewer(state)))
    if not state.is_over:
        screen.tell("unfinished")
