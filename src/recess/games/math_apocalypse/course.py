"""Math Apocalypse's lessons, as the arcade sees them."""

from recess.course import Course, FactGrid, Subject, Switches
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.content.files import read_lesson
from recess.games.math_apocalypse.content.forms import Problem, describe, pose_surely
from recess.games.math_apocalypse.content.lessons import DEFAULT, LESSONS, find_lesson
from recess.games.math_apocalypse.view.style import art
from recess.i18n import N_

TABLES = range(1, skills.LAST_TABLE + 1)


def _products(a: int, b: int) -> list[Problem]:
    forms = (Equation.PRODUCT, Equation.MISSING_FACTOR, Equation.MISSING_MULTIPLIER)
    return [pose_surely(skills.MULTIPLY, form, *pair) for form in forms for pair in ((a, b), (b, a))]


def _island(grade: int, index: int) -> str:
    kinds = "abcacb" if grade == 3 else "ab"
    return art(f"island-{grade}-{kinds[(index + index // 6) % len(kinds)]}")


SUBJECT = Subject(skills.SKILLS, describe, explain)
COURSE = Course(
    lessons=tuple(LESSONS.values()),
    default=DEFAULT,
    find=find_lesson,
    read=read_lesson,
    island=_island,
    guide=art("wizard-cheer"),
    untimed_mode="practice",
    grid=FactGrid(
        N_("Times table"),
        "×",
        TABLES,
        _products,
        lambda rows, last: "-".join(["times", *map(str, rows), "to", str(10 if last <= 10 else TABLES[-1])]),
    ),
    picker=(
        Switches(
            N_("Operations"),
            {
                "plus": N_("+ Add"),
                "minus": N_("− Take away"),
                "times": N_("× Multiply"),
                "divide": N_("÷ Divide"),
            },
            chosen=("times",),
            hint=N_("Choose an operation."),
        ),
        Switches(N_("Numbers"), {str(n): str(n) for n in TABLES}, hint=N_("Choose one number or more.")),
        Switches(
            N_("Paired with"),
            {"to-5": N_("1 to 5"), "to-10": N_("1 to 10"), "to-12": N_("1 to 12"), "to-20": N_("1 to 20")},
            chosen=("to-10",),
            only_one=True,
        ),
        Switches(
            N_("The blank"), {"": N_("At the end"), "gaps": N_("Anywhere")}, chosen=("",), only_one=True
        ),
    ),
)
