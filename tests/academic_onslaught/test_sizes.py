"""Nothing touches the head from further away than the pictures show."""

import pytest

from recess.engine import assets
from recess.games.academic_onslaught.content.things import DISTRACTIONS, FINAL, WORK
from recess.games.academic_onslaught.rules.game_rules import (
    CATCH_REACH,
    FINAL_WIDTH,
    SLIP_REACH,
)
from recess.games.academic_onslaught.rules.pace import SHORTEST_FALL
from recess.games.academic_onslaught.rules.syllabus import Drop
from recess.games.academic_onslaught.view import campus, style

HEAD_HALF_WIDTH = 82
"""To the tip of an ear."""
PICTURE_MARGIN = 6
"""A picture's box leaves about this much clear on each side."""


@pytest.mark.parametrize("stark", [False, True])
@pytest.mark.parametrize("is_wanted", [False, True])
def test_the_smallest_pictures_are_as_wide_as_their_reach(is_wanted, stark):
    head = HEAD_HALF_WIDTH * style.head_size(SHORTEST_FALL, stark)
    for thing in (*WORK, *DISTRACTIONS, FINAL):
        picture = assets.sprite_info(style.picture_of(thing, 0, younger=False))
        size = style.size_of(Drop(thing, 0, 0, is_wanted), SHORTEST_FALL, stark)
        half_width = (picture.box[2] / 2 - PICTURE_MARGIN) * size
        if stark and is_wanted:
            disc = (
                campus.DISTRACTION_DISC_RADIUS
                if thing in DISTRACTIONS
                else campus.DISC_RADIUS
            )
            half_width = max(half_width, disc * size)
        reach = CATCH_REACH if is_wanted else SLIP_REACH
        if thing is FINAL:
            reach += FINAL_WIDTH
        assert round(head + half_width) >= reach, thing.id
