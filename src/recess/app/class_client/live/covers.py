"""What covers a live round: the countdown, the teacher's pause and the pupil's own."""

from collections.abc import Sequence

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.context import Context, avatar_of
from recess.app.screens.base import (
    Choice,
    Panel,
    cancel_choice,
    choice_buttons,
    join_sentences,
    show_question,
)
from recess.app.screens.pause import PAUSE_KEYS
from recess.app.screens.settings import SettingsScreen
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import overshoot
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.protocol.live import Clock

VEIL_ALPHA = 0.72
DISC_AT = (640, 330)
DISC_RADIUS = 130
RING_RADIUS = 152
POP_SECONDS = 0.3
GO_SECONDS = 0.6
TITLE = Rect.around((640, 100), 1000, 90)
TITLE_STYLE = theme.HEADING._replace(size=64)
ADVICE = Rect.around((640, 570), 1040, 76)
ADVICE_STYLE = theme.HEADING._replace(size=34)
NUMBER_STYLE = theme.FIGURE._replace(size=170)
GO_STYLE = theme.HEADING._replace(
    size=120, colour=theme.GOLD, outline=theme.INK, outline_width=8
)

PAUSE_FRAME = Rect(290, 130, 700, 470)
PAUSE_NEWS = Rect(322, 186, 636, 60)
PAUSE_CLOCK = Rect.around((640, 300), 260, 84)
RESUME_BUTTON = Rect(326, 374, 628, 100)
RESUME_STYLE = theme.LABEL._replace(size=38)
REMINDER_SECONDS = 8


def _hold_texts(channel: LiveChannel) -> tuple[str, str]:
    if channel.clock.is_paused or channel.update is None:
        return _("Eyes on your teacher"), _("The game is paused for everyone.")
    return _("Get ready!"), words.goal_of(channel.update.game)


def spoken_hold(channel: LiveChannel) -> str:
    return join_sentences(_hold_texts(channel))


class Countdown:
    """Counts the room in, with a tick for each second and a bell to start."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._number = 0
        self._seconds_on_number = GO_SECONDS

    def update(self, seconds: float, clock: Clock) -> None:
        self._seconds_on_number += seconds
        if clock.is_paused:
            self._number = 0
            self._seconds_on_number = GO_SECONDS
            return
        number = words.whole_seconds(clock.countdown_ms)
        # An update that was slow on its way must not put the count back.
        if number < self._number or (number and not self._number):
            self._number = number
            self._seconds_on_number = 0
            self._context.speaker.play("shell/select" if number else "shell/bell")

    def _popped(self) -> float:
        if self._context.settings.reduced_motion:
            return 1
        return 0.6 + 0.4 * overshoot(self._seconds_on_number / POP_SECONDS)

    def draw_cover(self, canvas: Canvas, channel: LiveChannel) -> None:
        """Cover the round while it waits, for the teacher or for the count."""
        clock = channel.clock
        title, advice = _hold_texts(channel)
        canvas.fill_screen(theme.INK, VEIL_ALPHA)
        canvas.text(title, TITLE, TITLE_STYLE)
        canvas.box(ADVICE, theme.PLUM, FULLY_ROUND, theme.LILAC, edge_width=3)
        canvas.text(advice, ADVICE.inset(dx=36, dy=6), ADVICE_STYLE)
        if clock.is_paused:
            canvas.circle(DISC_AT, DISC_RADIUS, theme.CREAM, theme.INK, edge_width=6)
            canvas.sprite("shell/avatar-owl", DISC_AT, scale=1.7)
            return
        canvas.circle(DISC_AT, DISC_RADIUS, theme.GOLD, theme.INK, edge_width=6)
        if not self._context.settings.reduced_motion:
            degrees = 360 * (clock.countdown_ms % 1000) / 1000
            canvas.arc(DISC_AT, RING_RADIUS, 0, degrees, theme.CREAM, width=12)
        number = self._number or words.whole_seconds(clock.countdown_ms)
        with canvas.moved(*DISC_AT, scale=self._popped()):
            canvas.text_line(str(number), (0, 0), NUMBER_STYLE)

    def draw_go(self, canvas: Canvas) -> None:
        share = self._seconds_on_number / GO_SECONDS
        if share < 1 and not self._number:
            with canvas.moved(*DISC_AT, scale=self._popped(), alpha=2 - 2 * share):
                canvas.text_line(_("Go!"), (0, 0), GO_STYLE)


class OwnPauseScreen(Panel):
    """A pupil's own pause. The room's clock runs on, so it calls them back."""

    frame = PAUSE_FRAME
    bindings = PAUSE_KEYS

    def __init__(self, connection: ServerConnection, channel: LiveChannel) -> None:
        super().__init__(connection.context)
        self._connection = connection
        self._channel = channel

    def widgets(self) -> Sequence[Widget]:
        self.heading = _("Paused")
        resume = Button(
            RESUME_BUTTON,
            _("Back to the game"),
            self.back,
            icon="shell/icon-play",
            style=RESUME_STYLE,
            tint=(theme.MINT, theme.PINE),
        )
        others: list[Choice] = [
            (_("Not me"), "shell/icon-people", self._confirm_leaving),
            (_("Settings"), "shell/icon-settings", self.opener(SettingsScreen)),
        ]
        return [resume, *choice_buttons(self.footer.columns(2, gap=20), others)]

    def _confirm_leaving(self) -> None:
        show_question(
            self.context,
            heading=_("Leave the game?"),
            picture=avatar_of(self.context.player),
            lines=[_("You will be signed out on this device. Your work is kept.")],
            choices=[
                cancel_choice(_("Stay")),
                (_("Sign out"), "shell/icon-people", self._connection.leave),
            ],
        )

    def update(self, seconds: float) -> None:
        reminders = self.age // REMINDER_SECONDS
        super().update(seconds)
        if self.age // REMINDER_SECONDS > reminders and not self._channel.is_held:
            self.context.speaker.play("shell/bell")

    def _news(self) -> str:
        if self._channel.clock.is_paused:
            return _("The game is paused for everyone.")
        return _("The others are still playing!")

    def draw_body(self, canvas: Canvas) -> None:
        canvas.text(self._news(), PAUSE_NEWS, theme.FIGURE)
        canvas.box(PAUSE_CLOCK, theme.PLUM, FULLY_ROUND)
        x, y = PAUSE_CLOCK.centre
        canvas.sprite("shell/icon-clock", (PAUSE_CLOCK.x + 50, y), scale=1.2)
        canvas.text_line(words.time_left(self._channel.clock), (x + 26, y), TITLE_STYLE)
