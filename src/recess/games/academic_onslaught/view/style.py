"""The game's colours, type and names."""

from recess.engine.assets import name_prefixer
from recess.engine.graphics.easing import linear
from recess.engine.graphics.text import TextStyle
from recess.engine.simulation.geometry import Rect, lerp
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.things import (
    BEER,
    DISTRACTIONS,
    FINAL,
    TV,
    Thing,
)
from recess.games.academic_onslaught.rules.pace import SHORTEST_FALL
from recess.games.academic_onslaught.rules.syllabus import Drop

PAPER = 0xFDF8EA
SHEET_WHITE = 0xFFFEF8
INK = 0x23284F
SOFT_INK = 0x4A5383
RULE = 0xBCD4EE
RED_PEN = 0xC8243A
GREEN_PEN = 0x16734A
BLUE_PEN = 0x2458BD
VIOLET_PEN = 0x6B3FC4
RED = 0xE23B4E
ORANGE = 0xF58A2E
GREEN = 0x5FCF7A
BLUE = 0x6CC4FF
NIGHT = 0x1B1F55

MARGIN = Rect(0, 0, 170, 720)

HEADING = TextStyle(32, INK)
BANNER = TextStyle(52, INK)
FIGURES = TextStyle(24, INK)
SMALL = TextStyle(20, SOFT_INK)
SHOUT = TextStyle(40, INK, outline=PAPER, outline_width=6)

FRAMES_A_SECOND = 7
CHANNELS_A_SECOND = 2.5
SLOW_FALL = seconds(2.6)
HEAD_SIZES = (0.7, 0.76)
WANTED_WORK_SIZES = (0.84, 1)
OTHER_SIZES = (0.69, 0.9)
"""In the quickest semesters, and in the slowest. Anything larger would flash as it shot past."""
FINAL_SIZE = 0.96
HUNTING_FINAL_SIZE = 0.74
"""It moves sideways as well as down, so more of it counts."""
STARK_SIZE = 0.9
"""In high contrast sizes are cut to this share, since on black more of a picture counts."""


art = name_prefixer("academic-onslaught")


def name_of(thing: Thing, younger: bool) -> str:
    return "soda" if younger and thing is BEER else thing.id


def picture_of(thing: Thing, time: float, younger: bool) -> str:
    return art(
        name_of(thing, younger),
        int(time * (CHANNELS_A_SECOND if thing is TV else FRAMES_A_SECOND)) % 4,
    )


def _size_at_pace(sizes: tuple[float, float], fall: int, stark: bool) -> float:
    """Return a scale between the two, for a semester in which things take so many ticks to fall."""
    slowness = linear((fall - SHORTEST_FALL) / (SLOW_FALL - SHORTEST_FALL))
    quickest, slowest = sizes
    size = lerp(quickest, slowest, slowness)
    return STARK_SIZE * size if stark else size


def head_size(fall: int, stark: bool) -> float:
    return _size_at_pace(HEAD_SIZES, fall, stark)


def size_of(drop: Drop, fall: int, stark: bool) -> float:
    if drop.thing is FINAL:
        return FINAL_SIZE if drop.is_wanted else HUNTING_FINAL_SIZE
    is_wanted_work = drop.is_wanted and drop.thing not in DISTRACTIONS
    return _size_at_pace(
        WANTED_WORK_SIZES if is_wanted_work else OTHER_SIZES, fall, stark
    )


def gpa(hundredths: int) -> str:
    return f"{hundredths // 100}.{hundredths % 100:02}"
