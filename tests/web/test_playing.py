"""Whole rounds in real Chromium, with real input."""

import re

from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.commands import Cast, Digit
from recess.shell.play import PAUSE_BUTTON
from tests.support.player import Player


def play_out(tab, enter=None):
    """Answers a practice round to its end, and returns the score that the results give."""
    while True:
        tab.page.locator("#focus", has_text=re.compile(r"\d [+−×÷] |\? ÷|Play again")).wait_for(
            state="attached"
        )
        if "Play again" in tab.said("focus"):
            break
        tab.answer(enter)
    tab.hears("Well practised!")
    tab.hears("0 wrong")
    return re.search(r"stages\. ([\d,]+)\.", tab.said())[1]


def test_from_load_to_a_finished_round_by_keyboard_and_it_is_there_after_a_reload(device):
    tab = device().open()
    tab.press("Enter", "Enter")
    tab.hears("New player")
    tab.page.keyboard.type("Zoë w")
    tab.press("Backspace", "Enter")
    tab.hears("Math Apocalypse. Zoë.")
    tab.choose("Practice")
    tab.hears("Type the answer")
    tab.press("Escape")
    tab.choose("Skip the tutorial")
    score = play_out(tab)

    tab.open()
    tab.press("Enter", "Enter")
    tab.hears("Math Apocalypse. Zoë.")
    tab.press("ArrowDown", "ArrowDown", "ArrowDown")
    tab.hears(f"Zoë, your best in Practice is {score}")


def test_from_load_to_a_finished_round_by_touch_alone_and_it_is_there_after_a_reload(device):
    tab = device(viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True).open()
    twin = Player()  # The same screens without a browser, to know where things are.

    def tap(*labels):
        for label in labels:
            tab.state_becomes("ready")
            tab.tap(twin.widget(label).rect.centre)
            twin.click(label)
            tab.page.wait_for_timeout(600)

    def enter(digits):
        for key in (*(Digit(int(digit)) for digit in digits), Cast()):
            tab.tap(layout.KEYPAD[key].centre)

    tap("Math Apocalypse", "New player", "B", "o", "shark", "Done")
    tab.hears("Math Apocalypse. Bo.")
    tap("Practice")
    tab.hears("Type the answer")
    tab.tap(PAUSE_BUTTON.centre)
    twin.tap(PAUSE_BUTTON.centre)
    tap("Skip the tutorial")
    score = play_out(tab, enter)

    tab.open()
    twin = Player(twin.store)
    tap("Math Apocalypse", "Bo")
    tab.hears("Math Apocalypse. Bo.")
    tap("Top ten", "Practice")
    tab.hears(f"{score}. Bo.")
