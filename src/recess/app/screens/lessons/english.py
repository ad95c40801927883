"""A test is shown in the player's language but stored in English, which a teacher's server marks."""

from recess.engine import i18n
from recess.learning.assessments import Assessment, Forms
from recess.learning.questions import Question


def english_forms(exam: Assessment, seed: str) -> Forms:
    with i18n.in_english():
        return exam.forms(seed)


def as_shown(given: str | None, english: Question, shown: Question) -> str | None:
    """A stored answer, in the player's language."""
    return (
        shown.choices[english.choices.index(given)]
        if given in english.choices
        else given
    )
