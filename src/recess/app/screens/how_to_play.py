"""A game's tips, with the ways to its tutorial and its keys."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.screens.remapping import Remapping
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame


class HowToPlay(Panel):
    def __init__(
        self, context: Context, game: AnyGame, start_tutorial: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self.heading = _("How to play")
        self._game = game
        self._start_tutorial = start_tutorial

    def widgets(self) -> Sequence[Widget]:
        corner = self.footer.trimmed(left=self.footer.width - 380)
        return [
            self.back_button(self.back_corner),
            Button(
                corner.moved(-396, 0),
                _("Change the keys"),
                self.open(Remapping, self._game),
                icon="shell/icon-keyboard",
            ),
            Button(
                corner, _("Play the tutorial"), self._try_it, icon="shell/icon-play"
            ),
        ]

    def _try_it(self) -> None:
        self.back()
        self._start_tutorial()

    def draw_body(self, canvas: Canvas) -> None:
        for cell, tip in zip(
            self.body.grid(3, 2, gap=14), self._game.tips, strict=False
        ):
            canvas.box(cell, theme.PAPER, 20, theme.TAN, 2)
            picture = cell.inset(8)._replace(height=122)
            canvas.box(picture, theme.PLUM, 14)
            with canvas.moved(*picture.centre):
                tip.draw(canvas)
            canvas.text(
                _(tip.text), cell.trimmed(14, 134, 14, 6), theme.SUMS._replace(size=22)
            )
