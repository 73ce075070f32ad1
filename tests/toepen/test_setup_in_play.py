"""Setting up a round of Toepen that is under way."""

import pickle
import random

import pytest

import pytoep
from pytoep import SetupError, toepen
from pytoep.events import CardsDealt, DealStarted
from tests.games import EFFORT, played, random_game, usual_or_random_rules
from tests.twins import texts

ATTRIBUTES = "scores dealer round played trick tricks stake knocker live waiting turn bets".split()  # noqa: SIM905
THREE = toepen.Rules(players=3)


def arguments_of(state, *left_out):
    hands = [state.hand(seat) for seat in range(state.rules.players)]
    return {"hands": hands} | {name: getattr(state, name) for name in ATTRIBUTES if name not in left_out}


def can_be_set_up(state):
    """A setup has no declarations: none still to come, and no laundry that drew four of a kind."""
    cards = [state.hand(seat) + state.played[seat] for seat in range(state.rules.players)]
    if state.rules.four_of_a_kind and any(len(own) == 4 and len({card.rank for card in own}) == 1 for own in cards):
        return False
    return state.phase in ("play", "answer", "poverty", "bet") and not state._state.undeclared


def real_positions(seed, share=0.3):
    rng = random.Random(seed)
    for _ in range(12 * EFFORT):
        game = toepen.State(usual_or_random_rules(toepen, rng), seed=rng.getrandbits(32))
        yield from (state for state in random_game(game, seed, 120) if rng.random() < share and can_be_set_up(state))


def assert_same_play(copy, state):
    assert (copy.phase, copy.legal_moves()) == (state.phase, state.legal_moves())
    assert pytoep.perft(copy, 5) == pytoep.perft(state, 5)


def next_round(state, seed):
    state, number = state.copy(), state.round
    for _ in random_game(state, seed):
        if state.round != number:
            break
    if state.is_over:
        return state.scores, state.winners
    leader = None if state.phase == "show" else state.turn
    return state.scores, state.round, state.dealer, state.hand_sizes, state.stock_size, leader


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_through_the_attributes_plays_the_same(seed):
    for state in real_positions(seed):
        copy = toepen.State.setup(state.rules, **arguments_of(state), seed=seed)
        assert arguments_of(copy) == arguments_of(state)
        if state.waiting and not state.trick and copy._state.due != state._state.due:
            # Who leads after the answers can depend on when a seat folded or became poor, which no attribute tells.
            assert state.live != state.in_game or (state.rules.poor_leads and state.rules.dirty_laundry)
            continue
        assert_same_play(copy, state)
        # No attribute tells whether a seat that has folded was the one due to play, which changes only the key.
        if not state.waiting or state._state.due in (-1, *state.live):
            assert copy.key() == state.key()
        ours, theirs = next_round(copy, seed), next_round(state, seed)
        assert ours == theirs or (ours[:-1] == theirs[:-1] and None in (ours[-1], theirs[-1]))
        if state.live == state.in_game and not state.rules.dirty_laundry:
            assert list(copy._game.seen.voids) == list(state._game.seen.voids)


@pytest.mark.parametrize("seed", range(4))
def test_earlier_tricks_can_always_be_made_up(seed):
    for state in real_positions(seed):
        copy = toepen.State.setup(state.rules, **arguments_of(state, "played"), seed=seed)
        assert arguments_of(copy, "played") == arguments_of(state, "played")
        if state.trick or not state.waiting:  # or else only the earlier tricks tell who leads after the answers
            assert_same_play(copy, state)


@pytest.mark.parametrize("players, hand_size", [(4, 8), (8, 4)])
def test_the_last_trick_can_be_reached_with_no_card_to_spare(players, hand_size):
    rules = toepen.Rules(players=players, hand_size=hand_size, knocking="off", max_rounds=1)
    for seed in range(20 * EFFORT):
        state = played(toepen.State(rules, seed), seed, max_moves=32 - players)
        assert toepen.State.setup(rules, **arguments_of(state, "played"), seed=seed).key() == state.key()


@pytest.mark.parametrize("seed", range(2))
def test_made_up_tricks_are_legal_play(seed):
    checked = 0
    for state in real_positions(seed):
        rules = state.rules
        if state.phase != "play" or state.live != state.in_game or rules.poor_leads:
            continue
        copy = toepen.State.setup(rules, **arguments_of(state, "played"), seed=seed)
        dealt = [copy.hand(seat) + copy.played[seat] for seat in range(rules.players)]
        again = toepen.State.setup(rules, hands=dealt, scores=copy.scores, dealer=copy.dealer, tricks=0)
        while again.played != copy.played:
            again.play(copy.played[again.turn][again.tricks])
        assert (again.turn, again.trick) == (copy.turn, copy.trick)
        assert list(again._game.seen.voids) == list(copy._game.seen.voids)
        checked += copy.tricks
    assert checked > 20


@pytest.mark.parametrize("left_out", ["trick", "tricks", "turn", "live", "dealer"])
def test_what_is_left_out_follows_from_the_rest(left_out):
    for state in real_positions(5, share=0.15):
        if state.phase == "play" and (state.live == state.in_game or left_out in ("tricks", "live")):
            if left_out in ("trick", "turn") and state.rules.poor_leads and state.rules.dirty_laundry:
                continue
            copy = toepen.State.setup(state.rules, **arguments_of(state, left_out))
            assert arguments_of(copy, "dealer", "live") == arguments_of(state, "dealer", "live")
            assert copy.live == state.live or max(state.hand_sizes) == 1


@pytest.mark.parametrize("left_out", [(), ("played",)])
def test_views_samples_saves_and_events(left_out):
    for number, state in enumerate(real_positions(6, share=0.08)):
        copy = toepen.State.setup(state.rules, **arguments_of(state, *left_out), seed=number)
        for seat in (None, *range(state.rules.players)):
            view = copy.view(seat)
            assert pytoep.from_json(view.to_json()) == view
            assert view.sample(seed=number).view(seat).to_json() == view.to_json()
            dealt = [event for event in view.events() if isinstance(event, CardsDealt)]
            assert all((event.cards is not None) == (event.seat == seat) for event in dealt)
        (start,) = [event for event in copy.events() if isinstance(event, DealStarted)]
        assert start == DealStarted(0, state.round, state.dealer)
        copy.play(copy.legal_moves()[0])
        assert pytoep.from_json(copy.to_json()) == copy == pickle.loads(pickle.dumps(copy))


@pytest.mark.parametrize("seed", range(20))
def test_short_hands_are_enough(seed):
    state = toepen.State.setup(hands=["As Kd", "Jh Js", "9c 9d", "7h 10s"], seed=seed)
    assert (state.tricks, state.trick, state.turn, state.dealer, state.stake, state.stock_size) == (2, (), 0, 3, 1, 16)
    assert all(len({cards[trick].suit for cards in state.played}) == 1 for trick in range(2))


@pytest.mark.parametrize(
    "trick", ["7h 9h", "7h@2, 9h@0", ["7h", pytoep.Card("9h")], [(2, "7h"), [0, pytoep.Card("9h")]]]
)
def test_the_forms_of_an_open_trick(trick):
    state = toepen.State.setup(THREE, hands=["As", "Jh Js", "9c"], trick=trick)
    assert [(seat, str(card)) for seat, card in state.trick] == [(2, "7h"), (0, "9h")]
    assert (state.tricks, state.turn, texts(state.legal_moves())) == (2, 1, ("Jh", "knock"))


def test_the_first_lead_tells_the_dealer():
    assert toepen.State.setup(THREE, hands=["As Ks Qs Js", "7c 8c 9c", "7d 8d 9d Ad"], trick="Ah").dealer == 0


def test_a_knock_or_a_fold_raises_the_stake():
    assert toepen.State.setup(THREE, hands=["As", "Jh", "9c"], knocker=1).stake == 2
    folded = toepen.State.setup(THREE, hands=["As Ks", "", "9c 8c"])
    assert (folded.live, folded.stake) == ((0, 2), 2)
    asked = toepen.State.setup(THREE, hands=["As", "Jh", "9c"], knocker=1, waiting="0 2", live="0,1,2")
    assert (asked.phase, asked.turn) == ("answer", 2)


def test_bets_are_settled():
    rules = toepen.Rules(players=3, pot={})
    state = toepen.State.setup(rules, hands=["As", "Js", "9c"], bets="2 1 0", scores=[-5, -5, -5])
    for card in ("As", "Js", "9c"):
        state.play(card)
    assert state.scores == (-3, -6, -5)


def test_a_sample_keeps_to_the_suits_that_were_not_followed():
    state = toepen.State.setup(THREE, hands=["As Ks Qs", "7c 8c 9c", "7d 8d 9h"], played=["Ah", "Jd", "Jh"])
    worlds = [state.view(0).sample(seed=seed) for seed in range(50)]
    assert [{card.suit for world in worlds for card in world.hand(seat)} for seat in (1, 2)] == [{*"cds"}, {*"cdhs"}]


def test_a_round_number_alone_leaves_the_declarations_to_come():
    rules = toepen.Rules(players=2, dirty_laundry=True)
    state = toepen.State.setup(rules, hands=["As Ks Qs Js", "7c 8c 9c Ac"], round=7)
    assert (state.round, state.phase) == (7, "declare")


@pytest.mark.parametrize(
    "options, change, problem",
    [
        ({}, {"played": ["Ah", "Jc", "Jh"]}, "seat 1 did not follow suit, but could"),
        ({}, {"played": ["Ah", "Qh", "Jh"], "turn": 1}, "seat 0 is the one to play"),
        ({}, {"played": ["Ah", "Qh", "As"]}, "As is there twice"),
        ({}, {"played": ["Ah Kh", "Qh", "Jh"]}, "seat 0 holds too many cards for those that it has played"),
        ({}, {"played": ["Ah Kh Qh", "", ""]}, "seat 0 has played more cards than there have been tricks"),
        ({}, {"played": ["Ah"]}, "played has 1 entries"),
        ({}, {"tricks": 0}, "seat 0 holds too few cards"),
        ({}, {"tricks": 2}, "seat 0 holds too many cards"),
        ({}, {"tricks": 4}, "after 4 tricks the round is over"),
        ({}, {"trick": "Ah"}, "the hands do not tell who played to the open trick"),
        ({}, {"trick": "Ah@0 Kh"}, "the trick must name the seat of every card, or of none"),
        ({}, {"trick": "Ah@3"}, "a seat in the trick must be from 0 to 2, not 3"),
        ({}, {"trick": "Ah@x"}, "a seat in the trick must be an integer, not 'x'"),
        ({}, {"trick": [5]}, "the trick: 5 is not a card, or a seat and a card"),
        ({}, {"trick": 5}, "the trick: "),
        ({}, {"trick": "Ah@0 Kh@2 Qh@1"}, "seat 1 is out of order in the open trick"),
        ({}, {"trick": "Ah@0 Kh@0"}, "seat 0 is out of order in the open trick"),
        ({}, {"trick": "Ah@0 Kh@1 Qh@2"}, "every seat has played to the open trick"),
        ({}, {"hands": ["As", "7c 8c", "7d"], "trick": "Ah@0 Kh@2"}, "the open trick has passed over seat 1"),
        ({}, {"hands": ["As", "7h", "7d 8d"], "trick": "Ah Kc"}, "seat 1 did not follow suit, but could"),
        ({}, {"hands": ["As", "7h 8h", "7d 8d"], "trick": "Ah", "turn": 2}, "seat 1 is the one to play"),
        ({}, {"hands": ["As", "7h 8h", "7d 8d"]}, "seat 0 holds too few cards, unless it has played to the open"),
        ({}, {"hands": ["As", "", ""]}, "fewer than two seats are live"),
        ({}, {"live": []}, "live names no seat"),
        ({}, {"live": "0 x"}, "a live seat must be an integer, not 'x'"),
        ({}, {"live": [0, 1], "stake": 1}, "seat 2 has folded, but nothing has raised the stake"),
        ({}, {"live": [0, 1], "knocker": 2}, "seat 2 knocked last, so it cannot have folded"),
        ({}, {"live": [0, 1], "turn": 2}, "seat 2 has no card to play to this trick"),
        ({}, {"knocker": 2, "stake": 1}, "seat 2 has knocked, so the stake must be higher"),
        ({}, {"knocker": 2, "scores": [0, 0, 9]}, "seat 2 was playing for its life"),
        ({}, {"knocker": 0, "waiting": [1]}, "seat 2 has answered before its turn"),
        ({}, {"knocker": 0, "waiting": [0]}, "seat 0 has nothing to answer"),
        ({}, {"knocker": 0, "waiting": [1, 2], "turn": 2}, "seat 1 is the one to answer"),
        ({}, {"waiting": [1]}, "seats are waiting to answer, but no seat has knocked"),
        ({}, {"stake": 12}, "the stake cannot be 12"),
        ({}, {"bets": [1, 0, 0]}, "seat 0 has an impossible bet"),
        ({}, {"round": 0}, "round must be from 1 to"),
        ({"max_rounds": 3}, {"round": 4}, "there is no round 4"),
        ({"base_stake": 2}, {"stake": 3}, "the stake cannot be 3"),
        ({"knocking": "off"}, {"stake": 2}, "these rules have no knocks"),
        ({"blind_knock": 2}, {"blind": 0}, "blind is for the moment after the deal"),
        ({"four_of_a_kind": True}, {"hands": ["As Ah Ad", "7h 8c 9c", "7d 8d 9h"],
                                    "played": ["Ac", "", ""]}, "seat 0 was dealt four"),
        ({"suits": 2, "ranks": 3, "hand_size": 2}, {"hands": ["10c", "10d", "9c"], "turn": 2}, "no play of the cards"),
        ({"suits": 2, "ranks": 3, "hand_size": 2}, {"hands": ["10c", "10d", "9c"], "stock": "8c"}, "the stock cannot"),
    ],
)  # fmt: skip
def test_an_impossible_position_names_its_fault(options, change, problem):
    arguments = {"hands": ["As Ks Qs", "7h 8c 9c", "7d 8d 9h"], "dealer": 2} | change
    with pytest.raises(SetupError) as raised:
        toepen.State.setup(toepen.Rules(players=3, **options), **arguments, seed=1)
    assert str(raised.value).startswith(problem)
