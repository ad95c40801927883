"""Chooses what is on the screen: the welcome, a semester, its grade, or the transcript."""

from collections.abc import Sequence
from functools import partial

from recess.contract import Preferences
from recess.core.rules import Setup
from recess.core.ticks import TICKS_PER_SECOND
from recess.games.academic_onslaught.content.patterns import ALL_NIGHTER, PARTY
from recess.games.academic_onslaught.content.terms import term_of
from recess.games.academic_onslaught.controls import Controls
from recess.games.academic_onslaught.rules.college import GRADING, College, Stage
from recess.games.academic_onslaught.rules.events import Event, FinalLoomed, Landed, PatternBegan
from recess.games.academic_onslaught.rules.transcript import cumulative
from recess.games.academic_onslaught.view import campus, hud, papers, style
from recess.games.academic_onslaught.view.office import Office
from recess.games.academic_onslaught.view.reactions import Reactions
from recess.games.academic_onslaught.view.student import Pose, Student, draw_head
from recess.games.academic_onslaught.view.style import art
from recess.i18n import N_, _
from recess.stage.canvas import Canvas
from recess.stage.easing import approach, wave
from recess.stage.effects import CONFETTI, Spray
from recess.stage.frame import Narration
from recess.stage.speaker import Speaker
from recess.stage.steering import Device

GRADE_AFTER, FALTER_SECONDS, LINGER_SECONDS, FANFARE_SECONDS, TURN_SECONDS, CRUNCH_FROM = (
    0.9,
    1,
    2,
    3.5,
    0.3,
    5,
)
PORTRAIT = (270, 400)
CAPS = Spray((art("bit-cap"),), 12, 900, 2.2, fall=320, spin_degrees=400, scale=1.5)
PATTERN_SOUNDS = {PARTY: "party", ALL_NIGHTER: "owl"}
HOW_TO_MOVE = {
    None: N_("Move with the arrows, the mouse or a finger."),
    Device.KEYS: N_("Move with the left and right arrows."),
    Device.MOUSE: N_("Move the mouse left and right."),
    Device.TOUCH: N_("Slide a finger left and right."),
}
LESSONS = (
    N_("Get under the homework!"),
    N_("Now catch the quiz."),
    N_("Dodge the TV!"),
    N_("Catch the final. It counts five times."),
    N_("You are ready for college!"),
)


class Director:
    def __init__(self, college: College, setup: Setup, speaker: Speaker, name: str) -> None:
        self._college, self._speaker, self._name = college, speaker, name
        self._student = Student(college, name)
        self._office = Office(college, speaker, self._student.change)
        self._reactions = Reactions(college, self._student, speaker, setup.seed)
        self.controls = Controls(college, self._office)
        self._time = self._since_stage = self._since_ending = 0.0
        self._blend, self._meter, self._still = 1.0, float(college.meter), False
        self._call, self._called, self._call_colour = "", -hud.PATTERN_SECONDS, style.INK

    def prefer(self, preferences: Preferences) -> None:
        self._reactions.younger, self.controls.only = preferences.younger, preferences.steering

    @property
    def finished(self) -> bool:
        return self._since_ending > LINGER_SECONDS * self._college.teaches

    @property
    def _ending(self) -> str:
        """Its backdrop. A player who is out first sees what did it."""
        college = self._college
        if college.stage is not Stage.GRADUATING and not (
            college.stage is Stage.OUT and self._since_stage > FALTER_SECONDS
        ):
            return ""
        if college.stage is Stage.OUT:  # A slacker's worst fear is to be honoured.
            return "ceremony" if college.slacks else "rain"
        return "beach" if college.slacks else "ceremony"

    @property
    def music(self) -> str:
        college = self._college
        if college.stage in (Stage.GRADUATING, Stage.OUT):
            return art("slack" if college.slacks else "title") if self._since_stage > FANFARE_SECONDS else ""
        return art("slack" if college.slacks else "crunch" if college.semester >= CRUNCH_FROM else "term")

    def notice(self, events: Sequence[Event]) -> None:
        slacks = self._college.slacks
        for event in events:
            if isinstance(event, Landed):
                self._reactions.notice(event)
            elif isinstance(event, PatternBegan):
                self._announce(
                    _(event.pattern.slack_name if slacks else event.pattern.name), style.VIOLET_PEN
                )
                self._speaker.play(art("sting" if slacks else PATTERN_SOUNDS.get(event.pattern, "sting")))
            elif isinstance(event, FinalLoomed):
                if slacks:
                    self._announce(_("Dodge the final!"), style.RED_PEN)
                else:
                    self._announce(_("Catch the final!"), style.GREEN_PEN)
                self._speaker.play(art("doom"))
                self._reactions.above.shake(10)
            else:
                self._begin_stage()

    def _announce(self, words: str, colour: int) -> None:
        self._call, self._called, self._call_colour = words, self._time, colour

    def _begin_stage(self) -> None:
        college, play, effects = self._college, self._speaker.play, self._reactions.above
        self._since_stage = 0
        self._office.refresh()
        if college.teaches:
            return
        if college.stage is Stage.STUDYING:
            play(art("bell"))
        elif college.stage is Stage.GRADING:
            effects.after(GRADE_AFTER, partial(play, art("stamp")))
        else:
            is_out = college.stage is Stage.OUT
            play(art("flunk" if is_out else "cheer"))
            self._student.react("sob", FALTER_SECONDS * is_out)
            count = len(papers.transcript_rows(college))
            for line in range(1, count + 2):
                sound = art("pencil" if line <= count else "stamp")
                effects.after(FALTER_SECONDS * is_out + line * papers.LINE_SECONDS, partial(play, sound))
            for spray in () if is_out else (CONFETTI,) if college.slacks else (CONFETTI, CAPS):
                effects.spray(spray, (PORTRAIT[0], PORTRAIT[1] - 120))

    def update(self, seconds: float, blend: float, reduced_motion: bool) -> None:
        college = self._college
        self._time, self._since_stage = self._time + seconds, self._since_stage + seconds
        self._since_ending += seconds * (college.outcome is not None)
        self._still, self._blend = (
            reduced_motion,
            blend if college.stage in (Stage.STUDYING, Stage.GRADING) and not college.outcome else 1,
        )
        self._meter = approach(self._meter, college.meter, seconds, half_life=0.08)
        self._student.update(seconds, self._blend)
        self._reactions.update(seconds, reduced_motion)
        self._office.menu.update(seconds)

    def _banner(self) -> tuple[str, str]:
        college, term = self._college, term_of(self._college.semester)
        if college.stage is Stage.ARRIVING:
            return _("Welcome to Muddle College!"), _("Do you want instructions?")
        if college.teaches:
            return _(LESSONS[college.lesson]), _(HOW_TO_MOVE[self.controls.only])
        course = _(term.slack_course if college.slacks else term.course)
        if college.stage is Stage.STUDYING:
            return hud.semester_name(college.semester), course
        line = college.lines[-1]
        return course, _("Credits: {earned} of {offered}").format(earned=line.earned, offered=line.offered)

    def narrate(self) -> Narration:
        college, focus = self._college, self._office.menu.focused.spoken * self._office.is_open
        if college.stage in (Stage.GRADUATING, Stage.OUT):
            total = _("Cumulative GPA: {gpa}.").format(gpa=style.gpa(cumulative(college.lines)))
            return Narration(f"{'. '.join(papers.verdict(college))} {total}", focus)
        if college.stage is Stage.ARRIVING:
            return Narration(
                " ".join(
                    map(" ".join, papers.instructions(college.slacks))
                    if self._office.shows_instructions
                    else self._banner()
                ),
                focus,
            )
        call = self._call if self._time - self._called < hud.PATTERN_SECONDS else ""
        meter = f"{hud.meter_name(college.slacks)} {hud.reading(college.meter, college.slacks)}"
        return Narration(" ".join([*self._banner(), call]).strip(), meter)

    def draw_world(self, canvas: Canvas) -> None:
        college = self._college
        canvas.sprite(art(self._ending) if self._ending else campus.backdrop_of(college.semester))
        canvas.prepare(art("homework-0"))
        if self._ending:  # Its body is in the backdrop.
            face = "sob" if college.stage is Stage.OUT else "cool" if college.slacks else "proud"
            at = PORTRAIT[0], PORTRAIT[1] + 3 + (0 if self._still else round(3 * wave(self._time, 1.4)))
            draw_head(canvas, self._student.number, at, Pose(face, capped=self._ending == "ceremony"))

    def draw(self, canvas: Canvas) -> None:
        college, office = self._college, self._office
        if self._ending:
            papers.draw_transcript(
                canvas, college, self._name, self._since_stage - FALTER_SECONDS * (college.stage is Stage.OUT)
            )
            self._reactions.above.draw(canvas)
        elif college.stage is Stage.ARRIVING and office.shows_instructions:
            time = 0 if self._still else self._time
            papers.draw_instructions(
                canvas, college.slacks, _(HOW_TO_MOVE[self.controls.only]), time, self._reactions.younger
            )
        else:
            self._draw_semester(canvas)
        office.draw(canvas)

    def _draw_semester(self, canvas: Canvas) -> None:
        college, reactions, still, time = self._college, self._reactions, self._still, self._time
        campus.draw_scenery(canvas, college, time, still)
        if college.semester:
            hud.draw_figures(canvas, college, self._meter)
        self._draw_words(canvas)
        with canvas.moved(*reactions.above.offset):
            self._student.draw_behind(canvas, still)
            campus.draw_spot(canvas, college)
            reactions.behind.draw(canvas)
            self._student.draw(canvas, still)
            campus.draw_falling(canvas, college, time, self._blend, reactions.younger)
            campus.draw_entrance(canvas, college, time, still)
            reactions.above.draw(canvas)
        if college.stage is Stage.STUDYING and college.semester > 1:
            canvas.veil(style.PAPER, 1 - self._since_stage / TURN_SECONDS)

    def _draw_words(self, canvas: Canvas) -> None:
        """Beneath what falls, which they must never hide."""
        college, seconds = self._college, (self._college.clock + self._blend) / TICKS_PER_SECOND
        share = seconds / hud.BANNER_SECONDS
        if college.stage is Stage.ARRIVING or college.teaches:
            share = 0.5
        elif college.stage is Stage.GRADING:
            share = (seconds - 0.3) / (GRADING / TICKS_PER_SECOND - 0.3)
            hud.draw_grade(canvas, college.lines[-1].grade.letter, seconds - GRADE_AFTER, self._still)
        if college.stage is not Stage.OUT:
            hud.draw_banner(canvas, *self._banner(), share, self._still)
        final = college.looming
        with canvas.moved(0, 130 * bool(final and not college.teaches)):
            hud.draw_call(
                canvas, self._call * (not college.teaches), self._time - self._called, self._call_colour
            )
