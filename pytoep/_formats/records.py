"""Saves and views as JSON, as docs/formats.md describes them."""

from typing import Any, Protocol

from pytoep._base import history
from pytoep._base.engine import HOST, SPECTATOR, CData, ended_by, generator_of, new_why, resigned_of
from pytoep._base.moves import LONGEST_MOVE
from pytoep._base.rules import BaseRules
from pytoep._base.state import AnyState
from pytoep._base.view import AnyView
from pytoep._formats.documents import (
    GAME,
    MOST_MOVES,
    TRACKER,
    VIEW,
    Fields,
    checked_extra,
    dump,
    open_document,
    verify_checksum,
)
from pytoep._games import GAMES
from pytoep._util.checks import quote, within
from pytoep._util.json_values import read_integer, write_integer
from pytoep._util.pickles import exported_from
from pytoep.errors import IllegalMoveError, NotationError, RecordError
from pytoep.tock import _codec as tock_codec
from pytoep.toepen import _codec as toepen_codec

_NEW = "new"  # a save's start when the generator deals the first cards too


class _Codec(Protocol):
    """A game's module that turns the core's view into JSON fields and back.

    The table is public, and the secrets are one seat's. The recap is what is kept of earlier rounds. It is public too.
    """

    def write_table(self, view: Any) -> dict[str, Any]: ...
    def write_secrets(self, view: Any, seat: int | None) -> dict[str, Any]: ...
    def has_recap(self, view: Any) -> bool: ...
    def write_recap(self, view: Any) -> dict[str, Any]: ...
    def read_recap(self, table: Fields, look: CData) -> None: ...
    def read_table(self, table: Fields, look: CData, players: int) -> None: ...
    def read_secrets(self, secrets: Fields, look: CData, seat: int) -> None: ...
    def set_ended(self, look: CData, ended: int) -> None: ...
    def set_stock(self, look: CData, cards: list[int]) -> None: ...


def _codec(rules: BaseRules) -> _Codec:
    return toepen_codec if rules._engine.name == "toepen" else tock_codec


def _table(view: AnyView, recap: bool) -> dict[str, Any]:
    fields = _codec(view.rules).write_table(view)
    fields.update(turn=view.turn, dealer=view.dealer, winners=view.winners, stock_size=view.stock_size)
    if recap:
        fields.update(_codec(view.rules).write_recap(view), standings=view.standings)
    return fields


def _ending(table: AnyState | AnyView) -> dict[str, Any]:
    return {"ended": {"resigned": table.resigned}} if table.was_ended else {}


def view_fields(view: AnyView, recap: bool = True) -> dict[str, Any]:
    fields, seat = _table(view, recap), view.seat
    fields.update(_codec(view.rules).write_secrets(view, seat))
    fields.update(seat=seat, ply=write_integer(view.ply), teams=view.teams, is_over=view.is_over, **_ending(view))
    return fields


def write_view(view: AnyView) -> str:
    return dump(VIEW, view.rules, view_fields(view))


def _position(state: AnyState, game: CData) -> dict[str, Any]:
    """The JSON fields of a game struct under this state's rules: everything except its generator."""
    rules, engine = state.rules, state._engine
    look, codec = engine.new("view"), _codec(rules)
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
    if shuffles == 1 and start == _position(state, _new_game(state.rules, generator_of(key))):
        start, shuffles = _NEW, 0
    return {
        "generator": {"algorithm": "chacha20", "key": key.hex(), "shuffles": write_integer(shuffles)},
        "start": start,
    }


def _moves(state: AnyState) -> list[tuple[int, str]]:
    move_type = state._move_type
    return [(seat, move_type._text_of(code)) for seat, code in history.moves(state.rules, state._last_page())]


def write_game(state: AnyState, extra: Any) -> str:
    state = state._moment()
    if state.ply > MOST_MOVES:
        raise RecordError(f"a save holds at most {MOST_MOVES:,} moves, and this game has {state.ply:,}")
    fields = {} if extra is None else {"extra": checked_extra(extra)}
    return dump(
        GAME,
        state.rules,
        {
            **fields,
            **start_fields(state),
            "dealt": history.dealt(state.rules, state._last_page()),
            "moves": _moves(state),
            **_ending(state),
        },
    )


def _read_ending(document: Fields, rules: BaseRules) -> int:
    """As a state's `ended`. In version 1, a field of that name is the host's own."""
    if document["version"] == 1:
        return 0
    ending = Fields(document["ended"], "ended")
    with ending.reading():
        seat = ending["resigned"]
        return ended_by(None if seat is None else within(seat, "seat", 0, rules.players - 1))


def _read_table(table: Fields, rules: BaseRules, viewer: int, ended: int) -> CData:
    look = rules._engine.new("view")
    look.seat = viewer
    with table.reading():
        _codec(rules).read_table(table, look, rules.players)
        _codec(rules).read_recap(table, look)
        _codec(rules).set_ended(look, ended if table["phase"] == "over" else 0)
    return look


def _read_secrets(secrets: Fields, rules: BaseRules, look: CData, seat: int) -> None:
    with secrets.reading():
        _codec(rules).read_secrets(secrets, look, seat)


def _read_view(document: Fields, state_type: type[AnyState], rules: BaseRules) -> AnyView:
    with document.reading():
        ply = within(read_integer(document["ply"]), "ply", 0, 2**63)
        seat = SPECTATOR if document["seat"] is None else within(document["seat"], "seat", 0, rules.players - 1)
    ended = _read_ending(document, rules)
    look, why = _read_table(document, rules, seat, ended), new_why()
    if seat != SPECTATOR:
        _read_secrets(document, rules, look, seat)
    if rules._engine.verify(rules._c, look, why):
        raise RecordError(f"the table: {rules._engine.fault(why, secret=True)}")
    view: AnyView = state_type._view_type._of(rules, look, ply)
    if ended and not view.was_ended:
        raise RecordError("ended: does not agree with the rest")
    document.expect(view_fields(view))
    return view


def _read_generator(fields: Fields) -> CData:
    if fields["algorithm"] != "chacha20":
        raise RecordError(f"{fields.where}: is not chacha20")
    with fields.reading():
        generator = generator_of(b"")
        generator.key[0:32] = bytes.fromhex(fields["key"])
        generator.shuffles = within(read_integer(fields["shuffles"]), "shuffles", 0, 2**64 - 1)
    return generator


def _read_start(document: Fields, state_type: type[AnyState], rules: BaseRules) -> AnyState:
    generator = _read_generator(Fields(document["generator"], "generator"))
    if document["start"] == _NEW:
        return state_type._of(rules, _new_game(rules, generator))
    engine, start = rules._engine, Fields(document["start"], "start")
    look = _read_table(start, rules, HOST, _read_ending(document, rules))
    with start.reading():
        for seat, secrets in zip(range(rules.players), start["seats"], strict=True):
            _read_secrets(Fields(secrets, f"start.seats[{seat}]"), rules, look, seat)
        _codec(rules).set_stock(look, [engine.number(card) for card in reversed(start["stock"])])
    game, why = engine.new("game"), new_why()
    if engine.restore(rules._c, game, look, generator, why):
        raise RecordError(f"start: {engine.fault(why, secret=True)}")
    state = state_type._of(rules, game)
    start.expect(_position(state, game))
    return state


def _replay(state: AnyState, moves: object) -> None:
    if not isinstance(moves, list) or len(moves) > MOST_MOVES:
        raise RecordError(f"moves: must be a list of at most {MOST_MOVES:,} moves")
    move_type = state._move_type
    for ply, pair in enumerate(moves):
        seat, text = pair if type(pair) is list and len(pair) == 2 else (None, None)
        if type(seat) is not int or type(text) is not str or len(text) > LONGEST_MOVE:
            raise RecordError(f"moves[{ply}]: is not a seat and a move")
        try:
            state.play(move_type._cached(text), seat)
        except NotationError:  # its message quotes the text, and a gift is a hidden card
            raise RecordError(f"moves[{ply}]: is not a move of {state._engine.name.title()}") from None
        except IllegalMoveError as error:
            raise RecordError(f"moves[{ply}]: seat {quote(seat)} cannot play it: {error}") from None


def _read_game(document: Fields, state_type: type[AnyState], rules: BaseRules) -> AnyState:
    state = _read_start(document, state_type, rules)
    _replay(state, document["moves"])
    if (ended := _read_ending(document, rules)) and not state.was_ended:  # a sampled world may start so
        with document.reading():
            state.end(resigned_of(ended))
    document.expect({"dealt": history.dealt(state.rules, state._last_page())})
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
    document = open_document(text)
    if not isinstance(document["game"], str) or document["game"] not in GAMES:
        raise RecordError(f"game: {quote(document['game'])} is neither toepen nor tock")
    game = GAMES[document["game"]]
    with document.reading():
        rules = game.Rules.from_dict(document["rules"])
    found: object
    if document["format"] == TRACKER:
        from pytoep._formats.trackers import read_tracker

        found = read_tracker(document, rules)
    else:
        read = _read_game if document["format"] == GAME else _read_view
        found = read(document, game.State, rules)
    verify_checksum(document)
    return found
