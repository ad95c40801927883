"""A browser tab, which a test reads as a screen reader would: from the live regions."""

import re
import time
from urllib.parse import quote

from playwright.sync_api import expect

from recess.app.arcade import MAX_FRAME_SECONDS
from recess.cli.dev.chromium import in_page, wait_until_ready
from recess.games.math_apocalypse.bots.solvers.whole_numbers import work_out

SUB_PATH = "Zoë/my games/"
INSECURE_HOST = "teachers-laptop.test"
"""Chromium is told that this is loopback, but treats it as any plain HTTP host."""
QUESTION = re.compile(r"[\d?] [+−×÷] ")
PATIENCE_MS = 30_000
SLOW_DISPLAY = """{
    const real = requestAnimationFrame;
    const stepped = (t) => t - (t % (window.frameMs ?? 50));
    requestAnimationFrame = (f) =>
        real((t) => f(window.hurried ? 4 * (t - (t % 25)) : stepped(t)));
}"""
"""The page's clock moves in steps, so it draws fewer frames and leaves the processor to
other tests."""
NEW_TEXT = """([id, known]) => new Promise((resolve) => {
    const region = document.getElementById(id);
    const finish = () =>
        (watcher.disconnect(), clearTimeout(timer), resolve(region.textContent));
    const watcher = new MutationObserver(finish), timer = setTimeout(finish, 1000);
    watcher.observe(region, { childList: true });
    if (region.textContent !== known) finish();
})"""
"""A region's text, as soon as it is not the known one, or after a second."""
WHOLE_FRAMES = """
const frame = () => new Promise((resolve, reject) => {
    const fail = () => reject(new Error("The arcade has stopped"));
    const timer = setTimeout(fail, argument.patience);
    loop.step = async (seconds) => {
        delete loop.step;
        await loop.step(seconds);
        clearTimeout(timer);
        resolve();
    };
});
for (let n = 0; n < argument.frames; n++) await frame();
await new Promise((resolve) => setTimeout(resolve));
"""
"""Waits for frames that have yet to begin, and then for the timer by which the focus is
announced."""


class Tab:
    def __init__(self, page, link):
        self.page = page
        self.link = quote(link, safe=":/")
        self.faults = []
        self.requests = []
        page.add_init_script(SLOW_DISPLAY)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on(
            "console",
            lambda note: (
                "Content Security" in note.text and self.faults.append(note.text)
            ),
        )
        page.on("request", lambda request: self.requests.append(request.url))

    def hurry(self):
        """Makes the page's frames seem four times as long, so that a whole round is
        over sooner."""
        self.page.add_init_script("window.hurried = true")
        return self

    def draw_every(self, seconds):
        """Makes the page draw still fewer frames, though its time runs as usual."""
        self.page.add_init_script(f"window.frameMs = {1000 * seconds}")
        return self

    def open(self, query=""):
        self.page.goto(self.link + query)
        wait_until_ready(self.page)
        return self

    def state_becomes(self, state):
        expect(self.page.locator("body")).to_have_attribute(
            "data-state", state, timeout=PATIENCE_MS
        )

    def hears(self, words, region="scene"):
        """Waits for some words or a pattern, and returns all that the region then
        says."""
        pattern = (
            words if isinstance(words, re.Pattern) else re.compile(re.escape(words))
        )
        return self._listen(region, pattern.search, repr(words))

    def _listen(self, region, is_wanted, what):
        text = None
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not is_wanted(text := self.page.evaluate(NEW_TEXT, [region, text])):
            assert time.monotonic() < deadline, (
                f"Gave up waiting for {what}. The {region} says {text!r}"
            )
        return text

    def said(self, region="scene"):
        return self.page.locator(f"#{region}").text_content()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def settle(self, frames=2):
        """Waits until the arcade has answered all input so far, however slow the
        machine is."""
        in_page(self.page, WHOLE_FRAMES, {"frames": frames, "patience": PATIENCE_MS})

    def wait(self, seconds):
        """By the arcade's clock, in a hurried tab, where every frame is as long as one
        can be."""
        self.settle(frames=int(seconds / MAX_FRAME_SECONDS) + 2)

    def choose(self, label):
        """Tabs round to a control, and presses Enter."""
        for _ in range(80):
            self.settle(frames=1)
            if self.said("focus").startswith(label):
                self.press("Enter")
                return
            self.press("Tab")
        raise AssertionError(f"No {label!r} in {self.said()!r}")

    def pixel(self, point):
        size = self.page.viewport_size
        scale = min(size["width"] / 1280, size["height"] / 720)
        return size["width"] / 2 + (point[0] - 640) * scale, size["height"] / 2 + (
            point[1] - 360
        ) * scale

    def tap(self, point):
        self.page.touchscreen.tap(*self.pixel(point))

    def swipe(self, path):
        screen = self.page.context.new_cdp_session(self.page)
        for index, (x, y) in enumerate(map(self.pixel, path)):
            kind = "touchMove" if index else "touchStart"
            screen.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": [{"x": x, "y": y}]},
            )
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def question(self):
        return self.hears(QUESTION, "focus").split(";")[0]

    def answer(self, enter=None):
        """`enter` gives an answer's digits to the game. By default, they are typed."""
        question = self.question()
        digits = str(work_out(question))
        enter(digits) if enter else self.press(*digits, "Enter")
        self._listen(
            "focus", lambda text: text.split(";")[0] != question, f"{question!r} to go"
        )

    def stored(self):
        """The names that have landed in IndexedDB."""
        return self.page.evaluate("""() => new Promise((resolve) => {
            const opening = indexedDB.open("recess");
            opening.onsuccess = () => {
                const files = opening.result.transaction("files").objectStore("files");
                const keys = files.getAllKeys();
                keys.onsuccess = () => (opening.result.close(), resolve(keys.result));
            };
        })""")
