"""Sampled worlds against a list of all those that the rules allow."""

import json
import random
from collections import Counter
from itertools import combinations, permutations
from operator import itemgetter

import pytest

import pytoep
from pytoep import tock
from pytoep.tock._engine import ENGINE, RANKS
from tests.chance import assert_fits
from tests.games import EFFORT, pack_of, random_game
from tests.tock.tables import moves, table


def rank(card):
    return card[:-1] or card


def all_hands(view):
    """Counts the deals of the unseen cards, each copy for itself, by the hands that they give."""
    known, worlds = json.loads(view.to_json()), Counter()
    held = [[known["gifts"][seat - view.rules.players // view.rules.team_size]] for seat in range(view.rules.players)]
    held = [known["hand"] if seat == view.seat else list(filter(None, gift)) for seat, gift in enumerate(held)]
    unseen = Counter(pack_of(view.rules)) - Counter(known["seen"]) - Counter(card for hand in held for card in hand)

    def fits(seat, hand):
        slots = [ranks.split() for ranks in known["lacks"][seat]]
        return any(all(rank(card) not in lacks for card, lacks in zip(way, slots)) for way in permutations(hand))  # noqa: B905

    def deal(world, unseen):
        if (seat := len(world)) == view.rules.players:
            return worlds.update([world])
        for cards in combinations(unseen.elements(), view.hand_sizes[seat] - len(held[seat])):
            if fits(seat, hand := sorted([*held[seat], *cards])):
                deal((*world, tuple(hand)), unseen - Counter(cards))

    deal((), unseen)
    return worlds


def hands_of(state):
    return tuple(tuple(sorted(map(str, state.hand(seat)))) for seat in range(state.rules.players))


def assert_uniform(view, part=lambda world: world):
    worlds, weights = all_hands(view), Counter()
    for world, count in worlds.items():
        weights[part(world)] += count
    samples = max(600, 8 * weights.total() // min(weights.values()))
    sampled = [hands_of(view.sample(seed)) for seed in range(samples)]
    assert set(sampled) <= set(worlds) and len(weights) > 1
    assert_fits(Counter(map(part, sampled)), weights)


def forged(unseen, slots, **options):
    """A spectator's view, through JSON, with only these cards unseen. Each hand's slots name the ranks they take."""
    rules, unseen = tock.Rules(players=len(slots), **options), unseen.split()
    cards = iter(unseen)
    hands = [[next(cards) for _ in hand] for hand in slots]
    view = tock.State.setup(rules, pawns=[""] * rules.players, hands=hands).view(None)
    view._c.stock_size = len(list(cards))
    for card, copies in (Counter(pack_of(rules)) - Counter(unseen)).items():
        view._c.seen.face_up[ENGINE.number(card)] = copies
    for seat, hand in enumerate(slots):
        view._c.seen.lacks[seat] = [
            sum(1 << bit for bit, rank in enumerate(RANKS) if ranks != "*" and rank not in ranks) for ranks in hand
        ]
    return pytoep.from_json(view._of(rules, view._c, 0).to_json())


@pytest.mark.parametrize(
    "unseen, slots, options",
    [
        pytest.param("2c 2d 3c 4c 5c 6c", [["*"] * 2, ["*"] * 2], {}, id="free"),
        pytest.param("2c 2d 3c 4c 5c 6c 7c", [["234"] * 2, ["23"], ["2345"]], {}, id="nested"),
        pytest.param("2c 2d 3c 3d 4c 4d 5c", [["23"] * 2, ["34"] * 2, ["245"]], {}, id="crossing"),
        pytest.param("2c 2d 3c 4c 5c 6c", [["23", "23", "*"], ["2345"]], {}, id="a draw"),
        pytest.param("2c 2d 3c 4c 5c 6c", [["2", "234", "*"], ["34", "345"]], {}, id="three draws"),
        pytest.param("2c 2c 3c 3c 3d X X X", [["2X"] * 2, ["23"] * 2], {"decks": 2, "jokers": 6}, id="copies"),
        pytest.param("2c 2c 2d 3c 3c 3s 4d", [["23"] * 2, ["34"], ["*"]], {"suits": 5}, id="five suits"),
    ],
)
def test_every_world_is_equally_likely(unseen, slots, options):
    assert_uniform(forged(unseen, slots, **options))


def test_few_worlds_among_very_many_deals_are_equally_likely():
    # Each seat shares a rank with each neighbour. One deal in 10**8 fits, and drawing seldom finds it.
    unseen = " ".join(rank + suit for rank in "234567" for suit in "cdh")
    view = forged(unseen, [[ranks] * 3 for ranks in ("23", "34", "45", "56", "67", "72")])
    sampled = [hands_of(view.sample(seed)) for seed in range(2500)]
    twos = Counter(sum(rank(card) == "2" for card in world[0]) in (1, 2) and rank(world[0][1]) for world in sampled)
    assert_fits(twos, {"2": 3**6, "3": 3**6, False: 2})
    assert_fits(Counter(card for world in sampled for card in world[3]), Counter(unseen.split()[9:15]))


def test_a_single_world_is_found():
    unseen = " ".join(rank + suit for rank in "234567" for suit in "cdhs")
    view = forged(unseen, [[ranks] * 4 for ranks in ("2", "23", "34", "45", "56", "67")])
    assert hands_of(view.sample(1)) == tuple(tuple(rank + suit for suit in "cdhs") for rank in "234567")


def test_a_world_still_fits_when_the_tries_run_out():
    # Six hands in which each slot is bound in its own way, which no game comes near.
    ranks, unseen = "23456789JQKA", " ".join(rank + suit for rank in "23456789JQKA" for suit in "cdh")
    slots = [[(ranks * 2)[2 * seat : 2 * seat + slot + 2] for slot in range(6)] for seat in range(6)]
    view = forged(unseen, slots)
    world = view.sample(1)
    assert pytoep.from_json(world.to_json()).view(None) == view


@pytest.mark.parametrize("slots", [[["2"] * 3, ["*"]], [["23"] * 2, ["23"] * 2], [["9"], ["*"]], [[""], ["*"]]])
def test_a_view_that_no_world_fits_is_refused(slots):
    with pytest.raises(pytoep.SetupError, match="no deal of the hidden cards agrees with this view"):
        forged("2c 2d 3c 4c 5c", slots).sample(1)


@pytest.mark.parametrize(
    "options",
    [
        {"deals": (3,)},
        {"deals": (2,), "jokers": 4},
        {"deals": (3,), "decks": 2},
        {"deals": (3,), "suits": 2, "burn_ranks": ("8", "10", "Q")},
        {"deals": (2,), "suits": 2, "players": 6, "team_size": 3},
    ],
)
def test_the_last_hands_of_real_games(options):
    rng, tested = random.Random(1), 0
    for state in random_game(tock.State(tock.Rules(**options), seed=1), max_moves=3000):
        view = state.view(state.turn)
        hidden = sum(view.hand_sizes) - len(view.hand)
        if view.phase == "play" and view.stock_size <= 8 and 2 <= hidden <= 4 and rng.random() < 0.3:
            others = [seat for seat in range(view.rules.players) if seat != view.seat]
            assert_uniform(view, itemgetter(max(others, key=view.hand_sizes.__getitem__)))
            if (tested := tested + 1) == 2:
                return
    raise AssertionError("no small position came up")


def test_a_seat_that_discarded_would_have_had_to_again():
    checked = 0
    for seed in range(3 * EFFORT):
        state, rng, stuck = tock.State(seed=seed), random.Random(seed), []
        for ply in range(150):
            seat, move = state.turn, rng.choice(state.legal_moves())
            pawns = [" ".join(str(place) for place in state.pawns(s) if str(place) != "base") for s in range(4)]
            state.play(move)
            stuck += [(seat, pawns)] * (move.kind == "discard")
            stuck = [] if state.phase == "give" else stuck
            world = state.view(ply % 4).sample(ply)
            for seat, pawns in stuck:
                if world.hand(seat):
                    hands = [world.hand(seat) if other == seat else "" for other in range(4)]
                    assert tock.State.setup(pawns=pawns, hands=hands, turn=seat).legal_moves()[0].kind == "discard"
                    checked += 1
    assert checked > 100


def test_a_burned_card_says_nothing_about_the_rest_of_the_hand():
    state = table("| 20", "10c | 2c 3c", burn_ranks=("10",), suits=2)
    for move in ("10c:burn", "2c:discard"):
        state.play(move)
    held = Counter(hands_of(state.view(0).sample(seed))[1] for seed in range(600))
    assert_fits(held, {(card,): 1 for card in pack_of(state.rules) if card not in ("10c", "2c")})


@pytest.mark.parametrize(
    "options", [{"stuck": "fold", "idle_jack": True}, {"burn_ranks": ("Q",)}, {"own_pawns": "block"}], ids=str
)
def test_a_seat_that_discarded_holds_any_card_that_could_not_have_been_played(options):
    pawns, options = "10 13 | 18*", options | {"suits": 2, "swap_own": False}
    state = table(pawns, "Jc 9c", **options)
    state.play("Jc:discard")
    unseen = [card for card in pack_of(state.rules) if card not in ("Jc", "2c")]
    stuck = {(card,): "Jc:discard" in moves(table(pawns, f"Jc {card}", **options)) for card in unseen}
    assert 4 < sum(stuck.values()) < 20
    assert_fits(Counter(hands_of(state.view(1).sample(seed))[0] for seed in range(400)), stuck)


@pytest.mark.parametrize("players", [6, 8])
def test_in_a_larger_team_a_gift_is_with_the_next_partner_alone(players):
    options = {"players": players, "team_size": players // 2, "suits": 2, "deals": (1,)}
    state = table("", "|".join("23456789"[:players]), giving=True, **options)
    while state.phase == "give":
        state.play(state.legal_moves()[0])
    worlds = [hands_of(state.view(0).sample(seed)) for seed in range(600)]
    assert {world[2] for world in worlds} == {("2c",)}
    unseen = {(card,): 1 for card in pack_of(state.rules) if card not in ("2c", *worlds[0][0])}
    assert_fits(Counter(world[players - 2] for world in worlds), unseen)


def exchange(gifts):
    state = tock.State.setup(pawns=[""] * 4, hands=["As 2c", "3c 4c", "5c 6c", "7c 8c"], giving=True, seed=1)
    for card in gifts.split():
        state.play(f"{card}:give")
    return state


def test_the_partner_holds_the_gift():
    view = exchange("As 3c 5c 7c").view(0)
    unseen = Counter(card for card in pack_of(view.rules) if card not in ("As", "2c", "5c"))
    held = Counter(card for seed in range(1000) for card in hands_of(view.sample(seed))[2])
    assert held.pop("As") == 1000
    assert_fits(held, unseen)


def test_gifts_on_their_way_arrive():
    view, received = exchange("As 3c 5c").view(0), Counter()
    for seed in range(1000):
        world = view.sample(seed)
        world.play(world.legal_moves()[0])
        assert world.hand_sizes == (2, 2, 2, 2) and "As" in hands_of(world)[2]
        received.update(hands_of(world)[0])
    assert received.pop("2c") == 1000
    assert_fits(received, Counter(card for card in pack_of(view.rules) if card not in ("As", "2c")))
