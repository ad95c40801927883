"""Turns a saved attempt into data that is safe to show, and that into its question."""

from functools import cache

from recess.engine.errors import BadInputError
from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.games.electro_defense.content import raid_problems
from recess.games.electro_defense.content.puzzles import PUZZLES
from recess.games.electro_defense.content.questions import CircuitQuestion, Problem
from recess.learning.attempts import Attempt


@cache
def _problems_by_fact() -> dict[str, Problem]:
    problems = [puzzle.problem for puzzle in PUZZLES] + raid_problems.all_problems()
    return {problem.question().item.fact: problem for problem in problems}


def question_data(attempt: Attempt, lesson: None) -> Json:
    """Return an attempt's fact if it is that of a prediction, or else None."""
    return attempt.fact if attempt.fact in _problems_by_fact() else None


def question_from(data: Json) -> CircuitQuestion:
    """Make the prediction that has some fact."""
    problem = _problems_by_fact().get(codec.decode(str, data, "question"))
    if problem is None:
        raise BadInputError("it is not one of the lab's questions")
    return problem.question()
