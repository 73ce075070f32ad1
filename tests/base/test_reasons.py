"""Each refusal has its reason and its sentence, whoever asks, and changes nothing."""

import pickle

import pytest

from pytoep import IllegalMoveError, NotationError, Reason, tock, toepen
from tests.games import GAMES, played
from tests.tock.test_obstacles import UNPLAYABLE
from tests.tracking.test_tracker import REFUSALS as TRACKED

HANDS = ["As Kd 7c Ad", "Jh Kh Jd Ah", "9c 9d Qd Qh"]


def cards(moves="", hands=HANDS, scores=None, **options):
    state = toepen.State.setup(toepen.Rules(players=len(hands), **options), hands=hands, scores=scores, seed=1)
    for move in moves.split():
        state.play(move)
    return state


def board(pawns, hand, others="", giving=False, **options):
    hands = [hand, "6c", "6d", "6h"]
    return tock.State.setup(tock.Rules(**options), pawns=[pawns, others, "", ""], hands=hands, giving=giving, seed=1)


def burning(*moves, left="6c"):
    state = tock.State.setup(tock.Rules(burn_ranks=("10",)), pawns=[""] * 4, hands=["10s Qs", left, "", ""], seed=1)
    for move in moves:
        state.play(move)
    return state


def short_stock():
    hands = ["Jc Jd Jh Ac", "Qc Qd Kd Ad", "Kc Qh Kh Ah", "Js Qs Ks As", "7c 8c 9c Tc", "7d 8d 9d Td", "7h 8h 9h Th"]
    return cards("draw", hands, four_of_a_kind=True, toep_chance=True, dirty_laundry=True)


# The position, the seat, its move, the reason, and what the sentence must name.
REFUSALS = [
    (played(cards()), 0, "As", "game_over", "over"),
    (cards(), 1, "Jh", "not_your_turn", "seat 0"),
    (cards(), 1, "As", "not_your_turn", "seat 0"),
    (cards(), 0, "Jh", "card_not_held", "do not hold"),
    (cards(), 0, tock.Move("Ks:out"), "other_game", "another game"),
    (cards(), 0, "A", "ambiguous_card", "name the suit"),
    (cards("Kd"), 1, "Jh", "must_follow_suit", "you must follow diamonds"),
    (cards(), 0, "call", "must_play_card", "play a card"),
    (cards("knock"), 1, "Jh", "must_answer", "call or fold"),
    (cards(hands=["Ac Ad Ah As", "Jh Kh Jd 7h"], four_of_a_kind=True), 0, "Ac", "must_show", "show"),
    (cards(dirty_laundry=True), 0, "As", "must_declare", "declare"),
    (cards("laundry", dirty_laundry=True), 1, "keep", "must_trust_or_check", "trust or check"),
    (cards(pot=toepen.Pot()), 0, "As", "must_bet_or_pass", "bet or pass"),
    (toepen.State(toepen.Rules(blind_knock=2), seed=1), 0, "call", "must_look_or_knock", "knock blind or look"),
    (cards("knock", scores=[0, 9, 0]), 1, "fold", "must_call", "call"),
    (cards(knocking="off"), 0, "knock", "not_in_rules", "rules"),
    (cards("knock fold call"), 1, "knock", "not_live", "round"),
    (cards("knock"), 2, "knock", "cannot_knock_now", "knock"),
    (cards("knock call call"), 0, "knock", "knocked_last", "knocked last"),
    (cards(scores=[9, 0, 0]), 0, "knock", "playing_for_life", "life"),
    (cards(four_of_a_kind=True, toep_chance=True), 0, "draw", "needs_three_of_a_kind", "three of a kind"),
    (short_stock(), 1, "laundry", "stock_too_small", "stock"),
    (cards(pot=toepen.Pot()), 0, "bet 7", "bet_out_of_range", "from 1 to 6"),
    (board("3", "7h"), 0, tock.Move.seven("7h", ()), "malformed_move", "complete"),
    (board("", "Ks", giving=True), 0, "Ks:out", "must_give", "give"),
    (board("", "Ks"), 0, "Ks:give", "not_giving", "exchanged"),
    (board("", "Ks"), 0, "Ks:discard", "must_move", "must make"),
    (board("", "2s"), 0, "fold", "must_discard", "discard"),
    (board("", "2s", stuck="fold"), 0, "2s:discard", "must_fold", "fold"),
    (board("", "X", jokers=1, joker="wild"), 0, "X:out", "joker_needs_rank", "X/K:out"),
    (board("", "X", jokers=1), 0, "X/K:out", "not_wild", "another rank"),
    (board("", "2s"), 0, "2s:out", "cannot_come_out", "out"),
    (board("3", "2s", "9"), 0, "2s:3=9", "cannot_swap", "does not swap"),
    (board("3 9", "2s"), 0, "2s:3-4,9-10", "cannot_split", "seven"),
    (board("1 2 3 4", "Ks"), 0, "Ks:out", "base_empty", "base"),
    (board("70", "2s"), 0, "2s:70-72", "no_such_place", "72"),
    (board("3", "2s"), 0, "2s:4-6", "no_pawn", "on 4"),
    (board("3", "2s", "9"), 0, "2s:9-11", "not_your_pawn", "on 9"),
    (board("3", "2s"), 0, "2s:3-6", "wrong_distance", "on 3"),
    (board("12", "9h", "18*"), 0, "9h:12-21", "guard_blocks", "the guard on 18 blocks the way"),
    (board("12", "Js", "18*"), 0, "Js:12=18", "guard_protected", "on 18"),
    (board("70 h2", "5s"), 0, "5s:70-h4", "lane_blocked", "on h2"),
    (board("h3", "2s"), 0, "2s:h3-h1", "lane_forward_only", "lane"),
    (board("70", "3s"), 0, "3s:70-1", "must_go_home", "to h2"),
    (board("70", "9s", overshoot="illegal"), 0, "9s:70-7", "cannot_pass_gate", "gate"),
    (board("3", "7s"), 0, "7s:3-5,5-10", "pawn_moved_twice", "on 5"),
    (board("3 20", "7s", seven_pawns=1), 0, "7s:3-5,20-25", "too_many_legs", "at most 1"),
    (board("3", "7s"), 0, "7s:3-9", "not_seven_steps", "not 6"),
    (board("h1", "Js", "9"), 0, "Js:h1=9", "swap_in_lane", "lane"),
    (board("3 9", "Js", swap_own=False), 0, "Js:3=9", "swap_own_pawns", "own"),
    (board("3 5", "2s", own_pawns="spare"), 0, "2s:3-5", "own_pawn_blocks", "the pawn on 5"),
    (burning("10s:burn"), 1, "fold", "must_burn", "must burn a card"),
    (burning(), 0, "Qs:burn", "cannot_burn", "does not make anyone burn"),
    (burning(left=""), 0, "10s:burn", "nothing_to_burn", "no card to burn"),
]


@pytest.mark.parametrize("state, seat, move, reason, words", REFUSALS, ids=[row[3] for row in REFUSALS])
def test_a_refusal_says_why_and_changes_nothing(state, seat, move, reason, words):
    before = state.to_json()
    with pytest.raises(IllegalMoveError) as raised:
        state.play(move, seat)
    asked = [state.why_illegal(move, seat), state.view(seat).why_illegal(move)]
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value)), *asked):
        assert error.reason == reason
        assert words in str(error)
    assert not state.is_legal(move, seat)
    assert state.to_json() == before


def test_every_reason_has_an_example():
    below = {"unreadable_move", "stale_move", "not_your_seat", "no_such_seat"}
    below |= {why.reason for state, _ in UNPLAYABLE for card in state.hand(0) for why in state.why_unplayable(card)}
    assert {row[3] for row in REFUSALS} | below | {row[-2] for row in TRACKED} == set(Reason)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_that_arrives_late_is_refused(game):
    state = game.State(seed=1)
    state.play(state.legal_moves()[0], ply=0)
    move = state.legal_moves()[0]
    for ply in (0, 2, -1):
        with pytest.raises(IllegalMoveError, match="it is at ply 1") as raised:
            state.play(move, state.turn, ply=ply)
        assert raised.value.reason is Reason.STALE_MOVE
    with pytest.raises(TypeError, match="ply must be an integer"):
        state.play(move, ply="1")
    assert state.why_illegal(move) is None
    state.play(move, state.turn, ply=1)
    assert state.ply == 2


@pytest.mark.parametrize("game", GAMES)
def test_asking_never_raises(game):
    state = game.State(seed=1)
    move = state.legal_moves()[0]
    assert state.why_illegal("what?").reason is Reason.UNREADABLE_MOVE
    assert {state.why_illegal(move, seat).reason for seat in (-1, 4, 2**70)} == {Reason.NO_SUCH_SEAT}
    assert state.view(1).why_illegal(move, seat=0).reason is Reason.NOT_YOUR_SEAT
    assert state.view(None).why_illegal(move).reason is Reason.NOT_YOUR_SEAT
    with pytest.raises(NotationError):
        state.play("what?")
