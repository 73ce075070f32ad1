"""Matches between bots. `arena`, its result and its errors are also in `pytoep` itself."""

from pytoep.matches._arena import arena
from pytoep.matches._results import ArenaError, ArenaResult, BotError, Game, Standing

__all__ = ["ArenaError", "ArenaResult", "BotError", "Game", "Standing", "arena"]
