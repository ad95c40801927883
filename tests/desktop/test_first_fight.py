"""Safehouse in the real window, read from its pixels."""

import numpy as np

from recess.engine.simulation.geometry import Rect
from recess.games.safehouse.view import coach, hud, style
from tests.support.needs import eventually
from tests.support.safehouse import GAME
from tests.support.xvfb import Display

CANS = ((648, 292), (696, 388), (648, 532))
RING = (360, 464)
BESIDE_THE_DUMMY = (470, 592)
LOWER_CAMP = Rect(0, 332, 620, 284)
HAIR = 0x452A33
HEIGHT = 60
PIP_PIXELS = 144
PIPS = coach.STRIP.moved(0, coach.DROP).trimmed(left=coach.STRIP.width - 32)
FIRST_STOP = hud.TRACK.trimmed(44, 0, 200)


def test_the_lessons_are_done_and_the_first_encounter_won_by_real_keys_and_mouse(
    tmp_path,
):
    with Display(tmp_path / "home", least_colours=100) as display:
        display.open("play", GAME, "--mode", "city", "--seed", "1")
        left, top = display.point((0, 0))

        def find(colour, rect):
            part = (
                display.picture()
                .convert("RGB")
                .crop(
                    (left + rect.x, top + rect.y, left + rect.right, top + rect.bottom)
                )
            )
            return (
                np.argwhere(
                    (abs(np.array(part, int) - tuple(colour.to_bytes(3))) <= 3).all(
                        axis=2
                    )
                )[:, ::-1]
                + rect[:2]
            )

        def lessons_done():
            return round(len(find(style.LIME, PIPS)) / PIP_PIXELS)

        def step_towards(goal):
            across, down = (
                goal - np.median(find(HAIR, LOWER_CAMP), axis=0) - (0, HEIGHT)
            )
            key = (
                ("d" if across > 0 else "a")
                if abs(across) > abs(down)
                else "s"
                if down > 0
                else "w"
            )
            display.x("keydown", key, "sleep", 0.12, "keyup", key)

        def shoot_the_cans():
            for can in CANS:
                display.click(can)
                display.x("sleep", 0.3)

        def keep(doing, condition, what):
            eventually(lambda: condition() or (doing() and False), what, seconds=40)

        eventually(lambda: len(find(HAIR, LOWER_CAMP)), "the player")
        keep(lambda: step_towards(RING), lambda: lessons_done() == 1, "the ring")
        keep(shoot_the_cans, lambda: lessons_done() == 2, "the cans")
        keep(lambda: display.keys("r"), lambda: lessons_done() == 3, "a reload")
        keep(
            lambda: step_towards(BESIDE_THE_DUMMY) or display.keys("f"),
            lambda: lessons_done() == 4,
            "a strike",
        )
        keep(lambda: display.keys("space"), lambda: lessons_done() == 0, "a dash")
        keep(
            lambda: step_towards(RING),
            lambda: abs(np.median(find(HAIR, LOWER_CAMP)[:, 1]) - 404) < 24,
            "the road",
        )
        assert not len(find(style.MIST, FIRST_STOP))
        edge_on = (
            "keydown",
            "d",
            "j",
            "sleep",
            0.15,
            "keyup",
            "d",
            "sleep",
            0.15,
            "keyup",
            "j",
        )
        keep(
            lambda: display.x(*edge_on),
            lambda: len(find(style.MIST, FIRST_STOP)),
            "the first fight to be won",
        )
