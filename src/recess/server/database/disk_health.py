"""Names what is wrong when the disk or the database's file fails, and notices when it is put right."""

import errno
import json
import logging
import os
import shutil
import sqlite3
import tempfile
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy.exc import DBAPIError

PROBE_BYTES = 256_000
"""A disk with less room than this counts as full."""
QUIET_SECONDS = 5
"""Devices try again every three seconds, so a fault that is still there shows itself within this time."""
PRIMARY_CODE = 0xFF
"""The part of SQLite's extended error code that gives its kind."""


class Fault(NamedTuple):
    """What is wrong, in words for anyone, and what the teacher can do about it."""

    summary: str
    advice: str


FULL = Fault(
    "The disk on the teacher's computer is full.",
    "Delete some files, and empty the bin.",
)
DAMAGED = Fault(
    "The class database is damaged.",
    "With Recess stopped, keep a copy of the file, and restore a backup as the teachers' guide describes.",
)
UNUSABLE = Fault(
    "The class database cannot be read or written.",
    "Check that its disk is connected and healthy, and that you may write to its folder.",
)
LOCKED = Fault(
    "Another program has locked the class database.",
    "Close that program.",
)
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_IOERR: UNUSABLE,
    sqlite3.SQLITE_CANTOPEN: UNUSABLE,
    sqlite3.SQLITE_READONLY: UNUSABLE,
    sqlite3.SQLITE_BUSY: LOCKED,
}
_SIGNS_OF_DAMAGE = ("no such table", "Could not decode to UTF-8")
"""An emptied file and a garbled value have no error codes of their own."""


class DiskError(Exception):
    """The database could not be used, through no fault of the request."""

    def __init__(self, fault: Fault, path: Path) -> None:
        super().__init__(f"{fault.summary} {fault.advice} The database is {path}.")
        self.fault = fault


def diagnose_file(error: BaseException) -> Fault | None:
    """Return FULL if an ordinary file could not be written for lack of room."""
    is_full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
    return FULL if is_full else None


def diagnose(error: BaseException | None, folder: Path) -> Fault | None:
    """Return the fault behind an error, or None if the disk and the file are not to blame."""
    if isinstance(error, DBAPIError):
        return diagnose(error.orig, folder)
    if isinstance(error, OSError):
        return diagnose_file(error)
    if isinstance(error, json.JSONDecodeError):
        return DAMAGED
    if not isinstance(error, sqlite3.Error):
        return None
    if str(error).startswith(_SIGNS_OF_DAMAGE):
        return DAMAGED
    fault = _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE)
    with suppress(OSError):
        # With no room for its side files, SQLite reports only an I/O error.
        if fault is UNUSABLE and shutil.disk_usage(folder).free < PROBE_BYTES:
            return FULL
    return fault


def connect(path: Path, timeout: float = 30) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=timeout, isolation_level=None))


def is_whole(connection: sqlite3.Connection) -> bool:
    """Read every page of the database, and say whether it is undamaged."""
    connection.execute("SELECT * FROM alembic_version").fetchall()
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


class Health:
    """Remembers the latest fault, until a trial shows that it has gone."""

    def __init__(self, path: Path) -> None:
        self.fault: Fault | None = None
        self._path = path
        self._failed_at = 0.0
        self._trying = threading.Lock()

    def report(self, fault: Fault, cause: BaseException | None) -> DiskError:
        """Remember a fault, say it once in the terminal, and return the error to raise."""
        error = DiskError(fault, self._path)
        if fault is not self.fault:
            logging.getLogger(__name__).error("%s (%s)", error, cause)
        self.fault = fault
        self._failed_at = time.monotonic()
        return error

    def recheck(self) -> None:
        """Clear the fault if the database works again. One success of a request would not prove that."""
        if self.fault is None:
            return
        if (
            self.fault is not FULL
            and time.monotonic() - self._failed_at < QUIET_SECONDS
        ):
            return
        if not self._trying.acquire(blocking=False):
            return
        try:
            if self._works():
                self.fault = None
                logging.getLogger(__name__).warning(
                    "The class database is working again."
                )
            else:
                self._failed_at = time.monotonic()
        finally:
            self._trying.release()

    def _works(self) -> bool:
        try:
            with tempfile.TemporaryFile(dir=self._path.parent) as probe:
                probe.write(os.urandom(PROBE_BYTES))
                probe.flush()
                os.fsync(probe.fileno())
            with connect(self._path, timeout=1) as connection:
                if self.fault is DAMAGED and not is_whole(connection):
                    return False
                connection.execute(
                    "PRAGMA user_version = 0"
                )  # A real commit, which changes nothing.
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except (OSError, sqlite3.Error):
            return False
        return True
