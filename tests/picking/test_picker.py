"""From taps to moves, in both games."""

import copy
import json
import pickle
import random

import pytest

import pytoep
from pytoep import NotationError, tock, toepen
from pytoep.words import LANGUAGES
from tests.games import GAMES, random_game, usual_or_random_rules
from tests.twins import for_random

NAMES = ["Noord", "Oost", "Zuid", "West"]


def board(own, hand, rival="", partner="", **options):
    rules = tock.Rules(**options)
    return tock.State.setup(rules, pawns=[own, rival, partner, ""], hands=[hand, "2c", "2d", "2h"], seed=1).view(0)


def after(view, taps, **settings):
    return view.picker(NAMES, taps=taps.split(), **settings)


def labels(picker):
    return [choice.label for choice in picker.choices]


def reachable(picker):
    """Every move that the choices lead to. No choice may be refused, or lead to a dead end."""
    if picker.move is not None:
        return {picker.move}
    onward = [picker.tap(c.tap) for c in picker.choices if c.tap != "back" and not c.tap.startswith("instead")]
    assert onward and picker.prompt and not any(step.reason for step in onward)
    return set().union(*map(reachable, onward))


@pytest.mark.parametrize("game", GAMES)
@for_random(12)
def test_the_choices_reach_every_legal_outcome_and_no_other(game, rng):
    state = game.State(usual_or_random_rules(game, rng), seed=rng.getrandbits(32))
    for _ in random_game(state, max_moves=150):
        view = state.view(state.turn if rng.random() < 0.9 else rng.randrange(state.rules.players))
        if rng.random() < 0.12 and 0 < len(view.legal_moves()) < 16:
            picker = view.picker(lang=rng.choice(LANGUAGES), confirm=rng.choice(["never", "warnings", "all"]))
            assert {view.listed(move) for move in reachable(picker)} == set(view.legal_moves())


@pytest.mark.parametrize("game", GAMES)
@for_random(12)
def test_any_tap_at_any_time_gives_a_step_that_its_taps_lead_back_to(game, rng):
    state = game.State(usual_or_random_rules(game, rng), seed=rng.getrandbits(32))
    for _ in random_game(state, max_moves=120):
        if rng.random() < 0.9:
            continue
        view, lang = state.view(rng.choice([state.turn] * 6 + [0, None])), rng.choice(LANGUAGES)
        picker = view.picker(lang=lang)
        odd = ["back", "confirm", "say:fold", "amount:3", "as:7", "knock:1", f"card:{rng.choice(state.rules.pack)}"]
        odd += [f"place:{rng.randrange(64)}", "place:h2", "place:base:1", f"point:{rng.randrange(-300, 300)},68"]
        for _ in range(12):
            picker = picker.tap(rng.choice(odd + 3 * [choice.tap for choice in picker.choices]))
            assert picker.move is None or state.is_legal(picker.move, view.seat)
        again = pytoep.from_json(view.to_json()).picker(lang=lang, taps=picker.taps)
        assert json.loads(json.dumps(picker.to_dict())) == again.to_dict() | {"reason": picker.reason}
        assert picker.reason or picker.to_svg() == again.to_svg()  # a reason numbers the pawns
        for same in pickle.loads(pickle.dumps(picker)), copy.copy(picker), copy.deepcopy(picker):
            assert (same.view, same.to_dict()) == (view, picker.to_dict())


def test_a_pickled_picker_goes_on_with_its_names_its_language_and_its_way_back():
    picker = after(board("12 69", "7c", "14"), "card:7c place:12 place:15 place:40", lang="nl", confirm="all")
    again = pickle.loads(pickle.dumps(picker))
    assert again.reason == picker.reason != ""
    assert "Oost" in again.tap("place:h2").prompt
    for tap in "back", "cancel", "place:h2":
        assert again.tap(tap).to_dict() == picker.tap(tap).to_dict()


def test_the_board_so_far_is_the_board_after_the_move():
    rng, state = random.Random(1), tock.State(tock.Rules.preset("dog"), seed=1)
    while state.ply < 250 and not state.is_over:
        picker = state.view(state.turn).picker()
        while picker.move is None:
            picker = picker.tap(rng.choice(picker.choices).tap)
        state.play(picker.move)
        assert picker.pawns == tuple(map(state.pawns, range(4)))


def test_each_question_of_toepen_has_its_own_prompt():
    rules = toepen.Rules.preset("full", players=2)
    state = toepen.State.setup(rules, hands=["Jc Qd Kh As", "7c 8d 9h 10s"], seed=1)
    assert after(state.view(0), "").prompt == "Do you keep these cards?"
    state.play("laundry")
    picker = after(state.view(1), "", lang="nl")
    assert (picker.prompt, labels(picker)) == ("Noord meldt vuile was: geloof je het?", ["Geloven", "Controleren"])
    assert state.view(1).picker().prompt == "Seat 0 claims dirty laundry: do you believe it?"
    assert after(state.view(0), "", lang="fr").prompt == "C'est au tour d'Oost."


def test_a_card_that_does_not_follow_suit_gets_the_reason():
    state = toepen.State.setup(toepen.Rules(players=2), hands=["Jc Qd Kh As", "7c 8d 9h 10s"])
    state.play("Jc")
    assert after(state.view(1), "card:8d", lang="nl").reason == "je moet klaveren bekennen"
    assert after(state.view(1), "card:8d card:7c").move == toepen.Move("7c")


def test_a_knock_counts_at_any_time_in_its_own_round():
    state = toepen.State(seed=1)
    (knock,) = state.view(2).picker().choices
    state.play(state.hand(0)[0])
    late = after(state.view(2), knock.tap)
    assert (knock.kind, str(late.move), late.any_time) == ("aside", "knock", True)
    while state.round == 1:
        state.play(state.legal_moves()[0])
    assert state.is_legal("knock", 2) and after(state.view(2), knock.tap).move is None


def test_any_legal_amount_can_be_bet():
    view = toepen.State(toepen.Rules(pot=toepen.Pot(ante=9)), seed=1).view(0)
    assert view.picker().amounts == range(1, 37)
    assert [after(view, f"amount:{amount}").move.amount for amount in range(1, 37)] == [*range(1, 37)]
    assert {after(view, f"amount:{amount}").reason for amount in (-1, 0, 37, 10**30)} == {"a bet must be from 1 to 36"}


@pytest.mark.parametrize(
    "view, taps, reason",
    [
        (board("12 40", "9h", "18*"), "card:9h place:12", "the guard on 18 blocks the way"),
        (board("12", "9h Ks", "18*"), "card:9h", "that card has no move now (the guard on 18 blocks the way)"),
        (board("70 h1", "3h"), "card:3h place:70 place:h2", "the pawn on h1 blocks the lane"),
        (board("70 10", "9h", overshoot="illegal"), "card:9h place:70", "a pawn cannot go past its own gate"),
        (board("70", "3h"), "card:3h place:1", "the move fits the lane, so the pawn must go in to h2"),
        (board("12 40", "9h", "30"), "card:9h place:30", "the pawn on 30 is not yours to move"),
        (board("12", "9h"), "place:12", "pick a card first"),
    ],
)
def test_a_tap_that_leads_nowhere_gets_the_reason(view, taps, reason):
    picker = after(view, taps)
    assert (picker.reason, picker.move, picker.taps) == (reason, None, tuple(taps.split()[:-1]))


def test_a_seat_that_cannot_move_is_told_so():
    assert after(board("", "9h 5c"), "").prompt == "You cannot move: discard a card."
    picker = after(board("", "9h 5c", stuck="fold"), "")
    assert (picker.prompt, labels(picker)) == ("You cannot move, and must give up your hand.", ["Give up my hand"])


def test_tapping_a_second_pawn_is_a_change_of_mind_or_a_question():
    assert after(board("30 34", "9h"), "card:9h place:30 place:34").selected == "place:34"
    asking = after(board("30 34", "4h", four=(-4, 4)), "card:4h place:30 place:34")
    assert (asking.move, asking.warning) == (None, "This captures your own pawn on 34.")
    assert labels(asking) == ["Do it anyway", "Move the pawn on 34 instead", "Back"]
    assert asking.tap("instead:34").selected == "place:34"
    assert str(asking.tap("confirm").move) == "4h:30-34"


@pytest.mark.parametrize(
    "view, taps, warning",
    [
        (board("30", "3h", partner="33"), "card:3h place:33", "This captures the pawn of your partner, Zuid, on 33."),
        (board("30 40", "Jh"), "card:Jh place:30 place:40", "This spends the card and changes nothing."),
        (board("30", "3h", "33"), "card:3h place:33", ""),
    ],
)
def test_warnings(view, taps, warning):
    picker, unasked = after(view, taps), after(view, taps, confirm="never")
    assert (picker.warning, picker.move is None) == (warning, bool(warning))
    assert unasked.move and unasked.warning == warning
    assert after(view, taps, confirm="all").move is None


def test_halfway_through_a_seven_the_board_is_true_and_a_step_can_be_taken_back():
    picker = after(board("12 69", "7c", "14"), "card:7c place:12 place:15")
    assert (picker.steps_left, picker.prompt) == (4, "Where does the pawn on 69 go? 4 steps left.")
    assert [str(places[0]) for places in picker.pawns[:2]] == ["15", "base"]
    assert 'data-pawn="14"' not in picker.to_svg() and 'data-pawn="14"' in picker.tap("back").to_svg()
    assert str(picker.tap("place:h2").move) == "7c:12-15,69-h2"
    assert picker.tap("cancel").taps == ()


def test_a_seven_goes_on_in_the_partners_lane():
    picker = after(board("70 h2 h3 h4", "7c", partner="33"), "card:7c place:h1")
    assert [choice.tap for choice in picker.choices] == ["place:h3:2", "back"]


def test_a_wild_joker_is_chosen_in_words():
    view = board("5", "X", "10", jokers=1, joker="wild")
    assert labels(after(view, "card:X"))[:2] == ["As the ace", "As the two"]
    said = "Play the joker as the five: 5 forward, from 5 to 10 (captures Oost's pawn on 10)"
    assert after(view, "card:X as:5 place:10", confirm="all").prompt == f"{said}?"
    assert view.describe("X/5:5-10", names=NAMES) == said


def test_a_point_near_an_offered_square_means_that_square():
    view = board("12", "9h")
    wanted, beside = (tock.Geometry(view.rules).spot(square) for square in (21, 22))
    x, y = (wanted.x + 2 * beside.x) / 3, (wanted.y + 2 * beside.y) / 3
    assert str(after(view, f"card:9h point:{x},{y}").move) == "9h:12-21"
    assert after(view, f"card:9h point:{beside.x},{beside.y}").reason


@pytest.mark.parametrize(
    "tap", ["", "12", "card:Z", "card:9", "place:x", "place:h1:9", "point:1", "point:nan,0", "move:?"]
)
def test_text_that_is_no_tap_is_refused(tap):
    with pytest.raises(NotationError):
        board("12", "9h").picker().tap(tap)
