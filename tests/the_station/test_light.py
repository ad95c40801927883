"""What the screen shows of the lit, the explored and the unknown."""

from io import BytesIO

import pytest
from PIL import Image, ImageStat

from recess.cli.dev.shots import photograph
from recess.engine import i18n
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.graphics.display_list import Box, Text, flatten
from recess.games.the_station.content import map_symbols
from recess.games.the_station.content.levels import FLOORS
from recess.games.the_station.layout import CAMERA_FOCUS, TILE_HEIGHT, TILE_WIDTH, ZOOM
from recess.games.the_station.view import wall_map
from tests.support.pseudo_locale import PseudoLocale


def brightness(player, at, cell):
    player.rules.floor.player.at = at
    player.wait(1)
    x = CAMERA_FOCUS[0] + (cell[0] + 0.5 - at[0]) * TILE_WIDTH * ZOOM
    y = CAMERA_FOCUS[1] + (cell[1] + 0.3 - at[1]) * TILE_HEIGHT * ZOOM
    picture = Image.open(BytesIO(photograph(player.arcade, (1280, 720)))).convert("L")
    return ImageStat.Stat(picture.crop((x - 20, y - 20, x + 20, y + 20))).median[0]


def test_a_tile_is_dark_until_it_is_seen_and_is_remembered_dimly(aboard):
    aboard.rules.floor.zombies.clear()
    unknown, lit, remembered = (
        brightness(aboard, (x, 7.5), (12, 7)) for x in (8.5, 11.5, 8.5)
    )
    assert unknown + 8 < remembered < lit / 2


def test_a_known_tile_behind_a_wall_is_in_shadow(aboard):
    lit = brightness(aboard, (5.5, 3.5), (4, 4))
    assert brightness(aboard, (5.5, 7.1), (5, 5)) < lit / 2


@pytest.mark.parametrize("strained", [False, True])
@pytest.mark.parametrize("plan", FLOORS, ids=lambda plan: plan.number)
def test_a_rooms_name_stays_within_it_on_the_map(plan, strained):
    if strained:
        i18n.set_catalogue(PseudoLocale())
    canvas = Canvas(LARGER_TEXT if strained else 1)
    wall_map.draw_wall_map(
        canvas, plan, plan.find(map_symbols.WALL_MAP)[0], "", is_spotted=False
    )
    ops = list(flatten(canvas.ops))
    colours = wall_map.ROOM_COLOURS.values()
    rows = [op for op in ops if isinstance(op, Box) and op.fill in colours]
    names = [op for op in ops if isinstance(op, Text) and op.y < wall_map.FOOTER.y]
    assert names
    for name in names:
        under = [row for row in rows if row.y <= name.y <= row.y + row.height]
        assert any(
            row.x <= name.x and name.x + name.width <= row.x + row.width
            for row in under
        )
