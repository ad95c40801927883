"""The words on the page: a semester's name, its grade, and what is coming. They lie beneath what falls."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.academic_onslaught.content.terms import term_of
from recess.games.academic_onslaught.rules.game_rules import GRADING, Rules, Stage
from recess.games.academic_onslaught.view import style
from recess.games.academic_onslaught.view.hud import semester_name
from recess.games.academic_onslaught.view.report import draw_report
from recess.games.academic_onslaught.view.style import art

BANNER = Rect.around((725, 250), 820, 130)
WARNING = Rect.around((725, 320), 780, 80)
BANNER_SECONDS = 1.7
REPORT_AFTER = 0.45
GRADE_AFTER = 0.8
REPORT_LIFT = 100
"""The banner stands this much higher over a grade."""
LESSONS = (
    N_("Get under the homework!"),
    N_("Now catch the quiz."),
    N_("Dodge the TV!"),
    N_("Catch the final. It counts five times."),
    N_("You are ready for college!"),
)


def _draw_banner(canvas: Canvas, heading: str, words: str) -> None:
    canvas.sprite(art("banner"), BANNER.centre)
    canvas.text(heading, BANNER.trimmed(60, 14, 60, 52), style.BANNER)
    canvas.text(words, BANNER.trimmed(50, 78, 50, 18), style.FIGURES)


class Banners:
    def __init__(self, college: Rules) -> None:
        self._college = college

    @property
    def warning(self) -> str:
        """What to do about the final, while it makes its entrance."""
        college = self._college
        if college.teaches or not college.looming:
            return ""
        return _("Dodge the final!") if college.slacks else _("Catch the final!")

    def words(self, how_to_move: str) -> tuple[str, str]:
        college = self._college
        term = term_of(self._college.semester)
        if college.stage is Stage.ARRIVING:
            return _("Welcome to Muddle College!"), _("Do you want instructions?")
        if college.teaches:
            return _(LESSONS[college.lesson]), how_to_move
        course = _(term.slack_course if college.slacks else term.course)
        if college.stage is Stage.STUDYING:
            return semester_name(college.semester), course
        line = college.lines[-1]
        return course, _("Credits: {earned} of {offered}").format(
            earned=line.earned, offered=line.offered
        )

    def draw(self, canvas: Canvas, how_to_move: str, blend: float, still: bool) -> None:
        college = self._college
        seconds = (college.clock + blend) / TICKS_PER_SECOND
        share = seconds / BANNER_SECONDS
        if college.stage is Stage.ARRIVING or college.teaches:
            share = 0.5
        elif college.stage is Stage.GRADING:
            share = (seconds - REPORT_AFTER) / (
                GRADING / TICKS_PER_SECOND - REPORT_AFTER
            )
            draw_report(canvas, college, seconds - GRADE_AFTER, still)
        if college.stage is not Stage.OUT and 0 <= share < 1:
            # Up and down, since a line of letters that sweeps sideways flickers.
            is_grading = college.stage is Stage.GRADING and not college.teaches
            lift = REPORT_LIFT if is_grading else 0
            leaving = (
                0 if is_grading else ease_in(share * 8 - 7)
            )  # A grade stays until the page turns.
            hidden = 0 if still else 1 - ease_out(share * 7) + leaving
            with canvas.moved(dy=-lift - round((BANNER.bottom - lift) * hidden)):
                canvas.cached_image(BANNER, _draw_banner, *self.words(how_to_move))
        if warning := self.warning:
            colour = style.RED_PEN if college.slacks else style.GREEN_PEN
            canvas.text(
                warning,
                WARNING,
                style.SHOUT._replace(size=56, colour=colour, outline_width=8),
            )
