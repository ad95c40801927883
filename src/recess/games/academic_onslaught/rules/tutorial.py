"""The tutorial, which drops one item at a time until the player gets it right."""

from recess.games.academic_onslaught.content.items import FINAL, HOMEWORK, QUIZ, TV
from recess.games.academic_onslaught.rules.difficulty import difficulty_of
from recess.games.academic_onslaught.rules.player import CENTRE_X
from recess.games.academic_onslaught.rules.semester_plan import (
    FINAL_ENTRANCE_TICKS,
    Drop,
    SemesterPlan,
)

LESSON_ITEMS = (HOMEWORK, QUIZ, TV, FINAL)
PIXELS_TO_MOVE = 320


def plan_lesson(lesson: int, head_x: int) -> SemesterPlan:
    """Plan one drop: over the head if it is to be dodged, and otherwise to one side."""
    item = LESSON_ITEMS[lesson]
    is_wanted = item is not TV
    x = head_x
    if is_wanted:
        x += PIXELS_TO_MOVE if head_x <= CENTRE_X else -PIXELS_TO_MOVE
    fall_ticks = difficulty_of(1).fall_ticks
    drop = Drop(item, x, FINAL_ENTRANCE_TICKS + 1 + fall_ticks, is_wanted)
    return SemesterPlan(fall_ticks, [drop], final=drop if item is FINAL else None)
