"""`pytoep demo`: bots play whole games, with their cards face up."""

import argparse
import random
import shlex
from typing import Any

import pytoep
from pytoep._games import GAMES
from pytoep.cli import options
from pytoep.cli._bots import make_bot, next_move
from pytoep.cli._screen import Screen
from pytoep.cli._tables import introduce
from pytoep.cli.replay import watch

_SECONDS = {"toepen": 13, "tock": 17}
_SLOW_MOVES, _SLOW_PAUSE = 8, 0.5
_MOST_MOVES = 10_000  # some house rules never let a game end


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="only this game (default: both)")
    options.add_rules_arguments(parser)
    options.add_lang_argument(parser)
    parser.add_argument("--seed", type=int, help="the same seed shows the same games")
    options.add_pace_argument(parser, "half a minute in all on a terminal, and 0 when piped")


def _games(arguments: argparse.Namespace) -> list[str]:
    """A preset that only one game has chooses that game."""
    if arguments.game:
        return [arguments.game]
    presets = {game: GAMES[game].Rules.presets() for game in GAMES}
    if games := [game for game in GAMES if arguments.preset in presets[game]]:
        return games
    known = "; ".join(f"{game} has {', '.join(names)}" for game, names in presets.items())
    raise pytoep.RulesError(f"there is no preset {arguments.preset!r}: {known}")


def _played_out(state: Any, seed: int) -> Any:
    bot = make_bot("normal", seed)
    while not state.is_over and state.ply < _MOST_MOVES:
        state.play(*next_move(state, bot))
    return state


def _pauses(game: str, moves: int, pace: float | None) -> list[float]:
    """Slow enough at first to see how the game goes, and then quick enough to finish in time."""
    if pace is not None:
        return [pace] * (moves + 1)
    rest = (_SECONDS[game] - _SLOW_MOVES * _SLOW_PAUSE) / max(moves - _SLOW_MOVES, 1)
    return [_SLOW_PAUSE] * _SLOW_MOVES + [min(rest, _SLOW_PAUSE)] * moves


def run(arguments: argparse.Namespace) -> None:
    screen, seed = Screen(arguments.lang), random.randrange(10_000) if arguments.seed is None else arguments.seed
    rules = {game: options.chosen_rules(game, arguments) for game in _games(arguments)}
    paced = screen.console.is_interactive if arguments.pace is None else arguments.pace > 0
    for game in rules:
        state = _played_out(GAMES[game].State(rules[game], seed), seed)
        screen.console.print(game.upper(), style="bold")
        introduce(screen, state)
        watch(screen, state, pauses=_pauses(game, state.ply, arguments.pace) if paced else None)
        screen.show("")
    same = ["--preset", arguments.preset] * (arguments.preset != "standard")
    same += [word for setting in arguments.set for word in ("--set", setting)]
    same += ["--lang", arguments.lang] * (arguments.lang != "en")
    only = [arguments.game] if arguments.game else []
    screen.tell("seed", shlex.join(["pytoep", "demo", *only, *same, f"--seed={seed}", "--pace=1"]), style="dim")
    for game in rules:
        screen.tell("your_go", shlex.join(["pytoep", "play", game, *same]))
