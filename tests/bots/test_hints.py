"""What hints say besides the move: their errors, their ties and their reasons."""

import pickle
import re
from itertools import islice
from statistics import fmean, stdev

import pytest

from pytoep import IllegalMoveError, tock, toepen
from pytoep.bots import Hint, SearchBot
from pytoep.words import LANGUAGES
from tests.bots.test_good_moves import table
from tests.games import GAMES, random_game, usual_or_random_rules
from tests.tock.tables import table as board
from tests.twins import for_random

TENS, POOR = "10c 10d 10h 10s", "Jc Jd Jh Qs"


def hints(state, seat=None, **settings):
    view = state.view(state.turn if seat is None else seat)
    return {str(hint.move): hint for hint in SearchBot(2000, seed=1).analyse(view, **settings)}


@pytest.mark.parametrize("game", GAMES)
def test_the_error_is_about_the_spread_between_seeds(game):
    view = game.State(seed=4).view(0)
    found = [{hint.move: hint for hint in SearchBot(400, seed=seed).analyse(view)} for seed in range(30)]
    same = [hints[next(iter(found[0]))] for hints in found]
    assert 0.5 < stdev(hint.value for hint in same) / fmean(hint.error for hint in same) < 1.6


def test_two_seeds_seldom_disagree_beyond_a_tie():
    views, disagreements = [toepen.State(seed=seed).view(0) for seed in range(30)], 0
    for view in views:
        one, two = ({hint.move for hint in SearchBot(1000, seed=seed).analyse(view) if hint.is_best} for seed in (1, 2))
        disagreements += not one & two
    assert disagreements <= 2


def test_equal_cards_are_equal_and_a_fold_with_tens_is_not():
    tens = toepen.State.setup(toepen.Rules(players=2, knocking="off"), hands=[TENS, POOR])
    assert [hint.is_best for hint in hints(tens).values()] == [True] * 4
    answers = hints(table([POOR, TENS], "knock"))
    assert (answers["call"].is_best, answers["fold"].is_best) == (True, False)
    assert answers["fold"].loss == pytest.approx(answers["call"].value - answers["fold"].value)


def test_an_answer_weighs_calling_against_folding():
    hint = hints(table([TENS, POOR], "10c Jc 10d Jd 10h Jh knock"))["fold"]
    said = r"Calling wins the round \d% of the time, and costs you (2|1.9) points on average. Folding costs 1 point."
    assert re.fullmatch(said, hint.reason())
    assert hint.reason("nl").endswith("Passen kost 1 punt.")


@pytest.mark.parametrize("rules", [toepen.Rules(knocking="off", max_rounds=1), toepen.Rules(pot=toepen.Pot(rounds=1))])
def test_the_chance_of_the_last_trick_is_measured_in_a_games_last_round_too(rules):
    hands = ["10c", "Jc", "9c", "7d"]
    sure, hopeless = (toepen.State.setup(rules, hands=held, turn=0, seed=1) for held in (hands, ["Jh", *hands[1:]]))
    wins = "You take the last trick" if rules.pot else "You win the round"
    assert hints(sure)["10c"].reason().startswith(f"{wins} 100% of the time.")
    hopeless.play("Jh")
    assert hints(hopeless)["Jc"].reason().startswith(f"{wins} 0% of the time.")


def test_a_round_that_cannot_be_lost_is_won_every_time_whoever_folds():
    state = table(["10h 9h 10c 7h", "8h Jh Jc Qs"], "10h 8h 9h Jh 10c Jc")
    knock, card = (hints(state)[move].reason() for move in ("knock", "7h"))
    assert re.match(r"You win the round 100% of the time. That includes the \d+% in which all the others fold.", knock)
    assert card == (
        "You win the round 100% of the time. The rest of the round costs you 0 points on average. "
        "The others get 1 point in all, on average."
    )
    state.play("knock", 1)
    assert hints(state)["call"].reason().startswith("Calling wins the round 100% of the time, and costs you 0 points")
    assert "ronde in 100% van" in hints(state)["call"].reason("nl")
    assert "manche dans 100\u00a0% des" in hints(state)["call"].reason("fr")


@pytest.mark.parametrize("scores", [[0, 0], [0, 9]])
def test_four_of_a_kind_wins_the_round_without_a_trick(scores):
    state = toepen.State.setup(toepen.Rules(players=2, four_of_a_kind=True), hands=[TENS, POOR], scores=scores)
    assert hints(state)["show"].reason().startswith("You win the round 100% of the time. The rest")


def test_a_jacks_bonus_is_no_negative_cost():
    rules = toepen.Rules(players=2, jack_win="bonus", knocking="off")
    state = toepen.State.setup(rules, hands=["10c 9c 8c Jc", "Jd Qd Kd Ad"], scores=[3, 3])
    for move in ("10c", "Jd", "9c", "Qd", "8c", "Kd"):
        state.play(move)
    assert hints(state)["Jc"].reason().endswith("takes 1 point off your score on average.")


def test_a_few_tries_give_no_percentage():
    assert not any("%" in hint.reason() for hint in SearchBot(20, seed=1).analyse(toepen.State(seed=1).view(0)))


def test_a_seat_can_ask_whether_to_knock_out_of_turn():
    state = table([TENS, POOR, "Qc Qd Qh Ks"], "10c Jc Qc 10d Jd Qd 10h Jh Qh 10s")
    sure, beaten = hints(state, 0, out_of_turn=True), hints(state, 2, out_of_turn=True)
    assert (list(sure), list(beaten)) == (["knock", "None"], ["None", "knock"])
    assert (beaten["None"].label("nl"), beaten["knock"].is_best) == ("Afwachten", False)
    state.play("knock", 0)
    with pytest.raises(IllegalMoveError, match="turn"):
        hints(state, 0, out_of_turn=True)


def test_with_a_pot_hints_are_in_the_order_of_the_money():
    found = list(hints(table([TENS, POOR, "Qc Qd Qh Ks"], preset="pot")).values())
    assert [hint.payoff for hint in found] == sorted((hint.payoff for hint in found), reverse=True)
    assert found[0].move.amount == max(hint.move.amount or 0 for hint in found)
    assert re.search(r"balance by \+\d", found[0].reason())
    assert hints(table([TENS, POOR]))["10c"].payoff is None


def test_a_tock_hint_tells_what_is_captured_brought_home_and_exposed():
    state = tock.State.setup(pawns=["12 69", "16 8 10", "", ""], hands=["4 7 3", "2 5 6", "2 5 6", "2 5 6"], seed=1)
    found = {hint.move: hint for hint in hints(state).values()}
    assert found[state.listed("3:69-h1")].reason().startswith("It brings 1 pawn home. It leaves the pawn on 12 exposed")
    assert found[state.listed("4:12-8")].reason("fr", ["A", "Bo"]).startswith("Ce coup prend le pion de Bo en 8.")


HOME = "h1 h2 h3 h4"


@pytest.mark.parametrize(
    "state, move, said",
    [
        (board(f"{HOME} | | 35 h2 h3 h4", "As 9h"), "A:35-h1", "It wins the game."),
        (board(f"{HOME} | | 35 h2 h3 h4", "As 9h"), "9:35-44", "It passes up the chance to win the game."),
        (board(f"{HOME} | | 31 h2 h3 h4", "2s 3h 9h"), "2:31-33", "you keep the three of hearts to win the game."),
        (board(f"{HOME} | | 31 h2 h3 h4", "2s 3h 9h"), "9:31-40", "you keep no card to win the game."),
        (board(f"{HOME} | | 35 h2 h3 h4", "As 9h|2|2|2", giving=True), "A:give", "your partner can use it to win"),
        (board("0*", "4s 9h"), "4:0-68", "Your pawn is then 4 steps from home, on 68, instead of 72."),
        (board("12", "X 9h", jokers=1), "X:12-30", "You draw a card and play again."),
        (board("12 | 16 8 10", "9h | 2 5 6 7"), "9:12-21", "of the time it is back in its base by the next deal."),
    ],
)
def test_a_tock_hint_says_what_is_so(state, move, said):
    assert said in hints(state)[str(state.listed(move))].reason()


@pytest.mark.parametrize("preset", tock.Rules.presets())
def test_no_worse_tock_move_has_the_reason_of_the_best(preset):
    compared = 0
    for state in islice(random_game(tock.State(tock.Rules.preset(preset), seed=1)), 0, 700, 37):
        if not state.is_over:
            best, *others = SearchBot(150, seed=1).analyse(state.view(state.turn))
            worse = [hint.reason() for hint in others if not hint.is_best][:2]
            assert best.reason() not in worse
            compared += len(worse)
    assert compared


def test_a_swap_moves_a_pawn_too():
    assert not any("to move a pawn" in hint.reason() for hint in hints(board("12 | 40", "Js 9h")).values())


@pytest.mark.parametrize("game", GAMES)
@for_random(10)
def test_every_hint_has_words_in_every_language(game, rng):
    state = game.State(usual_or_random_rules(game, rng), seed=rng.getrandbits(32))
    for _ in islice(random_game(state, max_moves=150), 0, None, 11):
        for hint in () if state.is_over else SearchBot(12, seed=1).analyse(state.view(state.turn))[:3]:
            assert len({hint.reason(lang) for lang in LANGUAGES}) == len(LANGUAGES)
            assert not re.search("[{}]|None", hint.reason(lang := rng.choice(LANGUAGES)) + hint.label(lang))
            assert hint.error >= 0 <= hint.loss


def test_a_hint_pickles_with_its_reason_and_one_made_by_hand_has_none():
    hint = hints(table([TENS, POOR]))["10c"]
    assert pickle.loads(pickle.dumps(hint)).reason() == hint.reason()
    with pytest.raises(ValueError, match="did not come from a search"):
        Hint(hint.move, 0.5, 1).reason()
