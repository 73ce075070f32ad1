"""People at the browser table, on small phones."""

import json
import re

import pytest
from playwright.sync_api import expect

from examples.web_table.presence import Presence
from examples.web_table.room import Room
from examples.web_table.words import WORDS
from pytoep import Card, tock, toepen
from pytoep.bots import RuleBot
from pytoep.words._catalogue import catalogue
from tests.web_table.players import SIDEWAYS, SMALL, USUAL

NAMES, SAID = ["<img src=x>", "Bravo"], WORDS["en"]
FAMILY = ["Noord", "Oost", "Zuid", "Wilhelmina", "Annemarie", "Jean-Luc", "Gus", "Hé"]
FIXED = "#picture svg, [data-card], #answers, #menu"
OLDER_PHONE = """delete AbortSignal.any; delete AbortSignal.timeout; delete Array.prototype.toReversed;
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Table:
    """Seat 0 has a page, and the test plays the other seats through the server."""

    def __init__(self, server, sit, state, lang="en", screen=SMALL, script="", **options):
        self.room = Room(state, FAMILY[: state.rules.players], lang=lang, **options)
        self.links = server.links(self.room)
        self.player = sit(self.links[0], screen, script)
        self.player.sees_ply(state.ply)

    def play(self, seat, *taps):
        asked = {"taps": taps, "revision": self.room.state.revision}
        answer = self.player.page.request.post(f"{self.links[seat]}/taps", data=asked).json()
        assert not answer["picker"]["reason"] and not answer["picker"]["taps"]


@pytest.fixture
def table(server, sit):
    return lambda *arguments, **options: Table(server, sit, *arguments, **options)


@pytest.fixture
def alone(table):
    return lambda *arguments, **options: table(*arguments, **options).player


def two_seats(**options):
    return toepen.State.setup(toepen.Rules(players=2), hands=["10s 9h Ad Kc", "Js 7h Qd 8c"], seed=1, **options)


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
    for answer in (
        answer for answer in player.answers if re.search("/(news|taps)", answer.url) and answer.status == 200
    ):
        if (screen := answer.json())["ply"] in hands:
            plies.add(screen["ply"])
            text = json.dumps(screen, ensure_ascii=False)
            assert all(mentions(text, Card(held["card"])) for held in screen["hand"])
            assert [card for card in hands[screen["ply"]] if mentions(text, card)] == []
    assert plies == set(hands)


def test_two_people_play_a_round_of_toepen_and_see_its_last_trick_before_the_next_hand(server, sit):
    state = two_seats()
    players = ann, bram = [sit(link) for link in server.links(Room(state, NAMES, lang="nl")).values()]
    moves = [(0, "10s"), (0, "knock"), (1, "call"), (1, "Js"), (0, "9h"), (1, "7h")]
    moves += [(0, "Ad"), (1, "Qd"), (0, "Kc"), (1, "8c")]
    for ply, (seat, move) in enumerate(moves):
        for player in players:
            player.sees_ply(ply)
        expect(players[seat].page.locator("#prompt")).to_have_text(state.view(seat).picker(NAMES, lang="nl").prompt)
        word = catalogue("nl")["prompt"].get(f"say.{move}")
        players[seat].press(word) if word else players[seat].card(move)
    ann.sees("#picture", "Zo eindigde ronde 1")
    assert {"Kc", "8c"} <= set(ann.shows("[data-last-round]", "data-last-round")) and not ann.boxes("aside [data-card]")
    for seat, player in enumerate(players):
        player.sees_ply(len(moves))
        expect(player.page.locator("img, [data-last-round]")).to_have_count(0)
        assert_kept_secret(player, state, 1 - seat)
    ann.sees("#log", "<img src=x>")
    bram.can_use("toepen-next-round")
    assert [(seat, str(move)) for seat, move in state.history] == moves


@pytest.mark.parametrize("players, screen, lang", [(4, SMALL, "en"), (8, SMALL, "de"), (8, USUAL, "fr")])
def test_an_incoming_knock_moves_nothing_and_takes_no_tap(table, players, screen, lang):
    state = toepen.State(toepen.Rules(players=players), seed=1)
    while state.ply < players or state.turn:
        state.play(state.legal_moves()[0])
    player = (at := table(state, lang, screen)).player
    player.can_use(f"toepen-{players}-{screen['height']}")
    before, knock = player.boxes(FIXED)[1:], player.boxes("#asides button")[0]
    # As soon as the answers are there, each is hit where it lies.
    player.page.evaluate("""() => new MutationObserver(() => (window.hit = [...buttons.children].map((one) => {
        const { x, y } = one.getBoundingClientRect();
        return document.elementFromPoint(x + 20, y + 20) === one;
    }))).observe(buttons, { childList: true })""")
    at.play(players - 1, f"knock:{state.round}")
    player.sees_ply(state.ply)
    assert player.page.evaluate("hit") == [False, False] and player.boxes(FIXED)[1:] == before
    assert all(box["right"] <= knock["left"] for box in player.boxes("#buttons button"))
    player.can_use(f"toepen-knocked-{players}-{screen['height']}")


@pytest.mark.parametrize(
    "players, screen, lang",
    [(4, SMALL, "fr"), (4, USUAL, "nl"), (8, SMALL, "de"), (8, USUAL, "en"), (8, SIDEWAYS, "en")],
)
def test_a_seven_is_split_on_a_board_that_stays_put(alone, players, screen, lang):
    rules, say = tock.Rules(players=players), catalogue(lang)["prompt"]
    pawns, others = [f"12 15 {rules.track - 3}", "14 20", *[""] * (players - 2)], [*"2346892"][: players - 1]
    state = tock.State.setup(rules, pawns=pawns, hands=["7c Ks 3h 9d Jc 4d", *others], seed=1)
    player = alone(state, lang, screen)
    before = player.boxes("#picture svg, #hand, #answers, #menu")
    player.card("7c")
    player.place(12, off=9)
    player.can_use(f"tock-targets-{players}-{screen['height']}")
    player.place(17)
    player.sees("#warning", "15")
    player.can_use(f"tock-warning-{players}-{screen['height']}")
    player.press(say["anyway"])
    player.sees("#prompt", " 2 ")
    player.page.locator("#buttons").get_by_text("+2", exact=True).tap()
    player.sees("#buttons", say["confirm"])
    player.can_use(f"tock-confirm-{players}-{screen['height']}")
    assert (state.ply, player.boxes("#picture svg, #hand, #answers, #menu")) == (0, before)
    player.press(say["confirm"])
    player.sees_ply(1)
    assert history(state) == [f"7c:12-17,{rules.track - 3}-{rules.track - 1}"]


def test_all_give_at_once_and_a_double_tap_gives_nothing(table):
    player = (at := table(state := tock.State(seed=2, dealer=0), script=OLDER_PHONE)).player
    player.settle()
    x, y = player.middle("[data-card]")
    for _ in range(2):
        player.page.touchscreen.tap(x, y)
    player.sees("#buttons", "Confirm")
    assert player.boxes("#buttons button")[0]["top"] >= max(box["bottom"] for box in player.boxes("[data-card]"))
    gifts = [state.hand(seat)[0] for seat in range(4)]
    for seat in 3, 2, 1:
        at.play(seat, f"card:{gifts[seat]}", "confirm")
    player.sees_ply(3)
    player.press("Confirm")
    player.sees_ply(4)
    assert player.shows('[data-mark="gift"]', "data-card") == [str(gifts[2])]
    player.can_use("tock-gift")


def test_pawns_are_seen_to_move_and_captures_stay_marked_while_a_card_is_picked(table):
    state = tock.State.setup(pawns=["5 20 41", "18", "38", ""], hands=["9c", "2d 8d", "3h 8h", "9s 6s"], turn=1, seed=1)
    player = (
        at := table(
            state, script="Element.prototype.animate = function () { (window.moved ??= []).push(this.dataset.pawn); }"
        )
    ).player
    for seat, move in (1, "2d:18-20"), (2, "3h:38-41"), (3, "9s:discard"):
        at.play(seat, f"move:{move}", "confirm")
        player.sees_ply(seat)
    assert player.page.evaluate("moved") == ["base", "20", "base", "41"]
    player.sees("#log", "Zuid plays 3♥, 3 forward, captures Noord's pawn.")
    player.card("9c")
    player.sees("#buttons", "+9")
    assert player.shows("[data-captured]", "data-captured") == ["20", "41"]
    assert player.shows("[data-recent]", "data-recent") == ["2d", "3h", "9s"]
    player.can_use("tock-captures")


@pytest.mark.parametrize(
    "rules, hand, lang",
    [
        (toepen.Rules(hand_size=8), None, "nl"),
        (toepen.Rules.preset("full", players=6), "7c 7d 7h Js", "fr"),
        (toepen.Rules.preset("full", players=7), "7c 7d 7h Js", "de"),
        (toepen.Rules.preset("pot", players=8), None, "de"),
    ],
)
def test_large_hands_and_long_answers_fit(alone, rules, hand, lang):
    state = toepen.State.setup(rules, hands=[hand, *[None] * (rules.players - 1)], seed=1)
    alone(state, lang).can_use(f"large-{rules.players}")


def test_a_tap_that_leads_nowhere_gets_a_reason_and_ones_own_pawn_a_question(alone):
    player = alone(state := board("12 30 34", "9h 4c", "18*", four=(-4, 4)))
    player.card("9h")
    player.place(12)
    player.sees("#error", "the guard on 18 blocks the way")
    player.card("4c")
    player.place(30)
    player.place(34)
    player.sees("#warning", "This captures your own pawn on 34.")
    player.can_use("tock-instead")
    player.press("Move the pawn on 34 instead")
    player.sees("#prompt", "Where does the pawn on 34 go?")
    assert state.ply == 0


def test_a_reason_goes_when_the_game_moves_on(server, sit):
    state = two_seats()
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
    player.sees("#buttons", "10")
    player.can_use("tock-joker")
    player.press("Als vijf")
    player.sees("#prompt", "Waar gaat de pion op 5 heen?")
    player.place(10)
    player.sees("#prompt", "Speel de joker als vijf: 5 vooruit, van 5 naar 10?")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_move_can_be_made_by_keyboard(alone, key):
    player = alone(state := board("12", "Ks"))
    player.page.keyboard.press("Tab")
    for focus in '[data-card="Ks"]', '[data-tap="place:12"]', '[data-tap="place:25"]', "#buttons button":
        expect(player.page.locator(f"body:not(.busy) {focus}")).to_be_focused()
        player.page.keyboard.press(key)
    player.sees_ply(1)
    assert history(state) == ["Ks:12-25"]


def test_a_double_tap_is_one_move(alone):
    state = toepen.State(toepen.Rules(players=2), seed=1)
    state.play("knock", 1)
    player = alone(state)
    player.settle()
    x, y = player.middle("#buttons button")
    for _ in range(2):
        player.page.touchscreen.tap(x, y)
    player.sees_ply(2)
    player.sees("#asides", "Knock")
    assert history(state) == ["knock", "call"]


def test_any_amount_can_be_bet(alone):
    player = alone(state := toepen.State(toepen.Rules(pot=toepen.Pot(ante=9)), seed=1))
    player.page.get_by_label("Another amount").fill("13")
    player.can_use("toepen-bet")
    player.press(re.compile("^Bet$"))
    player.sees_ply(1)
    assert history(state) == ["bet 13"]


def test_only_a_move_that_was_not_played_is_said_to_have_failed(table):
    player = (at := table(state := two_seats())).player
    player.page.route("**/taps", lambda route: route.abort())
    player.card("10s")
    player.sees("#error", SAID["failed"])
    at.play(1, "knock:1")
    player.sees_ply(1)
    expect(player.page.locator("#error")).to_be_empty()
    player.page.evaluate(
        "new MutationObserver(() => (window.said ||= error.textContent)).observe(error, {childList: true})"
    )
    player.page.route("**/taps", lambda route: (route.fetch(), route.abort()))  # only the reply is lost
    player.press("Call")
    player.sees_ply(2)
    player.page.unroute("**/taps")
    player.card("10s")
    player.sees_ply(3)
    assert history(state) == ["knock", "call", "10s"] and not player.page.evaluate("window.said")


def test_a_page_in_the_background_is_away_gets_a_bot_and_takes_its_seat_back(table, sit):
    at = table(state := two_seats(), pause=0, presence=Presence(away_after=0.3, patience=0.3))
    ann, bram = at.player, sit(at.links[1])
    ann.page.evaluate(HIDE, True)
    bram.sees('[data-name="0"]', "away")
    bram.sees("#buttons", "Let a bot play for Noord")
    bram.can_use("away")
    bram.press("Let a bot play for Noord")
    bram.sees('[data-name="0"]', "bot plays")
    bram.sees_ply(1)
    ann.sees_ply(0)
    ann.page.evaluate(HIDE, False)
    ann.sees_ply(1)
    ann.press(SAID["take back"])
    expect(bram.page.locator('[data-name="0"]')).not_to_contain_text(re.compile("away|bot"))
    ann.choose(SAID["hand over"])
    ann.sees("#prompt", SAID["bot plays"])
    assert (at.room.stand_ins, state.ply) == ({0}, 1)


def test_a_player_who_is_out_skips_to_the_result(alone):
    state = toepen.State.setup(toepen.Rules(players=8), hands=["", *[None] * 7], scores=[10, *[5] * 7], seed=1)
    player = alone(state, "de", bots={seat: RuleBot(seed=seat) for seat in range(1, 8)}, pause=60)
    player.press(WORDS["de"]["skip"])
    expect(player.page.locator("#result li:last-child")).to_have_text("8.Noord10")
    player.can_use("result-8")


def test_a_hint_is_shown_on_the_board(alone):
    player = alone(state := board("12", "Ks 3c"), "nl")
    player.choose(WORDS["nl"]["rules"])
    player.sees("#sheet", state.rules.account("nl")["seven"])
    player.press(WORDS["nl"]["close"])
    player.choose("Hint")
    player.sees("#sheet", "%")
    player.can_use("hint")
    player.press(WORDS["nl"]["show"])
    player.sees("#buttons", "Bevestigen")
    assert state.ply == 0


def test_after_a_resignation_each_has_the_result_and_a_review_whoever_begins_the_rematch(server, sit):
    room = Room(state := two_seats(), NAMES)
    state.play("10s")
    ann, bram = [sit(link) for link in server.links(room).values()]
    ann.sees_ply(1)
    ann.page.evaluate(HIDE, True)
    bram.sees_ply(1)
    bram.page.locator("#menu").tap()
    bram.can_use("menu")
    bram.press(SAID["resign"])
    bram.press(SAID["resign now"])
    bram.press(SAID["rematch"])
    expect(bram.page.locator("[data-card]")).to_have_count(4)
    ann.page.evaluate(HIDE, False)
    for way_back in ann.page.go_back, ann.page.get_by_role("link", name=SAID["to the table"]).tap:
        ann.sees("#prompt", f"You win! {SAID['rematched']}")
        ann.can_use("result")
        ann.press(SAID["review"])
        expect(ann.page.locator("td:first-child")).to_have_text([NAMES[0]])
        ann.can_use("review", may_scroll=True)
        way_back()
    ann.press(SAID["rematch"])
    expect(ann.page.locator("[data-card]")).to_have_count(4)
    assert (room.number, room.state.ply, room.behind, state.resigned) == (1, 0, {}, 1)
    bram.choose(SAID["earlier"])
    bram.press(SAID["review of"].format(1))
    expect(bram.page.locator("td:first-child")).to_have_text([NAMES[1]])


def test_a_page_that_is_restored_from_the_browsers_memory_catches_up(table):
    player = (at := table(state := two_seats(), presence=Presence(away_after=600))).player
    player.settle()
    state.play("10s")  # nothing tells the page, and its request sleeps on
    at.room.presence.away_after = 1
    player.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    player.sees_ply(1)
    at.play(1, "card:Js")
    player.sees_ply(2)
