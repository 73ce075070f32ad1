"""Ready tuples for the sets of moves that the core lists: they are the quickest for a game loop to choose from."""

from pytoep._engine import members
from pytoep.toepen._pack import ENGINE
from pytoep.toepen.moves import _CODE, Move

_BET = ENGINE.constant("bet")
_MOVES = [Move._of(_CODE.pack(number, 0)) for number in range(_BET)]
_CARDS = (1 << len(ENGINE.cards)) - 1


class _Listings(dict[int, tuple[Move, ...] | None]):
    def __missing__(self, listing: int) -> tuple[Move, ...] | None:
        if listing >> _BET:
            return None  # the amounts depend on the pot
        if (listing & _CARDS).bit_count() < 4:
            self[listing] = moves = tuple([_MOVES[number] for number in members(listing)])
            return moves
        # There are too many whole hands to keep, but each is one card and a shorter list.
        rest = listing & (listing - 1)
        return (_MOVES[(listing ^ rest).bit_length() - 1], *self[rest])  # type: ignore[misc]


LISTINGS = _Listings()
