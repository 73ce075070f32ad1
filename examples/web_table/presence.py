"""Who is at a table, going by the requests that their pages keep open."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic


class Presence:
    """A seat is away once no page of its own has waited for news in `away_after` seconds.

    It is overdue once the game has stood still for `patience` seconds, or four times as long if it is not away.
    """

    def __init__(self, away_after: float = 10, patience: float = 30) -> None:
        self.away_after, self.patience = away_after, patience
        self._pages: Counter[int] = Counter()
        self._seen: dict[int, float] = {}
        self._began = self._changed = monotonic()

    @contextmanager
    def of(self, seat: int) -> Iterator[None]:
        self._pages[seat] += 1
        try:
            yield
        finally:
            self._pages[seat] -= 1
            self._seen[seat] = monotonic()

    def restart_clock(self) -> None:
        self._changed = monotonic()

    def is_away(self, seat: int) -> bool:
        return not self._pages[seat] and monotonic() - self._seen.get(seat, self._began) >= self.away_after

    def is_overdue(self, seat: int) -> bool:
        return monotonic() - self._changed >= self.patience * (1 if self.is_away(seat) else 4)
