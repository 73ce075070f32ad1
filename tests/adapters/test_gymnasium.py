"""The vector environment, against Gymnasium's own and under its wrappers, and the manual's wrapper for SB3."""

import os
import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import vector as wrappers

from pytoep import Batch, IllegalMoveError, tock, toepen
from pytoep.adapters.gymnasium import VectorEnv
from pytoep.bots import RandomBot, RuleBot

SHORT = toepen.Rules(limit=3)
SETTINGS = {"opponents": [RandomBot(), RuleBot()], "seat": None}


class Single(gymnasium.Env):
    """One game, for `SyncVectorEnv` to reset and gather in its own way."""

    def __init__(self, rules, max_moves):
        self.batch, self.is_fresh = Batch(rules, 1, max_moves=max_moves, **SETTINGS), False
        self.observation_space = gymnasium.spaces.Box(0, 255, self.batch.observations.shape[1:], np.uint8)
        self.action_space = gymnasium.spaces.Discrete(self.batch.masks.shape[1])

    def seen(self):
        batch = self.batch
        return batch.observations[0].copy(), {"action_mask": batch.masks[0].astype(np.int8), "seat": batch.turns[0]}

    def reset(self, *, seed=None, options=None):
        if seed is not None or not self.is_fresh:
            self.batch.reset(seed)
        self.is_fresh = False
        return self.seen()

    def step(self, action):
        seat = self.batch.turns[0]
        (payoffs,), (terminated,), (truncated,) = self.batch.step([action])
        observation, info = self.seen()
        if terminated or truncated:
            self.is_fresh, observation = True, self.batch.final_observations[0].copy()
            info = {"action_mask": np.ones_like(info["action_mask"]), "seat": self.batch.final_turns[0]}
        return observation, payoffs[seat], terminated, truncated, info


def listed(env, result):
    """With the info as a list, which leaves out the rows that do not count."""
    return [*result[:-1], wrappers.DictInfoToList(env)._convert_info_to_list(result[-1])]


def sample(env):
    return env.action_space.sample(tuple(env.unwrapped.action_masks().astype(np.int8)))


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("rules", "max_moves"), [(SHORT, 45), (tock.Rules(), 25)])
def test_it_does_what_sync_vector_env_does(rules, max_moves, mode):
    ours = VectorEnv(rules, 3, autoreset_mode=mode, max_moves=max_moves, **SETTINGS)
    theirs = SyncVectorEnv([lambda: Single(rules, max_moves)] * 3, autoreset_mode=mode)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    ours.action_space.seed(1)
    ends = np.zeros(2, int)

    def reset(mask=None, **arguments):
        mine, other = (
            listed(env, env.reset(options=None if mask is None else {"reset_mask": mask}, **arguments))
            for env in (ours, theirs)
        )
        rows = range(3) if mask is None else np.flatnonzero(mask)
        np.testing.assert_equal([mine[0], [mine[1][row] for row in rows]], [other[0], [other[1][row] for row in rows]])

    reset(seed=5)
    for step in range(90):
        actions = sample(ours)
        mine, other = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(listed(ours, mine), listed(theirs, other))
        assert [part.dtype for part in mine[:4]] == [part.dtype for part in other[:4]]
        ends += mine[2].sum(), mine[3].sum()
        if mode is AutoresetMode.DISABLED and (mine[2] | mine[3]).any():
            reset(mine[2] | mine[3])
        if step % 29 == 28:
            reset(np.array([True, False, True]), seed=[None, 1, step])
        if step == 40:
            reset()
    assert ends[1] and (ends[0] or rules is not SHORT)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_gymnasiums_wrappers_count_each_games_payoff(mode):
    env = wrappers.RecordEpisodeStatistics(VectorEnv(SHORT, 8, autoreset_mode=mode, opponents=RandomBot(), seat=2))
    outer = wrappers.NormalizeReward(wrappers.NormalizeObservation(env) if mode is AutoresetMode.NEXT_STEP else env)
    outer.reset(seed=1), env.action_space.seed(1)
    for _ in range(60):
        assert set(outer.step(sample(env))[4]["seat"]) == {2}
    assert set(env.return_queue) == {-1, 3} and env.np_random_seed == 1


def test_threads_leave_ended_games_waiting_too():
    one, two = (VectorEnv(SHORT, 1024, threads=threads) for threads in (1, 2))
    one.reset(seed=1), two.reset(seed=1)
    ended = 0
    for _ in range(12):
        actions = one.action_masks().argmax(axis=1)
        np.testing.assert_equal(result := one.step(actions), two.step(actions))
        ended += result[2][512:].sum()
    assert ended > 100


def test_what_is_refused_changes_nothing():
    env, twin = (VectorEnv(SHORT, 2, autoreset_mode="Disabled", max_moves=1) for _ in range(2))
    env.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(IllegalMoveError, match="in game 0"):
        env.step(env.action_masks().argmin(axis=1))
    for bad in {"seed": [1]}, {"seed": [1, "2"]}, {"seed": -1}, {"options": {"reset_mask": [0, 1]}}:
        with pytest.raises((TypeError, ValueError), match=r"seed|reset_mask"):
            env.reset(**bad)
    np.testing.assert_equal(env.step(actions := sample(env)), twin.step(actions))
    with pytest.raises(RuntimeError, match="game 0 has ended"):
        env.step(actions)


def test_the_manuals_wrapper_trains_maskable_ppo():
    if "CI" not in os.environ:
        pytest.importorskip("sb3_contrib", reason="needs the extra `sb3`")
    from sb3_contrib.common.maskable.evaluation import evaluate_policy

    page, names = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8"), {}
    exec(re.search(r"^```py\n(.*?)^```", page, re.DOTALL | re.MULTILINE)[1], names)
    assert {episode["r"] for episode in names["model"].ep_info_buffer} <= {-1, 3} and names["model"].ep_info_buffer
    env = names["VecMonitor"](names["SB3Env"](toepen.Rules(), 4, opponents=RandomBot(), max_moves=20))
    env.seed(1)
    first = env.reset()
    assert (first == VectorEnv(toepen.Rules(), 4, opponents=RandomBot()).reset(seed=1)[0]).all()
    assert (env.reset() != first).any()
    while not (result := env.step(np.stack(env.env_method("action_masks")).argmax(axis=1)))[2][0]:
        assert "terminal_observation" not in result[3][0]
    assert result[3][0]["TimeLimit.truncated"] and (result[3][0]["terminal_observation"] != result[0][0]).any()
    assert evaluate_policy(names["model"], env, n_eval_episodes=4) == (0, 0)
