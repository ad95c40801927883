"""Chooses the folder in which the teacher's data is kept.

Windows copies a roaming folder between machines file by file, or keeps it on a network
share. Either can damage a SQLite database, so on Windows it has a local folder, apart
from the players' saves.
"""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import platformdirs

from recess.engine.errors import BadInputError
from recess.server.database.backups import OWNER_ONLY_MODE, flush_to_disk
from recess.server.database.connection import FILE_NAME
from recess.storage.folder_store import recess_home


def data_folder() -> Path:
    """Return the database's folder, after moving any roaming database into it."""
    if os.environ.get("RECESS_HOME"):
        return recess_home()
    folder = platformdirs.user_data_path("recess", appauthor=False, roaming=False)
    roaming = recess_home() / FILE_NAME
    local = folder / FILE_NAME
    if not roaming.exists():
        return folder
    if not local.exists():
        _move(roaming, local)
        print(
            f"Your classes have moved to {local}, where Windows does not sync them.",
            file=sys.stderr,
        )
    elif not local.samefile(roaming):
        print(
            f"Your classes are in {local}. The other file, {roaming}, is not used.",
            file=sys.stderr,
        )
    return folder


def _move(source: Path, target: Path) -> None:
    """Move a database, perhaps to another disk. The source is deleted last."""
    partial = target.with_suffix(".partial")
    try:
        with closing(sqlite3.connect(source, timeout=0)) as connection:
            # This folds the write-ahead log into the file. It fails if another program
            # has the database open.
            connection.execute("PRAGMA journal_mode = DELETE")
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.touch(OWNER_ONLY_MODE)
        shutil.copyfile(source, partial)
        flush_to_disk(partial)
        partial.replace(target)
        source.unlink()
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise BadInputError(
            f"{source} could not be moved to {target.parent}, "
            f"and is still where it was: {error}. "
            "If Recess is already running, stop it first."
        ) from None
