"""The SQLite file in which tables, their games and their reviews outlive the server."""

import json
import logging
import os
import sqlite3
from tempfile import TemporaryDirectory
from typing import Any

import pytoep

from .room import Room, bots_for
from .writer import Statement, Writer

# With FULL, a commit returns only when the disk has it. On macOS that also takes fullfsync.
SCHEMA = """
PRAGMA journal_mode=WAL;
PRAGMA synchronous=FULL;
PRAGMA fullfsync=ON;
CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, names TEXT NOT NULL, players TEXT NOT NULL, lang TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (key TEXT PRIMARY KEY, room TEXT NOT NULL, seat INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS games (room TEXT, number INTEGER, save TEXT NOT NULL, PRIMARY KEY (room, number));
CREATE TABLE IF NOT EXISTS absences (room TEXT PRIMARY KEY, stand_ins TEXT NOT NULL, behind TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS reviews (
    room TEXT, number INTEGER, seat INTEGER, page TEXT NOT NULL, PRIMARY KEY (room, number, seat)
);
"""
# Version 0.2.0 had these bots besides the levels.
OLDER_BOTS = {"easy bot": "level 1", "medium bot": "level 3", "hard bot": "level 6"}


def _connect(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False, timeout=1)
    db.executescript(SCHEMA)
    return db


def _changes(room: Room) -> list[Statement]:
    absent = json.dumps(sorted(room.stand_ins)), json.dumps(list(room.behind.items()))
    return [
        ("REPLACE INTO games VALUES (?, ?, ?)", (room.id, room.number, room.state.to_json())),
        ("REPLACE INTO absences VALUES (?, ?, ?)", (room.id, *absent)),
    ]


def _new_room(room: Room, keys: dict[str, int]) -> list[Statement]:
    names, players = json.dumps(room.names), json.dumps(room.players)
    seats = [("INSERT INTO seats VALUES (?, ?, ?)", (key, room.id, seat)) for key, seat in keys.items()]
    return [("INSERT INTO rooms VALUES (?, ?, ?, ?)", (room.id, names, players, room.lang)), *seats, *_changes(room)]


class Storage:
    """Reads have a connection of their own, so they never wait for a write. Without a `path`, nothing is kept."""

    def __init__(self, path: str | None = None) -> None:
        self._scratch = None
        if not path:
            self._scratch = TemporaryDirectory()
            path = os.path.join(self._scratch.name, "tables")
        os.close(os.open(path, os.O_CREAT, 0o600))  # it has every hand and every link, so only its owner may read it
        self._db = _connect(path)
        if self._row("SELECT 1 FROM sqlite_master WHERE name = 'tables'"):
            self._migrate()
        self._writer = Writer(_connect(path))

    def _migrate(self) -> None:
        """Version 0.2.0 has one row for each table: its latest game, with all else in the save's `extra`."""
        with self._db:
            for room_id, save in self._db.execute("SELECT id, save FROM tables").fetchall():
                try:
                    state: Any = pytoep.from_json(save)
                except pytoep.RecordError as error:  # it stays in the file, and the other tables play on
                    logging.getLogger(__name__).warning("table %s cannot be opened: %s", room_id, error)
                    continue
                kept, state.extra = dict(state.extra), None
                keys = kept.pop("keys")
                kept["players"] = [OLDER_BOTS.get(player, player) for player in kept["players"]]
                for statement in _new_room(Room(state, id=room_id, **kept), keys):
                    self._db.execute(*statement)
                self._db.execute("DELETE FROM tables WHERE id = ?", (room_id,))
            if not self._row("SELECT 1 FROM tables"):
                self._db.execute("DROP TABLE tables")

    def _row(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchone()

    async def add_room(self, room: Room, keys: dict[str, int]) -> None:
        await self._writer.write(_new_room(room, keys))

    async def save(self, room: Room) -> None:
        await self._writer.write(_changes(room))

    async def save_review(self, room_id: str, number: int, seat: int, page: str) -> None:
        await self._writer.write([("REPLACE INTO reviews VALUES (?, ?, ?, ?)", (room_id, number, seat, page))])

    def seat(self, key: str) -> tuple[str, int] | None:
        """The room's id and the seat to which a link leads."""
        found: tuple[str, int] | None = self._row("SELECT room, seat FROM seats WHERE key = ?", key)
        return found

    def room(self, room_id: str) -> Room:
        """With its latest game."""
        names, players, lang = self._row("SELECT names, players, lang FROM rooms WHERE id = ?", room_id)
        names, players, number = json.loads(names), json.loads(players), self.numbers(room_id)[-1]
        room = Room(
            self.game(room_id, number), names, bots_for(players), lang, players=players, number=number, id=room_id
        )
        if absent := self._row("SELECT stand_ins, behind FROM absences WHERE room = ?", room_id):
            room.stand_ins, room.behind = frozenset(json.loads(absent[0])), dict(json.loads(absent[1]))
        return room

    def numbers(self, room_id: str) -> list[int]:
        """Of a room's games, in order."""
        rows = self._db.execute("SELECT number FROM games WHERE room = ? ORDER BY number", (room_id,))
        return [number for (number,) in rows]

    def game(self, room_id: str, number: int) -> Any:
        (save,) = self._row("SELECT save FROM games WHERE room = ? AND number = ?", room_id, number)
        return pytoep.from_json(save)

    def review(self, room_id: str, number: int, seat: int) -> str | None:
        row = self._row("SELECT page FROM reviews WHERE room = ? AND number = ? AND seat = ?", room_id, number, seat)
        return row[0] if row else None

    def close(self) -> None:
        """Folds SQLite's log into the file, which can then be copied on its own."""
        self._writer.close()
        self._db.close()
        if self._scratch:
            self._scratch.cleanup()
