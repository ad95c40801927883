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
HAIR_COLOUR = 0x452A33
HAIR_HEIGHT = 60
HAIR_Y_ON_THE_ROAD = 404
PIXELS_PER_PIP = 144
PIPS = coach.PANEL.moved(0, coach.LOW_PANEL_DROP).trimmed(left=coach.PANEL.width - 32)
FIRST_ENCOUNTER_MARK = hud.PROGRESS.trimmed(left=44, right=200)
EDGE_FORWARD_SHOOTING = "keydown d j sleep 0.15 keyup d sleep 0.15 keyup j"


def test_the_lessons_are_done_and_the_first_encounter_won_by_real_keys_and_mouse(
    tmp_path,
):
    with Display(tmp_path / "home", least_colours=100) as display:
        display.open("play", GAME, "--mode", "city", "--seed", "1")
        left, top = display.point((0, 0))

        def find(colour, rect):
            """Return the (x, y) of each pixel of a colour within a rectangle."""
            box = left + rect.x, top + rect.y, left + rect.right, top + rect.bottom
            pixels = np.array(display.picture().convert("RGB").crop(box), int)
            matches = (abs(pixels - tuple(colour.to_bytes(3))) <= 3).all(axis=2)
            return np.argwhere(matches)[:, ::-1] + (rect.x, rect.y)

        def hair_at():
            return np.median(find(HAIR_COLOUR, LOWER_CAMP), axis=0)

        def lessons_done():
            return round(len(find(style.LIME, PIPS)) / PIXELS_PER_PIP)

        def is_on_the_road():
            return abs(hair_at()[1] - HAIR_Y_ON_THE_ROAD) < 24

        def is_first_fight_won():
            return len(find(style.MIST, FIRST_ENCOUNTER_MARK)) > 0

        def step_towards(goal):
            across, down = goal - hair_at() - (0, HAIR_HEIGHT)
            if abs(across) > abs(down):
                key = "d" if across > 0 else "a"
            else:
                key = "s" if down > 0 else "w"
            display.x("keydown", key, "sleep", 0.12, "keyup", key)

        def shoot_the_cans():
            for can in CANS:
                display.click(can)
                display.x("sleep", 0.3)

        def strike_the_dummy():
            step_towards(BESIDE_THE_DUMMY)
            display.keys("f")

        def edge_forward():
            display.x(*EDGE_FORWARD_SHOOTING.split())

        def repeat(action, condition, what):
            def is_done():
                if condition():
                    return True
                action()
                return False

            eventually(is_done, what, seconds=40)

        eventually(lambda: len(find(HAIR_COLOUR, LOWER_CAMP)), "the player")
        repeat(lambda: step_towards(RING), lambda: lessons_done() == 1, "the ring")
        repeat(shoot_the_cans, lambda: lessons_done() == 2, "the cans")
        repeat(lambda: display.keys("r"), lambda: lessons_done() == 3, "a reload")
        repeat(strike_the_dummy, lambda: lessons_done() == 4, "a strike")
        repeat(lambda: display.keys("space"), lambda: lessons_done() == 0, "a dash")
        repeat(lambda: step_towards(RING), is_on_the_road, "the road")
        assert not is_first_fight_won()
        repeat(edge_forward, is_first_fight_won, "the first fight to be won")
