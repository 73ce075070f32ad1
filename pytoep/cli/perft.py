"""`pytoep perft`: the lines of play from a position, counted for each first move."""

import argparse
import time

import pytoep
from pytoep import AnyState, tock, toepen
from pytoep._games import GAMES
from pytoep.cli import options

_SETUP = {"toepen": ("hands", "stock", "scores", "dealer"), "tock": ("hands", "stock", "pawns", "turn", "giving")}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("depth", type=int, help="how many moves a line has")
    options.add_rules_arguments(parser)
    parser.add_argument("--seed", type=int, default=0, help="of the deal (default: 0)")
    parser.add_argument("--moves", nargs="+", default=[], metavar="MOVE", help="play these first")
    setup = parser.add_argument_group("a position to set up, instead of a deal")
    setup.add_argument("--hands", nargs="+", metavar="HAND", help="one for each seat, as in '7h Ks' '2c 9d' '' 5s")
    setup.add_argument("--stock", metavar="CARDS", help="the stock's top cards, in order")
    setup.add_argument("--scores", nargs="+", type=int, metavar="SCORE", help="Toepen: one for each seat")
    setup.add_argument("--dealer", type=int, metavar="SEAT", help="Toepen: the seat that dealt")
    setup.add_argument("--pawns", nargs="+", metavar="PLACES", help="Tock: for each seat, as in '0* 12 h4' '' 40 ''")
    setup.add_argument("--turn", type=int, metavar="SEAT", help="Tock: the seat on turn")
    setup.add_argument("--giving", action="store_true", default=None, help="Tock: start with the exchange")


def _position(arguments: argparse.Namespace) -> AnyState:
    game = arguments.game
    rules = options.chosen_rules(game, arguments)
    names = {name for names in _SETUP.values() for name in names}
    setup = {name: value for name, value in vars(arguments).items() if name in names and value is not None}
    if not setup:
        return GAMES[game].state_type(rules, arguments.seed)
    if foreign := [name for name in setup if name not in _SETUP[game]]:
        raise pytoep.SetupError(f"--{foreign[0]} has no meaning in {game.title()}")
    if "hands" not in setup:
        raise pytoep.SetupError("a setup needs --hands")
    if isinstance(rules, tock.Rules):
        setup.setdefault("pawns", [""] * rules.players)
        return tock.State.setup(rules, seed=arguments.seed, **setup)
    assert isinstance(rules, toepen.Rules)
    return toepen.State.setup(rules, seed=arguments.seed, **setup)


def run(arguments: argparse.Namespace) -> None:
    state, depth = _position(arguments), arguments.depth
    for move in arguments.moves:
        if refusal := state.why_illegal(move):
            raise ValueError(f"--moves: cannot play {move!r}: {refusal}")
        state.play(move)
    by_move = pytoep.perft_by_move  # which loads on first use, so before the clock starts
    started = time.perf_counter()
    counts = by_move(state, depth) if depth > 0 else {}
    leaves = sum(counts.values()) if depth > 0 else pytoep.perft(state, depth)
    seconds = max(time.perf_counter() - started, 1e-9)
    print(state, end="\n\n")
    width = max([len(str(move)) for move in counts] + [len("leaves")])
    for name, count in [*counts.items(), ("leaves", leaves)]:
        print(f"{name!s:<{width}}  {count:>{len(f'{leaves:,}')},}")
    print(f"\ndepth {depth} in {seconds:.3f} s: {leaves / seconds:,.0f} leaves/s")
