"""A panel that stays on the screen while slow work holds up the frames."""

from collections.abc import Callable

from recess.app.context import Context
from recess.app.screens.base import Panel, sentences
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme

SHOWN_FIRST_SECONDS = 0.4


class Busy(Panel):
    """Shows itself, then does some work and closes. It has no buttons."""

    frame = Rect(290, 220, 700, 280)
    needs_every_frame = True

    def __init__(self, context: Context, work: Callable[[], None]) -> None:
        super().__init__(context)
        self.heading = _("One moment")
        self._words = _("That is a lot of progress. This may take a minute.")
        self._work = work

    def refresh(self) -> None:
        pass

    def handle(self, event: Input) -> None:
        pass

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self.age >= SHOWN_FIRST_SECONDS:
            self.back()
            self._work()

    def narrate(self) -> Narration:
        return Narration(sentences([self.heading, self._words]))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill_screen(theme.INK, 0.5)
        self.draw_content(canvas)

    def draw_body(self, canvas: Canvas) -> None:
        room = self.frame.trimmed(32, 48, 32, 24)
        canvas.sprite("shell/icon-clock", (room.x + 80, room.centre[1]), 2.4)
        canvas.text(self._words, room.trimmed(left=170), theme.SENTENCE)
