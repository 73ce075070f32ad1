"""One game and its bots. The state stays here: people and bots alike get only their own seat's view."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from pytoep import tock, toepen
from pytoep.bots import RandomBot, RuleBot, SearchBot
from pytoep.events import DealStarted


@dataclass
class Table:
    """Only the event loop touches `state`, so it needs no lock. Bots think in threads, on views, which are frozen."""

    state: toepen.State | tock.State
    names: list[str]
    bots: dict[int, RandomBot | RuleBot | SearchBot] = field(default_factory=dict)
    lang: str = "en"
    pause: float = 0.9  # seconds before a bot's move, so that people can follow the game and knock
    visited: float = field(default_factory=time.monotonic)
    _thinking: asyncio.Task[None] | None = None

    def play(self, seat: int, move: str, ply: int | None = None, revision: int | None = None) -> None:
        """Plays for a seat, unless the game has moved on from what the player saw. Only `revision` notices an undo."""
        self.state.play(move, seat, ply=ply, revision=revision)
        self.wake_bots()

    def wake_bots(self) -> None:
        if self.bots and (self._thinking is None or self._thinking.done()):
            self._thinking = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        """Goes on until no bot wants to move. What they thought is dropped if a person moves meanwhile."""
        revision = None
        while revision != self.state.revision and not self.state.is_over:
            ply, revision = self.state.ply, self.state.revision
            seats = sorted(self.bots, key=lambda seat: seat == self.state.turn)  # a knock goes before the card
            dealt = ply > 0 and any(isinstance(event, DealStarted) for event in self.state.events(ply - 1))
            pause = asyncio.sleep(self.pause * (3 if dealt else 1))
            _, *moves = await asyncio.gather(pause, *map(self._think, seats))
            for seat, move in zip(seats, moves, strict=True):
                if move is not None and self.state.revision == revision:
                    self.state.play(move, seat)

    async def _think(self, seat: int) -> Any:
        bot = self.bots[seat]
        view: Any = self.state.view(seat)
        if not view.legal_moves():
            return None
        return await asyncio.to_thread(bot.choose if view.turn == seat else bot.interject, view)
