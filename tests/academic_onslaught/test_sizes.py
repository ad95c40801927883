"""Nothing touches the head from further away than the pictures show."""

import pytest

from recess.engine import assets
from recess.games.academic_onslaught.content.items import DISTRACTIONS, FINAL, WORK
from recess.games.academic_onslaught.rules.difficulty import MIN_FALL_TICKS
from recess.games.academic_onslaught.rules.game_rules import (
    CATCH_REACH,
    FINAL_EXTRA_REACH,
    HAZARD_REACH,
)
from recess.games.academic_onslaught.rules.semester_plan import Drop
from recess.games.academic_onslaught.view import sprites, world

HEAD_HALF_WIDTH = 82
"""This reaches to the tip of an ear."""
PICTURE_MARGIN = 6
"""A picture's box leaves about this much clear on each side."""


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("is_wanted", [False, True])
def test_the_smallest_pictures_are_as_wide_as_their_reach(is_wanted, high_contrast):
    head = HEAD_HALF_WIDTH * sprites.head_scale(MIN_FALL_TICKS, high_contrast)
    for item in (*WORK, *DISTRACTIONS, FINAL):
        picture = assets.sprite_info(sprites.item_sprite(item, 0, is_younger=False))
        size = sprites.drop_scale(
            Drop(item, 0, 0, is_wanted), MIN_FALL_TICKS, high_contrast
        )
        half_width = (picture.box[2] / 2 - PICTURE_MARGIN) * size
        if high_contrast and is_wanted:
            disc = world.DISC_RADIUS
            if item in DISTRACTIONS:
                disc = world.DISTRACTION_DISC_RADIUS
            half_width = max(half_width, disc * size)
        reach = CATCH_REACH if is_wanted else HAZARD_REACH
        if item is FINAL:
            reach += FINAL_EXTRA_REACH
        assert round(head + half_width) >= reach, item.id
