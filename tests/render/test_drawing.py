"""The pictures of both games, read back as XML."""

import random
import re
import runpy
import subprocess
import sys
from itertools import combinations, islice, pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep._ui.svg import _RANK_LETTERS
from pytoep.tock.events import PawnMoved
from pytoep.words import LANGUAGES
from tests.games import GAMES, PRESETS, played, random_game, random_rules

IMAGES = Path(__file__).parents[2] / "docs" / "images"
BOARDS = [
    tock.Rules(players=players, side=side, gate=gate)
    for players in range(2, 9)
    for side in (16, 18)
    for gate in (0, 1, 2)
]


def drawn(table, *names, **options):
    return ElementTree.fromstring(table.to_svg(*names, **options))


def having(picture, name):
    return picture.findall(f".//*[@data-{name}]")


def texts(picture):
    return [element.text for element in picture.findall(".//{*}text")]


def point(element):
    return complex(*map(float, re.match(r"translate\((\S+) (\S+?)\)", element.get("transform")).groups()))


def arrow_tips(last):
    heads = [part.get("d") for part in last if part.get("d", "").endswith("Z") and part.get("stroke-width") == "1"]
    return [complex(*map(float, head[1:].partition("L")[0].split())) for head in heads]


def spot(place, seat):
    name = str(place).rstrip("*")
    return name, None if name.isdecimal() else str(seat)


def spots(picture):
    return {(hole.get("data-place"), hole.get("data-seat")): point(hole) for hole in having(picture, "place")}


def hands(picture):
    return [[card.get("data-card") for card in hand] for hand in having(picture, "hand")]


def moments(game, rules, seed, every=7, count=12):
    return islice(random_game(game.State(rules, seed=seed), seed), 0, every * count, every)


@pytest.mark.parametrize("game", GAMES)
def test_a_state_shows_every_hand_and_a_view_only_its_own(game):
    rng = random.Random(1)
    for seed in range(12):
        rules = random_rules(game, rng)
        for state in moments(game, rules, seed, count=5):
            held = [list(map(str, rules.in_order(state.hand(seat)))) for seat in range(rules.players)]
            viewer = rng.choice([None, *range(rules.players)])
            known = [hand if seat == viewer else [None] * len(hand) for seat, hand in enumerate(held)]
            assert hands(drawn(state)) == held
            assert hands(drawn(state.view(viewer), lang=rng.choice(LANGUAGES))) == known


@pytest.mark.parametrize("game, preset", PRESETS)
def test_a_view_draws_no_more_than_its_json_holds(game, preset):
    for state in moments(game, game.Rules.preset(preset), 3):
        view = state.view(1)
        assert view.to_svg() == pytoep.from_json(view.to_json()).to_svg()


@pytest.mark.parametrize("game, more", [(toepen, {}), (tock, {"pawns": ["3", "20"]})])
def test_hidden_cards_change_nothing(game, more):
    one, two = (
        game.State.setup(game.Rules(players=2), hands=["As Kd 7c Ad", other], **more)
        for other in ("Jh Kh Jd Ah", "9c 9d Qd Qh")
    )
    assert one.view(0).to_svg() == two.view(0).to_svg()
    assert one.view(1).to_svg() != two.view(1).to_svg()


@pytest.mark.parametrize("rules", BOARDS, ids=repr)
def test_a_board_is_one_clockwise_ring_with_a_lane_at_each_gate(rules):
    last = rules.players - 1
    picture = drawn(tock.State(rules, seed=1).view(last))
    where = spots(picture)
    ring = [where[str(square), None] for square in range(rules.track)]
    steps = list(zip(ring, ring[1:] + ring[:1], strict=True))
    for seat, gate in enumerate(rules.gates):
        lane = [ring[gate], *(where[f"h{depth}", str(seat)] for depth in range(1, 5))]
        steps += pairwise(lane)
    longer = [length for start, to in steps if (length := abs(to - start)) != pytest.approx(34, abs=0.2)]
    assert len(longer) == (2 * rules.players if rules.players > 6 else 0)  # those beside a narrow corner
    assert all(34 < length < 45 for length in longer)
    assert sum((start.conjugate() * to).imag for start, to in steps[: rules.track]) > 0
    assert ring[rules.gates[last]] == pytest.approx(1j * max(square.imag for square in ring))
    holes = [point(hole) for hole in having(picture, "place")]
    assert len(holes) == rules.track + 8 * rules.players
    assert min(abs(one - two) for one, two in combinations(holes, 2)) > 33
    left, top, *_ = map(float, picture.get("viewBox").split())
    assert all(abs(hole.real) < -left - 20 and abs(hole.imag) < -top - 20 for hole in holes)
    assert set(map(str, range(rules.track))) <= set(texts(picture))


@pytest.mark.parametrize("side", [16, 18])
@pytest.mark.parametrize("players", [5, 7, 8])
def test_hands_and_names_lie_clear_of_the_board_and_inside_the_picture(players, side):
    picture = drawn(tock.State(tock.Rules(players=players, side=side), seed=1))
    seats = [point(part) for part in picture if having(part, "hand")]
    holes = [point(hole) for hole in having(picture, "place")]
    left, top, *_ = map(float, picture.get("viewBox").split())
    assert len(seats) == players
    for seat in seats:
        assert all(abs((hole - seat).real) > 115 or abs((hole - seat).imag) > 80 for hole in holes)
        assert abs(seat.real) + 110 < -left and abs(seat.imag) + 75 < -top


def test_large_teams_and_a_burn_are_marked():
    rules = tock.Rules(players=6, team_size=3, burn_ranks=("10",))
    state = tock.State.setup(rules, pawns=[""] * 6, hands=["10h", "2c", "3c", "", "", ""])
    state.play("10h:burn")
    notes = [text for text in texts(drawn(state)) if text.startswith(("team", "must"))]
    assert notes == ["team 1", "must burn", "team 1", "team 2", "team 1", "team 2"]


@pytest.mark.parametrize("players", [3, 8])
def test_pawns_stand_on_their_places_and_differ_by_shape(players):
    shapes = {}
    for state in moments(tock, tock.Rules(players=players), 2, every=13, count=40):
        picture = drawn(state)
        pawns, where = having(picture, "pawn"), spots(picture)
        places = [(seat, place) for seat in range(players) for place in state.pawns(seat)]
        assert len({point(pawn) for pawn in pawns}) == 4 * players
        for pawn, (seat, place) in zip(pawns, places, strict=True):
            assert (pawn.get("data-pawn"), pawn.get("data-seat")) == (spot(place, seat)[0], str(seat))
            assert place.in_base or point(pawn) == where[spot(place, seat)]
            shapes[seat, place.is_guard] = tuple(part.get("d") for part in pawn)
    assert len(set(shapes.values())) == len(shapes) == 2 * players


@pytest.mark.parametrize(
    "own, partners, move",
    [
        ("12 69", "", "7c:12-16,69-h1"),
        ("12", "", "4c:12-8"),
        ("h1", "h1", "Ac:h1-h2"),
        ("h1 h2 h3 h4", "h1", "Ac:h1-h2"),
        ("h1 h2 h3 h4", "33", "4c:33-29"),
        ("h1 h2 h3 h4", "33", "7c:33-40"),
        ("70 h1 h3 h4", "h1 34", "7c:h1-h2,70-h1,h1-h3,34-h1"),
    ],
)
def test_arrows_go_where_the_pawns_went(own, partners, move):
    state = tock.State.setup(pawns=[own, "", partners, ""], hands=["7c 4c Ac", "2d", "3d", "5d"])
    state.play(move)
    picture = drawn(state.view(1))
    where, (last,) = spots(picture), having(picture, "last-move")
    moved = [event for event in state.events() if isinstance(event, PawnMoved)][::-1]
    rings = [point(part) for part in last if part.find("*[@stroke-dasharray]") is not None]
    assert last.get("data-last-move") == move
    assert rings == [where[spot(event.origin, event.seat)] for event in moved]
    for tip, event in zip(arrow_tips(last), moved, strict=True):
        assert abs(tip - where[spot(event.path[-1], event.seat)]) == pytest.approx(16, abs=0.3)


def test_each_arrow_of_a_seven_that_passes_to_the_partner_ends_in_its_owners_lane():
    state = tock.State.setup(pawns=["70 h2 h3 h4", "", "32 h3 h4", ""], hands=["7c", "2d", "3d", "5d"])
    state.play("7c:70-h1,32-h2")
    for table in state, pytoep.from_json(state.view(1).to_json()):
        picture = drawn(table)
        where, (last,) = spots(picture), having(picture, "last-move")
        for tip, seat, place in zip(arrow_tips(last), (2, 0), ("h2", "h1"), strict=True):
            assert abs(tip - where[spot(tock.Place(place), seat)]) == pytest.approx(16, abs=0.3)


def test_a_name_keeps_an_emoji_that_python_does_not_know():
    name = "Ann\U0001faff"
    assert not name.isprintable()
    assert name in texts(drawn(toepen.State(seed=1), [name]))


def test_every_last_move_can_be_drawn():
    rng, kinds = random.Random(5), set()
    for seed in range(12):
        for state in moments(tock, random_rules(tock, rng), seed, every=23, count=80):
            if state.last_move:
                assert f'data-last-move="{state.last_move[1]}"' in state.to_svg()
                kinds.add(state.last_move[1].kind)
    assert kinds == {"out", "step", "seven", "swap"}


def test_a_toepen_table_shows_the_round():
    hands = ["As Kd 7c Ad", "Jh Kh Jd Ah", "9c 9d Qd Qh", ""]
    state = toepen.State.setup(hands=hands, scores=[3, 5, 6, 10], dealer=2)
    for move in ["Kd", "knock", "call", "fold"]:
        state.play(move)
    picture = drawn(state.view(None), ["Ann", "Bob", "Cy", "Di"])
    assert [card.get("data-played") for card in having(picture, "played")] == ["Kd"]
    assert texts(picture)[:2] == ["STAKE", "2"]
    assert {"4", "5", "6", "10", "led", "knocked", "folded", "out"} <= set(texts(picture))
    assert texts(picture)[-1] == "Round 1, out at 10 · Bob to play"


def test_a_credit_and_the_last_round_are_shown():
    rules = toepen.Rules(players=2, jack_win="credit", max_rounds=5)
    shown = texts(drawn(toepen.State.setup(rules, hands=["Jc Qc Kc Ac", "7d 8d 9d 10d"], scores=[-2, 3])))
    assert {"\u22122", "3", "Round 1 of 5, out at 10 · Seat 0 to play"} <= set(shown)


def test_eight_played_cards_lie_in_two_rows():
    state = played(toepen.State(toepen.Rules(players=2, hand_size=8, knocking="off", max_rounds=1), seed=1))
    cards = [point(card) for card in having(drawn(state), "played")]
    assert cards == 2 * [complex(x, y) for y in (-21, 21) for x in (-37.5, -12.5, 12.5, 37.5)]


def test_a_pot_is_shown_with_bets_and_balances():
    state = toepen.State(toepen.Rules(pot=toepen.Pot(ante=5)), seed=1)
    state.play("bet 7")
    assert texts(drawn(state))[:2] == ["POT", "20"]
    assert {"bet 7", "\u22125"} <= set(texts(drawn(state)))


@pytest.mark.parametrize("game", GAMES)
def test_the_end_names_the_winners(game):
    state, names = played(game.State(seed=4)), ["Ann", "Bob", "Cy", "Di"]
    assert texts(drawn(state, names))[-1].endswith("Won by " + " & ".join(names[seat] for seat in state.winners))


def test_every_phase_has_a_caption_in_every_language():
    phases, full = set(), toepen.Rules.preset("full", players=3)
    starts = [toepen.State.setup(full, hands=["As Ah Ac Ad", "Jh Kh Jd 7h", "9c 9d Qd Qh"], seed=1), tock.State(seed=1)]
    starts += [toepen.State(rules, seed) for rules in (full, toepen.Rules.preset("pot")) for seed in range(5)]
    starts += [toepen.State(toepen.Rules.preset("tuppen"), 1), tock.State(tock.Rules.preset("jackaroo"), 1)]
    for start in starts:
        for state in random_game(start):
            if state.phase not in phases:
                phases.add(state.phase)
                assert len({texts(drawn(state, lang=lang))[-1] for lang in LANGUAGES}) == len(LANGUAGES)
    assert phases == {*toepen.Phase, *tock.Phase}


@pytest.mark.parametrize("lang, ranks", [("en", "JQKA"), ("nl-BE", "BVHA"), ("fr", ["V", "D", "R", "As"])])
def test_cards_have_the_letters_of_the_language(lang, ranks):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["Jc Qc Kc Ac", "7d 8d 9d 10d"])
    paths = [path.get("d") for path in having(drawn(state.view(0), lang=lang), "hand")[0].findall(".//{*}path")]
    letters = {path: letter for letter, path in _RANK_LETTERS.items()}
    assert "".join(letters.get(path, "") for path in paths) == "".join(ranks)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "name, shown",
    [
        ("<b>&'\"", "<b>&'\""),
        ("]]><!--", "]]><!--"),
        ("{0} %s", "{0} %s"),
        ("a\x00\x1b\nb", "a b"),
        ("\u202eAnn\ud800\uffff", "Ann"),
        ("李 Zoë", "李 Zoë"),
        (" \t", "Seat 0"),
        (None, "Seat 0"),
    ],
    ids=ascii,
)
def test_names_stay_text(game, name, shown):
    state = game.State(seed=1)
    picture = ElementTree.fromstring(state.to_svg([name]).encode())
    assert shown in texts(picture)
    assert shown in picture.find("{*}title").text
    assert [element.tag for element in picture.iter()] == [element.tag for element in drawn(state).iter()]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("letter, most", [("W", 8), ("i", 22), ("李", 6), ("\u0301", 41)], ids=ascii)
def test_long_names_are_cut_short(game, letter, most):
    (shown,) = [
        text for text in texts(drawn(game.State(seed=1), {2: letter * 10**6})) if letter in text and "…" in text
    ]
    assert shown.endswith("…")
    assert 3 < len(shown) <= most


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "options, error, message",
    [
        ({"names": "Ann"}, TypeError, "names must be a list"),
        ({"names": [7]}, TypeError, "a name must be text"),
        ({"lang": "xx"}, ValueError, "there is no language 'xx'"),
        ({"layout": "tall"}, ValueError, "layout must be one of wide, upright, table"),
        ({"width": 0}, ValueError, "width must be from 1"),
        ({"width": '1" x="'}, TypeError, "width must be an integer"),
    ],
)
def test_bad_arguments_are_named(game, options, error, message):
    with pytest.raises(error, match=message):
        game.State().to_svg(**options)


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_scales_and_can_share_a_page(game):
    state = played(game.State(seed=1), max_moves=41)
    for table in (state, state.view(2)):
        picture = ElementTree.fromstring(table._repr_svg_())
        *_, width, height = map(float, picture.get("viewBox").split())
        assert picture.get("width") == "640"
        assert int(picture.get("height")) == pytest.approx(640 * height / width, abs=1)
        assert not {"id", "class", "style", "href"} & {name for element in picture.iter() for name in element.attrib}
        assert picture.find(".//{*}style") is None


def test_drawing_loads_on_first_use():
    code = "import sys; from pytoep import tock, toepen; print([name for name in sys.modules if 'drawing' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("name", ["toepen.svg", "tock.svg", "toepen-upright.svg", "tock-upright.svg"])
def test_the_manuals_pictures_are_current(name):
    draw = runpy.run_path(str(IMAGES / "draw.py"))["PICTURES"][name]
    assert (IMAGES / name).read_text(encoding="utf-8") == draw() + "\n", "run python docs/images/draw.py"


NUMBER = r"-?\d+(\.\d+)?"
TRANSFORM = rf"(translate\({NUMBER} {NUMBER}\)|(scale|rotate)\({NUMBER}\))"
# The attributes of SVG 1.1 that a picture may use, each with values that its grammar allows.
SVG_1_1 = {
    name: pattern
    for names, pattern in {
        "fill stroke": r"none|#[0-9a-f]{3}|#[0-9a-f]{6}",
        "opacity stroke-opacity": r"0\.\d+",
        "x y cy": NUMBER,
        "width height r rx font-size stroke-width": r"\d+(\.\d+)?",
        "viewBox stroke-dasharray": rf"{NUMBER}( {NUMBER})+",
        "transform": rf"{TRANSFORM}( {TRANSFORM})*",
        "d": r"M[-\d. ACHLMQVZ]+",
        "stroke-linecap stroke-linejoin": "round",
        "text-anchor": "start|middle|end",
        "font-family": r"[A-Za-z,-]+",
        "font-weight": "bold",
        "direction": "ltr",
        "pointer-events": "none|all",
    }.items()
    for name in names.split()
}


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_keeps_to_svg_1_1(game):
    rng = random.Random(1)
    for seed in range(8):
        state = game.State(random_rules(game, rng), seed=seed)
        for moves in (0, 25, 3000):
            view = played(state, seed, moves).view(0)
            picker = view.picker()
            pictures = [drawn(view), drawn(picker.tap(picker.choices[0].tap) if picker.choices else picker)]
            for element in (element for picture in pictures for element in picture.iter()):
                assert element.tag.partition("}")[2] in ("svg", "title", "g", "rect", "circle", "path", "text")
                for name, value in element.items():
                    assert name.startswith("data-") or re.fullmatch(SVG_1_1[name], value), (name, value)


def test_a_tock_hand_is_drawn_from_ace_to_king():
    state = tock.State.setup(pawns=[""] * 4, hands=["10c Kh 2s Ad Jc", "", "", ""])
    for table in (state, state.view(0)):
        assert [card.get("data-card") for card in having(drawn(table), "card")] == ["Ad", "2s", "10c", "Jc", "Kh"]


def test_ranks_are_paths_that_differ_as_their_letters_do():
    """SDL, and so pygame, leaves out text."""
    shapes = {}
    for lang in LANGUAGES:
        for card in tock.Rules().pack[::4]:
            picture = ElementTree.fromstring(pytoep.card_svg(card, lang=lang))
            paths = tuple(path.get("d") for path in picture.findall(".//{*}path"))
            assert not texts(picture) and shapes.setdefault(paths, card.short(lang)) == card.short(lang)
    assert len(shapes) == len(set(shapes.values()))


def test_each_face_on_a_table_has_its_name():
    view = tock.State.setup(pawns=[""] * 4, hands=["Qh 2s", "Kc", "", ""]).view(0)
    assert [title.text for title in drawn(view).findall(".//{*}g/{*}title")] == ["two of spades", "queen of hearts"]


def test_one_card():
    queen = ElementTree.fromstring(pytoep.card_svg("Qh", lang="nl", width=104))
    assert queen.find("{*}title").text == "hartenvrouw"
    assert (queen.get("width"), queen.get("height")) == ("104", "144")
    pack = {*tock.Rules(jokers=1).pack, None}
    assert len({ElementTree.tostring(ElementTree.fromstring(pytoep.card_svg(card))) for card in pack}) == 54
    with pytest.raises(pytoep.NotationError, match="7 needs a suit"):
        pytoep.card_svg("7")
