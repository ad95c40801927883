"""A short way to declare lessons."""

from collections.abc import Sequence
from dataclasses import replace

from recess.games.math_apocalypse.content.drills import NOT_NEGATIVE, Drill, Span, only
from recess.games.math_apocalypse.content.lesson import Lesson, Stage

Numbers = int | tuple[int, int] | tuple[int, int, int]
"""One number, or the lowest and highest and perhaps a step."""

DIGIT = (2, 9)
TABLE = (2, 10)
TENS = (10, 90, 10)
HUNDREDS = (100, 900, 100)


def _span(numbers: Numbers) -> Span:
    return only(numbers) if isinstance(numbers, int) else Span(*numbers)


def ask(
    form: str,
    *numbers: Numbers,
    gives: Numbers | None = None,
    swap: bool = False,
    regroups: bool | None = None,
    weight: int = 1,
    skill: str = "",
) -> list[Drill]:
    """A list, so that a stage can be written as a sum of them."""
    result = NOT_NEGATIVE if gives is None else _span(gives)
    return [
        Drill(skill, form, tuple(map(_span, numbers)), result, swap, regroups, weight)
    ]


def tables(
    form: str, numbers: Sequence[int], partners: Numbers, swap: bool = False
) -> list[Drill]:
    """Each of the numbers as b, with every partner as a."""
    return [
        drill for number in numbers for drill in ask(form, partners, number, swap=swap)
    ]


def lesson(id: str, name: str, sign: str, skill: str, *stages: list[Drill]) -> Lesson:
    """The id begins with the grade. The skill is for drills that name none."""
    filled = (
        Stage(tuple(replace(drill, skill=drill.skill or skill) for drill in stage))
        for stage in stages
    )
    return Lesson(id, name, tuple(filled), int(id[0]), sign)
