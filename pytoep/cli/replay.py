"""`pytoep replay`: narrates a saved game."""

import argparse
from itertools import repeat

from pytoep import Tracker, tock, toepen
from pytoep.cli import _files, options
from pytoep.cli._screen import Screen
from pytoep.cli._tables import draw
from pytoep.cli._watch import watch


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
    if isinstance(game, Tracker):
        game = game.view
    if isinstance(game, tock.View | toepen.View):
        if limited and seat != game.seat:
            raise ValueError(f"{arguments.file} is somebody else's view, not a saved game")
        screen = Screen(arguments.lang, game.seat)
        screen.narrate(game.events(), game.rules)  # a view from JSON has none
        screen.show(draw(screen, game))
        return
    pauses = repeat(arguments.pace) if arguments.pace else None
    watch(Screen(arguments.lang, seat), game, lambda state: state.view(seat) if limited else state, pauses)
