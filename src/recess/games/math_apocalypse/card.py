"""The game's card in the hub."""

import math

from recess.contract import Card
from recess.core.geometry import along
from recess.i18n import N_
from recess.stage import assets
from recess.stage.canvas import Canvas
from recess.stage.easing import overshoot, pulse, wave

ART = "math-apocalypse/card"
RED, BLUE = (470, 130), (520, 270)
CAST, HIT, RETURN, END = 1.0, 1.35, 2.2, 4.0


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    beat, bob = int(time * 12), 6 * wave(time, 1)
    canvas.sprite(f"{ART}-blue-{beat // 2 % 6}", (BLUE[0], BLUE[1] - bob), 0.9, mirror=True)
    size = 1 if time < HIT else overshoot((time - RETURN) / 0.3)
    canvas.sprite(f"{ART}-red-{beat % 6}", (RED[0], RED[1] + bob), size, mirror=True)
    if CAST < time < HIT:
        orb = assets.picture(ART).mark
        heading = math.degrees(math.atan2(RED[1] - orb[1], RED[0] - orb[0]))
        canvas.sprite(f"{ART}-fireball", along(orb, RED, (time - CAST) / (HIT - CAST)), angle=heading)
    canvas.sprite(f"{ART}-burst", RED, pulse((time - HIT) / 0.5))


CARD = Card("math-apocalypse", N_("Math Apocalypse"), N_("Quick sums make fireballs!"), _draw, END)
