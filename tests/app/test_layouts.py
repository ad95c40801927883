"""Every screen, with plain text and with text that is both larger and longer."""

import re
from functools import cache
from itertools import combinations

import pytest

from recess.app.screens.hub import CARD_AREA
from recess.app.widgets.card_button import card_rects
from recess.cli.dev.shots import SCREENS, has, stage
from recess.engine import i18n
from recess.engine.graphics import contrast
from recess.engine.graphics.display_list import SCREEN, Text, flatten
from recess.engine.graphics.text import MIN_TEXT_SIZE
from recess.engine.ui import theme
from recess.game_api.balance import BotRun
from recess.games import catalogue
from recess.platforms.desktop.offscreen import Offscreen
from recess.platforms.headless import advance_undrawn, start_bot
from tests.support.player import Player
from tests.support.pseudo_locale import PseudoLocale
from tests.support.sums import extent, texts
from tests.support.text_visibility import SIZES, damaged_texts

pytestmark = pytest.mark.pixels

SCREENS_OF_NO_GAME = (
    "hub",
    "returning",
    "daily",
    "players",
    "new-player",
    "transfer",
    "merge",
    "settings",
    "sight-and-sound",
    "controls",
    "key-prompt",
    "error",
)
ALL_SCREENS = [
    *SCREENS_OF_NO_GAME,
    *(
        f"{game.id}/{each}"
        for game in catalogue.games()
        for each in SCREENS
        if has(game, each) and each not in SCREENS_OF_NO_GAME
    ),
]
every_screen = pytest.mark.parametrize("screen", ALL_SCREENS, indirect=True)
UNTRANSLATED = re.compile(
    r"[^a-zA-Z]*|.|abc|[LR][BT]|\d+k|Fox|Owl|Frog|Cat|Panda|Robot|errors/.*"
    r"|[\d.]+ [WVA]|((True|False|Error|AND|OR|NOT|=) ?)+"
)
staged = cache(stage)


@pytest.fixture(scope="module")
def screen(request):
    """A screen's name. The scope groups its tests, so that it is staged only once."""
    return request.param


@every_screen
@pytest.mark.parametrize(
    "is_stretched", [False, True], ids=["plain", "larger-and-longer"]
)
def test_text_is_whole_legible_on_screen_and_clear_of_other_text(screen, is_stretched):
    if is_stretched:
        i18n.set_catalogue(PseudoLocale())
    arcade = stage(screen) if is_stretched else staged(screen)
    arcade.context.change_settings(larger_text=is_stretched)
    canvas = arcade.draw()
    lines = texts(canvas)
    assert canvas.clipped_texts == []
    assert [op.text for op in lines if op.size < MIN_TEXT_SIZE] == []
    assert [op.text for op in lines if "\ufffd" in op.text] == []
    for op in lines:
        assert op.x >= 0, op.text
        assert op.x + op.width <= SCREEN.width, op.text
        assert op.y < SCREEN.height, op.text
    for first, second in combinations(lines, 2):
        assert not extent(first).overlaps(extent(second)), (first.text, second.text)
    if is_stretched:
        unaccented = [op.text for op in lines if op.text.isascii()]
        assert [text for text in unaccented if not UNTRANSLATED.fullmatch(text)] == []


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        (game, mode)
        for game in catalogue.games()
        for mode in (*game.modes, game.tutorial)
    ],
    ids=lambda each: each.id,
)
def test_larger_and_longer_text_is_never_clipped_during_play(player, game, mode):
    i18n.set_catalogue(PseudoLocale())
    player.context.change_settings(larger_text=True)
    play = start_bot(player.arcade, game, BotRun(mode.id, "novice"), "2")
    while player.scene is play:
        advance_undrawn(player.arcade, 1)
        assert player.arcade.draw().clipped_texts == []


@every_screen
def test_no_text_is_cut_hidden_or_short_of_a_glyph_at_any_size(screen):
    ops = staged(screen).draw().ops
    assert {size: lost for size in SIZES if (lost := damaged_texts(ops, size))} == {}


@pytest.mark.parametrize("screen", [*ALL_SCREENS, *catalogue.GAME_IDS], indirect=True)
@pytest.mark.parametrize(("high_contrast", "min_ratio"), [(False, 4.5), (True, 7)])
def test_text_has_contrast_with_what_is_drawn_behind_it(
    screen, high_contrast, min_ratio
):
    arcade = staged(screen)
    picture = Offscreen((1280, 720))
    arcade.context.change_settings(high_contrast=high_contrast)
    canvas = arcade.draw()
    arcade.context.change_settings(high_contrast=False)
    picture.paint([op for op in flatten(canvas.ops) if not isinstance(op, Text)])
    for op in texts(canvas):
        if op.outline_width:
            behind = op.outline
        else:
            behind = int(picture.surface.get_at(extent(op).centre)) >> 8
        assert contrast.contrast_ratio(op.colour, behind) >= min_ratio, op.text


@every_screen
def test_every_control_can_be_reached_by_arrows_and_is_large_enough_to_tap(screen):
    player = Player()
    player.arcade = staged(screen)
    widgets = player.scene.menu.widgets
    reached = player.routes()
    assert [widget.label for widget in widgets if widget not in reached] == []
    for widget in widgets:
        shorter_side = min(widget.rect.width, widget.rect.height)
        assert shorter_side >= theme.MIN_TOUCH_SIZE, widget.label
    for first, second in combinations(widgets, 2):
        assert not first.rect.overlaps(second.rect), (first.label, second.label)


def test_wasd_and_tab_move_the_focus_as_arrows_do(player):
    player.click("Math Apocalypse", "Guest")
    seen = []
    for code in ("KeyS", "ArrowDown", "KeyW", "Tab"):
        player.press(code)
        seen.append(player.scene.menu.focused.label)
    assert seen == ["Endless", "Sprint", "Endless", "Sprint"]


@pytest.mark.parametrize("count", range(1, 7))
def test_the_hub_has_room_for_up_to_six_cards(count):
    rects = card_rects(count, CARD_AREA)
    assert len(rects) == count
    bounds = CARD_AREA.inset(-1)
    for rect in rects:
        assert bounds.contains((rect.x, rect.y))
        assert bounds.contains((rect.right, rect.bottom))
    assert not any(one.overlaps(other) for one, other in combinations(rects, 2))
