"""Importing this registers `pytoep_toepen` and `pytoep_tock` with OpenSpiel, for its Python algorithms.

- Parameters are `preset`, `max_moves` and every option. A tuple is written `[5 4]` or `[10 Q]`, None is 0, and a pot is
  `pot=True` with its options beside it. Leave `_defaults` alone: it tells the adapter which were given.
- Each card dealt or drawn is a chance node, whose actions are 4 * rank + suit. A move that takes cards has its effect
  once all are chosen. With `blind_knock` the asking comes first, so the root is a player's node.
- Every `IIGObservationType` has a text. The only tensor is the observation of `pytoep.spaces`.
- `resample_from_infostate` works at any node but a chance node. It makes a new history out of what the seat has seen,
  and draws all other cards and gifts anew, those of earlier deals too. Another seat's unfinished move is left out.
  Every history that fits can come up, though not all equally often.
- A game that reaches `max_moves` ends with returns of 0. `max_rounds` also bounds `max_game_length()`.
- Utility is within the number of players less one, either way. With `max_rounds` that is multiplied by the limit, and
  then by 2 with `jack_win="credit"`. A pot's bounds follow from its amounts.
"""

from collections.abc import Callable
from itertools import takewhile
from random import Random
from typing import Any, ClassVar

import numpy as np

from pytoep import spaces, tock, toepen
from pytoep._base.engine import MOST_SEATS
from pytoep._base.rules import BaseRules, checked_rules
from pytoep._games import GAMES, Game
from pytoep._util.checks import quote, within
from pytoep.adapters._openspiel.parameters import default_parameters, to_parameters, to_rules
from pytoep.adapters._openspiel.resampling import History, resampled
from pytoep.adapters._openspiel.tree import Node
from pytoep.training._actions import MOST_ACTIONS, USUAL_MAX_MOVES, Entry, illegal_action

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'{error}: run pip install ".[openspiel]" in the source of pytoep', name=error.name
    ) from error

__all__ = ["load"]

_MOST_MOVES = 10**7  # OpenSpiel counts the nodes of a game in 32 bits
_MOST_CARDS = 40  # that chance chooses for one move, but for a larger deal of Tock
# OpenSpiel adds the parameters that were not given after those that were, sorted. This one sorts first, and so shows
# where they begin: a default must not override a preset, as a value that was given does.
_END_OF_GIVEN = "_defaults"


def load(rules: BaseRules, max_moves: int = USUAL_MAX_MOVES) -> Any:
    """The `pyspiel.Game` for `toepen.Rules` or `tock.Rules`. A game that reaches `max_moves` is a draw."""
    name = f"pytoep_{checked_rules(rules)._engine.name}"
    cap = within(max_moves, "max_moves", 1, _MOST_MOVES)
    return pyspiel.load_game(name, to_parameters(rules) | {"max_moves": cap})


def _longest_game(rules: BaseRules, max_moves: int) -> int:
    """No game has more moves."""
    if isinstance(rules, toepen.Rules) and rules.max_rounds:
        return min(max_moves, rules.max_rounds * int(rules._engine.longest_line(rules._c)))
    return max_moves


def _payoff_bounds(rules: BaseRules) -> tuple[int, int]:
    """No seat's payoff is below the first number or above the second."""
    others = rules.players - 1
    if isinstance(rules, toepen.Rules) and rules.max_rounds:
        widest_lead = others * (rules.limit - rules._c.lowest_score)
        return -widest_lead, widest_lead
    if isinstance(rules, toepen.Rules) and (pot := rules.pot):
        most_lost = pot.ante + pot.rounds * (pot.floor + pot.top_up + pot.max_bet + pot.pass_penalty)
        return -most_lost, most_lost * others
    return -others, others


class _Game(pyspiel.Game):  # type: ignore[misc]
    _rules_type: ClassVar[type[BaseRules]]
    _type: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params, defaults = params or {}, self._type.parameter_specification
        named = set(takewhile(_END_OF_GIVEN.__ne__, params))
        given = {name: value for name, value in params.items() if name in named or value != defaults[name]}
        self.max_moves = within(given.pop("max_moves", USUAL_MAX_MOVES), "max_moves", 1, _MOST_MOVES)
        self.rules = rules = to_rules(self._rules_type, given.pop("preset", "standard"), given)
        self.root = Node.root(rules)
        lowest, highest = _payoff_bounds(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(spaces.action_names(rules)),
            max_chance_outcomes=len(rules._engine.cards),
            num_players=rules.players,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0.0,
            max_game_length=_longest_game(rules, self.max_moves)
            * (1 if isinstance(rules, toepen.Rules) else MOST_ACTIONS),
        )
        super().__init__(self._type, info, to_parameters(rules) | {"max_moves": self.max_moves})

    def new_initial_state(self) -> "_State":
        return _State(self, self.root)

    def max_chance_nodes_in_history(self) -> int:
        largest_deal = self.rules.players * max(self.rules.deals) if isinstance(self.rules, tock.Rules) else 0
        return (_longest_game(self.rules, self.max_moves) + 1) * max(_MOST_CARDS, largest_deal)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if isinstance(iig_obs_type, dict):  # without a type, OpenSpiel passes the parameters first
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"observations take no parameters, not {quote(params)}")
        return _Observer(self.rules, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.rules, self.max_moves)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self.node, self._max_moves = node, game.max_moves

    def is_terminal(self) -> bool:
        node = self.node
        return not node.pool and (node.state.is_over or node.moves >= self._max_moves)

    def current_player(self) -> Any:
        if self.node.pool:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.node.state.turn

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.node.chances()

    def _legal_actions(self, player: int) -> list[int]:
        return Entry(self.node.state, self.node.entered).legal()

    def _apply_action(self, action: int) -> None:
        if self.is_terminal():
            raise illegal_action(self.node.rules, action, "once the game is over")
        self.node = self.node.after_card(action) if self.node.pool else self.node.after_action(action)

    def _action_to_string(self, player: int, action: int) -> str:
        rules = self.node.rules
        names = rules._engine.card_names if player == pyspiel.PlayerId.CHANCE else spaces.action_names(rules)
        return names[within(action, "an action", 0, len(names) - 1)]

    def returns(self) -> list[float]:
        state = self.node.state
        return [float(payoff) for payoff in state.payoffs] if state else [0.0] * self.node.rules.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that `player` cannot tell from this one. Its whole history is drawn anew."""
        if self.node.pool:
            raise ValueError("a chance node cannot be resampled")
        seat = within(player, "player", 0, self.num_players() - 1)
        node, history = resampled(self.node, tuple(self.history()), seat, Random(int(sampler() * 2**53)))
        return _state_at(self.get_game(), node, history)

    def __str__(self) -> str:
        return str(self.node)


def _state_at(game: _Game, node: Node, history: History) -> _State:
    """OpenSpiel takes a history only by playing it, which has been done, or from a state's serialized form."""
    chance = int(pyspiel.PlayerId.CHANCE)
    steps = ",".join([f"{chance if seat is None else seat}:{action}" for seat, action in history])
    attributes = game.new_initial_state().serialize().split("\n", 2)[2]
    state: _State = game.deserialize_state(f"history={steps}\nmove_number={len(history)}\n{attributes}")
    state.node = node
    return state


class _Observer:
    """Text for every type of observation. Only the usual one, a seat's without recall, has a tensor too."""

    def __init__(self, rules: BaseRules, kind: Any) -> None:
        self._recalls, self._is_public = kind.perfect_recall, kind.public_info
        self._is_one_seat = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._is_all_seats = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        has_tensor = self._is_public and self._is_one_seat and not self._recalls
        self.tensor = np.zeros(spaces.observation_size(rules), np.float32) if has_tensor else None
        parts = {} if self.tensor is None else spaces.fields(rules, self.tensor)
        self.dict = {name: np.atleast_1d(part) for name, part in parts.items()}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.node.observe(player)

    def string_from(self, state: _State, player: int) -> str:
        node, players = state.node, state.num_players()
        whole = node.recall if self._recalls else node.describe
        secrets = node.recall_secrets if self._recalls else node.describe_secrets
        if self._is_one_seat:
            return (whole if self._is_public else secrets)(within(player, "player", 0, players - 1))
        public = [whole(None)] if self._is_public else []
        return "\n".join(public + [secrets(seat) for seat in range(players) if self._is_all_seats])


def _register(name: str, game: Game) -> None:
    kinds = pyspiel.GameType
    own = {"preset": "standard", "max_moves": USUAL_MAX_MOVES, _END_OF_GIVEN: True}
    game_type = kinds(
        short_name=f"pytoep_{name}",
        long_name=f"pytoep {name.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=MOST_SEATS,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=default_parameters(game.Rules) | own,
    )
    pyspiel.register_game(
        game_type, type(f"_{name.title()}", (_Game,), {"_rules_type": game.Rules, "_type": game_type})
    )


for _name, _game in GAMES.items():
    _register(_name, _game)
