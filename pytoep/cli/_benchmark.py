"""The fixed positions and pieces of work that `pytoep bench` and bench/ both time."""

import random
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pytoep import tock, toepen
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState
from pytoep._core import lib
from pytoep._games import GAMES, game_of
from pytoep.cli._shipped import game_positions
from pytoep.search import perft, playouts
from pytoep.search._exact import leaves_and_moves
from pytoep.search._playouts import one_at_a_time, uses_lanes

GAME_ROWS = ("bot games, list", "bot games, list and play")
ONE_AT_A_TIME, IN_LANES = "playouts, one at a time", "playouts, in lanes"
_TOCK_HANDS = ["7c Jc 4c Kc", "7d Ad 9d 2d", "Jh 5h Qh 3h", "7s 4s 10s Ks"]
_TOEPEN_HANDS = ["10h 8c Ks Qd", "7h Jh 9s Ad", "9h 7c As 8d", "Kh 10c 7s Jd"]
_PERFT_DEPTHS = {"toepen": 16, "tock": 5}
_POT_PERFT_DEPTH = 11  # its bets alone make 625 lines
_LANE_GAMES = 500  # the least for one job, since a small one would not fill the lanes


class Task(NamedTuple):
    """Work to time. `run(n)` does it n times over, and returns how many of `unit` that was."""

    name: str
    unit: str
    run: Callable[[int], int]


def crowded(rules: tock.Rules, hand: str | None = None) -> tock.State:
    """A busy middle game on any four-sided board. With `hand`, seat 0 alone holds cards."""
    side, (_, second, third, fourth) = rules.side, rules.starts
    pawns = [
        f"0* 12 {rules.track - 6} h4",
        f"{second}* {second + 12} {second - 3}",
        f"{third + 4} {third - 3} h3",
        f"{fourth + 6} {fourth + side - 2} 5",
    ]
    return tock.State.setup(rules, pawns=pawns, hands=[hand, "", "", ""] if hand else _TOCK_HANDS, seed=0)


def position(rules: Any) -> AnyState:
    if isinstance(rules, tock.Rules):
        return crowded(rules)
    if (rules.players, rules.hand_size, rules.suits, rules.ranks) != (4, 4, 4, 8):
        return toepen.State(rules, seed=0)
    return toepen.State.setup(rules, hands=_TOEPEN_HANDS, seed=0)


def _microbench(state: AnyState, step: int) -> Callable[[int], int]:
    engine, count = state._engine, len(state.legal_moves())
    moves = engine.array("move", count)
    engine.moves(state.rules._c, state._state, state.turn, moves, count)
    return lambda times: engine.microbench_run(state.rules._c, state._state, step, moves, count, times)


def _bot_games(name: str, preset: str, rules: BaseRules) -> Iterator[Task]:
    engine = rules._engine
    found = [engine.new("state", state._state[0]) for state in game_positions(name, preset)]
    positions, room = engine.array("state", len(found)), engine.constant("max_moves")
    positions[0 : len(found)] = [state[0] for state in found]
    moves = engine.array("move", room)

    def work(play: bool) -> Callable[[int], int]:
        return lambda times: engine.positions_run(rules._c, positions, len(positions), play, moves, room, times)

    yield Task(GAME_ROWS[0], "moves listed", work(play=False))
    yield Task(GAME_ROWS[1], "moves played", work(play=True))


def _generation(rules: BaseRules) -> Iterator[Task]:
    yield Task("generate, whole hand", "moves listed", _microbench(position(rules), lib.PT_MICROBENCH_GENERATE))
    if isinstance(rules, tock.Rules):
        cards = {"ace": "Ac", "four": "4c", "nine": "9c", "jack": "Jc", "seven": "7c", "joker": "X"}
        for name, card in cards.items():
            if card != "X" or rules.jokers:
                yield Task(
                    f"generate, {name}", "moves listed", _microbench(crowded(rules, card), lib.PT_MICROBENCH_GENERATE)
                )


def python_loop(rules: BaseRules, games: int) -> int:
    """The loop that a user writes. Returns the moves played."""
    state_type, choice, moves = game_of(rules).State, random.Random(games).choice, 0
    for seed in range(games):
        state = state_type(rules, seed)
        while not state.is_over:
            state.play(choice(state.legal_moves()))
        moves += state.ply
    return moves


def perft_depth(name: str, rules: BaseRules) -> int:
    return _POT_PERFT_DEPTH if getattr(rules, "pot", None) else _PERFT_DEPTHS[name]


def _perfts(state: AnyState, depth: int) -> Iterator[Task]:
    def counting(times: int) -> int:
        return sum(perft(state, depth) for _ in range(times))

    def playing(times: int) -> int:
        return sum(leaves_and_moves(state, depth - 1, plays_last=True)[1] for _ in range(times))

    yield Task(f"perft {depth}, last ply counted", "leaves counted", counting)
    yield Task(f"perft {depth - 1}, every ply played", "moves played", playing)


def _playouts(state: AnyState) -> Iterator[Task]:
    yield Task(ONE_AT_A_TIME, "moves played", lambda games: one_at_a_time(state, games, seed=games).moves)
    if uses_lanes(state.rules):
        yield Task(IN_LANES, "moves played", lambda times: playouts(state, _LANE_GAMES * times, seed=times).moves)


def tasks(name: str, preset: str) -> dict[str, Task]:
    """Everything that is timed for one preset of one game, by name."""
    game = GAMES[name]
    rules = game.Rules.preset(preset)
    fixed, new, depth = position(rules), game.State(rules, seed=0), perft_depth(name, rules)

    found = [
        *_bot_games(name, preset, rules),
        *_generation(rules),
        Task("check a move", "checks", _microbench(fixed, lib.PT_MICROBENCH_CHECK)),
        Task("copy a state", "copies", _microbench(fixed, lib.PT_MICROBENCH_COPY)),
        Task("copy and apply", "moves played", _microbench(fixed, lib.PT_MICROBENCH_APPLY)),
        *_perfts(fixed, depth),
        *_playouts(new),
        Task("Python loop", "moves played", lambda games: python_loop(rules, games)),
    ]
    return {task.name: task for task in found}


def _outcome(state: AnyState, move: Any) -> tuple[object, ...]:
    """Orders moves by what they do, since the order and the spelling of a list are free to change."""
    if isinstance(state, toepen.State):
        return (str(move),)
    after: Any = state.copy()
    after.play(move)
    return move.card.rank if move.card else "", [sorted(after.pawns(seat)) for seat in range(state.rules.players)]


def signature(name: str, preset: str) -> int:
    """The lines of three moves from every position of a few fixed games. It changes only when the rules do."""
    game, nodes, seed, plies = GAMES[name], 0, 0, 0
    while plies < 1000:
        state = game.State(game.Rules.preset(preset), seed)
        while not state.is_over:
            nodes += perft(state, 3)
            moves = sorted(state.legal_moves(), key=lambda move: _outcome(state, move))
            state.play(moves[nodes % len(moves)])
        seed, plies = seed + 1, plies + state.ply
    return nodes
