"""`pytoep replay`: narrates a saved game. Its events scroll by, and on a terminal the table is redrawn beneath them."""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import Any

from rich.live import Live

from pytoep import Tracker, tock, toepen
from pytoep.cli import _files, options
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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a save, from `pytoep play` or `advise`, or from state.to_json()")
    viewer = parser.add_mutually_exclusive_group()
    viewer.add_argument("--seat", type=int, help="show only what this seat saw, counting from 0 (default: every card)")
    viewer.add_argument("--spectator", action="store_true", help="show only the cards that everybody saw")
    options.add_lang_argument(parser)
    options.add_pace_argument(parser, "0")


def run(arguments: argparse.Namespace) -> None:
    game, seat = _files.load(arguments.file), arguments.seat
    limited = arguments.spectator or seat is not None
    has_suits = True
    if isinstance(game, Tracker):
        game, has_suits = game.view, not game._last.unsuited
    if isinstance(game, tock.View | toepen.View):
        if limited and seat != game.seat:
            raise ValueError(f"{arguments.file} is somebody else's view, not a saved game")
        screen = Screen(arguments.lang, game.seat)
        screen.suits = has_suits
        screen.narrate(game.events(), game.rules)  # a view from JSON has none
        screen.show(draw(screen, game))
        return
    pauses = repeat(arguments.pace) if arguments.pace else None
    watch(Screen(arguments.lang, seat), game, lambda state: state.view(seat) if limited else state, pauses)
