"""The choices before the first semester and after the last."""

from collections.abc import Callable

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import seconds
from recess.engine.ui.menu import Menu
from recess.engine.ui.widgets import Button
from recess.games.academic_onslaught.rules import commands as do
from recess.games.academic_onslaught.rules.game_rules import Rules, Stage

ASKING = Rect(345, 350, 760, 84)
BELOW = Rect(530, 642, 720, 68)
BESIDE = Rect(860, 600, 320, 68)
SETTLING = seconds(1.5)
"""The player's fingers are still playing."""


class Office:
    def __init__(
        self, college: Rules, speaker: Speaker, change_student: Callable[[], None]
    ) -> None:
        self._change_student = change_student
        self._college = college
        self._commands = list[do.Command]()
        self.menu = Menu(speaker)
        self.shows_instructions = False
        self.refresh()

    @property
    def is_open(self) -> bool:
        college = self._college
        is_over = (
            college.stage in (Stage.GRADUATING, Stage.OUT) and college.clock > SETTLING
        )
        return (college.stage is Stage.ARRIVING or is_over) and not college.outcome

    def refresh(self, focus: int | None = 0) -> None:
        college = self._college
        row = BELOW
        enrol = self._sending(do.Enrol())
        leave = self._sending(do.Leave())
        choices = [(_("Finish"), "shell/icon-check", leave)]
        if college.stage is Stage.GRADUATING and not college.slacks:
            choices.insert(0, (_("Grad school"), "shell/icon-next", enrol))
        elif college.stage is Stage.ARRIVING and self.shows_instructions:
            choices = [(_("Start"), "shell/icon-play", enrol)]
        elif college.stage is Stage.ARRIVING:
            row = ASKING
            choices = [
                (_("Yes, please"), "shell/icon-help", self._instruct),
                (_("No, let's go"), "shell/icon-play", enrol),
            ]
        cells = zip(row.columns(2, gap=24)[-len(choices) :], choices, strict=True)
        buttons = [
            Button(cell, label, action, icon=icon)
            for cell, (label, icon, action) in cells
        ]
        if row is ASKING:
            buttons.append(
                Button(
                    BESIDE,
                    _("Change student"),
                    self._change_student,
                    icon="shell/icon-people",
                )
            )
        self.menu.show(buttons, focus)

    def _sending(self, command: do.Command) -> Callable[[], None]:
        return lambda: self._commands.append(command)

    def _instruct(self) -> None:
        self.shows_instructions = True
        self.refresh()

    def handle(self, event: Input) -> list[do.Command]:
        if self.is_open:
            self.menu.handle(event)
        commands = self._commands
        self._commands = []
        return commands

    def draw(self, canvas: Canvas) -> None:
        if self.is_open:
            self.menu.draw(canvas)
