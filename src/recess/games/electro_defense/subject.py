"""What Electro Defense teaches."""

from recess.course import Subject, Terms
from recess.games.electro_defense.content import exam, questions
from recess.i18n import N_
from recess.learning.checks import Exam

SUBJECT = Subject(
    questions.SKILLS,
    questions.describe,
    questions.explain,
    Exam("circuits", N_("Circuits"), exam.forms),
    Terms(
        missed=N_("and {wrong} wrong"),
        accuracy=N_("Of predictions"),
        pace=N_("For each right one"),
        right_title=N_("Right answers"),
    ),
    asks_only_in="lab",
)
