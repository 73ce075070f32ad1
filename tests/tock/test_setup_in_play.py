"""Setting up a later deal of Tock."""

import pickle
import random

import pytest

import pytoep
from pytoep import SetupError, tock
from pytoep.events import DealStarted
from tests.games import EFFORT, random_game, usual_or_random_rules
from tests.twins import stock_of, texts

TABLE = {"pawns": ["0* 12", "", "40", ""], "hands": ["7h Ks", "2c 9d", "3c Jd", "5d 5s"]}


def arguments_of(state, *left_out):
    seats = range(state.rules.players)
    arguments = {name: getattr(state, name) for name in ("turn", "deal", "dealer", "seen")} | {
        "pawns": [state.pawns(seat) for seat in seats],
        "hands": [state.hand(seat) for seat in seats],
        "gifts": [state.view(seat).gift for seat in seats],
        "giving": state.phase == "give",
        "burning": state.phase == "burn",
    }
    return {name: value for name, value in arguments.items() if name not in left_out}


def real_positions(seed, share=0.03):
    rng = random.Random(seed)
    for _ in range(12 * EFFORT):
        game = tock.State(usual_or_random_rules(tock, rng), seed=rng.getrandbits(32))
        yield from (state for state in random_game(game, seed, 400) if rng.random() < share and not state.is_over)


def draws(rules):
    return rules.jokers and rules.joker == "run"


def next_deal(state, seed):
    state, number = state.copy(), state.deal
    for _ in random_game(state, seed):
        if state.deal != number:
            break
    return state.deal, state.dealer, state.turn, state.hand_sizes, state.stock_size, state.seen, state.scores


@pytest.mark.parametrize("seed", range(4))
def test_a_copy_through_the_attributes_plays_the_same(seed):
    for state in real_positions(seed):
        stock = stock_of(state) if state.rules.refill else stock_of(state)[:6]  # all that can be drawn in this deal
        copy = tock.State.setup(state.rules, **arguments_of(state), stock=stock, seed=seed)
        assert (arguments_of(copy), copy.key()) == (arguments_of(state), state.key())
        assert sorted(stock_of(copy)) == sorted(stock_of(state))
        assert (copy.legal_moves(), pytoep.perft(copy, 2)) == (state.legal_moves(), pytoep.perft(state, 2))
        assert next_deal(copy, seed) == next_deal(state, seed)


@pytest.mark.parametrize("seed", range(2))
def test_the_number_of_the_deal_tells_the_dealer_and_the_stock(seed):
    for state in real_positions(seed):
        if not (draws(state.rules) or state.rules.refill) and state.phase != "give":
            for seen in (None, state.seen[::2]):
                copy = tock.State.setup(state.rules, **arguments_of(state, "dealer", "seen"), seen=seen, seed=seed)
                assert (copy.key(), copy.stock_size, len(copy.seen)) == (state.key(), state.stock_size, len(state.seen))
                assert set(seen or ()) <= set(copy.seen)


def test_views_samples_saves_and_events():
    for number, state in enumerate(real_positions(5, share=0.01)):
        copy = tock.State.setup(state.rules, **arguments_of(state), seed=number)
        for seat in (None, *range(state.rules.players)):
            view = copy.view(seat)
            assert pytoep.from_json(view.to_json()) == view
            assert view.sample(seed=number).view(seat).to_json() == view.to_json()
            assert view.events()[0] == DealStarted(0, state.deal, state.dealer)
        copy.play(copy.legal_moves()[0])
        assert pytoep.from_json(copy.to_json()) == copy == pickle.loads(pickle.dumps(copy))


def test_the_sixth_deal_is_the_last_of_the_second_pack():
    state = tock.State.setup(**TABLE, deal=6, seed=1)
    assert (state.dealer, state.turn, state.stock_size, len(state.seen)) == (0, 1, 0, 44)
    assert next_deal(state, 0)[:5] == (7, 1, 2, (5, 5, 5, 5), 32)
    assert tock.State.setup(**TABLE, deal=6, turn=0).turn == 0


def test_the_cards_seen_tell_the_deal():
    seen = " ".join(["A 4 6 8 10 Q"] * 3)
    assert [tock.State.setup(**TABLE, seen=cards).deal for cards in ("Qh", seen)] == [1, 2]


def test_the_turn_is_the_first_fullest_hand_after_the_dealer():
    assert tock.State.setup(**TABLE | {"hands": ["2 3", "4 5", "6", "7"]}, dealer=1).turn == 0


def test_a_rank_alone_takes_a_suit_that_the_pack_has():
    rules = tock.Rules(players=2, suits=2)
    assert texts(tock.State.setup(rules, pawns=["", ""], hands=["3 3", ""]).hand(0)) == ("3c", "3d")
    assert len(tock.State.setup(tock.Rules(suits=6), pawns=[""] * 4, hands=["3 3 3 3 3 3", "", "", ""]).hand(0)) == 6


@pytest.mark.parametrize(
    "change, problem",
    [
        ({"deal": 0}, "deal must be from 1 to 1000000, not 0"),
        ({"dealer": 4}, "dealer must be from 0 to 3, not 4"),
        ({"seen": "Ks"}, "Ks is there more often than in the pack"),
        ({"seen": "1h"}, "seen: '1h' is not a card"),
        ({"deal": 1, "seen": "A 4 6 8 10 " * 3}, "more cards are held and seen than the 20 that have been dealt"),
        ({"deal": 3, "stock": "Ah"}, "in this deal the stock has only 0 cards"),
        ({"deal": 2, "hands": ["2 3 4 5 6", "", "", ""]}, "seat 0 holds more cards than this deal gives"),
        ({"giving": True, "dealer": 3, "turn": 1}, "the turn does not agree with the gifts of the exchange"),
        ({"gifts": ["Ah", None, None, None]}, "seat 0's partner lacks its gift"),
        ({"burning": True}, "these rules have no burning"),
        ({"burning": True, "giving": True}, "no card is burned during the exchange"),
        ({"burning": 1}, "burning must be True or False, not 1"),
    ],
)
def test_an_impossible_position_names_its_fault(change, problem):
    with pytest.raises(SetupError) as raised:
        tock.State.setup(**TABLE | change)
    assert str(raised.value).startswith(problem)
