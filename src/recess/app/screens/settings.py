"""Three pages of settings."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from recess.app.context import Context, name_of
from recess.app.screens.base import Panel
from recess.app.screens.remapping import Remapping
from recess.engine import i18n
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import SLOWEST_SPEED
from recess.engine.ui import theme
from recess.engine.ui.setting_widgets import Cycle, Slider, Toggle
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.card import Card
from recess.game_api.options import ChoiceOption, SwitchOption
from recess.games import catalogue

GENERAL = N_("General")
SENSES = N_("Sight and sound")
CONTROLS = N_("Controls")
PAGES = {GENERAL: "settings", SENSES: "eye", CONTROLS: "gamepad"}
"""With their icons."""
SENSE_TOGGLES = (
    (
        "larger_text",
        "text",
        N_("Larger text"),
        N_("Words grow by a quarter, wherever they have room."),
    ),
    (
        "high_contrast",
        "contrast",
        N_("High contrast"),
        N_("Scenery is darker, and words are black or white."),
    ),
    (
        "reduced_motion",
        "motion",
        N_("Reduced motion"),
        N_("Nothing shakes, and scenery keeps still."),
    ),
    (
        "captions",
        "captions",
        N_("Captions"),
        N_("Sounds that matter are written on the screen."),
    ),
)
NOTES = {
    N_("Younger player"): N_(
        "It hides The Station and Safehouse, and turns beer into soda."
    ),
    N_("Game speed"): N_("A snail marks a slower score."),
    N_("Language"): N_(
        "Automatic follows this device. Translations were made by a machine."
    ),
}
USUAL_NOTE = N_("All but the volumes and fullscreen are kept for {name}.")


ShownOption = SwitchOption | ChoiceOption[Any]


def _shown_options() -> list[ShownOption]:
    """Return the games' options that have a widget, with the switches first."""
    options = catalogue.options()
    switches = [each for each in options if isinstance(each, SwitchOption)]
    choices = [each for each in options if isinstance(each, ChoiceOption)]
    return [*switches, *choices]


class Settings(Panel):
    def __init__(self, context: Context, page: str = GENERAL) -> None:
        super().__init__(context)
        self._page = page
        self._tabs, *self._rows = self.body.rows(6, gap=10)
        self._sense_rows = self.body.trimmed(top=self._tabs.height + 24).rows(
            len(SENSE_TOGGLES), gap=22
        )

    def widgets(self) -> Sequence[Widget]:
        self.heading = _("Settings")
        tabs = [
            Button(
                cell,
                _(page),
                partial(self._turn_to, page),
                icon=f"shell/icon-{icon}",
                chosen=page == self._page,
            )
            for cell, (page, icon) in zip(
                self._tabs.trimmed(bottom=6).columns(len(PAGES), gap=14),
                PAGES.items(),
                strict=True,
            )
        ]
        page = {GENERAL: self._general, SENSES: self._senses, CONTROLS: self._controls}[
            self._page
        ]
        return [*tabs, *page(), self.back_button(self.back_corner)]

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.refresh()

    def _general(self) -> list[Widget]:
        context = self.context
        (music, effects, speed, switches, language) = self._rows
        fullscreen, younger = switches.columns(2, gap=14)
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
                fullscreen,
                _("Fullscreen"),
                "shell/icon-fullscreen",
                lambda: context.device.fullscreen,
                lambda value: context.change_device(fullscreen=value),
            ),
            self._toggle(younger, _("Younger player"), "shell/icon-leaf", "younger"),
            Cycle(
                language,
                _("Language"),
                "shell/icon-globe",
                lambda: i18n.languages().get(
                    context.settings.language or "", _("Automatic")
                ),
                partial(self._cycle, "language", [None, *i18n.languages()]),
            ),
        ]

    def _senses(self) -> list[Widget]:
        return [
            self._toggle(
                row.columns(2, gap=14)[0], _(label), f"shell/icon-{icon}", setting
            )
            for row, (setting, icon, label, _words) in zip(
                self._sense_rows, SENSE_TOGGLES, strict=True
            )
        ]

    def _controls(self) -> list[Widget]:
        option_cells = self._rows[0].columns(len(_shown_options()), gap=14)
        cells = [cell for row in self._rows[2:] for cell in row.columns(2, gap=14)]
        cards = filter(self.context.shows, catalogue.cards())
        return [
            *map(self._option_widget, option_cells, _shown_options()),
            *(
                Button(
                    cell,
                    _(card.title),
                    partial(self._remap, card),
                    icon="shell/icon-keyboard",
                )
                for cell, card in zip(cells, cards, strict=False)
            ),
        ]

    def _option_widget(self, rect: Rect, option: ShownOption) -> Widget:
        if isinstance(option, SwitchOption):
            return self._toggle(rect, _(option.label), option.icon, option.id)
        return Cycle(
            rect,
            _(option.label),
            option.icon,
            lambda: _(option.labels[self._value_of(option.id)]),
            partial(self._cycle, option.id, list(option.labels)),
        )

    def _value_of(self, setting: str) -> Any:  # noqa: ANN401
        return self.context.settings.by_name()[setting]

    def _remap(self, card: Card) -> None:
        def show() -> None:
            if (
                self.context.scenes.top is self
            ):  # A page may have been asked twice while it was fetching.
                self.open(Remapping, catalogue.load(card.id))()

        self.context.host.fetch(card.id, show)

    def _toggle(self, rect: Rect, label: str, icon: str, setting: str) -> Toggle:
        return Toggle(
            rect,
            label,
            icon,
            partial(self._value_of, setting),
            lambda value: self.context.change_settings(**{setting: value}),
        )

    def _cycle(self, setting: str, values: Sequence[object]) -> None:
        current = self._value_of(setting)
        place = values.index(current) if current in values else 0
        self.context.change_settings(**{setting: values[(place + 1) % len(values)]})
        self.refresh()

    def draw_body(self, canvas: Canvas) -> None:
        if self._page == SENSES:
            for row, (*_toggle, words) in zip(
                self._sense_rows, SENSE_TOGGLES, strict=True
            ):
                canvas.text(_(words), row.columns(2, gap=44)[1], theme.SENTENCE, LEFT)
        elif self._page == CONTROLS:
            room = self._rows[1].trimmed(left=8, top=24)
            canvas.text(
                _("Change a game’s keys and buttons:"), room, theme.SENTENCE, LEFT
            )
        label = self.menu.focused.label
        notes = NOTES | {option.label: option.note for option in _shown_options()}
        note = next(
            (words for name, words in notes.items() if _(name) == label), USUAL_NOTE
        )
        room = self.footer.trimmed(left=244).inset(0, -4)
        canvas.text(
            _(note).format(name=name_of(self.context.player)), room, theme.NOTE, RIGHT
        )
