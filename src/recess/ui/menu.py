"""One focus, moved alike by arrows, Tab, the mouse and a finger."""

from collections.abc import Sequence

from recess.core.geometry import Rect
from recess.stage.canvas import Canvas
from recess.stage.easing import approach
from recess.stage.input import FocusLost, Input, Phase, Pointer, Press
from recess.stage.speaker import Speaker
from recess.ui.scene import Action
from recess.ui.widgets import Widget

_DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
_SIDEWAYS_COST = 4


class Menu:
    def __init__(self, speaker: Speaker) -> None:
        self.widgets: Sequence[Widget] = ()
        self.index = 0
        self._speaker = speaker

    @property
    def focused(self) -> Widget:
        return self.widgets[self.index]

    def show(self, widgets: Sequence[Widget], focus: int | None = None) -> None:
        self.widgets = widgets
        self.index = min(self.index if focus is None else focus, len(widgets) - 1)
        self.focused.glow = 1

    def handle(self, event: Input) -> None:
        match event:
            case Press(Action.CONFIRM, repeat=False):
                self._activate()
            case Press(Action.NEXT | Action.PREVIOUS as action):
                self._focus((self.index + (1 if action is Action.NEXT else -1)) % len(self.widgets))
            case Press(Action() as action) if action in _DIRECTIONS:
                dx, dy = _DIRECTIONS[action]
                if dx and self.focused.nudge(dx):
                    self._speaker.play("shell/key")
                else:
                    self._focus(self._neighbour(dx, dy))
            case Pointer():
                self._point(event)
            case FocusLost():
                self.focused.held = False

    def update(self, seconds: float) -> None:
        for widget in self.widgets:
            widget.glow = approach(widget.glow, widget is self.focused, seconds, half_life=0.04)

    def draw(self, canvas: Canvas) -> None:
        for widget in self.widgets:
            if widget is not self.focused:
                widget.draw(canvas, focused=False)
        self.focused.draw(canvas, focused=True)

    def _activate(self) -> None:
        self._speaker.play(self.focused.sound)
        self.focused.activate()

    def _focus(self, index: int) -> None:
        if index != self.index:
            self.focused.held = False
            self.index = index
            self._speaker.play("shell/move")

    def _point(self, pointer: Pointer) -> None:
        under = next((i for i, widget in enumerate(self.widgets) if widget.rect.contains(pointer.at)), None)
        if under is not None and not self.focused.held:
            self._focus(under)
            self.focused.held = pointer.phase is Phase.DOWN
        widget = self.focused
        if widget.held:
            widget.drag(pointer.at)
            if pointer.phase is Phase.UP:
                widget.held = False
                if under == self.index:
                    self._activate()

    def _neighbour(self, dx: int, dy: int) -> int:
        """The closest widget that way. Up from the top, or down from the bottom, goes round."""
        here = self.focused.rect
        ahead, behind = [], []
        for index, widget in enumerate(self.widgets):
            onward, aside = _gaps(here, widget.rect, dx, dy)
            cost = onward + _SIDEWAYS_COST * aside
            if onward >= -1:
                ahead.append((cost, index))
            elif dy and index != self.index:
                behind.append((cost, index))
        return min(ahead or behind or [(0, self.index)])[1]


def _gaps(here: Rect, there: Rect, dx: int, dy: int) -> tuple[float, float]:
    """The clear distance in the direction of travel, and how far out of line the two are."""
    if dy:
        here, there = (
            Rect(here.y, here.x, here.height, here.width),
            Rect(there.y, there.x, there.height, there.width),
        )
    onward = there.x - here.right if dx + dy > 0 else here.x - there.right
    aside = max(0, there.y - here.bottom, here.y - there.bottom)
    return onward, aside + abs(there.centre[1] - here.centre[1]) / 100
