"""The game's card in the hub."""

from recess.contract import Card
from recess.core.geometry import Point, Rect, along
from recess.i18n import N_
from recess.stage.canvas import Canvas
from recess.stage.easing import ease_in, ease_out, linear, overshoot, pulse, wave, wobble

ART = "academic-onslaught/card"
ZOOM = 2
"""The moving parts are stored at half size, since the hub shows the card small."""
PAGE = Rect(0, 0, 640, 360)
HOME, CATCH, HINGE = (178, 352), (330, 352), (-77, -146)
PAPER, IN_HEAD = (306, 96), (330, 220)
TV, OVERHEAD, FLOOR = (416, 66), (340, 56), (350, 440)
FINAL, HOVER_HEIGHT = (522, 196), 8
STARS = ((180, 170), (220, 90), (290, 50), (440, 140))
AJAR_DEGREES, OPEN_DEGREES, TILT_DEGREES, TUMBLE_DEGREES = 42, 100, 12, 140
SQUASH, ENTRY_HEIGHT, PAPER_SHRINK = 0.1, 200, 0.8
SLIDE, FALL, GULP, LURK, DROP, DODGE, REFILL, END = 0.1, 0.4, 1.1, 1.6, 2.1, 2.2, 3.1, 4.0
SLIDE_SECONDS, SNAP_SECONDS, BOUNCE_SECONDS, DROP_SECONDS = 0.5, 0.12, 0.5, 0.8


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
        canvas.sprite(f"{ART}-paper", along(PAPER, IN_HEAD, fall), ZOOM - PAPER_SHRINK * fall, tilt)
    elif time >= REFILL:
        canvas.sprite(f"{ART}-paper", _entering(PAPER, time), ZOOM, tilt)


def _draw_tv(canvas: Canvas, time: float) -> None:
    tilt = TILT_DEGREES * (1 + wave(time, END / 3))
    if time < REFILL:
        lurking = along(TV, OVERHEAD, ease_out((time - LURK) / (DROP - LURK)))
        drop = ease_in((time - DROP) / DROP_SECONDS)
        canvas.sprite(f"{ART}-tv", along(lurking, FLOOR, drop), ZOOM, tilt + TUMBLE_DEGREES * drop)
    else:
        canvas.sprite(f"{ART}-tv", _entering(TV, time), ZOOM, tilt)


def _lid_degrees(time: float) -> float:
    if time >= REFILL:
        return AJAR_DEGREES * _refilled(time)
    flipped = AJAR_DEGREES + (OPEN_DEGREES - AJAR_DEGREES) * overshoot((time - SLIDE) / SLIDE_SECONDS)
    return flipped * (1 - linear((time - GULP) / SNAP_SECONDS))


def _draw_student(canvas: Canvas, time: float) -> None:
    away = ease_out((time - SLIDE) / SLIDE_SECONDS) - ease_out((time - DODGE) / SLIDE_SECONDS)
    x, y = along(HOME, CATCH, away)
    squash = SQUASH * wobble((time - GULP) / BOUNCE_SECONDS, 2)
    beaming = GULP <= time < DROP or DODGE + SLIDE_SECONDS <= time < REFILL
    canvas.sprite(f"{ART}-head", (x, y), ZOOM, squash=squash)
    canvas.sprite(f"{ART}-{'happy' if beaming else 'panic'}", (x, y), ZOOM, squash=squash)
    hinge = x + HINGE[0] * (1 + squash), y + HINGE[1] * (1 - squash)
    canvas.sprite(f"{ART}-lid", hinge, ZOOM, -_lid_degrees(time), squash=squash)


def _draw_stars(canvas: Canvas, time: float) -> None:
    share = (time - GULP) / (DROP - GULP)
    for place in STARS:
        at = along(IN_HEAD, place, ease_out(share))
        canvas.sprite(f"{ART}-star", at, ZOOM * pulse(linear(share) ** 2), TUMBLE_DEGREES * share)


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    with canvas.within(PAGE):
        _draw_final(canvas, time)
        _draw_paper(canvas, time)
        _draw_student(canvas, time)
        _draw_tv(canvas, time)
        _draw_stars(canvas, time)


CARD = Card("academic-onslaught", N_("Academic Onslaught"), N_("Catch the work. Dodge the rest."), _draw, END)
