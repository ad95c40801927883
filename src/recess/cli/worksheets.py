"""Lays out a lesson's questions and their answer key, for `recess worksheet`."""

import json
import re
from collections.abc import Sequence

from recess.engine.simulation.rng import Rng
from recess.learning.assessments import Sitting, parallel_forms
from recess.learning.lessons import Lesson
from recess.learning.questions import Question

PAGE_WIDTH = 78
MAX_COLUMNS = 5
MIN_COLUMN_GAP = 4
PAGE_BREAK = "\f"
BLANK = "______"
NAME_AND_DATE = f"Name {'_' * 30}    Date {'_' * 14}"

CLASS_TEST_SEED = re.compile("[0-9a-f]{16}")
"""The form of an assignment's id and a resit's, which seed pupils' tests."""


def make_worksheet(
    lesson: Lesson, count: int, seed: str, sitting: Sitting | None, as_json: bool
) -> str:
    """Return a sheet of `count` questions, or of the lesson's test for a sitting."""
    if sitting:
        questions = _test_questions(lesson, seed, sitting)
    else:
        questions = lesson.sample(count, Rng(seed, "worksheet"))
    if as_json:
        return json.dumps([_as_json(question) for question in questions])
    title = lesson.title
    if lesson.standards:
        title += f" ({', '.join(lesson.standards)})"
    if sitting:
        title += f", {sitting} test"
    return _as_pages(title, questions)


def _test_questions(lesson: Lesson, seed: str, sitting: Sitting) -> Sequence[Question]:
    # A class's own seed gives other questions here, so that its key is never printed.
    if CLASS_TEST_SEED.fullmatch(seed):
        seed = f"worksheet {seed}"
    return parallel_forms(lesson.makers(), seed)[sitting]


def _as_json(question: Question) -> dict[str, object]:
    return {
        "text": question.text,
        "answer": question.answer,
        "skill": question.item.skill,
    }


def _as_pages(title: str, questions: Sequence[Question]) -> str:
    prompts = [_with_blank(question.text) for question in questions]
    answers = [str(question.answer).replace("-", "−") for question in questions]
    double_spaced = [f"{row}\n" for row in _numbered_rows(prompts)]
    sheet = [title, "", NAME_AND_DATE, "", "", *double_spaced]
    key = [f"{PAGE_BREAK}Answer key: {title}", "", *_numbered_rows(answers)]
    return "\n".join([*sheet, *key])


def _with_blank(text: str) -> str:
    """Replace a sum's ? with a blank, or add one after a question in words."""
    replaced, count = re.subn(r"(?<!\w)\?", BLANK, text)
    return replaced if count else f"{text}  {BLANK}"


def _numbered_rows(entries: Sequence[str]) -> list[str]:
    """Number some entries across the page, in as many columns as fit."""
    digits = len(str(len(entries)))
    numbered = [
        f"{number:>{digits}}.  {entry}" for number, entry in enumerate(entries, start=1)
    ]
    min_width = max(map(len, numbered)) + MIN_COLUMN_GAP
    columns = max(1, min(MAX_COLUMNS, PAGE_WIDTH // min_width))
    cells = [entry.ljust(PAGE_WIDTH // columns) for entry in numbered]
    return [
        "".join(cells[start : start + columns]).rstrip()
        for start in range(0, len(cells), columns)
    ]
