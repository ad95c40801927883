"""Finds a lesson by its name."""

from difflib import get_close_matches

from recess.engine.errors import BadInputError
from recess.engine.i18n import _
from recess.games.math_apocalypse.content import facts
from recess.games.math_apocalypse.content.grades import five, four, one, six, three, two
from recess.games.math_apocalypse.content.lesson import Lesson

LESSONS = {
    lesson.id: lesson
    for grade in (one, two, three, four, five, six)
    for lesson in grade.LESSONS
}
DEFAULT = three.GRADE_3


def find_lesson(name: str) -> Lesson:
    """A built-in lesson, or exact facts such as `times-2-5-10`."""
    wanted = name.strip().casefold()
    if lesson := LESSONS.get(wanted) or facts.named(wanted):
        return lesson
    message = _("There is no lesson called {name}.").format(name=repr(name[:80]))
    if near := get_close_matches(wanted[:80], LESSONS, n=3):
        message += " " + _("Did you mean {name}?").format(name=" / ".join(near))
    raise BadInputError(message)
