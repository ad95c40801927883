"""The game's card in the hub, where a student catches a paper and dodges a TV."""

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
PAGE = Rect(0, 0, 640, 360)
ZOOM = 2
"""The moving parts are stored at half size, since the hub shows the card small."""

STUDENT_RESTING = (178, 352)
STUDENT_CATCHING = (330, 352)
GULP_SQUASH = 0.1
LID_HINGE = (-77, -146)
LID_AJAR_DEGREES = 42
LID_OPEN_DEGREES = 100

PAPER_START = (306, 96)
INSIDE_HEAD = (330, 220)
PAPER_SHRINK = 0.8
TV_START = (416, 66)
TV_OVERHEAD = (340, 56)
TV_FALLEN = (350, 440)
FINAL = (522, 196)
FINAL_HOVER_PIXELS = 8
STARS = ((180, 170), (220, 90), (290, 50), (440, 140))
TILT_DEGREES = 12
TUMBLE_DEGREES = 140
RETURN_HEIGHT = 200

# The animation's timeline, in seconds.
SLIDES_AT = 0.1
PAPER_FALLS_AT = 0.4
GULPS_AT = 1.1
TV_LURKS_AT = 1.6
TV_FALLS_AT = 2.1
DODGES_AT = 2.2
RESETS_AT = 3.1
ENDS_AT = 4.0
SLIDE_SECONDS = 0.5
LID_SNAP_SECONDS = 0.12
BOUNCE_SECONDS = 0.5
TV_FALL_SECONDS = 0.8
SLOW_SWAY_SECONDS = ENDS_AT / 3
QUICK_SWAY_SECONDS = ENDS_AT / 4


def _reset_share(time: float) -> float:
    return overshoot((time - RESETS_AT) / (ENDS_AT - RESETS_AT))


def _returning_to(place: Point, time: float) -> Point:
    return place[0], place[1] - RETURN_HEIGHT * (1 - _reset_share(time))


def _draw_final(canvas: Canvas, time: float) -> None:
    at = FINAL[0], FINAL[1] + FINAL_HOVER_PIXELS * wave(time, SLOW_SWAY_SECONDS)
    canvas.sprite(f"{ART}-final", at, ZOOM, TILT_DEGREES / 2)


def _draw_paper(canvas: Canvas, time: float) -> None:
    tilt = -TILT_DEGREES * (1 + wave(time, QUICK_SWAY_SECONDS))
    if time < GULPS_AT:
        fallen = ease_in((time - PAPER_FALLS_AT) / (GULPS_AT - PAPER_FALLS_AT))
        at = lerp_point(PAPER_START, INSIDE_HEAD, fallen)
        canvas.sprite(f"{ART}-paper", at, ZOOM - PAPER_SHRINK * fallen, tilt)
    elif time >= RESETS_AT:
        canvas.sprite(f"{ART}-paper", _returning_to(PAPER_START, time), ZOOM, tilt)


def _draw_tv(canvas: Canvas, time: float) -> None:
    tilt = TILT_DEGREES * (1 + wave(time, SLOW_SWAY_SECONDS))
    if time < RESETS_AT:
        crept = ease_out((time - TV_LURKS_AT) / (TV_FALLS_AT - TV_LURKS_AT))
        fallen = ease_in((time - TV_FALLS_AT) / TV_FALL_SECONDS)
        at = lerp_point(lerp_point(TV_START, TV_OVERHEAD, crept), TV_FALLEN, fallen)
        canvas.sprite(f"{ART}-tv", at, ZOOM, tilt + TUMBLE_DEGREES * fallen)
    else:
        canvas.sprite(f"{ART}-tv", _returning_to(TV_START, time), ZOOM, tilt)


def _lid_degrees(time: float) -> float:
    if time >= RESETS_AT:
        return LID_AJAR_DEGREES * _reset_share(time)
    opened = overshoot((time - SLIDES_AT) / SLIDE_SECONDS)
    degrees = LID_AJAR_DEGREES + (LID_OPEN_DEGREES - LID_AJAR_DEGREES) * opened
    return degrees * (1 - linear((time - GULPS_AT) / LID_SNAP_SECONDS))


def _draw_student(canvas: Canvas, time: float) -> None:
    slid = ease_out((time - SLIDES_AT) / SLIDE_SECONDS)
    dodged = ease_out((time - DODGES_AT) / SLIDE_SECONDS)
    x, y = lerp_point(STUDENT_RESTING, STUDENT_CATCHING, slid - dodged)
    squash = GULP_SQUASH * wobble((time - GULPS_AT) / BOUNCE_SECONDS, swings=2)
    has_just_caught = GULPS_AT <= time < TV_FALLS_AT
    has_just_dodged = DODGES_AT + SLIDE_SECONDS <= time < RESETS_AT
    face = "happy" if has_just_caught or has_just_dodged else "panic"
    canvas.sprite(f"{ART}-head", (x, y), ZOOM, squash=squash)
    canvas.sprite(f"{ART}-{face}", (x, y), ZOOM, squash=squash)
    hinge = x + LID_HINGE[0] * (1 + squash), y + LID_HINGE[1] * (1 - squash)
    canvas.sprite(f"{ART}-lid", hinge, ZOOM, -_lid_degrees(time), squash=squash)


def _draw_stars(canvas: Canvas, time: float) -> None:
    share = (time - GULPS_AT) / (TV_FALLS_AT - GULPS_AT)
    scale = ZOOM * pulse(linear(share) ** 2)
    for place in STARS:
        at = lerp_point(INSIDE_HEAD, place, ease_out(share))
        canvas.sprite(f"{ART}-star", at, scale, TUMBLE_DEGREES * share)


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
    animation_seconds=ENDS_AT,
    options=(STEERING, CHARACTER),
)
