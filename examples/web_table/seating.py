"""A person at a table: the game that they are looking at, and what they are told about the others."""

from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from pytoep import Picker

from .room import Room
from .screen import picker_for, screen
from .storage import Storage
from .web import VERSION, answer, lobby_of, seat_of
from .words import WORDS


@dataclass
class Sitter:
    room: Room
    seat: int
    storage: Storage

    @classmethod
    def of(cls, request: Request) -> "Sitter":
        return cls(*seat_of(request), lobby_of(request).storage)

    @property
    def game(self) -> int:
        """The end of a game stays on a player's page until that player too asks for the rematch."""
        return self.room.behind.get(self.seat, self.room.number)

    @property
    def is_behind(self) -> bool:
        return self.seat in self.room.behind

    @property
    def revision(self) -> int:
        return -1 if self.is_behind else self.room.state.revision

    def state(self) -> Any:
        return self.storage.game(self.room.id, self.game) if self.is_behind else self.room.state

    def picker(self, taps: list[str]) -> Picker:
        return picker_for(self.state().view(self.seat), self.room.names, self.room.lang, taps)

    def _notes(self) -> dict[int, str]:
        """By seat, the key of a word about it."""
        room = self.room
        playing = [] if self.is_behind else room.playing
        away = {seat: "away" for seat in playing if room.presence.is_away(seat)}
        return away | {self.seat: "you"} | {seat: "stand-in" for seat in playing if seat in room.stand_ins}

    def _overdue(self) -> list[int]:
        return [] if self.is_behind else [seat for seat in self.room.overdue if seat != self.seat]

    @property
    def company(self) -> str:
        """Text that changes when somebody comes, goes or is overdue, as `revision` does when the game changes."""
        return " ".join(
            [*(f"{seat}:{note}" for seat, note in sorted(self._notes().items())), *map(str, self._overdue())]
        )

    def answer(self, picker: Picker | None = None, since: int = 0, **more: object) -> Response:
        room, seat, is_here = self.room, self.seat, not self.is_behind
        notes = {other: WORDS[room.lang][note] for other, note in self._notes().items()}
        is_playing = is_here and seat in room.playing
        stamp = {"version": VERSION, "game": self.game, "revision": self.revision, "company": self.company}
        table = {
            "rematched": self.is_behind,
            "playing": is_playing,
            "stand_in": is_playing and seat in room.stand_ins,
            "can_skip": is_here and room.can_skip(seat),
            "overdue": self._overdue(),
        }
        return answer(screen(picker or self.picker([]), room.names, room.lang, since, notes) | stamp | table | more)
