"""The rows of the option `cards`: as people write them, and as the core has them. The core judges what they say."""

import re
from collections.abc import Iterator, Mapping

from pytoep._base.engine import CData, as_bits
from pytoep._util.checks import DASHES, bounded, quote, suggest
from pytoep.cards import Card
from pytoep.errors import NotationError, RulesError
from pytoep.tock._engine import ENGINE, RANKS

POWERS = {word: ENGINE.constant(f"power_{word}") for word in ("out", "sweep", "swap", "push", "burn")}
_DISTANCE = re.compile("[-+]?[0-9]{1,9}")


class Rows(Mapping[str, str]):
    """A frozen mapping from ranks to rows. Each is spelled in one way, so tables that say the same are equal."""

    def __init__(self, rows: object) -> None:
        if not isinstance(rows, Mapping):
            raise RulesError(f"cards must be a dict such as {{'Q': '12 -1'}}, not {quote(rows)}")
        found: dict[str, str] = {}
        for name, row in rows.items():
            if (rank := _rank(name)) in found:
                raise RulesError(f"cards has two rows for {rank}")
            found[rank] = _read(rank, row)
        self._rows = {rank: found[rank] for rank in RANKS if rank in found}

    def __getitem__(self, rank: str) -> str:
        return self._rows[rank]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __hash__(self) -> int:
        return hash(tuple(self._rows.items()))

    def __repr__(self) -> str:
        return repr(self._rows)


def _rank(name: object) -> str:
    try:
        card = Card(quote(name) if isinstance(name, int) else name)  # type: ignore[arg-type]
    except (NotationError, TypeError):
        raise RulesError(f"cards: {quote(name)} is not a rank: write A, 2 to 10, J, Q or K") from None
    if card.suit:
        raise RulesError(f"cards: {quote(name)} has a suit, and a row is for a whole rank")
    if card.rank == "X":
        raise RulesError("cards: the joker X takes no row, since it has the option joker")
    return card.rank


def _spelled(powers: int, distances: list[int]) -> str:
    words = [word for word, power in POWERS.items() if powers & power]
    first = words.count("out")
    return " ".join([*words[:first], *map(str, distances), *words[first:]])


def read_row(row: str) -> tuple[set[str], list[int]]:
    """The powers and the distances of a row whose words are known."""
    return POWERS.keys() & row.split(), [int(word) for word in row.split() if word not in POWERS]


def _for_core(row: str) -> tuple[int, list[int]]:
    words, distances = read_row(row)
    return sum(map(POWERS.__getitem__, words)), distances


def _read(rank: str, row: object) -> str:
    items = row if isinstance(row, list | tuple) else [row]
    if not all(isinstance(item, str | int) for item in items):
        raise RulesError(f"cards: the row of {rank} must be text such as 'out 1 11', not {quote(row)}")
    typed = " ".join(item if isinstance(item, str) else quote(item) for item in items)
    words = re.findall(r"[^\s,;]+", bounded(typed, f"cards: the row of {rank}", RulesError).translate(DASHES).lower())
    for word in words:
        if word not in POWERS and not _DISTANCE.fullmatch(word):
            raise RulesError(f"cards: {quote(word)} for {rank} is no distance and no power: {suggest(word, POWERS)}")
    return _spelled(*_for_core(" ".join(words)))


def write_rows(rows: Mapping[str, str], cards: CData) -> None:
    cards.ranks = as_bits(map(RANKS.index, rows))
    for rank, row in rows.items():
        powers, distances = _for_core(row)
        cards.rows[RANKS.index(rank)] = powers, (len(distances), distances[:2])


def text_of(row: CData) -> str:
    return _spelled(row.powers, list(row.distances.items[0 : row.distances.count]))
