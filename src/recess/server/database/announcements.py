"""Tells every process that something has changed, once the change is committed.

On PostgreSQL other processes hear by LISTEN and NOTIFY. What is announced while that
connection is down is lost, so a subscriber must also look for itself now and then.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import closing

from sqlalchemy import Connection, Engine

CHANNEL = "recess"
LOOK_UP_SECONDS = 0.5
"""How often the listening thread looks to see whether it should stop."""
RECONNECT_SECONDS = 1

logger = logging.getLogger(__name__)

Subscriber = Callable[[str], object]
"""This is given what has changed. It runs in any thread, and must not block."""


class Announcements:
    """The announcements of one database, as one process makes and hears them."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._is_shared = engine.dialect.name == "postgresql"
        self._own_name = secrets.token_urlsafe()
        self._subscribers: list[Subscriber] = []
        self._closing = threading.Event()

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)
        if self._is_shared and len(self._subscribers) == 1:
            threading.Thread(target=self._keep_listening, daemon=True).start()

    def tell_others(
        self, connect: Callable[[], Connection], subjects: Iterable[str]
    ) -> None:
        """Have the other processes told, if and when this transaction commits."""
        for subject in subjects if self._is_shared else ():
            connect().exec_driver_sql(
                "SELECT pg_notify(%s, %s)", (CHANNEL, f"{self._own_name} {subject}")
            )

    def tell_subscribers(self, subjects: Iterable[str]) -> None:
        for subject in subjects:
            for subscriber in self._subscribers:
                subscriber(subject)

    def close(self) -> None:
        self._closing.set()

    def _keep_listening(self) -> None:
        while not self._closing.is_set():
            try:
                self._listen()
            except Exception as error:
                # Requests meet the same outage, and they log it.
                logger.debug("Cannot listen to PostgreSQL (%s).", type(error).__name__)
                self._closing.wait(RECONNECT_SECONDS)

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection = pooled.driver_connection
        assert connection is not None
        pooled.detach()
        with closing(connection):
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            while not self._closing.is_set():
                for notice in connection.notifies(timeout=LOOK_UP_SECONDS):
                    sender, _space, subject = notice.payload.partition(" ")
                    if sender != self._own_name:
                        self.tell_subscribers([subject])
