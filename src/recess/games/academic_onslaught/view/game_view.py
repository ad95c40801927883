"""The game's view, which shows the welcome, a semester, its grade or the transcript."""

from collections.abc import Sequence
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import N_, _
from recess.engine.input.steering import Device
from recess.engine.simulation.rules import Setup
from recess.game_api.options import FollowsSettings, GameSettings
from recess.game_api.view import OpensWithQuestion
from recess.games.academic_onslaught.card import CHARACTER, STEERING
from recess.games.academic_onslaught.controls import Controls
from recess.games.academic_onslaught.rules.commands import Enrol
from recess.games.academic_onslaught.rules.events import Event, PhaseBegan
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.view import (
    cutscenes,
    narration,
    scenery,
    style,
    world,
)
from recess.games.academic_onslaught.view.banners import draw_banners
from recess.games.academic_onslaught.view.hud import Hud
from recess.games.academic_onslaught.view.instructions import draw_instructions
from recess.games.academic_onslaught.view.menu import EnrolmentMenu
from recess.games.academic_onslaught.view.player import Student
from recess.games.academic_onslaught.view.reactions import Reactions
from recess.games.academic_onslaught.view.style import art
from recess.games.academic_onslaught.view.transcript import draw_transcript

TUTORIAL_LINGER_SECONDS = 2
FANFARE_SECONDS = 3.5
PAGE_TURN_SECONDS = 0.3
FIRST_CRUNCH_SEMESTER = 5
HIGH_CONTRAST_DIMMING = 0.88
HOW_TO_MOVE = {
    None: N_("Use [[left]]/[[right]], arrows, mouse or touch."),
    Device.KEYS: N_("Move with [[left]]/[[right]] or the arrows."),
    Device.MOUSE: N_("Move the mouse left and right."),
    Device.TOUCH: N_("Slide a finger left and right."),
}


class GameView(FollowsSettings, OpensWithQuestion):
    """Shows a run of Academic Onslaught."""

    def __init__(
        self, rules: Rules, setup: Setup, speaker: Speaker, player_name: str
    ) -> None:
        self._rules = rules
        self._player_name = player_name
        self._student = Student(rules, player_name)
        self._menu = EnrolmentMenu(rules, speaker, self._student.change_character)
        self._hud = Hud(rules)
        self._reactions = Reactions(
            rules, self._student, self._hud, speaker, setup.seed
        )
        self.controls = Controls(rules, self._menu)
        self._time = 0.0
        self._phase_seconds = 0.0
        self._seconds_since_outcome = 0.0
        self._blend = 1.0
        self._reduced_motion = False
        self._is_younger = False

    def apply_settings(self, settings: GameSettings) -> Sequence[object]:
        self._is_younger = settings.is_younger
        self._reactions.landings.is_younger = settings.is_younger
        self.controls.chosen_device = settings.choice(STEERING)
        save_character = partial(settings.save, CHARACTER)
        self._student.restore_character(settings.number(CHARACTER), save_character)
        # The language may have changed.
        self._menu.rebuild(focus=None)
        return ()

    @property
    def finished(self) -> bool:
        linger = TUTORIAL_LINGER_SECONDS if self._rules.mode.is_tutorial else 0
        return self._seconds_since_outcome > linger

    @property
    def music(self) -> str:
        rules = self._rules
        if rules.is_showing_transcript and self._phase_seconds <= FANFARE_SECONDS:
            return ""
        if rules.mode.is_slacker:
            return art("slack")
        if rules.is_showing_transcript:
            return art("title")
        return art("crunch" if rules.semester >= FIRST_CRUNCH_SEMESTER else "term")

    @property
    def _how_to_move(self) -> str:
        if self.controls.is_using_gamepad:
            return _("Move with [[move]].")
        return _(HOW_TO_MOVE[self.controls.chosen_device])

    @property
    def _decoration_time(self) -> float:
        """The time for animations that stand still under reduced motion."""
        return 0 if self._reduced_motion else self._time

    def commands_to_begin(self) -> list[object]:
        return [Enrol()]

    def on_events(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, PhaseBegan):
                self._phase_seconds = 0
                self._menu.rebuild()
            self._reactions.on_event(event)

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        self._time += seconds
        self._phase_seconds += seconds
        if self._rules.outcome:
            self._seconds_since_outcome += seconds
        self._blend = blend if self._rules.can_move else 1
        self._reduced_motion = reduced_motion
        self._hud.update(seconds, reduced_motion)
        self._student.update(seconds, self._blend)
        self._reactions.update(seconds, reduced_motion)
        self._menu.update(seconds)

    def narrate(self) -> Narration:
        return narration.narrate(
            self._rules, self._menu, self._how_to_move, self._hud.announcement
        )

    def draw_world(self, canvas: Canvas) -> None:
        rules = self._rules
        ending = cutscenes.current_ending(rules, self._phase_seconds)
        if ending:
            canvas.sprite(art(ending.value))
        else:
            canvas.sprite(scenery.semester_backdrop(rules.semester))
        canvas.preload(art("homework-0"))
        if ending:
            student = self._student.character
            time = self._decoration_time
            cutscenes.draw_portrait(canvas, rules, ending, student, time)

    def draw(self, canvas: Canvas) -> None:
        rules = self._rules
        if ending := cutscenes.current_ending(rules, self._phase_seconds):
            cutscenes.draw_pennant(canvas, ending)
            seconds = self._phase_seconds - cutscenes.ending_delay_seconds(rules)
            draw_transcript(canvas, rules, self._player_name, seconds)
            self._reactions.front_effects.draw(canvas)
        elif rules.phase is Phase.ARRIVING and self._menu.shows_instructions:
            time = self._decoration_time
            draw_instructions(
                canvas, rules.mode, self._how_to_move, time, self._is_younger
            )
        else:
            self._draw_semester(canvas)
        self._menu.draw(canvas)

    def _draw_semester(self, canvas: Canvas) -> None:
        rules = self._rules
        reduced_motion = self._reduced_motion
        if canvas.high_contrast:
            canvas.dim_background(HIGH_CONTRAST_DIMMING)
        else:
            scenery.draw_scenery(canvas, rules, self._time, reduced_motion)
        draw_banners(canvas, rules, self._how_to_move, self._blend, reduced_motion)
        with canvas.moved(*self._reactions.front_effects.offset):
            self._draw_action(canvas)
        world.draw_final_entrance(canvas, rules, reduced_motion)
        world.draw_final_crosshair(canvas, rules)
        self._hud.draw(canvas)
        if rules.phase is Phase.STUDYING and rules.semester > 1:
            canvas.fill_screen(style.NIGHT, 1 - self._phase_seconds / PAGE_TURN_SECONDS)

    def _draw_action(self, canvas: Canvas) -> None:
        """Draw all that the camera shakes, from back to front."""
        world.draw_landing_spot(canvas, self._rules)
        self._student.draw_back(canvas, self._reduced_motion)
        self._reactions.back_effects.draw(canvas)
        self._student.draw_front(canvas, self._reduced_motion)
        self._reactions.front_effects.draw(canvas)
        world.draw_falling_items(
            canvas, self._rules, self._time, self._blend, self._is_younger
        )
