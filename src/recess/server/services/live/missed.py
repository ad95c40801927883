"""Finds the questions that a live game's players missed most, from their logs.

A log is whatever a device sent. So each question is made again by its subject, or taken
from the teacher's own set, and no word of a log reaches the projector.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, func, select, tuple_

from recess.engine.serialization import codec
from recess.engine.serialization.codec import Json
from recess.game_api.teaching import Subject
from recess.games import catalogue
from recess.learning.attempts import Verdict
from recess.learning.lessons import Lesson
from recess.live.room import Room
from recess.protocol.live import MissedQuestion, Phase
from recess.server.database.connection import Database, Session
from recess.server.lessons import find_lesson
from recess.server.models import Document, HostedGame, SchoolClass
from recess.server.models.base import storable
from recess.server.services.live import rooms
from recess.server.services.teaching import lesson_files
from recess.storage.documents import ATTEMPTS, AttemptLog, OwnLesson

SHOWN = 3


class _Miss(NamedTuple):
    """One attempt that was not right, with its question as the subject knows it."""

    pupil_id: str
    question: Json
    skill: str
    was_answered: bool


@dataclass
class _Candidate:
    """A question, with the ids of the pupils who missed it."""

    question: Json
    skill: str
    missed_by: set[str] = field(default_factory=set)
    answered_wrongly_by: set[str] = field(default_factory=set)


def most_missed(
    db: Session, hosted: HostedGame, room: Room
) -> tuple[MissedQuestion, ...]:
    """Return the questions to work on the projector. A game for fun has none."""
    subject = catalogue.load(room.game.game).subject
    if subject is None:
        return ()
    ranked = _ranked(_misses(db, hosted, room, subject))
    workable = (each for each in ranked if _can_be_worked(subject, each.question))
    return tuple(
        MissedQuestion(len(each.missed_by), each.question)
        for each in islice(workable, SHOWN)
    )


def _is_log_of(room: Room) -> ColumnElement[bool]:
    """Match the logs of a room's rounds, except those that are known to be false."""
    keys = [
        (player.id, played.id)
        for player in room.members
        for played in player.rounds
        if not played.is_false
    ]
    return and_(
        Document.pupil_id.in_([player.id for player in room.members]),
        Document.kind == ATTEMPTS.name,
        Document.name.in_([round_id for _pupil_id, round_id in keys]),
        tuple_(Document.pupil_id, Document.name).in_(keys),
    )


def _misses(
    db: Session, hosted: HostedGame, room: Room, subject: Subject
) -> Iterator[_Miss]:
    @cache
    def teachers_lesson(lesson_id: str | None) -> Lesson | None:
        file = lesson_files.used_by_class(db, hosted.class_id, storable(lesson_id))
        if file is None:
            return None
        return find_lesson(room.game.game, None, OwnLesson(file.file_name, file.text))

    logs = select(Document.pupil_id, Document.data).where(_is_log_of(room))
    for pupil_id, data in db.execute(logs).all():
        log = _without_right_answers(data)
        if log.game != room.game.game:
            continue
        for attempt in log.attempts:
            question = subject.question_data(attempt, teachers_lesson(log.lesson))
            if question is not None:
                was_answered = attempt.verdict is Verdict.WRONG
                yield _Miss(pupil_id, question, attempt.skill or "", was_answered)


def _without_right_answers(data: bytes) -> AttemptLog:
    """Read a stored log. Decoding only its misses is several times quicker."""
    log = codec.parse(data)
    misses = [each for each in log["attempts"] if each["verdict"] != Verdict.RIGHT]
    return ATTEMPTS.decode(log | {"attempts": misses})


def _ranked(misses: Iterable[_Miss]) -> Iterator[_Candidate]:
    """Yield the questions, beginning with that which most pupils missed.

    Among equals, wrong answers come before unanswered questions. Next comes a skill
    that has not been yielded yet, and then the skill that most pupils missed.
    """
    by_key: dict[bytes, _Candidate] = {}
    pupils_by_skill = defaultdict(set)
    for miss in misses:
        key = codec.dump(miss.question)
        candidate = by_key.setdefault(key, _Candidate(miss.question, miss.skill))
        candidate.missed_by.add(miss.pupil_id)
        if miss.was_answered:
            candidate.answered_wrongly_by.add(miss.pupil_id)
        pupils_by_skill[miss.skill].add(miss.pupil_id)

    times_yielded: Counter[str] = Counter()

    def rank(key: bytes) -> tuple[int, int, int, int, bytes]:
        candidate = by_key[key]
        return (
            len(candidate.missed_by),
            len(candidate.answered_wrongly_by),
            -times_yielded[candidate.skill],
            len(pupils_by_skill[candidate.skill]),
            key,
        )

    while by_key:
        best = by_key.pop(max(by_key, key=rank))
        times_yielded[best.skill] += 1
        yield best


def _can_be_worked(subject: Subject, question: Json) -> bool:
    """Try the explanation here, since a device can name numbers that no lesson asks."""
    try:
        subject.explain(subject.question_from(question))
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    return True


class LateLogs:
    """Keeps the missed questions up to date in each game whose results are on show.

    A record's check does that too, but a log can come with no record.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._attempt_counts: dict[str, int | None] = {}
        """How many attempts each game had at the last look. Forgetting does no harm."""

    def take_in(self) -> None:
        with self._database.session() as db:
            counts = dict(_attempt_counts_on_show(db))
        for game_id, _count in counts.items() - self._attempt_counts.items():
            with self._database.writing(part=game_id) as db:
                if hosted := db.get(HostedGame, game_id):
                    with rooms.changing(hosted) as room:
                        room.missed = most_missed(db, hosted, room)
        self._attempt_counts = counts


def _attempt_counts_on_show(db: Session) -> Iterator[tuple[str, int | None]]:
    is_on_show = SchoolClass.live_game_id == HostedGame.id
    for hosted in db.scalars(select(HostedGame).join(SchoolClass, is_on_show)).all():
        room = rooms.room_of(hosted)
        if room.phase is Phase.RESULTS:
            total = select(func.sum(Document.attempt_count)).where(_is_log_of(room))
            yield hosted.id, db.scalar(total)
