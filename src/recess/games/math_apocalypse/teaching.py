"""Math Apocalypse's lessons, as the arcade sees them."""

from functools import lru_cache

from recess.engine.i18n import N_
from recess.game_api.teaching import Course, FactGrid, PickerRow, Subject
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.explanations import explain
from recess.games.math_apocalypse.content.lesson_catalogue import (
    DEFAULT_LESSON,
    LESSONS,
    find_lesson,
)
from recess.games.math_apocalypse.content.own_lessons.exact_facts import (
    name_of_products,
)
from recess.games.math_apocalypse.content.own_lessons.files import (
    read_lesson,
    reopen_lesson,
)
from recess.games.math_apocalypse.content.questions import (
    Problem,
    describe_fact,
    make_valid_problem,
    read_fact,
)
from recess.games.math_apocalypse.view.style import art

TABLES = range(1, skills.LAST_TABLE + 1)
PRODUCT_FORMS = (Equation.PRODUCT, Equation.MISSING_FACTOR, Equation.MISSING_MULTIPLIER)


def _product(a: int, b: int) -> Problem:
    return make_valid_problem(skills.MULTIPLY, Equation.PRODUCT, a, b)


@lru_cache(maxsize=1024)
def _plainest_fact(fact: str) -> str | None:
    form, numbers = read_fact(fact) or ("", ())
    if form in PRODUCT_FORMS and all(number in TABLES for number in numbers):
        return _product(*numbers).item.fact
    return None


def _island(grade: int, index: int) -> str:
    kinds = "abcacb" if grade == 3 else "ab"
    return art(f"island-{grade}-{kinds[(index + index // 6) % len(kinds)]}")


SUBJECT = Subject(skills.SKILLS, describe_fact, explain)
COURSE = Course(
    lessons=tuple(LESSONS.values()),
    default=DEFAULT_LESSON,
    find=find_lesson,
    read=read_lesson,
    reopen=reopen_lesson,
    island_sprite=_island,
    guide_sprite=art("wizard-cheer"),
    untimed_mode="practice",
    fact_grid=FactGrid(
        N_("Times table"), "×", TABLES, _product, _plainest_fact, name_of_products
    ),
    picker=(
        PickerRow(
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
        PickerRow(
            N_("Numbers"),
            {str(n): str(n) for n in TABLES},
            hint=N_("Choose one number or more."),
        ),
        PickerRow(
            N_("Paired with"),
            {
                "to-5": N_("1 to 5"),
                "to-10": N_("1 to 10"),
                "to-12": N_("1 to 12"),
                "to-20": N_("1 to 20"),
            },
            chosen=("to-10",),
            only_one=True,
        ),
        PickerRow(
            N_("The blank"),
            {"": N_("At the end"), "gaps": N_("Anywhere")},
            chosen=("",),
            only_one=True,
        ),
    ),
)
