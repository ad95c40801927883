"""The buttons before the first semester and after the last."""

from collections.abc import Callable

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import seconds
from recess.engine.ui.menu import Menu
from recess.engine.ui.widgets import Button
from recess.games.academic_onslaught.rules import commands
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules

YES_BUTTON, NO_BUTTON = Rect(345, 350, 760, 84).columns(2, gap=24)
CHANGE_STUDENT_BUTTON = Rect(860, 600, 320, 68)
GRAD_SCHOOL_BUTTON, CONTINUE_BUTTON = Rect(530, 642, 720, 68).columns(2, gap=24)
OPENING_DELAY_TICKS = seconds(1.5)
"""When play ends the player's fingers are still moving, so the buttons wait."""


class EnrolmentMenu:
    """Offers the instructions, starts the degree or grad school, and ends the run."""

    def __init__(
        self, rules: Rules, speaker: Speaker, change_student: Callable[[], None]
    ) -> None:
        self._rules = rules
        self._change_student = change_student
        self._menu = Menu(speaker)
        self._pending: list[commands.Command] = []
        self.shows_instructions = False
        self.rebuild()

    @property
    def is_open(self) -> bool:
        rules = self._rules
        if rules.outcome:
            return False
        if rules.is_showing_transcript:
            return rules.ticks_in_phase > OPENING_DELAY_TICKS
        return rules.phase is Phase.ARRIVING

    @property
    def spoken_focus(self) -> str:
        """What a screen reader says of the focused button."""
        return self._menu.focused.spoken if self.is_open else ""

    def rebuild(self, focus: int | None = 0) -> None:
        """Make the buttons for the current phase. None keeps the focus where it is."""
        is_arriving = self._rules.phase is Phase.ARRIVING
        buttons = self._welcome_buttons() if is_arriving else self._ending_buttons()
        self._menu.show(buttons, focus)

    def handle(self, event: Input) -> list[commands.Command]:
        """Pass an input to the buttons, and return the commands of any it pressed."""
        if self.is_open:
            self._menu.handle(event)
        pressed = self._pending
        self._pending = []
        return pressed

    def update(self, seconds: float) -> None:
        self._menu.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.is_open:
            self._menu.draw(canvas)

    def _welcome_buttons(self) -> list[Button]:
        if self.shows_instructions:
            return [_button(CONTINUE_BUTTON, _("Start"), self._enrol, "play")]
        change = _("Change student")
        return [
            _button(YES_BUTTON, _("Yes, please"), self._show_instructions, "help"),
            _button(NO_BUTTON, _("No, let's go"), self._enrol, "play"),
            _button(CHANGE_STUDENT_BUTTON, change, self._change_student, "people"),
        ]

    def _ending_buttons(self) -> list[Button]:
        finish = _button(CONTINUE_BUTTON, _("Finish"), self._leave, "check")
        if self._rules.phase is not Phase.GRADUATING or self._rules.mode.is_slacker:
            return [finish]
        carry_on = _button(GRAD_SCHOOL_BUTTON, _("Grad school"), self._enrol, "next")
        return [carry_on, finish]

    def _enrol(self) -> None:
        self._pending.append(commands.Enrol())

    def _leave(self) -> None:
        self._pending.append(commands.Leave())

    def _show_instructions(self) -> None:
        self.shows_instructions = True
        self.rebuild()


def _button(rect: Rect, label: str, action: Callable[[], None], icon: str) -> Button:
    return Button(rect, label, action, icon=f"shell/icon-{icon}")
