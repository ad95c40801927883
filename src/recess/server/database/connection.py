"""One SQLite file, with one writer at a time."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Row, create_engine, event
from sqlalchemy.exc import DatabaseError

from recess.engine.errors import BadInputError
from recess.server.database import backups
from recess.server.database.disk_health import DAMAGED, DiskError, Health, diagnose
from recess.server.database.upgrade import upgrade

FILE_NAME = "classroom.sqlite"
LONGEST_TEXT = 200
PRAGMAS = (
    "fullfsync = ON",  # On macOS, a plain fsync leaves the data in the drive's cache.
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
"""A commit is on the disk before it is acknowledged, and what is deleted is overwritten."""

Entry = Row[*tuple[Any, ...]]


def storable(text: str | None) -> str | None:
    """Of text from outside, which may be any length, or hold half a character."""
    return text and text[:LONGEST_TEXT].encode(errors="replace").decode()


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = (
        None  # Otherwise the driver leaves changes of schema outside transactions.
    )
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class Database:
    """The class database. Reading and writing raise DiskError when the disk or the file has failed."""

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self.health = Health(self.path)
        self._writer = threading.Lock()
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)), connect_args={"timeout": 30}
        )
        event.listen(self._engine, "connect", _prepare)
        try:
            home.mkdir(parents=True, exist_ok=True)
            self.path.touch(backups.OWNER_ONLY)
            with self._engine.connect() as connection:
                upgrade(connection, self.path)
        except (DatabaseError, OSError) as error:
            self.close()
            cause = error.orig if isinstance(error, DatabaseError) else error.strerror
            message = f"{self.path} cannot be opened ({cause}), and was left alone."
            if fault := diagnose(error, home):
                message += f" {fault.summary} {fault.advice}"
            raise BadInputError(message) from None

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            fault = diagnose(error, self.path.parent)
            if fault is None:
                raise
            if fault is DAMAGED:
                self._engine.dispose()  # Its connections would go on holding the damaged pages.
            cause = error.orig if isinstance(error, DatabaseError) else error
            raise self.health.report(fault, cause) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._naming_faults(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._naming_faults(), self._writer, self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def scrub(self) -> None:
        """Remove the old copies of whatever has just been deleted, from the log and from upgrades."""
        backups.delete_upgrade_backups(self.path)
        # The deletion itself stands. If the disk fails here, the log is emptied when it recovers.
        with suppress(DiskError), self._writer, self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()
