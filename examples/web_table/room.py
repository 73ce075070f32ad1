"""One table's game and its bots. The state stays here: people and bots alike get only their own seat's view."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from pytoep import tock, toepen
from pytoep.bots import level

from .presence import Presence

BOTS: dict[str, Callable[[], Any]] = {f"level {number}": partial(level, number) for number in range(1, 7)}
STAND_IN = BOTS["level 4"]
NEEDS_READING = {"deal_started", "cards_shown"}  # bots wait longer after these


def bots_for(players: list[str]) -> dict[int, Any]:
    return {seat: BOTS[player]() for seat, player in enumerate(players) if player in BOTS}


def due_seats(table: Any) -> tuple[int, ...]:
    """Those that the game waits for: the seat on turn, or all that have yet to give."""
    return table.waiting if table.phase == "give" else () if table.is_over else (table.turn,)


def _played_out(state: Any) -> Any:
    bot = STAND_IN()
    while not state.is_over:
        state.play(bot.choose(state.view(state.turn)))
    return state


async def _keep_nothing(room: "Room") -> None:
    """The `store` of a room that is in no lobby."""


@dataclass(eq=False)
class Room:
    """Only the event loop touches `state`. Bots think in threads, on views, which are frozen.

    A change waits for the disk, so hold `lock` from deciding on one until it is made. Reading needs no lock.
    """

    state: toepen.State | tock.State
    names: list[str]
    bots: dict[int, Any] = field(default_factory=dict)
    lang: str = "en"
    pause: float = 0.9  # seconds before a bot's move, so that people can follow the game and knock
    players: list[str] = field(default_factory=list)  # by seat, "person" or one of BOTS
    number: int = 0  # of this game, counting rematches
    stand_ins: frozenset[int] = frozenset()  # the people for whom a bot is playing
    behind: dict[int, int] = field(default_factory=dict)  # by seat, the earlier game whose end it is still looking at
    id: str = field(default_factory=partial(secrets.token_hex, 8))
    store: Callable[["Room"], Awaitable[None]] = _keep_nothing
    presence: Presence = field(default_factory=Presence)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    reviewing: dict[tuple[int, int], asyncio.Task[str]] = field(default_factory=dict)  # by game and seat
    _thinking: asyncio.Task[None] | None = None
    _changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self.bots]

    @property
    def playing(self) -> list[int]:
        """The people who are still in this game."""
        state = self.state
        left = () if state.is_over else state.in_game if isinstance(state, toepen.State) else self.people
        return [seat for seat in self.people if seat in left]

    @property
    def overdue(self) -> list[int]:
        """The people for whom the others may let a bot play."""
        due = [seat for seat in due_seats(self.state) if seat not in self.bots and seat not in self.stand_ins]
        return list(filter(self.presence.is_overdue, due))

    def can_skip(self, seat: int) -> bool:
        """Whether this seat is out, and only bots are playing on."""
        return not self.state.is_over and seat not in self.playing and self.stand_ins >= set(self.playing)

    # Changes. Each is stored before it is made, so nobody hears of one that a crash could lose.

    async def play(self, seat: int, move: Any) -> None:
        await self._act(lambda state: state.play(move, seat))

    async def resign(self, seat: int) -> None:
        await self._act(lambda state: state.end(resigned=seat))

    async def skip_to_the_end(self) -> None:
        await self._set(state=await asyncio.to_thread(_played_out, self.state.copy()))

    async def set_stand_in(self, seat: int, on: bool) -> None:
        await self._set(stand_ins=self.stand_ins | {seat} if on else self.stand_ins - {seat})

    async def rematch(self, seat: int) -> None:
        """Takes a seat to the next game, which the first to ask starts, with the next dealer."""
        changes: dict[str, Any] = {"stand_ins": self.stand_ins - {seat}}
        behind, rules = self.behind, self.state.rules
        if seat not in behind:
            new_state: Any = type(self.state)
            changes |= {"state": new_state(rules, dealer=self.number % rules.players), "number": self.number + 1}
            behind = dict.fromkeys(self.people, self.number) | behind
        await self._set(behind={other: game for other, game in behind.items() if other != seat}, **changes)

    async def _act(self, action: Callable[[Any], None]) -> None:
        action(trial := self.state.copy())
        await self.store(replace(self, state=trial))
        action(self.state)
        self._go_on()

    async def _set(self, **changes: Any) -> None:
        await self.store(replace(self, **changes))
        vars(self).update(changes)
        self._go_on()

    def _go_on(self) -> None:
        self.presence.restart_clock()
        self.announce()
        self.wake_bots()

    def announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def next_change(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    # Bots

    def wake_bots(self) -> None:
        if (self.bots or self.stand_ins) and (self._thinking is None or self._thinking.done()):
            self._thinking = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        """Goes on until no bot wants to move. Only a gift is still played if the game has moved on meanwhile."""
        seen = None
        while seen != (self.state.revision, self.stand_ins) and not self.state.is_over:
            state, revision = self.state, self.state.revision
            seen, bots = (revision, self.stand_ins), self.bots | {seat: STAND_IN() for seat in self.stand_ins}
            seats = sorted(bots, key=lambda seat: seat == state.turn)  # a knock goes before the card
            slowly = state.ply > 0 and any(event.kind in NEEDS_READING for event in state.events(state.ply - 1))
            pause = asyncio.sleep(self.pause * (3 if slowly else 1))
            _, *moves = await asyncio.gather(pause, *(_think(bots[seat], state.view(seat)) for seat in seats))
            async with self.lock:
                for seat, move in zip(seats, moves, strict=True):
                    if move is None or state is not self.state or seat not in {*self.bots, *self.stand_ins}:
                        continue
                    if state.revision == revision or (state.phase == "give" and state.is_legal(move, seat)):
                        await self.play(seat, move)


async def _think(bot: Any, view: Any) -> Any:
    if not view.legal_moves():
        return None
    return await asyncio.to_thread(bot.choose if view.seat in due_seats(view) else bot.interject, view)
