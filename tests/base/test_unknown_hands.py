"""Setups in which a hand is None."""

from collections import Counter
from itertools import combinations

import pytest

from pytoep import from_json, tock, toepen
from pytoep.bots import RandomBot
from pytoep.errors import SetupError

NO_PAWNS = [""] * 4
SMALL = toepen.Rules(players=3, hand_size=3, ranks=3)


def sizes(state):
    return [len(state.hand(seat)) for seat in range(state.rules.players)]


def assert_uniform(counts, expected):
    """Chi-square, within five standard deviations."""
    assert set(counts) == expected
    mean, freedom = counts.total() / len(expected), len(expected) - 1
    assert sum((count - mean) ** 2 / mean for count in counts.values()) < freedom + 5 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("game", "known", "more"), [(toepen, "10c 10d 7h Js", {}), (tock, "7c Kd 4h 2s 3s", {"pawns": NO_PAWNS})]
)
def test_none_is_a_full_hand_from_the_seed(game, known, more):
    one, again, other = (game.State.setup(hands=[known, None, None, None], seed=n, **more) for n in (1, 1, 2))
    assert sizes(one) == sizes(game.State()) and set(map(str, one.hand(0))) == set(known.split())
    assert one.key() == again.key() and one.hand(1) != other.hand(1)
    assert from_json(one.to_json()).key() == one.key()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"hands": ["10c 10d 7h", None, None, None]}, [3, 3, 3, 3]),
        ({"hands": ["10c 10d 7h", None, None, None], "trick": "7s"}, [3, 4, 4, 4]),
        ({"hands": ["10c 10d 7h", None, None, None], "played": ["7s", "", "", ""]}, [3, 4, 4, 4]),
        ({"hands": ["10c 10d 7h", None, None, None], "trick": "7s@2 8s@3"}, [3, 3, 2, 2]),
        ({"hands": [None] * 4, "tricks": 3, "trick": "7s@2"}, [1, 1, 0, 1]),
        ({"hands": [None] * 4, "played": ["7s", "8s", "9s", "10s"]}, [3, 3, 3, 3]),
        ({"hands": [None] * 4, "scores": [0, 10, 0, 0]}, [4, 0, 4, 4]),
        ({"hands": [None, "", None, None], "tricks": 2}, [2, 0, 2, 2]),
    ],
)
def test_toepens_hands_are_as_full_as_the_rest_allows(arguments, expected):
    assert sizes(toepen.State.setup(toepen.Rules(limit=10), seed=1, **arguments)) == expected


@pytest.mark.parametrize(
    ("known", "arguments", "held"),
    [
        ("10c 9c 8c", {}, 3),
        ("10c 9c", {"trick": "8h@0 9s@1", "played": ["", "", ""]}, 2),
        ("10c 9c", {"played": ["8h", "9s", "9h"]}, 2),
        ("10c", {"trick": "8h@0 9s@1", "played": ["10d", "", "9d"]}, 1),
    ],
)
def test_toepens_hands_are_uniform_among_those_that_could_be_named(known, arguments, held):
    def setup(hand, other, seed):
        return toepen.State.setup(SMALL, hands=[known, hand, other], dealer=2, seed=seed, **arguments)

    other = " ".join(["10s", "10h", "8s"][: sizes(setup(None, None, 0))[2]])
    pack, possible = [rank + suit for rank in ("8", "9", "10") for suit in "cdhs"], set()
    for hand in combinations(pack, held):
        try:
            possible.add(setup(hand, other, 0).hand(1))
        except SetupError:
            continue
    assert len(possible) > 1
    assert_uniform(Counter(setup(None, other, seed).hand(1) for seed in range(30 * len(possible))), possible)


@pytest.mark.parametrize("preset", toepen.Rules.presets())
def test_a_real_position_can_be_set_up_from_one_seats_hand(preset):
    state, bot = toepen.State(toepen.Rules.preset(preset), seed=2), RandomBot(2)
    seats, names = range(state.rules.players), ["scores", "dealer", "round", "trick", "tricks", "stake", "knocker"]
    while not state.is_over and state.ply < 80:
        if state.phase == toepen.Phase.PLAY:
            arguments = {name: getattr(state, name) for name in [*names, "played", "live", "turn", "bets"]}
            hands = [state.hand(seat) if seat == state.turn else None for seat in seats]
            made = toepen.State.setup(state.rules, hands=hands, seed=1, **arguments)
            assert [sizes(made)[seat] for seat in state.live] == [sizes(state)[seat] for seat in state.live]
        state.play(bot.choose(state.view(state.turn)))


def test_voids_that_leave_one_way_to_deal_are_met():
    trick = "7h@0 7c@1 8c@2 9c@3 7d@4 8d@5 9d@6"
    state = toepen.State.setup(toepen.Rules(players=8), hands=["8h 9h 10h", *[None] * 7], trick=trick, seed=1)
    assert " ".join(map(str, state.hand(7))) == "Jh Qh Kh Ah"


def test_voids_that_leave_none_are_refused():
    trick = "7h@0 7c@1 8c@2 9c@3 7d@4 8d@5 9d@6"
    with pytest.raises(SetupError, match="no unknown hands that agree"):
        toepen.State.setup(toepen.Rules(players=8), hands=["8h 9h 10s", *[None] * 7], trick=trick)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"deal": 2}, [4] * 4),
        ({"seen": "2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6"}, [4] * 4),
        ({"giving": True, "gifts": ["Kc", None, None, None], "turn": 1}, [4, 5, 5, 5]),
    ],
)
def test_tocks_hands_are_those_of_the_deal(arguments, expected):
    assert sizes(tock.State.setup(pawns=NO_PAWNS, hands=[None] * 4, **arguments)) == expected


def test_tocks_hand_has_its_gift_and_else_any_card_that_is_not_named():
    counts = Counter()
    for seed in range(300):
        state = tock.State.setup(
            pawns=NO_PAWNS, hands=["2c", "", None, ""], gifts=["Kc", None, None, None], stock="3c", seed=seed
        )
        counts.update(map(str, state.hand(2)))
    assert counts.pop("Kc") == 300
    pack = {rank + suit for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"] for suit in "cdhs"}
    counts.pop("X", None)
    assert_uniform(counts, pack - {"2c", "3c", "Kc"})


def test_tock_needs_only_the_hands_too():
    hands = ["10c 10d 7h Js Ks", None, None, None]
    assert tock.State.setup(hands=hands, seed=1) == tock.State.setup(hands=hands, pawns=[""] * 4, seed=1)
