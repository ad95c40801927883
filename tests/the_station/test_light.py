"""What the screen shows of the lit, the explored and the unknown."""

from io import BytesIO

import pytest
from PIL import Image, ImageStat

from recess.cli.dev.shots import photograph
from recess.engine import i18n
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.graphics.display_list import Box, Text, flatten
from recess.games.the_station.content import plan as marks
from recess.games.the_station.content.floors import FLOORS
from recess.games.the_station.layout import FOCUS, TILE_HEIGHT, TILE_WIDTH, ZOOM
from recess.games.the_station.view import chart
from tests.support.pseudo import PseudoLocale


def brightness(player, at, cell):
    player.rules.floor.hero.at = at
    player.wait(1)
    x = FOCUS[0] + (cell[0] + 0.5 - at[0]) * TILE_WIDTH * ZOOM
    y = FOCUS[1] + (cell[1] + 0.3 - at[1]) * TILE_HEIGHT * ZOOM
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
    chart.draw_map(canvas, plan, plan.find(marks.WALL_MAP)[0], "", seen=False)
    ops = list(flatten(canvas.ops))
    rows = [op for op in ops if isinstance(op, Box) and op.fill in chart.TINTS.values()]
    names = [op for op in ops if isinstance(op, Text) and op.y < chart.MAP.bottom - 54]
    assert names
    for name in names:
        under = [row for row in rows if row.y <= name.y <= row.y + row.height]
        assert any(
            row.x <= name.x and name.x + name.width <= row.x + row.width
            for row in under
        )
