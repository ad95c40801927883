"""Shows a long list one page at a time."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget

T = TypeVar("T")

BUTTON_WIDTH = 80
NUMBER_INSET = (BUTTON_WIDTH + 4, 8)


class Pager(Generic[T]):
    """A list's current page, and the buttons that turn it. One page needs none."""

    def __init__(
        self, items: Sequence[T], per_page: int, area: Rect, turned: Callable[[], None]
    ) -> None:
        self.items = items
        self.number = 0
        self.per_page = per_page
        self._area = area
        self._turned = turned
        self._count = math.ceil(len(items) / per_page)

    @property
    def shown(self) -> Sequence[T]:
        """The items on the current page."""
        return self.items[self.number * self.per_page :][: self.per_page]

    def buttons(self) -> list[Widget]:
        if self._count <= 1:
            return []
        left = self._area._replace(width=BUTTON_WIDTH)
        right = self._area.trimmed(left=self._area.width - BUTTON_WIDTH)
        return [
            self._button(left, _("Previous page"), "shell/icon-back", step=-1),
            self._button(right, _("Next page"), "shell/icon-next", step=1),
        ]

    def _button(self, rect: Rect, label: str, icon: str, step: int) -> Button:
        return Button(rect, label, partial(self._turn, step), icon=icon, icon_only=True)

    def turn_to(self, number: int) -> None:
        self.number = max(0, min(number, self._count - 1))

    def _turn(self, step: int) -> None:
        self.number = (self.number + step) % self._count
        self._turned()

    def draw(self, canvas: Canvas) -> None:
        """Draw the page's number between the buttons."""
        if self._count > 1:
            canvas.text(
                f"{self.number + 1} / {self._count}",
                self._area.inset(*NUMBER_INSET),
                theme.LABEL,
            )
