"""Two people at the browser table. Each has a browser context of its own, which shares nothing with the other."""

import json
import re

import pytest
from playwright.sync_api import expect

from examples.web_table.table import Table
from pytoep import Card, tock, toepen

NAMES = ["<img src=x>", "Bravo"]

expect.set_options(timeout=20_000)


class Player:
    def __init__(self, chromium, link):
        self.page = chromium.new_context().new_page()
        self.received, self.faults = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.route("**/*", self._record)
        self.page.goto(link)

    def _record(self, route):
        response = route.fetch()
        self.received.append(response.text())
        route.fulfill(response=response)

    def click(self, selector):
        self.page.locator(selector).click()

    def card(self, card):
        self.page.locator(f'[data-card="{card}"][role=button]').click(position={"x": 18, "y": 25})

    def press(self, label):
        self.page.get_by_role("button", name=label).click()

    def sees_ply(self, ply):
        expect(self.page.locator("body")).to_have_attribute("data-ply", str(ply))

    def shows(self, selector, name):
        return [element.get_attribute(name) for element in self.page.locator(selector).all()]


@pytest.fixture
def sit(chromium):
    players = []

    def sit(link):
        players.append(Player(chromium, link))
        return players[-1]

    yield sit
    for player in players:
        player.page.unroute_all(behavior="ignoreErrors")
        player.page.context.close()
        assert player.faults == []


def mentions(text, card):
    return re.search(rf"(?<![\w#])({card}|{card.short()}|{card.describe()})(?!\w)", text) is not None


def assert_kept_secret(player, state, other):
    """Nothing that the player received names a card that the other seat held at that moment."""
    past, hands = state.copy(), {state.ply: state.hand(other)}
    while past.ply:
        past.undo()
        hands[past.ply] = past.hand(other)
    plies = set()
    for text in player.received:
        if text.startswith('{"view"'):
            snapshot = json.loads(text)
            plies.add(snapshot["view"]["ply"])
            kinds = [event["kind"] for event in snapshot["events"]]
            if "round_won" in kinds:  # the cards that were seen before that have been shuffled in again
                del snapshot["events"][: kinds.index("round_won")]
                del snapshot["view"]["last_round"]
                snapshot["picture"] = re.sub('data-last-round=".*?"', "", snapshot["picture"])
            text, hidden = json.dumps(snapshot, ensure_ascii=False), hands[snapshot["view"]["ply"]]
            assert all(mentions(text, Card(card)) for card in snapshot["view"]["hand"])
        else:
            hidden = hands[0]
        assert [card for card in hidden if mentions(text, card)] == []
    assert plies == set(hands)


def test_two_people_play_a_toepen_round(server, sit):
    state = toepen.State.setup(toepen.Rules(players=2), hands=["10s 9h Ad Kc", "Js 7h Qd 8c"], seed=1)
    players = ann, bram = [sit(link) for link in server.links(Table(state, NAMES)).values()]
    moves = [(0, "10s"), (0, "knock"), (1, "call"), (1, "Js"), (0, "9h"), (1, "7h")]
    moves += [(0, "Ad"), (1, "Qd"), (0, "Kc"), (1, "8c")]
    for ply, (seat, move) in enumerate(moves):
        for player in players:
            player.sees_ply(ply)
        if ply == 3:
            bram.page.reload()
            bram.sees_ply(ply)
            assert bram.shows("[data-card][role=button]", "data-card") == ["Js"]
            expect(bram.page.locator("#log")).to_contain_text("<img src=x> knocks")
        players[seat].press(move) if move in ("knock", "call") else players[seat].card(move)
    for seat, player in enumerate(players):
        player.sees_ply(len(moves))
        expect(player.page.locator("#result")).to_contain_text("<img src=x> takes 2 points")
        expect(player.page.locator("img")).to_have_count(0)
        assert_kept_secret(player, state, 1 - seat)
    assert [(seat, str(move)) for seat, move in state.history] == moves
    assert state.scores == (2, 0)
    assert ann.shows("[data-card]", "data-card") == list(map(str, state.hand(0)))


def test_two_people_split_a_seven_and_swap(server, sit):
    state = tock.State.setup(tock.Rules(players=2), pawns=["12 69", "14 40"], hands=["7c Ks 2h", "Jd 9s 3d"], seed=1)
    players = ann, bram = [sit(link) for link in server.links(Table(state, NAMES)).values()]
    bram.sees_ply(0)
    ann.card("7c")
    ann.click('[data-pawn="69"].movable')
    ann.click('[data-place="h2"][data-seat="0"].target')
    expect(ann.page.locator('[data-pawn="h2"]')).to_have_count(1)
    assert (state.ply, ann.shows(".target", "data-place")) == (0, ["15"])
    ann.click(".target")
    ann.sees_ply(1)
    bram.card("Jd")
    bram.click('[data-pawn="40"].movable')
    bram.click('[data-pawn="15"].target')
    bram.sees_ply(2)
    ann.card("Ks")
    ann.page.locator('[data-pawn="base"].movable').first.press("Enter")
    ann.page.keyboard.press("Tab")
    expect(ann.page.locator(".target:focus")).to_have_count(0)
    ann.page.keyboard.press("Shift+Tab")
    ann.page.keyboard.press("Enter")
    for seat, player in enumerate(players):
        player.sees_ply(3)
        assert_kept_secret(player, state, 1 - seat)
    assert [str(move) for _, move in state.history] == ["7c:69-h2,12-15", "Jd:40=15", "Ks:out"]
    assert sorted(bram.shows('[data-pawn][data-seat="1"]', "data-pawn")) == ["15", "base", "base", "base"]


def test_the_lobby_seats_a_person_with_bots(server, sit):
    host = sit(server.url)
    host.page.get_by_label("Game").select_option("tock")
    host.page.get_by_label("Language").select_option("fr")
    host.page.get_by_label("Name").first.fill("<b>Zoë</b>")
    host.press("Open the table")
    link = host.page.get_by_role("link", name="Play as <b>Zoë</b>").get_attribute("href")
    assert link.startswith(f"{server.url}/seat/")
    expect(host.page.get_by_label("Link")).to_have_value(link)
    host.page.goto(link)
    host.page.locator("[data-card][role=button]").last.click()
    host.press("donner")
    expect(host.page.locator("#log")).to_contain_text("Bravo donne une carte")


def test_the_lobby_offers_the_seats_that_a_preset_allows(server, sit):
    host = sit(server.url)
    host.page.get_by_label("House rules").select_option("tiny")
    expect(host.page.get_by_label("Seats").locator("option")).to_have_text(["2", "3"])
    host.press("Open the table")
    host.page.goto(host.page.get_by_role("link", name="Play as Alfa").get_attribute("href"))
    expect(host.page.locator("[data-card]")).to_have_count(2)


def test_a_blind_knock_comes_before_the_cards(server, sit):
    state = toepen.State(toepen.Rules.preset("tuppen", players=2), seed=1)
    ann, bram = [sit(link) for link in server.links(Table(state, NAMES)).values()]
    expect(ann.page.locator("#prompt")).to_have_text("Knock blind, or look at your cards")
    expect(ann.page.locator("[data-card]")).to_have_count(0)
    ann.press("look")
    bram.press("knock")
    ann.press("call")
    ann.sees_ply(3)
    expect(ann.page.locator("[data-card]")).to_have_count(4)
    assert (state.knocker, state.stake) == (1, 3)


def test_a_burn_and_an_idle_jack(server, sit):
    rules = tock.Rules.preset("dog", players=2, burn_ranks=("10",), idle_jack=True)
    state = tock.State.setup(rules, pawns=["0*", ""], hands=["10h Js", "Ks 3d"], seed=1)
    ann, bram = [sit(link) for link in server.links(Table(state, NAMES)).values()]
    ann.card("10h")
    expect(ann.page.locator('[data-place="10"].target')).to_have_count(1)
    ann.press("burn")
    expect(bram.page.locator("#prompt")).to_have_text("Pick a card to burn")
    bram.card("3d")
    bram.press("discard")
    ann.sees_ply(2)
    ann.card("Js")
    expect(ann.page.locator("#buttons button")).to_have_text(["fold", "J♠:discard", "Cancel"])
    ann.press("discard")
    ann.sees_ply(3)
    assert [str(move) for _, move in state.history] == ["10h:burn", "3d:discard", "Js:discard"]
