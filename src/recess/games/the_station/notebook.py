"""The player's place among the logs that they have found, and the two buttons below them."""

from enum import Enum

from recess.engine.i18n import N_
from recess.engine.input.steering import Arrow, Letter
from recess.engine.simulation.geometry import Point, clamp
from recess.engine.ui.scene import Action
from recess.game_api.capabilities import RestartButton
from recess.games.the_station import layout
from recess.games.the_station.content.story import LOGS
from recess.games.the_station.keys import Button
from recess.games.the_station.rules import commands as do
from recess.games.the_station.rules.game_rules import Rules, Stage


def restart_button(game: Rules) -> RestartButton | None:
    """The pause offers the notebook's restart too."""
    if game.stage not in (Stage.PLAYING, Stage.BROWSING):
        return None
    return RestartButton(N_("Restart this floor"), [do.Browse(True), do.Restart()])


class Notebook:
    def __init__(self, found: tuple[str, ...]) -> None:
        """It opens at the latest to be found."""
        self.pages = sorted(found, key=lambda name: LOGS[name].day)
        self.page = self.pages.index(found[-1]) if found else 0
        self.on_restart = False
        self.is_asking = False
        """A restart takes a second press."""

    def press(self, action: Enum) -> list[do.Command]:
        if isinstance(action, Arrow | Letter):
            across, down = action.value
            self._turn(across)
            self._focus(on_restart=down > 0)
        elif action in (Button.EARLIER, Button.LATER):
            self._turn(1 if action is Button.LATER else -1)
        elif action is Button.ACT:
            return self._choose()
        elif action in (Button.BACK, Button.LOGS, Action.BACK):
            return [do.Browse(False)]
        return []

    def tap(self, at: Point) -> list[do.Command]:
        for way, rect in layout.PAGE_BUTTONS.items():
            if rect.contains(at):
                self._turn(way)
        self._focus(on_restart=layout.RESTART_BUTTON.contains(at))
        return (
            self._choose()
            if self.on_restart or layout.CLOSE_BUTTON.contains(at)
            else []
        )

    def _turn(self, way: int) -> None:
        self.page = int(clamp(self.page + way, 0, max(0, len(self.pages) - 1)))

    def _focus(self, on_restart: bool) -> None:
        self.on_restart = on_restart
        self.is_asking &= on_restart

    def _choose(self) -> list[do.Command]:
        if not self.on_restart:
            return [do.Browse(False)]
        if self.is_asking:
            return [do.Restart()]
        self.is_asking = True
        return []
