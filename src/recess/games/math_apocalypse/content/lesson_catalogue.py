"""Finds a lesson by its name."""

from difflib import get_close_matches

from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.games.math_apocalypse.content.grades import (
    grade_1,
    grade_2,
    grade_3,
    grade_4,
    grade_5,
    grade_6,
)
from recess.games.math_apocalypse.content.lesson import Lesson
from recess.games.math_apocalypse.content.own_lessons import exact_facts

LESSONS = {
    lesson.id: lesson
    for grade in (grade_1, grade_2, grade_3, grade_4, grade_5, grade_6)
    for lesson in grade.LESSONS
}
DEFAULT_LESSON = grade_3.GRADE_3


def find_lesson(name: str) -> Lesson:
    """A built-in lesson, or exact facts such as `times-2-5-10`."""
    wanted = name.strip().casefold()
    if lesson := LESSONS.get(wanted) or exact_facts.named(wanted):
        return lesson
    message = _("There is no lesson called {name}.").format(name=repr(name[:80]))
    if near := get_close_matches(wanted[:80], LESSONS, n=3):
        message += " " + _("Did you mean {name}?").format(name=" / ".join(near))
    raise BadInputError(message)
