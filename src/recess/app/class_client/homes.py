"""The screens that stand in for the hub in a class, other than the assignment's."""

import re
from collections.abc import Sequence

from recess.app.class_client.connection import ServerConnection
from recess.app.context import avatar_of, name_of
from recess.app.screens.base import Panel, Screen, sentences
from recess.app.screens.hub import Hub
from recess.app.screens.settings import Settings
from recess.app.screens.transfer import send_file
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget, format_percent

HUB_SAVE = Rect(1088, 22, 76, 76)


def has_stuck_work(link: ServerConnection) -> bool:
    """Whether the pupil may have work here that cannot be sent."""
    if link.is_signed_out:
        return not link.context.outbox.is_empty
    return link.context.has_pupil and (
        link.is_out_of_reach or link.sender.has_refused_work
    )


def save_buttons(
    link: ServerConnection, rect: Rect, icon_only: bool = False
) -> list[Button]:
    """One, if there is work that cannot be sent."""

    def save() -> None:
        name = re.sub(r"\W+", "-", name_of(link.context.player)).strip("-")
        send_file(
            link.context,
            f"recess-work-{name}.json",
            link.sender.everything(),
            _("Give it to your teacher."),
        )

    button = Button(
        rect,
        _("Save my work as a file"),
        save,
        icon="shell/icon-file",
        icon_only=icon_only,
    )
    return [button] if has_stuck_work(link) else []


class Home(Panel):
    covers_screen = True
    music = "shell/hub"

    def __init__(self, link: ServerConnection) -> None:
        super().__init__(link.context)
        self.link = link

    def back(self) -> None:
        """There is nowhere further back."""

    def footer_buttons(self) -> list[Widget]:
        footer = self.footer
        settings = footer.trimmed(left=footer.width - 76)
        return [
            Button(
                footer._replace(width=220),
                _("Not me"),
                self.link.leave,
                icon="shell/icon-people",
            ),
            *save_buttons(self.link, footer.trimmed(left=footer.width - 512, right=92)),
            Button(
                settings,
                _("Settings"),
                self.open(Settings),
                icon="shell/icon-settings",
                icon_only=True,
            ),
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.sprite("shell/playground")

    def draw(self, canvas: Canvas) -> None:
        Screen.draw(
            self, canvas
        )  # Without a panel's veil, since it stands over no other screen.


class Notice(Home):
    """A picture, a large line and a small one."""

    frame = Rect(200, 110, 880, 520)
    picture = "shell/sprout"
    headline = advice = ""

    def widgets(self) -> Sequence[Widget]:
        return self.footer_buttons()

    def on_shown(self) -> None:
        orders = self.link.context.standing.orders
        self.heading = orders.class_name if orders else "Recess"
        super().on_shown()

    def lines(self) -> tuple[str, str]:
        return _(self.headline), _(self.advice)

    def draw_body(self, canvas: Canvas) -> None:
        body = self.body
        (headline, advice) = self.lines()
        canvas.sprite(self.picture, (body.centre[0], body.y + 100))
        canvas.text(
            headline,
            body.trimmed(top=206)._replace(height=72),
            theme.FIGURE._replace(size=52),
        )
        canvas.text(advice, body.trimmed(top=280)._replace(height=70), theme.SENTENCE)


class Unpressable(Notice):
    """It has no buttons, and so no use for its menu."""

    frame = Rect(200, 140, 880, 440)

    @property
    def body(self) -> Rect:
        return self.frame.trimmed(32, 56, 32, 24)

    def refresh(self) -> None:
        pass

    def handle(self, event: object) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        self.draw_content(canvas)

    def narrate(self) -> Narration:
        return Narration(sentences([self.heading, *self.lines()]))


class Joining(Unpressable):
    headline = N_("Finding your class")
    advice = N_("If this takes long, tell your teacher.")

    def lines(self) -> tuple[str, str]:
        if not self.link.fetcher.is_fetching:
            return super().lines()
        return _("Fetching your work"), format_percent(
            self.link.fetcher.percent_fetched
        )


class Leaving(Unpressable):
    headline = N_("Sending your work")
    advice = N_("If this takes long, tell your teacher.")


class LeavingUnheard(Notice):
    """The pupil has chosen "Not me", and their work cannot be sent just now."""

    picture = "shell/oops"
    headline = N_("Not connected")
    advice = N_(
        "You can still sign out. Your work stays on this device until it can be sent."
    )

    def widgets(self) -> Sequence[Widget]:
        stay, leave = self.footer.columns(2, gap=20)
        return [
            Button(stay, _("Stay"), self.link.stay, icon="shell/icon-back"),
            Button(
                leave, _("Sign out"), self.link.leave_unheard, icon="shell/icon-people"
            ),
        ]

    def back(self) -> None:
        self.link.stay()


class Stopped(Unpressable):
    music = ""
    picture = "shell/avatar-owl"
    headline = N_("Eyes on your teacher")
    advice = N_("Your work is kept.")

    def draw(self, canvas: Canvas) -> None:
        canvas.fill_screen(theme.INK, 0.7)
        super().draw(canvas)


class Waiting(Notice):
    def lines(self) -> tuple[str, str]:
        is_done = self.link.context.standing.assignment is not None
        greeting = _("All done, {name}!") if is_done else _("Hello, {name}!")
        return greeting.format(name=name_of(self.context.player)), _(
            "Wait for your teacher."
        )

    def on_shown(self) -> None:
        self.picture = avatar_of(self.context.player)
        super().on_shown()
        self.focus_on(_("Settings"))  # One Enter too many must not give up the name.


class SignedOut(Notice):
    picture = "shell/oops"
    headline = N_("Pick your name again")
    advice = N_("You are signed out on this device. Your work is kept.")

    def widgets(self) -> Sequence[Widget]:
        saves = save_buttons(
            self.link, self.footer.trimmed(left=self.footer.width - 420)
        )
        place = self.footer.trimmed(right=440) if saves else self.footer.inset(220, 0)
        return [
            Button(place, _("Join again"), self.link.join, icon="shell/icon-people"),
            *saves,
        ]


class FreePlay(Hub):
    def __init__(self, link: ServerConnection) -> None:
        super().__init__(link.context)
        self._link = link

    def widgets(self) -> Sequence[Widget]:
        return [*super().widgets(), *save_buttons(self._link, HUB_SAVE, icon_only=True)]

    def player_button(self, rect: Rect) -> Button:
        player = self.context.player
        return Button(
            rect,
            name_of(player),
            self._link.leave,
            icon=avatar_of(player),
            icon_scale=0.6,
            note=_("Not me"),
        )

    def narrate(self) -> Narration:
        return Narration(_("Free play. Choose a game."), self.menu.focused.spoken)
