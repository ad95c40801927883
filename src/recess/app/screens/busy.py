"""A dialog that stays on the screen while slow work holds up the frames."""

from collections.abc import Callable

from recess.app.context import Context
from recess.app.screens.base import VEIL_ALPHA, Panel, join_sentences
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme

SECONDS_BEFORE_WORK = 0.4

FRAME = Rect(290, 220, 700, 280)
CONTENT = FRAME.trimmed(left=32, top=48, right=32, bottom=24)
CLOCK_AT = (CONTENT.x + 80, CONTENT.centre[1])
TEXT_AREA = CONTENT.trimmed(left=170)


class BusyDialog(Panel):
    """Shows itself, then does some work and closes. It has no buttons."""

    frame = FRAME
    needs_every_frame = True

    def __init__(self, context: Context, work: Callable[[], None]) -> None:
        super().__init__(context)
        self.heading = _("One moment")
        self._text = _("That is a lot of progress. This may take a minute.")
        self._work = work

    def refresh(self) -> None:
        pass

    def handle(self, event: Input) -> None:
        pass

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.age >= SECONDS_BEFORE_WORK:
            self.back()
            self._work()

    def narrate(self) -> Narration:
        return Narration(join_sentences([self.heading, self._text]))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill_screen(theme.INK, VEIL_ALPHA)
        self.draw_content(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.sprite("shell/icon-clock", CLOCK_AT, scale=2.4)
        canvas.text(self._text, TEXT_AREA, theme.SENTENCE)
