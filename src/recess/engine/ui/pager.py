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


class Pager(Generic[T]):
    """A list shown a page at a time, with buttons that go round. With one page, it shows nothing itself."""

    def __init__(
        self, items: Sequence[T], per_page: int, area: Rect, turned: Callable[[], None]
    ) -> None:
        self.items = items
        self.number = 0
        self.per_page = per_page
        self._area = area
        self._turned = turned
        self._count = -(-len(items) // per_page)

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.number * self.per_page :][: self.per_page]

    def buttons(self) -> list[Widget]:
        area = self._area
        ends = (
            (
                area._replace(width=BUTTON_WIDTH),
                _("Previous page"),
                "shell/icon-back",
                -1,
            ),
            (
                area.trimmed(left=area.width - BUTTON_WIDTH),
                _("Next page"),
                "shell/icon-next",
                1,
            ),
        )
        return [
            Button(rect, label, partial(self._turn, step), icon=icon, icon_only=True)
            for rect, label, icon, step in ends
            if self._count > 1
        ]

    def turn_to(self, number: int) -> None:
        self.number = max(0, min(number, self._count - 1))

    def _turn(self, step: int) -> None:
        self.number = (self.number + step) % self._count
        self._turned()

    def draw(self, canvas: Canvas) -> None:
        if self._count > 1:
            canvas.text(
                f"{self.number + 1} / {self._count}",
                self._area.inset(BUTTON_WIDTH + 4, 8),
                theme.LABEL,
            )
