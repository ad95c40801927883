"""The class screen: an assignment's steps, and one big button for the next."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.homes import Home
from recess.app.class_client.steps import open_step, open_test
from recess.app.context import avatar_of, name_of
from recess.app.screens.base import sentences, show_message
from recess.app.screens.lessons.report import STARTS, TITLES
from recess.app.services import formatting
from recess.app.widgets.card_button import ART_HEIGHT, ART_WIDTH
from recess.engine.errors import BadInputError
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.games import catalogue
from recess.learning.assessments import Sitting
from recess.protocol.messages import Assignment, AssignmentStep, Resit

GREETING = Rect(102, 104, 1076, 96)
CARD = Rect(102, 216, 520, 364)
STEPS = Rect(654, 216, 524, 240)
NEXT = Rect(654, 480, 524, 100)
MARGIN = 12
STEP_GAP = 12
TALLEST_STEP = 114


class Row(NamedTuple):
    step: AssignmentStep
    icon: str
    title: str


def time_left(seconds: int) -> str:
    return _("{time} left").format(time=formatting.minutes(seconds))


class Agenda(Home):
    def __init__(self, link: ServerConnection, assignment: Assignment) -> None:
        super().__init__(link)
        self._assignment = assignment
        self._standing = link.context.standing
        self._card = catalogue.cards()[catalogue.GAME_IDS.index(assignment.game)]

    @property
    def _due(self) -> AssignmentStep:
        return self._standing.due

    @property
    def _seed(self) -> str:
        """That of its tests."""
        return self._assignment.id

    def on_shown(self) -> None:
        self._standing.find_tests()
        self.heading = self._standing.orders.class_name if self._standing.orders else ""
        self.menu.index = 0
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        due = self._due
        if due in (AssignmentStep.BEFORE, AssignmentStep.AFTER):
            is_begun = (self._seed, due.value) in self._standing.tests
            label = (
                _("Carry on with the test")
                if is_begun
                else _(STARTS[Sitting(due.value)])
            )
            icon = "shell/icon-test"
        else:
            label = (
                _("Keep playing")
                if self._standing.seconds_played
                else _("Start playing")
            )
            icon = "shell/icon-play"
        style = theme.LABEL._replace(size=38)
        tint = (theme.MINT, theme.PINE)
        return [
            Button(
                NEXT,
                label,
                self._begin,
                icon=icon,
                style=style,
                tint=tint,
                sound="shell/bell",
            ),
            *self.footer_buttons(),
        ]

    def _begin(self) -> None:
        self.context.host.fetch(self._assignment.game, self._open)

    def _open(self) -> None:
        if (
            self.context.scenes.top is not self
        ):  # A page may have been asked twice while it was fetching.
            return
        try:
            self._open_step()
        except BadInputError as error:
            show_message(self.context, _("Tell your teacher"), "shell/oops", str(error))

    def _open_step(self) -> None:
        self._standing.begin()
        open_step(self.link.context, self._assignment)

    def _rows(self) -> list[Row]:
        minutes = self._standing.minutes
        play = (
            _("Play for 1 minute")
            if minutes == 1
            else _("Play for {count} minutes").format(count=minutes)
        )
        rows = [Row(AssignmentStep.PLAYING, "shell/icon-play", play)]
        if self._assignment.before:
            rows.insert(
                0,
                Row(
                    AssignmentStep.BEFORE, "shell/icon-test", _(TITLES[Sitting.BEFORE])
                ),
            )
        if self._assignment.after:
            rows.append(
                Row(AssignmentStep.AFTER, "shell/icon-test", _(TITLES[Sitting.AFTER]))
            )
        return rows

    def _is_done(self, step: AssignmentStep) -> bool:
        return list(AssignmentStep).index(step) < list(AssignmentStep).index(self._due)

    def _remark(self, step: AssignmentStep) -> str:
        if self._is_done(step):
            return _("done")
        if step is not self._due:
            return ""
        is_begun = step is AssignmentStep.PLAYING and self._standing.seconds_played
        return time_left(self._standing.seconds_left) if is_begun else _("next")

    @property
    def _greeting(self) -> str:
        return _("Hello, {name}!").format(name=name_of(self.context.player))

    def narrate(self) -> Narration:
        steps = [
            ", ".join(filter(None, (row.title, self._remark(row.step))))
            for row in self._rows()
        ]
        words = [self.heading, self._greeting, _(self._card.title), *steps]
        return Narration(sentences(words), self.menu.focused.spoken)

    def draw_body(self, canvas: Canvas) -> None:
        canvas.sprite(
            avatar_of(self.context.player), (GREETING.x + 52, GREETING.centre[1]), 0.85
        )
        canvas.text(
            self._greeting,
            GREETING.trimmed(left=124),
            theme.FIGURE._replace(size=52),
            LEFT,
        )

        canvas.box(CARD, theme.PLUM, 22, theme.INK, theme.EDGE_WIDTH)
        scale = (CARD.width - 2 * MARGIN) / ART_WIDTH
        is_moving = (
            self.age < self._card.animation_seconds
            and not self.context.settings.reduced_motion
        )
        with canvas.moved(CARD.x + MARGIN, CARD.y + MARGIN, scale):
            self._card.draw(canvas, self.age if is_moving else 0)
        caption = CARD.trimmed(20, MARGIN + ART_HEIGHT * scale + 4, 20, 8)
        canvas.text(_(self._card.title), caption, theme.HEADING._replace(size=36))

        rows = self._rows()
        height = min(STEPS.height, len(rows) * (TALLEST_STEP + STEP_GAP) - STEP_GAP)
        cells = Rect.around(STEPS.centre, STEPS.width, height).rows(
            len(rows), gap=STEP_GAP
        )
        for cell, row in zip(cells, rows, strict=True):
            self._draw_row(canvas, cell, row)

    def _draw_row(self, canvas: Canvas, cell: Rect, row: Row) -> None:
        is_done = self._is_done(row.step)
        is_due = row.step is self._due
        if is_due:
            canvas.box(cell, theme.PAPER, 20, theme.INK, theme.EDGE_WIDTH)
        else:
            canvas.box(cell, theme.SAND, 20)
        badge = (cell.x + 42, cell.centre[1])
        canvas.circle(
            badge,
            27,
            theme.MINT if is_done else theme.GOLD if is_due else theme.CREAM,
            theme.INK,
            3,
        )
        canvas.sprite("shell/icon-check" if is_done else row.icon, badge, 0.85)
        canvas.text(row.title, cell.trimmed(84, 4, 140, 4), theme.LABEL, LEFT)
        remark = theme.SUMS._replace(colour=theme.PINE if is_done else theme.DUSK)
        canvas.text(
            self._remark(row.step),
            cell.trimmed(cell.width - 140, 4, 20, 4),
            remark,
            RIGHT,
        )


class ResitAgenda(Agenda):
    """The class screen while the pupil has a test to sit again. It has that one step."""

    def __init__(self, link: ServerConnection, resit: Resit) -> None:
        super().__init__(link, resit.assignment)
        self._resit = resit

    @property
    def _due(self) -> AssignmentStep:
        return AssignmentStep(self._resit.sitting.value)

    @property
    def _seed(self) -> str:
        return self._resit.seed

    def _open_step(self) -> None:
        open_test(
            self.link.context, self._assignment, self._resit.seed, self._resit.sitting
        )

    def _rows(self) -> list[Row]:
        return [Row(self._due, "shell/icon-test", _(TITLES[self._resit.sitting]))]

    @property
    def _greeting(self) -> str:
        return _("A new test for you, {name}").format(name=name_of(self.context.player))
