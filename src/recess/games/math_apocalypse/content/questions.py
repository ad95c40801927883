"""Makes a question from a form and its numbers. A form is an `Equation`, a `Topic`, or a pattern."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property, lru_cache

from recess.engine import i18n
from recess.engine.errors import BadInputError
from recess.games.math_apocalypse.content import effort, equations, expressions, topics
from recess.games.math_apocalypse.content.equations import Equation
from recess.games.math_apocalypse.content.expressions import POWERS, figure
from recess.games.math_apocalypse.content.topics import Topic
from recess.games.math_apocalypse.content.wording import Wording
from recess.learning.questions import Item, Question

COPY = "a"
"""The form that only asks for a number to be typed."""
EQUATIONS = {form.value: form for form in Equation}
TOPICS = {form.value: form for form in Topic}
COMMUTATIVE = (Equation.SUM, Equation.PRODUCT)

LONGEST_ANSWER = 5
LARGEST = int("9" * LONGEST_ANSWER)
"""No number in a question, or on the way to its answer, is larger."""
SIZES = (10, 20, 50, 100, 1000)
SHORT_LABEL = 11
LONGEST_LABEL = 36


@dataclass(frozen=True)
class Problem(Question):
    form: str
    numbers: tuple[int, ...]
    caption: str
    figures: str
    """With the caption, what a bird's label says."""
    least_time_percent: int = 100
    """Raised for a pupil who finds it hard."""

    @cached_property
    def label(self) -> str:
        return f"{self.caption} {self.figures}".lstrip()

    @property
    def reworded(self) -> "Problem":
        """In the player's language, which may have changed since it was asked."""
        if self.form in TOPICS or self.caption:
            return _posed_in(
                i18n.current_catalogue(), self.item.skill, self.form, self.numbers
            )
        return self

    @property
    def is_wide(self) -> bool:
        """The same in every language, since rules read it."""
        return (
            self.form in TOPICS or bool(self.caption) or len(self.figures) > SHORT_LABEL
        )

    @property
    def time_percent(self) -> int:
        return min(
            effort.MOST_TIME_PERCENT,
            max(self.least_time_percent, effort.time_percent(self.item.effort)),
        )


def arity(form: str) -> int:
    if form in TOPICS:
        return TOPICS[form].arity
    return 1 if form == COPY else 2 if form in EQUATIONS else expressions.arity(form)


def _word_expression(
    pattern: str, numbers: tuple[int, ...], lowest: int
) -> Wording | None:
    tokens = expressions.fill(pattern, numbers)
    steps = expressions.reduce(tokens)
    if not steps or not all(
        lowest <= n <= LARGEST for step in steps for n in (step.a, step.result)
    ):
        return None
    work = len(steps) - 1
    for step in steps:
        if step.sign in POWERS:
            work += (
                2
                + effort.of(step.a, "×", step.a)
                + effort.of(step.a * step.a, "×", step.a) * (step.b - 2)
            )
        else:
            work += effort.of(step.a, step.sign, step.b)
    written = expressions.write(tokens)
    return (
        Wording(written, steps[-1].result, work)
        if len(written) <= LONGEST_LABEL
        else None
    )


def _word(form: str, numbers: tuple[int, ...], negatives: bool) -> Wording | None:
    lowest = -LARGEST if negatives else 0
    if form == COPY:
        number = figure(numbers[0])
        return Wording(number, numbers[0], len(number), solved=number)
    if form in TOPICS:
        return topics.word(TOPICS[form], *numbers) if min(numbers) > 0 else None
    if form not in EQUATIONS:
        return _word_expression(form, numbers, lowest)
    fits = all(
        lowest <= term <= LARGEST for term in equations.terms(EQUATIONS[form], *numbers)
    )
    return equations.word(EQUATIONS[form], *numbers) if fits else None


def make_problem(
    skill: str, form: str, *numbers: int, negatives: bool = True
) -> Problem | None:
    """None when the numbers make no question, or need a negative that is not wanted."""
    wording = _word(form, numbers, negatives)
    if wording is None or abs(wording.answer) > LARGEST:
        return None
    label = f"{wording.caption} {wording.figures}".lstrip()
    text = wording.text or (
        label if form == COPY or "?" in label or "=" in label else f"{label} = ?"
    )
    fact = f"{form}: {' '.join(map(str, sorted(numbers) if form in COMMUTATIVE else numbers))}"
    size = f"size {bisect_left(SIZES, max(map(abs, (*numbers, wording.answer, wording.largest))))}"
    return Problem(
        text,
        wording.answer,
        wording.solved or text.replace("?", figure(wording.answer)),
        Item(skill, fact, wording.families, size, wording.effort),
        form,
        numbers,
        wording.caption,
        wording.figures,
    )


def make_valid_problem(skill: str, form: str, *numbers: int) -> Problem:
    if problem := make_problem(skill, form, *numbers):
        return problem
    raise ValueError(f"{numbers} make no question of the form {form}")


@lru_cache(maxsize=32)
def _posed_in(
    language: object, skill: str, form: str, numbers: tuple[int, ...]
) -> Problem:
    return make_valid_problem(skill, form, *numbers)


def read_fact(fact: str) -> tuple[str, tuple[int, ...]] | None:
    """Facts come from saved files, so one may be damaged, or from a later release."""
    form, _, rest = fact.partition(": ")
    try:
        numbers = tuple(map(int, rest.split()))
        return (
            (form, numbers)
            if len(numbers) == arity(form) and max(map(abs, numbers)) <= LARGEST
            else None
        )
    except (ValueError, BadInputError):
        return None


def describe_fact(skill: str, fact: str) -> Item | None:
    found = read_fact(fact)
    problem = found and make_problem(skill, found[0], *found[1])
    return problem.item if problem else None
