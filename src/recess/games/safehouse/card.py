"""The game's card in the hub: a hound leaps at Wren, who shoots it and gets a coin."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, linear, pulse
from recess.engine.i18n import N_
from recess.game_api.card import Card

ART = "safehouse/card"
PIXEL = 4

# Positions, in art pixels.
GROUND_Y = 84
WREN_X = 42
MUZZLE_X = 78
MUZZLE_Y = 48
HOUND_HOME_X = 128
HOUND_CREEP_X = 120
HOUND_HIT_X = 114
LEAP_HEIGHT = 20
HOUND_MIDDLE_HEIGHT = 16
COIN_REST_Y = 76
COIN_HOP_HEIGHT = 14
POCKET_Y = 62
WISP_OFFSETS = (
    (-16, -22),
    (-4, -34),
    (12, -28),
    (26, -18),
    (32, -2),
    (20, 12),
    (-12, 8),
)

FRAMES_PER_SECOND = 8
BURST_FRAMES = 2
WISP_FRAMES = 3
COIN_FRAMES = 4

# When each part of the animation begins, in seconds.
CREEP_TIME = 0.1
CROUCH_TIME = 0.7
LEAP_TIME = 1.0
FIRE_TIME = 1.2
HIT_TIME = 1.35
COIN_LANDS_TIME = 2.05
COIN_PULLED_TIME = 2.45
COIN_POCKETED_TIME = 2.75
SMOKE_TIME = 3.25
HOUND_BACK_TIME = 3.55
END_TIME = 4.0

RECOIL_SECONDS = 0.2
WISP_SECONDS = 0.8
BOUNCE_SECONDS = 0.3


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_hound(canvas, time)
    _draw_wren(canvas, time)
    if FIRE_TIME <= time < HIT_TIME:
        _draw_shot(canvas, time)
    if HIT_TIME <= time < COIN_POCKETED_TIME:
        _draw_coin(canvas, time)
    if HIT_TIME <= time < HIT_TIME + WISP_SECONDS:
        _draw_burst(canvas, age=time - HIT_TIME)


def _draw_wren(canvas: Canvas, time: float) -> None:
    if FIRE_TIME <= time < FIRE_TIME + RECOIL_SECONDS:
        pose = "fire"
    elif COIN_LANDS_TIME <= time < SMOKE_TIME:
        pose = "grin"
    else:
        frame = round(time * FRAMES_PER_SECOND / 2) % 2
        pose = f"aim-{frame}"
    _draw_part(canvas, f"wren-{pose}", WREN_X, GROUND_Y)


def _draw_hound(canvas: Canvas, time: float) -> None:
    if time < CREEP_TIME or time >= HOUND_BACK_TIME:
        _draw_part(canvas, "hound-0", HOUND_HOME_X, GROUND_Y)
    elif time < CROUCH_TIME:
        x = _between(HOUND_HOME_X, HOUND_CREEP_X, _share(time, CREEP_TIME, CROUCH_TIME))
        frame = int(time * FRAMES_PER_SECOND) % 2
        _draw_part(canvas, f"hound-{frame}", x, GROUND_Y)
    elif time < LEAP_TIME:
        drawn_back = ease_out(_share(time, CROUCH_TIME, LEAP_TIME))
        x = _between(HOUND_CREEP_X, HOUND_HOME_X, drawn_back)
        _draw_part(canvas, "hound-crouch", x, GROUND_Y)
    elif time < HIT_TIME:
        flown = _share(time, LEAP_TIME, HIT_TIME)
        x = _between(HOUND_HOME_X, HOUND_HIT_X, flown)
        _draw_part(canvas, "hound-leap", x, GROUND_Y - LEAP_HEIGHT * ease_out(flown))
    elif time >= COIN_POCKETED_TIME:
        pose = "hound-eyes" if time < SMOKE_TIME else "hound-smoke"
        _draw_part(canvas, pose, HOUND_HOME_X, GROUND_Y)


def _draw_shot(canvas: Canvas, time: float) -> None:
    x = _between(MUZZLE_X, HOUND_HIT_X, _share(time, FIRE_TIME, HIT_TIME))
    _draw_part(canvas, "flash", MUZZLE_X, MUZZLE_Y)
    _draw_part(canvas, "shot", x, MUZZLE_Y)


def _draw_burst(canvas: Canvas, age: float) -> None:
    x, y = HOUND_HIT_X, GROUND_Y - LEAP_HEIGHT - HOUND_MIDDLE_HEIGHT
    share = age / WISP_SECONDS
    spread = ease_out(share)
    wisp = f"wisp-{int(share * WISP_FRAMES)}"
    for dx, dy in WISP_OFFSETS:
        _draw_part(canvas, wisp, x + dx * spread, y + dy * spread)
    frame = int(age * FRAMES_PER_SECOND)
    if frame < BURST_FRAMES:
        _draw_part(canvas, f"burst-{frame}", x, y)


def _draw_coin(canvas: Canvas, time: float) -> None:
    fallen = _share(time, HIT_TIME, COIN_LANDS_TIME)
    bounced = (time - COIN_LANDS_TIME) / BOUNCE_SECONDS
    hop = COIN_HOP_HEIGHT * (pulse(fallen) + pulse(bounced) / 2)
    loose_y = _between(MUZZLE_Y, COIN_REST_Y, ease_in(fallen)) - hop
    pulled = ease_in(_share(time, COIN_PULLED_TIME, COIN_POCKETED_TIME))
    x = _between(HOUND_HIT_X, WREN_X, pulled)
    y = _between(loose_y, POCKET_Y, pulled)
    frame = int(time * FRAMES_PER_SECOND) % COIN_FRAMES
    _draw_part(canvas, f"coin-{frame}", x, y)


def _share(time: float, start: float, end: float) -> float:
    return (time - start) / (end - start)


def _between(start: float, end: float, share: float) -> float:
    """Interpolate, without going beyond either end."""
    return start + (end - start) * linear(share)


def _draw_part(canvas: Canvas, name: str, x: float, y: float) -> None:
    """Draw one of the card's sprites, on the art's grid."""
    canvas.sprite(f"{ART}-{name}", (round(x) * PIXEL, round(y) * PIXEL))


CARD = Card(
    id="safehouse",
    title=N_("Safehouse"),
    blurb=N_("Keep to the light. Reach the door."),
    draw=_draw,
    animation_seconds=END_TIME,
    is_scary=True,
)
