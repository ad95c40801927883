"""The game's card in the hub. Positions are in art pixels."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, pulse, wave
from recess.engine.i18n import N_
from recess.game_api.card import Card

ART = "boolean-bonanza/card"
PIXEL = 4
WIDTH = 160
HEIGHT = 90
CELL = 30
COLUMNS = (77, 107, 137)
TOP = 30
BOTTOM = 60
BIT_X = 29
BIT_Y = 48
JUMP = 10
FALSE_ROW = ("true", "and", "false")
TRUE_ROW = ("true", "or", "false")
SHARD_SPEEDS = ((-38, -45), (-20, -78), (-12, -15), (6, -62), (16, -30), (22, -72))
GRAVITY = 260
SHARD_RADIUS = 5
WATCH = 0.4
SLIDE = 0.7
MATCH = 1.2
FLASH = 1.55
SHATTER = 1.7
DROP = 2.6
SETTLE = 3.4
END = 4.0
FALL_SECONDS = 0.3
BOUNCE_SECONDS = 0.2
STAGGER_SECONDS = 0.12


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_board(canvas, time)
    canvas.sprite(f"{ART}-top")
    if time >= SHATTER:
        _draw_shatter(canvas, time - SHATTER)
    canvas.sprite(f"{ART}-bottom")
    _draw_bit(canvas, time)


def _draw_board(canvas: Canvas, time: float) -> None:
    left, middle, right = COLUMNS
    slid = CELL * ease_out((time - SLIDE) / (MATCH - SLIDE))
    _draw_block(canvas, "or", left, BOTTOM)
    _draw_block(canvas, "not", right, BOTTOM)
    if time < MATCH:
        _draw_block(canvas, "true", left, TOP)
        _draw_block(canvas, "false", right, TOP)
        for kind, y in ("or", TOP - CELL), ("and", TOP), ("and", BOTTOM):
            _draw_block(canvas, kind, middle, y + slid)
        return
    _draw_block(canvas, "and", middle, BOTTOM)
    for column, x in enumerate(COLUMNS):
        if time < SHATTER:
            _put(canvas, TRUE_ROW[column] + ("-flash" if time >= FLASH else ""), x, TOP)
        else:
            age = time - DROP - column * STAGGER_SECONDS
            height = CELL * (1 - ease_in(age / FALL_SECONDS))
            bounce = 3 * pulse((age - FALL_SECONDS) / BOUNCE_SECONDS)
            _draw_block(canvas, FALSE_ROW[column], x, TOP - height - bounce)


def _draw_block(canvas: Canvas, kind: str, x: int, y: float) -> None:
    """A canvas cannot clip, so a block that would stick out of the card is drawn as a half."""
    if 0 < y < HEIGHT:
        half = "-lower" if y < CELL / 2 else "-upper" if y > HEIGHT - CELL / 2 else ""
        _put(canvas, kind + half, x, y)


def _draw_shatter(canvas: Canvas, age: float) -> None:
    for kind, start in zip(TRUE_ROW, COLUMNS, strict=True):
        if (frame := int(age * 12)) < 3:
            _put(canvas, f"burst-{frame}", start, TOP)
        for index, (across, down) in enumerate(SHARD_SPEEDS):
            x = start + across * (age + 0.2)
            y = TOP + down * age + GRAVITY * age**2 / 2
            if x < WIDTH - SHARD_RADIUS and y < HEIGHT - SHARD_RADIUS:
                _put(canvas, f"{kind}-shard-{(index + int(age * 10)) % 3}", x, y)


def _draw_bit(canvas: Canvas, time: float) -> None:
    pose = (
        "watch"
        if WATCH <= time < SHATTER
        else "cheer"
        if SHATTER <= time < SETTLE
        else "idle"
    )
    lift = 2 * wave(time, END / 3) + JUMP * pulse((time - SHATTER) / 0.7)
    _put(canvas, f"bit-{pose}-{round(time * 4) % 2}", BIT_X, BIT_Y - lift)


def _put(canvas: Canvas, name: str, x: float, y: float) -> None:
    canvas.sprite(f"{ART}-{name}", (round(x) * PIXEL, round(y) * PIXEL))


CARD = Card(
    "boolean-bonanza",
    N_("Boolean Bonanza"),
    N_("Slide the blocks. Make it True!"),
    _draw,
    END,
)
