"""Names and figures that several parts of the view write, as each mode has them."""

from recess.engine.i18n import _
from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS, level_of
from recess.games.academic_onslaught.rules.modes import ModeRules

HUNDREDTHS = 100


def format_gpa(hundredths: int) -> str:
    whole, fraction = divmod(hundredths, HUNDREDTHS)
    return f"{whole}.{fraction:02}"


def format_meter(value: int, mode: ModeRules) -> str:
    return str(value) if mode.is_slacker else format_gpa(value)


def meter_name(mode: ModeRules) -> str:
    return _("Chill") if mode.is_slacker else _("GPA")


def average_name(mode: ModeRules) -> str:
    return _("Nap point average") if mode.is_slacker else _("Cumulative GPA")


def semester_name(semester: int) -> str:
    return _(level_of(semester).name).format(number=semester - DEGREE_SEMESTERS)


def course_name(semester: int, mode: ModeRules) -> str:
    level = level_of(semester)
    return _(level.slacker_course if mode.is_slacker else level.course)
