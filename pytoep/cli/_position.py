"""The arguments that name a position: a deal, a setup or a save, and moves to play from there."""

import argparse
import os
from collections.abc import Callable
from typing import Any

import pytoep
from pytoep import AnyState, tock, toepen
from pytoep._base.state import BaseState
from pytoep._games import GAMES
from pytoep._util.checks import within
from pytoep.cli import _files, _shipped, options

_SHARED = ("hands", "stock", "dealer", "turn")
_UNDER_WAY = ("played", "trick", "tricks", "stake", "knocker", "live", "waiting", "bets")
_SETUP = {
    "toepen": (*_SHARED, "scores", "blind", "round", *_UNDER_WAY),
    "tock": (*_SHARED, "pawns", "giving", "deal", "seen", "gifts", "burning"),
}
_SETUP_NAMES = tuple(dict.fromkeys(name for names in _SETUP.values() for name in names))


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="toepen, tock, or the file of a saved game")
    options.add_rules_arguments(parser)
    parser.set_defaults(preset=None)  # so that a save can refuse any preset that is given
    parser.add_argument("--seed", type=int, help="of the deal (default: 0)")
    parser.add_argument("--case", type=int, metavar="N", help="one of the game's shipped perft positions, from 1")
    parser.add_argument("--moves", nargs="+", default=[], metavar="MOVE", help="play these first")
    setup = parser.add_argument_group("a position to set up, instead of a deal")
    setup.add_argument("--hands", nargs="+", metavar="HAND", help="one for each seat, as in '7h Ks' '2c 9d' '' 5s")
    setup.add_argument("--stock", metavar="CARDS", help="the stock's top cards, in order")
    setup.add_argument("--dealer", type=int, metavar="SEAT", help="the seat that dealt")
    setup.add_argument("--turn", type=int, metavar="SEAT", help="the seat on turn")
    _add_toepen_setup(parser.add_argument_group("more of a setup in Toepen").add_argument)
    _add_tock_setup(parser.add_argument_group("more of a setup in Tock").add_argument)


def _add_toepen_setup(add: Callable[..., object]) -> None:
    add("--scores", nargs="+", type=int, metavar="SCORE", help="one for each seat")
    add("--blind", type=int, metavar="SEAT", help="the seat that knocked before the deal")
    add("--round", type=int, metavar="N", help="the number of the round")
    add("--played", nargs="+", metavar="CARDS", help="for each seat, the cards that it has played, in order")
    add("--trick", metavar="CARDS", help="the open trick, as in '7h 9h', or with its seats '7h@1 9h@2'")
    add("--tricks", type=int, metavar="N", help="how many have been taken")
    add("--stake", type=int, metavar="POINTS", help="what losing the round costs")
    add("--knocker", type=int, metavar="SEAT", help="the seat that knocked last")
    add("--live", nargs="+", type=int, metavar="SEAT", help="the seats that have not folded")
    add("--waiting", nargs="+", type=int, metavar="SEAT", help="the seats that owe an answer or a bet")
    add("--bets", nargs="+", type=int, metavar="BET", help="one for each seat, with a pot")


def _add_tock_setup(add: Callable[..., object]) -> None:
    add("--pawns", nargs="+", metavar="PLACES", help="for each seat, as in '0* 12 h4' '' 40 ''")
    add("--giving", action="store_true", default=None, help="start with the exchange")
    add("--deal", type=int, metavar="N", help="the number of the deal")
    add("--seen", metavar="CARDS", help="the cards played since the last shuffle")
    add("--gifts", nargs="+", metavar="CARD", help="for each seat, the card that it gave, or ''")
    add("--burning", action="store_true", default=None, help="the seat on turn must burn a card")


def _given(arguments: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(arguments, name)) not in (None, [])}


def _saved(path: str, arguments: argparse.Namespace) -> AnyState:
    if not os.path.exists(path):
        raise ValueError(f"{path!r} is not toepen, tock or a file")
    if given := _given(arguments, "preset", "set", "seed", "case", *_SETUP_NAMES):
        raise ValueError(f"--{next(iter(given))} cannot change a saved game")
    state = _files.load(path)
    if not isinstance(state, BaseState):
        raise ValueError(f"{path} is a view, which hides cards, and not a saved game")
    return state


def game_alone(arguments: argparse.Namespace, flag: str, *allowed: str) -> str:
    """The game's name, for a flag that brings its own rules and positions."""
    if arguments.game not in GAMES:
        raise ValueError(f"{flag} needs toepen or tock, not {arguments.game!r}")
    if given := _given(arguments, "preset", "set", "seed", "case", "moves", *_SETUP_NAMES).keys() - allowed:
        raise ValueError(f"--{min(given)} cannot be used with {flag}")
    return str(arguments.game)


def _new(game: str, arguments: argparse.Namespace) -> AnyState:
    if arguments.case is not None:
        cases = _shipped.perft_cases(game_alone(arguments, "--case", "case", "moves"))
        return _shipped.set_up(game, cases[within(arguments.case, "--case", 1, len(cases)) - 1])
    arguments.preset = "standard" if arguments.preset is None else arguments.preset
    rules = options.chosen_rules(game, arguments)
    seed, setup = arguments.seed or 0, _given(arguments, *_SETUP_NAMES)
    if not setup:
        return GAMES[game].State(rules, seed)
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
