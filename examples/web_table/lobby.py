"""Which link is which seat, and the file in which tables outlive the server."""

import logging
import os
import secrets
import sqlite3
import time
from functools import partial

from starlette.exceptions import HTTPException

import pytoep

from .table import Table, bots_for


class Lobby:
    """Tables make room once nobody has looked for `idle` seconds. Without a `path`, they are only in memory."""

    def __init__(self, most_seats: int = 1000, idle: float = 24 * 3600, path: str | None = None) -> None:
        self.most_seats, self.idle = most_seats, idle
        self._seats: dict[str, tuple[Table, int]] = {}
        self._rows: dict[Table, str] = {}
        if path:  # the file has every hand and every link, so only its owner may read it
            os.close(os.open(path, os.O_CREAT, 0o600))
        self._db = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False, timeout=1)
        # With these, a write survives the process at once, and a power cut soon after.
        self._db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL")
        self._db.execute("CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, save TEXT NOT NULL)")
        for row, save in self._db.execute("SELECT id, save FROM tables").fetchall():
            try:
                self._restore(row, save)
            except pytoep.RecordError as error:  # it stays in the file, and the other tables play on
                logging.getLogger(__name__).warning("table %s cannot be opened: %s", row, error)

    def _restore(self, row: str, save: str) -> None:
        state = pytoep.from_json(save)
        kept = dict(state.extra)
        keys = kept.pop("keys")
        self._seat(Table(state, bots=bots_for(kept["players"]), **kept), row, keys)

    def _store(self, table: Table, row: str, keys: dict[str, int]) -> None:
        kept = {name: getattr(table, name) for name in ("names", "lang", "players", "number")}
        self._db.execute("REPLACE INTO tables VALUES (?, ?)", (row, table.state.to_json(kept | {"keys": keys})))

    def _seat(self, table: Table, row: str, keys: dict[str, int]) -> None:
        table.store, self._rows[table] = partial(self._store, table, row, keys), row
        self._seats |= {key: (table, seat) for key, seat in keys.items()}

    def _close_idle(self) -> None:
        for table in [table for table in self._rows if time.monotonic() - table.visited >= self.idle]:
            self._db.execute("DELETE FROM tables WHERE id = ?", (self._rows[table],))
            del self._rows[table]
        self._seats = {key: at for key, at in self._seats.items() if at[0] in self._rows}

    def open(self, table: Table) -> dict[int, str]:
        """A link for each seat that no bot plays."""
        self._close_idle()
        keys = {secrets.token_urlsafe(16): seat for seat in range(len(table.names)) if seat not in table.bots}
        if len(self._seats) + len(keys) > self.most_seats:
            raise HTTPException(503, "every table is taken: try again later")
        self._store(table, row := secrets.token_hex(8), keys)
        self._seat(table, row, keys)
        return {seat: f"/seat/{key}" for key, seat in keys.items()}

    def visit(self, key: str) -> tuple[Table, int]:
        if key not in self._seats:
            raise HTTPException(404, "this link leads to no seat: ask the host for yours")
        table, seat = self._seats[key]
        table.visited = time.monotonic()
        return table, seat
