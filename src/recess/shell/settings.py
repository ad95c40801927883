from collections.abc import Sequence

from recess.core.geometry import Rect
from recess.core.rules import SLOWEST_SPEED
from recess.i18n import N_, _
from recess.shell.context import name_of
from recess.shell.screen import Panel
from recess.stage.canvas import RIGHT, Canvas
from recess.stage.steering import Device
from recess.ui import theme
from recess.ui.widgets import Cycle, Slider, Toggle, Widget

STEERING = {None: N_("Any"), Device.KEYS: N_("Keys"), Device.MOUSE: N_("Mouse"), Device.TOUCH: N_("Touch")}


class Settings(Panel):
    def widgets(self) -> Sequence[Widget]:
        self.heading, context = _("Settings"), self.context
        music, effects, speed, *rows = self.body.rows(6, gap=10)
        cells = (cell for row in rows for cell in row.columns(2, gap=14))
        return [
            Slider(
                music,
                _("Music"),
                "shell/icon-music",
                lambda: context.device.music_volume,
                lambda value: context.change_device(music_volume=value),
            ),
            Slider(
                effects,
                _("Sound effects"),
                "shell/icon-sound",
                lambda: context.device.effects_volume,
                lambda value: context.change_device(effects_volume=value),
            ),
            Slider(
                speed,
                _("Game speed"),
                "shell/icon-snail",
                lambda: context.settings.speed,
                lambda value: context.change_settings(speed=value),
                lowest=SLOWEST_SPEED,
            ),
            Toggle(
                next(cells),
                _("Fullscreen"),
                "shell/icon-fullscreen",
                lambda: context.device.fullscreen,
                lambda value: context.change_device(fullscreen=value),
            ),
            self._toggle(next(cells), _("Younger player"), "leaf", "younger"),
            self._toggle(next(cells), _("Reduced motion"), "motion", "reduced_motion"),
            self._toggle(next(cells), _("More typing time"), "clock", "typing_assist"),
            self._toggle(next(cells), _("Larger text"), "text", "larger_text"),
            Cycle(
                next(cells),
                _("Steer with"),
                "shell/icon-sliders",
                lambda: _(STEERING[context.settings.steering]),
                self._next_device,
            ),
            self.back_button(self.back_corner),
        ]

    def _toggle(self, rect: Rect, label: str, icon: str, setting: str) -> Toggle:
        return Toggle(
            rect,
            label,
            f"shell/icon-{icon}",
            lambda: getattr(self.context.settings, setting),
            lambda value: self.context.change_settings(**{setting: value}),
        )

    def _next_device(self) -> None:
        devices = [*STEERING, None]
        self.context.change_settings(steering=devices[devices.index(self.context.settings.steering) + 1])

    def draw_body(self, canvas: Canvas) -> None:
        note = {
            _("Younger player"): _("It hides The Station and Safehouse, and turns beer into soda."),
            _("More typing time"): _("In The Station, the zombies slow down more while you type a code."),
            _("Steer with"): _("It chooses what moves the student in Academic Onslaught."),
        }.get(
            self.menu.focused.label,
            _("All but sound and fullscreen are kept for {name}. A snail marks a slower score."),
        )
        room = self.footer.trimmed(left=244).inset(0, -4)
        canvas.text(note.format(name=name_of(self.context.player)), room, theme.NOTE, RIGHT)
