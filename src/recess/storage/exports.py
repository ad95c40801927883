"""One player's progress as a single file, and merging such a file in without losing anything."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from recess.core.errors import BadInputError, check_range
from recess.core.formats import Format
from recess.core.schema import Json
from recess.storage import documents as docs
from recess.storage.documents import (
    GUEST,
    LONGEST_NAME,
    AttemptLog,
    Checkpoint,
    PlayerSettings,
    Profile,
    Result,
)
from recess.storage.saves import Saves

T = TypeVar("T")

MAX_BYTES = 20_000_000
_SAFE_ID = re.compile(r"[a-z0-9]{1,64}")
"""Ids become file names."""


@dataclass(frozen=True)
class Envelope:
    """Each part is a whole document with its own version, so it is upgraded just as a stored one is."""

    profile: Json
    settings: Json
    results: tuple[Json, ...]
    attempts: tuple[Json, ...]
    checkpoints: tuple[Json, ...] = ()


EXPORT = Format("recess.export", Envelope)


class Export(NamedTuple):
    profile: Profile
    settings: PlayerSettings
    results: list[Result]
    logs: list[AttemptLog]
    checkpoints: list[Checkpoint]


class Merged(NamedTuple):
    profile: Profile
    new_rounds: int
    new_attempts: int


def export(saves: Saves, player: Profile) -> bytes:
    return EXPORT.dump(
        Envelope(
            docs.PROFILE.encode(player),
            docs.PLAYER_SETTINGS.encode(saves.player_settings(player.id)),
            tuple(docs.RESULT.encode(replace(run, player=player.id)) for run in saves.results(player.id)),
            tuple(
                docs.ATTEMPTS.encode(replace(log, player=player.id)) for log in saves.attempt_logs(player.id)
            ),
            tuple(map(docs.CHECKPOINT.encode, saves.checkpoints(player.id))),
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
    return opened(EXPORT.load(data))


def check_id(id: str) -> None:
    if not _SAFE_ID.fullmatch(id):
        raise BadInputError(f"{id[:40]!r} is not an id")


def opened(envelope: Envelope) -> Export:
    found = Export(
        _part(docs.PROFILE, envelope.profile, "profile"),
        _part(docs.PLAYER_SETTINGS, envelope.settings, "settings"),
        [_part(docs.RESULT, each, f"results[{index}]") for index, each in enumerate(envelope.results)],
        [_part(docs.ATTEMPTS, each, f"attempts[{index}]") for index, each in enumerate(envelope.attempts)],
        [
            _part(docs.CHECKPOINT, each, f"checkpoints[{index}]")
            for index, each in enumerate(envelope.checkpoints)
        ],
    )
    check_range("the length of the name", len(found.profile.name), 0, LONGEST_NAME)
    runs: list[Result | AttemptLog] = [*found.results, *found.logs]
    names = [name.replace("-", "") for each in found.checkpoints for name in (each.game, each.mode)]
    for id in (found.profile.id, *(run.id for run in runs), *names):
        check_id(id)
    if any(run.player != found.profile.id for run in runs):
        raise BadInputError("it holds another player's rounds")
    return found


def merge(saves: Saves, incoming: Export) -> Merged:
    """Only adds. Where both have the same thing, the one that is here stands."""
    player = incoming.profile.id
    profile = saves.profile(player) if player != GUEST else Profile(GUEST, "", "")
    if profile is None or (player != GUEST and not profile.name):
        saves.save_profile(profile := incoming.profile)
    if not saves.has_settings(player):
        saves.player_settings(player, **vars(incoming.settings))

    known = {run.id for run in saves.results(player)}
    rounds = {run.id: run for run in incoming.results if run.id not in known}
    for run in rounds.values():
        saves.save_result(run)

    for checkpoint in incoming.checkpoints:
        there = saves.checkpoint(player, checkpoint.game, checkpoint.mode)
        if checkpoint.state is not None and (
            not there or (there.seed == checkpoint.seed and there.stage < checkpoint.stage)
        ):
            saves.save_checkpoint(player, checkpoint)

    new_attempts = 0
    for log in incoming.logs:
        here = saves.attempt_log(player, log.id) or replace(log, attempts=())
        known = {attempt.id for attempt in here.attempts}
        if fresh := {attempt.id: attempt for attempt in log.attempts if attempt.id not in known}:
            saves.save_attempts(replace(here, attempts=(*here.attempts, *fresh.values())))
            new_attempts += len(fresh)
    return Merged(profile, len(rounds), new_attempts)
