"""Which link is which seat, and which rooms are in memory."""

import logging
import secrets
import time
from collections import OrderedDict
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException

from pytoep import RecordError

from .room import Room
from .storage import Storage


class Lobby:
    """A room leaves memory once nobody has looked for `idle` seconds, and comes back from the file when somebody does.

    No room is opened while those in memory have `most_seats` people.
    """

    def __init__(self, most_seats: int = 1000, idle: float = 15 * 60, path: str | None = None) -> None:
        self.most_seats, self.idle, self.storage = most_seats, idle, Storage(path)
        self._visited: OrderedDict[Room, float] = OrderedDict()  # the longest ago first
        # An idle room that its bots or a request still use is found here, so that no game is in memory twice.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()

    def _keep(self, room: Room) -> None:
        room.store, self._rooms[room.id] = self.storage.save, room
        self._visited[room] = time.monotonic()
        self._visited.move_to_end(room)

    def _drop_idle(self) -> None:
        while self._visited and time.monotonic() - next(iter(self._visited.values())) >= self.idle:
            self._visited.popitem(last=False)

    async def open(self, room: Room) -> dict[int, str]:
        """A link for each seat that no bot plays."""
        self._drop_idle()
        if sum(len(one.people) for one in [*self._visited, room]) > self.most_seats:
            raise HTTPException(503, "every table is taken: try again later")
        keys = {secrets.token_urlsafe(16): seat for seat in room.people}
        await self.storage.add_room(room, keys)
        self._keep(room)
        return {seat: f"/seat/{key}" for key, seat in keys.items()}

    def visit(self, key: str) -> tuple[Room, int]:
        self._drop_idle()
        if (found := self.storage.seat(key)) is None:
            raise HTTPException(404, "this link leads to no seat: ask the host for yours")
        room_id, seat = found
        try:
            room = self._rooms.get(room_id) or self.storage.room(room_id)
        except RecordError as error:  # its message is for the host, since it may be about any seat's cards
            logging.getLogger(__name__).warning("table %s cannot be opened: %s", room_id, error)
            raise HTTPException(503, "this table's game is damaged: tell the host") from None
        self._keep(room)
        return room, seat
