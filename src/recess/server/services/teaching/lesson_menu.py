"""The lessons that a teacher can choose from, and what each choice stands for."""

from contextlib import suppress
from itertools import groupby
from operator import attrgetter

from recess.engine.errors import BadInputError
from recess.game_api.game import AnyGame
from recess.game_api.teaching import Course
from recess.server.database.connection import Session
from recess.server.models import LessonFile, Teacher
from recess.server.services.questions import sets, versions
from recess.server.services.teaching import lesson_files

Menu = dict[str, dict[str, str]]
"""Each choice's title by its key, under headings."""


def of_teacher(db: Session, teacher: Teacher, course: Course) -> Menu:
    """Return a teacher's sets and files, and then the lessons by grade and topic."""
    files = lesson_files.of_teacher(db, teacher)
    menu = {
        "Your questions": {
            own_set.key: own_set.title
            for own_set, question_count in sets.of_teacher(db, teacher)
            if question_count
        },
        "Your lesson files": {file.lesson: file.title for file in files},
    }
    topic_of = attrgetter("grade", "strand")
    for (grade, strand), lessons in groupby(course.lessons, topic_of):
        titles = menu.setdefault(f"Grade {grade} · {strand}", {})
        titles.update((lesson.id, lesson.title) for lesson in lessons)
    return {heading: titles for heading, titles in menu.items() if titles}


def including(db: Session, teacher: Teacher, game: AnyGame, chosen: str) -> Menu:
    """Return the lessons to offer, among which is the one that is already chosen."""
    if game.course is None:
        return {}
    menu = of_teacher(db, teacher, game.course)
    if not chosen or any(chosen in titles for titles in menu.values()):
        return menu
    if own_set := sets.find_by_key(db, teacher, chosen):
        return {"Chosen": {chosen: own_set.title}} | menu
    if file := lesson_files.find_to_set(db, teacher, chosen):
        version = f" (version {file.version})" if file.version else ""
        return {"As it was set": {chosen: file.title + version}} | menu
    with suppress(BadInputError):
        return {"Chosen": {chosen: game.course.find(chosen).title}} | menu
    return menu


def lesson_to_set(db: Session, teacher: Teacher, key: str) -> LessonFile | str:
    """Return a set's present version, or a teacher's file, or else the lesson's name.

    It may store a version, so the database must be open for writing.
    """
    if own_set := sets.find_by_key(db, teacher, key):
        return versions.keep(db, own_set)
    return lesson_files.find_to_set(db, teacher, key) or key
