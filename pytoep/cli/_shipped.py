"""The positions in pytoep/data: perft cases with their counts, and the games that the benchmark goes through."""

import hashlib
import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from pytoep._base.state import AnyState
from pytoep._games import GAMES


def _lines(name: str) -> list[dict[str, Any]]:
    text = (files("pytoep") / "data" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def perft_cases(game: str) -> list[dict[str, Any]]:
    own_cards = _lines("tock-own-perft") if game == "tock" else []
    return _lines(f"{game}-perft") + _lines(f"{game}-more-perft") + own_cards


def set_up(game: str, case: dict[str, Any]) -> AnyState:
    setup = {name: value for name, value in case.items() if name not in ("name", "rules", "perft")}
    state_type: Any = GAMES[game].State
    state: AnyState = state_type.setup(GAMES[game].Rules.from_dict(case["rules"]), **setup, seed=0)
    return state


def _bot_games(game: str, preset: str) -> list[dict[str, Any]]:
    return [line for line in _lines(f"{game}-games") if line["preset"] == preset]


def game_positions(game: str, preset: str) -> Iterator[AnyState]:
    """The position before each move of a preset's games. Each state is played on once the next is asked for."""
    rules = GAMES[game].Rules.preset(preset)
    for line in _bot_games(game, preset):
        state = GAMES[game].State(rules, line["seed"])
        for move in line["moves"].split(";"):
            yield state
            state.play(move)


def positions_label(game: str, preset: str) -> dict[str, Any]:
    """What tells this set of positions from any other."""
    games = _bot_games(game, preset)
    digest = hashlib.sha256(json.dumps(games, sort_keys=True).encode()).hexdigest()
    return {"count": sum(line["moves"].count(";") + 1 for line in games), "digest": digest[:16]}
