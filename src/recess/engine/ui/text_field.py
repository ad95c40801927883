"""A line of text that can be entered from a real keyboard, or from one on the screen."""

import unicodedata
from collections.abc import Callable
from functools import partial

from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input, Press, Typed
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import Action
from recess.engine.ui.widgets import Button, Widget

COLUMNS = 13
PAGES = {
    "abc": "abcdefghijklmnopqrstuvwxyz0123456789-'.",
    "àñł": "àáâãäåąæçčćèéêëęěìíîïłñńòóôõöøśšßùúûüýž",
    "ơưễ": "ăđơưạảấầậắặẹếềểễệịọốồổộớờợụứừựỳğışźżřőű",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўј",
}
_FIELD = theme.FIGURE


class TextField:
    def __init__(
        self, text: str, limit: int, changed: Callable[[], None], capitalises: bool
    ) -> None:
        self.text = text
        self._limit = limit
        self._changed = changed
        self._capitalises = capitalises
        self._shifted = False
        self._page = 0

    @property
    def value(self) -> str:
        return " ".join(self.text.split())

    def handle(self, event: Input) -> bool:
        """Says whether the event was typing."""
        match event:
            case Typed(text):
                self.type(text)
            case Press(Action.ERASE):
                self.erase()
            case _:
                return False
        return True

    def type(self, text: str) -> None:
        # Joiners are invisible, but part of the spelling in Persian and in Indic scripts.
        letters = "".join(
            " " if c.isspace() else c
            for c in text
            if c.isprintable() or c in "\u200c\u200d\u3000"
        )
        self._become(
            unicodedata.normalize("NFC", self.text + letters).lstrip()[: self._limit]
        )

    def erase(self) -> None:
        self._become(self.text[:-1])

    def _become(self, text: str) -> None:
        self.text = text
        self._shifted = False
        self._changed()

    def keys(self, area: Rect) -> list[Widget]:
        """Three rows of letters and a row of controls, as they should read just now."""
        starts_word = self._capitalises and self.text[-1:] in ("", " ", "-")
        capital = starts_word != self._shifted
        names = list(PAGES)
        cells = area.grid(COLUMNS, 4, gap=8)
        letters = [
            c.upper() if capital and len(c.upper()) == 1 else c
            for c in PAGES[names[self._page]]
        ]
        last = cells[3 * COLUMNS :]

        def span(first: int, count: int) -> Rect:
            return last[first]._replace(
                width=last[first + count - 1].right - last[first].x
            )

        key = partial(Button, sound="shell/key")
        return [
            *(
                key(cell, c, partial(self.type, c))
                for cell, c in zip(cells, letters, strict=False)
            ),
            key(
                span(0, 2),
                _("Capitals"),
                self._shift,
                icon="shell/icon-shift",
                icon_only=True,
                chosen=capital,
            ),
            key(span(2, 2), names[(self._page + 1) % len(names)], self._turn_page),
            key(span(4, 7), _("Space"), partial(self.type, " ")),
            key(
                span(11, 2),
                _("Erase"),
                self.erase,
                icon="shell/icon-erase",
                icon_only=True,
            ),
        ]

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self._changed()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(PAGES)
        self._changed()

    def draw(self, canvas: Canvas, rect: Rect, hint: str) -> None:
        canvas.box(rect, theme.PAPER, 18, theme.INK, theme.EDGE)
        room = rect.inset(24, 8)
        if self.text:
            caret = canvas.text(self.text, room, _FIELD).right + (
                16 if self.text.endswith(" ") else 4
            )
        else:
            caret = (
                canvas.text(hint, room, theme.LABEL._replace(colour=theme.DUSK)).x - 12
            )
        canvas.box(Rect(caret, rect.centre[1] - 20, 4, 40), theme.CORAL, 2)
