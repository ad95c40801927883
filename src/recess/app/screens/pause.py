from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.screens.settings import Settings
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.scene import MENU_KEYS, Action
from recess.engine.ui.widgets import Button, Widget

PAUSE_KEYS = {**MENU_KEYS, "PadStart": Action.BACK}


class Pause(Panel):
    frame = Rect(410, 150, 460, 430)
    bindings = PAUSE_KEYS

    def __init__(
        self,
        context: Context,
        restarts: Sequence[tuple[str, Callable[[], None]]],
        leave_label: str,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._restarts = restarts
        self._leave_label = leave_label
        self._leave = leave
        if len(restarts) > 1:
            self.frame = self.frame.inset(-50, -45)

    def widgets(self) -> Sequence[Widget]:
        self.heading = _("Paused")
        choices = (
            (_("Resume"), "shell/icon-play", self.back),
            *(
                (_(label), "shell/icon-restart", restart)
                for label, restart in self._restarts
            ),
            (_("Settings"), "shell/icon-settings", self.open(Settings)),
            (_(self._leave_label), "shell/icon-quit", self._quit),
        )
        rows = self.frame.trimmed(36, 62, 36, 30).rows(len(choices), gap=16)
        return [
            Button(row, label, action, icon=icon)
            for row, (label, icon, action) in zip(rows, choices, strict=True)
        ]

    def _quit(self) -> None:
        self.back()
        self._leave()
