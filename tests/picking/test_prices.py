"""A question of Toepen says what its answers cost, and why a usual one is missing."""

from pytoep import toepen


def asked(state, seat=None):
    picker = state.view(state.turn if seat is None else seat).picker()
    return picker.prompt, {choice.label: choice.note for choice in picker.choices if choice.kind != "card"}


def test_a_blind_knock_and_its_answers():
    state = toepen.State(toepen.Rules.preset("tuppen"), seed=1)
    prompt, prices = asked(state)
    assert prompt.endswith("for 3 points?") and prices["Knock blind"] == "for 3 points"
    state.play("knock")
    assert asked(state)[1] == {"Call": "for 3 points", "Fold": "costs 1 point"}
    for _ in range(3):
        state.play("call")
    assert asked(state, 1)[1] == {"Knock": "for 4 points"}
    state.play("knock", 1)
    assert asked(state)[1] == {"Call": "for 4 points", "Fold": "costs 3 points"}


def test_at_nine_points_the_missing_moves_are_explained():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["10s 9h", "Js 7h"], scores=[9, 0], turn=0)
    assert asked(state) == ("Your lead: play a card. You cannot knock: losing puts you out.", {})
    state.play("knock", 1)
    prompt, prices = asked(state)
    assert prompt.endswith("Folding would put you out.") and list(prices) == ["Call"]


def test_a_round_without_bets_is_announced():
    state = toepen.State(toepen.Rules.preset("pot"), seed=1)
    assert asked(state)[0].endswith("If all pass, the last trick costs 2.")
    for _ in range(4):
        state.play("pass")
    assert all(asked(state, seat)[0].endswith("All passed: the last trick costs 2.") for seat in range(4))
    assert "All passed: last trick costs 2" in state.view(0).to_svg(layout="table")
    state.undo()
    state.play("bet 1")
    assert "pass" not in asked(state)[0] + state.view(0).to_svg(layout="table")
