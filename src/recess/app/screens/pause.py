"""The pause menu."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import Choice, Panel, choice_buttons
from recess.app.screens.settings import SettingsScreen
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.scene import MENU_KEYS, Action
from recess.engine.ui.widgets import Widget

FRAME = Rect(410, 150, 460, 430)
LARGE_FRAME = FRAME.inset(dx=-50, dy=-45)
PAUSE_KEYS = {**MENU_KEYS, "PadStart": Action.BACK}

Restart = tuple[str, Callable[[], None]]
"""The untranslated label and the action of one way to restart."""


class PauseScreen(Panel):
    """Offers to resume, restart, change the settings or leave.

    It translates its labels itself, because the language can be changed from here.
    """

    frame = FRAME
    bindings = PAUSE_KEYS

    def __init__(
        self,
        context: Context,
        restarts: Sequence[Restart],
        leave_label: str,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context)
        if len(restarts) > 1:
            self.frame = LARGE_FRAME
        self._restarts = restarts
        self._leave_label = leave_label
        self._leave = leave

    def widgets(self) -> Sequence[Widget]:
        self.heading = _("Paused")
        restarts = [
            (_(label), "shell/icon-restart", action) for label, action in self._restarts
        ]
        choices: list[Choice] = [
            (_("Resume"), "shell/icon-play", self.back),
            *restarts,
            (_("Settings"), "shell/icon-settings", self.opener(SettingsScreen)),
            (_(self._leave_label), "shell/icon-quit", self._close_and_leave),
        ]
        column = self.frame.trimmed(left=36, top=62, right=36, bottom=30)
        return choice_buttons(column.rows(len(choices), gap=16), choices)

    def _close_and_leave(self) -> None:
        self.back()
        self._leave()
