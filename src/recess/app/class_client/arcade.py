"""The arcade in a class: it keeps on the screen only what the teacher's orders allow."""

import time
from collections.abc import Callable, Iterable

from recess.app.arcade import LONGEST_FRAME_SECONDS, Arcade
from recess.app.class_client.agenda import Agenda, ResitAgenda, time_left
from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.context import ClassContext
from recess.app.class_client.homes import (
    FreePlay,
    Joining,
    Leaving,
    LeavingUnheard,
    SignedOut,
    Stopped,
    Waiting,
    has_stuck_work,
)
from recess.app.class_client.requests import HttpClient
from recess.app.class_client.steps import Round
from recess.app.host import Host
from recess.app.screens.base import Message, Screen, sentences, show_message
from recess.app.screens.lessons.sitting import Paper
from recess.app.screens.play import PAUSE_BUTTON, Play
from recess.app.screens.title import Title
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.i18n import _
from recess.engine.input.events import (
    DeviceInput,
    FileOpened,
    FocusLost,
    Key,
    PadState,
    Pointer,
)
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.scene import Scene
from recess.games import catalogue
from recess.protocol.messages import Assignment, AssignmentStep, Resit
from recess.storage.store import Store

DEAF_SECONDS = 1.4
"""A pupil whose round is cut short is still pressing its keys."""
WARNING_AT_SECONDS = 60
WARNING_SECONDS = 3
SIGN_CENTRE = (640, 702)
WARNING_CENTRE = (640, 18)
SIGN_HEIGHT = 32
"""Games have their keys along the bottom, so the warning is at the top."""

Place = Assignment | Resit | Callable[[ServerConnection], Screen]
"""What belongs at the bottom of the stack."""


class ClassArcade(Arcade):
    context: ClassContext

    def __init__(
        self,
        store: Store,
        host: Host,
        courier: HttpClient,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.link = ServerConnection(
            ClassContext(store, host, clock, courier.seat()), courier, self._keep_order
        )
        self._deaf_seconds = 0.0
        self._shown: Place = Joining
        self._shown_step = AssignmentStep.DONE
        """The step that was due when the screen at the bottom of the stack was last in view."""
        self._task_before_resit: Scene | None = None
        """The round or test that was open when a resit came, which waits for it."""
        self._details: tuple[object, ...] = ()
        self._finished_tests = self.link.context.standing.finished_tests
        self._open(self.link.context)

    def _place(self, with_resits: bool = True) -> Place:
        standing = self.context.standing
        if self.link.is_leaving:
            return LeavingUnheard if self.link.is_failing else Leaving
        if self.link.is_signed_out:
            return SignedOut
        if not (self.link.is_ready and standing.orders):
            return Joining
        if with_resits and standing.resit:
            return standing.resit
        if standing.assignment and standing.due is not AssignmentStep.DONE:
            return standing.assignment
        return FreePlay if any(map(self.context.shows, catalogue.cards())) else Waiting

    def _home(self) -> Screen:
        place = self._shown = self._place()
        if isinstance(place, Assignment):
            return Agenda(self.link, place)
        if isinstance(place, Resit):
            return ResitAgenda(self.link, place)
        return place(self.link)

    def advance(self, seconds: float, inputs: Iterable[DeviceInput] = ()) -> None:
        self._deaf_seconds -= min(seconds, LONGEST_FRAME_SECONDS)
        self._keep_order()
        if self._deaf_seconds > 0:
            inputs = [
                PadState(),
                *(
                    each
                    for each in inputs
                    if not isinstance(each, Key | Pointer | PadState)
                ),
            ]
        super().advance(seconds, inputs)
        self._send_finished_tests()

    def _send_finished_tests(self) -> None:
        """A pupil may close the lid as soon as they read that they are done."""
        finished = self.context.standing.finished_tests
        if finished - self._finished_tests:
            self.link.hurry()
        self._finished_tests = finished

    def close(self) -> None:
        super().close()
        self.link.close()

    def _keep_order(self) -> None:
        if self._must_go_home():
            if isinstance(self.scenes.top, Play):
                self.scenes.top.handle(
                    FocusLost()
                )  # As for any pause, the last answer must count.
                self._deaf_seconds = DEAF_SECONDS
            self.scenes.clear()
            self.scenes.push(self._home())
        self._keep_stop()
        standing = self.context.standing
        link = self.link
        top = self.scenes.top
        if top is self.scenes.stack[0]:
            self._shown_step = standing.due
        if not standing.resit:
            tasks = (
                scene for scene in self.scenes.stack if isinstance(scene, Play | Paper)
            )
            self._task_before_resit = next(tasks, None)
        details = (standing.orders, standing.due, has_stuck_work(link))
        if details != self._details:
            self._details = details
            if isinstance(top, Play):
                top.on_shown()
            elif isinstance(top, Screen) and top is self.scenes.stack[0]:
                top.refresh()

    def _keep_stop(self) -> None:
        """The teacher's stop covers whatever is on the screen, and that carries on afterwards."""
        orders = self.context.standing.orders
        is_in_class = self._shown not in (Joining, Leaving, LeavingUnheard, SignedOut)
        is_stopped = is_in_class and orders is not None and orders.stopped
        cover = next(
            (scene for scene in self.scenes.stack if isinstance(scene, Stopped)), None
        )
        if is_stopped and not cover:
            self.scenes.top.handle(FocusLost())
            if self._round:
                self._round.hand_in()
            self.scenes.push(Stopped(self.link))
        elif cover and not is_stopped:
            self.scenes.pop(cover)

    def _must_go_home(self) -> bool:
        if self._is_out_of_bounds():
            return True
        if self._is_being_thanked():
            return False
        is_finishing = self._task_before_resit in self.scenes.stack
        return self._shown != self._place(with_resits=not is_finishing)

    def _is_out_of_bounds(self) -> bool:
        """Whether a round's time is up, a game has been closed, or the open test has been voided."""
        stack = self.scenes.stack
        due = self.context.standing.due
        if self._round:
            return due is not AssignmentStep.PLAYING
        if isinstance(self._shown, Assignment) and any(
            isinstance(scene, Paper) for scene in stack
        ):
            return due is not self._shown_step
        return any(
            isinstance(scene, Title) and not self.context.shows(scene.card)
            for scene in stack
        )

    def _is_being_thanked(self) -> bool:
        """The message at the end of a test stays until it has been read."""
        home, *above = self.scenes.stack
        is_still_set = (
            isinstance(self._shown, Resit)
            or self._shown == self.context.standing.assignment
        )
        is_thanks = (
            isinstance(home, Agenda)
            and len(above) == 1
            and isinstance(above[0], Message)
        )
        return is_thanks and is_still_set and not self.link.is_signed_out

    @property
    def _round(self) -> Round | None:
        return next(
            (scene for scene in self.scenes.stack if isinstance(scene, Round)), None
        )

    def _open_file(self, file: FileOpened) -> None:
        """An import could change who is playing, or bring in answers to a test."""
        if self._shown is FreePlay:
            show_message(
                self.context,
                _("Nothing was changed"),
                "shell/oops",
                _("Files cannot be opened in a class."),
            )

    def _signs(self) -> list[str]:
        """During a round, nothing stays on the screen that could hide a part of the game."""
        standing = self.context.standing
        left = self.context.standing.seconds_left
        if isinstance(self.scenes.top, Play):
            is_late = (
                0 <= WARNING_AT_SECONDS - left < WARNING_SECONDS
                and standing.minutes > 1
            )
            return [_("One minute left")] if is_late and self._round else []
        signs = (
            [time_left(left)]
            if self._round and not isinstance(self.scenes.top, Stopped)
            else []
        )
        if self.link.is_out_of_reach:
            signs.append(_("Not connected. Your work is kept on this device"))
        return signs

    def draw(self) -> Canvas:
        canvas = super().draw()
        is_playing = isinstance(self.scenes.top, Play)
        if words := " · ".join(self._signs()):
            centre = WARNING_CENTRE if is_playing else SIGN_CENTRE
            sign = Rect.around(
                centre, canvas.text_width(words, theme.CAPTION) + 48, SIGN_HEIGHT
            )
            canvas.box(sign, theme.INK, FULLY_ROUND, theme.LILAC, 2)
            canvas.text(words, sign.inset(16, 0), theme.CAPTION)
        if self.link.is_out_of_reach and is_playing:
            corner = (PAUSE_BUTTON.right - 8, PAUSE_BUTTON.bottom - 8)
            canvas.circle(corner, 15, theme.LILAC, theme.INK, 2.5)
            canvas.sprite("shell/icon-transfer", corner, 0.5)
        return canvas

    def narrate(self) -> Narration:
        scene, focus = super().narrate()
        return Narration(
            f"{scene} {sentences(self._signs())}".strip(),
            "" if self._deaf_seconds > 0 else focus,
        )
