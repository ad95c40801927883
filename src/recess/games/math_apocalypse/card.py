"""The game's card in the hub, on which the wizard shoots down a bird."""

import math

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import overshoot, pulse, wave
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import lerp_point
from recess.game_api.card import Card

ART = "math-apocalypse/card"

RED_BIRD = (470, 130)
BLUE_BIRD = (520, 270)
BLUE_BIRD_SCALE = 0.9
BOB_PIXELS = 6
FLAP_FRAMES = 6
FRAMES_PER_SECOND = 12

CAST_AT_SECONDS = 1.0
HIT_AT_SECONDS = 1.35
RETURN_AT_SECONDS = 2.2
BURST_SECONDS = 0.5
RETURN_SECONDS = 0.3
ANIMATION_SECONDS = 4.0


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_birds(canvas, time)
    if CAST_AT_SECONDS < time < HIT_AT_SECONDS:
        _draw_fireball(canvas, time)
    burst_scale = pulse((time - HIT_AT_SECONDS) / BURST_SECONDS)
    canvas.sprite(f"{ART}-burst", RED_BIRD, burst_scale)


def _draw_birds(canvas: Canvas, time: float) -> None:
    frame = int(time * FRAMES_PER_SECOND)
    bob = BOB_PIXELS * wave(time, period=1)

    x, y = BLUE_BIRD
    sprite = f"{ART}-blue-{frame // 2 % FLAP_FRAMES}"
    canvas.sprite(sprite, (x, y - bob), BLUE_BIRD_SCALE, mirror=True)

    # The red bird vanishes when it is hit, and pops back later.
    x, y = RED_BIRD
    sprite = f"{ART}-red-{frame % FLAP_FRAMES}"
    regrown = overshoot((time - RETURN_AT_SECONDS) / RETURN_SECONDS)
    scale = 1 if time < HIT_AT_SECONDS else regrown
    canvas.sprite(sprite, (x, y + bob), scale, mirror=True)


def _draw_fireball(canvas: Canvas, time: float) -> None:
    orb = assets.sprite_info(ART).mark
    heading = math.degrees(math.atan2(RED_BIRD[1] - orb[1], RED_BIRD[0] - orb[0]))
    share = (time - CAST_AT_SECONDS) / (HIT_AT_SECONDS - CAST_AT_SECONDS)
    canvas.sprite(f"{ART}-fireball", lerp_point(orb, RED_BIRD, share), angle=heading)


CARD = Card(
    id="math-apocalypse",
    title=N_("Math Apocalypse"),
    blurb=N_("Quick sums make fireballs!"),
    draw=_draw,
    animation_seconds=ANIMATION_SECONDS,
    opens_lesson_files=True,
)
