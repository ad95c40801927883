"""A burst of random real events at the real window."""

from random import Random

from tests.support.needs import eventually
from tests.support.xvfb import Display

KEYS = (
    "Up",
    "Down",
    "Left",
    "Right",
    "w",
    "a",
    "space",
    "Tab",
    "BackSpace",
    "7",
    "KP_3",
    "minus",
    "F5",
    "comma",
)


def test_the_window_outlasts_random_keys_clicks_and_resizes(tmp_path):
    """It stays in a round: Escape and the pause button would lead in time to Quit."""
    chance = Random(1)
    with Display(tmp_path / "home") as display:
        display.open("play", "math-apocalypse", "--mode", "practice", "--seed", "1")
        for _ in range(10):
            width = chance.randint(480, 1500)
            height = chance.randint(270, 900)
            display.x(
                "windowmove",
                display.window,
                0,
                30,
                "windowsize",
                display.window,
                width,
                height,
            )
            eventually(
                lambda size=(width, height): display.size() == size, "the new size"
            )
            for _ in range(6):
                x = chance.randrange(width // 2, width)
                y = chance.randrange(height)
                key = chance.choice(KEYS)
                button = chance.choice((1, 1, 2, 3, 4))
                display.x(
                    "mousemove",
                    "--window",
                    display.window,
                    x,
                    y,
                    "mousedown",
                    button,
                    "keydown",
                    key,
                )
                display.x(
                    "mousemove_relative", "--", -5, 0, "keyup", key, "mouseup", button
                )

        def takes_an_answer():
            """The first try may only put away the explanation of a mistake."""
            display.keys(*["BackSpace"] * 6, *"987", "Return")
            return "987" in [each["given"] for each in display.attempts()]

        eventually(takes_an_answer, "the last answer")
        assert display.close_window() == 0
    assert list(display.home.glob("errors/*")) == []
