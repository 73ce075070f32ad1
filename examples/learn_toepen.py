"""Learns Toepen from nothing in about a minute, with NumPy in the Gymnasium environment, and then plays a match.

The policy is one matrix, from an observation to a score for each action. It plays from every seat against a pool of
bots, and after each batch of games it makes the choices of the games that it won more likely (REINFORCE, with Adam).
"""

import argparse
import os

# These matrices are small: on a busy machine, threads that wait for each other make them many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from pytoep import bots, spaces, toepen
from pytoep.adapters.gymnasium import VectorEnv

RULES, GAMES, RATE = toepen.Rules(), 256, 0.02
OPPONENTS = {"random": bots.RandomBot(), "rule": bots.RuleBot(), "net": bots.NetBot()}
Floats = NDArray[np.float32]


def play(env: VectorEnv, weights: Floats, explore: bool) -> tuple[Floats, float]:
    """Plays one game in each place. Returns the way to move the weights, and the share of games won."""
    observations, info = env.reset(seed=int(env.np_random.integers(2**62)))
    playing, won, decisions = np.ones(env.num_envs, bool), np.zeros(env.num_envs, np.float32), []
    while playing.any():
        mine, actions = np.flatnonzero(playing), info["action_mask"].argmax(axis=1)
        inputs = np.log1p(observations[mine], dtype=np.float32)  # the logarithm tames the counts
        scores = np.where(info["action_mask"][mine], inputs @ weights, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        sums = odds.cumsum(axis=1)  # no action with the odds 0 is ever drawn, however these are rounded
        actions[mine] = (sums > env.np_random.random((len(mine), 1)) * sums[:, -1:] if explore else odds).argmax(axis=1)
        chosen = np.eye(weights.shape[1], dtype=np.float32)[actions[mine]]
        decisions.append((mine, inputs, chosen - odds / odds.sum(axis=1, keepdims=True)))
        observations, rewards, terminated, truncated, info = env.step(actions)
        won[playing & (rewards > 0)] = 1
        playing &= ~(terminated | truncated)
    games, inputs, surprises = map(np.concatenate, zip(*decisions, strict=True))
    return inputs.T @ (surprises * (won - won.mean())[games, None]), float(won.mean())


def learn(env: VectorEnv, updates: int) -> Floats:
    weights, mean, square = np.zeros((3, spaces.observation_size(RULES), len(spaces.action_names(RULES))), np.float32)
    for update in range(1, updates + 1):
        gradient, share = play(env, weights, explore=True)
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        weights += RATE * (1 - update / updates) * mean / (np.sqrt(square / (1 - 0.99**update)) + 1e-3)
        if update == 1 or update % max(1, updates // 20) == 0:
            print(f"{update * GAMES:>9,} games: winning {share:.0%}", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=800, help=f"batches of {GAMES} games to learn from")
    parser.add_argument("--games", type=int, default=1000, help="games in the match at the end")
    parser.add_argument("--against", choices=OPPONENTS, nargs="+", default=["random"], help="the pool of opponents")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if min(options.updates, options.games) < 1 or options.seed < 0:
        parser.error("--updates and --games must be at least 1, and --seed at least 0")
    pool = [OPPONENTS[name] for name in options.against]
    school, match = (VectorEnv(RULES, games, opponents=pool, seat=None) for games in (GAMES, options.games))
    school.np_random = match.np_random = np.random.default_rng(options.seed)
    _, share = play(match, learn(school, options.updates), explore=False)
    print(f"Won {share:.0%} of {options.games:,} games against {pool}. An equal player would win 25%.")
