"""Views that once got past the core's checks, and that it could not then play on from."""

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep._base.engine import new_generator
from pytoep._core import ffi, lib
from tests.games import deal_of, played


def is_sound(state, look):
    return not state._engine.verify(state.rules._c, look, ffi.NULL)


def restored(state, look):
    game = state._engine.new("game")
    assert not state._engine.restore(state.rules._c, game, look, new_generator(1), ffi.NULL)
    return state._of(state.rules, game)


@pytest.mark.parametrize(
    "field",
    [
        "state.scores",
        "state.hands",
        "state.bets",
        "state.trick",
        "hand_sizes",
        "seen.played",
        "seen.put_away",
        "seen.put_away_sizes",
        "seen.shown",
        "seen.voids",
        "seen.declared",
    ],
)
def test_a_seat_that_the_rules_do_not_have_must_be_empty(field):
    state = toepen.State(seed=1)
    part = look = state._look(0)
    assert is_sound(state, look)
    for name in field.split("."):
        part = getattr(part, name)
    part[7] = [87] if field == "seen.played" else 87
    assert not is_sound(state, look)


@pytest.mark.parametrize("game", [toepen, tock])
def test_the_count_of_deals_stops_at_its_highest_value(game):
    state = game.State(seed=1)
    look = state._look()
    if game is tock:
        look.seen.deal = 2**32 - 1
    else:
        look.state.round = 2**32 - 1
    later = played(restored(state, look), max_moves=60)
    assert deal_of(later) == 2**32 - 1
    assert pytoep.from_json(later.view(0).to_json()) == later.view(0)


def test_the_highest_balance_that_is_accepted_can_still_grow():
    state = toepen.State(toepen.Rules(players=2, pot=toepen.Pot(ante=10**9, pass_penalty=10**9)), seed=1)
    look = state._look()

    def is_sound_with(debt):
        look.state.scores, look.state.pot = [-debt, -debt], 2 * debt
        return is_sound(state, look)

    debt = 0
    for power in reversed(range(60)):
        debt += 2**power * is_sound_with(debt + 2**power)
    assert debt >= 10**15
    assert is_sound_with(debt)
    for seed in range(20):
        later = restored(state, look)
        while not later.is_over:
            played(later, seed, max_moves=7)
            assert is_sound(later, later._look())


def test_only_rules_with_poverty_have_poor_seats():
    for poverty in False, True:
        state = toepen.State(toepen.Rules(dirty_laundry=True, poverty=poverty), seed=1)
        look = state._look()
        look.state.poor = 1
        assert is_sound(state, look) == poverty


def test_a_seat_that_may_yet_draw_any_suit_is_not_known_to_lack_one():
    rules = toepen.Rules(players=2, dirty_laundry=True)
    state = toepen.State.setup(rules, hands=["Js Qs Ks As", "Jh Qh Kh Ah"])
    look = state._look()
    look.seen.voids[0] = 1
    assert not is_sound(state, look)


def test_a_seat_that_must_show_its_hand_has_not_drawn():
    state = toepen.State.setup(toepen.Rules.preset("full", players=2), hands=["Jc Jd Jh Js", "Qc Qh Kh Ah"])
    look = state._look(1)
    look.seen.declared[0], look.seen.put_away_sizes[0] = lib.PT_TOEPEN_DRAW, 1
    look.state.stock_size -= 1
    assert not is_sound(state, look)
