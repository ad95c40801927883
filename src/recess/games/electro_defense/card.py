"""The game's card in the hub: sparks run to a tower, which zaps a dust bunny."""

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import linear, overshoot, pulse, wave
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point, lerp_point
from recess.game_api.card import Card

ART = "electro-defense/card"
WIRE_PATH = ((382, 324), (366, 339), (346, 345), (324, 342), (306, 329), (298, 306))
BUNNY_AT = (166, 272)
ENTRANCE_AT = (64, 262)

SPARK_COUNT = 5
SECONDS_BETWEEN_SPARKS = 0.18
SPARK_SECONDS = 0.6
GLOW_SCALE = 1.6
PUFF_SCALE = 1.4
BOLT_SHAKE_DEGREES = 2
BOLT_SHAKE_SECONDS = 0.12
BUNNY_SHAKE_DEGREES = 5
BUNNY_SHAKE_SECONDS = 0.16
HOPS = 3
HOP_HEIGHT = 26

# When each part of the animation begins, in seconds.
CHARGE_AT = 0.6
ZAP_AT = 1.3
POP_AT = 2.1
RETURN_AT = 2.6
REST_AT = 3.8
ANIMATION_SECONDS = 4.0


def _point_on_wire(share: float) -> Point:
    segment, along = divmod(share * (len(WIRE_PATH) - 1), 1)
    return lerp_point(WIRE_PATH[int(segment)], WIRE_PATH[int(segment) + 1], along)


def _draw_sparks(canvas: Canvas, time: float) -> None:
    for spark in range(SPARK_COUNT):
        share = (time - spark * SECONDS_BETWEEN_SPARKS) / SPARK_SECONDS
        if 0 < share < 1:
            canvas.sprite(f"{ART}-spark", _point_on_wire(share))


def _draw_zap(canvas: Canvas, time: float) -> None:
    orb = assets.sprite_info(ART).mark
    glow = pulse((time - CHARGE_AT) / (POP_AT - CHARGE_AT))
    canvas.sprite(f"{ART}-glow", orb, GLOW_SCALE * glow)
    if ZAP_AT <= time < POP_AT:
        angle = BOLT_SHAKE_DEGREES * wave(time, BOLT_SHAKE_SECONDS)
        canvas.sprite(f"{ART}-bolt", orb, angle=angle)


def _draw_bunny(canvas: Canvas, time: float) -> None:
    if ZAP_AT <= time < POP_AT:
        angle = BUNNY_SHAKE_DEGREES * wave(time, BUNNY_SHAKE_SECONDS)
        canvas.sprite(f"{ART}-bunny-zap", BUNNY_AT, angle=angle)
    elif RETURN_AT <= time < REST_AT:
        share = linear((time - RETURN_AT) / (REST_AT - RETURN_AT))
        x, y = lerp_point(ENTRANCE_AT, BUNNY_AT, share)
        lift = abs(wave(share * HOPS, 2))
        at = x, y - HOP_HEIGHT * lift
        canvas.sprite(f"{ART}-bunny-{round(lift)}", at, overshoot(share * HOPS))
    elif not POP_AT <= time < RETURN_AT:
        canvas.sprite(f"{ART}-bunny-0", BUNNY_AT)


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_sparks(canvas, time)
    _draw_zap(canvas, time)
    _draw_bunny(canvas, time)
    puff = pulse((time - POP_AT) / (RETURN_AT - POP_AT))
    canvas.sprite(f"{ART}-puff", BUNNY_AT, PUFF_SCALE * puff)


CARD = Card(
    "electro-defense",
    N_("Electro Defense"),
    N_("Wire up. Zap the junk!"),
    _draw,
    ANIMATION_SECONDS,
)
