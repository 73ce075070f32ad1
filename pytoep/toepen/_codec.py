"""A Toepen table as JSON fields, and back. The core checks whatever is read."""

from typing import Any

from pytoep._documents import Fields
from pytoep._engine import NO_CARD, SUITS, CData, as_bits, members, seat_or_nobody, seat_or_none
from pytoep.toepen._pack import ENGINE
from pytoep.toepen.moves import _NUMBERS, _WORDS
from pytoep.toepen.state import View
from pytoep.toepen.table import Phase

_NAMES = ENGINE.card_names
_SUIT_SETS = ["".join(SUITS[suit] for suit in members(suits)) for suits in range(16)]


def _names(cards: int) -> list[str]:
    return [_NAMES[card] for card in members(cards)]


def _bits(names: list[str]) -> int:
    return as_bits(map(ENGINE.number, names))


def write_table(view: View) -> dict[str, Any]:
    state, seen, players = view._state, view._c.seen, view.rules.players
    sizes = view.hand_sizes
    return {
        "phase": view.phase,
        "round": state.round,
        "stake": state.stake,
        "pot": state.pot,
        "scores": view.scores,
        "bets": view.bets,
        "in_game": view.in_game,
        "live": view.live,
        "knocker": view.knocker,
        "hand_sizes": sizes,
        "folded_sizes": [held - size for held, size in zip(view._c.hand_sizes, sizes, strict=False)],
        "put_away_sizes": list(seen.put_away_sizes[0:players]),
        "tricks": state.tricks,
        "trick": [(seat, str(card)) for seat, card in view.trick],
        "played": [[_NAMES[card] for card in cards if card != NO_CARD] for cards in seen.played[0:players]],
        "shown": [_names(cards) for cards in seen.shown[0:players]],
        "voids": [_SUIT_SETS[suits] for suits in seen.voids[0:players]],
        "declared": [_WORDS.get(word) for word in seen.declared[0:players]],
        "waiting": members(state.waiting),
        "undeclared": members(state.undeclared),
        "poor": members(state.poor),
        "due": seat_or_none(state.due),
    }


def write_secrets(view: View, seat: int | None) -> dict[str, Any]:
    if seat is None:
        return {"hand": [], "folded": [], "put_away": []}
    cards, live = _names(view._state.hands[seat]), seat in view.live
    put_away = _names(view._c.seen.put_away[seat])
    return {"hand": cards if live else [], "folded": [] if live else cards, "put_away": put_away}


def _read_seats(table: Fields, look: CData, seat: int) -> None:
    seen = look.seen
    look.state.scores[seat] = table["scores"][seat]
    look.state.bets[seat] = table["bets"][seat]
    look.hand_sizes[seat] = table["hand_sizes"][seat] + table["folded_sizes"][seat]
    seen.put_away_sizes[seat] = table["put_away_sizes"][seat]
    seen.played[seat] = [ENGINE.number(card) for card in table["played"][seat]]
    seen.shown[seat] = _bits(table["shown"][seat])
    seen.voids[seat] = as_bits(map(SUITS.index, table["voids"][seat]))
    seen.declared[seat] = 0 if table["declared"][seat] is None else _NUMBERS[table["declared"][seat]]


def read_table(table: Fields, look: CData, players: int) -> None:
    state = look.state
    look.seen.played = [[NO_CARD] * 4] * len(look.seen.played)
    state.trick, state.stock = [NO_CARD] * len(state.trick), [NO_CARD] * len(state.stock)
    state.phase = ENGINE.constant(f"phase_{Phase(table['phase'])}")
    for name in ("round", "stake", "pot", "tricks", "stock_size", "dealer"):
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


def read_secrets(secrets: Fields, look: CData, seat: int) -> None:
    look.state.hands[seat] = _bits(secrets["hand"]) | _bits(secrets["folded"])
    look.seen.put_away[seat] = _bits(secrets["put_away"])


def lay_stock(look: CData, cards: list[int]) -> None:
    look.state.stock = cards
