"""The scene in which any game is played."""

import os
from collections.abc import Callable, Sequence

from recess.contract import Game, Mode
from recess.core.geometry import Rect
from recess.core.rules import FULL_SPEED, Rules
from recess.i18n import _
from recess.learning.attempts import mistakes
from recess.session import Metronome, Session
from recess.shell.context import Context
from recess.shell.logbook import Logbook
from recess.shell.pause import Pause
from recess.shell.results import Results
from recess.stage.canvas import ROUND, Canvas
from recess.stage.input import FocusLost, Input, Phase, Pointer, Press
from recess.ui import theme
from recess.ui.scene import Action, Scene
from recess.ui.widgets import percent, slab

PAUSE_BUTTON = Rect(16, 16, 60, 62)
"""Games keep this corner clear, and the snail's too."""
SNAIL = Rect(10, 650, 92, 60)


class Play(Scene):
    covers_screen = True

    def __init__(
        self,
        context: Context,
        game: Game,
        mode: Mode,
        seed: str | None = None,
        lesson: str | None = None,
        speed: int | None = None,
        then: Scene | None = None,
    ) -> None:
        """Without a seed each replay is new. `speed` overrides the setting; `then` follows a tutorial."""
        self.context, self.game, self.mode = context, game, mode
        self.bindings = {**game.bindings, "Escape": Action.PAUSE, "Pause": Action.PAUSE}
        self.autopilot: Callable[[Rules], Sequence[object]] | None = None
        self._seed, self._lesson, self._then = seed, lesson, then
        self._setting = context.settings.speed
        self._metronome = Metronome(speed or self._setting)
        setup = game.setup(
            mode.id, os.urandom(4).hex() if seed is None else seed, self._metronome.speed, lesson
        )
        self.session = Session(game.ruleset, setup)
        self.logbook = Logbook(context, self.session)
        self._view = game.view(self.session.rules, setup, context.speaker)
        self._controls = game.controls(self.session.rules)
        self._commands: list[object] = []

    def shown(self) -> None:
        if self._setting != self.context.settings.speed:
            self._setting = self._metronome.speed = self.context.settings.speed

    def closed(self) -> None:
        # Even a skipped tutorial is kept, so that it is not put in the player's way again.
        if self.mode is self.game.tutorial or not self.logbook.is_blank:
            self.logbook.close()

    def handle(self, event: Input) -> None:
        tapped_pause = (
            isinstance(event, Pointer) and event.phase is Phase.DOWN and PAUSE_BUTTON.contains(event.at)
        )
        if self.session.rules.outcome:
            return
        if tapped_pause or isinstance(event, FocusLost) or event == Press(Action.PAUSE):
            self._pause()
        else:
            self._commands += self._controls.read(event)

    def update(self, seconds: float) -> None:
        rules = self.session.rules
        for _tick in range(self._metronome.ticks_in(seconds)):
            if rules.outcome:
                break
            commands, self._commands = self._commands, []
            events = self.session.step(self.autopilot(rules) if self.autopilot else commands)
            self.logbook.note(events, self._metronome.speed)
            self._view.notice(events)
        if rules.outcome:
            self.logbook.close()
        self._view.update(seconds, self._metronome.blend, self.context.settings.reduced_motion)
        self.music = self._view.music
        if self._view.finished:
            self._finish()

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._view.draw_world(canvas)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas)
        canvas.sprite("shell/icon-pause", slab(canvas, PAUSE_BUTTON, theme.PAPER, theme.TAN).centre, 0.8)
        if self._metronome.speed < FULL_SPEED:
            canvas.box(SNAIL.trimmed(top=30), theme.INK, ROUND, alpha=0.8)
            canvas.sprite("shell/icon-snail", (SNAIL.centre[0], SNAIL.y + 12))
            canvas.text(
                percent(self._metronome.speed),
                SNAIL.trimmed(top=34, bottom=4),
                theme.HEADING._replace(size=20),
            )

    def _pause(self) -> None:
        self.context.speaker.play("shell/pause")
        leave = _("Skip the tutorial") if self._then else _("Quit")
        self.context.scenes.push(Pause(self.context, self._again, leave, self._finish))

    def _again(self, speed: int | None = None) -> None:
        speed = speed or self._metronome.speed
        self.context.scenes.replace(
            self, Play(self.context, self.game, self.mode, self._seed, self._lesson, speed, self._then)
        )

    def _leave(self) -> None:
        self.context.scenes.pop(self)

    def _finish(self) -> None:
        if self._then:
            self.context.scenes.replace(self, self._then)
        elif self.mode is self.game.tutorial or self.logbook.is_blank:
            self._leave()
        else:
            self.music = f"{self.game.id}/title"
            summary, missed = self.game.summary(self.session.rules), mistakes(self.logbook.attempted)
            results = Results(
                self.context, self.game, self.logbook.close(), summary, missed, self._again, self._leave
            )
            self.context.scenes.push(results)
