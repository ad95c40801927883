"""Chooses what is on the screen: the welcome, a semester, its grade, or the transcript."""

from collections.abc import Sequence
from functools import partial

from recess.engine.audio.speaker import Speaker
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import wave
from recess.engine.graphics.effects import CONFETTI, ParticleBurst
from recess.engine.i18n import N_, _
from recess.engine.input.steering import Device
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import Setup
from recess.game_api.options import FollowsSettings, GameSettings
from recess.games.academic_onslaught.card import CHARACTER, STEERING
from recess.games.academic_onslaught.content.patterns import ALL_NIGHTER, PARTY
from recess.games.academic_onslaught.controls import Controls
from recess.games.academic_onslaught.rules.events import (
    Event,
    FinalLoomed,
    Landed,
    PatternBegan,
)
from recess.games.academic_onslaught.rules.game_rules import Rules, Stage
from recess.games.academic_onslaught.rules.transcript import cumulative
from recess.games.academic_onslaught.view import campus, hud, papers, report, style
from recess.games.academic_onslaught.view.banners import GRADE_AFTER, Banners
from recess.games.academic_onslaught.view.office import Office
from recess.games.academic_onslaught.view.reactions import Reactions
from recess.games.academic_onslaught.view.student import Pose, Student, draw_head
from recess.games.academic_onslaught.view.style import art

FALTER_SECONDS = 1
LINGER_SECONDS = 2
FANFARE_SECONDS = 3.5
TURN_SECONDS = 0.3
REACTION_SECONDS = 2
CRUNCH_FROM = 5
STARK_HUSH = 0.88
PORTRAIT = (270, 400)
PENNANT = Rect.around((290, 111), 240, 40)
CAPS = ParticleBurst(
    (art("bit-cap"),), 12, 900, 2.2, fall=320, spin_degrees=400, scale=1.5
)
PATTERN_SOUNDS = {PARTY: "party", ALL_NIGHTER: "owl"}
HOW_TO_MOVE = {
    None: N_("Use [[left]]/[[right]], arrows, mouse or touch."),
    Device.KEYS: N_("Move with [[left]]/[[right]] or the arrows."),
    Device.MOUSE: N_("Move the mouse left and right."),
    Device.TOUCH: N_("Slide a finger left and right."),
}


class GameView(FollowsSettings):
    def __init__(
        self, college: Rules, setup: Setup, speaker: Speaker, name: str
    ) -> None:
        self._college = college
        self._speaker = speaker
        self._name = name
        self._student = Student(college, name)
        self._office = Office(college, speaker, self._student.change)
        self._hud = hud.Hud(college)
        self._banners = Banners(college)
        self._reactions = Reactions(
            college, self._student, self._hud, speaker, setup.seed
        )
        self.controls = Controls(college, self._office)
        self._time = self._since_stage = self._since_ending = 0.0
        self._blend = 1.0
        self._still = False

    def apply_settings(self, settings: GameSettings) -> Sequence[object]:
        self._reactions.younger = settings.is_younger
        self.controls.only = settings.choice(STEERING)
        self._student.recall(
            settings.number(CHARACTER), partial(settings.save, CHARACTER)
        )
        self._office.refresh(focus=None)  # The language may have changed.
        return ()

    @property
    def finished(self) -> bool:
        return self._since_ending > (LINGER_SECONDS if self._college.teaches else 0)

    @property
    def _falter(self) -> float:
        """A player who is out first sees what did it."""
        return FALTER_SECONDS if self._college.stage is Stage.OUT else 0

    @property
    def _ending(self) -> str:
        """Its backdrop."""
        college = self._college
        if college.stage is Stage.GRADUATING:
            return "beach" if college.slacks else "ceremony"
        if college.stage is not Stage.OUT or self._since_stage <= self._falter:
            return ""
        return (
            "podium"
            if college.slacks
            else "ceremony"
            if college.has_graduated
            else "rain"
        )

    @property
    def _how_to_move(self) -> str:
        controls = self.controls
        return (
            _("Move with [[move]].")
            if controls.on_pad
            else _(HOW_TO_MOVE[controls.only])
        )

    @property
    def music(self) -> str:
        college = self._college
        if college.stage in (Stage.GRADUATING, Stage.OUT):
            return (
                art("slack" if college.slacks else "title")
                if self._since_stage > FANFARE_SECONDS
                else ""
            )
        return art(
            "slack"
            if college.slacks
            else "crunch"
            if college.semester >= CRUNCH_FROM
            else "term"
        )

    def on_events(self, events: Sequence[Event]) -> None:
        slacks = self._college.slacks
        for event in events:
            if isinstance(event, Landed):
                self._reactions.notice(event)
            elif isinstance(event, PatternBegan):
                self._hud.announce(
                    _(event.pattern.slack_name if slacks else event.pattern.name)
                )
                self._speaker.play(
                    art(
                        "sting"
                        if slacks
                        else PATTERN_SOUNDS.get(event.pattern, "sting")
                    )
                )
            elif isinstance(event, FinalLoomed):
                self._speaker.play(art("doom"))
                self._reactions.above.shake(10)
            else:
                self._begin_stage()

    def _begin_stage(self) -> None:
        college = self._college
        play = self._speaker.play
        effects = self._reactions.above
        self._since_stage = 0
        self._office.refresh()
        if college.teaches:
            return
        if college.stage is Stage.STUDYING:
            play(art("bell"))
        elif college.stage is Stage.GRADING:
            effects.after(GRADE_AFTER, self._take_the_grade)
        else:
            self._end()

    def _take_the_grade(self) -> None:
        self._speaker.play(art("stamp"))
        self._student.react(
            report.band_of(self._college.lines[-1].grade).face, REACTION_SECONDS, True
        )

    def _end(self) -> None:
        college = self._college
        play = self._speaker.play
        effects = self._reactions.above
        count = len(papers.transcript_rows(college))
        for line in range(1, count + 2):
            sound = art("pencil" if line <= count else "stamp")
            effects.after(
                self._falter + line * papers.LINE_SECONDS, partial(play, sound)
            )
        if college.stage is Stage.OUT:
            play(art("flunk"))
            self._student.react("sob", FALTER_SECONDS)
            return
        play(art("cheer"))
        for spray in (CONFETTI,) if college.slacks else (CONFETTI, CAPS):
            effects.burst(spray, (PORTRAIT[0], PORTRAIT[1] - 120))

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        college = self._college
        self._time += seconds
        self._since_stage += seconds
        if college.outcome:
            self._since_ending += seconds
        is_moving = (
            college.stage in (Stage.STUDYING, Stage.GRADING) and not college.outcome
        )
        self._blend = blend if is_moving else 1
        self._still = reduced_motion
        self._hud.update(seconds, reduced_motion)
        self._student.update(seconds, self._blend)
        self._reactions.update(seconds, reduced_motion)
        self._office.menu.update(seconds)

    def narrate(self) -> Narration:
        college = self._college
        office = self._office
        focus = office.menu.focused.spoken if office.is_open else ""
        if college.stage in (Stage.GRADUATING, Stage.OUT):
            total = _("Cumulative GPA: {gpa}.").format(
                gpa=style.gpa(cumulative(college.lines))
            )
            return Narration(f"{'. '.join(papers.verdict(college))} {total}", focus)
        banner = self._banners.words(self._how_to_move)
        if college.stage is Stage.ARRIVING:
            pairs = (
                papers.instructions(college.slacks)
                if office.shows_instructions
                else [banner]
            )
            return Narration(" ".join(map(" ".join, pairs)), focus)
        if college.stage is Stage.GRADING and not college.teaches:
            return Narration(
                " ".join(
                    [*banner, college.lines[-1].grade.letter, report.remark(college)]
                ),
                "",
            )
        meter = f"{hud.meter_name(college.slacks)} {hud.reading(college.meter, college.slacks)}"
        return Narration(
            " ".join([*banner, self._banners.warning or self._hud.news]).strip(), meter
        )

    def draw_world(self, canvas: Canvas) -> None:
        college = self._college
        canvas.sprite(
            art(self._ending) if self._ending else campus.backdrop_of(college.semester)
        )
        canvas.preload(art("homework-0"))
        if self._ending:  # Its body is in the backdrop.
            face = (
                "sob"
                if college.stage is Stage.OUT
                else "cool"
                if college.slacks
                else "proud"
            )
            at = (
                PORTRAIT[0],
                PORTRAIT[1]
                + 3
                + (0 if self._still else round(3 * wave(self._time, 1.4))),
            )
            draw_head(
                canvas,
                self._student.number,
                at,
                Pose(face, capped=self._ending == "ceremony"),
            )

    def draw(self, canvas: Canvas) -> None:
        college = self._college
        office = self._office
        if self._ending == "ceremony":
            canvas.text(
                _("You did it!"),
                PENNANT,
                style.HEADING._replace(size=34, colour=style.RED_PEN),
            )
        if self._ending:
            papers.draw_transcript(
                canvas, college, self._name, self._since_stage - self._falter
            )
            self._reactions.above.draw(canvas)
        elif college.stage is Stage.ARRIVING and office.shows_instructions:
            time = 0 if self._still else self._time
            papers.draw_instructions(
                canvas, college.slacks, self._how_to_move, time, self._reactions.younger
            )
        else:
            self._draw_semester(canvas)
        office.draw(canvas)

    def _draw_semester(self, canvas: Canvas) -> None:
        college = self._college
        reactions = self._reactions
        still = self._still
        time = self._time
        if canvas.high_contrast:
            canvas.dim_background(STARK_HUSH)
        else:
            campus.draw_scenery(canvas, college, time, still)
        self._banners.draw(canvas, self._how_to_move, self._blend, still)
        with canvas.moved(*reactions.above.offset):
            campus.draw_spot(canvas, college)
            self._student.draw_behind(canvas, still)
            reactions.behind.draw(canvas)
            self._student.draw(canvas, still)
            reactions.above.draw(canvas)
            campus.draw_falling(canvas, college, time, self._blend, reactions.younger)
        campus.draw_final(canvas, college, still)
        self._hud.draw(canvas)
        if college.stage is Stage.STUDYING and college.semester > 1:
            canvas.fill_screen(style.NIGHT, 1 - self._since_stage / TURN_SECONDS)
