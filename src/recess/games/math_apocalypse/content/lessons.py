"""The built-in lessons. A skill's name begins with its Common Core standard."""

from recess.core.errors import BadInputError
from recess.games.math_apocalypse.content.forms import Form
from recess.games.math_apocalypse.content.lesson import Drill, Lesson, Span, Stage, only
from recess.i18n import N_

ADD = "3.NBT.2/add"
SUBTRACT = "3.NBT.2/subtract"
MULTIPLY = "3.OA.7/multiply"
DIVIDE = "3.OA.7/divide"
MISSING_NUMBER = "3.OA.4/missing-number"
MULTIPLES_OF_TEN = "3.NBT.3/multiples-of-ten"
TWO_STEPS = "3.OA.8/two-steps"

DIGIT = Span(2, 9)
TABLE = Span(2, 10)
TENS = Span(20, 90, step=10)

GRADE_3 = Lesson(
    "grade-3",
    stages=(
        Stage(
            N_("Adding and subtracting"),
            (
                Drill(ADD, Form.SUM, DIGIT, DIGIT, weight=3),
                Drill(SUBTRACT, Form.DIFFERENCE, DIGIT, DIGIT, weight=3),
                Drill(ADD, Form.SUM, Span(11, 49), DIGIT, weight=2),
                Drill(SUBTRACT, Form.DIFFERENCE, Span(10, 39), DIGIT),
                Drill(ADD, Form.SUM, Span(11, 59), Span(10, 40, step=10)),
            ),
        ),
        Stage(
            N_("Easy times tables"),
            (
                Drill(MULTIPLY, Form.PRODUCT, only(2), TABLE, either_order=True, weight=3),
                Drill(MULTIPLY, Form.PRODUCT, only(5), TABLE, either_order=True, weight=3),
                Drill(MULTIPLY, Form.PRODUCT, only(10), TABLE, either_order=True, weight=2),
                Drill(MULTIPLY, Form.PRODUCT, Span(3, 4), Span(1, 5), either_order=True, weight=2),
            ),
        ),
        Stage(
            N_("All the times tables"),
            (
                Drill(MULTIPLY, Form.PRODUCT, Span(3, 9), Span(6, 9), either_order=True, weight=3),
                Drill(MULTIPLY, Form.PRODUCT, TABLE, TABLE),
            ),
        ),
        Stage(N_("Dividing"), (Drill(DIVIDE, Form.QUOTIENT, TABLE, TABLE),)),
        Stage(
            N_("Missing numbers, tens and two steps"),
            (
                Drill(MISSING_NUMBER, Form.MISSING_FACTOR, Span(3, 9), Span(3, 9), weight=3),
                Drill(MISSING_NUMBER, Form.MISSING_DIVIDEND, Span(3, 9), DIGIT),
                Drill(ADD, Form.MISSING_ADDEND, Span(12, 48), Span(3, 9)),
                Drill(MULTIPLES_OF_TEN, Form.PRODUCT, DIGIT, TENS, either_order=True, weight=3),
                Drill(TWO_STEPS, Form.PRODUCT_PLUS, Span(2, 6), Span(3, 9), DIGIT, weight=2),
                Drill(TWO_STEPS, Form.PRODUCT_MINUS, Span(3, 6), Span(4, 9), DIGIT),
            ),
        ),
    ),
)

LESSONS = {lesson.id: lesson for lesson in (GRADE_3,)}


def find_lesson(name: str | None) -> Lesson:
    if name is None:
        return GRADE_3
    if name not in LESSONS:
        raise BadInputError(f"There is no lesson called {name!r}. The lessons are: {', '.join(LESSONS)}.")
    return LESSONS[name]
