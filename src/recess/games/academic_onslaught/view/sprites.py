"""Which sprite shows an item, and at what scale items and the head are drawn.

They shrink as semesters quicken, since anything larger would flash as it shot past.
"""

from typing import NamedTuple

from recess.engine.graphics.easing import linear
from recess.engine.simulation.geometry import lerp
from recess.engine.simulation.ticks import seconds
from recess.games.academic_onslaught.content.items import (
    BEER,
    DISTRACTIONS,
    FINAL,
    TV,
    Item,
)
from recess.games.academic_onslaught.rules.difficulty import MIN_FALL_TICKS
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.view.style import art


class ScaleRange(NamedTuple):
    """A scale in the quickest semesters, and in the slowest."""

    quickest: float
    slowest: float


ITEM_FRAMES = 4
ITEM_FRAMES_PER_SECOND = 7
TV_CHANNELS_PER_SECOND = 2.5

SLOWEST_FALL_TICKS = seconds(2.6)
HEAD_SCALES = ScaleRange(quickest=0.7, slowest=0.76)
WANTED_WORK_SCALES = ScaleRange(quickest=0.84, slowest=1)
OTHER_ITEM_SCALES = ScaleRange(quickest=0.69, slowest=0.9)
FINAL_SCALE = 0.96
CHASING_FINAL_SCALE = 0.74
"""This one moves sideways as well as down, so more of it counts towards a flash."""
HIGH_CONTRAST_SCALE = 0.9
"""On black, more of a picture counts towards a flash."""


def item_sprite(item: Item, time: float, is_younger: bool) -> str:
    """Return the name of an item's sprite. Younger players see soda for beer."""
    name = "soda" if is_younger and item is BEER else item.id
    rate = TV_CHANNELS_PER_SECOND if item is TV else ITEM_FRAMES_PER_SECOND
    return art(name, int(time * rate) % ITEM_FRAMES)


def head_scale(fall_ticks: int, high_contrast: bool) -> float:
    return _scale_for_speed(HEAD_SCALES, fall_ticks, high_contrast)


def drop_scale(drop: Drop, fall_ticks: int, high_contrast: bool) -> float:
    if drop.item is FINAL:
        return FINAL_SCALE if drop.is_wanted else CHASING_FINAL_SCALE
    is_wanted_work = drop.is_wanted and drop.item not in DISTRACTIONS
    scales = WANTED_WORK_SCALES if is_wanted_work else OTHER_ITEM_SCALES
    return _scale_for_speed(scales, fall_ticks, high_contrast)


def _scale_for_speed(scales: ScaleRange, fall_ticks: int, high_contrast: bool) -> float:
    slowness = (fall_ticks - MIN_FALL_TICKS) / (SLOWEST_FALL_TICKS - MIN_FALL_TICKS)
    scale = lerp(scales.quickest, scales.slowest, linear(slowness))
    return HIGH_CONTRAST_SCALE * scale if high_contrast else scale
