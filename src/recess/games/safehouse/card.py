"""The game's card in the hub. Positions are in art pixels."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, linear, pulse
from recess.engine.i18n import N_
from recess.game_api.card import Card

ART = "safehouse/card"
PIXEL = 4
WREN_X = 42
GROUND_Y = 84
MUZZLE_X = 78
MUZZLE_Y = 48
LAIR_X = 128
CREEP_X = 120
STRUCK_X = 114
LEAP_HEIGHT = 20
HOUND_MIDDLE = 16
COIN_Y = 76
COIN_HOP = 14
POCKET_Y = 62
WISP_REACH = ((-16, -22), (-4, -34), (12, -28), (26, -18), (32, -2), (20, 12), (-12, 8))
BURST_FRAMES = 2
WISP_FRAMES = 3
COIN_FRAMES = 4
FRAMES_PER_SECOND = 8
CREEP = 0.1
CROUCH = 0.7
LUNGE = 1.0
FIRE = 1.2
HIT = 1.35
LAND = 2.05
COLLECT = 2.45
POCKET = 2.75
GATHER = 3.25
RISE = 3.55
END = 4.0
RECOIL_SECONDS = 0.2
WISP_SECONDS = 0.8
HOP_SECONDS = 0.3


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_hound(canvas, time)
    _draw_wren(canvas, time)
    if FIRE <= time < HIT:
        _put(canvas, "flash", MUZZLE_X, MUZZLE_Y)
        _put(
            canvas,
            "shot",
            _between(MUZZLE_X, STRUCK_X, (time - FIRE) / (HIT - FIRE)),
            MUZZLE_Y,
        )
    if HIT <= time < POCKET:
        _draw_coin(canvas, time)
    if HIT <= time < HIT + WISP_SECONDS:
        _draw_burst(canvas, time - HIT)


def _draw_wren(canvas: Canvas, time: float) -> None:
    if FIRE <= time < FIRE + RECOIL_SECONDS:
        pose = "fire"
    elif LAND <= time < GATHER:
        pose = "grin"
    else:
        pose = f"aim-{round(time * FRAMES_PER_SECOND / 2) % 2}"
    _put(canvas, f"wren-{pose}", WREN_X, GROUND_Y)


def _draw_hound(canvas: Canvas, time: float) -> None:
    if time < CREEP or time >= RISE:
        _put(canvas, "hound-0", LAIR_X, GROUND_Y)
    elif time < CROUCH:
        x = _between(LAIR_X, CREEP_X, (time - CREEP) / (CROUCH - CREEP))
        _put(canvas, f"hound-{int(time * FRAMES_PER_SECOND) % 2}", x, GROUND_Y)
    elif time < LUNGE:
        x = _between(CREEP_X, LAIR_X, ease_out((time - CROUCH) / (LUNGE - CROUCH)))
        _put(canvas, "hound-crouch", x, GROUND_Y)
    elif time < HIT:
        flown = (time - LUNGE) / (HIT - LUNGE)
        _put(
            canvas,
            "hound-leap",
            _between(LAIR_X, STRUCK_X, flown),
            GROUND_Y - LEAP_HEIGHT * ease_out(flown),
        )
    elif time >= POCKET:
        _put(canvas, "hound-eyes" if time < GATHER else "hound-smoke", LAIR_X, GROUND_Y)


def _draw_burst(canvas: Canvas, age: float) -> None:
    y = GROUND_Y - LEAP_HEIGHT - HOUND_MIDDLE
    share = age / WISP_SECONDS
    spread = ease_out(share)
    for across, down in WISP_REACH:
        _put(
            canvas,
            f"wisp-{int(share * WISP_FRAMES)}",
            STRUCK_X + across * spread,
            y + down * spread,
        )
    if (frame := int(age * FRAMES_PER_SECOND)) < BURST_FRAMES:
        _put(canvas, f"burst-{frame}", STRUCK_X, y)


def _draw_coin(canvas: Canvas, time: float) -> None:
    fallen = (time - HIT) / (LAND - HIT)
    pulled = ease_in((time - COLLECT) / (POCKET - COLLECT))
    hop = COIN_HOP * (pulse(fallen) + pulse((time - LAND) / HOP_SECONDS) / 2)
    y = _between(MUZZLE_Y, COIN_Y, ease_in(fallen)) - hop
    frame = int(time * FRAMES_PER_SECOND) % COIN_FRAMES
    _put(
        canvas,
        f"coin-{frame}",
        _between(STRUCK_X, WREN_X, pulled),
        _between(y, POCKET_Y, pulled),
    )


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * linear(share)


def _put(canvas: Canvas, name: str, x: float, y: float) -> None:
    canvas.sprite(f"{ART}-{name}", (round(x) * PIXEL, round(y) * PIXEL))


CARD = Card(
    "safehouse",
    N_("Safehouse"),
    N_("Keep to the light. Reach the door."),
    _draw,
    END,
    is_scary=True,
)
