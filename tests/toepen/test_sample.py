"""Sampled worlds against a list of all those that the rules allow."""

import json
import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest

import pytoep
from pytoep import toepen
from pytoep._base.engine import members
from pytoep.toepen._engine import ENGINE
from tests.chance import assert_fits
from tests.games import EFFORT, pack_of
from tests.toepen.tables import play, table

PACK = ENGINE.card_names
EXTRAS = {"four_of_a_kind": True, "toep_chance": True, "dirty_laundry": True}


class TooMany(Exception):
    pass


def kinds(cards):
    """The commonest rank and its count."""
    return Counter(card[:-1] for card in cards).most_common(1)[0]


def may_hold(known, seat, hand, away):
    """The rules page's list of what a seat knows, but for which four of a kind is the highest."""
    if any(card[-1] in known["voids"][seat] for card in hand):
        return False
    cards = [*hand, *known["played"][seat]]
    if known["declared"][seat] == "draw":
        rank, count = kinds(cards)
        return count == 3 and away[0][:-1] != rank
    is_four = len(away or cards) == 4 and kinds(away or cards)[1] == 4
    if known["phase"] == "show":
        return is_four or seat != known["turn"]
    return not (is_four and known["rules"]["four_of_a_kind"])


def holdings(known, seat, unseen):
    """Each hand that the seat may have, with what it may have put away."""
    shown, size = known["shown"][seat], known["hand_sizes"][seat] + known["folded_sizes"][seat]
    if seat == known["seat"]:
        yield known["hand"] + known["folded"], known["put_away"]
    elif shown and not known["put_away_sizes"][seat]:
        yield set(shown) - set(known["played"][seat]), ()
    else:
        for hand in combinations(unseen, size):
            for away in [shown] if shown else combinations(unseen - set(hand), known["put_away_sizes"][seat]):
                yield hand, away


def all_worlds(view, most_steps=200_000):
    known, worlds, steps = json.loads(view.to_json()), [], iter(range(most_steps))
    placed = [known["hand"], known["folded"], known["put_away"], *known["played"], *known["shown"]]

    def deal(world, unseen):
        if len(world) == view.rules.players:
            return worlds.append(world)
        for hand, away in holdings(known, len(world), unseen):
            if next(steps, None) is None:
                raise TooMany
            if may_hold(known, len(world), hand, away):
                deal((*world, (frozenset(hand), frozenset(away))), unseen.difference(hand, away))

    deal((), set(pack_of(view.rules)).difference(*placed))
    return worlds


def names(cards):
    return frozenset(PACK[card] for card in members(cards))


def world_of(state):
    game = state._game
    return tuple(
        (names(game.state.hands[seat]), names(game.seen.put_away[seat])) for seat in range(state.rules.players)
    )


def assert_uniform(view, worlds, part=lambda world: world):
    weights = Counter(map(part, worlds))
    sampled = [world_of(view.sample(seed)) for seed in range(max(500, 10 * len(weights)))]
    assert set(sampled) <= set(worlds)
    assert_fits(Counter(map(part, sampled)), weights)


def rigged_hands(rng, players, like):
    """Hands that are each mostly of one suit or of one rank, which leads to voids or draws."""
    pack = sorted(rng.sample(PACK, 32), key=lambda card: card[-1] if like == "suit" else card[:-1])
    odd = pack[::4]
    pack[::4] = rng.sample(odd, len(odd))
    return "|".join(" ".join(pack[4 * seat : 4 * seat + 4]) for seat in rng.sample(range(8), players))


def one_round(state, rng):
    """Yields the state at each turn. Nobody passes up a draw."""
    while state.round == 1 and not state.is_over:
        yield state
        state.play("draw" if state.is_legal("draw") else rng.choice(state.legal_moves()))


def assert_uniform_in_a_round(start, rng):
    """Tests the round's earliest view that has few enough worlds to list. False if it has none."""
    views, found = [state.view(rng.choice([None, state.turn])) for state in one_round(start, rng)], []
    for view in reversed(views):
        try:
            worlds = all_worlds(view, 6000)
        except TooMany:
            break
        found += [(view, worlds)] * (6 <= len(worlds) <= 400)
    if found:
        assert_uniform(*found[-1])
    return bool(found)


@pytest.mark.parametrize(
    "players, like, options",
    [(8, "suit", {}), (8, "suit", EXTRAS), (8, "rank", EXTRAS), (7, "rank", EXTRAS), (7, "suit", EXTRAS)],
)
def test_every_world_of_a_full_table_is_equally_likely(players, like, options):
    rng, tested = random.Random(1), 0
    while tested < 2 * EFFORT:
        tested += assert_uniform_in_a_round(table(rigged_hands(rng, players, like), knocking="off", **options), rng)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "suits": 2, "ranks": 3, "hand_size": 2},
        {"players": 3, "suits": 3, "ranks": 4, "hand_size": 3},
        {"players": 3, "suits": 1, "ranks": 7, "hand_size": 2},
        {"players": 3, "suits": 4, "ranks": 4, "hand_size": 5},
        {"players": 4, "hand_size": 8},
        {"players": 4, "limit": 2, "base_stake": 2, "final": True, **EXTRAS},
    ],
    ids=lambda options: "-".join(f"{name}={value}" for name, value in options.items() if name not in EXTRAS),
)
def test_every_world_of_any_pack_and_hand_is_equally_likely(options):
    rng, rules, tested = random.Random(1), toepen.Rules(knocking="off", **options), 0
    while tested < 2 * EFFORT:
        tested += assert_uniform_in_a_round(toepen.State(rules, rng.getrandbits(32)), rng)


def test_hands_of_seven_that_each_lack_a_suit():
    hands = "|".join(" ".join(PACK[suit::4]) for suit in range(4))
    view = play(table(hands, hand_size=8), "Jc Jd Jh Js").view(None)
    worlds = [view.sample(seed) for seed in range(1500)]
    assert {card.suit for world in worlds for card in world.hand(0)} == {"c"}
    diamonds = Counter(min(max(sum(card.suit == "d" for card in world.hand(3)), 1), 4) for world in worlds)
    ways = [comb(7, count) * comb(14, 7 - count) for count in range(8)]
    assert_fits(diamonds, {1: sum(ways[:2]), 2: ways[2], 3: ways[3], 4: sum(ways[4:])})


def test_a_hand_in_the_final_may_hold_four_of_a_kind():
    hands = "7c 8c 9c 10c Jc Jd Jh Js | Qc Kc Ac 7d 8d 9d 10d Qd"
    view = play(table(hands, scores=[9, 9], final=True, **EXTRAS), "10c Qc 9c Kc 8c Ac 7c Qd").view(1)
    hands = [world_of(view.sample(seed))[0][0] for seed in range(15_000)]  # one in 4,845 is the four jacks
    assert {"Jc", "Jd", "Jh", "Js"} in hands


def test_before_a_blind_deal_any_card_may_come_to_any_seat():
    view = toepen.State(toepen.Rules.preset("tiny", blind_knock=2), seed=1).view(0)
    deals = Counter(world_of(play(view.sample(seed), "knock")) for seed in range(1500))
    assert len(deals) == comb(6, 2) * comb(4, 2)
    assert_fits(deals, dict.fromkeys(deals, 1))


def test_tight_voids_at_the_first_trick():
    # The leader's opponents all lack clubs, so it has whichever of them the viewer does not.
    hands = "Jc Qc Kc Ac|Jd Qd Kd Ad|Jh Qh Kh Ah|Js Qs Ks As|7d 8d 9d 10d|7h 8h 9h 10h|7s 8s 9s 10s|7c 8c 9c 10c"
    view = play(table(hands), "Jc Jd Jh Js 7d 7h 7s").view(7)
    worlds = [view.sample(seed) for seed in range(3000)]
    assert {" ".join(map(str, world.hand(0))) for world in worlds} == {"Qc Kc Ac"}
    others = [card for seat in range(1, 7) for card in worlds[0].hand(seat)]
    assert_fits(Counter(card for world in worlds for card in world.hand(6)), dict.fromkeys(others, 1))


def test_a_folded_hand_keeps_its_voids():
    view = play(table(3), "10c Jd Jh 9c knock@2 call fold").view(0)
    assert not any(card.suit == "c" for seed in range(200) for card in view.sample(seed).view(1).put_away)


@pytest.mark.parametrize("moves", ["keep draw 9c Ac", "keep draw 9c 8c 9d Ad"])
def test_a_failed_draw_leaves_three_of_a_kind(moves):
    view = play(table("9c 9d Jh Qs|Ac Ad Ah 7s", stock="8c", **EXTRAS), moves).view(0)
    assert_uniform(view, all_worlds(view), lambda world: kinds(world[1][0] | world[1][1])[0])


def test_six_failed_draws():
    hands = "Jc Jd Jh 9c|Qc Qd Qs 9d|Kc Kh Ks 9h|Ad Ah As 9s|7c 7d 7h 10c|8c 8d 8s 10d"
    view = play(table(hands, stock="Qh Kd Ac 7s 8h Js", **EXTRAS), "draw " * 6).view(None)
    known, worlds = json.loads(view.to_json()), [world_of(view.sample(seed)) for seed in range(300)]
    assert all(may_hold(known, seat, hand, list(away)) for world in worlds for seat, (hand, away) in enumerate(world))
    for seat in (0, 5):
        assert_fits(Counter(kinds(world[seat][0])[0] for world in worlds), Counter(card[:-1] for card in PACK))


def test_nobody_was_dealt_four_of_a_kind_unless_it_is_shown():
    view = play(table("Jc Jd Jh 7s|8s 9s 10s Qs", four_of_a_kind=True), "Jc 8s Jd 9s Jh").view(1)
    assert_uniform(view, all_worlds(view))
    assert len(all_worlds(view)) == 24  # of 25 unseen cards


def test_a_replacement_may_be_four_of_a_kind_and_the_hand_put_away_may_not():
    state = table("7c 8d 9h 7s|8s 9s 10s Qs", stock="Jc Jd Jh Js", **EXTRAS)
    view = play(state, "laundry trust keep Jc 8s Jd 9s Jh").view(1)
    worlds = [world_of(view.sample(seed))[0] for seed in range(12_000)]  # one in 3,000 would put four away
    assert {"Js"} in [hand for hand, _ in worlds]
    assert max(kinds(away)[1] for _, away in worlds) == 3


@pytest.mark.parametrize("hand, is_laundry", [("Jc Qc Kd Ah", True), ("Jc Qc Kd 9h", False)])
def test_checked_laundry_stays_where_it_went(hand, is_laundry):
    view = play(table(f"{hand}|8s 9s 10s Qs", **EXTRAS), "laundry check").view(None)
    assert {world_of(view.sample(seed))[0][is_laundry] for seed in range(50)} == {frozenset(hand.split())}


def test_the_seat_that_shows_has_the_highest_four_of_a_kind():
    view = table("Ac Ad Ah As|9c 9d 9h 9s", four_of_a_kind=True).view(0)
    assert_fits(Counter(view.sample(seed).hand(1)[0].rank for seed in range(400)), Counter(["7", "8", "9", "10"]))


def test_a_game_won_by_four_of_a_kind_hides_no_higher_one():
    hands = "Jc Jd Jh Js|Qc Kc Ac 7c|Qd Kd Ad 7d|Qh Kh Ah 7h|Qs Ks As 7s|8c 8d 9c 10c|8h 9d 9h 10d|8s 9s 10h 10s"
    view = play(table(hands, four_of_a_kind=True, limit=2), "show").view(None)
    assert view.is_over
    assert all(kinds(hand)[1] < 4 for seed in range(1000) for hand, _ in world_of(view.sample(seed))[1:])


def test_a_game_won_by_a_draw():
    view = play(table("Jc Jd Jh 7s|8s 9s 10s Qs", stock="Js", limit=2, **EXTRAS), "draw").view(1)
    assert_fits(Counter(len(world_of(view.sample(seed))[0][1] & set(PACK[4:8])) for seed in range(800)), {0: 21, 1: 3})


def test_the_stock_is_shuffled():
    view = table("Jc Jd Jh 7s|8s 9s 10s Qs", **EXTRAS).view(0)
    drawn = Counter(world_of(play(view.sample(seed), "draw"))[0][0] for seed in range(600))
    failed = {hand: count for hand, count in drawn.items() if {"Jc", "Jd", "Jh"} < hand}
    assert_fits(failed, {frozenset(["Jc", "Jd", "Jh", card]): 1 for card in PACK[4:] if card != "7s"})


@pytest.mark.parametrize(
    "hands, moves, voids",
    [
        ("Jc Qc Kc Ac|Jd Qd Kd Ad", "Jc Jd", 0b1111),  # lacks every suit
        ("7s 8s 9s 10s|Jc Jd Jh Qs", "7s Qs", 0b0111),
        ("7s 8s Qs Ks|Jc Jd Jh Qc", "7s Jc 8s Jd Qs Jh", 0b0111),
    ],
)
def test_a_forged_view_gets_a_world_if_and_only_if_one_fits(hands, moves, voids):
    view = play(table(hands, four_of_a_kind=True), moves).view(0)
    view._c.seen.voids[1] = voids
    view = pytoep.from_json(view.to_json())
    if worlds := all_worlds(view):
        assert_uniform(view, worlds)
    else:
        with pytest.raises(pytoep.SetupError, match="no deal of the hidden cards agrees with this view"):
            view.sample(1)


def test_a_forged_view_that_only_an_unshown_four_of_a_kind_fits():
    state = play(table("7s 8s Qs Ks|Jc Jd Jh Qc|As 9s 10s 7c", four_of_a_kind=True), "7s Jc 9s 10s 8s Jd As Qs Jh")
    view = state.view(0)
    view._c.seen.voids[1] = 0b0111  # and the jack is the last spade
    with pytest.raises(pytoep.SetupError, match="no deal"):
        pytoep.from_json(view.to_json()).sample(1)
