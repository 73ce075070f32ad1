"""OpenSpiel's nearest games, measured in the same run. Its steps include chance steps, and ours do not."""

import random
from collections.abc import Callable
from functools import cache
from statistics import median
from time import perf_counter

import pyspiel

# OpenSpiel has neither of our games.
NEAREST = {"toepen": "euchre", "tock": "maedn(players=4)"}


def rate(work: Callable[[], float], rounds: int = 7) -> float:
    """The median of work done a second. `work` returns how much it did."""
    rates = []
    for _ in range(rounds):
        started = perf_counter()
        rates.append(work() / (perf_counter() - started))
    return median(rates)


def _play_in_python(peer: pyspiel.Game, steps: int) -> tuple[int, int]:
    """Whole games, to at least `steps`. Both games' chance outcomes are uniform, so one loop serves all steps."""
    choice, games, played = random.Random(1).choice, 0, 0
    while played < steps:
        state = peer.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        games, played = games + 1, played + state.move_number()
    return games, played


@cache
def _steps_a_game(game: str) -> float:
    games, steps = _play_in_python(pyspiel.load_game(NEAREST[game]), 2_000_000)
    return steps / games


def python_loop(game: str) -> float:
    """Steps a second of `apply_action(choice(legal_actions()))`."""
    peer = pyspiel.load_game(NEAREST[game])
    return rate(lambda: _play_in_python(peer, 100_000)[1])


def rollouts(game: str) -> float:
    """Steps a second of OpenSpiel's random rollouts in C++. They report no lengths, so those are sampled apart."""
    games = round(500_000 / _steps_a_game(game))
    peer = pyspiel.load_game(NEAREST[game])
    # Python reaches the evaluator only through a search. One simulation evaluates the root and does nothing else.
    bot = pyspiel.MCTSBot(peer, pyspiel.RandomRolloutEvaluator(games, 1), 2.0, 1, 100, False, 1, False)

    def work() -> float:
        assert bot.mcts_search(peer.new_initial_state()).explore_count == 1
        return games * _steps_a_game(game)

    return rate(work)
