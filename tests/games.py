"""What tests of both games share: the presets, random house rules and random games.

A `game` is the module `pytoep.toepen` or `pytoep.tock`.
"""

import os
import random

import pytest

from pytoep import tock, toepen

# Random tests multiply their number of examples by this.
EFFORT = int(os.environ.get("PYTOEP_EFFORT", "1"))


def name_of(game):
    return game.__name__.removeprefix("pytoep.")


def deal_of(state):
    """The number of Tock's deal or Toepen's round."""
    return state.deal if isinstance(state, tock.State) else state.round


# For parametrize("game", GAMES) and parametrize("game, preset", PRESETS).
GAMES = [pytest.param(game, id=name_of(game)) for game in (toepen, tock)]
PRESETS = [
    pytest.param(game, preset, id=f"{name_of(game)}-{preset}")
    for game in (toepen, tock)
    for preset in game.Rules.presets()
]


def _flags(rng, names):
    return {name: rng.choice([False, True]) for name in names.split()}


def _distances(rng, usual):
    unusual = tuple(rng.sample([steps for steps in range(-13, 19) if steps], rng.randint(0, 2)))
    return rng.choice([*usual, unusual])


def _tock_options(rng):
    options = {
        "players": rng.choice([4, 4, 2, 3, 6]),
        "side": rng.choice([18, 16]),
        "gate": rng.choice([1, 0, 2]),
        "decks": rng.choice([1, 2]),
        "jokers": rng.choice([0, rng.randint(1, 6), 6]),
        "deals": tuple(rng.randint(1, 6) for _ in range(rng.randint(1, 8))),
        "dealer_moves": rng.choice(["shuffle", "deal"]),
        "ace": _distances(rng, [(1,), (1, 11)]),
        "king": _distances(rng, [(13,), ()]),
        "jack": _distances(rng, [(), (11,)]),
        "four": _distances(rng, [(-4,), (-4, 4)]),
        "joker": rng.choice(["run", "wild"]),
        "seven_pawns": rng.choice([7, rng.randint(1, 6)]),
        "home_entry": rng.choice(["forced", "optional"]),
        "overshoot": rng.choice(["lap", "illegal"]),
        "stuck": rng.choice(["discard", "fold"]),
        **_flags(rng, "king_sweeps seven_sweeps five_moves_any swap_own swap_guard guard_returns exchange"),
    }
    options["teams"] = options["players"] >= 4 and rng.random() < 0.8
    options["exchange"] &= options["teams"]
    options["guard_returns"] &= options["gate"] > 0
    if options["seven_pawns"] == 1 and not any(1 in options[card] for card in ("ace", "king", "jack", "four")):
        options["ace"] = (1,)
    return options


def _pot_options(rng):
    amounts = ("ante", "floor", "top_up", "max_bet")
    options = {name: rng.choice([rng.randint(1, 4), rng.randint(1, 40), 10**9]) for name in amounts}
    return options | {"pass_penalty": rng.choice([0, 2, 7, 10**9]), "rounds": rng.randint(1, 8)}


def _toepen_options(rng):
    options = {"players": rng.randint(2, 8), "dealer": rng.choice(["winner", "rotate"])}
    if rng.random() < 0.2:
        return options | {"pot": _pot_options(rng)}
    limit = rng.choice([10, rng.randint(2, 6), rng.randint(2, 20), rng.randint(2, 100)])
    options |= {
        "limit": limit,
        "base_stake": rng.choice([1 + limit // 25, 1 + limit // 25, rng.randint(1 + limit // 25, limit)]),
        "knocking": rng.choice(["any", "any", "turn", "off"]),
        "ends": rng.choice(["last_standing", "first_out"]),
        "jack_win": rng.choice(["off", "bonus", "double"]),
        **_flags(rng, "folded_cards_win four_of_a_kind toep_chance dirty_laundry poverty laundry_seven"),
    }
    options["four_of_a_kind"] |= options["toep_chance"]
    return options


def random_rules(game, rng):
    """Valid rules in which any option may have any value, though the usual ones come up most."""
    return game.Rules(**(_tock_options if game is tock else _toepen_options)(rng))


def usual_or_random_rules(game, rng):
    """Often a preset, because a fast path may serve one alone."""
    if rng.random() < 0.35:
        return game.Rules.preset(rng.choice(["standard", *game.Rules.presets()]))
    return random_rules(game, rng)


def random_move(state, rng):
    """A seat and a legal move for it. Now and then that is a knock out of turn."""
    if rng.random() < 0.05:
        seat = rng.randrange(state.rules.players)
        if moves := state.legal_moves(seat):
            return seat, rng.choice(moves)
    return state.turn, rng.choice(state.legal_moves())


def random_game(state, seed=0, max_moves=20_000):
    """Plays `state` on in place, and yields it before the first move and after each, the last included."""
    rng = random.Random(seed)
    yield state
    for _ in range(max_moves):
        if state.is_over:
            return
        seat, move = random_move(state, rng)
        state.play(move, seat)
        yield state


def played(state, seed=0, max_moves=20_000):
    """`state`, once `random_game` has played it to its end or for `max_moves`."""
    for _ in random_game(state, seed, max_moves):
        pass
    return state
