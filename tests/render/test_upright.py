"""The pictures for phones, and the marks that they share with the wide ones."""

import random
import re
from itertools import pairwise

import pytest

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
