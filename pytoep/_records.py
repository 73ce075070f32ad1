"""Saves and views as JSON, as docs/formats.md describes them."""

from functools import lru_cache
from importlib import import_module
from typing import Any

from pytoep import _story
from pytoep._checks import quote, within
from pytoep._core import ffi, lib
from pytoep._documents import MOST_MOVES, Fields, check_seal, open_document, seal
from pytoep._engine import HOST, SPECTATOR, CData, new_why
from pytoep._rules import BaseRules
from pytoep._state import BaseState
from pytoep._view import BaseView
from pytoep.errors import PytoepError, RecordError

State = BaseState[Any, Any, Any]
View = BaseView[Any, Any]

_GAME, _VIEW = "pytoep.game", "pytoep.view"
_GAMES = ("toepen", "tock")


@lru_cache
def _codec(name: str) -> Any:
    """The game's module that turns the core's view into JSON fields and back."""
    return import_module(f"pytoep.{name}._codec")


@lru_cache(maxsize=64)
def _heading(rules: BaseRules) -> dict[str, Any]:
    return {"game": rules._engine.name, "rules": rules.to_dict()}


def _table(view: View) -> dict[str, Any]:
    shared = {
        "turn": view.turn,
        "dealer": view.dealer,
        "winners": view.winners,
        "stock_size": view.stock_size,
    }
    return shared | _codec(view._engine.name).write_table(view)  # type: ignore[no-any-return]


def _view_fields(view: View) -> dict[str, Any]:
    own = _codec(view._engine.name).write_secrets(view, view.seat)
    mine = {"seat": view.seat, "ply": view.ply, "teams": view.teams, "is_over": view.is_over}
    return {**_heading(view.rules), **_table(view), **own, **mine}


def write_view(view: View) -> str:
    return seal(_VIEW, _view_fields(view))


def beginning(state: State) -> dict[str, Any]:
    """The position that the game started from, and the generator as it was then."""
    rules, engine = state.rules, state._engine
    game, look = _story.first_game(rules, state._last_page()), engine.new("view")
    engine.look(rules._c, game, HOST, look)
    view, codec = state._view_type._of(rules, look, 0), _codec(engine.name)
    start = _table(view) | {
        "seats": [codec.write_secrets(view, seat) for seat in range(rules.players)],
        "stock": [engine.card_names[card] for card in view._state.stock[0 : view.stock_size]][::-1],
    }
    key, shuffles = bytes(game.generator.key).hex(), game.generator.shuffles
    return {"start": start, "generator": {"algorithm": "chacha20", "key": key, "shuffles": shuffles}}


def _dealt(state: State) -> dict[str, str]:
    """By ply, the cards that the move made leave the stock: each seat's, in the order they were dealt."""
    names = state._engine.card_names
    dealt: dict[str, str] = {}
    kinds = (lib.PT_EVENT_CARDS_DEALT, lib.PT_EVENT_CARDS_DRAWN)
    for told in _story.told(state.rules, state._last_page(), 0, HOST):
        if told.type in kinds:
            cards = f"{told.seat}: {' '.join([names[card] for card in told.items])}"
            ply = str(told.ply)
            dealt[ply] = f"{dealt[ply]}, {cards}" if ply in dealt else cards
    return dealt


def write_game(state: State) -> str:
    if state.ply > MOST_MOVES:
        raise RecordError(f"a save holds at most {MOST_MOVES:,} moves, and this game has {state.ply:,}")
    moves = [(seat, str(move)) for seat, move in state.history]
    return seal(_GAME, {**_heading(state.rules), **beginning(state), "dealt": _dealt(state), "moves": moves})


def _read_table(table: Fields, rules: BaseRules, viewer: int) -> CData:
    look = rules._engine.new("view")
    look.seat = viewer
    with table.reading():
        _codec(rules._engine.name).read_table(table, look, rules.players)
    return look


def _read_secrets(secrets: Fields, rules: BaseRules, look: CData, seat: int) -> None:
    with secrets.reading():
        _codec(rules._engine.name).read_secrets(secrets, look, seat)


def _read_view(document: Fields, state_type: type[State], rules: BaseRules) -> View:
    with document.reading():
        ply = within(document["ply"], "ply", 0, 2**63)
        seat = SPECTATOR if document["seat"] is None else within(document["seat"], "seat", 0, rules.players - 1)
    look, why = _read_table(document, rules, seat), new_why()
    if seat != SPECTATOR:
        _read_secrets(document, rules, look, seat)
    if rules._engine.verify(rules._c, look, why):
        raise RecordError(f"the table: {rules._engine.fault(why, secret=True)}")
    view: View = state_type._view_type._of(rules, look, ply)
    document.expect({name: value for name, value in _view_fields(view).items() if name != "rules"})
    return view


def _read_generator(fields: Fields) -> CData:
    with fields.reading():
        generator = ffi.new("pt_generator *")
        generator.key[0:32] = bytes.fromhex(fields["key"])
        generator.shuffles = fields["shuffles"]
    fields.expect({"algorithm": "chacha20"})
    return generator


def _read_start(document: Fields, state_type: type[State], rules: BaseRules) -> State:
    engine, start = rules._engine, Fields(document["start"], "start")
    look = _read_table(start, rules, HOST)
    with start.reading():
        for seat, secrets in zip(range(rules.players), start["seats"], strict=True):
            _read_secrets(Fields(secrets, f"start.seats[{seat}]"), rules, look, seat)
        _codec(engine.name).lay_stock(look, [engine.number(card) for card in reversed(start["stock"])])
    game, why = engine.new("game"), new_why()
    if engine.restore(rules._c, game, look, _read_generator(Fields(document["generator"], "generator")), why):
        raise RecordError(f"start: {engine.fault(why, secret=True)}")
    state = state_type._of(rules, game)
    start.expect(beginning(state)["start"])
    return state


def _replay(state: State, moves: object) -> None:
    if not isinstance(moves, list) or len(moves) > MOST_MOVES:
        raise RecordError(f"moves: must be a list of at most {MOST_MOVES:,} moves")
    for ply, pair in enumerate(moves):
        if not isinstance(pair, list) or len(pair) != 2 or type(pair[0]) is not int or type(pair[1]) is not str:
            raise RecordError(f"moves[{ply}]: is not a seat and a move")
        try:
            state.play(pair[1], pair[0])
        except PytoepError as error:
            raise RecordError(f"moves[{ply}]: seat {quote(pair[0])} cannot play it: {error}") from None


def _read_game(document: Fields, state_type: type[State], rules: BaseRules) -> State:
    state = _read_start(document, state_type, rules)
    _replay(state, document["moves"])
    saved, dealt = Fields(document["dealt"], "dealt"), _dealt(state)
    if saved.data != dealt:
        saved.expect(dealt)
        raise RecordError("dealt: has cards that the moves do not deal")
    return state


def from_json(text: str | bytes) -> Any:
    """The `State` or `View`, of either game, that `to_json` wrote.

    A save is replayed and checked. Anything wrong with the text raises `RecordError`.
    """
    document = open_document(text, (_GAME, _VIEW))
    if document["game"] not in _GAMES:
        raise RecordError(f"game: {quote(document['game'])} is neither toepen nor tock")
    game = import_module(f"pytoep.{document['game']}")
    with document.reading():
        rules = game.Rules.from_dict(document["rules"])
    read = _read_game if document["format"] == _GAME else _read_view
    found = read(document, game.State, rules)
    check_seal(document)
    return found


from_json.__module__ = "pytoep"  # pickles name it, and must outlive this file's name
