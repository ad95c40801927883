"""The times table as a heat map of a player's own answers, with a round of the facts that they missed."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from recess.app.context import Context
from recess.app.screens.base import Panel, sentences
from recess.app.screens.lessons.skills import Tabs
from recess.app.services.study import Study
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.modes import Mode
from recess.game_api.teaching import Square
from recess.learning.lessons import Lesson
from recess.learning.recall import Recall


class Look(NamedTuple):
    """How one kind of square is named and drawn."""

    label: str
    fill: int
    ink: int
    badge: tuple[tuple[Point, ...], ...] = ()
    """The strokes of a small sign in its corner, so that it is not told by colour alone."""


CLOCK_HANDS = (((0, -4.5), (0, 0.5), (3.5, 0.5)),)
DASH = (((-3.5, 0), (3.5, 0)),)
CROSS = (((-3, -3), (3, 3)), ((-3, 3), (3, -3)))
LOOKS = {
    Recall.RIGHT: Look(N_("Got right"), 0xC4F5DA, theme.INK),
    Recall.SLOW: Look(N_("Right, but slow"), 0x9AD5FF, theme.INK, CLOCK_HANDS),
    Recall.SHAKY: Look(N_("Getting there"), 0xF2A52B, theme.INK, DASH),
    Recall.MISSED: Look(N_("Missed"), theme.BERRY, theme.PAPER, CROSS),
}
GRID_WIDTH = 728
LEGEND_HEIGHT = 200
BUTTON_HEIGHT = 66
BADGE_RADIUS = 7.5
FACT_COLUMNS = 2
FACT_ROWS = 4
"""A round asks no more facts than are listed. They are so few that the tutor comes round to each."""
TROUBLE = {Recall.MISSED: 2, Recall.SHAKY: 1}
TROUBLE_TO_NAME_A_ROW = 4
MOST_ROWS_NAMED = 3
_CELL = theme.LABEL._replace(size=20)


def weak_rows(troubles: Mapping[Square, int]) -> list[int]:
    """The few rows that hold most of the trouble. A fact counts against one row only."""
    left = dict(troubles)
    rows: list[int] = []
    while left and len(rows) < MOST_ROWS_NAMED:
        totals = {
            row: sum(left[each] for each in left if row in each)
            for square in left
            for row in square
        }
        worst = max(totals, key=totals.__getitem__)
        if totals[worst] < TROUBLE_TO_NAME_A_ROW:
            break
        rows.append(worst)
        left = {
            square: trouble for square, trouble in left.items() if worst not in square
        }
    return sorted(rows)


class HeatMap(Panel):
    def __init__(
        self,
        context: Context,
        heading: str,
        tabs: Tabs,
        study: Study,
        play: Callable[[Mode, Lesson], object],
    ) -> None:
        super().__init__(context)
        self.heading = heading
        self._tabs = tabs
        self._study = study
        self._play = play
        self._grid = study.course.fact_grid
        learner = study.history().learner
        self._facts = {
            (a, b): self._grid.question(a, b)
            for a in self._grid.numbers
            for b in self._grid.numbers
        }
        self.recalls = {
            square: recall
            for square, question in self._facts.items()
            if (recall := learner.recall(question.item.fact))
        }
        troubles = {
            (a, b): TROUBLE[recall]
            for (a, b), recall in self.recalls.items()
            if a <= b and recall in TROUBLE
        }
        self.rows = weak_rows(troubles)
        worst_first = sorted(
            troubles,
            key=lambda each: (-troubles[each], set(each).isdisjoint(self.rows)),
        )
        self._to_practise = sorted(worst_first[: FACT_COLUMNS * FACT_ROWS])

    @property
    def _side(self) -> Rect:
        return self.body.trimmed(left=GRID_WIDTH + 20)

    def widgets(self) -> Sequence[Widget]:
        if not self._to_practise:
            return self._tabs(self)
        foot = self._side.trimmed(top=self._side.height - BUTTON_HEIGHT)
        return [
            *self._tabs(self),
            Button(foot, _("Practise these"), self._practise, icon="shell/icon-leaf"),
        ]

    def _practise(self) -> None:
        """Starts an untimed round of the listed facts. It is not put on the map, or made the lesson."""
        course = self._study.course
        lesson = course.find(self._grid.lesson_name(self._to_practise))
        self.back()
        self._play(self._study.game.mode(course.untimed_mode), lesson)

    @property
    def _advice(self) -> str:
        if self.rows:
            names = ", ".join(f"{self._grid.sign}{row}" for row in self.rows)
            return _("Most worth practising: {rows}").format(rows=names)
        if self._to_practise:
            return _("Worth practising:")
        if self.recalls:
            return _("No fact so far needs extra practice.")
        return _("Play a times-table lesson, and the squares will fill in.")

    def narrate(self) -> Narration:
        offered = "; ".join(map(self._written, self._to_practise))
        parts = [self.heading, self._advice, offered]
        for kind, look in reversed(LOOKS.items()):
            squares = [
                (a, b)
                for (a, b), recall in self.recalls.items()
                if a <= b and recall is kind
            ]
            if squares:
                parts.append(
                    f"{_(look.label)}: {'; '.join(self._facts[each].solved for each in squares)}"
                )
        return Narration(sentences(parts), self.menu.focused.spoken)

    def _written(self, square: Square) -> str:
        return f"{square[0]} {self._grid.sign} {square[1]}"

    def draw_body(self, canvas: Canvas) -> None:
        self._draw_grid(canvas)
        self._draw_legend(canvas)
        self._draw_advice(canvas)

    def _draw_grid(self, canvas: Canvas) -> None:
        numbers = self._grid.numbers
        size = len(numbers) + 1
        cells = iter(self.body._replace(width=GRID_WIDTH).grid(size, size, gap=3))
        _draw_head(canvas, next(cells), self._grid.sign, is_named=False)
        for column in numbers:
            _draw_head(canvas, next(cells), str(column), column in self.rows)
        for row in numbers:
            _draw_head(canvas, next(cells), str(row), row in self.rows)
            for column in numbers:
                answer = str(self._facts[row, column].answer)
                _draw_square(
                    canvas, next(cells), self.recalls.get((row, column)), answer
                )

    def _draw_legend(self, canvas: Canvas) -> None:
        labels = {recall: _(look.label) for recall, look in LOOKS.items()} | {
            None: _("Not asked yet")
        }
        rows = self._side._replace(height=LEGEND_HEIGHT).rows(len(labels), gap=6)
        for row, (recall, label) in zip(rows, labels.items(), strict=True):
            _draw_square(canvas, row._replace(width=53), recall, "")
            canvas.text(label, row.trimmed(left=68), theme.SUMS, LEFT)

    def _draw_advice(self, canvas: Canvas) -> None:
        note = self._side.trimmed(top=LEGEND_HEIGHT + 8)
        if not self._to_practise:
            canvas.box(note, theme.SAND, 22)
            canvas.text(self._advice, note.inset(18, 12), theme.SUMS._replace(size=28))
            return
        note = note.trimmed(bottom=BUTTON_HEIGHT + 10)
        canvas.box(note, theme.SAND, 22)
        canvas.text(
            self._advice,
            note.inset(34, 6)._replace(height=58),
            theme.SUMS._replace(size=22),
        )
        cells = note.trimmed(14, 66, 14, 10).grid(FACT_COLUMNS, FACT_ROWS, gap=4)
        for cell, square in zip(cells, self._to_practise, strict=False):
            canvas.text(self._written(square), cell, theme.SUMS)


def _draw_head(canvas: Canvas, cell: Rect, text: str, is_named: bool) -> None:
    if is_named:
        canvas.box(cell, theme.GOLD, 8, theme.INK, 3)
    else:
        canvas.box(cell, theme.PLUM, 8)
    canvas.text(
        text,
        cell,
        _CELL._replace(size=22, colour=theme.INK if is_named else theme.CREAM),
    )


def _draw_square(
    canvas: Canvas, cell: Rect, recall: Recall | None, answer: str
) -> None:
    if recall is None:
        canvas.circle(cell.centre, 4, theme.TAN)
        return
    look = LOOKS[recall]
    canvas.box(cell, look.fill, 8, theme.INK, 1)
    canvas.text(answer, cell.moved(-2, 2), _CELL._replace(colour=look.ink))
    if look.badge:
        with canvas.moved(cell.right - 6, cell.y + 6):
            canvas.circle((0, 0), BADGE_RADIUS, theme.PAPER, theme.INK, 1.5)
            for stroke in look.badge:
                canvas.line(stroke, theme.INK, 2)
