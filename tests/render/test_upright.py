"""The pictures for phones, and the marks that they share with the wide ones."""

import random
import re
from itertools import combinations, pairwise

import pytest

import pytoep
from pytoep import tock, toepen
from pytoep.toepen.events import TrickTaken
from pytoep.words import LANGUAGES
from tests.games import GAMES, random_game, random_rules
from tests.render.test_drawing import drawn, having, moments, point, texts

both_layouts = pytest.mark.parametrize("layout", ["wide", "upright"])


def scale_of(element):
    return float((re.findall(r"scale\((.*?)\)", element.get("transform", "")) or [1])[0])


def text_sizes(element, scale=1):
    scale *= scale_of(element)
    own = [scale * float(element.get("font-size"))] if element.get("font-size") else []
    return own + [size for child in element for size in text_sizes(child, scale)]


@pytest.mark.parametrize("game", GAMES)
def test_text_can_be_read_and_cards_picked_at_any_table(game):
    rng = random.Random(2)
    for seed in range(25):
        for state in moments(game, random_rules(game, rng), seed, count=6):
            view = state.view(state.turn or 0)
            picker = view.picker(lang=rng.choice(LANGUAGES))
            picture = drawn(picker.tap(picker.choices[0].tap) if picker.choices else picker, last_round=True)
            cards = having(picture, "card")
            assert picture.get("width") == "390" and int(picture.get("height")) <= 720
            assert min(text_sizes(picture)) >= 12
            assert [card.get("data-card") for card in cards] == list(map(str, state.rules.in_order(view.hand)))
            assert all(50 * scale_of(card) >= 44 and 22 <= point(card).real <= 368 for card in cards)
            assert all((point(right) - point(left)).real >= 50 * scale_of(left) for left, right in pairwise(cards))


@pytest.mark.parametrize("game, more", [(toepen, {}), (tock, {"pawns": ["3", "20"]})])
def test_a_state_shows_every_hand_and_a_view_only_its_own(game, more):
    one, two = (
        game.State.setup(game.Rules(players=2), hands=["As Kd 7c Ad", other], **more)
        for other in ("Jh Kh Jd Qh", "9c 9d Qd Qh")
    )
    assert one.view(0).to_svg(layout="upright") == two.view(0).to_svg(layout="upright")
    assert "J♦ J♥ Q♥ K♥" in one.to_svg(layout="upright")
    assert not having(drawn(one.view(0), layout="table"), "card")


@both_layouts
def test_partners_are_marked(layout):
    state = tock.State(seed=1)
    assert sum("partner" in text for text in texts(drawn(state.view(1), layout=layout))) == 1
    assert sum("team 2" in text for text in texts(drawn(state.view(None), layout=layout))) == 2
    assert "partner" not in tock.State(tock.Rules(teams=False)).view(1).to_svg(layout=layout)


@both_layouts
def test_a_claim_of_laundry_is_marked(layout):
    state = toepen.State(toepen.Rules.preset("cafe"), seed=1)
    assert "claimed laundry" not in state.view(1).to_svg(layout=layout)
    state.play("laundry")
    assert state.view(1).to_svg(layout=layout).count("claimed laundry") == 1


def test_the_card_that_took_the_trick_is_marked_and_never_another():
    rng, marked = random.Random(3), []
    for seed in range(60):
        for state in random_game(toepen.State(random_rules(toepen, rng), seed), seed, 60):
            if state.tricks and rng.random() < 0.3:
                took = [event.card for event in state.events() if isinstance(event, TrickTaken)][-1]
                picture = drawn(state.view(None), layout=rng.choice(["wide", "table"]))
                stars = [star.get("data-took") for star in having(picture, "took")]
                assert stars in ([], [str(took)])
                marked.append(bool(stars))
    assert sum(marked) > 0.9 * len(marked) > 100


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_picture_and_the_narration_call_a_round_the_same(game, lang):
    state = game.State(seed=1)
    (dealing,) = [event.describe(lang) for event in state.events() if event.kind == "deal_started"]
    assert drawn(state, lang=lang).find("{*}title").text.startswith(dealing.partition(":")[0].strip())


def marks(table, name, **options):
    picture = drawn(table, layout="upright", recent=True, **options)
    return [(mark.get("data-seat"), mark.get(f"data-{name}")) for mark in having(picture, name)]


def test_each_seats_move_and_captures_stay_marked_until_the_viewers_turn_ends():
    state = tock.State.setup(pawns=["5 20 41", "18", "38", ""], hands=["3c 9c", "2d 8d", "3h 8h", "9s 6s"], seed=1)
    for move in "3c:5-8", "2d:18-20", "3h:38-41", "9s:discard":
        state.play(move)
    assert marks(state.view(0), "recent") == [("0", "3c"), ("1", "2d"), ("2", "3h"), ("3", "9s")]
    assert marks(state.view(0).picker(taps=["card:9c"]), "captured") == [("0", "20"), ("0", "41")]
    assert marks(state.view(2), "captured") == [("0", "41")]
    assert marks(state, "recent") == marks(state.view(0), "recent")
    assert marks(pytoep.from_json(state.view(0).to_json()), "last-move") == [(None, "3h:38-41")]
    state.play("9c:8-17")
    assert (marks(state.view(0), "recent"), marks(state.view(0), "captured")) == ([("0", "9c")], [])


def test_a_seat_that_has_thrown_in_its_hand_misses_no_capture():
    hands = ["4c 4d 4h", "2d 8d 9d", "3h 8h 9h", "9s 6s 8s"]
    state = tock.State.setup(tock.Rules(stuck="fold"), pawns=["", "36", "38 50", "60"], hands=hands, seed=1)
    for move in "fold", "2d:36-38", "3h:50-53", "6s:60-66", "8d:38-46", "8h:53-61", "8s:66-2":
        state.play(move)
    assert marks(state.view(0), "captured") == [("2", "38")]
    assert [card for _, card in marks(state.view(0), "recent")] == ["4c", "8d", "8h", "8s"]


def test_a_gift_is_marked_for_its_receiver_alone_until_that_seat_has_moved():
    state = tock.State(seed=2)
    for _ in range(4):
        state.play(state.legal_moves()[0])
    (gift,) = [str(event.card) for event in state.events() if event.kind == "card_received" and event.seat == 0]
    assert marks(state.view(0), "gift") == [(None, gift)] and marks(state.view(None), "gift") == []
    assert f'data-gift="{gift}"' in state.view(0).to_svg(layout="table", recent=True)
    state.play(state.legal_moves()[-1])
    assert marks(state.view(0), "gift") == []


def test_a_pushed_pawn_is_named_and_a_target_shows_its_direction():
    state = tock.State.setup(tock.Rules(five_moves_any=True), pawns=["12", "30", "", ""], hands=["5c 4c", "2c", "", ""])
    picker = state.view(0).picker(["Ann", "Bob"], confirm="all")
    assert [choice.label for choice in picker.tap("card:5c").choices[:2]] == ["the pawn on 12", "Bob's pawn on 30"]
    pushing = picker.tap("card:5c").tap("place:30")
    assert pushing.prompt == "Where does Bob's pawn on 30 go?" and "moves Bob's pawn" in pushing.tap("place:35").prompt
    backwards = drawn(picker.tap("card:4c"))
    assert "\u22124" in texts(backwards) and having(backwards, "draft")
    assert {"12", "30"} <= set(texts(drawn(picker.tap("place:30"))))  # a reason may name any pawn's square


@pytest.mark.parametrize("side", [16, 18])
@pytest.mark.parametrize("players", [5, 6, 7, 8])
def test_the_names_of_a_star_lie_apart_within_the_boards_square(players, side):
    picture = drawn(tock.State(tock.Rules(players=players, side=side), seed=1).view(1), layout="table")
    tags = [
        (point(part), float(part.find(".//{*}rect").get("width"))) for part in picture.iterfind(".//*[@data-name]/..")
    ]
    assert picture.get("height") == "390" and len(tags) == players and min(width for _, width in tags) >= 56
    for (one, width), (two, other) in combinations(tags, 2):
        assert abs((one - two).real) >= (width + other) / 2 or abs((one - two).imag) >= 33


@both_layouts
@pytest.mark.parametrize("game", GAMES)
def test_a_hosts_notes_are_text_by_the_names(game, layout):
    assert any("<away>" in text for text in texts(drawn(game.State(seed=1), layout=layout, notes={1: "<away>"})))
    with pytest.raises(TypeError, match="notes must be"):
        game.State(seed=1).to_svg(notes="away")


@both_layouts
@pytest.mark.parametrize("hand, verdict", [("Jc Qd Kh As", "true laundry"), ("Jc Qd Kh 10s", "a bluff")])
def test_a_checked_hand_lies_open_with_its_verdict(layout, hand, verdict):
    state = toepen.State.setup(toepen.Rules(players=2, dirty_laundry=True), hands=[hand, None], seed=1)
    state.play("laundry")
    state.play("check")
    picture = drawn(state.view(1), layout=layout)
    assert {card.get("data-shown") for card in having(picture, "shown")} == set(hand.split())
    assert f"checked: {verdict}" in texts(picture)


@both_layouts
@pytest.mark.parametrize("preset, move", [("cafe", "laundry"), ("tuppen", "knock"), ("pot", "bet 1")])
def test_the_round_before_says_what_it_is_and_goes_once_the_next_has_begun(layout, preset, move):
    state = toepen.State(toepen.Rules.preset(preset), seed=1)
    while state.round == 1:
        state.play(state.legal_moves()[0])
    assert "How round 1 ended" in state.to_svg(layout=layout, last_round=True)
    state.play(move)
    assert state.to_svg(layout=layout, last_round=True) == state.to_svg(layout=layout)
