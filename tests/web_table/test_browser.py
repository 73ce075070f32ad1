"""People at the browser table, on phones. Each has a browser context of its own, which shares nothing with another.

With PYTOEP_SCREENSHOTS set to a folder, each screen that is checked for size is also saved there.
"""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from examples.web_table.room import Room
from examples.web_table.words import WORDS
from pytoep import Card, tock, toepen
from pytoep.words import LANGUAGES
from pytoep.words._catalogue import catalogue

NAMES = ["<img src=x>", "Bravo"]
UPRIGHT, SIDEWAYS = {"width": 390, "height": 720}, {"width": 720, "height": 390}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *")]
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((element) => element.getBoundingClientRect().width)
    .map((element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1)))"""
NOTHING_OVERLAPS = """() => [...document.querySelectorAll("#asking, #answers")]
    .every((part) => part.scrollHeight <= part.clientHeight + 1)"""

expect.set_options(timeout=20_000)
every_language = pytest.mark.parametrize("lang", LANGUAGES)


class Player:
    def __init__(self, chromium, link, screen):
        self.page = chromium.new_context(viewport=screen, has_touch=True, is_mobile=True, locale="en").new_page()
        self.answers, self.faults = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("requestfinished", lambda request: self.answers.append(request.response()))
        self.page.goto(link)

    def card(self, card):
        self.page.locator(f'[data-card="{card}"]').tap()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).tap()

    def middle(self, selector):
        box = self.page.evaluate("what => document.querySelector(what).getBoundingClientRect().toJSON()", selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def place(self, place, off=0):
        """Taps a square, or so many pixels beside it, and waits for the answer."""
        x, y = self.middle(f'[data-place="{place}"]')
        with self.page.expect_response("**/taps"):
            self.page.touchscreen.tap(x + off, y)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def sees_ply(self, ply):
        expect(self.page.locator("body:not(.locked)")).to_have_attribute("data-ply", str(ply))

    def shows(self, selector, name):
        return [element.get_attribute(name) for element in self.page.locator(selector).all()]

    def can_use(self, name, *in_sight):
        """Text can be read and buttons hit, and these parts need no scrolling."""
        if folder := os.environ.get("PYTOEP_SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png")
        screen = self.page.viewport_size
        assert self.page.evaluate(SMALLEST_TEXT) >= 11
        assert self.page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
        for button in self.page.locator("button:visible, select:visible, a:visible").all():
            assert min(button.bounding_box()[side] for side in screen) >= 44
        assert self.page.evaluate(NOTHING_OVERLAPS)
        for part in (part for selector in in_sight for part in self.page.locator(selector).all()):
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.fixture
def sit(chromium):
    players = []

    def sit(link, screen=UPRIGHT):
        players.append(Player(chromium, link, screen))
        return players[-1]

    yield sit
    for player in players:
        player.page.context.close()
        assert player.faults == []


@pytest.fixture
def alone(server, sit):
    """Seat 0 at a table whose other seats wait for the test."""

    def alone(state, lang="en", screen=UPRIGHT):
        names = ["Noord", "Oost", "Zuid", "West", "Annemarie", "Jean-Luc", "Gus", "Hé"][: state.rules.players]
        player = sit(server.links(Room(state, names, lang=lang))[0], screen)
        player.sees_ply(state.ply)
        return player

    return alone


def board(own, hand, rival="", **options):
    return tock.State.setup(tock.Rules(**options), pawns=[own, rival, "", ""], hands=[hand, "2c", "2d", "2h"], seed=1)


def history(state):
    return [str(move) for _, move in state.history]


def mentions(text, card):
    return re.search(rf"(?<![\w#])({card}|{card.short()}|{card.describe()})(?!\w)", text) is not None


def assert_kept_secret(player, state, other):
    """No screen that the player received names a card that the other seat held at that moment."""
    past, hands, plies = state.copy(), {}, set()
    while past.ply:
        past.undo()
        hands[past.ply] = past.hand(other)
    for answer in (answer for answer in player.answers if re.search("/(news|taps)", answer.url)):
        if (screen := answer.json())["ply"] in hands:
            plies.add(screen["ply"])
            text = json.dumps(screen, ensure_ascii=False)
            assert all(mentions(text, Card(held["card"])) for held in screen["hand"])
            assert [card for card in hands[screen["ply"]] if mentions(text, card)] == []
    assert plies == set(hands)


@every_language
def test_two_people_play_a_round_of_toepen_and_see_its_last_trick(server, sit, lang):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["10s 9h Ad Kc", "Js 7h Qd 8c"], seed=1)
    players = ann, bram = [sit(link) for link in server.links(Room(state, NAMES, lang=lang)).values()]
    moves = [(0, "10s"), (0, "knock"), (1, "call"), (1, "Js"), (0, "9h"), (1, "7h")]
    moves += [(0, "Ad"), (1, "Qd"), (0, "Kc"), (1, "8c")]
    for ply, (seat, move) in enumerate(moves):
        for player in players:
            player.sees_ply(ply)
        expect(players[seat].page.locator("#prompt")).to_have_text(state.view(seat).picker(NAMES, lang=lang).prompt)
        if move == "call":
            bram.can_use(f"toepen-answer-{lang}", "[data-card]", "#buttons button")
        players[seat].press(catalogue(lang)["prompt"][f"say.{move}"]) if move.isalpha() and move.islower() else players[
            seat
        ].card(move)
    for seat, player in enumerate(players):
        player.sees_ply(len(moves))
        assert {"Kc", "8c"} <= set(player.shows("[data-last-round]", "data-last-round"))
        expect(player.page.locator("img")).to_have_count(0)
        assert_kept_secret(player, state, 1 - seat)
    ann.sees("#log li:first-child", "<img src=x>")
    ann.can_use(f"toepen-round-{lang}", "[data-card]", "[data-last-round]", "#log li:first-child")
    assert [(seat, str(move)) for seat, move in state.history] == moves


@every_language
def test_a_seven_is_split_on_the_true_board(alone, lang):
    player, say = alone(state := board("12 69", "7c Ks 3h 9d Jc", "14 40"), lang), catalogue(lang)["prompt"]
    player.card("7c")
    player.sees("#prompt", say["pawn"])
    player.place(12, off=9)
    player.can_use(f"tock-targets-{lang}", "[data-card]", "#prompt")
    player.place(15)
    player.sees("#prompt", " 4 ")
    assert "14" not in player.shows("[data-pawn]", "data-pawn")
    player.place("h2")
    expect(player.page.locator("#buttons button")).to_have_text([say["confirm"]])
    player.can_use(f"tock-confirm-{lang}", "[data-card]", "#buttons button")
    assert state.ply == 0
    player.press(say["confirm"])
    player.sees_ply(1)
    assert history(state) == ["7c:12-15,69-h2"]


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(
    "rules", [toepen.Rules(players=8), toepen.Rules(hand_size=8), tock.Rules.preset("dog", players=6)], ids=repr
)
def test_large_tables_and_hands_fit(alone, rules, screen):
    state = (tock if isinstance(rules, tock.Rules) else toepen).State(rules, seed=1)
    while state.ply < 12 or state.turn:
        state.play(state.legal_moves()[0])
    player = alone(state, "nl", screen)
    player.can_use(f"large-{rules.players}-{screen['width']}", "[data-card]", "#prompt")


def test_a_tap_that_leads_nowhere_gets_a_reason_and_ones_own_pawn_a_question(alone):
    player = alone(state := board("12 30 34", "9h 4c", "18*", four=(-4, 4)))
    player.card("9h")
    player.place(12)
    player.sees("#error", "the guard on 18 blocks the way")
    player.card("4c")
    player.place(30)
    player.place(34)
    player.sees("#warning", "This captures your own pawn on 34.")
    player.can_use("tock-warning", "#buttons button")
    player.press("Move the pawn on 34 instead")
    player.sees("#prompt", "Where does the pawn on 34 go?")
    assert state.ply == 0


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("players", [6, 8])
def test_the_buttons_under_a_large_board_come_into_sight(alone, players, screen):
    pawns, hands = ["5 10", *[""] * (players - 1)], ["5h 9c 7d", *"2346823"[: players - 1]]
    player = alone(tock.State.setup(tock.Rules(players=players), pawns=pawns, hands=hands), "fr", screen)
    player.card("5h")
    player.sees("#prompt", catalogue("fr")["prompt"]["pawn"])
    for place in 5, 10:
        player.page.locator(f'[data-tap="place:{place}"]').press("Enter")
    player.sees("#warning", "10")
    player.can_use(f"tock-warning-{players}-{screen['width']}", "#warning", "#buttons button", "#asides button")


def test_a_reason_goes_when_the_game_moves_on(server, sit):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["10s 9h", "Js 7h"], turn=0)
    ann, bram = [sit(link) for link in server.links(Room(state, ["Ann", "Bram"])).values()]
    bram.card("Js")
    bram.sees("#error", "Ann's turn")
    ann.card("10s")
    bram.sees_ply(1)
    expect(bram.page.locator("#error")).to_be_empty()


@pytest.mark.parametrize("first, shown", [("about", "[data-card]"), ("options", "#game option")])
def test_a_page_whose_first_request_fails_says_so_and_tries_again(server, sit, first, shown):
    player = sit(server.links(Room(toepen.State(seed=1), NAMES * 2))[0] if first == "about" else server.url)
    player.page.route(f"**/{first}", lambda route: route.abort())
    player.page.reload()
    expect(player.page.get_by_text("Geen verbinding")).to_be_visible()
    player.page.unroute(f"**/{first}")
    expect(player.page.locator(shown).first).to_be_attached()
    expect(player.page.locator("#unreachable")).to_be_hidden()


def test_a_seat_without_a_move_is_told_and_a_joker_is_played_in_words(alone):
    stuck = alone(board("", "9h 5c", stuck="fold"), "fr")
    stuck.sees("#prompt", "Vous ne pouvez pas jouer")
    expect(stuck.page.locator("#buttons button")).to_have_text(["Jeter ma main"])
    player = alone(board("5", "X", jokers=1, joker="wild"), "nl")
    player.card("X")
    player.sees("#buttons", "Als vijf")
    player.can_use("tock-joker", "#buttons button")
    player.press("Als vijf")
    player.sees("#prompt", "Waar gaat de pion op 5 heen?")
    player.place(10)
    player.sees("#prompt", "Speel de joker als vijf: 5 vooruit, van 5 naar 10?")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_move_can_be_made_by_keyboard(alone, key):
    player = alone(state := board("12", "Ks"))
    player.page.keyboard.press("Tab")
    for focus in '[data-card="Ks"]', '[data-tap="place:12"]', '[data-tap="place:25"]', "#buttons button":
        expect(player.page.locator(focus)).to_be_focused()
        player.page.keyboard.press(key)
    player.sees_ply(1)
    assert history(state) == ["Ks:12-25"]


def test_a_double_tap_is_one_move(alone):
    state = toepen.State(toepen.Rules(players=2), seed=1)
    state.play("knock", 1)
    player = alone(state)
    x, y = player.middle("#buttons button")
    for _ in range(2):
        player.page.touchscreen.tap(x, y)
        player.page.wait_for_timeout(200)
    player.sees_ply(2)
    player.sees("#asides", "Knock")
    assert history(state) == ["knock", "call"]


def test_any_amount_can_be_bet(alone):
    player = alone(state := toepen.State(toepen.Rules(pot=toepen.Pot(ante=9)), seed=1))
    player.page.get_by_label("Another amount").fill("13")
    player.can_use("toepen-bet", "[data-card]", "#answers button:visible")
    player.press("Bet")
    player.sees_ply(1)
    assert history(state) == ["bet 13"]


def test_a_late_knock_counts_and_a_failed_request_is_told_until_the_next_tap(alone):
    player = alone(state := toepen.State(seed=1, dealer=0), "nl")
    player.page.route("**/taps", lambda route: route.abort())
    player.press("Toepen")
    player.sees("#error", WORDS["nl"]["failed"])
    player.page.wait_for_timeout(500)
    player.sees("#error", WORDS["nl"]["failed"])
    player.page.unroute("**/taps")
    state.play(state.legal_moves()[0])  # the page does not hear of this
    player.press("Toepen")
    player.sees_ply(2)
    expect(player.page.locator("#error")).to_be_empty()
    assert state.knocker == 0


def test_the_log_has_its_newest_line_on_top_and_stays_put_for_a_reader(server, sit):
    state = toepen.State(toepen.Rules(players=2, knocking="off", limit=50), seed=1)
    while state.ply < 39:
        state.play(state.legal_moves()[0])
    links = server.links(Room(state, NAMES))
    reader, mover = sit(links[1 - state.turn]), sit(links[state.turn])
    expect(reader.page.locator("#move-38")).to_be_in_viewport()
    reader.page.locator("#move-10").scroll_into_view_if_needed()
    before, asked = reader.middle("#move-10"), len(reader.answers)
    mover.card(state.legal_moves()[0])
    reader.sees_ply(40)
    assert reader.middle("#move-10") == pytest.approx(before, abs=2)
    assert len(reader.answers) <= asked + 1  # it has waited, and not polled


@every_language
def test_rules_a_hint_the_review_and_a_rematch(server, sit, lang):
    state, said = toepen.State.setup(toepen.Rules(players=2), hands=["10s", "Js"], turn=0, scores=[2, 9]), WORDS[lang]
    room = Room(state, NAMES, lang=lang)
    ann, bram = [sit(link) for link in server.links(room).values()]
    ann.press(said["rules"])
    ann.sees("#sheet", state.rules.account(lang)["limit"])
    ann.press(said["close"])
    ann.press(said["hint"])
    ann.sees("#sheet", re.compile(r"100\s?%"))
    ann.can_use(f"hint-{lang}")
    ann.press(said["close"])
    ann.card("10s")
    bram.sees_ply(1)
    bram.card("Js")
    expect(ann.page.locator("#review")).to_be_visible()
    bram.press(said["rematch"])
    ann.sees("#error", said["rematched"])
    if lang == "nl":
        ann.press(said["rematch"])
    else:
        ann.press(said["review"])
        expect(ann.page.locator("td").first).to_have_text(NAMES[0])
        ann.page.go_back()
    for player in ann, bram:
        expect(player.page.locator("[data-card]")).to_have_count(4)
    assert (room.number, room.state.scores) == (1, (0, 0))
    bram.press(said["earlier"])
    bram.can_use(f"earlier-{lang}")
    bram.press(said["review of"].format(1))
    expect(bram.page.locator("td:first-child")).to_have_text([NAMES[1]])


def test_a_review_fits_a_small_phone_and_opens_with_the_winner(server, sit):
    rules, hands = toepen.Rules(players=2, max_rounds=1), ["Jc Jd Jh Qs", "10c 10d 10h 10s"]
    state = toepen.State.setup(rules, hands=hands, seed=1)
    state.play("knock")
    state.play("fold")
    reader = sit(server.links(Room(state, NAMES))[1] + "/review", {"width": 375, "height": 553})
    reader.sees("h1 + p", f"{NAMES[0]} wins the game.")
    reader.sees("section", "Better: Call")
    reader.can_use("review", "h1 + p", "body > svg")


@every_language
def test_the_lobby_opens_a_table_and_keeps_its_links_in_sight(server, sit, lang):
    host, said = sit(server.url), WORDS[lang]
    host.page.get_by_label("Language").select_option(lang)
    host.page.locator("#game").select_option("tock")
    host.page.locator("#preset").select_option("dog")
    host.sees("#explained", said["dog"])
    host.page.get_by_label(said["name"]).first.fill("<b>Zoë</b>")
    host.page.get_by_label(said["player"]).last.select_option("level 1")
    host.can_use(f"lobby-{lang}")
    host.page.get_by_text(said["house"]).tap()
    host.page.locator("#king_sweeps").tap()
    host.sees("#account", tock.Rules(king_sweeps=True).account(lang)["king_sweeps"])
    host.press(said["open"])
    link = host.page.get_by_role("link", name=said["play as"].format("<b>Zoë</b>"))
    expect(link).to_be_in_viewport()
    host.page.reload()
    expect(link).to_be_in_viewport()
    host.can_use(f"links-{lang}")
    room, _ = server.lobby.visit(link.get_attribute("href").rpartition("/")[2])
    assert (room.state.rules, room.lang) == (tock.Rules.preset("dog", king_sweeps=True), lang)
    assert list(map(repr, room.bots.values())) == ["level(3)", "level(3)", "level(1)"]


def test_house_rules_that_still_fit_survive_another_number_of_seats(server, sit):
    host = sit(server.url)
    host.page.locator("#game").select_option("tock")
    host.page.get_by_label("Seats").select_option("6")
    host.page.get_by_text("House rules").tap()
    for rule in "teams of 3", "A king captures":
        host.page.get_by_label(rule).tap()
        host.sees("#account", rule)
    host.can_use("house-rules")
    host.page.get_by_label("Seats").select_option("4")
    host.sees("#error", WORDS["en"]["dropped"])
    host.sees("#account", "4 play in teams of 2")
    expect(host.page.get_by_label("A king captures")).to_be_checked()


def test_the_lobby_offers_the_seats_that_a_preset_allows(server, sit):
    host = sit(server.url)
    host.page.get_by_label("Variant").select_option("tiny")
    expect(host.page.get_by_label("Seats").locator("option")).to_have_text(["2", "3"])
    host.press("Open the table")
    host.page.goto(host.page.get_by_role("link", name="Play as Alfa").get_attribute("href"))
    expect(host.page.locator("[data-card]")).to_have_count(2)
    host.page.locator("[data-card]").first.tap()
    host.sees("#log", "Bravo")
