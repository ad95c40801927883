"""How to play: a game's tips, with buttons for its tutorial and its keys."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import (
    BODY,
    BUTTON_GAP,
    FOOTER,
    Panel,
    draw_paper_box,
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
TUTORIAL_BUTTON = right_part(FOOTER, 380)
KEYS_BUTTON = TUTORIAL_BUTTON.moved(-TUTORIAL_BUTTON.width - BUTTON_GAP, 0)
MORE_BUTTON = FOOTER._replace(width=KEYS_BUTTON.x - BUTTON_GAP - FOOTER.x)


class HowToPlayScreen(Panel):
    """A game's tips, six to a page, each with a picture and a sentence."""

    def __init__(
        self, context: Context, game: AnyGame, start_tutorial: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.heading = _("How to play")
        self._game = game
        self._start_tutorial = start_tutorial
        self._first_tip = 0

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
        widgets = [self.back_button(self.back_corner), keys, tutorial]
        if len(self._game.tips) > len(TIP_CELLS):
            label = _("More tips") if self._next_first_tip else _("First tips")
            widgets.append(
                Button(MORE_BUTTON, label, self._turn_page, icon="shell/icon-next")
            )
        return widgets

    @property
    def _next_first_tip(self) -> int:
        """The first tip of the next page. The first page follows the last."""
        following = self._first_tip + len(TIP_CELLS)
        return following if following < len(self._game.tips) else 0

    def _turn_page(self) -> None:
        self._first_tip = self._next_first_tip
        self.rebuild()

    def _play_tutorial(self) -> None:
        self.back()
        self._start_tutorial()

    def draw_body(self, canvas: Canvas) -> None:
        tips = self._game.tips[self._first_tip :]
        for cell, tip in zip(TIP_CELLS, tips, strict=False):
            draw_tip(canvas, cell, tip)


def draw_tip(canvas: Canvas, cell: Rect, tip: Tip) -> None:
    draw_paper_box(canvas, cell, radius=20)
    picture = top_part(cell.inset(PICTURE_MARGIN), PICTURE_HEIGHT)
    canvas.box(picture, theme.PLUM, radius=14)
    with canvas.moved(*picture.centre):
        tip.draw(canvas)
    text_area = cell.trimmed(left=14, top=134, right=14, bottom=6)
    canvas.text(_(tip.text), text_area, TIP_STYLE)
