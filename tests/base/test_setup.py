"""Setting a position up, and what is said about one that cannot be."""

import pytest

from pytoep import SetupError, tock, toepen
from tests.twins import stock_of, texts

TOCK = {"pawns": ["0* 12 h4", "", "40", ""], "hands": ["7h Ks", "2c 9d", "3c Jd", "5d 5s"]}
TOEPEN = {"hands": ["As Kd 7c Ad", "Jh Kh Jd Ah", "9c 9d Qd Qh"]}
HOME = "h1 h2 h3 h4"


def complaint(game, rules, arguments):
    with pytest.raises(SetupError) as raised:
        game.State.setup(rules, **arguments)
    return str(raised.value)


def test_a_tock_position_is_as_it_was_written():
    state = tock.State.setup(**TOCK, turn=2, stock="Qd 2h", seed=7)
    assert texts(state.pawns(0)) == ("0*", "12", "base", "h4")
    assert (texts(state.hand(3)), stock_of(state)[:2], state.stock_size) == (("5d", "5s"), ["Qd", "2h"], 44)
    assert (state.turn, state.deal, state.ply, state.history, state.scores) == (2, 1, 0, (), (1, 0, 0, 0))


def test_a_toepen_position_is_as_it_was_written():
    state = toepen.State.setup(toepen.Rules(players=3), **TOEPEN, scores=[8, 0, 3], dealer=1, stock="10s", seed=7)
    assert (texts(state.hand(2)), stock_of(state)[0], state.stock_size) == (("9c", "9d", "Qd", "Qh"), "10s", 20)
    assert (state.turn, state.round, state.ply, state.scores) == (2, 1, 0, (8, 0, 3))


@pytest.mark.parametrize("game, players, arguments", [(tock, 4, TOCK), (toepen, 3, TOEPEN)], ids=["tock", "toepen"])
def test_the_seed_shuffles_the_cards_that_are_not_named(game, players, arguments):
    rules = game.Rules(players=players)
    first, same, other = (stock_of(game.State.setup(rules, **arguments, seed=seed)) for seed in (1, 1, 2))
    assert first == same != other
    assert sorted(first) == sorted(other)


def test_a_tock_rank_alone_takes_a_suit_that_the_whole_setup_leaves_free():
    state = tock.State.setup(pawns=[""] * 4, hands=["3 3 7", "3c", ["K", "Kc"], "🂡🂱; 7"], stock="3 7c")
    assert [" ".join(texts(state.hand(seat))) for seat in range(4)] == ["3d 3h 7d", "3c", "Kc Kd", "7h Ah As"]
    assert stock_of(state)[:2] == ["3s", "7c"]
    assert len(tock.State.setup(tock.Rules(decks=2), pawns=[""] * 4, hands=["3 3"] * 4).hand(3)) == 2


def test_two_packs_hold_each_card_twice():
    rules, arguments = tock.Rules(decks=2, jokers=2), TOCK | {"hands": ["7h 7h X X", "", "", ""]}
    assert texts(tock.State.setup(rules, **arguments).hand(0)) == ("7h", "7h", "X", "X")
    for card in ("7h", "X"):
        assert complaint(tock, rules, arguments | {"stock": card}) == f"{card} is there more often than in the pack"


@pytest.mark.parametrize(
    "change, problem",
    [
        ({"pawns": ["12", "12", "", ""]}, "two pawns stand on 12"),
        ({"pawns": ["0*", "0", "", ""]}, "two pawns stand on 0"),
        ({"pawns": ["h2 h2", "", "", ""]}, "two pawns stand on h2"),
        ({"pawns": ["18*", "", "", ""]}, "the guard 18* is not on its own start"),
        ({"pawns": ["72", "", "", ""]}, "there is no place 72 on this board"),
        ({"pawns": ["h5", "", "", ""]}, "seat 0's pawns: 'h5' is not a place"),
        ({"pawns": ["", "1 2 3 4 5", "", ""]}, "seat 1 has 5 pawns, and can have only four"),
        ({"pawns": [HOME, "", HOME, ""]}, "the game is already won by seat 0"),
        ({"pawns": ["", "", ""]}, "pawns has 3 entries, but the rules have 4 players"),
        ({"pawns": "0 12"}, "pawns must be a list with one entry for each seat"),
        ({"pawns": [None, "", "", ""]}, "seat 0's pawns: "),
        ({"hands": ["7h", "7h", "", ""]}, "7h is there more often than in the pack"),
        ({"hands": ["7h 7h", "", "", ""]}, "7h is there more often than in the pack"),
        ({"hands": ["X", "", "", ""]}, "X is there more often than in the pack"),
        ({"stock": "Ks"}, "Ks is there more often than in the pack"),
        ({"stock": "Ks " * 200}, "the stock has 200 cards"),
        ({"hands": ["7 7 7", "7", "7h", ""]}, "seat 1's hand: 7 is there more often than in the pack"),
        ({"hands": ["1h", "", "", ""]}, "seat 0's hand: '1h' is not a card"),
        ({"hands": ["2h 3h 4h 5h 6h 7h 8h", "", "", ""]}, "seat 0's hand has 7 cards, and can hold at most 6"),
        ({"hands": ["", "2h", "", ""]}, "seat 0 is on turn but holds no cards"),
        ({"hands": ["2h", "3h", "", "4h"], "giving": True}, "seat 2 "),
        ({"turn": 4}, "turn must be from 0 to 3, not 4"),
        ({"giving": "yes"}, "giving must be True or False, not 'yes'"),
    ],
)
def test_an_impossible_tock_position_names_its_fault(change, problem):
    assert complaint(tock, None, TOCK | change).startswith(problem)


def test_giving_needs_an_exchange():
    assert complaint(tock, tock.Rules(exchange=False), TOCK | {"giving": True}) == "these rules have no exchange"


def with_first_hand(hand):
    return {"hands": [hand, *TOEPEN["hands"][1:]]}


@pytest.mark.parametrize(
    "options, change, problem",
    [
        ({}, with_first_hand("As Kd 7c Jh"), "Jh is there twice"),
        ({}, {"stock": "10s As"}, "As is there twice"),
        ({}, with_first_hand("As Kd 7c 8"), "seat 0's hand: the card 8 needs a suit"),
        ({}, with_first_hand("As Kd 7c"), "seat 0 must hold four cards"),
        ({}, with_first_hand(""), "seat 0 must hold four cards"),
        ({}, with_first_hand("As Kd 7c 8c 8d"), "seat 0 must hold four cards"),
        ({}, with_first_hand("As Kd 7c 2c"), "seat 0's hand: the card 2c is not in Toepen"),
        ({}, {"hands": TOEPEN["hands"][:2]}, "hands has 2 entries, but the rules have 3 players"),
        ({}, {"scores": [10, 0, 0]}, "seat 0 is out, and can hold no cards"),
        ({}, {"scores": [0, 11, 0]}, "seat 1's score must be from 0 to 10, not 11"),
        ({}, {"scores": [0, -1, 0]}, "seat 1's score must be from 0 to 10, not -1"),
        ({}, {"scores": [0, "1", 0]}, "seat 1's score must be an integer, not '1'"),
        ({}, {"scores": [0, 10, 10]}, "with these scores the game is already over"),
        ({"ends": "first_out"}, {"scores": [0, 0, 10]}, "with these scores the game is already over"),
        ({}, {"dealer": 3}, "dealer must be from 0 to 2, not 3"),
        ({"pot": {}}, {"scores": [3, 0, -1]}, "the balances leave -2 in the pot"),
        ({"pot": {}}, {"scores": [0, 0, -(10**19)]}, "seat 2's score must be from"),
    ],
)
def test_an_impossible_toepen_position_names_its_fault(options, change, problem):
    assert complaint(toepen, toepen.Rules(players=3, **options), TOEPEN | change).startswith(problem)
