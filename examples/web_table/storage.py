"""The SQLite file in which tables, their games and their reviews outlive the server."""

import json
import logging
import os
import sqlite3
from typing import Any

import pytoep

from .room import Room, bots_for

# With FULL, a commit returns only when the disk has it. On macOS that also takes fullfsync.
SCHEMA = """
PRAGMA journal_mode=WAL;
PRAGMA synchronous=FULL;
PRAGMA fullfsync=ON;
CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, names TEXT NOT NULL, players TEXT NOT NULL, lang TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS seats (key TEXT PRIMARY KEY, room TEXT NOT NULL, seat INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS games (room TEXT, number INTEGER, save TEXT NOT NULL, PRIMARY KEY (room, number));
CREATE TABLE IF NOT EXISTS reviews (
    room TEXT, number INTEGER, seat INTEGER, page TEXT NOT NULL, PRIMARY KEY (room, number, seat)
);
"""
# Version 0.2.0 had these bots besides the levels.
OLDER_BOTS = {"easy bot": "level 1", "medium bot": "level 3", "hard bot": "level 6"}


class Storage:
    """Each write is one transaction. Without a `path`, it is all in memory."""

    def __init__(self, path: str | None = None) -> None:
        if path:  # the file has every hand and every link, so only its owner may read it
            os.close(os.open(path, os.O_CREAT, 0o600))
        self._db = sqlite3.connect(path or ":memory:", check_same_thread=False, timeout=1)
        self._db.executescript(SCHEMA)
        if self._row("SELECT 1 FROM sqlite_master WHERE name = 'tables'"):
            self._migrate()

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
                self._insert(Room(state, id=room_id, **kept), keys)
                self._db.execute("DELETE FROM tables WHERE id = ?", (room_id,))
            if not self._row("SELECT 1 FROM tables"):
                self._db.execute("DROP TABLE tables")

    def _row(self, query: str, *values: object) -> Any:
        return self._db.execute(query, values).fetchone()

    def _insert(self, room: Room, keys: dict[str, int]) -> None:
        names, players = json.dumps(room.names), json.dumps(room.players)
        self._db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?)", (room.id, names, players, room.lang))
        self._db.executemany("INSERT INTO seats VALUES (?, ?, ?)", [(key, room.id, seat) for key, seat in keys.items()])
        self._db.execute("INSERT INTO games VALUES (?, ?, ?)", (room.id, room.number, room.state.to_json()))

    def add_room(self, room: Room, keys: dict[str, int]) -> None:
        with self._db:
            self._insert(room, keys)

    def save_game(self, room: Room) -> None:
        with self._db:
            self._db.execute("REPLACE INTO games VALUES (?, ?, ?)", (room.id, room.number, room.state.to_json()))

    def save_review(self, room_id: str, number: int, seat: int, page: str) -> None:
        with self._db:
            self._db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?)", (room_id, number, seat, page))

    def seat(self, key: str) -> tuple[str, int] | None:
        """The room's id and the seat to which a link leads."""
        found: tuple[str, int] | None = self._row("SELECT room, seat FROM seats WHERE key = ?", key)
        return found

    def room(self, room_id: str) -> Room:
        """With its latest game."""
        names, players, lang = self._row("SELECT names, players, lang FROM rooms WHERE id = ?", room_id)
        names, players, number = json.loads(names), json.loads(players), self.numbers(room_id)[-1]
        state = self.game(room_id, number)
        return Room(state, names, bots_for(players), lang, players=players, number=number, id=room_id)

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
        self._db.close()
