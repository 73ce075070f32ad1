"""One table's game and its bots. The state stays here: people and bots alike get only their own seat's view."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pytoep import tock, toepen
from pytoep.bots import level
from pytoep.events import DealStarted

BOTS: dict[str, Callable[[], Any]] = {f"level {number}": partial(level, number) for number in range(1, 7)}


def bots_for(players: list[str]) -> dict[int, Any]:
    return {seat: BOTS[player]() for seat, player in enumerate(players) if player in BOTS}


@dataclass(eq=False)
class Room:
    """Only the event loop touches `state`, so it needs no lock. Bots think in threads, on views, which are frozen."""

    state: toepen.State | tock.State
    names: list[str]
    bots: dict[int, Any] = field(default_factory=dict)
    lang: str = "en"
    pause: float = 0.9  # seconds before a bot's move, so that people can follow the game and knock
    players: list[str] = field(default_factory=list)  # by seat, "person" or one of BOTS
    number: int = 0  # of this game, counting rematches
    id: str = field(default_factory=partial(secrets.token_hex, 8))
    store: Callable[["Room"], None] = lambda room: None
    reviewing: dict[tuple[int, int], asyncio.Task[str]] = field(default_factory=dict)  # by game and seat
    _thinking: asyncio.Task[None] | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.bots]

    def play(self, seat: int, move: Any) -> None:
        self.state.play(move, seat)
        self._publish(self.state.undo)
        self.wake_bots()

    def rematch(self) -> None:
        """Starts the next game, with the next dealer."""
        old, rules = self.state, self.state.rules
        new_state: Any = type(old)
        self.state, self.number = new_state(rules, dealer=self.number % rules.players), self.number + 1
        self._publish(lambda: vars(self).update(state=old, number=self.number - 1))
        self.wake_bots()

    def _publish(self, take_back: Callable[[], None]) -> None:
        """Nobody hears of a change before it is stored."""
        try:
            self.store(self)
        except BaseException:
            take_back()
            raise
        finally:
            self._changed.set()
            self._changed = asyncio.Event()

    async def next_change(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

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
                    self.play(seat, move)

    async def _think(self, seat: int) -> Any:
        bot = self.bots[seat]
        view: Any = self.state.view(seat)
        if not view.legal_moves():
            return None
        return await asyncio.to_thread(bot.choose if view.turn == seat else bot.interject, view)
