"""A move list's `in`, `index` and `count` agree with `is_legal`, and `listed` finds the entry."""

import copy
import pickle
import random

import pytest

from pytoep import Card, IllegalMoveError, NotationError, Reason, bots, tock, toepen
from tests.games import EFFORT, PRESETS, random_game


@pytest.fixture
def duel():
    return toepen.State.setup(toepen.Rules(players=2), hands=["10h Kd As Ad", "Jh Kh Jd Ah"])


@pytest.fixture
def seven():
    return tock.State.setup(pawns=["12 30", "", "", ""], hands=["7h 7s", "2c", "3c", "5d"])


@pytest.mark.parametrize("move", ["10h", "10H", " th ", "10♥", "10", Card("10h"), Card("10"), toepen.Move("10")])
def test_any_spelling_of_a_card_is_found(duel, move):
    for table in duel, duel.view(0):
        moves = table.legal_moves()
        assert (move in moves, moves.count(move), str(moves[moves.index(move)])) == (True, 1, "10h")
        assert table.listed(move) == toepen.Move("10h")


@pytest.mark.parametrize("move", ["Jh", "A", "call", "nonsense", "", None, 0, b"10h", tock.Move("fold"), ["10h"]])
def test_what_is_not_legal_is_not_found(duel, move):
    moves = duel.legal_moves()
    assert (move in moves, moves.count(move)) == (False, 0)
    with pytest.raises(ValueError, match="not a legal move"):
        moves.index(move)


def test_listed_refuses_as_play_does(duel):
    for move, reason in ("Jh", Reason.CARD_NOT_HELD), (tock.Move("fold"), Reason.OTHER_GAME):
        with pytest.raises(IllegalMoveError) as raised:
            duel.listed(move)
        assert raised.value.reason is reason
    with pytest.raises(NotationError):
        duel.listed("nonsense")
    with pytest.raises(IllegalMoveError, match="its own seat"):
        duel.view(None).listed("10h")


def test_index_takes_bounds(duel):
    moves = duel.legal_moves()
    place = moves.index("10H")
    assert moves.index("10H", place, place + 1) == moves.index("10H", -len(moves)) == place
    with pytest.raises(ValueError, match="not among"):
        moves.index("10H", place + 1)


def test_a_list_keeps_its_position_and_its_seat(duel):
    moves, others = duel.legal_moves(), duel.legal_moves(1)
    duel.play("10h")
    del duel
    for same in moves, copy.copy(moves), copy.deepcopy(moves):
        assert ["10H" in same, "JH" in same] == [True, False]
    assert ["KNOCK" in others, "10h" in others, "Jh" in others] == [True, False, False]


def test_a_seven_in_another_order_or_suit_has_an_entry_and_a_hint(seven):
    view, moves = seven.view(0), seven.legal_moves()
    hints = {hint.move for hint in bots.SearchBot(50, seed=1).analyse(view)}
    spellings = ["7h:30-34,12-15", "7h:12-15,30-34", "7s:30-34,12-15", "7:30-34,12-15"]
    assert {view.listed(move) for move in spellings} == {moves[moves.index(move)] for move in spellings}
    assert len({seven.listed(move) for move in spellings} & hints) == 1


def test_a_legal_bet_that_is_not_listed():
    state = toepen.State(toepen.Rules(pot=toepen.Pot(ante=100)), seed=1)
    moves, bet = state.legal_moves(), toepen.Move("bet 7")
    assert bet not in tuple(moves)
    assert (bet in moves, moves.count(bet), state.listed(bet), "bet 401" in moves) == (True, 1, bet, False)
    with pytest.raises(ValueError, match="is legal, but"):
        moves.index(bet)


def test_a_views_list_and_any_lists_pickle_hold_no_other_hand():
    one, other = (
        toepen.State.setup(toepen.Rules(players=2), hands=["10h Kd As Ad", hand], seed=seed)
        for seed, hand in enumerate(["Jh Kh Jd Ah", "7c 8c 9c 7s"])
    )
    assert one.view(0).legal_moves()._origin == other.view(0).legal_moves()._origin
    assert pickle.dumps(one.legal_moves()) == pickle.dumps(other.legal_moves())


def respelled(move):
    head, colon, action = str(move).partition(":")
    return [move, str(move).upper(), head.rstrip("cdhs") + colon + ",".join(action.split(",")[::-1])]


@pytest.mark.parametrize("game, preset", PRESETS)
def test_lists_agree_with_is_legal_throughout_a_game(game, preset):
    rng, earlier = random.Random(1), []
    for state in random_game(game.State(game.Rules.preset(preset), seed=1), max_moves=150 * EFFORT):
        now = list(state.legal_moves())
        earlier = earlier[-6:] + rng.sample(now, min(3, len(now)))
        seat = state.turn if state.turn is not None and rng.random() < 0.8 else rng.randrange(state.rules.players)
        lists = state.legal_moves(seat), state.view(seat).legal_moves()
        for move in [spelling for old in earlier for spelling in respelled(old)]:
            legal = state.is_legal(move, seat)
            assert [(move in moves, moves.count(move)) for moves in lists] == [(legal, legal)] * 2
            if legal and state.phase != "bet":
                entry = state.listed(move, seat)
                assert [moves[moves.index(move)] for moves in lists] == [entry, state.view(seat).listed(move)]
                one, other = state.copy(), state.copy()
                one.play(move, seat)
                other.play(entry, seat)
                assert one.key() == other.key()
