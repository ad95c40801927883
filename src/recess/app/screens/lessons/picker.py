"""Where a teacher chooses exact facts, and sees what they will look like."""

from collections.abc import Sequence
from functools import partial

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.screens.lessons.card import examples
from recess.app.services.study import Study
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.teaching import PickerRow
from recess.learning.lessons import Lesson

TITLE_WIDTH = 180
ROW_HEIGHT = 68
ROW_GAP = 20
EXAMPLES = 4


class FactPicker(Panel):
    def __init__(self, context: Context, study: Study) -> None:
        super().__init__(context)
        self.heading = _("Choose facts")
        self._study = study
        self._rows = study.course.picker
        self._chosen = {id for row in self._rows for id in row.chosen}
        self._lesson: Lesson | None = None
        self._hint = ""
        self._examples = [""]
        self.menu.index = list(self._rows[0].labels).index(self._rows[0].chosen[0])

    def _row(self, index: int) -> Rect:
        return self.body._replace(
            y=self.body.y + index * (ROW_HEIGHT + ROW_GAP), height=ROW_HEIGHT
        )

    def widgets(self) -> Sequence[Widget]:
        self._hint = next(
            (_(row.hint) for row in self._rows if not self._chosen & row.labels.keys()),
            "",
        )
        name = self._study.course.lesson_name(self._chosen)
        self._lesson = None if self._hint else self._study.course.find(name)
        self._examples = (
            [each.text for each in examples(self._lesson, EXAMPLES)]
            if self._lesson
            else []
        )
        switches = [
            Button(
                cell,
                _(label),
                partial(self._switch, row, id),
                group=_(row.title),
                chosen=id in self._chosen,
                sound="shell/key",
            )
            for index, row in enumerate(self._rows)
            for cell, (id, label) in zip(
                self._row(index)
                .trimmed(left=TITLE_WIDTH)
                .columns(len(row.labels), gap=12),
                row.labels.items(),
                strict=True,
            )
        ]
        done = Button(
            self.footer.trimmed(left=self.footer.width - 260),
            _("Done"),
            self._finish,
            icon="shell/icon-check",
        )
        return [*switches, done, self.back_button(self.back_corner)]

    def _switch(self, row: PickerRow, id: str) -> None:
        self._chosen = (
            self._chosen - row.labels.keys() if row.only_one else self._chosen
        ) ^ {id}
        self.refresh()

    def _finish(self) -> None:
        if self._lesson is None:
            self.context.speaker.play("shell/deny")
            return
        self._study.choose(self._study.add_named(self._lesson.id))
        self.back()

    def draw_body(self, canvas: Canvas) -> None:
        for index, row in enumerate(self._rows):
            canvas.text(
                _(row.title),
                self._row(index)._replace(width=TITLE_WIDTH - 14),
                theme.LABEL,
                LEFT,
            )
        preview = self.body.trimmed(top=len(self._rows) * (ROW_HEIGHT + ROW_GAP))
        canvas.box(preview, theme.PLUM, 22)
        if self._lesson is None:
            canvas.text(self._hint, preview.inset(20), theme.HEADING._replace(size=30))
            return
        for cell, text in zip(
            preview.trimmed(16, 16, 16, 56).columns(EXAMPLES, gap=14),
            self._examples,
            strict=False,
        ):
            canvas.box(cell, theme.CREAM, 16, theme.INK, 3)
            canvas.text(text, cell.inset(12, 8), theme.LABEL._replace(size=34))
        words = _("Its name, for a link or a worksheet: {name}").format(
            name=self._lesson.id
        )
        canvas.text(
            words,
            preview.trimmed(16, 88, 16, 4),
            theme.CAPTION._replace(size=20, colour=theme.LILAC),
        )
