"""`info_key` is equal exactly where `view.key()` is: it neither leaks a card nor forgets one."""

import random
from itertools import combinations
from zlib import crc32

import pytest

from pytoep import tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, deal_of, played, random_rules

TINY = toepen.Rules.preset("tiny")


class Partition:
    """Checks that two kinds of key divide the same things in the same way."""

    def __init__(self):
        self.ours, self.theirs, self.added = {}, {}, 0

    def add(self, ours, theirs):
        assert self.ours.setdefault(ours, theirs) == theirs, "it forgets something"
        assert self.theirs.setdefault(theirs, ours) == ours, "it leaks something"
        self.added += 1

    def add_seats(self, position, state):
        for seat in range(position.players):
            self.add(position.info_key(seat), state.view(seat).key())


def test_it_divides_all_of_tiny_as_views_do():
    partition = Partition()

    def walk(position, state):
        partition.add_seats(position, state)
        for child in position.children():
            state.play(child.move)
            walk(child, state)
            state.undo()

    for first in combinations(TINY.pack, 2):
        for second in combinations([card for card in TINY.pack if card not in first], 2):
            state = toepen.State.setup(TINY, hands=[first, second])
            walk(state.position(), state)
    assert 1000 < len(partition.ours) < partition.added / 1.5


def follow_worlds(view, seed, worlds, moves):
    """Plays the worlds of a view as alike as their cards allow, so that many stay the same to the viewer for long."""
    partition = Partition()
    for number in range(worlds):
        state, rng, slips = view.sample(number), random.Random(seed), random.Random(number)
        position, deal = state.position(), deal_of(state)
        for _ in range(moves):
            partition.add_seats(position, state)
            if not position.in_play:
                break
            taste = rng.random()
            children = position.children()
            position = min(children, key=lambda child, taste=taste: crc32(f"{taste}{child.move}".encode()))
            position = slips.choice(children) if slips.random() < 0.1 else position
            state.play(position.move)
            if deal_of(state) != deal:
                break
    return partition.added - len(partition.ours)


@pytest.mark.parametrize("game, preset", PRESETS)
def test_it_divides_a_presets_worlds_as_views_do(game, preset):
    for seed, moves in enumerate([0, 2, 5, 11, 16] * EFFORT):
        state = played(game.State(game.Rules.preset(preset), seed), seed, moves)
        assert follow_worlds(state.view(seed % 2), seed, worlds=8, moves=7) >= 7


@pytest.mark.parametrize("game", GAMES)
def test_it_does_so_under_any_rules(game):
    for seed in range(15 * EFFORT):
        state = played(game.State(random_rules(game, random.Random(seed)), seed), seed, seed % 4 * seed)
        assert follow_worlds(state.view(state.turn or 0), seed, worlds=5, moves=8) >= 4


def duel(first, second, stock="", **rules):
    return toepen.State.setup(toepen.Rules(players=2, **rules), hands=[first, second], stock=stock)


def board(*hands, stock="", giving=False, pawns="5", **rules):
    return tock.State.setup(tock.Rules(**rules), pawns=[pawns, "", "", ""], hands=hands, stock=stock, giving=giving)


WASHING, DRAWING = {"dirty_laundry": True}, {"four_of_a_kind": True, "toep_chance": True}
OTHER, GIFTS = "10c 10d 9h 8s", {"giving": True}


@pytest.mark.parametrize(
    "lines, alike",
    [
        ([(duel("Jc Jd Qh Ks", OTHER, f"7c 7d 7h {last}", **WASHING), "laundry trust") for last in ("7s", "8c")], [1]),
        ([(duel(f"Jc Jd Qh {last}", OTHER, "7c 7d 7h 7s", **WASHING), "laundry trust") for last in ("Ks", "Kc")], [1]),
        ([(duel(f"Jc Jd Qh {last}", OTHER, "7c 7d 7h 7s", **WASHING), "laundry check") for last in ("Ks", "Kc")], []),
        ([(duel("Jc Jd Jh Ks", OTHER, top, **DRAWING), "draw") for top in ("7s", "8c")], [1]),
        ([(duel(f"{rank}c {rank}d {rank}h {rank}s", OTHER, **DRAWING), "show") for rank in "JQ"], []),
        ([(board("2c 3c", "4c", "5c", "6c", **GIFTS), f"{rank}:give 4:give") for rank in "23"], [1, 2, 3]),
        ([(board("2c 3c", "4c", "5c", "6c", **GIFTS), f"{rank}:give 4:give 5:give 6:give") for rank in "23"], [1, 3]),
        ([(board("X 3c", "4c", "5c", "6c", stock=top, jokers=2), "X:5-23") for top in ("9c", "9d")], [1, 2, 3]),
        ([(board(f"2c {last}", "4c", "5c", "6c", pawns="", stuck="fold"), "fold") for last in ("3c", "3d")], []),
        (
            [(board("7c", "4c", "5c", "6c", pawns="5 20 30 40"), f"7:5-6,20-21,{rest}") for rest in ("30-35", "40-45")],
            [],
        ),
    ],
)
def test_a_hidden_card_reaches_only_those_who_see_it(lines, alike):
    keys, partition = [], Partition()
    for state, moves in lines:
        position = state.position()
        for move in moves.split():
            position = position.child(position.legal_moves().index(state.listed(move)))
            state.play(position.move)
        keys.append([position.info_key(seat) for seat in range(position.players)])
        if position.in_play:
            partition.add_seats(position, state)
    assert [seat for seat, (one, other) in enumerate(zip(*keys, strict=True)) if one == other] == alike


@pytest.mark.parametrize(
    "rules", [toepen.Rules.preset("tiny", max_rounds=2), tock.Rules(players=2, suits=2, deals=(1,))]
)
def test_it_goes_on_into_the_next_deal(rules):
    root, partition = (tock if isinstance(rules, tock.Rules) else toepen).State(rules, 1).position(), Partition()
    for seed in range(300):
        end = root.playout(seed % 3)
        position = end.next_deal(seed)
        for seat in (0, 1):
            partition.add(position.info_key(seat), (end.info_key(seat), position.cards(seat)))
            partition.add(end.info_key(seat), end.info_key(seat))
    assert 30 < len(partition.ours) < 200


def test_a_blind_deal_and_a_four_of_a_kind_in_it():
    view, partition = toepen.State(toepen.Rules(players=2, blind_knock=2, four_of_a_kind=True), 1).view(0), Partition()
    shows = 0
    for world in view.positions(6000, 1):
        position = world.child(1).child(1)
        shows += position.phase == "show"
        for seat in (0, 1):
            partition.add(position.info_key(seat), (seat, position.cards(seat), position.phase, position.turn))
    assert shows and len(partition.ours) < partition.added
