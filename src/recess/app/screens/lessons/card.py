"""One lesson: what it asks, how its stars are earned, and the ways into it."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import Choice, Message, Panel
from recess.app.screens.lessons.report import TestReport
from recess.app.services.study import Study
from recess.app.widgets.stars import draw_stars
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.graphics.text import shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rng import Rng
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.learning.lessons import OWN_GRADE, STAR_ACCURACIES, Lesson, assessment_of
from recess.learning.questions import Question

EXAMPLES = 5


def examples(lesson: Lesson, count: int) -> list[Question]:
    """No two alike, so a very small lesson has fewer."""
    return list(
        {
            each.text: each for each in lesson.sample(count, Rng(lesson.id, "examples"))
        }.values()
    )


class LessonCard(Panel):
    frame = Rect(120, 66, 1040, 616)

    def __init__(
        self,
        context: Context,
        study: Study,
        lesson: Lesson,
        play: Callable[[], None],
        leave_map: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self.heading = lesson.title
        self._study = study
        self._lesson = lesson
        self._play = play
        self._leave_map = leave_map
        self._examples = examples(lesson, EXAMPLES)
        self._stars = study.stars().get(lesson.id, 0)

    def widgets(self) -> Sequence[Widget]:
        choices: list[Choice] = [
            (_("Play"), "shell/icon-play", lambda: self._choose(self._play)),
            (
                _("Other modes"),
                "shell/icon-leaf",
                lambda: self._choose(self._leave_map),
            ),
            (
                _("Tests"),
                "shell/icon-test",
                self.open(TestReport, self._study, assessment_of(self._lesson)),
            ),
        ]
        back = self.footer._replace(width=76)
        cells = self.footer.trimmed(
            left=92, right=92 * (self._lesson.grade == OWN_GRADE)
        ).columns(3, gap=16)
        buttons = [
            Button(cell, label, act, icon=icon)
            for cell, (label, icon, act) in zip(cells, choices, strict=True)
        ]
        if self._lesson.grade == OWN_GRADE:
            bin = self.footer.trimmed(left=self.footer.width - 76)
            buttons.append(
                Button(
                    bin,
                    _("Remove"),
                    self._offer_removal,
                    icon="shell/icon-delete",
                    icon_only=True,
                )
            )
        return [*buttons, self.back_button(back, icon_only=True)]

    def _choose(self, then: Callable[[], None]) -> None:
        self._study.choose(self._lesson)
        self.back()
        then()

    def _offer_removal(self) -> None:
        choices: list[Choice] = [
            (_("Keep it"), "shell/icon-back", lambda: None),
            (_("Remove"), "shell/icon-delete", self._remove),
        ]
        lines = [
            self._lesson.title,
            _("It will leave the map for every player. Scores and answers are kept."),
        ]
        self.open(
            Message,
            _("Remove this lesson?"),
            self._study.course.island_sprite(OWN_GRADE, 0),
            lines,
            choices,
        )()

    def _remove(self) -> None:
        self._study.remove(self._lesson)
        self.back()

    def draw_body(self, canvas: Canvas) -> None:
        left = self.body._replace(width=500)
        right = self.body.trimmed(left=520)
        own = self._lesson.grade == OWN_GRADE
        title = _("Questions like these") if own else _("From stage 1 to stage 5")
        canvas.text(
            title,
            left._replace(height=34).moved(8, -4),
            theme.SUMS._replace(colour=theme.DUSK),
            LEFT,
        )
        for row, question in zip(
            left.trimmed(top=38).rows(EXAMPLES, gap=10), self._examples, strict=False
        ):
            canvas.box(row, theme.PAPER, 18, theme.TAN, 2)
            canvas.text(question.text, row.inset(16, 8), theme.LABEL._replace(size=34))

        board = right._replace(height=330)
        canvas.box(board, theme.PLUM, 22)
        draw_stars(canvas, (board.centre[0], board.y + 62), self._stars, 1.35)
        goals = [
            _("Finish all five stages"),
            *(_("With {percent}% right").format(percent=n) for n in STAR_ACCURACIES),
        ]
        for count, (row, goal) in enumerate(
            zip(board.trimmed(18, 126, 18, 16).rows(len(goals)), goals, strict=True), 1
        ):
            draw_stars(canvas, (row.x + 52, row.centre[1]), count, 0.5)
            canvas.text(
                goal, row.trimmed(112, 4, 44, 4), theme.CAPTION._replace(size=24), LEFT
            )
            if count <= self._stars:
                canvas.sprite("shell/icon-check", (row.right - 20, row.centre[1]))
        tag = right.trimmed(top=342)
        standards = ", ".join(self._lesson.standards)
        canvas.box(tag, theme.SAND, 22)
        if standards:
            canvas.text(
                _("Common Core {standards}").format(standards=standards),
                tag.trimmed(16, 6, 16, 40),
                theme.SUMS,
            )
        small = theme.SUMS._replace(size=20, colour=theme.DUSK)
        name = shorten(
            _("Its name: {name}").format(name=self._lesson.id), small, tag.width - 32
        )
        canvas.text(name, tag.trimmed(16, 72 if standards else 6, 16, 8), small)
