"""The game's colours, type and names."""

from recess.core.geometry import Rect, lerp
from recess.core.ticks import seconds
from recess.games.academic_onslaught.content.things import BEER, TV, Thing
from recess.games.academic_onslaught.rules.pace import SHORTEST_FALL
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
THING_SIZES = (0.56, 0.78)
HEAD_SIZES = (0.58, 0.74)
"""In the quickest semesters, and in the slowest. Anything large would flash as it shot past."""


art = namer("academic-onslaught")


def name_of(thing: Thing, younger: bool) -> str:
    return "soda" if younger and thing is BEER else thing.id


def picture_of(thing: Thing, time: float, younger: bool) -> str:
    return art(
        name_of(thing, younger), int(time * (CHANNELS_A_SECOND if thing is TV else FRAMES_A_SECOND)) % 4
    )


def _slowness(fall: int) -> float:
    return linear((fall - SHORTEST_FALL) / (SLOW_FALL - SHORTEST_FALL))


def thing_size(fall: int) -> float:
    """Return the scale of things, in a semester in which they take so many ticks to fall."""
    return lerp(*THING_SIZES, _slowness(fall))


def head_size(fall: int) -> float:
    return lerp(*HEAD_SIZES, _slowness(fall))


def gpa(hundredths: int) -> str:
    return f"{hundredths // 100}.{hundredths % 100:02}"
