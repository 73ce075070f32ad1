"""The work that bench/against.py times. Both builds run this one file, so a row may use only what both have."""

import random
import sys
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from time import thread_time
from typing import Any, NamedTuple

import numba

import pytoep
from pytoep import tock, toepen

Work = Callable[[], float]  # returns how much it did


class Row(NamedTuple):
    prepare: Callable[[], Work]  # is not timed
    target: float | None = None  # as a ratio to commit 1e93c05


def playouts(game: Any, preset: str, games: int) -> Work:
    state, seeds = game.State(game.Rules.preset(preset), seed=0), count()
    return lambda: pytoep.playouts(state, games, seed=next(seeds)).moves


def job(game: Any, games: int, moves: int = 0, narrow: bool = False, **options: Any) -> Work:
    """Standard playouts in jobs of one size, from four positions that so many random moves lead to."""
    from pytoep.search import _playouts

    states, seeds = [game.State(game.Rules(**options), seed) for seed in range(4)], count()
    for number, state in enumerate(states):
        choice = random.Random(number).choice
        for _ in range(moves):
            state.play(choice(sorted(state.legal_moves())))
    assert not any(state.is_over for state in states)
    if narrow and hasattr(_playouts, "play_out"):
        run = partial(_playouts.play_out, lanes=_playouts.lib.PT_LANES_NARROW)
        return lambda: sum(run(state, games, next(seeds))[0].moves for state in states)
    return lambda: sum(pytoep.playouts(state, games, next(seeds)).moves for state in states)


def task(game: str, name: str, times: int) -> Work:
    """A row of `pytoep bench`."""
    from pytoep.cli._benchmark import tasks

    return partial(tasks(game, "standard")[name].run, times)


def perft(game: Any, depth: int) -> Work:
    from pytoep.cli._benchmark import position

    return partial(pytoep.perft, position(game.Rules()), depth)


@numba.njit
def lines(position: Any, depth: int) -> int:
    if depth == 1:
        return position.count()
    total = 0
    for child in position.children():
        total += lines(child, depth - 1)
    return total


def lines_under_numba(depth: int) -> Work:
    from pytoep.cli._benchmark import position

    return partial(lines, position(tock.Rules()).position(), depth)


def under_numba(game: Any, name: str) -> Work:
    """A user's search, from positions all through random games."""
    import numba

    def child(roots: Any) -> int:
        total = 0
        for root in roots:
            for index in range(root.count()):
                total += root.child(index).turn > -2
        return total

    def children(roots: Any) -> int:
        total = 0
        for root in roots:
            for child in root.children():
                for grandchild in child.children():
                    total += grandchild.turn > -2
        return total

    def playout(roots: Any) -> int:
        total = 0
        for seed, root in enumerate(roots):
            total += root.playout(seed).turn > -2
        return total

    roots = numba.typed.List([state.position() for state in random_states(game, 2000)])
    return partial(numba.njit({"child": child, "children": children, "playout": playout}[name]), roots)


def random_states(game: Any, wanted: int) -> list[Any]:
    """Every position of some random games."""
    states, choice = list[Any](), random.Random(1).choice
    while len(states) < wanted:
        state = game.State(seed=len(states))
        while not state.is_over:
            states.append(state.copy())
            state.play(choice(state.legal_moves()))
    return states


def perft_in_games(game: Any, depth: int) -> Work:
    states = random_states(game, 2000)[::10]
    return lambda: sum(pytoep.perft(state, depth) for state in states)


def solving(game: Any) -> Work:
    states = random_states(game, 2000)
    return lambda: len([pytoep.solve(state, max_nodes=10_000) for state in states])


def batch_steps(game: Any) -> Work:
    """Of games that are well under way: a board with every pawn in its base is too easy."""
    batch = pytoep.Batch(game.Rules(), 4096, seed=1)

    def step() -> int:
        batch.step(batch.random_actions())
        return 4096

    for _ in range(200):
        step()
    return step


def calls(game: Any, call: Callable[[Any, Any], object]) -> Work:
    cases = [(state, state.legal_moves()[-1]) for state in random_states(game, 2000)]
    return lambda: len([call(state, move) for state, move in cases])


CALLS: dict[str, Callable[[Any, Any], object]] = {
    "legal_moves": lambda state, move: state.legal_moves(),
    "is_legal": lambda state, move: state.is_legal(move),
    "copy and play": lambda state, move: state.copy().play(move),
    "view": lambda state, move: state.view(0),
}

ROWS = {
    "toepen: perft": Row(partial(perft, toepen, 14)),
    "tock: perft of the crowded board": Row(partial(perft, tock, 5), 3),
    "tock: checking on the crowded board": Row(partial(task, "tock", "check a move", 100), 1.7),
    "tock: listing on the crowded board": Row(partial(task, "tock", "generate, whole hand", 100), 1.7),
    "tock: lines under numba on the crowded board": Row(partial(lines_under_numba, 4)),
    "tock: perft in random games": Row(partial(perft_in_games, tock, 5)),
    "tock: solve in random games": Row(partial(solving, tock)),
    "toepen: a step of a batch": Row(partial(batch_steps, toepen), 1.2),
    "tock: a step of a batch": Row(partial(batch_steps, tock), 1.25),
}
for name, game, games in ("toepen", toepen, 5000), ("tock", tock, 300):
    ROWS[f"{name}: listing in bots' games"] = Row(partial(task, name, "bot games, list", 1))
    ROWS[f"{name}: Python loop"] = Row(partial(task, name, "Python loop", 10))
    ROWS |= {f"{name}: call {words}": Row(partial(calls, game, call)) for words, call in CALLS.items()}
    for member in ("child", "children", "playout"):
        ROWS[f"{name}: {member} under numba"] = Row(partial(under_numba, game, member), 0.9)
    for preset in game.Rules.presets():
        if preset != "standard":
            ROWS[f"{name}: playouts of {preset}"] = Row(partial(playouts, game, preset, games), 1)
ROWS |= {
    "toepen: lanes from the deal": Row(partial(job, toepen, 20_000), 5),
    "toepen: lanes from mid-game": Row(partial(job, toepen, 20_000, moves=60), 3.5),
    "toepen: lanes with two seats": Row(partial(job, toepen, 20_000, players=2), 3.5),
    "toepen: lanes with two seats, from mid-game": Row(partial(job, toepen, 20_000, moves=30, players=2), 3.5),
    "toepen: lanes with eight seats": Row(partial(job, toepen, 5000, players=8)),
    "toepen: lanes of 128 bits": Row(partial(job, toepen, 20_000, narrow=True), 2.5),
    "toepen: lanes of 128 bits, from mid-game": Row(partial(job, toepen, 20_000, moves=60, narrow=True), 2.5),
    "toepen: lanes in a job of 100 games": Row(partial(job, toepen, 100), 3),
    "toepen: a job of one game": Row(partial(job, toepen, 1), 1),
    "tock: lanes from the deal": Row(partial(job, tock, 3000), 4),
    "tock: lanes from mid-game": Row(partial(job, tock, 3000, moves=450), 3.5),
    "tock: lanes of 128 bits": Row(partial(job, tock, 3000, narrow=True), 2.5),
    "tock: lanes of 128 bits, from mid-game": Row(partial(job, tock, 3000, moves=450, narrow=True), 2.5),
    "tock: lanes in a job of 100 games": Row(partial(job, tock, 100), 2),
    "tock: a job of one game": Row(partial(job, tock, 1), 1),
}


@lru_cache(maxsize=1)
def _warmed_up(name: str) -> Work:
    work = ROWS[name].prepare()
    work()
    return work


def _serve(folder: Path, seconds: float) -> None:
    """Answers each row's name with its work for a second of CPU time."""
    assert Path(pytoep.__file__).is_relative_to(folder), f"{pytoep.__file__} was imported instead"
    for line in sys.stdin:
        work, done, started = _warmed_up(line.strip()), 0.0, thread_time()
        while not done or thread_time() - started < seconds:
            done += work()
        print(done / (thread_time() - started), flush=True)


if __name__ == "__main__":
    _serve(Path(sys.argv[1]), float(sys.argv[2]))
