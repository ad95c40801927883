"""The screens on which a player gives a game's controls to other keys and buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from recess.app.context import Context
from recess.app.screens.base import Panel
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

ROWS = 6
KEY_WIDTH = 160
BUTTON_WIDTH = 140
TITLES_HEIGHT = 34
_KEYCAP = theme.LABEL._replace(size=24)


class Remapping(Panel):
    def __init__(self, context: Context, game: AnyGame) -> None:
        super().__init__(context)
        self.heading = _(game.card.title)
        self._game = game
        halves = self.body.trimmed(top=TITLES_HEIGHT).columns(2, gap=36)
        if len(game.remappable) <= ROWS:
            halves = [halves[0].moved(self.body.width / 4, 0).inset(-60, 0)]
        self._titles = [
            half._replace(y=self.body.y - 4, height=TITLES_HEIGHT) for half in halves
        ]
        self._rows = [row for half in halves for row in half.rows(ROWS, gap=10)]

    def widgets(self) -> Sequence[Widget]:
        keymap = self.context.keymap(self._game)
        widgets = []
        for row, control in zip(self._rows, self._game.remappable, strict=False):
            _label, key, button = _cells(row)
            for cell, on_pad in ((key, False), (button, True))[
                : 2 if control.button else 1
            ]:
                ask = self.open(
                    KeyPrompt, control, on_pad, partial(self._give, control)
                )
                group = _("{control}, gamepad") if on_pad else _("{control}, keyboard")
                name = keymap.name(control, on_pad)
                widgets.append(
                    Button(
                        cell,
                        name,
                        ask,
                        group=group.format(control=_(control.label)),
                        style=_KEYCAP,
                    )
                )
        reset = self.footer.trimmed(left=self.footer.width - 220)
        return [
            *widgets,
            self.back_button(self.back_corner),
            Button(reset, _("Reset"), self._reset, icon="shell/icon-restart"),
        ]

    def _give(self, control: Control, code: str, legend: str) -> None:
        self.context.change_settings(
            keys=self.context.keymap(self._game).rebound(control, code, legend)
        )

    def _reset(self) -> None:
        self.context.change_settings(keys=self.context.keymap(self._game).reset())
        self.refresh()

    def draw_body(self, canvas: Canvas) -> None:
        with canvas.without_narration():
            for titles in self._titles:
                _label, key, button = _cells(titles)
                canvas.text(_("Keyboard"), key, theme.NOTE)
                canvas.text(_("Gamepad"), button, theme.NOTE)
            for row, control in zip(self._rows, self._game.remappable, strict=False):
                label, _key, button = _cells(row)
                canvas.box(row.inset(-8, -2), theme.SAND, 20)
                canvas.text(_(control.label), label, theme.LABEL, LEFT)
                if not control.button:
                    canvas.text(
                        _("Stick") if control in FOUR_WAYS else "\N{EN DASH}",
                        button,
                        theme.NOTE,
                    )
        note = _("The arrows, the digits and Escape always keep their jobs.")
        canvas.text(note, self.footer.inset(240, -4), theme.NOTE)


def _cells(row: Rect) -> tuple[Rect, Rect, Rect]:
    button = row.trimmed(left=row.width - BUTTON_WIDTH)
    key = Rect(button.x - KEY_WIDTH - 10, row.y, KEY_WIDTH, row.height)
    return row.trimmed(left=10, right=KEY_WIDTH + BUTTON_WIDTH + 20), key, button


class KeyPrompt(Panel):
    """Waits for one key, or one button."""

    frame = Rect(290, 190, 700, 340)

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
        self._pressed = self._legend = ""
        self._was_refused = False

    def widgets(self) -> Sequence[Widget]:
        return [
            Button(
                self.footer.inset(190, 0),
                _("Cancel"),
                self.back,
                icon="shell/icon-back",
            )
        ]

    def action_for(self, key: Key) -> Press | None:
        if not key.down or key.repeat or key.code == "MouseRight":
            return None
        if key.code in (FREE_BUTTONS if self._on_pad else FREE_KEYS):
            self._pressed = key.code
            self._legend = ""
        elif key.code in ("Escape", "PadStart") or is_on_pad(key.code) != self._on_pad:
            return Press(Action.BACK)
        else:
            self._was_refused = True
        return None

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed):
            self._legend = (
                event.text.strip().upper()[:2] if event.text.isprintable() else ""
            )
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        """What a key types comes just after it, so it is taken only once the frame's inputs are in."""
        super().update(seconds)
        if self._pressed:
            self._then(self._pressed, self._legend)
            self.context.speaker.play("shell/select")
            self.back()

    def draw_body(self, canvas: Canvas) -> None:
        ask, advice = self.body.rows(2)
        wanted = (
            _("Press a button on the gamepad.")
            if self._on_pad
            else _("Press the key that you want.")
        )
        canvas.text(wanted, ask, theme.LABEL._replace(size=34))
        way_out = _("Start cancels.") if self._on_pad else _("Escape cancels.")
        canvas.text(
            _("That one has a job of its own. Try another.")
            if self._was_refused
            else way_out,
            advice,
            theme.SENTENCE,
        )
