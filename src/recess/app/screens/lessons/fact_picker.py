"""The screen on which a teacher makes a lesson by choosing exact facts."""

from collections.abc import Sequence
from functools import partial

from recess.app.context import Context
from recess.app.screens.base import BODY, FOOTER, Panel, left_part, right_part, top_part
from recess.app.screens.lessons.lesson_details import example_texts
from recess.app.services.study import Study
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.teaching import PickerRow
from recess.learning.lessons import Lesson

ROW_HEIGHT = 68
ROW_SPACING = 88
TITLE_WIDTH = 166
SWITCHES_X = 180
DONE_BUTTON = right_part(FOOTER, 260)

EXAMPLE_COUNT = 4
EXAMPLE_STYLE = theme.LABEL._replace(size=34)
HINT_STYLE = theme.HEADING._replace(size=30)
NAME_STYLE = theme.CAPTION._replace(size=20, colour=theme.LILAC)


def _row_rect(index: int) -> Rect:
    return top_part(BODY, ROW_HEIGHT).moved(0, index * ROW_SPACING)


class FactPickerScreen(Panel):
    """Rows of switches, above a preview of the questions that they will give."""

    def __init__(self, context: Context, study: Study) -> None:
        super().__init__(context)
        self.heading = _("Choose facts")
        self._study = study
        self._rows = study.course.picker
        self._chosen_ids = {each for row in self._rows for each in row.chosen}
        self._lesson: Lesson | None = None
        """This is None while some row has nothing chosen. `_hint` then says which."""
        self._hint = ""
        self._examples: list[str] = []
        first_row = self._rows[0]
        self.menu.index = list(first_row.labels).index(first_row.chosen[0])

    def widgets(self) -> Sequence[Widget]:
        self._update_preview()
        switches = []
        for index, row in enumerate(self._rows):
            switches += self._switches(_row_rect(index).trimmed(left=SWITCHES_X), row)
        done = Button(DONE_BUTTON, _("Done"), self._finish, icon="shell/icon-check")
        return [*switches, done, self.back_button(self.back_corner)]

    def _update_preview(self) -> None:
        empty = [row for row in self._rows if self._chosen_ids.isdisjoint(row.labels)]
        self._hint = _(empty[0].hint) if empty else ""
        if self._hint:
            self._lesson = None
            self._examples = []
        else:
            course = self._study.course
            self._lesson = course.find(course.lesson_name(self._chosen_ids))
            self._examples = example_texts(self._lesson, EXAMPLE_COUNT)

    def _switches(self, area: Rect, row: PickerRow) -> list[Button]:
        cells = area.columns(len(row.labels), gap=12)
        return [
            Button(
                cell,
                _(label),
                partial(self._toggle, row, switch_id),
                group=_(row.title),
                chosen=switch_id in self._chosen_ids,
                sound="shell/key",
            )
            for cell, (switch_id, label) in zip(cells, row.labels.items(), strict=True)
        ]

    def _toggle(self, row: PickerRow, switch_id: str) -> None:
        if row.only_one:
            self._chosen_ids.difference_update(row.labels)
        self._chosen_ids ^= {switch_id}
        self.refresh()

    def _finish(self) -> None:
        if self._lesson is None:
            self.context.speaker.play("shell/deny")
            return
        self._study.choose(self._study.add_named(self._lesson.id))
        self.back()

    def draw_body(self, canvas: Canvas) -> None:
        for index, row in enumerate(self._rows):
            title_area = left_part(_row_rect(index), TITLE_WIDTH)
            canvas.text(_(row.title), title_area, theme.LABEL, LEFT)
        preview = BODY.trimmed(top=len(self._rows) * ROW_SPACING)
        canvas.box(preview, theme.PLUM, radius=22)
        if self._lesson is None:
            canvas.text(self._hint, preview.inset(dx=20), HINT_STYLE)
        else:
            self._draw_preview(canvas, preview, self._lesson)

    def _draw_preview(self, canvas: Canvas, area: Rect, lesson: Lesson) -> None:
        row = area.trimmed(left=16, top=16, right=16, bottom=56)
        cells = row.columns(EXAMPLE_COUNT, gap=14)
        for cell, text in zip(cells, self._examples, strict=False):
            canvas.box(cell, theme.CREAM, radius=16, edge=theme.INK, edge_width=3)
            canvas.text(text, cell.inset(dx=12, dy=8), EXAMPLE_STYLE)
        name = _("Its name, for a link or a worksheet: {name}").format(name=lesson.id)
        canvas.text(name, area.trimmed(left=16, top=88, right=16, bottom=4), NAME_STYLE)
