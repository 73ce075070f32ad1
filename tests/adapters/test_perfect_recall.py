"""A view's key is equal exactly when its seat has seen and done the same, as an information state of OpenSpiel is."""

import pickle
from itertools import permutations

import pytest

from pytoep import RecordError, from_json, spaces, tock, toepen
from pytoep.adapters.openspiel import load
from tests.games import GAMES, played, random_game, random_rules
from tests.positions import random_setup
from tests.twins import for_random

TINY = toepen.Rules.preset("tiny")


def after(state, moves):
    for move in moves.split():
        state.play(move)
    return state


def keys_and_information_states(node, state):
    for seat in range(2):
        yield state.view(seat).key(), node.information_state_string(seat)
    for action in node.legal_actions():
        state.play(spaces.to_move(state, action))
        yield from keys_and_information_states(node.child(action), state)
        state.undo()


def test_keys_divide_the_tiny_tree_as_information_states_do():
    """Both seats at every node, with each hand dealt in one order."""
    root, names, pairs = load(TINY).new_initial_state(), spaces.action_names(TINY), set()
    deals = [cards for cards in permutations(root.legal_actions(), 4) if cards[0] < cards[2] and cards[1] < cards[3]]
    for cards in deals:
        node = root.clone()
        for card in cards:
            node.apply_action(card)
        state = toepen.State.setup(TINY, hands=[[names[card] for card in cards[seat::2]] for seat in range(2)])
        pairs.update(keys_and_information_states(node, state))
    keys, information_states = map(set, zip(*pairs, strict=True))
    assert len(deals) == 90
    assert len(keys) == len(information_states) == len(pairs) > 10_000


def test_views_that_differ_only_in_when_a_knock_came_differ():
    early, late = (
        after(toepen.State.setup(TINY, hands=["10c 8d", "9c 9d"]), moves).view(1)
        for moves in ("knock call 10c 9c", "10c 9c knock call")
    )
    assert early != late
    assert early.key() != late.key()


def test_a_key_remembers_earlier_rounds():
    rules = toepen.Rules(players=2)
    one, other = (
        after(toepen.State.setup(rules, hands=[hand, "7s 8s 9s 10s"], seed=1), "knock fold")
        for hand in ("Js Qs Ks As", "Jh Qs Ks As")
    )
    assert (one.round, one.view(0)) == (2, other.view(0))
    assert [one.view(seat).key() == other.view(seat).key() for seat in (0, 1, None)] == [False, True, True]


def test_a_key_remembers_the_start_of_a_sampled_world():
    rules, hands, keys = toepen.Rules(players=2), ["Js Qs Ks As", "7s 8s 9s 10s"], set()
    for first_trick in ("Js 7s", "Js 8s"):
        dealt = [hands[0], "9s 10s Jh " + first_trick[3:]]
        world = after(toepen.State.setup(rules, hands=dealt), first_trick).view(0).sample(1)
        view = after(world, "knock fold").view(0)
        keys.add((view, view.events(), view.key()))
        assert pickle.loads(pickle.dumps(view)).key() == view.key()
    assert [len(set(part)) for part in zip(*keys, strict=True)] == [1, 1, 2]


def test_a_key_has_what_no_event_tells():
    hands = ["2c", "3c", "5c", "6c"]
    one, other = (tock.State.setup(pawns=[pawns, "", "", ""], hands=hands).view(0) for pawns in ("10", "11"))
    assert one.events() == other.events()
    assert one.key() != other.key()
    rules = toepen.Rules.preset("full", players=2)
    one, other = (
        toepen.State.setup(rules, hands=["7c 8c 9c 10c", f"Jc Jd Jh {last}"]).view(0) for last in ("Js", "Qs")
    )
    assert one.events() == other.events()
    assert one.key() != other.key()


@pytest.mark.parametrize("game", GAMES)
@for_random(15)
def test_worlds_that_differ_only_in_hidden_cards_have_one_key(game, rng):
    rules = random_rules(game, rng)
    seat, new = rng.randrange(rules.players), game.State(rules, 1)
    assert new.view(seat).sample(1).view(seat).key() == new.view(seat).key()
    view = played(new, rng.random(), rng.randrange(40)).view(seat)
    assert len({view.sample(seed).view(seat).key() for seed in range(4)}) == 1


@pytest.mark.parametrize("game", GAMES)
@for_random(6)
def test_a_key_never_comes_back_and_survives_pickles_and_saves(game, rng):
    rules, keys = random_rules(game, rng), []
    seat = rng.choice([None, *range(rules.players)])
    for state in random_game(game.State.setup(rules, **random_setup(rules, rng), seed=1), rng.random(), 40):
        keys.append(state.view(seat).key())
        assert pickle.loads(pickle.dumps(state.view(seat))).key() == keys[-1]
    assert from_json(state.to_json()).view(seat).key() == keys[-1]
    assert len(set(keys)) == len(keys)
    state.undo()
    assert state.view(seat).key() == keys[-2]


@pytest.mark.parametrize("game", GAMES)
def test_a_view_without_events_has_no_key(game):
    view = from_json(game.State().view(0).to_json())
    for eventless in (view, pickle.loads(pickle.dumps(view))):
        with pytest.raises(RecordError, match="has no events"):
            eventless.key()
