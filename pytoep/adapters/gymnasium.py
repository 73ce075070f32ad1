"""Toepen and Tock against built-in bots, as a Gymnasium vector environment."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pytoep._base.rules import BaseRules
from pytoep._util.checks import quote, within
from pytoep.bots import Bot, RuleBot
from pytoep.training._actions import USUAL_MAX_MOVES
from pytoep.training._batch import Batch

try:
    from gymnasium import vector
    from gymnasium.spaces import Box, Discrete
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'{error}: run pip install ".[gymnasium]" in the source of pytoep', name=error.name
    ) from error

__all__ = ["VectorEnv"]

Observations = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class VectorEnv(vector.VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """`num_envs` games in which the learner plays the team of `seat`, and is rewarded with its payoff at the end.

    `opponents`, `seat`, `threads` and `max_moves` are those of `Batch`, and the opponents are `RuleBot`s unless given.
    The info has each game's `action_mask` and the `seat` that observes. Every array returned is a new one.
    """

    def __init__(
        self,
        rules: BaseRules,
        num_envs: int,
        *,
        opponents: Bot | Sequence[Bot] | None = None,
        seat: int | None = 0,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        max_moves: int = USUAL_MAX_MOVES,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {"autoreset_mode": self.autoreset_mode, "render_modes": []}
        opponents = RuleBot() if opponents is None else opponents
        self._batch = Batch(rules, num_envs, threads=threads, max_moves=max_moves, opponents=opponents, seat=seat)
        self.num_envs = self._batch.size
        self.single_observation_space = Box(0, 255, self._batch.observations.shape[1:], np.uint8)
        self.single_action_space = Discrete(self._batch.masks.shape[1])
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        # The batch starts a new game at once. Where the learner is still shown the old one's end, the new one waits.
        self._ended = np.zeros(self.num_envs, np.bool_)

    @property
    def batch(self) -> Batch:
        """The games, for `bot_actions` and `state`. Where one has ended it holds the next. Do not step or reset it."""
        return self._batch

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """Starts new games, or only those in `options["reset_mask"]`. Game `i` gets `seed + i`, or its own from a list.

        A seed fixes a game's deals, seat and opponents, and those of the games that follow in its place.
        """
        chosen = np.asarray((options or {}).get("reset_mask", np.ones_like(self._ended)))
        if chosen.dtype != np.bool_ or chosen.shape != self._ended.shape:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, one for each game, not {quote(chosen)}")
        seeds = {game: own for game, own in enumerate(self._seeds(seed)) if own is not None and chosen[game]}
        paused = self._ended | ~chosen
        paused[list(seeds)] = False
        with self._pausing(paused):
            self._batch._reset_each(seeds)
        self._ended = self._ended & ~chosen
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        return self._observations(), self._info(self._ended, np.ones_like(chosen))

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        if seed is None:
            return []
        if not np.iterable(seed):
            first = within(seed, "seed", 0, 2**255)
            return range(first, first + self.num_envs)
        seeds = list(seed)
        if len(seeds) != self.num_envs:
            raise ValueError(f"a list of seeds must have {self.num_envs}, one for each game, not {len(seeds)}")
        return seeds

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Info]:
        """Takes one action in each game. An illegal one raises `IllegalMoveError` and changes nothing."""
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise RuntimeError(f"game {self._ended.argmax()} has ended: reset it, with options={{'reset_mask': ...}}")
        batch = self._batch
        with self._pausing(self._ended):
            payoffs, terminated, truncated = batch.step(actions)
        ended, same_step = terminated | truncated, self.autoreset_mode is AutoresetMode.SAME_STEP
        if not same_step:
            self._ended = ended
        info = self._info(self._ended, np.ones_like(ended))
        if same_step and ended.any():
            last = np.full(self.num_envs, None, object)
            for game in np.flatnonzero(ended):
                last[game] = batch.final_observations[game].copy()
            info.update(final_obs=last, _final_obs=ended, final_info=self._info(ended, ended), _final_info=ended.copy())
        rewards = payoffs[np.arange(self.num_envs), batch.final_turns]
        return self._observations(), rewards, terminated.copy(), truncated.copy(), info

    def action_masks(self) -> Flags:
        """Each game's legal actions. In one that has ended all are allowed, since its next action is ignored."""
        return self._batch.masks | self._ended[:, None]

    def _observations(self) -> Observations:
        observations = self._batch.observations.copy()
        observations[self._ended] = self._batch.final_observations[self._ended]
        return observations

    def _info(self, ended: Flags, rows: Flags) -> Info:
        """In Gymnasium's form, where a key with an underscore says which rows count."""
        masks = (self._batch.masks | ended[:, None]).view(np.int8)
        seats = np.where(ended, self._batch.final_turns, self._batch.turns)
        return {"action_mask": masks, "_action_mask": rows.copy(), "seat": seats, "_seat": rows.copy()}

    @contextmanager
    def _pausing(self, games: Flags) -> Iterator[None]:
        try:
            self._batch._paused[:] = games
            yield
        finally:
            self._batch._paused[:] = False
