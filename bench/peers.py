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


def first_decision(game: str) -> pyspiel.State:
    """The peer's game after its opening chance steps: its searches cannot start before them."""
    state, choice = pyspiel.load_game(NEAREST[game]).new_initial_state(), random.Random(1).choice
    while state.is_chance_node():
        state.apply_action(choice(state.legal_actions()))
    return state


def _play_in_python(start: pyspiel.State, steps: int) -> tuple[int, int]:
    """Whole games, to at least `steps`. Both games' chance outcomes are uniform, so one loop serves all steps."""
    choice, games, played = random.Random(1).choice, 0, 0
    while played < steps:
        state = start.clone()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        games, played = games + 1, played + state.move_number() - start.move_number()
    return games, played


@cache
def _steps_a_rollout(game: str) -> float:
    games, steps = _play_in_python(first_decision(game), 2_000_000)
    return steps / games


def python_loop(game: str) -> float:
    """Steps a second of `apply_action(choice(legal_actions()))`, through whole games."""
    start = pyspiel.load_game(NEAREST[game]).new_initial_state()
    return rate(lambda: _play_in_python(start, 100_000)[1])


def rollouts(game: str) -> float:
    """Steps a second of OpenSpiel's random rollouts in C++. They report no lengths, so those are sampled apart."""
    start, games = first_decision(game), round(500_000 / _steps_a_rollout(game))
    # Python reaches the evaluator only through a search. One simulation evaluates the root and does nothing else.
    bot = pyspiel.MCTSBot(start.get_game(), pyspiel.RandomRolloutEvaluator(games, 1), 2.0, 1, 100, False, 1, False)
    return rate(lambda: bot.mcts_search(start).explore_count * games * _steps_a_rollout(game))
