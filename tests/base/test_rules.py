"""Making rules, and what is said about those that cannot be made."""

import json
import random
import re
from collections.abc import Mapping
from dataclasses import FrozenInstanceError, fields
from itertools import count, takewhile
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

from pytoep import PytoepError, RulesError, tock, toepen
from pytoep._base.engine import c_text
from pytoep.toepen import Pot
from tests.games import GAMES, name_of, random_rules
from tests.twins import TWINS

DISTANCES = "must be up to two different distances, each from -13 to 18 but not 0"


def table_of(game):
    """The rows of the core's table of options, by name."""
    return {c_text(row.name): row for row in takewhile(bool, map(game.Rules._engine.option, count()))}


# Each option of the core's, with the class that has it in Python.
OPTIONS = [
    pytest.param(Pot if game is toepen and hasattr(Pot, name) else game.Rules, name, row, id=f"{name_of(game)}-{name}")
    for game in (toepen, tock)
    for name, row in table_of(game).items()
]


# What else must be set before an option can reach both ends of its range.
ROOM_FOR = {
    (toepen.Rules, "suits"): {"players": 2},
    (toepen.Rules, "ranks"): {"players": 2},
    (tock.Rules, "team_size"): {"players": 8},
}


def has_plain_range(kind, name, row):
    is_number = kind.__dataclass_fields__[name].type in (int, int | None)
    return is_number and c_text(row.range) == f"must be from {row.low} to {row.high}"


def complaint(make, *arguments, **options):
    with pytest.raises(RulesError) as raised:
        make(*arguments, **options)
    assert isinstance(raised.value, PytoepError) and isinstance(raised.value, ValueError)
    return str(raised.value)


@pytest.mark.parametrize("game", GAMES)
def test_the_options_and_their_defaults_are_the_references(game):
    expected = TWINS[game].models.State().rules
    assert {field.name: getattr(game.Rules(), field.name) for field in fields(game.Rules)} == vars(expected)
    assert game.Rules.presets() == tuple(TWINS[game].models.PRESETS)
    assert game.State().rules == game.Rules.preset("standard") == game.Rules.from_dict({})


@pytest.mark.parametrize("game", GAMES)
def test_random_rules_vary_every_option_and_survive_json(game):
    mixes = [random_rules(game, random.Random(seed)) for seed in range(60)]
    assert all(len({getattr(rules, field.name) for rules in mixes}) > 1 for field in fields(game.Rules))
    for rules in mixes:
        again = game.Rules.from_dict(json.loads(json.dumps(rules.to_dict())))
        assert (again, hash(again)) == (rules, hash(rules))


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_has_every_option_and_each_preset_as_it_is(game):
    page = (Path(__file__).parents[2] / "docs" / f"{name_of(game)}.md").read_text(encoding="utf-8")
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", page, re.MULTILINE))
    assert [name for name in game.Rules().to_dict() if f"`{name}`" not in first_cells] == []
    for preset in game.Rules.presets()[1:]:
        options = re.search(rf"^\| `{preset}` \| `(.*?)`", page.partition("## Presets")[2], re.MULTILINE)[1]
        assert eval(f"Rules({options})", vars(game).copy()) == game.Rules.preset(preset)


@pytest.mark.parametrize("kind", [toepen.Rules, tock.Rules, Pot])
def test_options_are_frozen_and_given_by_name(kind):
    with pytest.raises(FrozenInstanceError):
        setattr(kind(), fields(kind)[0].name, 2)
    with pytest.raises(TypeError):
        kind(2)


def test_a_preset_can_be_changed_and_shows_what_differs():
    assert repr(toepen.Rules.preset("cafe", players=3, limit=10, poverty=False)) == (
        "Rules(players=3, ends='first_out', dirty_laundry=True)"
    )
    assert not tock.Rules.preset("dog", players=3).exchange


def test_an_unknown_name_suggests_the_nearest():
    assert complaint(tock.Rules, seven_sweep=False) == "there is no option 'seven_sweep': did you mean 'seven_sweeps'?"
    assert complaint(toepen.Rules.from_dict, {"limt": 5}) == "there is no option 'limt': did you mean 'limit'?"
    assert complaint(toepen.Rules, pot={"anti": 5}) == "there is no option 'anti': did you mean 'ante'?"
    assert complaint(toepen.Rules.preset, "cafe", player=3).endswith("did you mean 'players'?")
    assert complaint(tock.Rules.preset, "Québec") == "there is no preset 'Québec': did you mean 'quebec'?"
    assert (
        complaint(toepen.Rules.preset, "xyz")
        == "there is no preset 'xyz': choose from standard, full, cafe, pot, tuppen, tiny"
    )


@pytest.mark.parametrize("game, kinds", [(toepen, [toepen.Rules, Pot]), (tock, [tock.Rules])])
def test_python_has_just_the_cores_options(game, kinds):
    assert sorted(field.name for kind in kinds for field in fields(kind)) == sorted(table_of(game))


@pytest.mark.parametrize("kind, name, row", OPTIONS)
def test_an_option_has_the_cores_type_and_default(kind, name, row):
    declared, default = kind.__dataclass_fields__[name].type, getattr(kind(), name)
    first, *items = row.standard
    words = c_text(row.words).split()
    if row.is_set:
        assert (declared, default, first) == (tuple[Literal[tuple(words)], ...], (), 0)
    elif words:
        assert (get_origin(declared), get_args(declared), default) == (Literal, tuple(words), words[first])
    elif row.most:
        assert (declared, default) == (tuple[int, ...], tuple(items[:first]))
    elif declared == Mapping[str, str]:
        assert (default, first) == ({}, 0)
    elif declared is int:
        assert default == first
    elif declared == int | None:
        assert (default, first, row.optional) == (None, 0, True)
    else:
        assert declared in (bool, bool | None, Pot | None)
        assert (row.low, row.high, bool(default)) == (0, 1, first)


@pytest.mark.parametrize("kind, name, row", [option for option in OPTIONS if has_plain_range(*option.values)])
def test_a_value_out_of_range_names_the_range(kind, name, row):
    low, high = row.low, row.high
    others = ROOM_FOR.get((kind, name), {})
    assert [getattr(kind(**others | {name: value}), name) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, 2**32 + low, -(2**64)):
        assert complaint(kind, **{name: value}) == f"{name} must be from {low} to {high}, not {value}"


@pytest.mark.parametrize(
    "kind, name, values, problem",
    [
        (tock.Rules, "side", [0, 17, 256 + 16], "must be 16 or 18"),
        (tock.Rules, "deals", [(), (0,), (7,), (-1,), (1,) * 9, (261,)], "must be 1 to 8 sizes, each from 1 to 6"),
        *(
            (tock.Rules, name, [(0,), (19,), (-14,), (2, 2), (1, 2, 3), (257,)], DISTANCES)
            for name in ("ace", "king", "jack", "four")
        ),
        (toepen.Rules, "base_stake", [0, 11], "must be from 1 to the limit"),
        (toepen.Rules, "blind_knock", [-1, 1, 4], "must be 0, 2 or 3"),
        (toepen.Rules, "blind_knock", [True, None], "must be an integer"),
        (toepen.Rules, "max_rounds", ["1", 1.0, False], "must be an integer"),
        (tock.Rules, "burn_ranks", ["10", None], "must be a tuple or list of any of '8', '10', 'Q'"),
        (tock.Rules, "own_pawns", ["protect", True], "must be one of 'capture', 'spare', 'block'"),
        (toepen.Rules, "knocking", ["never", None, 1], "must be one of 'any', 'turn', 'off'"),
        (tock.Rules, "stuck", ["Fold", True], "must be one of 'discard', 'fold'"),
        (toepen.Rules, "players", ["4", 4.0, True, None], "must be an integer"),
        (tock.Rules, "players", ["4", 4.0, True, None], "must be an integer"),
        (toepen.Rules, "poverty", [1, "yes", None], "must be True or False"),
        (tock.Rules, "ace", [1, "1"], "must be a tuple or list of integers"),
        (toepen.Rules, "pot", [True, 5], "must be a Pot, a dict of its options or None"),
    ],
)
def test_a_wrong_value_names_what_is_allowed(kind, name, values, problem):
    for value in values:
        assert complaint(kind, **{name: value}).startswith(f"{name} {problem}, not ")


WHOLE_PACK_OPTIONS = [{"four_of_a_kind": True}, {"dirty_laundry": True}, {"jack_win": "credit"}, {"final": True}]


@pytest.mark.parametrize(
    "kind, options, problem",
    [
        (tock.Rules, {"players": 3, "teams": True}, "teams needs players to be 4, 6 or 8"),
        (tock.Rules, {"players": 2, "teams": True}, "teams needs players to be 4, 6 or 8"),
        (tock.Rules, {"players": 7, "teams": True}, "teams needs players to be 4, 6 or 8"),
        (tock.Rules, {"teams": False, "exchange": True}, "exchange needs teams"),
        (tock.Rules, {"team_size": 3}, "team_size=3 needs players=6"),
        (tock.Rules, {"team_size": 3, "players": 8}, "team_size=3 needs players=6"),
        (tock.Rules, {"team_size": 4, "players": 6}, "team_size=3 needs players=6, and team_size=4 needs players=8"),
        (tock.Rules, {"team_size": 3, "players": 6, "teams": False}, "team_size above 2 needs teams"),
        (tock.Rules, {"suits": 4, "decks": 2}, "suits needs decks=1"),
        (tock.Rules, {"suits": 2, "players": 6}, "the pack is too small"),
        (tock.Rules, {"suits": 2, "players": 5, "deals": (1, 6)}, "the pack is too small"),
        (tock.Rules, {"guard_returns": True, "gate": 0}, "guard_returns and gate=0 cannot go together"),
        (tock.Rules, {"seven_pawns": 1, "ace": (11,)}, "seven_pawns=1 needs an ace, king, jack or four that moves 1"),
        (tock.Rules, {"jack_swaps": False, "overshoot": "illegal", "ace": (11,)}, "jack_swaps=False with overshoot="),
        (toepen.Rules, {"toep_chance": True}, "toep_chance needs four_of_a_kind"),
        (toepen.Rules, {"poor_leads": True}, "poor_leads needs poverty"),
        (toepen.Rules, {"blind_knock": 2, "knocking": "off"}, "blind_knock and knocking='off' cannot go together"),
        (toepen.Rules, {"players": 5, "hand_size": 7}, "the pack is too small"),
        (toepen.Rules, {"suits": 3, "ranks": 5}, "the pack is too small"),
        *(
            (toepen.Rules, option | {name: value}, f"{next(iter(option))} needs {name}={usual}")
            for option in WHOLE_PACK_OPTIONS
            for name, value, usual in [("hand_size", 3, 4), ("hand_size", 5, 4), ("suits", 3, 4), ("ranks", 7, 8)]
        ),
    ],
)
def test_options_that_cannot_go_together_are_named(kind, options, problem):
    said = complaint(kind, **options)
    assert said.startswith(problem)
    named = {name for name in kind().to_dict() if re.search(rf"\b{name}\b", said)}
    assert len(named) >= 2 and len(named & set(options)) >= min(len(options), 2)


def test_a_pack_may_have_no_card_to_spare():
    assert tock.State(tock.Rules(players=5, suits=2, jokers=4, deals=(6,))).stock_size == 0
    assert toepen.State(toepen.Rules(players=5, suits=3, ranks=5, hand_size=3)).stock_size == 0


def test_the_ranks_that_burn_are_a_set():
    assert tock.Rules(burn_ranks=["Q", "10", "Q"]) == tock.Rules(burn_ranks=("10", "Q"))
    for rank in ("9", 10, "q"):
        assert complaint(tock.Rules, burn_ranks=[rank]).startswith("each of burn_ranks must be one of '8', '10', 'Q'")


def test_any_card_that_moves_one_step_allows_a_seven_of_one_leg():
    assert tock.Rules(seven_pawns=1, ace=(), four=(-4, 1)).seven_pawns == 1


def test_a_pot_goes_only_with_players_and_dealer():
    others = {}
    for name, row in table_of(toepen).items():
        if name not in ("players", "dealer", "pot") and not hasattr(Pot, name):
            usual, words = getattr(toepen.Rules(), name), c_text(row.words).split()
            number = max(row.standard[0] + 1, row.low) if row.standard[0] < row.high else row.low
            others[name] = words[number] if words else bool(number) if isinstance(usual, bool) else number
    assert set(others) | {"players", "dealer", "pot"} == set(toepen.Rules().to_dict())
    for name, value in others.items():
        assert complaint(toepen.Rules, pot=Pot(), **{name: value}).startswith(f"{name} and pot cannot go together")
    assert toepen.Rules(pot={}, players=8, dealer="rotate").pot == Pot()


def test_a_state_needs_its_own_games_rules():
    with pytest.raises(TypeError, match=r"rules must be tock\.Rules"):
        tock.State(toepen.Rules())
