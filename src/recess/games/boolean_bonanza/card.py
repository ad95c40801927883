"""The game's card in the hub: a column slides, a True row shatters, and Bit cheers.

Positions are in art pixels, and times are in seconds.
"""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out, pulse, wave
from recess.engine.i18n import N_
from recess.game_api.card import Card

ART = "boolean-bonanza/card"
PIXEL = 4
WIDTH = 160
HEIGHT = 90

# When each part of the animation begins.
WATCH_AT = 0.4
SLIDE_AT = 0.7
MATCH_AT = 1.2
FLASH_AT = 1.55
SHATTER_AT = 1.7
DROP_AT = 2.6
SETTLE_AT = 3.4
END_AT = 4.0

CELL = 30
COLUMN_XS = (77, 107, 137)
TOP_ROW_Y = 30
BOTTOM_ROW_Y = 60
FALSE_ROW = ("true", "and", "false")
TRUE_ROW = ("true", "or", "false")
SLIDING_COLUMN = (("or", TOP_ROW_Y - CELL), ("and", TOP_ROW_Y), ("and", BOTTOM_ROW_Y))
FALL_SECONDS = 0.3
COLUMN_DELAY_SECONDS = 0.12
BOUNCE_SECONDS = 0.2
BOUNCE_HEIGHT = 3

BURST_FRAMES = 3
BURST_FRAMES_PER_SECOND = 12
SHARD_VELOCITIES = ((-38, -45), (-20, -78), (-12, -15), (6, -62), (16, -30), (22, -72))
SHARD_HEAD_START_SECONDS = 0.2
"""Shards begin already spread sideways, as far as they would fly in this time."""
SHARD_GRAVITY = 260
SHARD_RADIUS = 5
SHARD_FRAMES = 3
SHARD_FRAMES_PER_SECOND = 10

ROBOT_X = 29
ROBOT_Y = 48
ROBOT_BOB_HEIGHT = 2
ROBOT_BOB_SECONDS = END_AT / 3
ROBOT_JUMP_HEIGHT = 10
ROBOT_JUMP_SECONDS = 0.7
ROBOT_FRAMES_PER_SECOND = 4


def _draw(canvas: Canvas, time: float) -> None:
    canvas.sprite(ART)
    _draw_board(canvas, time)
    canvas.sprite(f"{ART}-top")
    if time >= SHATTER_AT:
        _draw_shatter(canvas, time - SHATTER_AT)
    canvas.sprite(f"{ART}-bottom")
    _draw_robot(canvas, time)


def _draw_board(canvas: Canvas, time: float) -> None:
    left, middle, right = COLUMN_XS
    _draw_block(canvas, "or", left, BOTTOM_ROW_Y)
    _draw_block(canvas, "not", right, BOTTOM_ROW_Y)
    if time < MATCH_AT:
        _draw_block(canvas, "true", left, TOP_ROW_Y)
        _draw_block(canvas, "false", right, TOP_ROW_Y)
        slid = CELL * ease_out((time - SLIDE_AT) / (MATCH_AT - SLIDE_AT))
        for kind, y in SLIDING_COLUMN:
            _draw_block(canvas, kind, middle, y + slid)
        return
    _draw_block(canvas, "and", middle, BOTTOM_ROW_Y)
    if time < SHATTER_AT:
        _draw_true_row(canvas, is_flashing=time >= FLASH_AT)
    else:
        _draw_refill(canvas, time - DROP_AT)


def _draw_true_row(canvas: Canvas, is_flashing: bool) -> None:
    for kind, x in zip(TRUE_ROW, COLUMN_XS, strict=True):
        _draw_sprite(canvas, f"{kind}-flash" if is_flashing else kind, x, TOP_ROW_Y)


def _draw_refill(canvas: Canvas, seconds_since_drop: float) -> None:
    for column, x in enumerate(COLUMN_XS):
        age = seconds_since_drop - column * COLUMN_DELAY_SECONDS
        height = CELL * (1 - ease_in(age / FALL_SECONDS))
        bounce = BOUNCE_HEIGHT * pulse((age - FALL_SECONDS) / BOUNCE_SECONDS)
        _draw_block(canvas, FALSE_ROW[column], x, TOP_ROW_Y - height - bounce)


def _draw_block(canvas: Canvas, kind: str, x: int, y: float) -> None:
    """Draw a block. A card is not clipped, so at its edge only half is drawn."""
    if not 0 < y < HEIGHT:
        return
    if y < CELL / 2:
        kind += "-lower"
    elif y > HEIGHT - CELL / 2:
        kind += "-upper"
    _draw_sprite(canvas, kind, x, y)


def _draw_shatter(canvas: Canvas, age: float) -> None:
    burst_frame = int(age * BURST_FRAMES_PER_SECOND)
    shard_turns = int(age * SHARD_FRAMES_PER_SECOND)
    for kind, block_x in zip(TRUE_ROW, COLUMN_XS, strict=True):
        if burst_frame < BURST_FRAMES:
            _draw_sprite(canvas, f"burst-{burst_frame}", block_x, TOP_ROW_Y)
        for index, (across, down) in enumerate(SHARD_VELOCITIES):
            x = block_x + across * (age + SHARD_HEAD_START_SECONDS)
            y = TOP_ROW_Y + down * age + SHARD_GRAVITY * age**2 / 2
            if x < WIDTH - SHARD_RADIUS and y < HEIGHT - SHARD_RADIUS:
                frame = (index + shard_turns) % SHARD_FRAMES
                _draw_sprite(canvas, f"{kind}-shard-{frame}", x, y)


def _draw_robot(canvas: Canvas, time: float) -> None:
    if WATCH_AT <= time < SHATTER_AT:
        pose = "watch"
    elif SHATTER_AT <= time < SETTLE_AT:
        pose = "cheer"
    else:
        pose = "idle"
    bob = ROBOT_BOB_HEIGHT * wave(time, ROBOT_BOB_SECONDS)
    jump = ROBOT_JUMP_HEIGHT * pulse((time - SHATTER_AT) / ROBOT_JUMP_SECONDS)
    frame = round(time * ROBOT_FRAMES_PER_SECOND) % 2
    _draw_sprite(canvas, f"bit-{pose}-{frame}", ROBOT_X, ROBOT_Y - (bob + jump))


def _draw_sprite(canvas: Canvas, name: str, x: float, y: float) -> None:
    canvas.sprite(f"{ART}-{name}", (round(x) * PIXEL, round(y) * PIXEL))


CARD = Card(
    id="boolean-bonanza",
    title=N_("Boolean Bonanza"),
    blurb=N_("Slide the blocks. Make it True!"),
    draw=_draw,
    animation_seconds=END_AT,
)
