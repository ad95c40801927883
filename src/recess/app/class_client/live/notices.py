"""The screens of a pupil who is not, or not yet, among a live game's players."""

from collections.abc import Sequence

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.home_screens import StatusScreen
from recess.app.screens.base import BUTTON_GAP, ICON_BUTTON_WIDTH, right_part
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui.widgets import Button, Widget

WAY_OUT_WIDTH = 400


class LiveNotice(StatusScreen):
    """Says plainly how things stand. One Enter too many does no harm here."""

    has_way_out = False
    """Whether the pupil may go back to their own work while the game goes on."""

    def widgets(self) -> Sequence[Widget]:
        not_me, *_others, settings = self.footer_buttons()
        if not self.has_way_out:
            return [settings, not_me]
        return [self.way_out(self.footer), not_me]

    def way_out(self, area: Rect) -> Button:
        return Button(
            right_part(area, WAY_OUT_WIDTH),
            _("Back to my work"),
            self.connection.decline_live_game,
            icon="shell/icon-home",
        )


class JoiningGameNotice(LiveNotice):
    """Shown until the server has answered the pupil's first report."""

    headline = N_("Joining the game")
    advice = N_("If this takes long, tell your teacher.")


class RemovedNotice(LiveNotice):
    """Shown until the teacher lets the pupil back in, or leaves the game."""

    picture = "shell/avatar-owl"
    headline = N_("You are out of this game")
    advice = N_("Your teacher took you out, and can let you back in.")

    def widgets(self) -> Sequence[Widget]:
        """Let a school's pupil go back to work that is set, as they may be at home."""
        context = self.connection.context
        buttons = list(super().widgets())
        if context.is_at_school and context.assignment_progress.to_do:
            # It comes last, so that an Enter meant for the game does not press it.
            area = self.footer.trimmed(right=ICON_BUTTON_WIDTH + BUTTON_GAP)
            buttons.append(self.way_out(area))
        return buttons


class FullNotice(LiveNotice):
    """Shown while the game has no room. The pupil joins as soon as it has."""

    picture = "shell/oops"
    headline = N_("This game is full")
    advice = N_("If a place comes free while you wait, you will join.")
    has_way_out = True


class TooLateNotice(LiveNotice):
    """Shown to a pupil who comes when the game has ended, or has been deleted."""

    picture = "shell/trophy"
    headline = N_("This game has ended")
    advice = N_("If your teacher starts another, you will join it.")
    has_way_out = True


class CannotPlayNotice(LiveNotice):
    """Shown if this device cannot make a round of the game."""

    picture = "shell/oops"
    has_way_out = True

    def __init__(self, connection: ServerConnection, reason: str) -> None:
        super().__init__(connection)
        self._reason = reason

    def texts(self) -> tuple[str, str]:
        return _("Tell your teacher"), self._reason
