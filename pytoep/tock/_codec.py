"""A Tock table as JSON fields, and back. The core checks whatever is read."""

import struct
from functools import lru_cache
from itertools import chain
from operator import getitem, itemgetter
from typing import TYPE_CHECKING, Any

from pytoep._base.engine import NO_CARD, CData, as_bits, members, seat_or_nobody
from pytoep._core import ffi
from pytoep._formats import older
from pytoep.tock._engine import ENGINE, RANKS
from pytoep.tock.moves import Move
from pytoep.tock.places import _PLACES, Place
from pytoep.tock.state import View
from pytoep.tock.table import Phase

if TYPE_CHECKING:
    from pytoep._formats.documents import Fields

_NAMES = ENGINE.card_names
_HAND = ENGINE.constant("hand")
_IN_ORDER = itemgetter(*sorted(range(len(_NAMES)), key=ENGINE.cards.__getitem__))
_COPIES = _IN_ORDER([[(name,) * copies for copies in range(7)] for name in _NAMES])
_PLACE_NAMES = {code: str(place) for code, place in _PLACES.items()}


# Reading the core's arrays item by item is most of a view's cost, so they are read whole, as bytes.
@lru_cache(maxsize=256)
def _lacks(slots: bytes) -> tuple[tuple[str, ...], ...]:
    return tuple([tuple(map(_ranks, filter(None, seat))) for seat in struct.iter_unpack(f"={_HAND}H", slots)])


@lru_cache(maxsize=256)
def _ranks(ranks: int) -> str:
    return " ".join(RANKS[rank] for rank in members(ranks))


def write_table(view: View) -> dict[str, Any]:
    look, players, last = view._c, view.rules.players, view.last_move
    seen = look.seen
    face_up = list(chain.from_iterable(map(getitem, _COPIES, _IN_ORDER(ffi.buffer(seen.face_up)[:]))))
    places = [_PLACE_NAMES[code] for code in memoryview(ffi.buffer(look.pawns)).cast("H")[: 4 * players]]
    return {
        "phase": view.phase,
        "deal": seen.deal,
        "scores": view.scores,
        "hand_sizes": view.hand_sizes,
        "pawns": [places[first : first + 4] for first in range(0, len(places), 4)],
        "seen": face_up,
        **({"face_down": seen.face_down} if seen.face_down else {}),
        "gifts": [None if card == NO_CARD else _NAMES[card] for card in ffi.buffer(seen.gave)[:players]],
        **({"waiting": members(look.waiting)} if look.waiting else {}),
        "lacks": _lacks(ffi.buffer(seen.lacks)[:])[:players],
        "last_move": last and (last[0], str(last[1])),
    }


def has_recap(view: View) -> bool:
    return False


def write_recap(view: View) -> dict[str, Any]:
    return {}


def write_secrets(view: View, seat: int | None) -> dict[str, Any]:
    return {"hand": [] if seat is None else [card._text for card in view._hand(seat)]}


def _read_seats(table: "Fields", look: CData, seat: int) -> None:
    look.scores[seat] = table["scores"][seat]
    look.hand_sizes[seat] = table["hand_sizes"][seat]
    look.pawns[seat] = [Place(place)._code for place in table["pawns"][seat]]
    look.seen.lacks[seat] = [as_bits(map(RANKS.index, ranks.split())) for ranks in table["lacks"][seat]]
    if table["gifts"][seat] is not None:
        look.seen.gave[seat] = ENGINE.number(table["gifts"][seat])


def read_table(table: "Fields", look: CData, players: int) -> None:
    seen = look.seen
    look.hands = [[NO_CARD] * len(hand) for hand in look.hands]
    look.stock, seen.gave = [NO_CARD] * len(look.stock), [NO_CARD] * len(seen.gave)
    look.phase = ENGINE.constant(f"phase_{Phase(table['phase'])}")
    look.turn = seat_or_nobody(table["turn"])
    look.dealer = table["dealer"]
    look.winners = as_bits(table["winners"])
    if "waiting" in table:
        look.waiting = as_bits(table["waiting"])
    elif table["phase"] == Phase.GIVE:
        look.waiting = as_bits(older.givers_in_turn(look.turn, look.dealer, players))
    look.stock_size = table["stock_size"]
    seen.deal = table["deal"]
    if "face_down" in table:
        seen.face_down = table["face_down"]
    for seat in range(players):
        _read_seats(table, look, seat)
    for card in table["seen"]:
        seen.face_up[ENGINE.number(card)] += 1
    mover, move = table["last_move"] or (None, "")
    seen.last_seat = seat_or_nobody(mover)
    if mover is not None:
        ffi.buffer(ffi.addressof(seen, "last_move"))[:] = Move(move)._code


def read_recap(table: "Fields", look: CData) -> None:
    """The standings follow from the board."""


def read_secrets(secrets: "Fields", look: CData, seat: int) -> None:
    look.hands[seat] = sorted(ENGINE.number(card) for card in secrets["hand"])


def set_ended(look: CData, ended: int) -> None:
    look.ended = ended


def set_stock(look: CData, cards: list[int]) -> None:
    look.stock = cards
