"""A host and a guest in the lobby, on small phones."""

import pytest
from playwright.sync_api import expect

from examples.web_table.words import WORDS
from pytoep import tock
from pytoep.words import LANGUAGES
from tests.web_table.test_browser import OLDER_PHONE
from tests.web_table.test_server import key_of

SAID = WORDS["en"]


def room_of(server, host):
    return server.lobby.visit(key_of(host.page.locator("#links a").first.get_attribute("href")))[0]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_lobby_opens_a_table_and_keeps_its_links_in_sight(server, sit, lang):
    host, said = sit(server.url), WORDS[lang]
    host.page.get_by_label("Language").select_option(lang)
    host.page.locator("#game").select_option("tock")
    host.page.locator("#preset").select_option("dog")
    host.sees("#explained", said["dog"])
    host.page.get_by_label(said["name"]).first.fill("<b>Zoë</b>")
    host.page.get_by_label(said["player"]).last.select_option("level 1")
    host.sees("#seats > :nth-child(3) .caption", said["partners"].format("<b>Zoë</b>"))
    host.can_use(f"lobby-{lang}", may_scroll=True)
    host.page.get_by_text(said["house"]).tap()
    host.page.locator('[id="king_sweeps=True"]').tap()
    host.sees("#account", tock.Rules(king_sweeps=True).account(lang)["king_sweeps"])
    host.press(said["open"])
    link = host.page.get_by_role("link", name=said["play as"].format("<b>Zoë</b>"))
    expect(link).to_be_in_viewport()
    host.page.reload()
    expect(link).to_be_in_viewport()
    host.can_use(f"links-{lang}", may_scroll=True)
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
    host.can_use("house-rules", may_scroll=True)
    host.page.get_by_label("Seats").select_option("4")
    host.sees("#error", WORDS["en"]["dropped"])
    host.sees("#account", "4 play in teams of 2")
    expect(host.page.get_by_label("A king captures")).to_be_checked()


def test_a_phone_that_stores_nothing_opens_a_table_with_the_seats_that_its_preset_allows(server, sit):
    host = sit(server.url, script=OLDER_PHONE)
    host.page.get_by_label("Variant").select_option("tiny")
    expect(host.page.get_by_label("Seats").locator("option")).to_have_text(["2", "3"])
    host.press("Open the table")
    host.page.goto(server.url + host.page.get_by_role("link", name="Play as Alfa").get_attribute("href"))
    expect(host.page.locator("[data-card]")).to_have_count(2)
    host.page.locator("[data-card]").first.tap()
    host.sees("#log", "Bravo")


def test_quick_ticks_on_a_slow_line_all_count_but_one_that_clashes_and_a_double_tap_opens_one_table(server, sit):
    host, held = sit(server.url), []
    host.page.get_by_text("House rules").tap()
    expect(host.page.locator('[id="limit=15"]')).to_be_visible()
    host.page.route("**/rules", lambda route: held.append(route), times=1)
    for box in "hand_size=5", "dirty_laundry=True", "limit=15", "poverty=True", "poverty=True":
        host.page.locator(f'[id="{box}"]').tap()
    held[0].continue_()
    expect(host.page.locator('[id="dirty_laundry=True"]')).to_be_disabled()
    host.sees("#error", SAID["clash"])
    host.page.locator("#open").scroll_into_view_if_needed()
    x, y = host.middle("#open")
    for _ in range(2):
        host.page.touchscreen.tap(x, y)
    rules = room_of(server, host).state.rules
    assert (rules.hand_size, rules.dirty_laundry, rules.limit, rules.poverty) == (5, False, 15, False)
    host.settle()
    assert sum(answer.url.endswith("/tables") for answer in host.answers) == 1


def test_a_link_is_copied_for_a_second_address_where_its_guest_finds_the_way_back(server, sit):
    host, second = sit(server.url), server.url.replace("127.0.0.1", "table.test")
    host.page.get_by_label("Played by").nth(1).select_option("person")
    host.press("Open the table")
    expect(host.page.get_by_text(SAID["only here"])).to_be_in_viewport()
    host.can_use("links-local", may_scroll=True)
    host.page.get_by_label(SAID["address"]).fill("table.test")
    expect(host.page.get_by_text(SAID["only here"])).to_be_hidden()
    host.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    host.page.get_by_role("button", name=SAID["copy"]).last.tap()
    host.sees("#links", SAID["copied"])
    link = host.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{second}/seat/")

    guest = sit(link)
    guest.sees('[data-name="1"]', "you")
    guest.page.goto(second)
    guest.page.get_by_role("link", name="Play as Bravo").tap()
    guest.sees('[data-name="1"]', "you")
    guest.page.go_back()
    guest.press("Open the table")
    guest.press(SAID["copy"])  # without navigator.clipboard
    guest.sees("#links", SAID["copied"])
    expect(guest.page.locator("#local")).to_be_hidden()
    guest.can_use("guest", may_scroll=True)

    for answer, left in ("dismiss", 2), ("accept", 0):
        host.page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        host.press(SAID["forget"])
        expect(host.page.locator("#links a")).to_have_count(left)


def test_the_cards_can_be_edited_and_a_wrong_row_is_refused_where_it_was_made(server, sit):
    host = sit(server.url)
    host.page.locator("#game").select_option("tock")
    host.page.get_by_text(SAID["cards"]).tap()
    queen = host.page.locator("#card-Q")
    queen.locator("summary").tap()
    queen.locator("select").last.select_option("-1")
    queen.get_by_label(SAID["power.out"]).tap()
    host.sees("#card-Q summary", "brings a pawn out, +12, \u22121")
    queen.get_by_label(SAID["power.swap"]).tap()
    host.sees("#card-Q .fault", "J does so")
    expect(queen.get_by_label(SAID["power.swap"])).not_to_be_checked()
    host.can_use("cards", may_scroll=True)
    host.page.get_by_text(SAID["house"]).tap()
    host.page.get_by_label(tock.Rules(refill=True).account()["refill"]).tap()
    host.press("Open the table")
    assert room_of(server, host).state.rules == tock.Rules(cards={"Q": "out 12 -1"}, refill=True)
    host.press(SAID["usual cards"])
    expect(queen.locator("summary span")).to_have_text("+12")
