"""Saves and views as JSON, as docs/formats.md describes them."""

from functools import lru_cache
from typing import Any

from pytoep._base import history
from pytoep._base.descriptor import REGISTERED, AnyDescriptor
from pytoep._base.engine import HOST, SPECTATOR, CData, new_why
from pytoep._base.moves import parsed_move
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState
from pytoep._base.view import AnyView
from pytoep._core import ffi, lib
from pytoep._formats.documents import (
    MOST_MOVES,
    VERSION,
    Fields,
    dump_indented,
    dump_line,
    open_document,
    verify_checksum,
)
from pytoep._formats.extra import checked_extra
from pytoep._formats.trackers import TRACKER, read_tracker
from pytoep._util.checks import quote, within
from pytoep._util.json_values import read_integer, write_integer
from pytoep._util.lazy import exported_from
from pytoep.errors import IllegalMoveError, NotationError, RecordError

_GAME, _VIEW = "pytoep.game", "pytoep.view"
_NEW = "new"  # a save's start when the generator deals the first cards too
_LONGEST_MOVE = 80


# The same moves come up again and again, within a game and from one to the next.
@lru_cache(maxsize=8192)
def _move_text(game: AnyDescriptor, code: bytes) -> str:
    return str(game.move_type._of(code))


def _table(view: AnyView, recap: bool) -> dict[str, Any]:
    fields = view._descriptor.codec.write_table(view)
    fields.update(turn=view.turn, dealer=view.dealer, winners=view.winners, stock_size=view.stock_size)
    if recap:
        fields.update(view._descriptor.codec.write_recap(view), standings=view.standings)
    return fields


def _view_fields(view: AnyView, recap: bool = True) -> dict[str, Any]:
    fields, seat = _table(view, recap), view.seat
    fields.update(view._descriptor.codec.write_secrets(view, seat))
    fields.update(seat=seat, ply=write_integer(view.ply), teams=view.teams, is_over=view.is_over)
    return fields


def write_view(view: AnyView, recap: bool = True) -> str:
    fields = _view_fields(view, recap)
    fields.update(format=_VIEW, version=VERSION, game=view._engine.name, rules=None)
    return dump_line(fields, view._rules._json)


def _position(state: AnyState, game: CData) -> dict[str, Any]:
    """The JSON fields of a game struct under this state's rules: everything except its generator."""
    rules, engine = state.rules, state._engine
    look, codec = engine.new("view"), rules._descriptor.codec
    engine.look(rules._c, game, HOST, look)
    view = state._view_type._of(rules, look, 0)
    return _table(view, codec.has_recap(view)) | {
        "seats": [codec.write_secrets(view, seat) for seat in range(rules.players)],
        "stock": [engine.card_names[card] for card in view._state.stock[0 : view.stock_size]][::-1],
    }


def _new_game(rules: BaseRules, generator: CData) -> CData:
    game = rules._engine.new("game")
    rules._engine.start(rules._c, game, generator)
    return game


def start_fields(state: AnyState) -> dict[str, Any]:
    """The position that the game started from, and the generator as it was then."""
    game = history.first_game(state.rules, state._last_page())
    key, shuffles = bytes(game.generator.key), game.generator.shuffles
    start: object = _position(state, game)
    if shuffles == 1 and start == _position(state, _new_game(state.rules, ffi.new("pt_generator *", [key]))):
        start, shuffles = _NEW, 0
    return {
        "generator": {"algorithm": "chacha20", "key": key.hex(), "shuffles": write_integer(shuffles)},
        "start": start,
    }


def _dealt(state: AnyState) -> list[dict[str, Any]]:
    """Every deal's hands and every draw from the stock, in order."""
    name, players = state._engine.card_names.__getitem__, state.rules.players
    dealt: list[dict[str, Any]] = []
    for ply, kind, seat, *_, cards in history.dealing(state.rules, state._last_page()):
        if kind == lib.PT_EVENT_CARDS_DEALT:
            dealt[-1]["ply"] = ply  # later than the round's start, if seats were asked to knock blind
            dealt[-1]["hands"][seat] = " ".join(map(name, cards))
        elif kind == lib.PT_EVENT_CARDS_DRAWN:
            dealt.append({"ply": ply, "seat": seat, "drawn": " ".join(map(name, cards))})
        elif kind == lib.PT_EVENT_DEAL_STARTED:
            dealt.append({"ply": ply, "hands": [""] * players})
    return dealt


def _moves(state: AnyState) -> list[tuple[int, str]]:
    game = state._descriptor
    return [(seat, _move_text(game, code)) for seat, code in history.moves(state.rules, state._last_page())]


def write_game(state: AnyState, extra: Any) -> str:
    state = state._moment()
    if state.ply > MOST_MOVES:
        raise RecordError(f"a save holds at most {MOST_MOVES:,} moves, and this game has {state.ply:,}")
    rules = state.rules._plain().to_dict()
    heading = {"format": _GAME, "version": VERSION, "game": state._engine.name, "rules": rules}
    if extra is not None:
        heading["extra"] = checked_extra(extra)
    return dump_indented({**heading, **start_fields(state), "dealt": _dealt(state), "moves": _moves(state)})


def _read_table(table: Fields, rules: BaseRules, viewer: int) -> CData:
    look = rules._engine.new("view")
    look.seat = viewer
    with table.reading():
        rules._descriptor.codec.read_table(table, look, rules.players)
        rules._descriptor.codec.read_recap(table, look)
    return look


def _read_secrets(secrets: Fields, rules: BaseRules, look: CData, seat: int) -> None:
    with secrets.reading():
        rules._descriptor.codec.read_secrets(secrets, look, seat)


def _read_view(document: Fields, state_type: type[AnyState], rules: BaseRules) -> AnyView:
    with document.reading():
        ply = within(read_integer(document["ply"]), "ply", 0, 2**63)
        seat = SPECTATOR if document["seat"] is None else within(document["seat"], "seat", 0, rules.players - 1)
    look, why = _read_table(document, rules, seat), new_why()
    if seat != SPECTATOR:
        _read_secrets(document, rules, look, seat)
    if rules._engine.verify(rules._c, look, why):
        raise RecordError(f"the table: {rules._engine.fault(why, secret=True)}")
    view: AnyView = state_type._view_type._of(rules, look, ply)
    document.expect(_view_fields(view))
    return view


def _read_generator(fields: Fields) -> CData:
    if fields["algorithm"] != "chacha20":
        raise RecordError(f"{fields.where}: is not chacha20")
    with fields.reading():
        generator = ffi.new("pt_generator *")
        generator.key[0:32] = bytes.fromhex(fields["key"])
        generator.shuffles = within(read_integer(fields["shuffles"]), "shuffles", 0, 2**64 - 1)
    return generator


def _read_start(document: Fields, state_type: type[AnyState], rules: BaseRules) -> AnyState:
    generator = _read_generator(Fields(document["generator"], "generator"))
    if document["start"] == _NEW:
        return state_type._of(rules, _new_game(rules, generator))
    engine, start = rules._engine, Fields(document["start"], "start")
    look = _read_table(start, rules, HOST)
    with start.reading():
        for seat, secrets in zip(range(rules.players), start["seats"], strict=True):
            _read_secrets(Fields(secrets, f"start.seats[{seat}]"), rules, look, seat)
        rules._descriptor.codec.set_stock(look, [engine.number(card) for card in reversed(start["stock"])])
    game, why = engine.new("game"), new_why()
    if engine.restore(rules._c, game, look, generator, why):
        raise RecordError(f"start: {engine.fault(why, secret=True)}")
    state = state_type._of(rules, game)
    start.expect(_position(state, game))
    return state


def _replay(state: AnyState, moves: object) -> None:
    if not isinstance(moves, list) or len(moves) > MOST_MOVES:
        raise RecordError(f"moves: must be a list of at most {MOST_MOVES:,} moves")
    game = state._descriptor
    for ply, pair in enumerate(moves):
        seat, text = pair if type(pair) is list and len(pair) == 2 else (None, None)
        if type(seat) is not int or type(text) is not str or len(text) > _LONGEST_MOVE:
            raise RecordError(f"moves[{ply}]: is not a seat and a move")
        try:
            state.play(parsed_move(game, text), seat)
        except NotationError:  # its message quotes the text, and a gift is a hidden card
            raise RecordError(f"moves[{ply}]: is not a move of {state._engine.name.title()}") from None
        except IllegalMoveError as error:
            raise RecordError(f"moves[{ply}]: seat {quote(seat)} cannot play it: {error}") from None


def _read_game(document: Fields, state_type: type[AnyState], rules: BaseRules) -> AnyState:
    state = _read_start(document, state_type, rules)
    _replay(state, document["moves"])
    document.expect({"dealt": _dealt(state)})
    if "extra" in document:
        try:
            state.extra = document["extra"]
        except ValueError as error:
            raise RecordError(str(error)) from None
    return state


@exported_from("pytoep")
def from_json(text: str | bytes) -> Any:
    """Reads the `State`, `View` or `Tracker`, of either game, that `to_json` wrote.

    A save is replayed and checked. Anything wrong with the text raises `RecordError`.
    """
    document = open_document(text, (_GAME, _VIEW, TRACKER))
    if not isinstance(document["game"], str) or document["game"] not in REGISTERED:
        raise RecordError(f"game: {quote(document['game'])} is neither toepen nor tock")
    game = REGISTERED[document["game"]]
    with document.reading():
        rules = game.rules_type.from_dict(document["rules"])
    read = _read_game if document["format"] == _GAME else _read_view
    found = read_tracker(document, rules) if document["format"] == TRACKER else read(document, game.state_type, rules)
    verify_checksum(document)
    return found
