"""The arcade in a class: it keeps on the screen only what the teacher's orders allow."""

import time
from collections.abc import Callable, Iterable

from recess import catalogue
from recess.core.geometry import Rect
from recess.i18n import _
from recess.shell.arcade import LONGEST_FRAME_SECONDS, Arcade
from recess.shell.classwork.agenda import Agenda, time_left
from recess.shell.classwork.context import ClassContext
from recess.shell.classwork.homes import FreePlay, Joining, NameLost, Stopped, Waiting
from recess.shell.classwork.link import Courier, Link
from recess.shell.classwork.steps import Round
from recess.shell.host import Host
from recess.shell.play import PAUSE_BUTTON, Play
from recess.shell.screen import Message, Screen, sentences, tell
from recess.shell.title import Title
from recess.stage.canvas import ROUND, Canvas
from recess.stage.frame import Narration
from recess.stage.input import DeviceInput, FileOpened, FocusLost, Key, PadState, Pointer
from recess.storage.classwork import Assignment, Step
from recess.storage.store import Store
from recess.ui import theme

DEAF_SECONDS = 1.4
"""A pupil whose round is cut short is still pressing its keys."""
WARNING_AT_SECONDS, WARNING_SECONDS = 60, 3
SIGN_CENTRE, WARNING_CENTRE, SIGN_HEIGHT = (640, 702), (640, 18), 32
"""Games have their keys along the bottom, so the warning is at the top."""

Place = Assignment | Callable[[Link], Screen]
"""What belongs at the bottom of the stack."""


class ClassArcade(Arcade):
    context: ClassContext

    def __init__(
        self, store: Store, host: Host, courier: Courier, clock: Callable[[], float] = time.time
    ) -> None:
        self.link = Link(ClassContext(store, host, clock), courier)
        self._deaf_seconds = 0.0
        self._shown: tuple[str, Place] = (self.link.context.player.id, Joining)
        self._details: tuple[object, ...] = ()
        self._open(self.link.context)

    def _place(self) -> Place:
        standing = self.context.standing
        if self.link.is_name_lost:
            return NameLost
        if not (self.link.is_settled and standing.orders):
            return Joining
        if standing.orders.stopped:
            return Stopped
        if standing.assignment and standing.due is not Step.DONE:
            return standing.assignment
        return FreePlay if any(map(self.context.shows, catalogue.cards())) else Waiting

    def _home(self) -> Screen:
        place = self._place()
        self._shown = (self.context.player.id, place)
        return Agenda(self.link, place) if isinstance(place, Assignment) else place(self.link)

    def advance(self, seconds: float, inputs: Iterable[DeviceInput] = ()) -> None:
        self._deaf_seconds -= min(seconds, LONGEST_FRAME_SECONDS)
        self._keep_order()
        if self._deaf_seconds > 0:
            inputs = [
                PadState(),
                *(each for each in inputs if not isinstance(each, Key | Pointer | PadState)),
            ]
        super().advance(seconds, inputs)

    def _keep_order(self) -> None:
        if self._must_go_home():
            if isinstance(self.scenes.top, Play):
                self.scenes.top.handle(FocusLost())  # As for any pause, the last answer must count.
                self._deaf_seconds = DEAF_SECONDS
            self.scenes.clear()
            self.scenes.push(self._home())
        standing, link, top = self.context.standing, self.link, self.scenes.top
        details = (standing.orders, standing.due, link.is_out_of_reach, link.has_refused_work)
        if details != self._details:
            self._details = details
            if isinstance(top, Play):
                top.shown()
            elif isinstance(top, Screen) and top is self.scenes.stack[0]:
                top.refresh()

    def _must_go_home(self) -> bool:
        stack, place = self.scenes.stack, self._place()
        if self._round and self.context.standing.due is not Step.PLAYING:
            return True
        if any(isinstance(scene, Title) and not self.context.shows(scene.card) for scene in stack):
            return True
        is_being_thanked = isinstance(stack[0], Agenda) and len(stack) == 2 and isinstance(stack[1], Message)
        if is_being_thanked and self.context.standing.assignment and place in (FreePlay, Waiting):
            return False
        return self._shown != (self.context.player.id, place)

    @property
    def _round(self) -> Round | None:
        return next((scene for scene in self.scenes.stack if isinstance(scene, Round)), None)

    def _open_file(self, file: FileOpened) -> None:
        """An import could change who is playing, or bring in answers to a test."""
        if self._place() is FreePlay:
            tell(
                self.context, _("Nothing was changed"), "shell/oops", _("Files cannot be opened in a class.")
            )

    def _signs(self) -> list[str]:
        """During a round, nothing stays on the screen that could hide a part of the game."""
        standing, left = self.context.standing, self.context.standing.seconds_left
        if isinstance(self.scenes.top, Play):
            is_late = 0 <= WARNING_AT_SECONDS - left < WARNING_SECONDS and standing.minutes > 1
            return [_("One minute left")] if is_late and self._round else []
        signs = [time_left(left)] if self._round else []
        if self.link.is_out_of_reach:
            signs.append(_("Not connected. Your work is kept on this device"))
        return signs

    def draw(self) -> Canvas:
        canvas, is_playing = super().draw(), isinstance(self.scenes.top, Play)
        if words := " · ".join(self._signs()):
            centre = WARNING_CENTRE if is_playing else SIGN_CENTRE
            sign = Rect.around(centre, canvas.text_width(words, theme.CAPTION) + 48, SIGN_HEIGHT)
            canvas.box(sign, theme.INK, ROUND, theme.LILAC, 2)
            canvas.text(words, sign.inset(16, 0), theme.CAPTION)
        if self.link.is_out_of_reach and is_playing:
            corner = (PAUSE_BUTTON.right - 8, PAUSE_BUTTON.bottom - 8)
            canvas.circle(corner, 15, theme.LILAC, theme.INK, 2.5)
            canvas.sprite("shell/icon-transfer", corner, 0.5)
        return canvas

    def narrate(self) -> Narration:
        scene, focus = super().narrate()
        return Narration(
            f"{scene} {sentences(self._signs())}".strip(), "" if self._deaf_seconds > 0 else focus
        )
