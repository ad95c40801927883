"""The game's card in the hub."""

import math

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import overshoot, pulse, wave
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import lerp_point
from recess.game_api.card import Card

ART = "math-apocalypse/card"
RED = (470, 130)
BLUE = (520, 270)
CAST = 1.0
HIT = 1.35
RETURN = 2.2
END = 4.0


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    beat = int(time * 12)
    bob = 6 * wave(time, 1)
    canvas.sprite(
        f"{ART}-blue-{beat // 2 % 6}", (BLUE[0], BLUE[1] - bob), 0.9, mirror=True
    )
    size = 1 if time < HIT else overshoot((time - RETURN) / 0.3)
    canvas.sprite(f"{ART}-red-{beat % 6}", (RED[0], RED[1] + bob), size, mirror=True)
    if CAST < time < HIT:
        orb = assets.sprite_info(ART).mark
        heading = math.degrees(math.atan2(RED[1] - orb[1], RED[0] - orb[0]))
        canvas.sprite(
            f"{ART}-fireball",
            lerp_point(orb, RED, (time - CAST) / (HIT - CAST)),
            angle=heading,
        )
    canvas.sprite(f"{ART}-burst", RED, pulse((time - HIT) / 0.5))


CARD = Card(
    id="math-apocalypse",
    title=N_("Math Apocalypse"),
    blurb=N_("Quick sums make fireballs!"),
    draw=_draw,
    animation_seconds=END,
    opens_lesson_files=True,
)
