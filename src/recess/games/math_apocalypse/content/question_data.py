"""Turns a saved attempt into data that is safe to show, and that into its question."""

from dataclasses import dataclass

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.games.math_apocalypse.content import skills
from recess.games.math_apocalypse.content.own_lessons.set_lesson import (
    AnyLesson,
    SetLesson,
)
from recess.games.math_apocalypse.content.own_lessons.set_questions import set_problem
from recess.games.math_apocalypse.content.problem import Problem
from recess.games.math_apocalypse.content.questions import (
    make_problem,
    make_valid_problem,
    parse_fact,
)
from recess.games.math_apocalypse.content.templates import catalogue
from recess.learning.attempts import Attempt
from recess.learning.question_sets import OwnQuestion


@dataclass(frozen=True)
class _Recipe:
    """What one of the game's own questions is made from."""

    skill: str
    form: str
    numbers: tuple[int, ...]


def question_data(attempt: Attempt, lesson: AnyLesson | None) -> Json:
    """Return a question's recipe, or the teacher's own copy of it, or else None."""
    skill = attempt.skill or ""
    parsed = parse_fact(attempt.fact or "")
    if parsed is None:
        return _own_question(attempt.fact, lesson)
    form, numbers = parsed
    is_known_skill = skill in skills.SKILLS or skill in catalogue.SKILLS
    if is_known_skill and make_problem(skill, form, *numbers):
        return codec.encode(_Recipe(skill, form, numbers))
    return None


def _own_question(fact: str | None, lesson: AnyLesson | None) -> Json:
    if isinstance(lesson, SetLesson):
        questions = lesson.question_set.questions
        for question, problem in zip(questions, lesson.problems, strict=True):
            if problem.item.fact == fact:
                return codec.encode(question)
    return None


def question_from(data: Json) -> Problem:
    """Make the question that `question_data` described."""
    if not isinstance(data, dict):
        raise BadInputError("a question's data should be an object")
    if "text" in data:
        return set_problem(codec.decode(OwnQuestion, data, "question"))
    recipe = codec.decode(_Recipe, data, "question")
    return make_valid_problem(recipe.skill, recipe.form, *recipe.numbers)
