"""Toepen and Tock as PettingZoo environments."""

import random
from copy import copy
from typing import Any

import numpy as np

from pytoep import spaces
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._games import game_of
from pytoep._util.checks import integer, quote, within
from pytoep.training._actions import USUAL_MAX_MOVES

try:
    from gymnasium.spaces import Box, Dict, Discrete
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'{error}: run pip install ".[pettingzoo]" in the source of pytoep', name=error.name
    ) from error

__all__ = ["Env", "env"]

_BY_AGENT = ("agents", "rewards", "_cumulative_rewards", "terminations", "truncations", "infos")


class Env(AECEnv):  # type: ignore[misc]
    """An AEC environment with an agent `player_N` for each seat. All agents end together, with the game's payoffs.

    `game` is the `State` being played, hidden cards and all. Ctrl-C leaves a step or a reset done whole or not at all.

    Collect every agent's reward at the end. The wrapper in PettingZoo's Stable-Baselines3 tutorial takes only the last
    mover's, so a model trained through it never learns what the other seats won or lost.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (each instance gets a copy, with its game in the name)
        "name": f"pytoep_v{spaces.VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    game: Any
    _entered: tuple[int, ...]
    _seeds: random.Random | None = None

    def __init__(self, rules: BaseRules, render_mode: str | None = None, max_moves: int = USUAL_MAX_MOVES) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None, 'ansi' or 'human', not {quote(render_mode)}")
        self.rules = checked_rules(rules)
        if self.metadata.get("name") == Env.metadata["name"]:  # a subclass may have chosen its own
            self.metadata = self.metadata | {"name": f"pytoep_{rules._engine.name}_v{spaces.VERSION}"}
        self.render_mode = render_mode
        self.max_moves = within(max_moves, "max_moves", 1, 2**63 - 1)
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        actions, size = len(spaces.action_names(rules)), spaces.observation_size(rules)
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=Box(0, 255, (size,), np.uint8), action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> Dict:
        """An `observation` as in `pytoep.spaces`, and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[Any]":
        """The actions of `pytoep.spaces`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts the game `State(rules, seed)`. A seed also fixes the games of later resets that have none."""
        seeds = copy(self._seeds) if seed is None else random.Random(integer(seed, "seed"))
        game = game_of(self.rules).State(self.rules, seeds.getrandbits(256) if seeds and seed is None else seed)
        assert game.turn is not None
        agents = self.possible_agents[:]
        self._set(
            game=game,
            _seeds=seeds,
            _entered=(),
            agents=agents,
            agent_selection=agents[game.turn],
            rewards=dict.fromkeys(agents, 0),
            _cumulative_rewards=dict.fromkeys(agents, 0),
            terminations=dict.fromkeys(agents, False),
            truncations=dict.fromkeys(agents, False),
            infos={agent: {} for agent in agents},
        )

    def _set(self, **attributes: Any) -> None:
        """Sets them in one call, which Ctrl-C cannot split."""
        self.__dict__.update(attributes)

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
            self._leave(action)
            return
        entered = (*self._entered, integer(action, "an action"))
        move = spaces.to_move(self.game, entered)
        if move is None:
            self._entered = entered
            return
        self._play(move)
        if self.render_mode == "human":
            self.render()

    def _leave(self, action: int | None) -> None:
        """PettingZoo removes an agent in many steps, so it is given a copy to do that in."""
        clone = copy(self)
        clone._set(**{name: copy(getattr(self, name)) for name in _BY_AGENT})
        clone._was_dead_step(action)
        self._set(**vars(clone))

    def _play(self, move: Any) -> None:
        ply = self.game.ply
        try:
            self.game.play(move)
            self._follow_game()
        except BaseException:
            if self.game.ply != ply:  # interrupted after the move
                self._follow_game()
            raise

    def _follow_game(self) -> None:
        """Brings the agents up to date with the move just played. Doing so twice does no harm."""
        game, agents = self.game, self.agents
        if game.is_over:
            payoffs, ended = dict(zip(agents, game.payoffs, strict=True)), dict.fromkeys(agents, True)
            self._set(_entered=(), rewards=payoffs, _cumulative_rewards=payoffs.copy(), terminations=ended)
        else:
            cut_short = dict.fromkeys(agents, game.ply >= self.max_moves)
            self._set(_entered=(), truncations=cut_short, agent_selection=agents[game.turn])

    def render(self) -> str | None:
        """The table as a spectator sees it: printed in the mode `human`, and otherwise returned."""
        text = str(self.game.view(None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Does nothing: the environment holds no resources."""


def env(rules: BaseRules, render_mode: str | None = None, max_moves: int = USUAL_MAX_MOVES) -> Env:
    """An environment for `toepen.Rules` or `tock.Rules`. A game that reaches `max_moves` is truncated.

    The render modes are `ansi` and `human`. Its `metadata["name"]` is `pytoep_toepen_v1` or `pytoep_tock_v1`, after
    `spaces.VERSION`.
    """
    return Env(rules, render_mode, max_moves)
