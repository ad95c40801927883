"""The lesson files that a teacher has uploaded, which all their classes can be set."""

from collections.abc import Sequence

from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.engine.simulation.rng import Rng
from recess.game_api.teaching import lesson_text
from recess.games import catalogue
from recess.learning.questions import Question
from recess.server import clock
from recess.server.database.connection import Session
from recess.server.models import Assignment, HostedGame, LessonFile, Teacher
from recess.server.models.base import storable
from recess.server.models.question_sets import SET_KEY_PREFIX
from recess.server.services.people import access
from recess.server.services.people.names import alphabetical

MAX_LESSON_FILES = 200
SAMPLE_QUESTIONS = 12


def read(file_name: str, data: bytes, languages: Sequence[str]) -> LessonFile:
    """Read an upload, or refuse it with the line that is wrong. Nothing is stored."""
    game = catalogue.load(catalogue.lesson_game_id())
    file_name = storable(file_name) or ""
    try:
        text = lesson_text(data, languages)
        lesson = game.required_course().read(file_name, text)
    except BadInputError as error:
        reason = str(error).removesuffix(".")
        raise BadInputError(f"{file_name} cannot be read: {reason}.") from None
    if text.lstrip().startswith("{"):
        raise BadInputError(f"{file_name} is a set. Import it under Your questions.")
    return LessonFile(
        game=game.id,
        lesson=lesson.id,
        title=lesson.title,
        file_name=file_name,
        text=text,
        created_at=clock.now(),
    )


def add(db: Session, teacher: Teacher, file: LessonFile) -> LessonFile:
    """Put a file on the teacher's list. The same text twice is one lesson."""
    known = find(db, teacher, file.lesson)
    if known and not known.is_removed:
        return known
    if len(of_teacher(db, teacher)) >= MAX_LESSON_FILES:
        raise BadInputError(
            f"You can keep up to {MAX_LESSON_FILES} lesson files. Remove one first."
        )
    if known:
        known.is_removed = False
        return known
    file.teacher_id = teacher.id
    db.add(file)
    return file


def remove(file: LessonFile) -> None:
    """Take a file off the teacher's list. Its assignments go on working."""
    file.is_removed = True


def find(db: Session, teacher: Teacher, lesson_id: str) -> LessonFile | None:
    """Find one of a teacher's files by its lesson's id, even if it was removed."""
    query = select(LessonFile).filter_by(teacher_id=teacher.id, lesson=lesson_id)
    return db.scalar(query.limit(1))


def find_to_set(db: Session, teacher: Teacher, key: str) -> LessonFile | None:
    """Find a teacher's own file, or one that a colleague has set in a class of theirs.

    The key of a colleague's set finds the latest version that was set there.
    """
    is_of_set = LessonFile.set_id == key.removeprefix(SET_KEY_PREFIX)
    already_set = (
        select(LessonFile)
        .join(Assignment)
        .where(Assignment.class_id.in_(access.open_class_ids(teacher.id)))
        .where((LessonFile.lesson == key) | is_of_set)
        .order_by(LessonFile.version.desc())
    )
    return find(db, teacher, key) or db.scalar(already_set.limit(1))


def used_by_class(
    db: Session, class_id: str, lesson_id: str | None
) -> LessonFile | None:
    """Return a file that a class has been set, or has played in a live game."""
    assigned = select(Assignment.lesson_file_id).filter_by(class_id=class_id)
    played = select(HostedGame.lesson_file_id).filter_by(class_id=class_id)
    is_used = LessonFile.id.in_(assigned) | LessonFile.id.in_(played)
    query = select(LessonFile).where(LessonFile.lesson == lesson_id, is_used)
    return db.scalar(query.limit(1))


def of_teacher(db: Session, teacher: Teacher) -> list[LessonFile]:
    """Return the files on a teacher's list, in order of title."""
    query = select(LessonFile).filter_by(
        teacher_id=teacher.id, is_removed=False, set_id=None
    )
    found = db.scalars(query.order_by(LessonFile.created_at, LessonFile.id))
    return sorted(found, key=lambda file: alphabetical(file.title))


def sample_questions(file: LessonFile) -> Sequence[Question]:
    course = catalogue.load(file.game).required_course()
    lesson = course.reopen(file.file_name, file.text)
    return lesson.sample(SAMPLE_QUESTIONS, Rng(file.lesson, "sample"))
