"""The sounds and effects that answer each event. `landing_effects` has the rest."""

from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.graphics.effects import CONFETTI, Effects, ParticleBurst
from recess.engine.i18n import _
from recess.games.academic_onslaught.content.patterns import ALL_NIGHTER, PARTY, Pattern
from recess.games.academic_onslaught.rules.events import (
    Event,
    FinalAppeared,
    Landed,
    PatternBegan,
    PhaseBegan,
)
from recess.games.academic_onslaught.rules.game_rules import Phase, Rules
from recess.games.academic_onslaught.view import cutscenes, transcript
from recess.games.academic_onslaught.view.banners import GRADE_AT
from recess.games.academic_onslaught.view.grade_note import feedback_for
from recess.games.academic_onslaught.view.hud import Hud
from recess.games.academic_onslaught.view.landing_effects import LandingEffects
from recess.games.academic_onslaught.view.player import Student
from recess.games.academic_onslaught.view.style import art

PATTERN_SOUNDS = {PARTY: "party", ALL_NIGHTER: "owl"}
FINAL_ROAR_SHAKE = 10
GRADE_FACE_SECONDS = 2
CELEBRATION = (cutscenes.PORTRAIT[0], cutscenes.PORTRAIT[1] - 120)
CAPS = ParticleBurst(
    (art("bit-cap"),),
    count=12,
    speed=900,
    seconds=2.2,
    fall=320,
    spin_degrees=400,
    scale=1.5,
)


class Reactions:
    """Plays sounds, and keeps the effects that are drawn behind and before the head."""

    def __init__(
        self, rules: Rules, student: Student, hud: Hud, speaker: Speaker, seed: str
    ) -> None:
        self._rules = rules
        self._student = student
        self._hud = hud
        self._speaker = speaker
        self.back_effects = Effects(seed)
        self.front_effects = Effects(f"{seed} above")
        self.landings = LandingEffects(
            rules, student, hud, speaker, self.back_effects, self.front_effects
        )

    def update(self, seconds: float, reduced_motion: bool) -> None:
        for effects in (self.back_effects, self.front_effects):
            effects.reduced_motion = reduced_motion
            effects.update(seconds)

    def on_event(self, event: Event) -> None:
        match event:
            case Landed():
                self.landings.on_landed(event)
            case PatternBegan(pattern):
                self._announce(pattern)
            case FinalAppeared():
                self._speaker.play(art("doom"))
                self.front_effects.shake(FINAL_ROAR_SHAKE)
            case PhaseBegan() if not self._rules.mode.is_tutorial:
                self._on_phase_began()

    def _announce(self, pattern: Pattern) -> None:
        if self._rules.mode.is_slacker:
            self._hud.announce(_(pattern.slacker_name))
            self._speaker.play(art("sting"))
        else:
            self._hud.announce(_(pattern.name))
            self._speaker.play(art(PATTERN_SOUNDS.get(pattern, "sting")))

    def _on_phase_began(self) -> None:
        match self._rules.phase:
            case Phase.STUDYING:
                self._speaker.play(art("bell"))
            case Phase.GRADING:
                self.front_effects.after(GRADE_AT, self._receive_grade)
            case Phase.GRADUATING:
                self._schedule_transcript_sounds()
                self._celebrate()
            case Phase.OUT:
                self._schedule_transcript_sounds()
                self._speaker.play(art("flunk"))
                self._student.react("sob", cutscenes.DROPOUT_PAUSE_SECONDS)

    def _receive_grade(self) -> None:
        self._speaker.play(art("stamp"))
        face = feedback_for(self._rules.transcript[-1].grade).face
        self._student.react(face, GRADE_FACE_SECONDS, bounces=True)

    def _schedule_transcript_sounds(self) -> None:
        """Sound a pencil as each row of the transcript is marked, and then a stamp."""
        delay = cutscenes.ending_delay_seconds(self._rules)
        pencils = ["pencil"] * len(transcript.marked_rows(self._rules))
        for row, sound in enumerate([*pencils, "stamp"], 1):
            seconds = delay + row * transcript.ROW_SECONDS
            self.front_effects.after(seconds, partial(self._speaker.play, art(sound)))

    def _celebrate(self) -> None:
        self._speaker.play(art("cheer"))
        self.front_effects.burst(CONFETTI, CELEBRATION)
        if not self._rules.mode.is_slacker:
            self.front_effects.burst(CAPS, CELEBRATION)
