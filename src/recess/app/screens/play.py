"""The scene in which any game is played."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Choice, Message
from recess.app.screens.pause import Pause
from recess.app.screens.results import Results, Sequels
from recess.app.services.attempt_recorder import AttemptRecorder
from recess.app.services.study import Study
from recess.app.widgets.captions import Captions
from recess.engine.errors import BadInputError
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.i18n import N_, _
from recess.engine.input.events import (
    BeforeTick,
    FocusLost,
    Input,
    Key,
    PadInUse,
    Pointer,
    PointerPhase,
    Press,
    Release,
)
from recess.engine.input.keymap import KeyNames
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED, Rules
from recess.engine.simulation.session import Session
from recess.engine.simulation.timestep import FixedTimestep
from recess.engine.ui import theme
from recess.engine.ui.scene import Action, Scene
from recess.engine.ui.widgets import draw_button_base, format_percent
from recess.game_api.capabilities import PartialRestart, ShowsPlayerName
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.game_api.options import FollowsSettings, GameSettings, NumberOption
from recess.learning.attempts import mistakes
from recess.learning.lessons import Lesson
from recess.storage.documents import Checkpoint

PAUSE_BUTTON = Rect(16, 16, 60, 62)
"""Games keep this corner clear, and the snail's too."""
SNAIL = Rect(10, 650, 92, 60)
NAME_WIDTH = 420
NAME_HEIGHT = 56
NAME_TICKS = 180
"""A link skips the choice of player, so the round begins by saying whose it is."""


def new_seed() -> str:
    return os.urandom(4).hex()


def _draw_pause_button(canvas: Canvas) -> None:
    canvas.sprite(
        "shell/icon-pause",
        draw_button_base(canvas, PAUSE_BUTTON, theme.PAPER, theme.TAN).centre,
        0.8,
    )


class Play(Scene):
    belongs_to_player = covers_screen = needs_every_frame = True

    def __init__(
        self,
        context: Context,
        game: AnyGame,
        mode: Mode,
        seed: str | None = None,
        lesson: Lesson | None = None,
        then: Scene | None = None,
        one_try: bool = False,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        """Without a seed each replay is new, and is saved if its mode is.

        `then` is the scene that follows a tutorial."""
        self.context = context
        self.game = game
        self.mode = mode
        self.bindings = {
            **game.bindings,
            "Escape": Action.BACK,
            "Pause": Action.PAUSE,
            "PadStart": Action.PAUSE,
        }
        self.autopilot: Callable[[Rules], Sequence[object]] | None = None
        self._seed = seed
        self._lesson = lesson
        self._then = then
        self._one_try = one_try
        self.stage = checkpoint.stage if checkpoint else 0
        self._metronome = FixedTimestep(context.settings.speed)
        briefing = Study(context, game).briefing(lesson) if lesson else None
        dealt, state = (
            (checkpoint.seed, checkpoint.state)
            if checkpoint
            else (new_seed() if seed is None else seed, None)
        )
        setup = game.setup(
            mode.id, dealt, self._metronome.speed, lesson, briefing, state
        )
        self.session = Session(game.ruleset, setup)
        self.recorder = AttemptRecorder(
            context,
            self.session,
            lesson.id if lesson else None,
            self.save_checkpoint,
            game.ruleset.unanswered_ticks_if_quit,
        )
        self._view = game.view(
            self.session.rules, setup, context.speaker, name_of(context.player)
        )
        self._controls = self._view.controls
        self._commands: list[object] = []
        self._unattended = self._on_pad = False
        self._captions = Captions(game.captions.texts, game.captions.top_left)
        self._read_keys()

    def save_checkpoint(self, checkpoint: Checkpoint) -> None:
        """Stores a checkpoint as the player's saved game, unless the round was started from a seed.

        A subclass may store it elsewhere. A state of None means that nothing is left to carry on."""
        if self._seed is None:
            self.context.saves.save_checkpoint(self.context.player.id, checkpoint)

    def _read_keys(self) -> None:
        self._keymap = self.context.keymap(self.game)
        self._key_names = self._keymap.names(self._on_pad)

    def key_names(self) -> KeyNames:
        return self._key_names

    def action_for(self, key: Key) -> Press | Release | None:
        is_letter = key.down and key.code.startswith("Key")
        if not (is_letter and self._controls.takes_letters):
            key = key._replace(code=self._keymap.default_code(key.code))
        return super().action_for(key)

    def _follow_device(self) -> None:
        if self.context.on_pad != self._on_pad:
            self._on_pad = self.context.on_pad
            self._read_keys()
            self._commands += self._controls.read(PadInUse(self._on_pad))

    def on_shown(self) -> None:
        settings = self.context.settings
        self._metronome.speed = settings.speed
        self._read_keys()
        self._follow_device()
        if isinstance(self._view, FollowsSettings):
            self._commands += self._view.apply_settings(
                GameSettings(settings.younger, settings.game_options, self._save_option)
            )

    def _save_option(self, option: NumberOption, value: int) -> None:
        self.context.change_settings(**{option.id: value})

    def on_closed(self) -> None:
        # Even a skipped tutorial is kept, so that it is not put in the player's way again.
        if self.mode is self.game.tutorial or not self.recorder.is_blank:
            self.recorder.close()

    def handle(self, event: Input) -> None:
        self._follow_device()
        tapped_pause = (
            isinstance(event, Pointer)
            and event.phase is PointerPhase.DOWN
            and PAUSE_BUTTON.contains(event.at)
        )
        if (
            isinstance(event, Press)
            and event.action is Action.BACK
            and not self._controls.takes_escape
        ):
            if event.repeat:
                return
            event = Press(Action.PAUSE)
        pauses = tapped_pause or event == Press(Action.PAUSE)
        if self.session.rules.outcome:
            self._unattended = isinstance(event, FocusLost)
            if pauses:  # There is only the ending left, and it is skipped.
                self._finish()
        elif pauses or isinstance(event, FocusLost):
            self._pause()
        else:
            self._commands += self._controls.read(event)

    def _tick(self) -> None:
        rules = self.session.rules
        if rules.outcome is None:
            commands = [*self._commands, *self._controls.read(BeforeTick())]
            self._commands = []
            self.session.note_speed(self._metronome.speed)
            events = self.session.step(
                self.autopilot(rules) if self.autopilot else commands
            )
            self.recorder.note(events, self._metronome.speed)
            self._view.on_events(events)
            if rules.outcome:
                self.recorder.close()

    def update(self, seconds: float) -> None:
        self._follow_device()
        for _count in range(self._metronome.ticks_in(seconds)):
            self._tick()
        self._view.update(
            seconds, self._metronome.blend, self.context.settings.reduced_motion
        )
        self.music = self._view.music
        if self.context.settings.captions:
            self._captions.update(seconds, self.context.speaker.played)
        self.context.speaker.played.clear()
        if self._view.finished:
            self._finish()

    def narrate(self) -> Narration:
        return self._view.narrate()

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._view.draw_world(canvas)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas)
        canvas.cached_image(PAUSE_BUTTON, _draw_pause_button)
        if (
            not (self.context.player_confirmed or self.game.has(ShowsPlayerName))
            and self.session.ticks < NAME_TICKS
        ):
            words = _("Playing as {name}").format(name=name_of(self.context.player))
            width = min(NAME_WIDTH, canvas.text_width(words, theme.CAPTION) + 90)
            tag = Rect(*self.game.captions.top_left, width, NAME_HEIGHT)
            canvas.box(tag, theme.INK, FULLY_ROUND)
            canvas.sprite(
                avatar_of(self.context.player), (tag.x + 30, tag.centre[1]), 0.42
            )
            canvas.text(words, tag.trimmed(62, 4, 16, 4), theme.CAPTION)
        elif self.context.settings.captions:
            self._captions.draw(canvas)
        if self._metronome.speed < FULL_SPEED:
            canvas.box(SNAIL.trimmed(top=30), theme.INK, FULLY_ROUND, alpha=0.8)
            canvas.sprite("shell/icon-snail", (SNAIL.centre[0], SNAIL.y + 12))
            canvas.text(
                format_percent(self._metronome.speed),
                SNAIL.trimmed(top=34, bottom=4),
                theme.HEADING._replace(size=20),
            )

    def _pause(self) -> None:
        self._commands += self._controls.read(FocusLost())
        if (
            self._commands
        ):  # The player may quit from the pause, and their last answer must count.
            self._tick()
        self.context.speaker.play("shell/pause")
        leave = N_("Skip the tutorial") if self._then else N_("Quit")
        restarts: list[tuple[str, Callable[[], None]]] = []
        partial_restart = self.game.capability(PartialRestart)
        retry = partial_restart and partial_restart.button(self.session.rules)
        if retry:
            restarts.append((retry.label, partial(self._resume_with, retry.commands)))
        if not self._one_try:
            restarts.append(
                (N_("Restart the game") if retry else N_("Restart"), self._restart)
            )
        self.context.scenes.push(Pause(self.context, restarts, leave, self._finish))

    def _resume_with(self, commands: Sequence[object]) -> None:
        self._commands += commands
        self.context.scenes.pop(self.context.scenes.top)

    def _restart(self) -> None:
        saved = self._seed is None and self.context.saves.checkpoint(
            self.context.player.id, self.game.id, self.mode.id
        )
        if not saved and (self.recorder.result or not self.session.rules.score):
            self._again()
            return
        choices = [
            (
                _("Back") if self.recorder.result else _("Keep playing"),
                "shell/icon-back",
                lambda: None,
            ),
            (_("Restart"), "shell/icon-restart", self._again),
        ]
        sentence = _("This round will end here. Its score and answers are kept.")
        sentence = (
            _("You have a saved game. Starting over will replace it.")
            if saved
            else sentence
        )
        self.context.scenes.push(
            Message(
                self.context,
                _("Start again?"),
                avatar_of(self.context.player),
                [sentence],
                choices,
            )
        )

    def _again(self) -> None:
        self.context.scenes.replace(
            self,
            Play(
                self.context, self.game, self.mode, self._seed, self._lesson, self._then
            ),
        )

    def _move_on(self, lesson: Lesson) -> None:
        Study(self.context, self.game).choose(lesson)
        self._lesson = lesson
        self._again()

    def _switch(self, mode_id: str) -> None:
        context = self.context
        mode = self.game.mode(mode_id)
        context.scenes.replace(
            self,
            carried_on(context, self.game, mode)
            or Play(context, self.game, mode, self._seed, self._lesson),
        )

    def _leave(self) -> None:
        self.context.scenes.pop(self)

    def _finish(self) -> None:
        if self._then:
            self.context.scenes.replace(self, self._then)
            if self._unattended:
                self._then.handle(FocusLost())
        elif self.mode is self.game.tutorial or (
            self.recorder.is_blank and not self._one_try
        ):
            self._leave()
        else:
            self.music = f"{self.game.id}/title"
            self.context.scenes.push(self._results())

    def _results(self) -> Scene:
        summary = self.game.summary(self.session.rules)
        missed = mistakes(self.recorder.attempted)
        resume = resumption(
            self.context,
            self.game,
            self.mode,
            partial(self.context.scenes.replace, self),
        )
        sequels = (
            None
            if self._one_try
            else Sequels(self._restart, self._move_on, self._switch, resume)
        )
        return Results(
            self.context,
            self.game,
            self.recorder.close(),
            summary,
            missed,
            self._leave,
            sequels,
        )


def carried_on(context: Context, game: AnyGame, mode: Mode) -> Play | None:
    """The player's saved game, if they have one. One that cannot be opened is set aside."""
    if not (
        mode.resume_label
        and (saved := context.saves.checkpoint(context.player.id, game.id, mode.id))
    ):
        return None
    with suppress(BadInputError):
        if saved.state is not None:
            return Play(context, game, mode, checkpoint=saved)
    context.saves.set_checkpoint_aside(context.player.id, saved)
    return None


def resumption(
    context: Context, game: AnyGame, mode: Mode, start: Callable[[Play], None]
) -> Choice | None:
    """The button that carries it on."""
    if play := carried_on(context, game, mode):
        return (
            _(mode.resume_label).format(stage=mode.stage_number(play.stage)),
            "shell/icon-play",
            partial(start, play),
        )
    return None
