"""What holds for every bot."""

import pickle
from itertools import islice

import pytest

import pytoep
from pytoep import IllegalMoveError, tock, toepen
from pytoep.bots import NetBot, Network, RandomBot, RuleBot, SearchBot, level
from tests.games import GAMES, PRESETS, name_of, played, random_game, random_rules
from tests.twins import for_random


def quick_search(seed):
    return SearchBot(iterations=30, seed=seed)


def heuristic_search(seed):
    return SearchBot(iterations=30, seed=seed, network=False)


def evaluating_search(seed):
    """Every byte of a leaf's observation counts."""
    return SearchBot(iterations=8, seed=seed, evaluate=lambda leaves: leaves.sum(axis=1) % 11 / 10)


def level_2(seed):
    return level(2, seed)


BOTS = [RandomBot, RuleBot, NetBot, level_2, quick_search, heuristic_search]
every_bot = pytest.mark.parametrize("make", BOTS)


def views_on_turn(game, count=40):
    states = islice(random_game(game.State(seed=3)), count)
    return [state.view(state.turn) for state in states if not state.is_over]


@every_bot
@pytest.mark.parametrize("game, preset", PRESETS)
def test_bots_finish_every_preset(game, preset, make):
    state, bot = game.State(game.Rules.preset(preset), seed=1), make(1)
    while not state.is_over and state.ply < 20_000:
        state.play(bot.choose(state.view(state.turn)), state.turn)
    assert state.winners


@pytest.mark.parametrize("game", GAMES)
@for_random(25)
def test_moves_are_listed_ones_under_any_rules(game, rng):
    bots = [RandomBot(1), RuleBot(1), SearchBot(iterations=rng.choice([1, 5, 100]), seed=1), level(1, 1), level(5, 1)]
    rules, network = random_rules(game, rng), Network.shipped(name_of(game))
    bots += [SearchBot(5, seed=1, network=network), evaluating_search(1), *[NetBot(1)] * network.covers(rules)]
    for state in random_game(game.State(rules, seed=rng.getrandbits(32)), max_moves=200):
        if state.is_over or rng.random() < 0.85:
            continue
        view, other = state.view(state.turn), state.view(rng.randrange(state.rules.players))
        for bot in bots:
            assert bot.choose(view) in view.legal_moves()
            assert bot.interject(other) in (None, *other.legal_moves())
        assert all(0 <= hint.value <= 1 for hint in bots[2].analyse(view))


@pytest.mark.parametrize("make", [*BOTS, evaluating_search])
@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_nothing(game, make):
    """A view's pickle has its events, and no link to the hidden cards. Its JSON has not even the events."""
    for view in views_on_turn(game):
        assert make(5).choose(view) == make(5).choose(pickle.loads(pickle.dumps(view)))
        worlds = [view.sample(seed).view(view.seat) for seed in (1, 2)]
        assert len({make(5).choose(world) for world in worlds}) == 1
        bare = make(5).choose(pytoep.from_json(view.to_json()))
        assert (
            bare in view.legal_moves() if getattr(view, "knocker", None) is not None else bare == make(5).choose(view)
        )


@every_bot
@pytest.mark.parametrize("game", GAMES)
def test_seeds_and_pickles_repeat(game, make):
    views, bot = views_on_turn(game), make(9)
    first = [bot.choose(view) for view in views]
    assert list(map(bot.with_seed(9).choose, views)) == first
    assert list(map(make(None).with_seed(9).choose, views)) == first
    assert list(map(pickle.loads(pickle.dumps(bot)).choose, views)) == list(map(bot.choose, views))


@pytest.mark.parametrize("make", [RandomBot, quick_search])
def test_another_seed_plays_differently(make):
    views = views_on_turn(tock)
    assert list(map(make(1).choose, views)) != list(map(make(1).with_seed(2).choose, views))


def test_random_bot_reaches_every_move():
    view, bot = toepen.State(seed=1).view(0), RandomBot(1)
    assert {bot.choose(view) for _ in range(100)} == set(view.legal_moves())


@every_bot
@pytest.mark.parametrize("game", GAMES)
def test_bad_views(game, make):
    bot, state, over = make(1), game.State(seed=1), played(game.State(seed=1))
    if state.phase == "give":
        state.play(state.legal_moves(1)[0], 1)
    for ask in [bot.choose, getattr(bot, "analyse", bot.choose)]:
        with pytest.raises(IllegalMoveError, match="seat 0") as refusal:
            ask(state.view(1))
        assert refusal.value.reason == "not_your_turn"
    for ask in [bot.choose, bot.interject, getattr(bot, "analyse", bot.choose)]:
        with pytest.raises(IllegalMoveError) as refusal:
            ask(over.view(0))
        assert refusal.value.reason == "game_over"
        with pytest.raises(ValueError, match="spectator"):
            ask(state.view(None))
        with pytest.raises(TypeError, match=r"not State; state\.view"):
            ask(state)
    assert bot.interject(state.view(state.turn)) is None


@every_bot
def test_bad_seed(make):
    with pytest.raises(TypeError, match="seed must be an integer"):
        make("7")
