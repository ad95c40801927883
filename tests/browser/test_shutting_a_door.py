"""The Station in real Chromium."""

from recess.games.the_station import layout
from tests.support.the_station import GAME


def test_a_door_is_opened_unlocked_and_shut_by_touch_alone(device):
    tab = device(
        viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True
    )
    tab.open(f"?game={GAME}&mode=tutorial")
    screen = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *points):
        places = [{"x": x, "y": y} for x, y in map(tab.pixel, points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})

    def walk_right_to(offer):
        touch("touchStart", (200, 500))
        touch("touchMove", (280, 500))
        tab.hears(offer, "focus")
        touch("touchEnd")

    def enter_the_code(heading):
        tab.tap(layout.ACT_BUTTON.centre)
        tab.hears(heading, "focus")
        for symbol in tab.said("focus").partition(":")[2].split():
            tab.tap(layout.CODE_PAD_KEYS[symbol].centre)

    walk_right_to("Open")
    tab.tap(layout.ACT_BUTTON.centre)
    walk_right_to("Unlock")
    enter_the_code("to unlock")
    tab.hears("Shut", "focus")
    enter_the_code("to shut it")
    tab.hears("Open", "focus")
