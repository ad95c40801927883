"""Copies of the database, which only their owner can read."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from recess.engine.errors import BadInputError
from recess.server.database import disk_health

OWNER_ONLY = 0o600
UPGRADE_PREFIX = "classroom-before-upgrade-v"


def back_up(database: Path, target: Path) -> None:
    """Copy the database to a new file. The copy is whole even while a lesson is going on."""
    try:
        with _opened(database) as source:
            if not disk_health.is_whole(source):
                raise BadInputError(_cannot_back_up(database, disk_health.DAMAGED))
            _write_copy(source, target)
    except sqlite3.Error as error:
        fault = disk_health.diagnose(error, database.parent) or disk_health.UNUSABLE
        raise BadInputError(_cannot_back_up(database, fault)) from None


def _cannot_back_up(database: Path, fault: disk_health.Fault) -> str:
    return f"{database} cannot be backed up. {fault.summary} {fault.advice}"


@contextmanager
def _opened(database: Path) -> Iterator[sqlite3.Connection]:
    """Open the database even on a full disk, which is when a copy elsewhere is most wanted."""
    needs_sole_use = False
    with disk_health.connect(database) as trial:
        try:
            trial.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            needs_sole_use = (
                disk_health.diagnose(error, database.parent) is disk_health.FULL
            )
    with disk_health.connect(database) as connection:
        if (
            needs_sole_use
        ):  # Sharing the database takes a side file, for which there is no room.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        yield connection


def _write_copy(source: sqlite3.Connection, target: Path) -> None:
    try:
        target.touch(OWNER_ONLY, exist_ok=False)
    except OSError as error:
        raise BadInputError(f"{target} cannot be written: {error.strerror}.") from None
    try:
        source.execute("VACUUM INTO ?", (str(target),))
        flush_to_disk(target)
    except (sqlite3.Error, OSError) as error:
        is_full = disk_health.diagnose(error, target.parent) is disk_health.FULL
        target.unlink()
        cause = "its disk is full" if is_full else error
        raise BadInputError(f"{target} cannot be written: {cause}.") from None


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def back_up_before_upgrade(database: Path, version: str) -> None:
    """Keep a copy beside the database, named for the version of its tables."""
    target = database.with_name(f"{UPGRADE_PREFIX}{version}.sqlite")
    partial = target.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    back_up(database, partial)
    partial.replace(target)


def delete_upgrade_backups(database: Path) -> None:
    for path in database.parent.glob(f"{UPGRADE_PREFIX}*"):
        path.unlink(missing_ok=True)
