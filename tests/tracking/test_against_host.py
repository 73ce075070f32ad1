"""A tracker that is told what one seat sees has the host's view of that seat, and accepts just what can be."""

import random
from contextlib import suppress
from itertools import islice
from xml.etree import ElementTree

import pytest

import pytoep
from pytoep import IllegalMoveError, NotationError, Tracker, bots, tock, toepen
from tests.games import EFFORT, GAMES, PRESETS, pack_of, random_move, random_rules
from tests.tracking.following import Followed


def story(view):
    return view.to_json(), view.events()


def follow(state, seat, rng, most_moves):
    """Yields the tracker after each move, once it has been compared with the host."""
    table = Followed(state, seat, as_text=rng.random() < 0.5)
    while not state.is_over and state.ply < most_moves:
        mover, move = random_move(state, rng)
        table.play(move, mover)
        if not table.awaits_show():
            assert table.tracker.view.to_json() == state.view(seat).to_json()
            yield table.tracker
    assert table.awaits_show() or story(table.tracker.view) == story(state.view(seat))
    assert pytoep.from_json(table.tracker.to_json()).view.key() == table.tracker.view.key()


def use(view):
    assert view.sample(1).view(view.seat).hand == view.hand
    assert ElementTree.fromstring(view.to_svg()).tag.endswith("svg")
    if view.seat is not None and view.turn == view.seat:
        assert all(view.is_legal(bot.choose(view)) for bot in (bots.RuleBot(), bots.SearchBot(iterations=8)))


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_every_preset_from_every_seat(game, preset):
    rules = game.Rules.preset(preset)
    for seed, seat in enumerate([*range(rules.players), None] * EFFORT):
        rng = random.Random(seed)
        for tracker in follow(game.State(rules, seed), seat, rng, 80 if seed else 3000):
            if rng.random() < 0.02:
                use(tracker.view)


@pytest.mark.parametrize("game", GAMES)
def test_random_house_rules(game):
    for seed in range((60 if game is toepen else 20) * EFFORT):
        rng = random.Random(seed)
        rules = random_rules(game, rng)
        state = game.State(rules, seed, dealer=rng.randrange(rules.players))
        for tracker in follow(state, rng.choice([None, *range(rules.players)]), rng, 120):
            if rng.random() < 0.01:
                use(tracker.view)


@pytest.mark.parametrize("blind_knock", [0, 2])
@pytest.mark.parametrize("ending", ["show", "draw"])
def test_four_of_a_kind_from_every_seat(ending, blind_knock):
    """Random games seldom have one, so this looks for deals that do."""
    rules = toepen.Rules.preset("full", players=5, blind_knock=blind_knock)

    def opening(seed):
        state = toepen.State(rules, seed)
        while state.round == 1 and state.phase != "play":
            moves = state.legal_moves()
            state.play(
                next(move for word in ("draw", "keep", "call", "knock", "show") for move in moves if move.kind == word)
            )
        return state

    seeds = (
        seed for seed in range(10**5) if (state := opening(seed)).round == 2 and state.history[-1][1].kind == ending
    )
    for seed in islice(seeds, 3 * EFFORT):
        for seat in [*range(5), None]:
            table = Followed(toepen.State(rules, seed), seat, as_text=True)
            for mover, move in opening(seed).history:
                table.play(move, mover)
            assert table.awaits_show() or story(table.tracker.view) == story(table.state.view(seat))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("dealer", [1, 3])
def test_its_view_has_the_hosts_key(game, dealer):
    assert Followed(state := game.State(seed=1, dealer=dealer), 2).tracker.view.key() == state.view(2).key()


def accepts(tracker, move):
    with suppress(IllegalMoveError, NotationError):
        tracker.copy().play(move)
        return True
    return False


def test_another_seat_may_play_just_the_cards_that_some_deal_allows():
    """In a pack so small that the samples cover every deal."""
    refused = 0
    for seed in range(12 * EFFORT):
        rng = random.Random(seed)
        rules = toepen.Rules(players=3, suits=3, ranks=rng.choice([3, 4]), hand_size=3, knocking="off")
        for tracker in follow(toepen.State(rules, seed), 0, rng, 18):
            if tracker.view.turn in (1, 2):
                possible = {str(move) for world in tracker.view.positions(300, 1) for move in world.legal_moves()}
                assert {card for card in pack_of(rules) if accepts(tracker, card)} == possible
                refused += len(pack_of(rules)) - len(possible)
    assert refused


def guess(tracker, rng, pack):
    """Tells it something plausible, which often cannot be."""
    if need := tracker.needs:
        return tracker.receive(rng.sample(pack, need.count))
    view = tracker.view
    move = str(rng.choice(view.sample(rng.getrandbits(32)).legal_moves()))
    if rng.random() < 0.3:
        card = rng.choice(pack)
        words = [f"{card}:discard", "fold"] if isinstance(view, tock.View) else [card, "draw", "show", "laundry"]
        move = rng.choice(words)
    return tracker.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_whatever_it_accepts_leaves_a_table_that_can_be(game):
    accepted = refused = 0
    for seed in range(10 * EFFORT):
        rng = random.Random(seed)
        rules = random_rules(game, rng)
        tracker, pack = Tracker(rules, rng.randrange(rules.players)), pack_of(rules)
        for _ in range(150):
            if tracker.view.is_over:
                break
            before = tracker.copy()
            try:
                guess(tracker, rng, pack)
                accepted += 1
            except IllegalMoveError:
                assert tracker == before
                refused += 1
            assert pytoep.from_json(tracker.view.to_json()).sample(0).turn == tracker.view.turn
    assert min(accepted, refused) > 100
