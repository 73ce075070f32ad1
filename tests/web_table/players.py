"""A person with a phone. Each has a browser context of its own, which shares nothing with another.

With PYTOEP_SCREENSHOTS set to a folder, each screen that is checked for size is also saved there.
"""

import os

from playwright.sync_api import expect

SMALL, USUAL, SIDEWAYS = {"width": 375, "height": 553}, {"width": 390, "height": 664}, {"width": 780, "height": 390}

# What a player would find wrong: a list of complaints.
FAULTS = """(mayScroll) => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (one) => one.getBoundingClientRect();
  const size = (one) => parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1);
  const hasText = (one) => [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isOutside = (one) => {
    const { left, top, right, bottom } = box(one);
    return Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
  };
  const isCut = (one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
  const isCovered = (one) => {
    const { x, y, width, height } = box(one);
    return !one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  const free = document.querySelector("dialog[open], .many") ? [] : all("aside button, aside input");
  const found = {
    "small text": all("body *").filter((one) => hasText(one) && box(one).width && size(one) < 11),
    "small control": all("button, select, a").filter((one) => Math.min(box(one).width, box(one).height) < 43.5),
    "out of sight": all("#picture svg, aside button, aside input, #asking, #result").filter(isOutside),
    "cut off": all("#answers button, #result").filter(isCut),
    covered: free.filter(isCovered),
    scrolls: scrollWidth > innerWidth || (!mayScroll && scrollHeight > innerHeight) ? [document.body] : [],
  };
  return Object.entries(found).flatMap(([fault, parts]) => parts.map((one) => [fault, one.textContent.slice(0, 40)]));
}"""

PATIENCE = 20_000  # milliseconds
expect.set_options(timeout=PATIENCE)


class Player:
    def __init__(self, chromium, link, screen, script):
        self.page = chromium.new_context(viewport=screen, has_touch=True, is_mobile=True, locale="en").new_page()
        self.answers, self.faults = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("requestfinished", lambda request: self.answers.append(request.response()))
        self.page.set_default_timeout(PATIENCE)
        self.page.add_init_script(script)
        self.page.goto(link)

    def settle(self):
        expect(self.page.locator(".fresh, .busy")).to_have_count(0)

    def card(self, card):
        self.settle()
        self.page.locator(f'[data-card="{card}"]').tap()

    def press(self, label):
        self.settle()
        self.page.get_by_role("button", name=label).first.tap()

    def choose(self, label):
        self.page.locator("#menu").tap()
        self.press(label)

    def boxes(self, selector):
        measure = "what => [...document.querySelectorAll(what)].map((one) => one.getBoundingClientRect().toJSON())"
        return self.page.evaluate(measure, selector)

    def middle(self, selector):
        box = self.boxes(selector)[0]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def place(self, place, off=0):
        """Taps a square, or so many pixels beside it, and waits for the answer."""
        self.settle()
        x, y = self.middle(f'[data-place="{place}"]')
        with self.page.expect_response("**/taps"):
            self.page.touchscreen.tap(x + off, y)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def sees_ply(self, ply):
        expect(self.page.locator("body:not(.busy)")).to_have_attribute("data-ply", str(ply))

    def shows(self, selector, name):
        return [element.get_attribute(name) for element in self.page.locator(selector).all()]

    def can_use(self, name, may_scroll=False):
        """Text can be read and buttons hit, and all of a table is in sight."""
        self.settle()
        if folder := os.environ.get("PYTOEP_SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}.png")
        faults = self.page.evaluate(FAULTS, may_scroll)
        assert not faults, faults
