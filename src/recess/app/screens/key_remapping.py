"""The screens on which a player moves a game's controls to other keys and buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from recess.app.context import Context
from recess.app.screens.base import BODY, FOOTER, Panel, footer_of, right_part
from recess.app.services.formatting import NO_FIGURE
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.input.events import Input, Key, Press, Typed
from recess.engine.input.gamepad import is_on_pad
from recess.engine.input.keymap import FOUR_WAYS, FREE_BUTTONS, FREE_KEYS, Control
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import Action
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame

ROWS_PER_TABLE = 6
HEADER_Y = BODY.y - 4
HEADER_HEIGHT = 34
TWO_TABLES = BODY.trimmed(top=HEADER_HEIGHT).columns(2, gap=36)
ONE_TABLE = [TWO_TABLES[0].moved(BODY.width / 4, 0).inset(dx=-60, dy=0)]
KEYBOARD_WIDTH = 160
GAMEPAD_WIDTH = 140
CELL_GAP = 10
KEY_STYLE = theme.LABEL._replace(size=24)
RESET_BUTTON = right_part(FOOTER, 220)
NOTE_AREA = FOOTER.inset(dx=240, dy=-4)

PROMPT_FRAME = Rect(290, 190, 700, 340)
PROMPT_STYLE = theme.LABEL._replace(size=34)
CANCEL_BUTTON = footer_of(PROMPT_FRAME).inset(dx=190, dy=0)
CANCEL_KEYS = ("Escape", "PadStart")
MAX_LEGEND_LENGTH = 2


class _RowCells(NamedTuple):
    """The three columns of one row."""

    label: Rect
    keyboard: Rect
    gamepad: Rect


def _cells(row: Rect) -> _RowCells:
    gamepad = right_part(row, GAMEPAD_WIDTH)
    keyboard_x = gamepad.x - KEYBOARD_WIDTH - CELL_GAP
    keyboard = row._replace(x=keyboard_x, width=KEYBOARD_WIDTH)
    reserved = KEYBOARD_WIDTH + GAMEPAD_WIDTH + 2 * CELL_GAP
    return _RowCells(row.trimmed(left=CELL_GAP, right=reserved), keyboard, gamepad)


class RemappingScreen(Panel):
    """A table of one game's controls, with the key and the button of each."""

    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self.heading = _(game.card.title)
        self._game = game
        tables = ONE_TABLE if len(game.remappable) <= ROWS_PER_TABLE else TWO_TABLES
        self._headers = [
            table._replace(y=HEADER_Y, height=HEADER_HEIGHT) for table in tables
        ]
        rows = [row for table in tables for row in table.rows(ROWS_PER_TABLE, gap=10)]
        self._rows = list(zip(rows, game.remappable, strict=False))

    def widgets(self) -> Sequence[Widget]:
        buttons = []
        for row, control in self._rows:
            cells = _cells(row)
            buttons.append(self._key_button(cells.keyboard, control, on_pad=False))
            if control.button:
                buttons.append(self._key_button(cells.gamepad, control, on_pad=True))
        reset = Button(RESET_BUTTON, _("Reset"), self._reset, icon="shell/icon-restart")
        return [*buttons, self.back_button(self.back_corner), reset]

    def _key_button(self, rect: Rect, control: Control, on_pad: bool) -> Button:
        group = _("{control}, gamepad") if on_pad else _("{control}, keyboard")
        return Button(
            rect,
            self.context.keymap(self._game).name(control, on_pad),
            self.opener(
                KeyPromptDialog, control, on_pad, partial(self._rebind, control)
            ),
            group=group.format(control=_(control.label)),
            style=KEY_STYLE,
        )

    def _rebind(self, control: Control, code: str, legend: str) -> None:
        keys = self.context.keymap(self._game).rebound(control, code, legend)
        self.context.change_settings(keys=keys)

    def _reset(self) -> None:
        self.context.change_settings(keys=self.context.keymap(self._game).reset())
        self.refresh()

    def draw_body(self, canvas: Canvas) -> None:
        with canvas.without_narration():
            for header in map(_cells, self._headers):
                canvas.text(_("Keyboard"), header.keyboard, theme.NOTE)
                canvas.text(_("Gamepad"), header.gamepad, theme.NOTE)
            for row, control in self._rows:
                _draw_row(canvas, row, control)
        note = _("The arrows, the digits and Escape always keep their jobs.")
        canvas.text(note, NOTE_AREA, theme.NOTE)


def _draw_row(canvas: Canvas, row: Rect, control: Control) -> None:
    cells = _cells(row)
    canvas.box(row.inset(dx=-8, dy=-2), theme.SAND, radius=20)
    canvas.text(_(control.label), cells.label, theme.LABEL, LEFT)
    if not control.button:
        text = _("Stick") if control in FOUR_WAYS else NO_FIGURE
        canvas.text(text, cells.gamepad, theme.NOTE)


class KeyPromptDialog(Panel):
    """Waits for one key or button, and gives `then` its code and its legend.

    The legend is what the key types, which depends on the keyboard's layout.
    """

    frame = PROMPT_FRAME

    def __init__(
        self,
        context: Context,
        control: Control,
        on_pad: bool,
        then: Callable[[str, str], None],
    ) -> None:
        super().__init__(context)
        self.heading = _(control.label)
        self._on_pad = on_pad
        self._then = then
        self._code = ""
        self._legend = ""
        self._was_refused = False

    def widgets(self) -> Sequence[Widget]:
        return [Button(CANCEL_BUTTON, _("Cancel"), self.back, icon="shell/icon-back")]

    def action_for(self, key: Key) -> Press | None:
        if not key.down or key.repeat or key.code == "MouseRight":
            return None
        allowed = FREE_BUTTONS if self._on_pad else FREE_KEYS
        is_on_other_device = is_on_pad(key.code) != self._on_pad
        if key.code in allowed:
            self._code = key.code
            self._legend = ""
        elif key.code in CANCEL_KEYS or is_on_other_device:
            return Press(Action.BACK)
        else:
            self._was_refused = True
        return None

    def handle(self, event: Input) -> None:
        if not isinstance(event, Typed):
            super().handle(event)
        elif event.text.isprintable():
            self._legend = event.text.strip().upper()[:MAX_LEGEND_LENGTH]
        else:
            self._legend = ""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # A key's text comes just after the key, so wait for all of the frame's inputs.
        if self._code:
            self._then(self._code, self._legend)
            self.context.speaker.play("shell/select")
            self.back()

    def draw_body(self, canvas: Canvas) -> None:
        if self._on_pad:
            request = _("Press a button on the gamepad.")
            advice = _("Start cancels.")
        else:
            request = _("Press the key that you want.")
            advice = _("Escape cancels.")
        if self._was_refused:
            advice = _("That one has a job of its own. Try another.")
        upper, lower = self.body.rows(2)
        canvas.text(request, upper, PROMPT_STYLE)
        canvas.text(advice, lower, theme.SENTENCE)
