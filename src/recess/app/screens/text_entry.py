"""Panels that ask for a line of text, with an on-screen keyboard."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import BODY, FOOTER, Panel, right_part
from recess.app.services.formatting import format_date
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input, Typed
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import TYPING_KEYS
from recess.engine.ui.text_field import TextField
from recess.engine.ui.widgets import Button, Widget

MAX_CODE_LENGTH = 24

FIELD = Rect(330, 100, 620, 76)
ERROR_LINE = Rect(BODY.x + 20, FIELD.bottom + 6, BODY.width - 40, 28)
ERROR_STYLE = theme.NOTE._replace(colour=theme.BERRY)
EXTRAS_ROW = Rect(BODY.x, 216, BODY.width, 88)
"""A subclass may use this row, which is between the field and the keyboard."""
KEYBOARD = BODY.trimmed(top=218)
DONE_BUTTON = right_part(FOOTER, 260)
CODE_EXPLANATION = EXTRAS_ROW.inset(dx=40, dy=-8).moved(0, -4)


class TextEntryPanel(Panel):
    """A text field and a keyboard. A subclass checks the text, and accepts it."""

    bindings = TYPING_KEYS
    hint = ""
    """This is shown in the field while it is empty."""

    def __init__(
        self, context: Context, text: str, max_length: int, capitalises: bool
    ) -> None:
        super().__init__(context)
        self.field = TextField(text, max_length, self.on_changed, capitalises)
        self._error: str | None = None

    def extra_widgets(self) -> Sequence[Widget]:
        """Make the widgets that belong in `EXTRAS_ROW`."""
        return ()

    def error_for(self, text: str) -> str | None:
        """Return the reason why a text cannot be accepted, if there is one."""
        return None

    def accept(self, text: str) -> None:
        """Called when Done is pressed with a text that has no error."""
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        return [
            Button(DONE_BUTTON, _("Done"), self._submit, icon="shell/icon-check"),
            *self.extra_widgets(),
            *self.field.keys(KEYBOARD),
            self.back_button(self.back_corner),
        ]

    def on_changed(self) -> None:
        self._error = None
        self.refresh()

    def handle(self, event: Input) -> None:
        if not self.field.handle(event):
            super().handle(event)
            return
        self.context.speaker.play("shell/key")
        if isinstance(event, Typed):
            # Someone at a real keyboard expects Enter to press Done.
            self.menu.index = 0

    def _submit(self) -> None:
        self._error = self.error_for(self.field.value)
        if self._error:
            self.context.speaker.play("shell/deny")
        else:
            self.accept(self.field.value)

    def draw_body(self, canvas: Canvas) -> None:
        self.field.draw(canvas, FIELD, self.hint)
        if self._error:
            canvas.text(self._error, ERROR_LINE, ERROR_STYLE)


class ContestCodeScreen(TextEntryPanel):
    """Asks for the seed of a shared round.

    It suggests today's date, which a class already has in common.
    """

    def __init__(
        self, context: Context, start: Callable[[str], None], lesson_title: str = ""
    ) -> None:
        super().__init__(context, "", MAX_CODE_LENGTH, capitalises=False)
        self.heading = _("Contest code")
        self.hint = format_date(int(context.now()))
        self._start = start
        self._lesson_title = lesson_title

    def accept(self, text: str) -> None:
        self.back()
        self._start(text or self.hint)

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        text = _(
            "Everyone with the same code plays the same round. "
            "Agree on a word, or keep today’s date."
        )
        if self._lesson_title:
            reminder = _("You all need this lesson: {lesson}")
            text += " " + reminder.format(lesson=self._lesson_title)
        canvas.text(text, CODE_EXPLANATION, theme.SUMS)
