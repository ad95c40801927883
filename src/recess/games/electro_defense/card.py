"""The game's card in the hub."""

from recess.engine import assets
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import linear, overshoot, pulse, wave
from recess.engine.i18n import N_
from recess.engine.simulation.geometry import Point, lerp_point
from recess.game_api.card import Card

ART = "electro-defense/card"
WIRE = ((382, 324), (366, 339), (346, 345), (324, 342), (306, 329), (298, 306))
BUNNY = (166, 272)
ENTRANCE = (64, 262)
SPARKS = 5
SPARK_GAP = 0.18
SPARK_SECONDS = 0.6
CHARGE = 0.6
ZAP = 1.3
POP = 2.1
RETURN = 2.6
HOME = 3.8
END = 4.0
HOPS = 3
HOP_HEIGHT = 26


def _on_wire(share: float) -> Point:
    stretch, rest = divmod(share * (len(WIRE) - 1), 1)
    return lerp_point(WIRE[int(stretch)], WIRE[int(stretch) + 1], rest)


def _draw_bunny(canvas: Canvas, time: float) -> None:
    if ZAP <= time < POP:
        canvas.sprite(f"{ART}-bunny-zap", BUNNY, angle=5 * wave(time, 0.16))
    elif RETURN <= time < HOME:
        share = linear((time - RETURN) / (HOME - RETURN))
        x, y = lerp_point(ENTRANCE, BUNNY, share)
        lift = abs(wave(share * HOPS, 2))
        canvas.sprite(
            f"{ART}-bunny-{round(lift)}",
            (x, y - HOP_HEIGHT * lift),
            overshoot(share * HOPS),
        )
    elif not POP <= time < RETURN:
        canvas.sprite(f"{ART}-bunny-0", BUNNY)


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    orb = assets.sprite_info(ART).mark
    for spark in range(SPARKS):
        share = (time - spark * SPARK_GAP) / SPARK_SECONDS
        if 0 < share < 1:
            canvas.sprite(f"{ART}-spark", _on_wire(share))
    canvas.sprite(f"{ART}-glow", orb, 1.6 * pulse((time - CHARGE) / (POP - CHARGE)))
    if ZAP <= time < POP:
        canvas.sprite(f"{ART}-bolt", orb, angle=2 * wave(time, 0.12))
    _draw_bunny(canvas, time)
    canvas.sprite(f"{ART}-puff", BUNNY, 1.4 * pulse((time - POP) / (RETURN - POP)))


CARD = Card(
    "electro-defense", N_("Electro Defense"), N_("Wire up. Zap the junk!"), _draw, END
)
