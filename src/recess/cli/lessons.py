"""Finds the lesson that a command names, which may be the path of a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from recess.app.arcade import Arcade
from recess.app.services.study import Study
from recess.engine.errors import BadInputError
from recess.game_api.game import AnyGame
from recess.game_api.teaching import MAX_LESSON_BYTES, Course, lesson_text
from recess.games import catalogue
from recess.learning.lessons import Lesson
from recess.platforms.desktop.host import system_languages

MAX_QUOTED_NAME_LENGTH = 200


def find_lesson(game: AnyGame, name: str) -> Lesson:
    """Return the lesson with a name, or else the one in the file with that path."""
    course = game.required_course()
    data = _read_if_file(course, name)
    if data is None:
        return course.find(name)
    with _blaming_file(name):
        return course.read(Path(name).name, lesson_text(data, system_languages()))


def import_lesson(arcade: Arcade, game_id: str, name: str) -> str:
    """Return the arcade's id for a lesson, after saving it there if it is a file."""
    study = Study(arcade.context, catalogue.load(game_id))
    if any(lesson.id == name for lesson in study.own_lessons()):
        return name
    data = _read_if_file(study.course, name)
    if data is None:
        return name
    with _blaming_file(name):
        return study.add_file(Path(name).name, data).id


def _read_if_file(course: Course, name: str) -> bytes | None:
    """Return the bytes of a file, or None if the name is a lesson's, which wins."""
    try:
        course.find(name)
    except BadInputError as unknown_lesson:
        return _read_file(name, str(unknown_lesson))
    return None


def _read_file(name: str, why_not_a_lesson: str) -> bytes:
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_LESSON_BYTES + 1)
    except (FileNotFoundError, ValueError):
        raise BadInputError(
            f"{why_not_a_lesson}\n"
            "No file has that name. For the built-in lessons: recess lessons"
        ) from None
    except OSError as error:
        quoted = name[:MAX_QUOTED_NAME_LENGTH]
        raise BadInputError(f"{quoted} cannot be read: {error.strerror}.") from None


@contextmanager
def _blaming_file(name: str) -> Iterator[None]:
    """Put a file's name in front of any refusal of its contents."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{name}: {error}.") from None
