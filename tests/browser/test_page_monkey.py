"""A burst of random real events at real Chromium."""

from random import Random

KEYS = (
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "Enter",
    "Escape",
    "Tab",
    "Space",
    "Backspace",
    "7",
    "w",
)


def test_the_page_outlasts_random_keys_clicks_touches_and_resizes(device):
    chance = Random(1)
    tab = device(has_touch=True).open("?game=math-apocalypse&seed=1")
    page = tab.page
    heard = set()
    screen = page.context.new_cdp_session(page)
    for _ in range(12):
        width = chance.randint(200, 900)
        height = chance.randint(200, 700)
        page.set_viewport_size({"width": width, "height": height})
        for _ in range(3):
            points = [
                {"x": chance.randrange(width), "y": chance.randrange(height), "id": n}
                for n in range(3)
            ]
            page.keyboard.down(held := chance.choice(KEYS))
            page.mouse.click(
                points[0]["x"],
                points[0]["y"],
                button=chance.choice(("left", "left", "right")),
            )
            screen.send(
                "Input.dispatchTouchEvent",
                {"type": "touchStart", "touchPoints": points[1:]},
            )
            tab.press(chance.choice(KEYS))
            ending = chance.choice(("touchEnd", "touchCancel"))
            screen.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
            page.keyboard.up(held)
            tab.settle(frames=1)
            heard.add(tab.said("focus"))  # The scene is only told once it keeps still.
    assert len(heard) > 1
    assert not any("Back to the hub" in words for words in heard)
    assert [name for name in tab.stored() if name.startswith("errors/")] == []
