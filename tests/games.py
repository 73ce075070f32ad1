"""What tests of both games share: the presets, random house rules and random games.

A `game` is the module `pytoep.toepen` or `pytoep.tock`.
"""

import os
import random
from contextlib import suppress

import pytest

from pytoep import RulesError, tock, toepen
from tests.reference.tock import pack_of as tock_pack
from tests.reference.toepen_rules import pack_of as toepen_pack

# Random tests multiply their number of examples by this.
EFFORT = int(os.environ.get("PYTOEP_EFFORT", "1"))


def name_of(game):
    return game.__name__.removeprefix("pytoep.")


def deal_of(state):
    """The number of Tock's deal or Toepen's round."""
    return state.deal if isinstance(state, tock.State) else state.round


def pack_of(rules):
    """The names of the cards in use, sorted as they are before a shuffle."""
    return (tock_pack if isinstance(rules, tock.Rules) else toepen_pack)(rules)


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


def _tock_table(rng):
    """The seats, the teams and the cards. The pack covers every deal even without its jokers."""
    players = rng.choice([4, 4, 4, 2, 3, 5, 6, 6, 7, 8, 8])
    teams = players in (4, 6, 8) and rng.random() < 0.8
    decks, suits = rng.choice([(1, None), (2, None), (1, rng.randint(2, 8))])
    largest_deal = min(6, 13 * (suits or 4 * decks) // players)
    return {
        "players": players,
        "teams": teams,
        "team_size": rng.choice([2, players // 2, players // 2]) if teams else 2,
        "exchange": teams and rng.random() < 0.5,
        "decks": decks,
        "suits": suits,
        "jokers": rng.choice([0, rng.randint(1, 6), 6]),
        "deals": tuple(rng.randint(1, largest_deal) for _ in range(rng.randint(1, 8))),
    }


def _row(rng):
    distances = rng.sample([*range(-13, 0), *range(1, 19)], rng.choice([0, 1, 1, 1, 2, 2]))
    chances = {"out": 0.25, "burn": 0.2, "swap": 0.15, "push": 0.15, "sweep": 0.2}
    return " ".join([*map(str, distances), *(word for word, chance in chances.items() if rng.random() < chance)])


def random_cards(rng, options=None):
    """Rows for some ranks or for nearly all, which go with the other `options`."""
    cards, ranks = {}, list(tock.Rules().powers)
    for rank in rng.choices(ranks, k=rng.choice([2, 5, 10, 40])):
        with suppress(RulesError):
            cards = tock.Rules(**(options or {}) | {"cards": cards | {rank: _row(rng)}}).to_dict()["cards"]
    return cards


def _tock_options(rng):
    options = {
        **_tock_table(rng),
        "side": rng.choice([18, 16]),
        "gate": rng.choice([1, 0, 2]),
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
        "burn_ranks": rng.choice([(), tuple(rank for rank in ("8", "10", "Q") if rng.random() < 0.7)]),
        "burn": rng.choice(["instead", "also"]),
        "own_pawns": rng.choice(["capture", "capture", "spare", "block"]),
        "jack_swaps": rng.random() < 0.75,
        "refill": rng.random() < 0.3,
        **_flags(rng, "king_sweeps seven_sweeps five_moves_any swap_own swap_guard guard_returns idle_jack"),
    }
    options["guard_returns"] &= options["gate"] > 0
    could_freeze = options["seven_pawns"] == 1 or (options["overshoot"] == "illegal" and not options["jack_swaps"])
    if could_freeze and not any(1 in options[card] for card in ("ace", "king", "jack", "four")):
        options["ace"] = (1,)
    return options | {"cards": random_cards(rng, options) if rng.random() < 0.5 else {}}


def _pot_options(rng):
    amounts = ("ante", "floor", "top_up", "max_bet")
    options = {name: rng.choice([rng.randint(1, 4), rng.randint(1, 40), 10**9]) for name in amounts}
    return options | {"pass_penalty": rng.choice([0, 2, 7, 10**9]), "rounds": rng.randint(1, 8)}


def _toepen_pack(rng, players):
    """Any pack and hand size that cover the deal, often with no card to spare."""
    sizes = [(suits, ranks) for suits in range(1, 5) for ranks in range(2, 9) if suits * ranks >= players]
    suits, ranks = rng.choice([(4, 8), rng.choice(sizes), rng.choice(sizes)])
    most = min(8, suits * ranks // players)
    return {"suits": suits, "ranks": ranks, "hand_size": rng.choice([most, rng.randint(1, most)])}


def _whole_pack_options(rng):
    options = _flags(rng, "four_of_a_kind toep_chance dirty_laundry final")
    options["four_of_a_kind"] |= options["toep_chance"]
    return options | {"jack_win": rng.choice(["off", "bonus", "double", "credit"])}


def _toepen_options(rng):
    options = {"players": rng.randint(2, 8), "dealer": rng.choice(["winner", "rotate"])}
    if rng.random() < 0.15:
        return options | {"pot": _pot_options(rng)}
    limit = rng.choice([10, rng.randint(2, 6), rng.randint(2, 20), rng.randint(2, 100)])
    options |= {
        "limit": limit,
        "base_stake": rng.choice([1 + limit // 25, 1 + limit // 25, rng.randint(1 + limit // 25, limit)]),
        "knocking": rng.choice(["any", "any", "turn", "off"]),
        "ends": rng.choice(["last_standing", "first_out"]),
        "max_rounds": rng.choice([None, None, None, 1, rng.randint(2, 8), rng.choice([300, 10**6])]),
        **_flags(rng, "folded_cards_win poverty poor_leads laundry_seven"),
        **(_toepen_pack(rng, options["players"]) if rng.random() < 0.3 else _whole_pack_options(rng)),
    }
    options["blind_knock"] = 0 if options["knocking"] == "off" else rng.choice([0, 0, 2, 3])
    options["poor_leads"] &= options["poverty"]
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
    """A seat and a legal move for it. Now and then that is a knock or a gift out of turn."""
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
