"""Every public call, given what it does not expect, works or raises a clear error and changes nothing."""

import gc
import inspect
from contextlib import suppress
from decimal import Decimal
from itertools import product

import numpy as np
import pytest

import pytoep
from pytoep import Batch, Card, IllegalMoveError, PytoepError, Reason, bots, spaces, tock, toepen
from pytoep._base import rules as base_rules
from tests.games import GAMES, played

HUGE = [2**31, 2**64, 10**5000]
ODD = [None, True, False, -1, -(2**63) - 1, -(10**5000), *HUGE, 1.0, float("nan"), Decimal(1), np.int8(-1)]
ODD += [np.float32(1), np.True_, np.array([0, 1]), np.array(0.5), "", "0", "\ud800", "x" * 1000, b"0", object(), int]
ODD += [[], [None], [[0]], [10**5000], [(0, 1, 2)], {}, {0: 0}, {0}, Card("X"), tock.Place(3), toepen.Pot()]
ODD += [tock.Rules(), toepen.Rules(), tock.Move("fold"), toepen.Move("fold"), toepen.State(seed=1).view(None)]
# Python's own error messages, which show that a bad value got past pytoep's checks.
UNCLEAR = ["object is not", "object has no", "has no len", "unhashable", "truth value", "Exceeds the limit", "cdata"]
UNCLEAR += ["not supported between", "unsupported operand", "only integer scalar", "interpreted as an integer"]
# Left to Python: the truth of an array, the name of a huge number, a bad path. And many games would really be played.
UNCHECKED = {"symbols": np.ndarray, "lang": np.ndarray, "names": list, "bots": list, "out": str, "games": int}


def usual_arguments(game, state):
    seat, move, view = state.turn, state.legal_moves()[0], state.view(state.turn)
    hands = ["As", "", "", ""] if game is tock else list(map(game.State(seed=1).hand, range(4)))
    usual = {"state": state, "view": view, "table": view, "rules": state.rules, "seat": seat, "move": move}
    usual |= {"card": "7", "hands": hands, "pawns": [""] * 4, "legs": (), "place": 3, "name": "standard", "options": {}}
    usual |= {"count": 1, "depth": 1, "games": 1, "size": 2, "game": 0, "seed": 1, "iterations": 2, "workers": 1}
    usual |= {"text": view.to_json(), "bots": [bots.RuleBot()], "actions": spaces.to_actions(view, move)}
    return usual | {"observations": spaces.observe(view), "max_moves": 5, "bot": bots.RuleBot()}


def calls(game):
    """Each public function that takes arguments, with a value for all of them, and the state that it is about."""
    state = played(game.State(seed=1), max_moves=9)
    usual, batch = usual_arguments(game, state), Batch(state.rules, 2, seed=1)
    functions = [game.State, game.Move, Card, tock.Place, Batch, bots.RandomBot, bots.RuleBot, bots.SearchBot]
    functions += [pytoep.perft, pytoep.perft_by_move, pytoep.playouts, pytoep.from_json, pytoep.arena]
    functions += [getattr(spaces, name) for name in spaces.__all__ if name.islower()]
    things = [state, usual["view"], usual["move"], Card("7h"), state.rules, batch, bots.SearchBot(2)]
    for thing in *things, state.events()[-1], IllegalMoveError(Reason.GAME_OVER):
        members = [getattr(thing, name) for name in dir(thing) if not name.startswith("_")]
        functions += filter(inspect.ismethod, members)
    for function in *functions, state.legal_moves, state.play:
        parameters = [p for p in inspect.signature(function).parameters.values() if p.kind is not p.VAR_KEYWORD]
        arguments = {p.name: usual.get(p.name, p.default) for p in parameters}
        if function.__name__ == "read":
            arguments["text"] = str(usual["move"])
        if function.__name__ == "in_order":
            arguments["cards"] = "7h"
        if arguments:
            yield state, function, {"actions": batch.random_actions()} if function == batch.step else arguments


def call(state, function, arguments):
    """Undoes any move or ending that the call makes."""
    bound = inspect.signature(function).bind_partial()
    bound.arguments.update(arguments)
    result = function(*bound.args, **bound.kwargs)
    if function in (state.play, state.end):
        state.undo()
    return result


@pytest.mark.parametrize("game", GAMES)
def test_any_value_for_any_argument_works_or_is_clearly_refused(game):
    for state, function, arguments in calls(game):
        before = state.copy()
        call(state, function, arguments)
        for name, odd in product(arguments, ODD):
            if isinstance(odd, UNCHECKED.get(name, ())):
                continue
            try:
                call(state, function, arguments | {name: odd})
            except (TypeError, ValueError, PytoepError) as error:
                assert len(str(error)) < 400, (function, name)
                assert not any(words in str(error) for words in UNCLEAR), (function, name)
        assert state == before


def plain(result):
    if isinstance(result, tuple):
        return tuple(map(plain, result))
    return result if isinstance(result, int | dict | tock.State | toepen.State) else str(result)


@pytest.mark.parametrize("game", GAMES)
def test_numpy_integers_are_integers_and_bools_are_not(game):
    for state, function, arguments in calls(game):
        for name in [name for name, value in arguments.items() if type(value) is int]:
            expected = plain(call(state, function, arguments))
            for kind in np.uint8, np.int64, np.array:
                assert plain(call(state, function, arguments | {name: kind(arguments[name])})) == expected
            with pytest.raises((TypeError, pytoep.SetupError), match="integer"):
                call(state, function, arguments | {name: True})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [-1, -2, 4, 256, 2**32, 2**64 - 1])
def test_no_other_number_stands_for_a_seat(game, seat):
    """In the core -1 is whoever is on turn, and -2 the host."""
    for state, function, arguments in calls(game):
        if function.__name__ in ("is_legal", "why_illegal"):
            assert not function.__self__.is_legal(arguments["move"], seat)
        elif "seat" in arguments:
            with pytest.raises(ValueError, match="seat"):
                call(state, function, arguments | {"seat": seat})


@pytest.mark.parametrize("game, other", [(tock, toepen), (toepen, tock)])
def test_a_move_from_elsewhere_is_played_only_if_it_is_legal_here(game, other):
    state = played(game.State(seed=1), max_moves=40)
    with pytest.raises(IllegalMoveError) as raised:
        state.play(other.Move("fold"))
    assert raised.value.reason is Reason.OTHER_GAME
    for preset in game.Rules.presets():
        for _, move in played(game.State(game.Rules.preset(preset), seed=2), max_moves=300).history:
            trial = state.copy()
            with suppress(IllegalMoveError):
                trial.play(move)
            assert trial.ply == state.ply + state.is_legal(str(move))


@pytest.mark.parametrize("game", GAMES)
def test_nothing_can_be_started_twice(game):
    rules = game.Rules(players=2)
    state = game.State(rules, seed=1)
    for thing, arguments in (state, ()), (state.view(0), ()), (Batch(rules, 1), (rules, 9)), (rules, ()):
        with pytest.raises(TypeError):
            thing.__init__(*arguments)
    with pytest.raises(TypeError, match="Pot cannot be changed"):
        toepen.Pot().__init__(ante=2)
    assert rules.players == 2
    assert played(state, max_moves=50) == played(game.State(game.Rules(players=2), seed=1), max_moves=50)


@pytest.mark.parametrize("game", GAMES)
def test_what_was_never_started_raises(game):
    state, view, rules, batch, move = map(object.__new__, (game.State, game.View, game.Rules, Batch, game.Move))
    uses = [state.legal_moves, state.undo, state.copy, state.key, view.legal_moves, view.sample, batch.reset]
    uses += [lambda: state.is_over, lambda: state.play(game.Move("fold")), lambda: pytoep.perft(state, 1)]
    uses += [lambda: game.State(rules), lambda: Batch(rules, 1), lambda: game.State().play(move)]
    for use in uses:
        with pytest.raises(AttributeError):
            use()


@pytest.mark.parametrize("game", GAMES)
def test_subclasses_play_the_same_game(game):
    class Rules(game.Rules):
        pass

    class Move(game.Move):
        pass

    class State(game.State):
        def __init__(self):
            super().__init__(Rules(players=2), seed=1)
            self.itself = self

        def play(self, move, seat=None):
            super().play(Move(str(move)), seat)

    state = played(State(), max_moves=80).copy()
    gc.collect()
    assert type(state) is State
    assert state.to_json() == played(game.State(game.Rules(players=2), seed=1), max_moves=80).to_json()


@pytest.mark.parametrize("game", GAMES)
def test_views_and_moves_outlive_their_state_and_its_rules(game):
    state = played(game.State(game.Rules(players=3), seed=1), max_moves=40)
    view, moves, copy, text = state.view(state.turn), state.legal_moves(), state.copy(), state.to_json()
    del state
    base_rules._compiled.cache_clear()
    gc.collect()
    others = [game.Rules(players=2), game.Rules(players=6)]  # these would take over memory that had been freed
    assert copy.rules not in others
    assert view.sample(1).legal_moves() == copy.legal_moves() == moves
    assert played(copy, max_moves=40) == played(pytoep.from_json(text), max_moves=40)
