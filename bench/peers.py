"""OpenSpiel's nearest games, as work to time beside ours. Its steps include chance steps, and ours do not."""

import random
from collections.abc import Callable
from functools import cache

import pyspiel

Work = Callable[[], float]  # returns how much it did

# OpenSpiel has neither of our games.
NEAREST = {"toepen": "euchre", "tock": "maedn(players=4)"}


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


def python_loop(game: str) -> Work:
    """Steps of `apply_action(choice(legal_actions()))`, through whole games."""
    start = pyspiel.load_game(NEAREST[game]).new_initial_state()
    return lambda: _play_in_python(start, 100_000)[1]


def rollouts(game: str) -> Work:
    """Steps of OpenSpiel's random rollouts in C++. They report no lengths, so those are sampled apart."""
    start, games = first_decision(game), round(500_000 / _steps_a_rollout(game))
    # Python reaches the evaluator only through a search. One simulation evaluates the root and does nothing else.
    bot = pyspiel.MCTSBot(start.get_game(), pyspiel.RandomRolloutEvaluator(games, 1), 2.0, 1, 100, False, 1, False)
    return lambda: bot.mcts_search(start).explore_count * games * _steps_a_rollout(game)
