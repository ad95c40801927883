"""The work of `recess worksheet`, and of every --lesson."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from recess.app.arcade import Arcade
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.engine.simulation.rng import Rng
from recess.game_api.game import AnyGame
from recess.game_api.teaching import MAX_LESSON_BYTES, Course, lesson_text
from recess.games import catalogue
from recess.learning.assessments import Sitting, parallel_forms
from recess.learning.lessons import Lesson
from recess.learning.questions import Question
from recess.platforms.desktop.host import system_languages

PAGE_WIDTH = 78
NEW_PAGE = "\f"
CLASS_TEST_SEED = re.compile("[0-9a-f]{16}")
"""The form of an assignment's id and of a resit's, which pupils' devices make their tests from."""


def lesson_file(course: Course, name: str) -> tuple[str, bytes] | None:
    """The name and bytes of the file that is meant, or None for a lesson's own name, which comes first."""
    path = Path(name)
    try:
        course.find(name)
    except BadInputError as unknown:
        try:
            with path.open("rb") as file:
                return path.name, file.read(MAX_LESSON_BYTES + 1)
        except (FileNotFoundError, ValueError):
            raise BadInputError(
                f"{unknown}\nNo file has that name. For the built-in lessons: recess lessons"
            ) from None
        except OSError as error:
            raise BadInputError(
                f"{name[:200]} cannot be read: {error.strerror}."
            ) from None
    return None


@contextmanager
def _naming(file: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{file}: {error}.") from None


def find_lesson(game: AnyGame, name: str) -> Lesson:
    course = game.required_course()
    if not (file := lesson_file(course, name)):
        return course.find(name)
    with _naming(name):
        return course.read(file[0], lesson_text(file[1], system_languages()))


def keep_lesson(arcade: Arcade, game_id: str, name: str | None) -> str | None:
    """Puts a lesson's file among the device's own, and gives the name by which the arcade knows it."""
    if name is None:
        return None
    study = Study(arcade.context, catalogue.load(game_id))
    if name in (lesson.id for lesson in study.own_lessons()):
        return name
    if file := lesson_file(study.course, name):
        with _naming(name):
            return study.add_file(*file).id
    return name


def _columns(entries: Sequence[str]) -> list[str]:
    """Numbered across the page."""
    numbered = [
        f"{number:>{len(str(len(entries)))}}.  {entry}"
        for number, entry in enumerate(entries, 1)
    ]
    width = max(map(len, numbered)) + 4
    across = max(1, min(5, PAGE_WIDTH // width))
    rows = (
        numbered[start : start + across] for start in range(0, len(numbered), across)
    )
    return [
        "".join(entry.ljust(PAGE_WIDTH // across) for entry in row).rstrip()
        for row in rows
    ]


def _with_blank(text: str) -> str:
    filled, blanks = re.subn(r"(?<!\w)\?", "______", text)
    return filled if blanks else f"{text}  ______"


def _sheet(title: str, questions: Sequence[Question]) -> str:
    answers = [str(question.answer).replace("-", "−") for question in questions]
    lines = [title, "", f"Name {'_' * 30}    Date {'_' * 14}", "", ""]
    lines += [
        f"{row}\n"
        for row in _columns([_with_blank(question.text) for question in questions])
    ]
    return "\n".join([*lines, f"{NEW_PAGE}Answer key: {title}", "", *_columns(answers)])


def worksheet(
    lesson: Lesson, count: int, seed: str, test: Sitting | None, as_json: bool
) -> str:
    if test:
        if CLASS_TEST_SEED.fullmatch(
            seed
        ):  # It gives other questions, so that no class's key is printed.
            seed = f"worksheet {seed}"
        questions: Sequence[Question] = parallel_forms(lesson.makers(), seed)[test]
    else:
        questions = lesson.sample(count, Rng(seed, "worksheet"))
    if as_json:
        return json.dumps(
            [
                {"text": q.text, "answer": q.answer, "skill": q.item.skill}
                for q in questions
            ]
        )
    standards = f" ({', '.join(lesson.standards)})" if lesson.standards else ""
    return _sheet(
        f"{lesson.title}{standards}" + (f", {test} test" if test else ""), questions
    )
