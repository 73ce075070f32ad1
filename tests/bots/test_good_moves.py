"""Positions with a plainly right move, and short matches. bench/strength.py measures strength properly."""

import pytest

from pytoep import arena, review, tock, toepen
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot
from tests.games import PRESETS, played

both_bots = pytest.mark.parametrize("bot", [RuleBot(seed=1), SearchBot(iterations=3000, seed=1)], ids=repr)


def table(hands, moves="", **setup):
    """Seat 0 leads."""
    rules = toepen.Rules.preset(setup.pop("preset", "standard"), players=len(hands))
    state = toepen.State.setup(rules, hands=hands, dealer=len(hands) - 1, seed=1, **setup)
    for move in moves.split():
        state.play(move)
    return state


def choice(bot, state):
    return str(bot.with_seed(1).choose(state.view(state.turn)))


@both_bots
def test_folds_a_hopeless_hand_and_calls_with_a_sure_one(bot):
    others = ["7c 8d 9h As", "7d 8h 9s Ac"]
    assert choice(bot, table([others[0], "Jc Jd Jh Qs", others[1]], "knock")) == "fold"
    assert choice(bot, table([others[0], "10c 10d 10h 10s", others[1]], "knock")) == "call"


@both_bots
def test_knocks_on_a_sure_last_trick(bot):
    state = table(["10c 10d 10h 10s", "Jc Jd Jh Qs", "Qc Qd Qh Ks"], "10c Jc Qc 10d Jd Qd 10h Jh Qh")
    assert choice(bot, state) == "knock"
    state.play("10s")
    assert str(bot.interject(state.view(0))) == "knock"


@both_bots
def test_does_not_knock_on_a_beaten_last_card(bot):
    state = table(["10c 10d 10h Js", "Jc Jd Jh 10s", "Qc Qd Qh Ks"], "10c Jc Qc 10d Jd Qd 10h Jh Qh Js 10s")
    assert state.is_legal("knock", 0)
    assert bot.interject(state.view(0)) is None


@both_bots
def test_bets_on_good_cards_only(bot):
    assert choice(bot, table(["10c 10d 10h 10s", "Jc Jd Jh Qs", "Qc Qd Qh Ks"], preset="pot")).startswith("bet")
    assert choice(bot, table(["Jc Jd Jh Qs", "10c 10d 10h 10s", "Qc Qd Qh Ks"], preset="pot")) == "pass"


@both_bots
def test_changes_its_laundry(bot):
    assert choice(bot, table(["Jc Qd Kh Qs", "10c 9d 10h 8s", "7c 8d 9h Ks"], preset="full")) == "laundry"


def test_search_knocks_on_a_poor_last_card():
    """Its jack cannot be worth much, but a seat without the suit has no reason to call."""
    state = table(["10c 10d 10h Js", "Jc Jd Jh Qs"], "10c Jc 10d Jd 10h Jh")
    assert choice(SearchBot(iterations=3000, seed=1), state) == "knock"


@both_bots
@pytest.mark.parametrize(
    "pawns, hand, best",
    [
        (["71 h2 h3 h4", "20", "h1 h2 h3 h4", "60"], "Ah 5c 9d", "Ah:71-h1"),
        (["10 40", "16", "", ""], "6h", "6h:10-16"),
        (["10 40", "", "16", ""], "6h", "6h:40-46"),
        (["0* 40", "20", "", ""], "4h", "4h:0-68"),
    ],
    ids=["wins", "captures", "spares its partner", "backs up to its gate"],
)
def test_tock_moves(bot, pawns, hand, best):
    assert choice(bot, tock.State.setup(pawns=pawns, hands=[hand, "2c", "3c", "2d"], seed=1)) == best


@both_bots
def test_gives_a_stuck_partner_a_way_out(bot):
    hands = ["Kh Ks 3c 6d", "2c 2d 5c 5d", "3d 3h 8c 8d", "9c 9d 6c 6h"]
    state = tock.State.setup(pawns=["10 30", "20", "", "60"], hands=hands, giving=True, seed=1)
    assert choice(bot, state) == "Kh:give"


@pytest.mark.parametrize("game, preset", PRESETS)
def test_rule_bot_beats_random(game, preset):
    """A game of a set number of rounds is played for points, and a fold that saves one gives up the win."""
    rules, bots = game.Rules.preset(preset), {"rule": RuleBot(), "random": RandomBot()}
    if game is toepen and rules.max_rounds:
        assert arena(rules, bots, 1000, seed=1, workers=1)[0].payoff_interval[0] > 0
    else:
        games, least = (60, 0.4) if game is toepen else (30, 0.9)
        assert arena(rules, bots, games, seed=1, workers=1)[0].win_rate >= least


@pytest.mark.parametrize("game, games, iterations, least", [(toepen, 120, 300, 0.3), (tock, 16, 150, 0.6)])
def test_search_beats_the_rule(game, games, iterations, least):
    """The seats take turns only, which spares most of Toepen's searches."""
    rules = game.Rules(knocking="turn") if game is toepen else game.Rules()
    assert arena(rules, [SearchBot(iterations), RuleBot()], games, seed=1, workers=1)[0].win_rate > least


@pytest.mark.parametrize("bot", [RuleBot(), NetBot(), SearchBot(300), SearchBot(300, network=False)], ids=repr)
def test_in_the_last_round_a_fold_saves_a_point_though_it_gives_up_the_win(bot):
    rules = toepen.Rules(players=2, max_rounds=1)
    state = toepen.State.setup(rules, hands=["10c 10d 10h 9s", "Jc Jd Jh Qs"], dealer=1)
    for move in ["10c", "Jc", "10d", "Jd", "10h", "Jh", "knock"]:
        state.play(move)
    assert choice(bot, state) == "fold"


def test_under_max_rounds_the_search_gains_points():
    rules = toepen.Rules(max_rounds=1, knocking="turn")
    assert arena(rules, [SearchBot(100), RuleBot()], 400, seed=1, workers=1)[0].payoff_interval[0] > 0


def test_under_max_rounds_hints_and_reviews_are_in_payoffs():
    state = toepen.State.setup(
        toepen.Rules(players=2, max_rounds=1, knocking="off"), hands=["10c 10d 10h 10s", "Jc Jd Jh Qs"], scores=[0, 3]
    )
    assert SearchBot(200, seed=1).analyse(state.view(0))[0].payoff == pytest.approx(4)
    first, *_ = review(played(state), SearchBot(200, seed=1), threads=1)
    assert first.value == pytest.approx(4, abs=0.2)
