"""Safehouse in real Chromium."""

import re

from recess.games.safehouse import layout
from tests.support.safehouse import GAME

LEFT_THUMB = 0
RIGHT_THUMB = 1


def test_the_lessons_are_done_and_the_first_encounter_won_by_touch_alone(device):
    tab = device(
        viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True
    )
    tab.open(f"?game={GAME}&mode=city&seed=1")
    screen = tab.page.context.new_cdp_session(tab.page)
    thumbs = {}

    def send(kind, points):
        places = []
        for thumb, at in points.items():
            x, y = tab.pixel(at)
            places.append({"id": thumb, "x": x, "y": y})
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})

    def put(thumb, at):
        kind = "touchMove" if thumb in thumbs else "touchStart"
        thumbs[thumb] = at
        send(kind, thumbs)

    def lift(thumb):
        send("touchEnd", {thumb: thumbs.pop(thumb)})

    def walk(dx, dy):
        put(LEFT_THUMB, (200, 500))
        put(LEFT_THUMB, (200 + dx, 500 + dy))

    def tap_until(button, words):
        for _ in range(200):
            put(RIGHT_THUMB, button.centre)
            lift(RIGHT_THUMB)
            tab.settle(frames=3)
            if words in tab.said():
                return
        raise AssertionError(tab.said())

    tab.hears("Walk to the ring")
    walk(57, -14)
    tab.hears("Shoot the cans")
    lift(LEFT_THUMB)
    put(RIGHT_THUMB, layout.AIM_STICK)
    tab.hears("Good eye")
    lift(RIGHT_THUMB)
    tap_until(layout.RELOAD_BUTTON, "A crowbar")
    walk(30, 45)
    tap_until(layout.STRIKE_BUTTON, "Last one")
    lift(LEFT_THUMB)
    walk(0, -50)
    tap_until(layout.DASH_BUTTON, "The gate is open")
    lift(LEFT_THUMB)
    walk(50, 0)
    tab.hears(re.compile("Shadows near: 1"))
    lift(LEFT_THUMB)
    put(RIGHT_THUMB, layout.AIM_STICK)
    tab.hears("Fights left: 5")
