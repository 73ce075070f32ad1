"""A Toepen table as JSON fields, and back. The core checks whatever is read."""

from functools import lru_cache
from operator import sub
from typing import TYPE_CHECKING, Any

from pytoep._base.engine import NO_CARD, SUITS, CData, as_bits, members, seat_or_nobody, seat_or_none
from pytoep._core import ffi
from pytoep._util.json_values import read_integer, write_integer
from pytoep.toepen._engine import ENGINE
from pytoep.toepen.moves import _NUMBERS, _WORDS
from pytoep.toepen.state import View
from pytoep.toepen.table import Phase

if TYPE_CHECKING:
    from pytoep._formats.documents import Fields

_NAMES = ENGINE.card_names
_MAX_HAND = ENGINE.constant("max_hand")
_SUIT_SETS = ["".join(SUITS[suit] for suit in members(suits)) for suits in range(16)]
_SEAT_SETS = [members(seats) for seats in range(256)]


@lru_cache(maxsize=1024)
def _names(cards: int) -> tuple[str, ...]:
    return tuple([_NAMES[card] for card in members(cards)])


@lru_cache(maxsize=1024)
def _played(cards: bytes) -> tuple[str, ...]:
    return tuple([_NAMES[card] for card in cards if card != NO_CARD])


def _bits(names: list[str]) -> int:
    return as_bits(map(ENGINE.number, names))


def _rows(array: CData, players: int) -> list[tuple[str, ...]]:
    played = ffi.buffer(array)
    return [_played(played[first : first + _MAX_HAND]) for first in range(0, _MAX_HAND * players, _MAX_HAND)]


# Reading the core's arrays item by item is most of a view's cost, so they are read whole.
def write_table(view: View) -> dict[str, Any]:
    look, players = view._c, view.rules.players
    state, seen, sizes = look.state, look.seen, view.hand_sizes
    return {
        "phase": view.phase,
        "round": state.round,
        "stake": state.stake,
        "pot": write_integer(state.pot),
        "scores": list(map(write_integer, view.scores)) if view.rules.pot else view.scores,
        "bets": view.bets,
        "in_game": _SEAT_SETS[state.in_game],
        "live": _SEAT_SETS[state.live],
        "knocker": view.knocker,
        "knocks": view.knocks,
        "hand_sizes": sizes,
        "folded_sizes": list(map(sub, ffi.unpack(look.hand_sizes, players), sizes)),
        "put_away_sizes": ffi.unpack(seen.put_away_sizes, players),
        "tricks": state.tricks,
        "trick": [(seat, card._text) for seat, card in view.trick],
        "played": _rows(seen.played, players),
        "shown": list(map(_names, ffi.unpack(seen.shown, players))),
        "voids": [_SUIT_SETS[suits] for suits in ffi.unpack(seen.voids, players)],
        "declared": list(map(_WORDS.get, ffi.unpack(seen.declared, players))),
        "waiting": _SEAT_SETS[state.waiting],
        "undeclared": _SEAT_SETS[state.undeclared],
        "poor": _SEAT_SETS[state.poor],
        "due": seat_or_none(state.due),
    }


def has_recap(view: View) -> bool:
    return bool(view._c.seen.last_round.stake) or any(view._c.seen.outlasted)


def write_recap(view: View) -> dict[str, Any]:
    ended = view._c.seen.last_round
    if not ended.stake:
        return {"last_round": None}
    fields = {"played": _rows(ended.played, view.rules.players), "winner": ended.winner, "stake": ended.stake}
    return {"last_round": fields | {"live": _SEAT_SETS[ended.live], "shown": _names(ended.shown)}}


def write_secrets(view: View, seat: int | None) -> dict[str, Any]:
    if seat is None:
        return {"hand": [], "folded": [], "put_away": []}
    cards, live = _names(view._state.hands[seat]), seat in _SEAT_SETS[view._state.live]
    put_away = _names(view._c.seen.put_away[seat])
    return {"hand": cards if live else [], "folded": [] if live else cards, "put_away": put_away}


def _read_seats(table: "Fields", look: CData, seat: int) -> None:
    seen = look.seen
    look.state.scores[seat] = read_integer(table["scores"][seat])
    look.state.bets[seat] = table["bets"][seat]
    look.hand_sizes[seat] = table["hand_sizes"][seat] + table["folded_sizes"][seat]
    seen.put_away_sizes[seat] = table["put_away_sizes"][seat]
    seen.played[seat] = [ENGINE.number(card) for card in table["played"][seat]]
    seen.shown[seat] = _bits(table["shown"][seat])
    seen.knocks[seat] = as_bits(table["knocks"][seat]) if "knocks" in table else 0
    seen.voids[seat] = as_bits(map(SUITS.index, table["voids"][seat]))
    seen.declared[seat] = 0 if table["declared"][seat] is None else _NUMBERS[table["declared"][seat]]


def read_table(table: "Fields", look: CData, players: int) -> None:
    state = look.state
    look.seen.played = [[NO_CARD] * _MAX_HAND] * len(look.seen.played)
    state.trick, state.stock = [NO_CARD] * len(state.trick), [NO_CARD] * len(state.stock)
    state.phase = ENGINE.constant(f"phase_{Phase(table['phase'])}")
    state.pot = read_integer(table["pot"])
    for name in ("round", "stake", "tricks", "stock_size", "dealer"):
        setattr(state, name, table[name])
    for name in ("in_game", "live", "waiting", "undeclared", "poor", "winners"):
        setattr(state, name, as_bits(table[name]))
    for name in ("turn", "knocker", "due"):
        setattr(state, name, seat_or_nobody(table[name]))
    for seat in range(players):
        _read_seats(table, look, seat)
    for seat, card in table["trick"]:
        state.trick[seat] = ENGINE.number(card)
    state.in_trick = as_bits(seat for seat, _ in table["trick"])
    state.leader = seat_or_nobody(table["trick"][0][0] if table["trick"] else None)


def read_recap(table: "Fields", look: CData) -> None:
    if "standings" in table:
        out = {seat: place for seat, place in enumerate(table["standings"]) if not look.state.in_game >> seat & 1}
        for seat, place in out.items():
            look.seen.outlasted[seat] = sum(other > place for other in out.values())
    if "last_round" in table and (given := table["last_round"]) is not None:
        ended = look.seen.last_round
        ended.played = [[NO_CARD] * _MAX_HAND] * len(ended.played)
        for seat, cards in enumerate(given["played"]):
            ended.played[seat] = list(map(ENGINE.number, cards))
        ended.winner, ended.stake = given["winner"], given["stake"]
        ended.live, ended.shown = as_bits(given["live"]), _bits(given["shown"])


def read_secrets(secrets: "Fields", look: CData, seat: int) -> None:
    look.state.hands[seat] = _bits(secrets["hand"]) | _bits(secrets["folded"])
    look.seen.put_away[seat] = _bits(secrets["put_away"])


def set_ended(look: CData, ended: int) -> None:
    look.state.ended = ended


def set_stock(look: CData, cards: list[int]) -> None:
    look.state.stock = cards
