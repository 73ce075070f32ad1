"""Toepen and Tock as PettingZoo environments."""

import random
from typing import Any, ClassVar

import numpy as np

from pytoep import spaces
from pytoep._actions import USUAL_MAX_MOVES
from pytoep._checks import integer, quote, within
from pytoep._rules import BaseRules, checked_rules, state_type

try:
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}: install it with pip install 'pytoep[pettingzoo]'", name=error.name) from error

__all__ = ["Env", "env"]


class Env(AECEnv):  # type: ignore[misc]
    """An AEC environment with an agent `player_N` for each seat. All agents end together, with the game's payoffs.

    `game` is the `State` being played, hidden cards and all.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"pytoep_v{spaces.VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: BaseRules, render_mode: str | None = None, max_moves: int = USUAL_MAX_MOVES) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {quote(render_mode)}")
        self.rules = checked_rules(rules)
        self.render_mode = render_mode
        self.max_moves = within(max_moves, "max_moves", 1, 2**63 - 1)
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        actions, size = len(spaces.action_names(rules)), spaces.observation_size(rules)
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=Box(0, 255, (size,), np.uint8), action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }
        self._seeds: random.Random | None = None
        self.reset()

    def observation_space(self, agent: str) -> Dict:
        """An `observation` as in `pytoep.spaces`, and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        """The actions of `pytoep.spaces`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game `State(rules, seed)`. A seed also fixes the games of later resets that have none."""
        later = self._seeds.getrandbits(256) if self._seeds and seed is None else None
        self.game = state_type(self.rules)(self.rules, later if seed is None else seed)
        if seed is not None:
            self._seeds = random.Random(integer(seed, "seed"))
        self._entered: tuple[int, ...] = ()
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[self.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        """What that agent's seat knows. Its mask is empty unless it is to act."""
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {quote(agent)}: choose from {', '.join(self.possible_agents)}")
        view = self.game.view(self.possible_agents.index(agent))
        entered = self._entered if view.seat == view.turn else ()
        mask = spaces.mask(view, entered) & (view.ply < self.max_moves)
        return {"observation": spaces.observe(view, entered), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        """Takes the selected agent's action. An illegal one raises `IllegalMoveError` and changes nothing."""
        if not self.agents:
            raise RuntimeError("the game is over and every agent has left: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        entered = (*self._entered, integer(action, "an action"))
        move = spaces.to_move(self.game, entered)
        self._entered = entered if move is None else ()
        if move is not None:
            self._play(move)

    def _play(self, move: Any) -> None:
        self.game.play(move)
        if self.game.is_over:
            self.rewards = dict(zip(self.agents, self.game.payoffs, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.truncations = dict.fromkeys(self.agents, self.game.ply >= self.max_moves)
            self.agent_selection = self.agents[self.game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it: printed in the mode `human`, and otherwise returned."""
        text = str(self.game.view(None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""


def env(rules: BaseRules, render_mode: str | None = None, max_moves: int = USUAL_MAX_MOVES) -> Env:
    """An environment for `toepen.Rules` or `tock.Rules`. A game that reaches `max_moves` is truncated."""
    return Env(rules, render_mode, max_moves)
