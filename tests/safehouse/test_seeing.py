"""Nothing that matters is hidden by the scenery, the screen's edge or Odile's words."""

import pytest

from recess.engine import assets
from recess.engine.graphics.display_list import SCREEN, Sprite, flatten
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.layout import TILE, TOP
from recess.games.safehouse.rules.road import Lesson
from recess.games.safehouse.view.cast import Cast
from recess.games.safehouse.view.coach import speaks_low
from recess.games.safehouse.view.style import facing
from tests.support.safehouse import GAME, Street


def drawn(player, words):
    return [
        op
        for op in flatten(player.arcade.draw().ops)
        if isinstance(op, Sprite) and words in op.name
    ]


@pytest.mark.parametrize(("row", "faint"), [(4, 1), (6, 0)])
def test_a_tree_fades_only_for_someone_behind_it(outside, row, faint):
    road = outside.rules.road
    road.encounters.awake[0].at = cell_centre((24, 9))
    road.hero.at = cell_centre((28, row))
    outside.wait(0.05)
    assert sum(each.alpha < 1 for each in drawn(outside, "-crown")) == faint


@pytest.mark.parametrize(
    ("lesson", "mark"), [(Lesson.SHOOT, "c"), (Lesson.STRIKE, "d")]
)
def test_an_arrow_points_at_what_the_lesson_is_about(player, lesson, mark):
    player.arcade.play(GAME, "campaign")
    road = player.rules.road
    road.lessons[:] = [lesson]
    player.wait(0.1)
    (arrow,) = drawn(player, facing("arrow", 90))
    assert arrow.x == cell_centre(road.level.find(mark)[0])[0] * TILE


def test_a_lesson_is_given_below_the_shops_unless_thumbs_are_there(player):
    player.arcade.play(GAME, "campaign")
    assert [speaks_low(player.rules.road, by_touch) for by_touch in (False, True)] == [
        True,
        False,
    ]


def test_a_boss_on_the_last_row_keeps_its_feet_on_the_screen():
    street = Street("@.......5")
    street.shadow.at = street.shadow.before = (9, 14.7)
    [(_depth, (name, _x, y, _mirror))], _bars = Cast(street.hero).shadows(
        [street.shadow], rimmed=False
    )
    assert y - TOP + assets.sprite_info(name).box.bottom <= SCREEN.height
