"""The words on the page, beneath what falls: a semester's name, grade and warnings."""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.easing import ease_in, ease_out
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.ticks import TICKS_PER_SECOND
from recess.games.academic_onslaught.rules.game_rules import GRADING_TICKS, Phase, Rules
from recess.games.academic_onslaught.view import style, wording
from recess.games.academic_onslaught.view.grade_note import draw_grade_note
from recess.games.academic_onslaught.view.style import art

BANNER = Rect.around((725, 250), 820, 130)
BANNER_HEADING = BANNER.trimmed(60, 14, 60, 52)
BANNER_DETAIL = BANNER.trimmed(50, 78, 50, 18)
RAISED_OVER_GRADE = 100
WARNING = Rect.around((725, 320), 780, 80)
WARNING_TEXT = style.SHOUT._replace(size=56, outline_width=8)

SEMESTER_BANNER_SECONDS = 1.7
# A banner enters in the first seventh of its time, and leaves in the last eighth.
ENTERING_SPEED = 7
LEAVING_SPEED = 8
# These are seconds after a semester ends.
CREDITS_BANNER_AT = 0.45
GRADE_AT = 0.8
CREDITS_BANNER_SECONDS = GRADING_TICKS / TICKS_PER_SECOND - CREDITS_BANNER_AT

LESSON_PROMPTS = (
    N_("Get under the homework!"),
    N_("Now catch the quiz."),
    N_("Dodge the TV!"),
    N_("Catch the final. It counts five times."),
    N_("You are ready for college!"),
)


def final_warning(rules: Rules) -> str:
    """Say what to do about the final, while it makes its entrance."""
    if rules.mode.is_tutorial or not rules.looming_final:
        return ""
    return _("Dodge the final!") if rules.mode.is_slacker else _("Catch the final!")


def banner_text(rules: Rules, how_to_move: str) -> tuple[str, str]:
    """Return the banner's heading, and the line below it."""
    if rules.phase is Phase.ARRIVING:
        return _("Welcome to Muddle College!"), _("Do you want instructions?")
    if rules.mode.is_tutorial:
        return _(LESSON_PROMPTS[rules.lesson]), how_to_move
    course = wording.course_name(rules.semester, rules.mode)
    if rules.phase is Phase.STUDYING:
        return wording.semester_name(rules.semester), course
    record = rules.transcript[-1]
    template = _("Credits: {earned} of {offered}")
    return course, template.format(earned=record.earned, offered=record.offered)


def draw_banners(
    canvas: Canvas, rules: Rules, how_to_move: str, blend: float, reduced_motion: bool
) -> None:
    seconds = (rules.ticks_in_phase + blend) / TICKS_PER_SECOND
    is_over_grade = rules.phase is Phase.GRADING and not rules.mode.is_tutorial
    if is_over_grade:
        draw_grade_note(canvas, rules, seconds - GRADE_AT, reduced_motion)
        share = (seconds - CREDITS_BANNER_AT) / CREDITS_BANNER_SECONDS
    elif rules.phase is Phase.ARRIVING or rules.mode.is_tutorial:
        # These banners stay, as if always halfway through their time.
        share = 0.5
    else:
        share = seconds / SEMESTER_BANNER_SECONDS
    if rules.phase is not Phase.OUT and 0 <= share < 1:
        with canvas.moved(dy=-_banner_rise(share, is_over_grade, reduced_motion)):
            canvas.cached_image(BANNER, _draw_banner, *banner_text(rules, how_to_move))
    if warning := final_warning(rules):
        colour = style.RED_PEN if rules.mode.is_slacker else style.GREEN_PEN
        canvas.text(warning, WARNING, WARNING_TEXT._replace(colour=colour))


def _banner_rise(share: float, is_over_grade: bool, reduced_motion: bool) -> int:
    """Return how far above its place the banner is, some way through its time.

    It moves up and down, since a line of letters that sweeps sideways flickers.
    """
    rise = RAISED_OVER_GRADE if is_over_grade else 0
    if reduced_motion:
        return rise
    hidden = 1 - ease_out(share * ENTERING_SPEED)
    # A grade's banner stays until the page turns.
    if not is_over_grade:
        hidden += ease_in(share * LEAVING_SPEED - (LEAVING_SPEED - 1))
    return rise + round((BANNER.bottom - rise) * hidden)


def _draw_banner(canvas: Canvas, heading: str, detail: str) -> None:
    canvas.sprite(art("banner"), BANNER.centre)
    canvas.text(heading, BANNER_HEADING, style.BANNER)
    canvas.text(detail, BANNER_DETAIL, style.LABEL)
