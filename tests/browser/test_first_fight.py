"""Safehouse in real Chromium."""

import re

from recess.games.safehouse import layout
from tests.support.safehouse import GAME


def test_the_lessons_are_done_and_the_first_encounter_won_by_touch_alone(device):
    tab = device(
        viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True
    )
    tab.open(f"?game={GAME}&mode=city&seed=1")
    screen = tab.page.context.new_cdp_session(tab.page)
    thumbs = {}

    def send(kind, points):
        places = [
            dict(zip(("id", "x", "y"), (id, *tab.pixel(at)), strict=True))
            for id, at in points.items()
        ]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})

    def put(thumb, at):
        kind = "touchMove" if thumb in thumbs else "touchStart"
        thumbs[thumb] = at
        send(kind, thumbs)

    def lift(thumb):
        send("touchEnd", {thumb: thumbs.pop(thumb)})

    def walk(dx, dy):
        put(0, (200, 500))
        put(0, (200 + dx, 500 + dy))

    def tap_until(button, words):
        for _ in range(200):
            put(1, button.centre)
            lift(1)
            tab.settle(frames=3)
            if words in tab.said():
                return
        raise AssertionError(tab.said())

    tab.hears("Walk to the ring")
    walk(57, -14)
    tab.hears("Shoot the cans")
    lift(0)
    put(1, layout.AIM_STICK)
    tab.hears("Good eye")
    lift(1)
    tap_until(layout.RELOAD_BUTTON, "A crowbar")
    walk(30, 45)
    tap_until(layout.STRIKE_BUTTON, "Last one")
    lift(0)
    walk(0, -50)
    tap_until(layout.DASH_BUTTON, "The gate is open")
    lift(0)
    walk(50, 0)
    tab.hears(re.compile("Shadows near: 1"))
    lift(0)
    put(1, layout.AIM_STICK)
    tab.hears("Fights left: 5")
