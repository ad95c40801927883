"""One player's progress as a single file, and merging such a file in without losing anything."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, TypeVar

from recess.engine.errors import BadInputError, check_range
from recess.engine.serialization.codec import Json
from recess.engine.serialization.formats import Format
from recess.game_api.teaching import MAX_LESSON_BYTES
from recess.storage import documents as docs
from recess.storage.documents import (
    GUEST,
    MAX_NAME_LENGTH,
    AttemptLog,
    Checkpoint,
    OwnLesson,
    Profile,
    Result,
)
from recess.storage.saves import Saves
from recess.storage.settings import PLAYER_SETTINGS, PlayerSettings

T = TypeVar("T")

MAX_BYTES = 200_000_000
"""The most that is read. A longer history is exported as several files."""
_SAFE_ID = re.compile(r"[a-z0-9]{1,64}")
"""Ids become file names."""
_SAFE_LESSON_ID = re.compile(r"[a-z0-9-]{1,200}")


@dataclass(frozen=True)
class MapLesson:
    """A teacher's lesson from a game's map. Its `document` is a whole one, like an export's other parts."""

    game: str
    id: str
    document: Json


@dataclass(frozen=True)
class ExportFile:
    """Each part is a whole document with its own version, so it is upgraded just as a stored one is."""

    profile: Json
    settings: Json
    results: tuple[Json, ...]
    attempts: tuple[Json, ...]
    checkpoints: tuple[Json, ...] = ()
    lessons: tuple[MapLesson, ...] | None = None
    """None in a file that does not say which lessons were on the map."""


EXPORT = Format("recess.export", ExportFile)


class Export(NamedTuple):
    profile: Profile
    settings: PlayerSettings
    results: list[Result]
    logs: list[AttemptLog]
    checkpoints: list[Checkpoint]
    lessons: dict[tuple[str, str], OwnLesson] | None = None
    """By game and id."""

    @property
    def run_ids(self) -> set[str]:
        return {run.id for run in self.results} | {log.id for log in self.logs}

    def as_player(self, profile: Profile) -> "Export":
        """The same progress, as another player's."""
        return self._replace(
            profile=profile,
            results=[replace(run, player=profile.id) for run in self.results],
            logs=[replace(log, player=profile.id) for log in self.logs],
        )


class MergeResult(NamedTuple):
    profile: Profile
    new_rounds: int
    new_attempts: int


def export(saves: Saves, player: Profile) -> bytes:
    """All of a player's progress as one file, however large."""
    return _dump(_gather(saves, player))


def export_files(saves: Saves, player: Profile) -> list[bytes]:
    """A player's progress in files that are each within the limit. They can be imported in any order."""
    return _within_limit(_gather(saves, player))


def _gather(saves: Saves, player: Profile) -> Export:
    lessons = {
        (game, id): lesson
        for game in saves.games_with_own_lessons()
        for id, lesson in saves.own_lessons_by_id(game).items()
        if _SAFE_LESSON_ID.fullmatch(game) and _SAFE_LESSON_ID.fullmatch(id)
    }
    progress = Export(
        player,
        saves.player_settings(player.id),
        saves.results(player.id),
        saves.attempt_logs(player.id),
        saves.checkpoints(player.id),
        lessons,
    )
    return progress.as_player(_importable(player))


def _importable(player: Profile) -> Profile:
    """A player's id is their folder's name, which a person or a syncing program may have changed."""
    player = replace(player, name=player.name[:MAX_NAME_LENGTH])
    if _SAFE_ID.fullmatch(player.id):
        return player
    return replace(player, id=sha256(player.id.encode(errors="replace")).hexdigest())


def _within_limit(progress: Export) -> list[bytes]:
    data = _dump(progress)
    lessons = list((progress.lessons or {}).items())
    if (
        len(data) <= MAX_BYTES
        or max(len(progress.results), len(progress.logs), len(lessons)) <= 1
    ):
        return [data]
    halves = (
        progress._replace(
            results=progress.results[start::2],
            logs=progress.logs[start::2],
            lessons=dict(lessons[start::2]),
        )
        for start in (0, 1)
    )
    return [file for half in halves for file in _within_limit(half)]


def _dump(progress: Export) -> bytes:
    lessons = (progress.lessons or {}).items()
    return EXPORT.dump(
        ExportFile(
            docs.PROFILE.wrap(progress.profile),
            PLAYER_SETTINGS.wrap(progress.settings),
            tuple(map(docs.RESULT.wrap, progress.results)),
            tuple(map(docs.ATTEMPTS.wrap, progress.logs)),
            tuple(map(docs.CHECKPOINT.wrap, progress.checkpoints)),
            tuple(
                MapLesson(game, id, docs.OWN_LESSON.wrap(lesson))
                for (game, id), lesson in lessons
            ),
        )
    )


def _part(format: Format[T], document: Json, where: str) -> T:
    try:
        return format.decode(document)
    except BadInputError as error:
        raise BadInputError(f"{where}: {error}") from None


def read(data: bytes) -> Export:
    """Checks all of it, so that a merge never stops part-way."""
    if len(data) > MAX_BYTES:
        raise BadInputError(f"it is over the limit of {MAX_BYTES // 1_000_000} MB")
    return decode_export(EXPORT.load(data))


def check_id(id: str) -> None:
    if not _SAFE_ID.fullmatch(id):
        raise BadInputError(f"{id[:40]!r} is not an id")


def _opened_lessons(lessons: Sequence[MapLesson]) -> dict[tuple[str, str], OwnLesson]:
    found = {}
    for index, each in enumerate(lessons):
        where = f"lessons[{index}]"
        if not (
            _SAFE_LESSON_ID.fullmatch(each.game) and _SAFE_LESSON_ID.fullmatch(each.id)
        ):
            raise BadInputError(f"{where}: its game or id is not an id")
        lesson = _part(docs.OWN_LESSON, each.document, where)
        check_range(
            f"the length of {where}", len(lesson.text or ""), 0, MAX_LESSON_BYTES
        )
        found[each.game, each.id] = lesson
    return found


def decode_export(envelope: ExportFile) -> Export:
    found = Export(
        _part(docs.PROFILE, envelope.profile, "profile"),
        _part(PLAYER_SETTINGS, envelope.settings, "settings"),
        [
            _part(docs.RESULT, each, f"results[{index}]")
            for index, each in enumerate(envelope.results)
        ],
        [
            _part(docs.ATTEMPTS, each, f"attempts[{index}]")
            for index, each in enumerate(envelope.attempts)
        ],
        [
            _part(docs.CHECKPOINT, each, f"checkpoints[{index}]")
            for index, each in enumerate(envelope.checkpoints)
        ],
        None if envelope.lessons is None else _opened_lessons(envelope.lessons),
    )
    check_range("the length of the name", len(found.profile.name), 0, MAX_NAME_LENGTH)
    runs: list[Result | AttemptLog] = [*found.results, *found.logs]
    names = [
        name.replace("-", "")
        for each in found.checkpoints
        for name in (each.game, each.mode)
    ]
    for id in (found.profile.id, *(run.id for run in runs), *names):
        check_id(id)
    if any(run.player != found.profile.id for run in runs):
        raise BadInputError("it holds another player's rounds")
    return found


def merge(saves: Saves, incoming: Export) -> MergeResult:
    """Only adds. Where both have the same thing, the one that is here stands."""
    player = incoming.profile.id
    profile = saves.profile(player) if player != GUEST else Profile(GUEST, "", "")
    if profile is None or (player != GUEST and not profile.name):
        saves.save_profile(profile := incoming.profile)
    if not saves.has_settings(player):
        saves.player_settings(player, **incoming.settings.by_name())

    known = {run.id for run in saves.results(player)}
    rounds = {run.id: run for run in incoming.results if run.id not in known}
    for run in rounds.values():
        saves.save_result(run)

    for checkpoint in incoming.checkpoints:
        there = saves.checkpoint(player, checkpoint.game, checkpoint.mode)
        if checkpoint.state is not None and (
            not there
            or (there.seed == checkpoint.seed and there.stage < checkpoint.stage)
        ):
            saves.save_checkpoint(player, checkpoint)

    for (game, id), lesson in (incoming.lessons or {}).items():
        if not saves.own_lesson(game, id):
            saves.save_own_lesson(game, id, lesson)

    new_attempts = 0
    for log in incoming.logs:
        here = saves.attempt_log(player, log.id) or replace(log, attempts=())
        known = {attempt.id for attempt in here.attempts}
        if fresh := {
            attempt.id: attempt for attempt in log.attempts if attempt.id not in known
        }:
            saves.save_attempts(
                replace(here, attempts=(*here.attempts, *fresh.values()))
            )
            new_attempts += len(fresh)
    return MergeResult(profile, len(rounds), new_attempts)
