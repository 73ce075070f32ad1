"""Steps of a batch on one core, with the observations, the masks and the choice of random actions."""

from statistics import mean, median
from time import process_time

import pytest

from bench import peers
from pytoep import Batch, tock, toepen
from pytoep._core import ffi
from pytoep.bots import NetBot, RandomBot, RuleBot, SearchBot

SIZE = 4096
GAMES = {"toepen": toepen, "tock": tock}
TIMES_THE_PEER = {"toepen": 12, "tock": 5}


def stepping(game, size, threads=1):
    """Work on games that are well under way: a board with every pawn in its base is too easy."""
    batch = Batch(GAMES[game].Rules(), size, seed=1, threads=threads)

    def work(steps=100 * SIZE // size):
        for _ in range(steps):
            batch.step(batch.random_actions())
        return steps * size

    work(300)
    return work


@pytest.mark.parametrize("game", GAMES)
def test_steps(game, compare):
    name = f"{game}: batch of 4,096, against a Python loop"
    compare(name, stepping(game, SIZE), "steps/s", peers.python_loop(game), at_least=TIMES_THE_PEER[game])


@pytest.mark.parametrize("game", GAMES)
def test_ten_times_the_batch(game, compare):
    large, usual = stepping(game, 10 * SIZE), stepping(game, SIZE)
    compare(f"{game}: batch of 40,960, against 4,096", large, "steps/s", usual, at_least=0.5)


@pytest.mark.parametrize("game", GAMES)
def test_two_threads(game, compare):
    two, one = stepping(game, SIZE, threads=2), stepping(game, SIZE)
    compare(f"{game}: batch of 4,096 on two threads, against one", two, "steps/s", one, at_least=1.6)


def moving(game, opponents):
    """The same work counted in moves, the opponents' too. A sample of the steps gives the moves in each."""
    batch, moves = Batch(GAMES[game].Rules(), SIZE, seed=1, opponents=opponents), []

    def work(steps=30):
        for _ in range(steps):
            batch.step(batch.random_actions())
        return steps * SIZE * (sum(moves) / max(len(moves), 1))

    work(100)
    for _ in range(20):
        before = [slot.moves for slot in batch._slots]
        work(1)
        moves += [
            slot.moves - earlier for slot, earlier in zip(batch._slots, before, strict=True) if slot.moves >= earlier
        ]
    return work


@pytest.mark.parametrize("game", GAMES)
def test_opponents(game, compare):
    against, alone = moving(game, RuleBot()), moving(game, None)
    compare(f"{game}: batch against RuleBot, to one without", against, "moves/s", alone, at_least=0.333)


@pytest.mark.parametrize("bot", [RandomBot(), RuleBot(), NetBot(), SearchBot(20)], ids=repr)
@pytest.mark.parametrize("game", GAMES)
def test_bot_actions(game, bot, report):
    """One bot plays every seat: by `bot_actions` alone, or mostly as `opponents`. Each is timed by the move."""
    size = 128 if isinstance(bot, SearchBot) else SIZE
    asked, seated = (Batch(GAMES[game].Rules(), size, seed=1, opponents=opponents) for opponents in (None, bot))
    for batch in [asked] * 150 + [seated] * 75:
        batch.step(batch.bot_actions(RuleBot()))

    def seconds(batch):
        """Of asking and of stepping, and the moves that were made, in games that go on."""
        before, started = [slot.moves for slot in batch._slots], process_time()
        actions, between = batch.bot_actions(bot), process_time()
        batch.step(actions)
        stepping = process_time() - between
        made = [slot.moves - earlier for slot, earlier in zip(batch._slots, before, strict=True)]
        return between - started, stepping, size * mean(moves for moves in made if moves >= 0)

    costs = []
    for _ in range(7):
        (asking, own_step, own_moves), (_, step, moves) = seconds(asked), seconds(seated)
        costs.append((asking / own_moves, (step - own_step) / (moves - own_moves)))
    ours, ratio = median(cost for cost, _ in costs) * 1e6, median(cost / peer for cost, peer in costs)
    report(f"{game}: bot_actions({bot}), to opponents"[:58], ours, "µs/move", peer=ours / ratio, at_most=1.3)


@pytest.mark.parametrize("game", GAMES)
def test_memory(game, report):
    batch = Batch(GAMES[game].Rules(), SIZE)
    held = sum(map(len, batch._memory)) + ffi.sizeof(batch._slots)
    report(f"{game}: memory of a batch", held / SIZE, "bytes/game", at_most=2000)
