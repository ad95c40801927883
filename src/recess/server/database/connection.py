"""Opens the database, and lends sessions whose writers take turns."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Select, event, orm
from sqlalchemy.exc import DatabaseError

from recess.engine.errors import BadInputError
from recess.server.database import backups, engines
from recess.server.database.announcements import Announcements
from recess.server.database.disk_health import DAMAGED, DiskError, DiskHealth, diagnose
from recess.server.database.locks import Locks, PostgresqlLocks, SqliteLocks
from recess.server.database.outages import Outages, is_outage
from recess.server.database.upgrade import upgrade

FILE_NAME = "classroom.sqlite"

T = TypeVar("T")


class Session(orm.Session):
    """A session that reads at any time, and writes only inside `writing`."""

    def __init__(
        self, bind: Engine | Connection, locks: Locks, announcements: Announcements
    ) -> None:
        super().__init__(bind, expire_on_commit=False)
        self.is_writing = False
        self._locks = locks
        self._announcements = announcements
        self._to_announce: list[str] = []
        self._has_flushed_changes = False
        self._found: dict[Hashable, Any] = {}

    @property
    def has_changes(self) -> bool:
        """Whether this transaction has added or changed any model."""
        if self._has_flushed_changes or self.new:
            return True
        return any(map(self.is_modified, self.dirty))

    def find_once(self, query: Select[T], **key: str) -> T | None:
        """Find a model by its key, without asking twice in one `writing`.

        This does what `get` does with a statement that is already built, which is
        much quicker, and it keeps the model when no caller holds it.
        """
        lookup = (query, *key.values())
        found: T | None = self._found.get(lookup)
        if found is not None and found in self and found not in self.deleted:
            return found
        found = self.scalar(query, key)
        if self.is_writing:
            self._found[lookup] = found
        return found

    def announce(self, subject: str) -> None:
        """Tell every process of a change, once this `writing` has been committed."""
        self._to_announce.append(subject)

    @contextmanager
    def writing(
        self, *, part: str | None = None, is_durable: bool = True
    ) -> Iterator[None]:
        """Open a transaction, which is committed unless the block raises.

        Whatever was read earlier is read again, since another writer may have been.
        No other writer runs meanwhile in any process, except that writers who name
        different parts, such as two pupils' work, may run side by side. A commit that
        is not durable does not wait for the disk, so a power cut may undo it.
        """
        self._forget_what_was_read()
        self._has_flushed_changes = False
        self._to_announce.clear()
        with self._locks.writing(self.connection, part, is_durable):
            self.is_writing = True
            try:
                yield
                self._announcements.tell_others(self.connection, self._to_announce)
                self.commit()
            except BaseException:
                self.rollback()
                raise
            finally:
                self.is_writing = False
                self._found.clear()
        self._announcements.tell_subscribers(self._to_announce)

    def _forget_what_was_read(self) -> None:
        """End the reading transaction, and drop any change that was made in it."""
        if self.new or self.dirty or self.deleted or not self.is_active:
            self.rollback()
        else:
            # A rollback would make psycopg forget the statements that it has prepared.
            self.commit()
        self.expire_all()


@event.listens_for(Session, "before_flush")
def _refuse_stray_write(db: orm.Session, *_details: object) -> None:
    if not (isinstance(db, Session) and db.is_writing):
        raise RuntimeError("A model was changed outside `writing`.")


@event.listens_for(Session, "before_flush")
def _note_write(db: orm.Session, *_details: object) -> None:
    if isinstance(db, Session):
        db._has_flushed_changes = db.has_changes


@event.listens_for(Session, "do_orm_execute")
def _refuse_stray_statement(state: orm.ORMExecuteState) -> None:
    if state.statement.is_dml:
        _refuse_stray_write(state.session)
        assert isinstance(state.session, Session)
        # The statement may change or delete what was found.
        state.session._found.clear()


class Database:
    """The school's database, which is created or upgraded when it is opened.

    It is a SQLite file in the folder `home`, unless `url` names a PostgreSQL database.
    Its sessions raise DiskError when the disk or the file has failed, or when
    PostgreSQL is out of reach.
    """

    def __init__(self, home: Path, url: str | None = None) -> None:
        self.home = home
        self.path = home / FILE_NAME
        self.is_sqlite = url is None
        self.health = DiskHealth(self.path)
        self._locks: Locks
        if url is None:
            self.engine = engines.for_sqlite(self.path)
            self.name = str(self.path)
            self._locks = SqliteLocks()
        else:
            self.engine = engines.for_postgresql(url)
            self.name = f"PostgreSQL's database {self.engine.url.database}"
            self._locks = PostgresqlLocks(self.engine)
        self.announcements = Announcements(self.engine)
        self._outages = Outages(self.name)
        try:
            home.mkdir(parents=True, exist_ok=True)
            if self.is_sqlite:
                self.path.touch(backups.OWNER_ONLY_MODE)
            with self.engine.connect() as connection:
                upgrade(connection, self.path if self.is_sqlite else self.name)
        except (DatabaseError, OSError) as error:
            self.close()
            cause = error.orig if isinstance(error, DatabaseError) else error.strerror
            message = f"{self.name} cannot be opened ({cause}), and was left alone."
            if fault := diagnose(error, home):
                message += f" {fault.summary} {fault.advice}"
            raise BadInputError(message) from None

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        """Raise DiskError in place of any error that the database's state caused."""
        try:
            yield
        except Exception as error:
            if is_outage(error):
                raise self._outages.report(error) from error
            fault = diagnose(error, self.path.parent)
            if fault is None:
                raise
            if fault is DAMAGED:
                # Open connections would go on holding the damaged pages.
                self.engine.dispose()
            cause = error.orig if isinstance(error, DatabaseError) else error
            raise self.health.report(fault, cause) from error

    @contextmanager
    def session(self) -> Iterator[Session]:
        """Lend a session. Its queries do not wait for a writer."""
        db = Session(self.engine, self._locks, self.announcements)
        with self._reporting_faults(), db:
            yield db
            # As before a write, a commit keeps psycopg's prepared statements.
            db.expunge_all()
            db.commit()

    @contextmanager
    def writing(
        self, *, part: str | None = None, is_durable: bool = True
    ) -> Iterator[Session]:
        """Lend a session for one transaction. See `Session.writing`."""
        with self.session() as db, db.writing(part=part, is_durable=is_durable):
            yield db

    @contextmanager
    def claim(self, name: str) -> Iterator[bool]:
        """Claim some work for this block, and give False if another thread has it.

        That thread may be in any process. A process that dies gives its claims up.
        """
        with self._reporting_faults(), self._locks.claim(name) as is_mine:
            yield is_mine

    def erase_old_copies(self) -> None:
        """Remove what was just deleted from the write-ahead log and upgrade backups."""
        if not isinstance(self._locks, SqliteLocks):
            return
        backups.delete_upgrade_backups(self.path)
        # If the disk fails here, the deletion stands, and the log is emptied later.
        with suppress(DiskError), self._locks.write_lock, self.session() as db:
            db.connection().exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.announcements.close()
        self.engine.dispose()
