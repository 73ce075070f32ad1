"""Learns Toepen from nothing in about a minute, with NumPy alone, and then plays three bots.

The policy is one matrix, from an observation to a score for each action. It plays seat 0 against the bots, and
after each batch of games it makes the choices of the games that it won more likely (REINFORCE, with Adam).
"""

import argparse
import os

# These matrices are small: on a busy machine, threads that wait for each other make them many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import pytoep
from pytoep import spaces, toepen
from pytoep.bots import Bot, NetBot, RandomBot, RuleBot

RULES = toepen.Rules()
OPPONENTS = {"random": RandomBot, "rule": RuleBot, "net": NetBot}
GAMES = 256  # for each update
RATE = 0.02

Floats = NDArray[np.float32]


def features(observations: NDArray[np.uint8]) -> Floats:
    """Most bytes are 0 or 1 already; the logarithm tames the counts."""
    return np.log1p(observations, dtype=np.float32)


def policy(weights: Floats, inputs: Floats, masks: NDArray[np.bool_]) -> Floats:
    """The chance of each action: a softmax over the legal ones."""
    scores = np.where(masks, inputs @ weights, -np.inf)
    chances: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances /= chances.sum(axis=-1, keepdims=True)
    return chances


def draw(chances: Floats, rng: np.random.Generator) -> NDArray[np.intp]:
    """One action from each row. None with the chance 0 is ever drawn, however the sums are rounded."""
    sums = chances.cumsum(axis=1)
    return np.asarray((sums > rng.random((len(sums), 1)) * sums[:, -1:]).argmax(axis=1))


def play_batch(batch: pytoep.Batch, weights: Floats, rng: np.random.Generator) -> tuple[Floats, float]:
    """Plays one game in each place. Returns the way to move the weights, and the share of games won."""
    batch.reset()
    playing, won = np.ones(batch.size, bool), np.zeros(batch.size, np.float32)
    decisions = []
    while playing.any():
        actions = batch.random_actions()
        mine = np.flatnonzero(playing)
        inputs = features(batch.observations[mine])
        chances = policy(weights, inputs, batch.masks[mine])
        actions[mine] = draw(chances, rng)
        decisions.append((mine, inputs, np.eye(weights.shape[1], dtype=np.float32)[actions[mine]] - chances))
        rewards, terminated, truncated = batch.step(actions)
        won[playing & (rewards[:, 0] > 0)] = 1
        playing &= ~(terminated | truncated)  # the batch has started those again
    games, inputs, surprises = map(np.concatenate, zip(*decisions, strict=True))
    return inputs.T @ (surprises * (won - won.mean())[games, None]), float(won.mean())


def learn(updates: int, seed: int, bot: Bot) -> Floats:
    batch, rng = pytoep.Batch(RULES, GAMES, seed, opponents=bot), np.random.default_rng(seed)
    weights, mean, square = np.zeros((3, batch.observations.shape[1], batch.masks.shape[1]), np.float32)
    shares = []
    for update in range(1, updates + 1):
        gradient, share = play_batch(batch, weights, rng)
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        weights += RATE * (1 - update / updates) * mean / (np.sqrt(square / (1 - 0.99**update)) + 1e-3)
        shares.append(share)
        if update == 1 or update % max(1, updates // 20) == 0:
            print(f"{update * GAMES:>9,} games: winning {np.mean(shares):.0%}", flush=True)
            shares.clear()
    return weights


def match(weights: Floats, games: int, bot: Bot) -> float:
    """The share of ordinary games that the policy's first choices win, from each seat in turn."""
    wins = 0
    for game in range(games):
        state, seat = toepen.State(RULES, seed=game), game % RULES.players
        while state.turn is not None:
            view = state.view(state.turn)
            if view.seat == seat:
                chances = policy(weights, features(spaces.observe(view)), spaces.mask(view))
                move = spaces.to_move(view, int(chances.argmax()))
            else:
                move = bot.choose(view)
            assert move is not None  # only Tock has moves of several actions
            state.play(move)
        wins += seat in state.winners
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=800, help=f"batches of {GAMES} games to learn from")
    parser.add_argument("--games", type=int, default=1000, help="games in the match at the end")
    parser.add_argument("--against", choices=OPPONENTS, default="random", help="the bot to learn from and to play")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if min(options.updates, options.games) < 1 or options.seed < 0:
        parser.error("--updates and --games must be at least 1, and --seed at least 0")
    bot = OPPONENTS[options.against](seed=1)
    share = match(learn(options.updates, options.seed, bot), options.games, bot)
    rivals = f"three {type(bot).__name__}s"
    print(f"Won {share:.0%} of {options.games:,} games against {rivals}, which win 25% among themselves.")


if __name__ == "__main__":
    main()
