"""Makes each day's backup, and finishes what a restore leaves to be done."""

import logging
from contextlib import suppress

from sqlalchemy import select

from recess.engine.errors import BadInputError
from recess.server import starts
from recess.server.database import kept_copies, restoring
from recess.server.database.connection import Database
from recess.server.database.disk_health import DiskError
from recess.server.models import OwnSet, SchoolClass
from recess.server.services.care import policy
from recess.server.services.live import rooms
from recess.server.services.people import namesakes
from recess.server.services.work import derived

logger = logging.getLogger(__name__)


def back_up_if_due(database: Database) -> None:
    """Make today's backup unless there is one, and delete the copies that are old.

    A server that never stops does so just after midnight, and a laptop when it starts.
    """
    with database.claim("backup") as is_mine:
        if not is_mine:
            return
        if _has_work(database) and not kept_copies.has_backup_from_today(database.home):
            _back_up(database)
        kept_copies.delete_old(database.home)
        restoring.discard_abandoned(database)


def _has_work(database: Database) -> bool:
    """Say whether there is anything to back up, or an old backup to succeed."""
    with database.session() as db:
        return bool(
            db.scalar(select(SchoolClass.id).limit(1))
            or db.scalar(select(OwnSet.id).limit(1))
            or kept_copies.daily_backups(database.home)
        )


def _back_up(database: Database) -> None:
    fault = None
    try:
        kept_copies.add_backup(database)
    except BadInputError as error:
        fault = str(error)
        logger.error("Today's backup failed. %s", fault)
    if fault != latest_fault(database):
        with database.writing() as db:
            policy.set_backup_fault(db, fault)


def latest_fault(database: Database) -> str | None:
    """Return why the latest automatic backup failed, if it did."""
    # The Backup page must open even when the database is damaged.
    with suppress(DiskError), database.session() as db:
        return policy.current(db).backup_fault
    return None


def restore(database: Database, ticket: str, brings_back_erased: bool = False) -> None:
    restoring.restore(database, ticket, brings_back_erased)
    # To devices this is a new start, so each sends whatever the backup lacks.
    starts.renew(database)
    with database.writing() as db:
        namesakes.refresh(db)
        # A game that was going on at the backup must not call its class back to it.
        for hosted in rooms.open_games(db):
            rooms.close(hosted)
    derived.rebuild_after_upgrade(database)
