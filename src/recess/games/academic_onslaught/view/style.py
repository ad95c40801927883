"""The game's colours, type and names."""

from recess.core.geometry import Rect, lerp
from recess.core.ticks import seconds
from recess.games.academic_onslaught.content.things import BEER, DISTRACTIONS, FINAL, TV, Thing
from recess.games.academic_onslaught.rules.pace import SHORTEST_FALL
from recess.games.academic_onslaught.rules.syllabus import Drop
from recess.stage.assets import namer
from recess.stage.easing import linear
from recess.stage.text import Style

PAPER, SHEET_WHITE, INK, SOFT_INK, RULE = 0xFDF8EA, 0xFFFEF8, 0x23284F, 0x4A5383, 0xBCD4EE
RED_PEN, GREEN_PEN, BLUE_PEN, VIOLET_PEN = 0xC8243A, 0x16734A, 0x2458BD, 0x6B3FC4
RED, ORANGE, GREEN, BLUE, NIGHT = 0xE23B4E, 0xF58A2E, 0x5FCF7A, 0x6CC4FF, 0x1B1F55

MARGIN = Rect(0, 0, 170, 720)

HEADING = Style(32, INK)
BANNER = Style(52, INK)
FIGURES = Style(24, INK)
SMALL = Style(20, SOFT_INK)
SHOUT = Style(40, INK, outline=PAPER, outline_width=6)

FRAMES_A_SECOND, CHANNELS_A_SECOND = 7, 2.5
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


art = namer("academic-onslaught")


def name_of(thing: Thing, younger: bool) -> str:
    return "soda" if younger and thing is BEER else thing.id


def picture_of(thing: Thing, time: float, younger: bool) -> str:
    return art(
        name_of(thing, younger), int(time * (CHANNELS_A_SECOND if thing is TV else FRAMES_A_SECOND)) % 4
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
    return _size_at_pace(WANTED_WORK_SIZES if is_wanted_work else OTHER_SIZES, fall, stark)


def gpa(hundredths: int) -> str:
    return f"{hundredths // 100}.{hundredths % 100:02}"
