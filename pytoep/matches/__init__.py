"""Matches between bots. `arena`, `tournament`, their results and their errors are also in `pytoep` itself."""

from pytoep.matches._arena import arena
from pytoep.matches._results import ArenaError, ArenaResult, BotError, Game, Standing
from pytoep.matches._tournament import Rating, TournamentResult, tournament

__all__ = [
    "ArenaError",
    "ArenaResult",
    "BotError",
    "Game",
    "Rating",
    "Standing",
    "TournamentResult",
    "arena",
    "tournament",
]
