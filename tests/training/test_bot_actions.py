"""A built-in bot's action in each game of a batch."""

import signal
import threading

import numpy as np
import pytest

from pytoep import Batch, spaces, tock, toepen
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot, level

BOTS = [RandomBot(), RuleBot(), NetBot(), level(1), SearchBot(8)]
PRESETS = [game.Rules.preset(name) for game in (toepen, tock) for name in game.Rules.presets()]


def finish(batch, bot):
    """Lets the bot end game 0's move, and returns that move."""
    state, actions = batch.state(0), list(batch.entered(0))
    while (move := spaces.to_move(state, actions)) is None:
        chosen = batch.bot_actions(bot)
        actions.append(chosen[0])
        batch.step(chosen)
    return move


@pytest.mark.parametrize("rules", PRESETS)
def test_every_bot_has_a_legal_action_whoever_began_the_move(rules):
    batch = Batch(rules, 8, seed=1)
    bots = [bot for bot in BOTS if not isinstance(bot, NetBot) or rules == type(rules)()]
    for _ in range(60):
        for bot in bots:
            assert batch.masks[np.arange(8), batch.bot_actions(bot)].all()
        batch.step(batch.random_actions())


@pytest.mark.parametrize(("preset", "bot"), [("standard", RuleBot()), ("standard", NetBot()), ("dog", RuleBot())])
def test_the_actions_make_the_move_that_the_bot_chooses(preset, bot):
    batch, longest = Batch(tock.Rules.preset(preset), 1, seed=1), 0
    for _ in range(300):
        state = batch.state(0)
        move = finish(batch, bot)
        assert move == bot.choose(state.view(state.turn))
        longest = max(longest, len(spaces.to_actions(state, move)))
    assert longest > 1


@pytest.mark.parametrize("bot", [RuleBot(), NetBot(), SearchBot(200)], ids=repr)
def test_the_bot_makes_the_best_of_a_seven_that_it_did_not_begin(bot):
    """It would not begin with this pawn, and only one of the ways to go on takes seat 1's pawn at its gate."""
    state = tock.State.setup(pawns=["5 10 40", "14", "", ""], hands=["7", "2", "2", "2"])
    batch, names = Batch(state.rules, 1, seed=1, starts=[state]), spaces.action_names(state.rules)
    first = names.index("7:leg 3 pawn 2")
    assert batch.bot_actions(bot)[0] != first
    batch.step([first])
    state.play(finish(batch, bot))
    assert set(map(str, state.pawns(1))) == {"base"}


@pytest.mark.parametrize("bot", [RuleBot(), SearchBot(100)], ids=repr)
def test_the_bot_wins_with_a_wild_joker_that_it_would_have_kept(bot):
    pawns = ["h2 h3 h4 62", "20", "h1 h2 h3 h4", ""]
    state = tock.State.setup(tock.Rules.preset("dog"), pawns=pawns, hands=["2 3 4 5 X", "2", "2", "2"])
    batch = Batch(state.rules, 1, seed=1, starts=[state])
    wild = spaces.action_names(state.rules).index("X:wild")
    assert batch.bot_actions(RuleBot())[0] != wild
    batch.step([wild])
    state.play(finish(batch, bot))
    assert state.winners == (0, 2)


@pytest.mark.parametrize("bot", BOTS, ids=repr)
@pytest.mark.parametrize("game", [toepen, tock])
def test_hidden_cards_change_nothing(game, bot):
    state = game.State(seed=3)
    for _ in range(9):
        state.play(RuleBot(1).choose(state.view(state.turn)))
    worlds = [state.view(state.turn).sample(seed) for seed in range(4)]
    assert len({tuple(Batch(state.rules, 16, seed=1, starts=[world]).bot_actions(bot)) for world in worlds}) == 1


@pytest.mark.parametrize(("bot", "size"), [(RandomBot(), 1024), (RandomBot(), 17_000), (SearchBot(20), 8)])
def test_neither_asking_nor_threads_change_anything(bot, size):
    asked, plain = (Batch(toepen.Rules(), size, seed=1, threads=n, opponents=RandomBot()) for n in (2, 1))
    for _ in range(3):
        asked.bot_actions(bot)
        actions = plain.bot_actions(bot)
        assert (asked.bot_actions(bot) == actions).all()
        asked.step(actions), plain.step(actions)
    assert len(set(actions)) > 1


def test_random_choices_differ_from_game_to_game():
    batch, seen = Batch(toepen.Rules(), 1, seed=1, starts=[toepen.State(seed=1)], max_moves=1), set()
    for _ in range(60):
        seen.add(action := int(batch.bot_actions(RandomBot())[0]))
        batch.step([action])
    assert seen == set(np.flatnonzero(batch.masks[0]))


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
def test_ctrl_c_stops_a_search_of_hours():
    batch = Batch(tock.Rules(), 4096, seed=1, threads=2)
    before = batch.bot_actions(RandomBot())
    threading.Timer(0.1, signal.pthread_kill, (threading.main_thread().ident, signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        batch.bot_actions(SearchBot(10**6))
    assert (batch.bot_actions(RandomBot()) == before).all()


@pytest.mark.parametrize("bot", ["rule", RuleBot, None])
def test_only_a_built_in_bot_will_do(bot):
    with pytest.raises(TypeError, match="bot must be a built-in bot"):
        Batch(toepen.Rules(), 2).bot_actions(bot)
