"""One SQLite file, with one writer at a time."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Row, create_engine, event
from sqlalchemy.exc import DatabaseError

from recess.core.errors import BadInputError

FILE_NAME, LONGEST_TEXT = "classroom.sqlite", 200
PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
"""A commit is on the disk before it is acknowledged, and what is deleted is overwritten."""

Entry = Row[*tuple[Any, ...]]


def storable(text: str | None) -> str | None:
    """Of text from outside, which may be any length, or hold half a character."""
    return text and text[:LONGEST_TEXT].encode(errors="replace").decode()


def _prepare(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Otherwise the driver leaves changes of schema outside transactions.
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


class Database:
    def __init__(self, home: Path) -> None:
        self.path, self._writer = home / FILE_NAME, threading.Lock()
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)), connect_args={"timeout": 30}
        )
        event.listen(self._engine, "connect", _prepare)
        config = Config()
        config.set_main_option(
            "script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%")
        )
        try:
            home.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)
            with self.writing() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except CommandError:
            raise BadInputError(
                f"{self.path} is from a newer release of Recess, and was left alone."
            ) from None
        except DatabaseError as error:
            raise BadInputError(f"{self.path} cannot be opened: {error.orig}. It was left alone.") from None
        except OSError as error:
            raise BadInputError(f"{self.path} cannot be opened: {error.strerror}.") from None

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer, self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def scrub(self) -> None:
        """After a deletion, so that the log holds no old copy of it."""
        with self._writer, self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def back_up(self, target: Path) -> None:
        """It is whole even while a lesson is going on."""
        try:
            os.close(os.open(target, os.O_CREAT | os.O_EXCL, 0o600))
        except OSError as error:
            raise BadInputError(f"{target} cannot be written: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(self.path)) as source:
                source.execute("VACUUM INTO ?", (str(target),))
        except sqlite3.Error as error:
            target.unlink()
            raise BadInputError(f"{target} cannot be written: {error}.") from None

    def close(self) -> None:
        self._engine.dispose()
