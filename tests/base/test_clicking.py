"""A move that is clicked together can reach every legal outcome, and never a dead end."""

import random

import pytest

from pytoep import IllegalMoveError, tock, toepen
from tests.games import EFFORT, random_game, random_rules


def outcome(state, move):
    after = state.copy()
    after.play(move)
    return after.key()


def sevens(view, card, legs=()):
    """Every way to click on from these legs until nothing more is offered."""
    offered = view.next_legs(card, legs)
    assert len(set(offered)) == len(offered)
    if legs and not offered:
        yield tock.Move.seven(card, legs)
    for leg in offered:
        yield from sevens(view, card, (*legs, leg))


def click_everything(state):
    """Returns how many split sevens were clicked. A dead end would be a move that `play` refuses."""
    view, reached, split = state.view(state.turn), set(), 0
    for card in set(view.hand):
        listed, clicked = view.moves_for(card), list(sevens(view, card))
        assert listed == state.moves_for(card)
        assert view.next_legs(card) == state.next_legs(card)
        assert all(move.card in (card, None) for move in listed)
        moves = [move for move in listed if move.kind != "seven"] + clicked
        reached |= {outcome(state, move) for move in moves}
        split += sum(len(move.legs) > 1 for move in clicked)
    assert reached == {outcome(state, move) for move in state.legal_moves()}
    return split


def click_through_a_game(rules, seed, every):
    states = random_game(tock.State(rules, seed), seed, 1500)
    return sum(click_everything(state) for state in states if state.ply % every == 0 and not state.is_over)


@pytest.mark.parametrize("preset", tock.Rules.presets())
def test_clicks_reach_every_outcome_of_each_preset(preset):
    assert sum(click_through_a_game(tock.Rules.preset(preset), seed, 5) for seed in range(2 * EFFORT)) > 20


def test_clicks_reach_every_outcome_under_any_options():
    rng = random.Random(3)
    assert sum(click_through_a_game(random_rules(tock, rng), seed, 43) for seed in range(15 * EFFORT)) > 100


def test_clicks_reach_every_outcome_near_the_lane():
    rng, split = random.Random(4), 0
    for _ in range(100 * EFFORT):
        rules = tock.Rules(home_entry=rng.choice(["forced", "optional"]), overshoot=rng.choice(["lap", "illegal"]))
        own = rng.sample(["h1", "h2", "h3", "h4"], rng.randint(2, 3))
        own += rng.sample(range(66, 72), 4 - len(own))
        pawns = [own, "", [rng.choice([33, 34, 35]), rng.choice(["h2", "36*"])], ""]
        split += click_everything(tock.State.setup(rules, pawns=pawns, hands=["7h 2d", "2c", "", ""]))
    assert split > 100


def test_a_leg_that_leads_nowhere_is_not_offered():
    state = tock.State.setup(pawns=["12 h1", "18*", "", ""], hands=["7h 7s", "2c", "", ""])
    assert sorted(map(str, state.next_legs("7s"))) == ["12-16", "12-17", "h1-h3", "h1-h4"]
    assert list(map(str, state.next_legs("7s", "12-16"))) == ["h1-h4"]
    assert state.next_legs("7s", "12-16,h1-h4") == ()
    with pytest.raises(IllegalMoveError, match="the guard on 18 blocks the way"):
        state.next_legs("7s", "12-19")


def test_nothing_is_offered_to_those_who_cannot_play_the_card():
    state = tock.State.setup(pawns=["12", "20", "", ""], hands=["7h", "7c", "", ""])
    for table, card in [(state, "7c"), (state, "Kd"), (state.view(1), "7c"), (state.view(None), "7h")]:
        assert table.moves_for(card) == table.next_legs(card) == ()
    assert state.moves_for("7h", seat=1) == state.next_legs("7h", seat=1) == ()


@pytest.mark.parametrize("preset", toepen.Rules.presets())
def test_clicking_cards_gives_the_cards_that_toepen_allows(preset):
    for state in random_game(toepen.State(toepen.Rules.preset(preset), seed=1)):
        for view in map(state.view, range(state.rules.players)):
            clicked = {move for card in view.hand for move in view.moves_for(card)}
            assert clicked == {move for move in state.legal_moves(view.seat) if move.card}


def test_the_played_seat_becomes_the_partner_when_the_fourth_pawn_is_home():
    state = tock.State.setup(pawns=["71 h2 h3 h4", "", "20 h2 h3 h4", ""], hands=["7c 9c", "", "", ""])
    assert (state.played_seat(), state.played_seat("71-4"), state.view(1).played_seat("71-h1")) == (0, 0, 2)
    with pytest.raises(IllegalMoveError, match="not yours"):
        state.played_seat("20-21")
    state.play("7c:71-h1,20-26")
    assert state.played_seat() == 2
    last = tock.State.setup(pawns=["71 h2 h3 h4", "", "h1 h2 h3 h4", ""], hands=["Ac", "", "", ""])
    last.play("Ac:71-h1")
    assert last.played_seat() is None
