"""The arguments that name a position: a deal, a setup or a save, and moves to play from there."""

import argparse
import os
from typing import Any

import pytoep
from pytoep import AnyState, tock, toepen
from pytoep._base.state import BaseState
from pytoep._games import GAMES
from pytoep.cli import _files, options

_SETUP = {"toepen": ("hands", "stock", "scores", "dealer"), "tock": ("hands", "stock", "pawns", "turn", "giving")}
_SETUP_NAMES = tuple(dict.fromkeys(name for names in _SETUP.values() for name in names))


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="toepen, tock, or the file of a saved game")
    options.add_rules_arguments(parser)
    parser.set_defaults(preset=None)  # so that a save can refuse any preset that is given
    parser.add_argument("--seed", type=int, help="of the deal (default: 0)")
    parser.add_argument("--moves", nargs="+", default=[], metavar="MOVE", help="play these first")
    setup = parser.add_argument_group("a position to set up, instead of a deal")
    setup.add_argument("--hands", nargs="+", metavar="HAND", help="one for each seat, as in '7h Ks' '2c 9d' '' 5s")
    setup.add_argument("--stock", metavar="CARDS", help="the stock's top cards, in order")
    setup.add_argument("--scores", nargs="+", type=int, metavar="SCORE", help="Toepen: one for each seat")
    setup.add_argument("--dealer", type=int, metavar="SEAT", help="Toepen: the seat that dealt")
    setup.add_argument("--pawns", nargs="+", metavar="PLACES", help="Tock: for each seat, as in '0* 12 h4' '' 40 ''")
    setup.add_argument("--turn", type=int, metavar="SEAT", help="Tock: the seat on turn")
    setup.add_argument("--giving", action="store_true", default=None, help="Tock: start with the exchange")


def _given(arguments: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(arguments, name)) not in (None, [])}


def _saved(path: str, arguments: argparse.Namespace) -> AnyState:
    if not os.path.exists(path):
        raise ValueError(f"{path!r} is not toepen, tock or a file")
    if given := _given(arguments, "preset", "set", "seed", *_SETUP_NAMES):
        raise ValueError(f"--{next(iter(given))} cannot change a saved game")
    state = _files.load(path)
    if not isinstance(state, BaseState):
        raise ValueError(f"{path} is a view, which hides cards, and not a saved game")
    return state


def _new(game: str, arguments: argparse.Namespace) -> AnyState:
    arguments.preset = "standard" if arguments.preset is None else arguments.preset
    rules = options.chosen_rules(game, arguments)
    seed, setup = arguments.seed or 0, _given(arguments, *_SETUP_NAMES)
    if not setup:
        return GAMES[game].state_type(rules, seed)
    if foreign := [name for name in setup if name not in _SETUP[game]]:
        raise pytoep.SetupError(f"--{foreign[0]} has no meaning in {game.title()}")
    if "hands" not in setup:
        raise pytoep.SetupError("a setup needs --hands")
    if isinstance(rules, tock.Rules):
        setup.setdefault("pawns", [""] * rules.players)
        return tock.State.setup(rules, seed=seed, **setup)
    assert isinstance(rules, toepen.Rules)
    return toepen.State.setup(rules, seed=seed, **setup)


def chosen_position(arguments: argparse.Namespace) -> AnyState:
    """The `State` that those arguments describe."""
    state = (_new if arguments.game in GAMES else _saved)(arguments.game, arguments)
    for move in arguments.moves:
        if refusal := state.why_illegal(move):
            raise ValueError(f"--moves: cannot play {move!r}: {refusal}")
        state.play(move)
    return state
