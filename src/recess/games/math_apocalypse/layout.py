"""Where things are on the screen. The view draws by it, and the controls find taps by it."""

from recess.engine.graphics.display_list import SCREEN
from recess.engine.simulation.geometry import Point, Rect, clamp, lerp_point
from recess.games.math_apocalypse.rules.commands import (
    Cast,
    Command,
    Digit,
    Erase,
    Minus,
)
from recess.games.math_apocalypse.rules.enemies import LANE_LENGTH, Bird, Corner

MIDDLE = SCREEN.width / 2
TOWER = (MIDDLE, 640)
WIZARD = (MIDDLE, 432)
WIZARD_CHEST = (MIDDLE, 360)

LABEL_WIDTH = 190
LABEL_HEIGHT = 58
LABEL_RISE = 82
WIDE_LABEL = 252
CAPTION_HEIGHT = 24

_UPPER = ((103, 228), (499, 275))
_LOWER = ((103, 580), (499, 470))
LANES = {
    Corner.TOP_LEFT: _UPPER,
    Corner.BOTTOM_LEFT: _LOWER,
    Corner.TOP_RIGHT: tuple((SCREEN.width - x, y) for x, y in _UPPER),
    Corner.BOTTOM_RIGHT: tuple((SCREEN.width - x, y) for x, y in _LOWER),
}

ANSWER_BOX = Rect.around((MIDDLE, 678), 232, 72)
_LEFT_KEYS = Rect(110, 650, 404, 62).columns(6, gap=6)
_RIGHT_KEYS = Rect(766, 650, 404, 62).columns(6, gap=6)
KEYPAD: dict[Command, Rect] = dict(
    zip(
        [Erase(), *(Digit(n % 10) for n in range(1, 11)), Cast()],
        _LEFT_KEYS + _RIGHT_KEYS,
        strict=True,
    )
)
SIGNED_KEYPAD: dict[Command, Rect] = {
    **KEYPAD,
    Minus(): KEYPAD[Cast()],
    Cast(): KEYPAD[Cast()].moved(68, 0),
}


def keypad(negatives: bool) -> dict[Command, Rect]:
    return SIGNED_KEYPAD if negatives else KEYPAD


def bird_position(bird: Bird, blend: float = 0) -> Point:
    start, end = LANES[bird.corner]
    return lerp_point(
        start, end, 1 - max(0, bird.distance - bird.speed * blend) / LANE_LENGTH
    )


def label_centre(at: Point, width: float) -> Point:
    """Of a label's line of figures, above a bird at this point."""
    return clamp(at[0], width / 2 + 4, SCREEN.width - width / 2 - 4), at[1] - LABEL_RISE


def label_area(at: Point, wide: bool = False) -> Rect:
    """The most that the label of a bird at this point may cover."""
    width = WIDE_LABEL if wide else LABEL_WIDTH
    return Rect.around(label_centre(at, width), width, LABEL_HEIGHT).trimmed(
        top=-CAPTION_HEIGHT * wide
    )


def tap_area(bird: Bird) -> Rect:
    return label_area(bird_position(bird), bird.is_wide).trimmed(
        bottom=-(LABEL_RISE + 30)
    )


def is_on_right(at: Point) -> bool:
    return at[0] > MIDDLE


def offstage(bird: Bird) -> Point:
    """Beyond the corner that it comes from."""
    x, y = LANES[bird.corner][0]
    return (SCREEN.width + 110 if x > MIDDLE else -110), y + (
        -190 if y < SCREEN.height / 2 else 170
    )
