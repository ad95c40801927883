"""Opens the SQLite file, and lets one thread at a time write to it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DatabaseError

from recess.engine.errors import BadInputError
from recess.server.database import backups
from recess.server.database.disk_health import DAMAGED, DiskError, DiskHealth, diagnose
from recess.server.database.upgrade import upgrade

FILE_NAME = "classroom.sqlite"
MAX_TEXT_LENGTH = 200
BUSY_TIMEOUT_SECONDS = 30
PRAGMAS = (
    # On macOS, a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
"""These put each commit on the disk at once, and overwrite whatever is deleted."""


def storable(text: str | None) -> str | None:
    """Make text from outside fit to store or to look up.

    Such text may be of any length, and may hold half of a surrogate pair.
    """
    return text and text[:MAX_TEXT_LENGTH].encode(errors="replace").decode()


def _configure_connection(connection: sqlite3.Connection, _record: object) -> None:
    # Otherwise the driver would leave changes of schema outside transactions.
    connection.isolation_level = None
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class Database:
    """The class database, which is created or upgraded when it is opened.

    Reading and writing raise DiskError when the disk or the file has failed.
    """

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self.health = DiskHealth(self.path)
        self._write_lock = threading.Lock()
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": BUSY_TIMEOUT_SECONDS},
        )
        event.listen(self._engine, "connect", _configure_connection)
        try:
            home.mkdir(parents=True, exist_ok=True)
            self.path.touch(backups.OWNER_ONLY_MODE)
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
    def _reporting_faults(self) -> Iterator[None]:
        """Raise DiskError in place of any error that the disk or the file caused."""
        try:
            yield
        except Exception as error:
            fault = diagnose(error, self.path.parent)
            if fault is None:
                raise
            if fault is DAMAGED:
                # Open connections would go on holding the damaged pages.
                self._engine.dispose()
            cause = error.orig if isinstance(error, DatabaseError) else error
            raise self.health.report(fault, cause) from error

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Lend a connection for queries. It does not wait for a writer."""
        with self._reporting_faults(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """Lend a transaction, which is committed unless the block raises."""
        with (
            self._reporting_faults(),
            self._write_lock,
            self._engine.begin() as connection,
        ):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def erase_old_copies(self) -> None:
        """Remove what was just deleted from the write-ahead log and upgrade backups."""
        backups.delete_upgrade_backups(self.path)
        # If the disk fails here, the deletion stands, and the log is emptied later.
        with suppress(DiskError), self._write_lock, self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._engine.dispose()
