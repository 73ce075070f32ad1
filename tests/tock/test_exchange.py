"""Gifts in any order."""

import json
import pickle
from itertools import permutations

import numpy as np
import pytest

import pytoep
from pytoep import IllegalMoveError, Reason, SetupError, Tracker, spaces, tock
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot
from pytoep.search._playouts import one_at_a_time

HANDS = ["Ac 2c 3c", "4d 5d 6d", "8h 9h 10h", "Js Qs Ks"]
GIFTS = ["2c:give", "5d:give", "9h:give", "Qs:give"]


def after(*givers):
    state = tock.State.setup(pawns=["5", "25", "45", "60"], hands=HANDS, giving=True, seed=1)
    for seat in givers:
        state.play(GIFTS[seat], seat)
    return state


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_every_order_ends_alike(order):
    for count in range(4):
        state, left = after(*order[:count]), tuple(sorted(order[count:]))
        assert (state.waiting, state.turn, state.phase) == (left, left[0], "give")
        assert pytoep.from_json(state.to_json()) == state
        for seat in range(4):
            view = pytoep.from_json(state.view(seat).to_json())
            assert view.waiting == left and view.sample(1).view(seat).legal_moves() == view.legal_moves()
            assert view.sample(1).waiting == left
            assert list(view.legal_moves()) == list(state.legal_moves(seat))
            assert len(view.legal_moves()) == 3 * (seat in left)
    state = after(*order)
    assert state.position() == after(0, 1, 2, 3).position()
    state.undo()
    assert state == after(*order[:3]) and state.turn == order[3]


def test_a_seat_gives_once_and_only_its_own_cards():
    state = after(2)
    assert state.why_illegal("8h:give", 2).reason is Reason.NOT_YOUR_TURN
    assert state.why_illegal("Ac:give", 1).reason is Reason.CARD_NOT_HELD
    assert state.why_illegal("4d:25-21", 1).reason is Reason.MUST_GIVE
    assert state.listed("Q:give", 3) == state.view(3).listed("Q:give") == tock.Move("Qs:give")
    assert state.moves_for("Q", 3) == state.view(3).moves_for("Qs") == (tock.Move("Qs:give"),)
    assert state.view(3).read("Q") == tock.Move("Qs:give")


def test_nobody_else_learns_an_early_gift():
    one, other = after(2), after()
    other.play("8h:give", 2)
    for seat in (0, 1, 3, None):
        assert pickle.dumps(one.view(seat)) == pickle.dumps(other.view(seat))


def test_only_the_seat_on_turn_moves_in_searches_and_masks():
    assert [pytoep.perft(after(2), depth) for depth in (1, 2, 3)] == [3, 9, 27]
    assert after(1).position().children()[0].turn == 2
    assert not np.any(spaces.mask(after().view(2)))


@pytest.mark.parametrize("givers", [(2,), (3,), (1, 3), (1, 2, 3)])
def test_playouts_in_lanes_go_on_from_early_gifts(givers):
    """Seat 0 can only win with its first card, so every game is as long as the rest of the exchange and that move."""
    pawns, hands = ["71 h2 h3 h4", "", "h1 h2 h3 h4", ""], ["Ac Ad", "4d 5d", "Ah As", "Js Qs"]
    state = tock.State.setup(pawns=pawns, hands=hands, giving=True, seed=1)
    for seat in givers:
        state.play(state.legal_moves(seat)[0], seat)
    together, singly = pytoep.playouts(state, 200, 1), one_at_a_time(state, 200, 1)
    assert together.wins == singly.wins == (200, 0, 200, 0)
    assert together.moves == singly.moves == 200 * (5 - len(givers))


@pytest.mark.parametrize("bot", [RandomBot(1), RuleBot(1), NetBot(1), SearchBot(50, seed=1)], ids=repr)
def test_bots_choose_a_gift_before_their_turn(bot):
    state = after(1)
    assert bot.choose(state.view(3)) in state.legal_moves(3)
    assert bot.interject(state.view(3)) is None
    with pytest.raises(IllegalMoveError, match="turn"):
        bot.choose(state.view(1))


@pytest.mark.parametrize("bot", [RuleBot(1), NetBot(1)], ids=repr)
def test_the_order_does_not_change_a_bots_gift(bot):
    assert bot.choose(after().view(3)) == bot.choose(after(0, 1, 2).view(3))


def test_hints_playouts_and_reviews_take_an_early_gift():
    view, bot = after().view(2), SearchBot(50, seed=1)
    hints = bot.analyse(view)
    assert {hint.move for hint in hints} == set(view.legal_moves()) == set(pytoep.playouts_by_move(view, 20))
    assert all(hint.reason() for hint in hints)
    assert [decision.seat for decision in pytoep.review(after(2, 3, 0, 1), bot)] == [2, 3, 0, 1]


def test_the_picker_makes_a_gift_that_a_host_may_accept_late():
    picker = after().view(2).picker(["Ann", "Bob", "Cas", "Dee"])
    assert "Ann" in picker.prompt
    assert (picker.tap("card:9h").move, picker.tap("card:9h").any_time) == (tock.Move("9h:give"), True)
    assert not after(2).view(2).picker().choices


def test_a_setup_takes_gifts_in_any_order():
    hands = [*HANDS[:2], "8h 10h", HANDS[3]]
    given = {"pawns": ["5", "25", "45", "60"], "hands": hands, "giving": True, "gifts": [None, None, "9h", None]}
    assert tock.State.setup(**given).key() == after(2).key()
    with pytest.raises(SetupError, match="turn does not agree"):
        tock.State.setup(**given, turn=1)


def test_a_view_whose_turn_is_not_the_first_givers_is_refused():
    fields = json.loads(after(2).view(None).to_json())
    for waiting in ([], [1, 3], [0, 1, 3, 5]):
        with pytest.raises(pytoep.RecordError, match="turn does not agree"):
            pytoep.from_json(json.dumps(fields | {"waiting": waiting}))


def test_a_tracker_follows_gifts_in_any_order():
    state, tracker = tock.State(seed=1), Tracker(tock.Rules(), 1)
    tracker.receive(state.hand(1))
    for seat in (3, 1, 2):
        state.play(gift := state.legal_moves(seat)[0], seat)
        tracker.play(gift if seat == 1 else "?:give", seat)
        assert tracker.view == state.view(1)
    with pytest.raises(IllegalMoveError, match="turn"):
        tracker.play("?:give", 3)
    assert pytoep.from_json(tracker.to_json()).view == state.view(1)
