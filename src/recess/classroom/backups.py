"""Copies of the database, which only their owner can read."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from recess.core.errors import BadInputError

OWNER_ONLY = 0o600
UPGRADE_PREFIX = "classroom-before-upgrade-v"


def back_up(database: Path, target: Path) -> None:
    """Copy the database to a new file. The copy is whole even while a lesson is going on."""
    try:
        target.touch(OWNER_ONLY, exist_ok=False)
    except OSError as error:
        raise BadInputError(f"{target} cannot be written: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(database)) as source:
            source.execute("VACUUM INTO ?", (str(target),))
        flush_to_disk(target)
    except (sqlite3.Error, OSError) as error:
        target.unlink()
        raise BadInputError(f"{target} cannot be written: {error}.") from None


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
