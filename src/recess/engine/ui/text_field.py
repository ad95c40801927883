"""A line of text, entered from a real keyboard or from one on the screen."""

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
LETTER_ROWS = 3
KEY_GAP = 8
ALSO_ALLOWED = "\u200c\u200d\u3000"
"""Python calls these unprintable, but Persian and Indic spelling need the two joiners,
and East Asian keyboards type the wide space."""

FIELD_RADIUS = 18
FIELD_PADDING = (24, 8)
HINT_STYLE = theme.LABEL._replace(colour=theme.DUSK)
CARET_WIDTH = 4
CARET_HEIGHT = 40
CARET_AFTER_LETTER = 4
CARET_AFTER_SPACE = 16
CARET_BEFORE_HINT = 12


class TextField:
    """One line of text, with the keys of its on-screen keyboard."""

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
        """The text, without stray spaces."""
        return " ".join(self.text.split())

    def handle(self, event: Input) -> bool:
        """Take an event if it is typing, and return whether it was."""
        match event:
            case Typed(text):
                self.type(text)
            case Press(Action.ERASE):
                self.erase()
            case _:
                return False
        return True

    def type(self, text: str) -> None:
        allowed = [each for each in text if each.isprintable() or each in ALSO_ALLOWED]
        letters = "".join(" " if each.isspace() else each for each in allowed)
        joined = unicodedata.normalize("NFC", self.text + letters)
        self._set_text(joined.lstrip()[: self._limit])

    def erase(self) -> None:
        self._set_text(self.text[:-1])

    def _set_text(self, text: str) -> None:
        self.text = text
        self._shifted = False
        self._changed()

    def keys(self, area: Rect) -> list[Widget]:
        """Return three rows of letters and a row of controls, as they now read."""
        starts_word = self._capitalises and self.text[-1:] in ("", " ", "-")
        is_capital = starts_word != self._shifted
        letters = list(PAGES.values())[self._page]
        if is_capital:
            letters = "".join(map(_capital, letters))
        cells = area.grid(COLUMNS, LETTER_ROWS + 1, gap=KEY_GAP)
        letter_keys = [
            _key(cell, letter, partial(self.type, letter))
            for cell, letter in zip(cells, letters, strict=False)
        ]
        last_row = cells[LETTER_ROWS * COLUMNS :]
        return [*letter_keys, *self._control_keys(last_row, is_capital)]

    def _control_keys(self, row: list[Rect], is_capital: bool) -> list[Widget]:
        def span(first: int, last: int) -> Rect:
            return row[first]._replace(width=row[last].right - row[first].x)

        next_page = list(PAGES)[(self._page + 1) % len(PAGES)]
        return [
            _key(
                span(0, 1),
                _("Capitals"),
                self._shift,
                icon="shell/icon-shift",
                icon_only=True,
                chosen=is_capital,
            ),
            _key(span(2, 3), next_page, self._turn_page),
            _key(span(4, 10), _("Space"), partial(self.type, " ")),
            _key(
                span(11, 12),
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
        """Draw the field, with a hint in it while it is empty."""
        canvas.box(rect, theme.PAPER, FIELD_RADIUS, theme.INK, theme.EDGE_WIDTH)
        area = rect.inset(*FIELD_PADDING)
        if self.text:
            gap = CARET_AFTER_SPACE if self.text.endswith(" ") else CARET_AFTER_LETTER
            x = canvas.text(self.text, area, theme.FIGURE).right + gap
        else:
            x = canvas.text(hint, area, HINT_STYLE).x - CARET_BEFORE_HINT
        caret = Rect(x, rect.centre[1] - CARET_HEIGHT / 2, CARET_WIDTH, CARET_HEIGHT)
        canvas.box(caret, theme.CORAL, CARET_WIDTH / 2)


_key = partial(Button, sound="shell/key")


def _capital(letter: str) -> str:
    """Return a letter's capital, unless that is two letters, as for ß."""
    capital = letter.upper()
    return capital if len(capital) == 1 else letter
