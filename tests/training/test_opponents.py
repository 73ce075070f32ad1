"""Batches with a built-in bot in the other seats, and from given states."""

import os
import signal
import threading
import time

import numpy as np
import pytest

from pytoep import Batch, spaces, tock, toepen
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot, level
from tests.games import GAMES, played


def run(batch, steps):
    """The rewards of the games that end."""
    ended = []
    for _ in range(steps):
        rewards, terminated, _ = batch.step(batch.random_actions())
        ended += rewards[terminated].tolist()
    return np.array(ended)


@pytest.mark.parametrize("game, team", [(toepen, {0}), (tock, {0, 2})])
@pytest.mark.parametrize("bot", [RandomBot(), RuleBot(), NetBot(), level(2), SearchBot(3)], ids=repr)
def test_only_seat_0s_team_is_ever_on_turn(game, team, bot):
    batch, turns = Batch(game.Rules(), 8, seed=1, opponents=bot), set()
    for _ in range(100):
        batch.step(batch.random_actions())
        turns |= set(batch.turns.tolist())
    assert turns == team
    assert (batch.observations[3] == spaces.observe(batch.state(3).view(int(batch.turns[3])), batch.entered(3))).all()


@pytest.mark.parametrize("game", GAMES)
def test_the_opponents_play_as_well_as_that_bot(game):
    weak, strong = (run(Batch(game.Rules(), 64, seed=1, opponents=bot), 900) for bot in (RandomBot(), RuleBot()))
    assert len(weak) > 30 and (strong[:, 0] > 0).mean() < 0.1 < (weak[:, 0] > 0).mean()


@pytest.mark.parametrize(
    "game, seat, seats", [(toepen, 2, {2}), (tock, 3, {1, 3}), (toepen, None, {0, 1, 2, 3}), (tock, None, {0, 1, 2, 3})]
)
def test_any_seat_can_be_yours_for_a_whole_game(game, seat, seats):
    batch, turns = Batch(game.Rules(), 32, seed=1, opponents=RuleBot(), seat=seat), []
    for _ in range(3):
        turns.append(batch.turns.copy())
        batch.step(batch.masks.argmax(axis=1))
    assert set(np.ravel(turns)) == seats
    assert all(any(set(own) <= set(team) for team in game.State().teams) for own in np.transpose(turns))


def test_each_game_draws_its_opponents_from_the_pool():
    def share(*pool):
        return (run(Batch(toepen.Rules(players=2), 256, seed=1, opponents=pool), 150)[:, 0] > 0).mean()

    assert share(RuleBot()) + 0.08 < share(RuleBot(), RandomBot()) < share(RandomBot()) - 0.08


def test_threads_change_nothing():
    one, two = (Batch(toepen.Rules(), 1024, seed=1, threads=threads, opponents=SearchBot(2)) for threads in (1, 2))
    assert (run(one, 8) == run(two, 8)).all() and (one.observations == two.observations).all()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_steps_on_threads_of_its_own():
    batch, alone = Batch(tock.Rules(), 2048, seed=1, threads=3), Batch(tock.Rules(), 2048, seed=1)
    run(batch, 3), run(alone, 6)
    if not (child := os.fork()):
        run(batch, 3)
        os._exit(int((batch.observations != alone.observations).any()))
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize("game", GAMES)
def test_games_start_from_the_given_states_again_and_again(game):
    starts = [played(game.State(seed=seed), max_moves=10) for seed in range(2)]
    batch = Batch(game.Rules(), 5, seed=1, starts=starts, max_moves=3)
    for _ in range(20):
        for number in np.flatnonzero(batch.step(batch.random_actions())[2]):
            assert batch.state(number).key() == starts[number % 2].key()
    batch.reset()
    assert [batch.state(number).key() for number in range(5)] == [starts[number % 2].key() for number in range(5)]


def second_deal(state):
    while state.deal == 1:
        state.play(state.legal_moves()[0])
    return tuple(map(state.hand, range(4)))


def test_games_from_one_start_have_later_deals_of_their_own():
    batch = Batch(tock.Rules(), 20, seed=1, starts=[tock.State(seed=1)])
    deals = [second_deal(batch.state(number)) for number in range(20)]
    batch.reset()
    assert len({*deals, second_deal(batch.state(0))}) == 21


def test_games_from_one_start_draw_cards_of_their_own():
    start = toepen.State.setup(toepen.Rules(players=2, dirty_laundry=True), hands=["Jc Qc Kc Ac", "7c 8c 9c 10c"])
    batch, hands = Batch(start.rules, 20, seed=1, starts=[start]), set()
    for state in map(batch.state, range(20)):
        state.play("laundry")
        state.play("trust")
        hands.add(state.hand(0))
    assert len(hands) == 20


def test_playouts_of_one_position_have_later_deals_of_their_own():
    end = tock.State(seed=1).position().playout(1)
    dealt = [end.playout(seed, whole_game=True, max_moves=1) for seed in range(20)]
    assert len({position.cards((position.turn + 1) % 4) for position in dealt}) == 20


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_searching_opponents_and_undoes_the_step(threads):
    start = toepen.State(toepen.Rules(players=2), seed=1)
    batch = Batch(start.rules, 4096, seed=1, threads=threads, opponents=SearchBot(3000), starts=[start])
    actions, before = batch.masks.argmax(axis=1), batch.observations.copy()

    def interrupt():
        while (batch.observations[0] == before[0]).all():
            time.sleep(0.001)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        batch.step(actions)
    assert (batch.observations == before).all()
    assert batch.state(0).key() == batch.state(2048).key() == start.key()


class Own(RuleBot):
    def choose(self, view):
        return view.legal_moves()[0]


@pytest.mark.parametrize(
    "settings, message",
    [
        ({"opponents": "rule"}, "must be a built-in bot"),
        ({"opponents": Own()}, "has a choose of its own"),
        ({"opponents": SearchBot(seconds=1)}, "give it iterations"),
        ({"opponents": []}, "number of opponents must be from 1 to 256"),
        ({"opponents": [RuleBot(), None]}, "must be a built-in bot"),
        ({"opponents": RuleBot(), "seat": 4}, "seat must be from 0 to 3"),
        ({"starts": []}, "1 to 2 states"),
        ({"starts": [toepen.State().view(0)]}, r"starts\[0\] must be a State"),
        ({"starts": [tock.State()]}, "other rules"),
        ({"starts": [played(toepen.State(seed=1))]}, "a game that is over"),
        ({"starts": [toepen.State(dealer=0)], "opponents": RuleBot()}, "seat 1 on turn, an opponent"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Batch(toepen.Rules(), 2, **settings)
