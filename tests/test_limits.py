"""The limits of docs/limits.md: the last value that is allowed, and the first that is not."""

import sys

import pytest

import pytoep
from pytoep import Batch, RecordError, RulesError, SetupError, bots, tock, toepen
from pytoep._formats import records
from tests.games import EFFORT, GAMES, name_of, played
from tests.test_process import run

STATE = toepen.State(seed=1)


class BegunError(Exception):
    """The arguments were accepted."""


def arena(**arguments):
    def stop(result):
        raise BegunError

    with pytest.raises(BegunError):
        pytoep.arena(toepen.Rules(), [bots.RuleBot()], progress=stop, **{"games": 1, "workers": 1} | arguments)


def in_debt(amount):
    rules = toepen.Rules.preset("pot")
    return toepen.State.setup(rules, hands=list(map(STATE.hand, range(4))), scores=[-amount, 0, 0, 0])


LIMITS = {
    "players": (8, RulesError, lambda n: toepen.Rules(players=n)),
    "from 2 to 8": (8, RulesError, lambda n: tock.Rules(players=n)),
    "suits": (8, RulesError, lambda n: tock.Rules(suits=n)),
    "hand_size": (8, RulesError, lambda n: toepen.Rules(players=2, hand_size=n)),
    "max_rounds": (10**6, RulesError, lambda n: toepen.Rules(max_rounds=n)),
    "limit": (100, RulesError, lambda n: toepen.Rules(limit=n)),
    "ante": (10**9, RulesError, lambda n: toepen.Pot(ante=n)),
    "rounds": (10**6, RulesError, lambda n: toepen.Pot(rounds=n)),
    "score": (10**15, SetupError, in_debt),
    "decks": (2, RulesError, lambda n: tock.Rules(decks=n)),
    "jokers": (6, RulesError, lambda n: tock.Rules(jokers=n)),
    "1 to 8 sizes": (8, RulesError, lambda n: tock.Rules(deals=[4] * n)),
    "each from 1 to 6": (6, RulesError, lambda n: tock.Rules(deals=[n])),
    "seed": (2**256 - 1, ValueError, lambda n: tock.State(seed=n)),
    "256 bits": (2**255, ValueError, lambda n: tock.State(seed=-n)),
    "width": (100_000, ValueError, lambda n: STATE.to_svg(width=n)),
    "depth": (2**63 - 1, ValueError, lambda n: pytoep.perft(STATE, n)),
    "max_moves": (2**63 - 1, ValueError, lambda n: pytoep.playouts(STATE, 1, max_moves=n)),
    "iterations": (2**62, ValueError, lambda n: bots.SearchBot(n)),
    "seconds": (10**9 - 1, ValueError, lambda n: bots.SearchBot(seconds=n)),
    "memory_mb": (65_536, ValueError, lambda n: bots.SearchBot(10, memory_mb=n).choose(STATE.view(0))),
    "threads": (256, ValueError, lambda n: pytoep.playouts(STATE, 300, threads=n)),
    "games": (10**9, ValueError, lambda n: arena(games=n)),
    "to 1000000,": (10**6, ValueError, lambda n: arena(max_moves=n)),
}


@pytest.mark.parametrize("words", LIMITS)
def test_a_limit_can_be_reached_and_not_passed(words):
    most, error, use = LIMITS[words]
    use(most)
    with pytest.raises(error, match=words):
        use(most + 1)


@pytest.mark.parametrize(
    "words, use",
    [
        ("size must be from 1 to 1048576,", lambda: Batch(tock.Rules(), 2**20 + 1)),
        ("games must be from 0 to 9223372036854775807,", lambda: pytoep.playouts(STATE, 2**63)),
        ("workers must be from 1 to (1024|61),", lambda: arena(workers=1025)),
    ],
)
def test_a_limit_that_is_costly_to_reach_cannot_be_passed(words, use):
    with pytest.raises(ValueError, match=words):
        use()


def test_a_game_too_long_to_load_is_not_saved(monkeypatch):
    """tests/formats/test_damage.py has the limits on loading."""
    monkeypatch.setattr(records, "MOST_MOVES", 10)
    state = played(tock.State(seed=1), max_moves=10)
    assert pytoep.from_json(state.to_json()) == state
    with pytest.raises(RecordError, match="at most 10 moves"):
        played(state, max_moves=1).to_json()


@pytest.mark.parametrize("game, longest", [(toepen, 1000), (tock, 48)])
def test_perft_beyond_the_longest_line_is_not_searched(game, longest):
    state = game.State(seed=1)
    assert state._engine.perft_bytes(longest) < 3 * 2**20
    assert pytoep.perft(state, longest + 1) == 0


LONG_LOOP = """
import contextlib, gc, pickle, random, sys, pytoep
from pytoep import bots, {game} as game

rules, kept = game.Rules(), []
batch = pytoep.Batch(rules, 2, seed=1)

def use(seed):
    choice, state = random.Random(seed).choice, game.State(rules, seed)
    while not state.is_over and state.ply < 40:
        moves = state.legal_moves()
        state.play(choice(moves))
    view, move = state.copy().view(state.turn), moves[:1][-1]
    for _ in range(10):
        state.undo()
    state.legal_moves(0), list(moves), move in moves, view.sample(seed), pytoep.perft(state, 2), pickle.dumps(view)
    batch.step(batch.random_actions())
    if not view.is_over:
        bots.SearchBot(2, seed=seed).choose(view)
    for misuse in lambda: state.play(move, 9), lambda: state.play(None), lambda: moves[999], state.__init__:
        with contextlib.suppress(TypeError, ValueError, IndexError):
            misuse()
    {extra}

def held_after(games):
    for number in range(games):
        use(number % 50)
    gc.collect()
    references = sum(map(sys.getrefcount, (game.Move, game.State, type(game.State().legal_moves()), rules._checker)))
    pages = int(open("/proc/self/statm").read().split()[1])
    return sys.getallocatedblocks(), references, sys.getrefcount(None), pages

# The same fifty games come round, so every cache is full after the first stretch.
held = [held_after({games}) for _ in range(5)][1:]
for counts in zip(*held):
    print(sorted(after - before for before, after in zip(counts, counts[1:]))[1] / {games})
"""


def growth_a_game(game, games, extra=""):
    """Of objects, references to what C holds, references to None, and pages: the median of three stretches of games."""
    return list(map(float, run(LONG_LOOP.format(game=name_of(game), games=games, extra=extra)).split()))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("game", GAMES)
def test_a_long_loop_leaks_nothing(game):
    objects, references, nones, pages = growth_a_game(game, 400 * EFFORT)
    assert objects < 0.25
    assert references == 0
    assert abs(nones) < 0.25
    assert pages < 0.05


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_leak_of_one_object_a_game_would_be_seen():
    assert growth_a_game(toepen, 100, "kept.append(object())")[0] > 0.75
