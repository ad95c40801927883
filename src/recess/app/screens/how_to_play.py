"""How to play: a game's tips, with buttons for its tutorial and its keys."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import (
    BODY,
    BUTTON_GAP,
    FOOTER,
    ICON_BUTTON_WIDTH,
    Panel,
    draw_paper_box,
    left_part,
    right_part,
    top_part,
)
from recess.app.screens.key_remapping import RemappingScreen
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame
from recess.game_api.view import Tip

TIP_CELLS = BODY.grid(columns=3, rows=2, gap=14)
TIP_STYLE = theme.SUMS._replace(size=22)
PICTURE_MARGIN = 8
PICTURE_HEIGHT = 122
PAGER_WIDTH = 250
TUTORIAL_BUTTON = right_part(FOOTER, 350)
KEYS_BUTTON = TUTORIAL_BUTTON.moved(-TUTORIAL_BUTTON.width - BUTTON_GAP, 0)
PAGER = left_part(FOOTER.trimmed(left=ICON_BUTTON_WIDTH + BUTTON_GAP), PAGER_WIDTH)


class HowToPlayScreen(Panel):
    """A game's tips, six to a page, each with a picture and a sentence."""

    def __init__(
        self, context: Context, game: AnyGame, start_tutorial: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.heading = _("How to play")
        self._game = game
        self._start_tutorial = start_tutorial
        self._tips = self.paged(game.tips, len(TIP_CELLS), PAGER)

    def widgets(self) -> Sequence[Widget]:
        keys = Button(
            KEYS_BUTTON,
            _("Change the keys"),
            self.opener(RemappingScreen, self._game),
            icon="shell/icon-keyboard",
        )
        tutorial = Button(
            TUTORIAL_BUTTON,
            _("Play the tutorial"),
            self._play_tutorial,
            icon="shell/icon-play",
        )
        pages = self._tips.buttons()
        back = self.icon_back_button() if pages else self.back_button(self.back_corner)
        return [back, *pages, keys, tutorial]

    def _play_tutorial(self) -> None:
        self.back()
        self._start_tutorial()

    def draw_body(self, canvas: Canvas) -> None:
        self._tips.draw(canvas)
        for cell, tip in zip(TIP_CELLS, self._tips.shown, strict=False):
            draw_tip(canvas, cell, tip)


def draw_tip(canvas: Canvas, cell: Rect, tip: Tip) -> None:
    draw_paper_box(canvas, cell, radius=20)
    picture = top_part(cell.inset(PICTURE_MARGIN), PICTURE_HEIGHT)
    canvas.box(picture, theme.PLUM, radius=14)
    with canvas.moved(*picture.centre):
        tip.draw(canvas)
    text_area = cell.trimmed(left=14, top=134, right=14, bottom=6)
    canvas.text(_(tip.text), text_area, TIP_STYLE)
