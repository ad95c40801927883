from collections.abc import Sequence

from recess.core.geometry import Rect
from recess.core.rules import SLOWEST_SPEED
from recess.i18n import _
from recess.shell.context import name_of
from recess.shell.screen import Panel
from recess.stage.canvas import RIGHT, Canvas
from recess.ui import theme
from recess.ui.widgets import Slider, Toggle, Widget


class Settings(Panel):
    frame = Rect(170, 48, 940, 652)

    def widgets(self) -> Sequence[Widget]:
        self.heading = _("Settings")
        context, rows = self.context, iter(self.body.rows(7, gap=8))
        return [
            Slider(
                next(rows),
                _("Music"),
                "shell/icon-music",
                lambda: context.device.music_volume,
                lambda value: context.change_device(music_volume=value),
            ),
            Slider(
                next(rows),
                _("Sound effects"),
                "shell/icon-sound",
                lambda: context.device.effects_volume,
                lambda value: context.change_device(effects_volume=value),
            ),
            Toggle(
                next(rows),
                _("Fullscreen"),
                "shell/icon-fullscreen",
                lambda: context.device.fullscreen,
                lambda value: context.change_device(fullscreen=value),
            ),
            Slider(
                next(rows),
                _("Game speed"),
                "shell/icon-snail",
                lambda: context.settings.speed,
                lambda value: context.change_settings(speed=value),
                lowest=SLOWEST_SPEED,
            ),
            Toggle(
                next(rows),
                _("Reduced motion"),
                "shell/icon-motion",
                lambda: context.settings.reduced_motion,
                lambda value: context.change_settings(reduced_motion=value),
            ),
            Toggle(
                next(rows),
                _("Larger text"),
                "shell/icon-text",
                lambda: context.settings.larger_text,
                lambda value: context.change_settings(larger_text=value),
            ),
            Toggle(
                next(rows),
                _("More time to type codes"),
                "shell/icon-clock",
                lambda: context.settings.typing_assist,
                lambda value: context.change_settings(typing_assist=value),
            ),
            self.back_button(self.back_corner),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        note = _("The last four are kept for {name}. Scores at a slower speed are marked with a snail.")
        room = self.footer.trimmed(left=244).inset(0, -4)
        canvas.text(note.format(name=name_of(self.context.player)), room, theme.NOTE, RIGHT)
