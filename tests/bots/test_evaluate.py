"""SearchBot with the caller's own evaluation."""

from collections import Counter

import numpy as np
import pytest

from pytoep import arena, spaces, tock, toepen
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot
from tests.games import GAMES


def knows_nothing(leaves):
    return np.full(len(leaves), 0.5)


@pytest.mark.parametrize("game", GAMES)
def test_evaluate_gets_batches_of_observations(game):
    view, batches = game.State(seed=1).view(0), []

    def evaluate(leaves):
        batches.append(leaves)
        return np.full(len(leaves), 0.125)

    assert {(h.value, h.visits > 0) for h in SearchBot(300, seed=1, evaluate=evaluate).analyse(view)} == {(0.125, True)}
    assert [len(batch) for batch in batches] == [8, 8, 8, 8, 8, 10, 12, 15, 19, 24, 30, 37, 46, 58, 9]
    assert {batch.shape[1] for batch in batches} == {spaces.observation_size(view.rules)}
    assert batches[0].dtype == np.uint8 and spaces.fields(view.rules, batches[0])["turn"][:, 0].all()


@pytest.mark.parametrize("liked", [15, 21])
def test_evaluate_steers_the_search(liked):
    state = tock.State.setup(pawns=["12", "", "", ""], hands=["3c 9h", "2c", "2d", "2h"])

    def evaluate(leaves):
        return spaces.fields(state.rules, leaves)["squares"][:, 0, 0] == liked + 1

    assert SearchBot(20, seed=1, evaluate=evaluate).choose(state.view(0)).legs[0].target.square == liked


@pytest.mark.parametrize("options", [{"pot": toepen.Pot()}, {"max_rounds": 5}])
def test_evaluate_gives_payoffs_where_those_are_amounts(options):
    view = toepen.State(toepen.Rules(**options), seed=1).view(0)
    hints = SearchBot(200, seed=1, evaluate=lambda leaves: [-40] * len(leaves)).analyse(view)
    assert hints[0].payoff == pytest.approx(-40)


@pytest.mark.parametrize(
    "evaluate, error, message",
    [
        (lambda leaves: 1 / 0, ZeroDivisionError, "its evaluate function raised this"),
        (lambda leaves: 0.5, ValueError, r"must return the shape \(8,\)"),
        (lambda leaves: np.zeros((len(leaves), 2)), ValueError, r"not \(8, 2\)"),
        (lambda leaves: np.full(len(leaves), np.nan), ValueError, "returned NaN"),
        (lambda leaves: np.full(len(leaves), 7), ValueError, "a chance from 0 to 1"),
        (lambda leaves: None, TypeError, "must return numbers"),
    ],
)
def test_a_bad_evaluate_stops_the_search(evaluate, error, message):
    with pytest.raises(error, match=message):
        SearchBot(9, evaluate=evaluate).choose(toepen.State(seed=1).view(0))


@pytest.mark.parametrize("game", GAMES)
def test_a_constant_leaves_the_choice_to_chance(game):
    view = game.State(seed=1).view(0)
    counts = Counter(SearchBot(20, seed=seed, evaluate=knows_nothing).choose(view) for seed in range(300))
    even = 300 / len(view.legal_moves())
    assert all(0.6 * even < counts[move] < 1.4 * even for move in view.legal_moves())


def test_a_constant_never_knocks_out_of_turn():
    view = toepen.State(seed=1).view(1)
    assert {SearchBot(20, seed=seed, evaluate=knows_nothing).interject(view) for seed in range(20)} == {None}


def test_the_network_breaks_ties_if_it_is_asked_for():
    view, bot = tock.State(seed=1).view(0), SearchBot(20, evaluate=knows_nothing, network=True)
    assert {bot.with_seed(seed).choose(view) for seed in range(10)} == {NetBot().choose(view)}
    assert repr(bot) == "SearchBot(iterations=20, network=True, evaluate=knows_nothing)"


def test_the_bot_is_as_strong_as_its_evaluation():
    rules = tock.Rules(players=2)

    def progress(leaves):
        seen = spaces.fields(rules, leaves)
        steps = np.where(seen["squares"], 100.0 - seen["to_gate"], 0) + np.where(
            seen["lane"], 120 + 10.0 * seen["lane"], 0
        )
        return 0.5 + (steps[:, 0] - steps[:, 1]).sum(axis=1) / 1200

    assert arena(rules, [SearchBot(16, evaluate=knows_nothing), RuleBot()], 10, seed=1, workers=1)[0].wins == 0
    assert arena(rules, [SearchBot(16, evaluate=progress), RandomBot()], 10, seed=1, workers=1)[0].wins == 10


def test_early_values_decide_where_the_search_goes_on():
    state = tock.State.setup(pawns=["12 30", "", "", ""], hands=["2c 3c 5d 6d 9h", "2d", "2h", "2s"])

    def evaluate(leaves):
        return spaces.fields(state.rules, leaves)["squares"][:, 0, 0] == 12 + 9 + 1

    hints = SearchBot(100, seed=1, evaluate=evaluate).analyse(state.view(0))
    assert str(hints[0].move) == "9h:12-21" and hints[0].visits > 2 * 100 / len(hints)
