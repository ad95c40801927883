"""The game's card in the hub."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import (
    ease_in,
    ease_out,
    linear,
    overshoot,
    pulse,
    wave,
    wobble,
)
from recess.engine.i18n import N_
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.game_api.card import Card
from recess.game_api.options import ChoiceOption, NumberOption

ART = "academic-onslaught/card"
ZOOM = 2
"""The moving parts are stored at half size, since the hub shows the card small."""
PAGE = Rect(0, 0, 640, 360)
HOME = (178, 352)
CATCH = (330, 352)
HINGE = (-77, -146)
PAPER = (306, 96)
IN_HEAD = (330, 220)
TV = (416, 66)
OVERHEAD = (340, 56)
FLOOR = (350, 440)
FINAL = (522, 196)
HOVER_HEIGHT = 8
STARS = ((180, 170), (220, 90), (290, 50), (440, 140))
AJAR_DEGREES = 42
OPEN_DEGREES = 100
TILT_DEGREES = 12
TUMBLE_DEGREES = 140
SQUASH = 0.1
ENTRY_HEIGHT = 200
PAPER_SHRINK = 0.8
SLIDE = 0.1
FALL = 0.4
GULP = 1.1
LURK = 1.6
DROP = 2.1
DODGE = 2.2
REFILL = 3.1
END = 4.0
SLIDE_SECONDS = 0.5
SNAP_SECONDS = 0.12
BOUNCE_SECONDS = 0.5
DROP_SECONDS = 0.8


def _refilled(time: float) -> float:
    return overshoot((time - REFILL) / (END - REFILL))


def _entering(place: Point, time: float) -> Point:
    return place[0], place[1] - ENTRY_HEIGHT * (1 - _refilled(time))


def _draw_final(canvas: Canvas, time: float) -> None:
    at = FINAL[0], FINAL[1] + HOVER_HEIGHT * wave(time, END / 3)
    canvas.sprite(f"{ART}-final", at, ZOOM, TILT_DEGREES / 2)


def _draw_paper(canvas: Canvas, time: float) -> None:
    tilt = -TILT_DEGREES * (1 + wave(time, END / 4))
    if time < GULP:
        fall = ease_in((time - FALL) / (GULP - FALL))
        canvas.sprite(
            f"{ART}-paper",
            lerp_point(PAPER, IN_HEAD, fall),
            ZOOM - PAPER_SHRINK * fall,
            tilt,
        )
    elif time >= REFILL:
        canvas.sprite(f"{ART}-paper", _entering(PAPER, time), ZOOM, tilt)


def _draw_tv(canvas: Canvas, time: float) -> None:
    tilt = TILT_DEGREES * (1 + wave(time, END / 3))
    if time < REFILL:
        lurking = lerp_point(TV, OVERHEAD, ease_out((time - LURK) / (DROP - LURK)))
        drop = ease_in((time - DROP) / DROP_SECONDS)
        canvas.sprite(
            f"{ART}-tv",
            lerp_point(lurking, FLOOR, drop),
            ZOOM,
            tilt + TUMBLE_DEGREES * drop,
        )
    else:
        canvas.sprite(f"{ART}-tv", _entering(TV, time), ZOOM, tilt)


def _lid_degrees(time: float) -> float:
    if time >= REFILL:
        return AJAR_DEGREES * _refilled(time)
    flipped = AJAR_DEGREES + (OPEN_DEGREES - AJAR_DEGREES) * overshoot(
        (time - SLIDE) / SLIDE_SECONDS
    )
    return flipped * (1 - linear((time - GULP) / SNAP_SECONDS))


def _draw_student(canvas: Canvas, time: float) -> None:
    away = ease_out((time - SLIDE) / SLIDE_SECONDS) - ease_out(
        (time - DODGE) / SLIDE_SECONDS
    )
    x, y = lerp_point(HOME, CATCH, away)
    squash = SQUASH * wobble((time - GULP) / BOUNCE_SECONDS, 2)
    beaming = GULP <= time < DROP or DODGE + SLIDE_SECONDS <= time < REFILL
    canvas.sprite(f"{ART}-head", (x, y), ZOOM, squash=squash)
    canvas.sprite(
        f"{ART}-{'happy' if beaming else 'panic'}", (x, y), ZOOM, squash=squash
    )
    hinge = x + HINGE[0] * (1 + squash), y + HINGE[1] * (1 - squash)
    canvas.sprite(f"{ART}-lid", hinge, ZOOM, -_lid_degrees(time), squash=squash)


def _draw_stars(canvas: Canvas, time: float) -> None:
    share = (time - GULP) / (DROP - GULP)
    for place in STARS:
        at = lerp_point(IN_HEAD, place, ease_out(share))
        canvas.sprite(
            f"{ART}-star", at, ZOOM * pulse(linear(share) ** 2), TUMBLE_DEGREES * share
        )


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    with canvas.clipped_to(PAGE):
        _draw_final(canvas, time)
        _draw_paper(canvas, time)
        _draw_student(canvas, time)
        _draw_tv(canvas, time)
        _draw_stars(canvas, time)


STEERING = ChoiceOption(
    id="steering",
    label=N_("Steer with"),
    icon="shell/icon-sliders",
    note=N_("It chooses what moves the student in Academic Onslaught."),
    kind=Device,
    labels={
        None: N_("Any"),
        Device.KEYS: N_("Keys"),
        Device.MOUSE: N_("Mouse"),
        Device.TOUCH: N_("Touch"),
    },
)
CHARACTER = NumberOption(id="character")
"""Which student the player is. None means the one that follows from their name."""

CARD = Card(
    id="academic-onslaught",
    title=N_("Academic Onslaught"),
    blurb=N_("Catch the work. Dodge the rest."),
    draw=_draw,
    animation_seconds=END,
    options=(STEERING, CHARACTER),
)
