"""Nothing that matters is hidden by the scenery, the screen's edge or Odile's words."""

import pytest

from recess.engine import assets
from recess.engine.graphics.display_list import SCREEN, Sprite, flatten
from recess.engine.simulation.grid import cell_centre
from recess.games.safehouse.layout import CAMERA_TOP, TILE
from recess.games.safehouse.rules.tutorial import TutorialLesson
from recess.games.safehouse.view.coach import is_panel_low
from recess.games.safehouse.view.enemies import EnemiesView
from recess.games.safehouse.view.style import art_facing
from tests.support.safehouse import GAME, Street


def drawn(player, words):
    """Return the sprites on the screen whose names contain some words."""
    return [
        op
        for op in flatten(player.arcade.draw().ops)
        if isinstance(op, Sprite) and words in op.name
    ]


@pytest.mark.parametrize(("row", "faint"), [(4, 1), (6, 0)])
def test_a_tree_fades_only_for_someone_behind_it(outside, row, faint):
    world = outside.rules.world
    world.encounters.awake[0].at = cell_centre((24, 9))
    world.player.at = cell_centre((28, row))
    outside.wait(0.05)
    assert sum(each.alpha < 1 for each in drawn(outside, "-crown")) == faint


@pytest.mark.parametrize(
    ("lesson", "mark"), [(TutorialLesson.SHOOT, "c"), (TutorialLesson.STRIKE, "d")]
)
def test_an_arrow_points_at_what_the_lesson_is_about(player, lesson, mark):
    player.arcade.play(GAME, "campaign")
    world = player.rules.world
    world.lessons[:] = [lesson]
    player.wait(0.1)
    (arrow,) = drawn(player, art_facing("arrow", 90))
    assert arrow.x == cell_centre(world.level.find(mark)[0])[0] * TILE


def test_a_lesson_is_given_below_the_shops_unless_thumbs_are_there(player):
    player.arcade.play(GAME, "campaign")
    assert is_panel_low(player.rules.world, is_touch=False)
    assert not is_panel_low(player.rules.world, is_touch=True)


def test_a_boss_on_the_last_row_keeps_its_feet_on_the_screen():
    street = Street("@.......5")
    boss = street.shadow
    boss.at = (9, 14.7)
    boss.previous_at = boss.at
    bodies, _bars = EnemiesView().sprites([boss], with_rims=False)
    [(_depth, (name, _x, y, _is_mirrored))] = bodies
    assert y - CAMERA_TOP + assets.sprite_info(name).box.bottom <= SCREEN.height
