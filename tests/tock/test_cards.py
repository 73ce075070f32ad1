"""A table's own cards: how rows are read, and that all the rest follows them."""

import argparse
import copy
import pickle
import random
from dataclasses import replace

import pytest

from pytoep import RulesError, spaces, tock
from pytoep.cli.options import chosen_rules
from pytoep.search._playouts import uses_lanes
from pytoep.words import LANGUAGES
from tests.games import random_rules
from tests.twins import texts

OWN = tock.Rules(cards={"Q": "12 -1", "10": "out 10", "6": "swap", "J": "11", "9": "", "3": "3 push burn"})


def holding(cards, pawns=("12", "20", "", ""), rules=OWN):
    return tock.State.setup(rules, pawns=pawns, hands=[cards, "2c", "", ""])


@pytest.mark.parametrize(
    "card, moves",
    [
        ("Qh", "Qh:12-11 Qh:12-24"),
        ("10h", "10h:12-22 10h:out"),
        ("6h", "6h:12=20"),
        ("Jh", "Jh:12-23"),
        ("9h", "9h:discard"),
        ("3h", "3h:12-15 3h:20-23 3h:burn"),
    ],
)
def test_the_list_the_mask_and_the_picker_follow_a_row(card, moves):
    state = holding(card)
    assert texts(state.legal_moves()) == texts(moves.split())
    assert texts(spaces.to_move(state, action) for action in spaces.mask(state).nonzero()[0]) == texts(moves.split())
    pickers, picked = [state.view(0).picker(confirm="never")], []
    for picker in pickers:
        picked += [picker.move] if picker.move else []
        pickers += [picker.tap(choice.tap) for choice in picker.choices if choice.tap != "back"]
    assert texts(picked) == texts(moves.split())


def test_typed_moves_and_refusals_follow_the_table():
    assert str(holding("6h Jh").read("6h 12-20")) == "6h:12=20"
    assert str(holding("6h Jh").why_illegal("Jh:12=20")) == "that card does not swap pawns"
    assert "moves no pawn" in str(holding("9h").why_unplayable("9h")[0])


def test_powers_show_what_any_option_gave():
    powers = tock.Rules.preset("jackaroo", cards={"K": "13"}).powers
    assert list(powers) == ["A", "2", "3", "4", "5", "6", "8", "9", "10", "J", "Q", "K"]
    rows = ["out 1 11", "-4", "5 push", "10 burn", "swap", "13"]
    assert [powers[rank] for rank in ("A", "4", "5", "10", "J", "K")] == rows
    assert tock.Rules(king=(), king_sweeps=True).powers["K"] == "out"


@pytest.mark.parametrize("preset", tock.Rules.presets())
def test_a_preset_written_as_rows_has_the_same_actions_and_games(preset):
    usual = tock.Rules.preset(preset)
    rows = replace(usual, cards=usual.powers, ace=(), four=(), jack_swaps=False, burn_ranks=(), king_sweeps=False)
    assert spaces.action_names(rows) == spaces.action_names(usual)
    assert rows.account() == usual.account()
    states, rng = [tock.State(rules, 1) for rules in (usual, rows)], random.Random(1)
    for _ in range(100):
        assert texts(states[0].legal_moves()) == texts(states[1].legal_moves())
        assert spaces.observe(states[0].view(0)).tobytes() == spaces.observe(states[1].view(0)).tobytes()
        move = rng.choice(states[0].legal_moves())
        for state in states:
            state.play(move)


def test_new_powers_get_actions_after_all_the_others():
    names, widest = spaces.action_names(OWN), spaces.action_names(tock.Rules(players=8))
    renamed = [name.replace("J:swap", "6:swap").replace("5:push", "3:push") for name in widest]
    assert list(names[: len(widest)]) == renamed and len(set(names)) == len(names) == 479
    assert (names[396], names[406], names[478]) == ("2:out", "2:second step pawn 0", "K:burn")


def test_rows_that_say_the_same_make_equal_rules():
    rules = tock.Rules(cards={"10": "out 10", "Q": "12 -1 burn"})
    for cards in {"q": " BURN, +12,\u22121", 10: "10;Out out"}, {tock.Card("Q"): [12, -1, "burn"], "T": ("out", 10)}:
        assert (tock.Rules(cards=cards), hash(tock.Rules(cards=cards))) == (rules, hash(rules))
    assert rules != tock.Rules(cards={"10": "out 10", "Q": "-1 12 burn"})
    assert repr(rules) == "Rules(cards={'10': 'out 10', 'Q': '12 -1 burn'})"
    assert pickle.loads(pickle.dumps(rules)) == copy.deepcopy(rules) == replace(rules) == rules


def test_the_rows_cannot_change():
    given = {"Q": "11"}
    rules = tock.Rules(cards=given)
    given["Q"] = rules.powers["Q"] = rules.to_dict()["cards"]["Q"] = "10"
    with pytest.raises(TypeError):
        rules.cards["Q"] = "10"
    assert rules.cards == {"Q": "11"} and rules.powers["Q"] == "11"


@pytest.mark.parametrize(
    "cards, said",
    [
        ({"Q": "12 swop"}, "'swop' for Q is no distance and no power: did you mean 'swap'?"),
        ({"Q": "1.5"}, "'1.5' for Q is no distance"),
        ({"Q": "9" * 20}, "for Q is no distance"),
        ({"Q": "12 19"}, "a distance must be from -13 to 18, and not 0: Q is '12 19'"),
        ({"Q": "-14"}, "Q is '-14'"),
        ({"Q": "0"}, "not 0: Q is '0'"),
        ({"Q": "1 2 3"}, "at most two distances: Q is '1 2 3'"),
        ({"Q": "2 2"}, "must differ: Q is '2 2'"),
        ({"4": "-4 sweep"}, "sweep needs a forward distance: 4 is '-4 sweep'"),
        ({"4": "-4 4 push"}, "push needs a first distance that is forward: 4 is"),
        ({"4": "push"}, "push needs a first distance"),
        ({"4": "4 push sweep"}, "push and sweep cannot go together: 4 is"),
        ({"6": "swap"}, "only one rank may swap: 6 is 'swap', and J does so until it has a row of its own"),
        ({"6": "6 push", "8": "8 push"}, "only one rank may push: 6 is '6 push', and 8 is '8 push'"),
        ({"A": "1", "K": "13"}, "no rank from A to K comes out"),
        ({"A": "out 11"}, "no rank moves one step forward"),
        ({"7": "7"}, "the seven takes no row"),
        ({"X": "out"}, "the joker X takes no row"),
        ({"Z": "1"}, "'Z' is not a rank"),
        ({None: "1"}, "None is not a rank"),
        ({"Qh": "1"}, "'Qh' has a suit"),
        ({"Q": "1", "q": "2"}, "two rows for Q"),
        ({"Q": None}, "the row of Q must be text"),
        ("Q=12", "must be a dict"),
    ],
)
def test_a_wrong_row_is_named(cards, said):
    with pytest.raises(RulesError, match=r"^cards") as raised:
        tock.Rules(cards=cards, jokers=2)
    assert said in str(raised.value)


def test_the_idle_jack_stays_with_the_rank():
    rules = replace(OWN, stuck="fold", idle_jack=True)
    assert texts(holding("Jh 6h", ["17", "18*", "", ""], rules).legal_moves()) == ("Jh:discard", "fold")


def test_the_account_tells_each_row():
    told = OWN.account()
    assert told["out"].startswith("An ace, a ten or a king brings a pawn out.")
    assert (told["queen"], told["jack"]) == ("A queen moves 12 forwards or 1 back.", "A jack moves 11.")
    assert (told["six"], told["nine"]) == ("A six does not move by its value.", "A nine cannot be played.")
    assert told["jack_swaps"].startswith("A six swaps") and "the three" in told["burn"]
    assert told["five_moves_any"] == "A three can move anybody's pawn 3 forwards."
    assert OWN.account("fr")["queen"] == "Une dame déplace de 12 en avant ou 1 en arrière."


@pytest.mark.parametrize("lang", LANGUAGES)
def test_tables_that_differ_are_told_differently(lang):
    tables = [random_rules(tock, random.Random(seed)).powers for seed in range(40)]
    tables = {str(powers): powers for powers in tables if "1" in " ".join(powers.values()).split()}
    assert len({str(tock.Rules(cards=powers).account(lang)) for powers in tables.values()}) == len(tables) > 20


def test_rows_on_the_command_line():
    settings = ["cards.Q=11", "cards.q=12,-1", "cards.10=Out 10", "cards.9=none", "cards.8=", "cards.2=[2, -2]"]
    rules = chosen_rules("tock", argparse.Namespace(preset="standard", set=settings))
    assert rules.cards == {"Q": "12 -1", "10": "out 10", "9": "", "8": "", "2": "2 -2"}


def test_rows_as_openspiel_parameters():
    pyspiel = pytest.importorskip("pyspiel")
    from pytoep.adapters import openspiel

    assert pyspiel.load_game(str(openspiel.load(OWN))).rules == OWN
    assert pyspiel.load_game("pytoep_tock(cards=[Q:12 -1;8:])").rules.cards == {"Q": "12 -1", "8": ""}
    with pytest.raises(RulesError, match="in brackets"):
        pyspiel.load_game("pytoep_tock(cards=Q)")


def test_lanes_leave_a_table_to_the_scalar_core():
    assert not uses_lanes(tock.Rules(cards={"Q": "11"}))
