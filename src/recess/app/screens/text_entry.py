"""Panels that ask for a line of text."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.services.formatting import day
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input, Typed
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import TYPING_KEYS
from recess.engine.ui.text_field import TextField
from recess.engine.ui.widgets import Button, Widget

LONGEST_CODE = 24


class EntryPanel(Panel):
    bindings = TYPING_KEYS
    hint = ""
    field_rect = Rect(330, 100, 620, 76)

    def __init__(
        self, context: Context, text: str, limit: int, capitalises: bool
    ) -> None:
        super().__init__(context)
        self.field = TextField(text, limit, self.changed, capitalises)
        self._objection: str | None = None

    @property
    def middle_row(self) -> Rect:
        return Rect(self.body.x, 216, self.body.width, 88)

    def extras(self, row: Rect) -> Sequence[Widget]:
        return ()

    def objection(self, text: str) -> str | None:
        raise NotImplementedError

    def accept(self, text: str) -> None:
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        done = self.footer.trimmed(left=self.footer.width - 260)
        return [
            Button(done, _("Done"), self._finish, icon="shell/icon-check"),
            *self.extras(self.middle_row),
            *self.field.keys(self.body.trimmed(top=218)),
            self.back_button(self.back_corner),
        ]

    def changed(self) -> None:
        self._objection = None
        self.refresh()

    def handle(self, event: Input) -> None:
        if not self.field.handle(event):
            super().handle(event)
            return
        self.context.speaker.play("shell/key")
        if isinstance(event, Typed):
            self.menu.index = 0  # Someone at a real keyboard expects Enter to finish.

    def _finish(self) -> None:
        self._objection = self.objection(self.field.value)
        if self._objection:
            self.context.speaker.play("shell/deny")
        else:
            self.accept(self.field.value)

    def draw_body(self, canvas: Canvas) -> None:
        self.field.draw(canvas, self.field_rect, self.hint)
        if self._objection:
            line = Rect(
                self.body.x + 20, self.field_rect.bottom + 6, self.body.width - 40, 28
            )
            canvas.text(self._objection, line, theme.NOTE._replace(colour=theme.BERRY))


class ContestCode(EntryPanel):
    """Asks for the seed of a shared round. It starts as today's date, which a class already has in common."""

    def __init__(
        self, context: Context, start: Callable[[str], None], lesson: str = ""
    ) -> None:
        self._suggestion = day(int(context.now()))
        super().__init__(context, "", LONGEST_CODE, capitalises=False)
        self.heading = _("Contest code")
        self.hint = self._suggestion
        self._start = start
        self._lesson = lesson

    def objection(self, text: str) -> str | None:
        return None

    def accept(self, text: str) -> None:
        self.back()
        self._start(text or self._suggestion)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        sentence = _(
            "Everyone with the same code plays the same round. Agree on a word, or keep today’s date."
        )
        if self._lesson:
            sentence += " " + _("You all need this lesson: {lesson}").format(
                lesson=self._lesson
            )
        canvas.text(sentence, self.middle_row.inset(40, -8).moved(0, -4), theme.SUMS)
