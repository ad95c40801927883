"""Along the bottom: the keys, and the answer being typed."""

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import linear, overshoot, wave, wobble
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.widgets import draw_button_base
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.rules.commands import (
    Cast,
    Command,
    Digit,
    Erase,
    Minus,
)
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art

PRESS_SECONDS = 0.12
WRONG_SECONDS = 0.9
NUDGE = Rect.around((1150, 624), 220, 40)
CROSS = (layout.MIDDLE, 148)
"""Above the wizard, since a miss may bring up a strategy below him."""


class Keypad:
    def __init__(self, negatives: bool) -> None:
        self._negatives = negatives
        self._keys = layout.keypad(negatives)
        self._time = 0.0
        self._pressed: dict[Command, float] = {}
        self._wrong = ""
        self._wrong_at = -WRONG_SECONDS
        self._hinting = True
        self.cursor: Command | None = None
        """For a gamepad."""

    def press(self, key: Command) -> None:
        self._pressed[key] = self._time
        self._hinting = self._hinting and key != Cast()

    def refuse(self, given: str) -> None:
        self._wrong, self._wrong_at = given.replace("-", "−"), self._time

    def update(self, seconds: float) -> None:
        self._time += seconds

    def draw(self, canvas: Canvas, entry: str, waiting: bool, still: bool) -> None:
        """`waiting` is when digits have been left uncast for a while."""
        down = tuple(
            key for key, at in self._pressed.items() if self._time < at + PRESS_SECONDS
        )
        canvas.cached_layer(_draw_keys, self._negatives, down)
        if self.cursor:
            canvas.cached_layer(
                _draw_cursor, self.cursor, self._keys[self.cursor], self._keys[Cast()]
            )
        if waiting:
            canvas.box(NUDGE, style.GOLD, FULLY_ROUND, style.INK, 3)
            canvas.text(
                _("Press [[cast]]"), NUDGE.inset(14, 6), style.SUM._replace(size=22)
            )
            x, y = self._keys[Cast()].centre
            canvas.sprite(
                art("pointer"),
                (x + 52 + (0 if still else 4 * wave(self._time, 0.8)), y),
                mirror=True,
            )
        since = (self._time - self._wrong_at) / WRONG_SECONDS
        with canvas.moved(0 if still else 10 * wobble(since * 2)):
            wrong = self._wrong if since < 1 and not entry else ""
            canvas.cached_layer(
                _draw_box,
                entry.replace("-", "−"),
                wrong,
                self._hinting,
                bool(self.cursor),
            )
        if since < 1:
            size = 1 if still else 0.6 + 0.4 * overshoot(since * 6)
            canvas.sprite(art("cross"), CROSS, size, alpha=linear((1 - since) * 4))


def _draw_box(
    canvas: Canvas, entry: str, wrong: str, hinting: bool, on_pad: bool
) -> None:
    box = layout.ANSWER_BOX
    room = box.inset(14, 8)
    y = box.centre[1]
    canvas.box(
        box,
        style.ROSE if wrong else style.CREAM,
        22,
        style.RED if wrong else style.INK,
        4,
    )
    if wrong:
        filled = canvas.text(wrong, room, style.ENTRY)
        canvas.line(((filled.x - 10, y + 9), (filled.right + 10, y - 9)), style.RED, 6)
    elif hinting and not entry:
        canvas.text(
            _("A picks a digit") if on_pad else _("Type an answer"),
            room.inset(-6, 0),
            style.ADVICE._replace(colour=style.SLATE),
        )
    else:
        caret = canvas.text(entry, room, style.ENTRY).right + (6 if entry else -2)
        canvas.box(Rect(caret, y - 21, 5, 42), style.AMBER, 2.5)


def _draw_keys(canvas: Canvas, negatives: bool, down: tuple[Command, ...]) -> None:
    for key, rect in layout.keypad(negatives).items():
        canvas.cached_image(rect.trimmed(bottom=-4), _draw_key, key, rect, key in down)


def _draw_cursor(canvas: Canvas, key: Command, rect: Rect, cast: Rect) -> None:
    raised = rect.inset(-6).moved(0, -12)
    canvas.box(raised.inset(-5), style.CREAM, 20, style.INK, 3)
    _draw_key(canvas, key, raised, down=True)
    name = style.SUM._replace(size=20)
    badge = Rect.around(
        (cast.right, cast.y), max(32, canvas.text_width("[[cast]]", name) + 14), 32
    )
    canvas.box(badge, style.CREAM, FULLY_ROUND, style.INK, 3)
    canvas.text("[[cast]]", badge, name)


def _draw_key(canvas: Canvas, key: Command, rect: Rect, down: bool) -> None:
    lit = down or key == Cast()
    colours = (style.GOLD, style.AMBER) if lit else (style.SLATE, style.NIGHT)
    face = draw_button_base(canvas, rect, *colours, radius=14, lift=-4 if down else 0)
    if isinstance(key, Digit | Minus):
        legend = str(key.value) if isinstance(key, Digit) else "−"
        canvas.text(
            legend,
            face.inset(8),
            style.KEY._replace(colour=style.INK) if lit else style.KEY,
        )
    else:
        canvas.sprite(
            "shell/icon-erase" if key == Erase() else art("icon-cast"), face.centre
        )
