"""The whole arcade, as a front end sees it: inputs and elapsed time in, a frame out."""

import math
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from recess import __version__
from recess.app.context import Context, why_hidden
from recess.app.host import Host, MemoryHost
from recess.app.screens.base import ENTRANCE_SECONDS, Choice, Message, Screen
from recess.app.screens.hub import Hub
from recess.app.screens.transfer import open_file, send_file
from recess.app.services.flash_limiter import FlashLimiter
from recess.app.widgets.notices import Notices
from recess.engine import assets
from recess.engine.errors import BadInputError
from recess.engine.frame import Frame, Narration
from recess.engine.graphics.canvas import LARGER_TEXT, Canvas
from recess.engine.i18n import _
from recess.engine.input.events import (
    DeviceInput,
    FileOpened,
    FocusLost,
    FullscreenEnded,
    Key,
    PadState,
    Pointer,
    PointerPhase,
    StickTilt,
    Typed,
)
from recess.engine.input.gamepad import Gamepad, is_on_pad
from recess.engine.input.keymap import with_key_names
from recess.engine.simulation.record import RECORD
from recess.engine.ui import theme
from recess.engine.ui.scene import Scene
from recess.games import catalogue
from recess.storage.documents import new_id
from recess.storage.store import Store

if (
    TYPE_CHECKING
):  # What only a game needs is imported later, so that the hub opens sooner.
    from recess.app.screens.play import Play

LONGEST_FRAME_SECONDS = 0.1
FADE_SECONDS = 0.25
CALM_SECONDS = 0.6
"""A screen that follows another sooner than this neither fades nor slides in, or the two would flicker."""
DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_REACH = 20
FULLSCREEN_KEY = "F11"


def _shows_pad(event: object, before: bool) -> bool:
    """Whether a gamepad is in use. A mouse that is only jogged does not count as being taken up."""
    match event:
        case Key(code, down=True):
            return is_on_pad(code)
        case Pointer(PointerPhase.DOWN):
            return False
        case StickTilt():
            return before or event != StickTilt()
    return before


class Arcade:
    def __init__(
        self,
        store: Store,
        host: Host | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._open(Context(store, host or MemoryHost(), clock))

    def _open(self, context: Context) -> None:
        self.context = context
        self.scenes = self.context.scenes
        self.notices = Notices()
        self._gamepad = Gamepad()
        self.scenes.push(self._home())
        self._ground: Scene | None = None
        self._fade = self._echo_seconds = 0.0
        self._top = self.scenes.top
        self._top_seconds = math.inf
        self._pacer = FlashLimiter()
        self._opening_click = (0.0, 0.0)
        self._apology: Scene | None = None

    def _home(self) -> Scene:
        return Hub(self.context)

    @property
    def running(self) -> bool:
        return self.context.running

    def play(
        self,
        game_id: str,
        mode: str | None = None,
        seed: str | None = None,
        lesson: str | None = None,
    ) -> "Play":
        """Goes straight to a game, as whoever played last. Raises BadInputError if it cannot."""
        from recess.app.screens.play import carried_on
        from recess.app.screens.title import Title
        from recess.app.services.study import Study

        game = catalogue.load(game_id)
        if not self.context.shows(game.card):
            raise BadInputError(why_hidden(game.card))
        chosen = game.mode(mode)
        taught = None
        if lesson is not None:
            study = Study(self.context, game)
            study.choose(taught := study.add_named(lesson))
        elif (
            game.course
        ):  # One link must give a whole class one contest, whatever each was studying.
            taught = (
                game.course.default
                if chosen.shares_seed
                else Study(self.context, game).current()
            )
        self.scenes.push(title := Title(self.context, game))
        if seed is None and (play := carried_on(self.context, game, chosen)):
            self.scenes.push(play)
            return play
        return title.play(chosen, seed, taught)

    def frame(self, seconds: float, inputs: Iterable[DeviceInput] = ()) -> Frame:
        if self._pacer.is_waiting and self.scenes.top.needs_every_frame:
            self._pacer.update(seconds)
            seconds = 0  # A game must not go on while it cannot be seen.
        try:
            self.advance(seconds, inputs)
            return self._compose()
        except Exception as error:
            self.recover(error)
            return self._compose()

    def advance(self, seconds: float, inputs: Iterable[DeviceInput] = ()) -> None:
        seconds = min(seconds, LONGEST_FRAME_SECONDS)
        for event in (*self._gamepad.repeats(seconds), *inputs):
            for each in (
                self._gamepad.read(event) if isinstance(event, PadState) else (event,)
            ):
                self._dispatch(each)
        self.scenes.top.update(seconds)
        self._echo_seconds -= seconds
        self.notices.update(seconds, self.context.saves.documents.problems())
        self._update_entrance(seconds)
        self._pacer.update(seconds)

    def _update_entrance(self, seconds: float) -> None:
        self._fade = max(0, self._fade - seconds / FADE_SECONDS)
        self._top_seconds += seconds
        is_calm = self._top_seconds >= CALM_SECONDS
        if self._ground is not self.scenes.background:
            self._fade = 1 if is_calm and self._ground is not None else 0
            self._ground = self.scenes.background
        if self._top is not self.scenes.top:
            self._top = self.scenes.top
            self._top_seconds = 0
            if not is_calm and isinstance(self._top, Screen):
                self._top.age = max(self._top.age, ENTRANCE_SECONDS)

    def draw(self) -> Canvas:
        settings = self.context.settings
        ground = self.scenes.background
        canvas = Canvas(
            LARGER_TEXT if settings.larger_text else 1,
            settings.high_contrast,
            ground.key_names(),
        )
        ground.draw_backdrop(canvas)
        self.scenes.top.draw(canvas)
        canvas.fill_screen(theme.INK, self._fade)
        self.notices.draw(canvas)
        return canvas

    def narrate(self) -> Narration:
        names = self.scenes.background.key_names()
        scene, focus = (
            with_key_names(words, names) for words in self.scenes.top.narrate()
        )
        return Narration(" ".join([*self.notices.waiting[:1], scene]), focus)

    def close(self) -> None:
        """Saves the run in progress."""
        self.scenes.clear()

    def recover(self, error: Exception) -> None:
        """Keeps a record of a fault, and returns to the hub. If even that fails, the error is raised."""
        import traceback

        from recess.app.screens.play import Play

        if self._apology in self.scenes.stack:
            raise error
        report = f"Recess {__version__}\n{''.join(traceback.format_exception(error))}"
        store = self.context.saves.documents.store
        name = f"errors/{new_id(self.context.now())}"
        if play := next(
            (scene for scene in self.scenes.stack if isinstance(scene, Play)), None
        ):
            name = f"{name}.json"
            data = RECORD.dump(play.session.crash_record(report))
        else:
            name = f"{name}.txt"
            data = report.encode(errors="replace")
        store.write(name, data)
        self.scenes.clear()
        self.scenes.push(self._home())
        sentences = [
            _(
                "That was our fault, not yours. A record of what happened is saved here:"
            ),
            store.locate(name),
        ]
        send = partial(
            send_file, self.context, f"recess-error-{name.partition('/')[2]}", data
        )
        choices: list[Choice] = [
            (_("Back to the hub"), "shell/icon-home", lambda: None),
            (_("Save a copy"), "shell/icon-next", send),
        ]
        self._apology = Message(
            self.context, _("Something went wrong"), "shell/oops", sentences, choices
        )
        self.scenes.push(self._apology)

    def _dispatch(
        self,
        event: Key
        | Typed
        | Pointer
        | StickTilt
        | FocusLost
        | FullscreenEnded
        | FileOpened,
    ) -> None:
        if self._is_echo(event):
            return
        if isinstance(event, Key) and event.down and not event.repeat:
            self._echo_seconds = 0  # No key comes between the halves of a double click.
        scene = self.scenes.top
        context = self.context
        context.on_pad = _shows_pad(event, context.on_pad)
        if isinstance(event, Key) and event.code == FULLSCREEN_KEY:
            if event.down and not event.repeat:
                context.change_device(fullscreen=not context.device.fullscreen)
        elif isinstance(event, FullscreenEnded):
            context.change_device(fullscreen=False)
        elif isinstance(event, FileOpened):
            scene.handle(FocusLost())
            self._open_file(event)
        elif (
            meant := scene.action_for(event) if isinstance(event, Key) else event
        ) is not None:
            scene.handle(meant)
        if isinstance(event, Pointer) and self.scenes.top is not scene:
            self._opening_click = event.at
            self._echo_seconds = DOUBLE_CLICK_SECONDS

    def _open_file(self, file: FileOpened) -> None:
        open_file(self.context, file)

    def _is_echo(self, event: object) -> bool:
        """The second half of a double click must not press whatever the first half has put beneath it."""
        return (
            self._echo_seconds > 0
            and isinstance(event, Pointer)
            and event.phase is PointerPhase.DOWN
            and math.dist(event.at, self._opening_click) < DOUBLE_CLICK_REACH
        )

    def _compose(self) -> Frame:
        device = self.context.device
        music = self.scenes.music
        return Frame(
            ops=self._pacer.pace(self.draw().ops, self.scenes.top),
            cues=self.context.speaker.drain(),
            music=assets.music_file(music) if music else None,
            music_volume=device.music_volume / 100,
            effects_volume=device.effects_volume / 100,
            fullscreen=device.fullscreen,
            may_idle=not (self.scenes.top.needs_every_frame or self._pacer.is_waiting),
        )
