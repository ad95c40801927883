"""The screens that take the hub's place in a class, other than the assignment's."""

import re
from collections.abc import Sequence
from functools import partial

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.context import PupilsChoice
from recess.app.context import avatar_of, name_of
from recess.app.screens.base import (
    BACK_WIDTH,
    BUTTON_GAP,
    FOOTER,
    ICON_BUTTON_WIDTH,
    Choice,
    Panel,
    Screen,
    choice_buttons,
    footer_of,
    join_sentences,
    left_part,
    right_part,
    top_part,
)
from recess.app.screens.hub import CORNER_BUTTONS, HubScreen
from recess.app.screens.settings import SettingsScreen
from recess.app.screens.transfer import send_file
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.input.events import Input
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget, format_percent

SAVE_BUTTON_WIDTH = 420
SAVE_BUTTON_ON_HUB = CORNER_BUTTONS[0]
MIDDLE_BUTTON = left_part(FOOTER.trimmed(left=BACK_WIDTH + BUTTON_GAP), 312)
"""It is between "Not me" and the button that saves work as a file."""
LIST_BUTTON_ON_HUB = Rect(850, 22, 222, 76)

STATUS_FRAME = Rect(200, 110, 880, 520)
BUTTONLESS_FRAME = Rect(200, 140, 880, 440)
PICTURE_Y = 100
HEADLINE_STYLE = theme.FIGURE._replace(size=52)
JOIN_BUTTON_ALONE = footer_of(STATUS_FRAME).inset(dx=220, dy=0)
JOIN_BUTTON_BESIDE_SAVE = footer_of(STATUS_FRAME).trimmed(right=440)
STOP_VEIL_ALPHA = 0.7


def _save_work_buttons(
    connection: ServerConnection, rect: Rect, icon_only: bool = False
) -> list[Button]:
    """Make a button that saves the pupil's work as a file, if it cannot be sent."""
    if not connection.has_unsendable_work or connection.context.is_guest:
        return []
    label = _("Save my work as a file")
    save = partial(_save_work, connection)
    return [Button(rect, label, save, icon="shell/icon-file", icon_only=icon_only)]


def _save_work(connection: ServerConnection) -> None:
    context = connection.context
    name = re.sub(r"\W+", "-", name_of(context.player)).strip("-")
    data = connection.uploader.all_unsent_work()
    send_file(context, f"recess-work-{name}.json", data, _("Give it to your teacher."))


class ClassHomeScreen(Panel):
    """A panel at the bottom of the stack, which stands on the hub's backdrop."""

    covers_screen = True
    music = "shell/hub"

    def __init__(self, connection: ServerConnection) -> None:
        super().__init__(connection.context)
        self.connection = connection

    def back(self) -> None:
        """Do nothing, since there is nowhere further back."""

    def on_shown(self) -> None:
        instructions = self.connection.context.assignment_progress.instructions
        self.heading = "Recess"
        if instructions and not instructions.is_guest:
            self.heading = instructions.class_name
        super().on_shown()

    def choose(self, choice: PupilsChoice) -> None:
        """Ask to be somewhere else. The arcade then changes the screen."""
        self.connection.context.choice = choice

    def free_play_buttons(self) -> list[Widget]:
        if not self.connection.context.is_free_play_open:
            return []
        play = partial(self.choose, PupilsChoice(is_free_play=True))
        return [Button(MIDDLE_BUTTON, _("Free play"), play, icon="shell/icon-gamepad")]

    def footer_buttons(self) -> list[Widget]:
        leave = self.connection.leave
        not_me = Button(self.back_corner, _("Not me"), leave, icon="shell/icon-people")
        settings = Button(
            right_part(self.footer, ICON_BUTTON_WIDTH),
            _("Settings"),
            self.opener(SettingsScreen),
            icon="shell/icon-settings",
            icon_only=True,
        )
        beside_settings = self.footer.trimmed(right=ICON_BUTTON_WIDTH + BUTTON_GAP)
        save_rect = right_part(beside_settings, SAVE_BUTTON_WIDTH)
        return [not_me, *_save_work_buttons(self.connection, save_rect), settings]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite("shell/playground")

    def draw(self, canvas: Canvas) -> None:
        # Skip a panel's veil, since this one stands over no other screen.
        Screen.draw(self, canvas)


class StatusScreen(ClassHomeScreen):
    """Tells the pupil what is happening, with a picture, a headline and some advice."""

    frame = STATUS_FRAME
    picture = "shell/sprout"
    headline = ""
    advice = ""

    def texts(self) -> tuple[str, str]:
        """Return the headline and the advice, translated."""
        return _(self.headline), _(self.advice)

    def widgets(self) -> Sequence[Widget]:
        return self.footer_buttons()

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        headline, advice = self.texts()
        canvas.sprite(self.picture, (body.centre[0], body.y + PICTURE_Y))
        canvas.text(
            headline, top_part(body.trimmed(top=206), height=72), HEADLINE_STYLE
        )
        canvas.text(advice, top_part(body.trimmed(top=280), height=70), theme.SENTENCE)


class ButtonlessStatusScreen(StatusScreen):
    """A status that the pupil can only wait out. Its menu is never used."""

    frame = BUTTONLESS_FRAME

    def refresh(self) -> None:
        pass

    def handle(self, event: Input) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        self.draw_content(canvas)

    def narrate(self) -> Narration:
        return Narration(join_sentences([self.heading, *self.texts()]))


class JoiningScreen(ButtonlessStatusScreen):
    """Shown until the device has the pupil's instructions and work."""

    headline = N_("Finding your class")
    advice = N_("If this takes long, tell your teacher.")

    def texts(self) -> tuple[str, str]:
        downloader = self.connection.downloader
        if downloader.is_downloading:
            return _("Fetching your work"), format_percent(downloader.percent_done)
        if self.connection.is_failing and not self.connection.context.has_pupil:
            return _("Not connected"), _("You can sign in when the connection is back.")
        return super().texts()


class LeavingScreen(ButtonlessStatusScreen):
    """Shown after "Not me", while the pupil's work is being sent."""

    headline = N_("Sending your work")
    advice = N_("If this takes long, tell your teacher.")


class LeavingOfflineScreen(StatusScreen):
    """Shown after "Not me", if the pupil's work cannot be sent just now."""

    picture = "shell/oops"
    headline = N_("Not connected")
    advice = N_(
        "You can still sign out. Your work stays on this device until it can be sent."
    )

    def widgets(self) -> Sequence[Widget]:
        choices: list[Choice] = [
            (_("Stay"), "shell/icon-back", self.connection.cancel_leaving),
            (_("Sign out"), "shell/icon-people", self.connection.leave_offline),
        ]
        return choice_buttons(self.footer.columns(len(choices), gap=20), choices)

    def back(self) -> None:
        self.connection.cancel_leaving()


class StoppedScreen(ButtonlessStatusScreen):
    """Covers whatever is open, in silence, while the teacher has stopped the class."""

    music = ""
    picture = "shell/avatar-owl"
    headline = N_("Eyes on your teacher")
    advice = N_("Your work is kept.")

    def draw(self, canvas: Canvas) -> None:
        canvas.fill_screen(theme.INK, STOP_VEIL_ALPHA)
        super().draw(canvas)


class WaitingScreen(StatusScreen):
    """Shown when the pupil has nothing left to do, and no game is open to them."""

    def texts(self) -> tuple[str, str]:
        progress = self.connection.context.assignment_progress
        has_finished = progress.has_finished_any or progress.now_task is not None
        greeting = _("All done, {name}!") if has_finished else _("Hello, {name}!")
        name = name_of(self.context.player)
        return greeting.format(name=name), self._advice()

    def _advice(self) -> str:
        connection = self.connection
        if not connection.context.is_at_school:
            return _("Wait for your teacher.")
        if connection.is_offline and connection.has_waiting_work:
            return _("To send your work, open Recess here when you are online.")
        return _("There is nothing more to do just now.")

    def on_shown(self) -> None:
        self.picture = avatar_of(self.context.player)
        super().on_shown()
        # One Enter too many must not sign the pupil out.
        self.focus_on(_("Settings"))


class SignedOutScreen(StatusScreen):
    """Shown once the pupil is no longer signed in on this device."""

    picture = "shell/oops"
    headline = N_("Pick your name again")
    advice = N_("You are signed out on this device. Your work is kept.")

    def texts(self) -> tuple[str, str]:
        context = self.connection.context
        if context.is_guest:
            return _("Thanks for playing!"), _("To play again, enter a new code.")
        if not context.has_pupil:
            # This may be a guest who reloaded, and whose work went with their game.
            advice = _("You are signed out on this device. Any class work is kept.")
            return _("Sign in again"), advice
        if context.is_at_school:
            return _("Sign in again"), _(self.advice)
        return super().texts()

    def on_shown(self) -> None:
        if self.connection.context.is_guest:
            self.picture = "shell/trophy"
        super().on_shown()

    def widgets(self) -> Sequence[Widget]:
        save_rect = right_part(self.footer, SAVE_BUTTON_WIDTH)
        save_buttons = _save_work_buttons(self.connection, save_rect)
        join = Button(
            JOIN_BUTTON_BESIDE_SAVE if save_buttons else JOIN_BUTTON_ALONE,
            _("Join again"),
            self.connection.go_to_join_page,
            icon="shell/icon-people",
        )
        return [join, *save_buttons]


class FreePlayScreen(HubScreen):
    """The hub in a class, with only the games that the teacher has opened."""

    def __init__(self, connection: ServerConnection) -> None:
        super().__init__(connection.context)
        self._connection = connection

    def widgets(self) -> Sequence[Widget]:
        save = _save_work_buttons(self._connection, SAVE_BUTTON_ON_HUB, icon_only=True)
        return [*super().widgets(), *self._list_buttons(), *save]

    def _list_buttons(self) -> list[Button]:
        count = len(self._connection.context.assignment_progress.to_do)
        if not count:
            return []
        label = _("To do: {count}").format(count=count)
        icon = "shell/icon-test"
        return [
            Button(LIST_BUTTON_ON_HUB, label, self.back, icon=icon, tint=theme.BLUE)
        ]

    def back(self) -> None:
        """Return to the pupil's work, if they have any."""
        self._connection.context.choice = PupilsChoice()

    def player_button(self, rect: Rect) -> Button:
        button = super().player_button(rect)
        button.action = self._connection.leave
        button.note = _("Not me")
        return button

    def narrate(self) -> Narration:
        return Narration(_("Free play. Choose a game."), self.menu.focused.spoken)
