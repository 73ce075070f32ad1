"""A Toepen bot with a search of its own, built on `sample`, `key`, `play` and `undo`.

It deals the hidden cards a few times over, works out each deal to the end of the round against opponents who play at
random, and makes the move that does best on average. Run it to see it play RandomBot:

    python examples/own_search.py [GAMES]
"""

import random
import sys
from statistics import fmean

import pytoep
from pytoep import toepen
from pytoep.bots import RandomBot


def quiet_moves(table: toepen.State | toepen.View) -> list[toepen.Move]:
    """Leaving knocks out keeps the tree small enough to search whole."""
    return [move for move in table.legal_moves() if move.kind != "knock"]


class Search:
    """What positions of one round are worth to one seat."""

    def __init__(self, seat: int, round_number: int) -> None:
        self.seat, self.round = seat, round_number
        self.known: dict[bytes, float] = {}

    def value_after(self, state: toepen.State, move: toepen.Move) -> float:
        state.play(move)
        value = self.value(state)
        state.undo()
        return value

    def value(self, state: toepen.State) -> float:
        """How many points fewer than the table's average the seat can expect to have after this round."""
        if state.is_over or state.round != self.round:
            return fmean(state.scores) - state.scores[self.seat]
        # Many orders of play lead to one position, and it has one key.
        key = state.key()
        if key not in self.known:
            values = [self.value_after(state, move) for move in quiet_moves(state)]
            self.known[key] = max(values) if state.turn == self.seat else fmean(values)
        return self.known[key]


class Averager:
    """A bot is any object with `choose`. With `with_seed` too, the arena gives it new luck in each game."""

    def __init__(self, worlds: int = 8, seed: int | None = None) -> None:
        self.worlds, self.random = worlds, random.Random(seed)

    def with_seed(self, seed: int) -> "Averager":
        return Averager(self.worlds, seed)

    def choose(self, view: toepen.View) -> toepen.Move:
        assert view.seat is not None
        moves, search = quiet_moves(view), Search(view.seat, view.round)
        if len(moves) == 1:
            return moves[0]
        worlds = [view.sample(self.random.getrandbits(64)) for _ in range(self.worlds)]
        return max(moves, key=lambda move: sum(search.value_after(world, move) for world in worlds))


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    print(pytoep.arena(toepen.Rules(players=2, knocking="off"), [Averager(), RandomBot()], games, seed=1))
