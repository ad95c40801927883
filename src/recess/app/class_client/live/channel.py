"""Carries a pupil's reports to a live game, and brings back its updates.

It works beside the sync, so that an answer never waits behind an upload.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from recess.app.class_client.context import ClassContext
from recess.app.class_client.live.bookmarks import Bookmarks
from recess.app.class_client.live.ledger import Ledger
from recess.app.class_client.requests import (
    GAME_FULL,
    LIVE_EVENTS_PATH,
    LIVE_REPORT_PATH,
    NO_SUCH_GAME,
    OK,
    HttpClient,
    Timer,
    parse_response,
)
from recess.protocol.live import (
    HEARTBEAT_SECONDS,
    LIVE_REPORT,
    PUPIL_UPDATE,
    Clock,
    LiveReport,
    Phase,
    PupilUpdate,
    RoundReport,
)

TIMEOUT_SECONDS = 4
SCORE_SECONDS = 0.5
"""A score that changes with no answer is reported no more often than this."""
RETRY_SECONDS = 1
OFFLINE_AFTER_SECONDS = 5
GIVE_UP_SECONDS = 60
"""A pupil who is only waiting is let go after so long with no word of the game."""
UNSEEN_SECONDS = 10
"""A tab that has drawn no frame for so long is hidden, and sends no heartbeat."""
MAX_DELAY_MS = 1000
"""If the server's clock is further behind ours than this, it has really stopped."""
NO_NEWS_OF_HEARTS = -1
"""The server ignores `is_down` beside this, which is no count of rescues."""


class Refusal(Enum):
    """Why the server has not let a pupil join."""

    FULL = auto()
    GONE = auto()


class OpenRound(Protocol):
    """What the channel needs of the round that is being played."""

    def hearts(self) -> tuple[bool, int]:
        """Return a report's `is_down` and `rescues_heard`."""

    def end(self) -> None:
        """Close the round, and queue its record."""


class LiveChannel:
    """One pupil's link with one live game. A timer calls `poll`, even with no frames.

    Updates come down a stream and also in the answer to each report, so the game
    works, a little later, through a proxy that holds streams back.
    """

    def __init__(
        self,
        context: ClassContext,
        http_client: HttpClient,
        game_id: str,
        bookmarks: Bookmarks,
        sync_now: Callable[[], None],
    ) -> None:
        self.game_id = game_id
        self.ledger = Ledger(context.saves.documents, game_id)
        self.update: PupilUpdate | None = None
        self.refusal: Refusal | None = None
        self.round: OpenRound | None = None
        self._bookmarks = bookmarks
        self._context = context
        self._http_client = http_client
        self._sync_now = sync_now
        self._is_open = False
        self._is_listening = False
        self._is_awaiting_answer = False
        self._has_urgent_news = False
        self._has_failed = False
        self._sent_at = 0.0
        self._heard_at = context.now()
        self._unseen = Timer(context.now, UNSEEN_SECONDS)
        self._heartbeat = Timer(context.now, HEARTBEAT_SECONDS)

    def open(self) -> None:
        """Join the game, or come back to it. This waits until it is on the screen."""
        self._is_open = True
        self._heartbeat.make_due()
        self._unseen.restart()
        self._send_if_due()

    def note_seen(self) -> None:
        """Note that the game is on the screen, so that its pupil counts as present."""
        was_hidden = self._unseen.is_due
        self._unseen.restart()
        if was_hidden:
            self._send_if_due()

    def close(self) -> None:
        """End any round, with a last report, and then fall silent."""
        if self.round:
            self.round.end()
        self._is_open = False
        if self._is_listening:
            self._is_listening = False
            self._http_client.stop_listening()

    # The state of the game

    @property
    def _silent_seconds(self) -> float:
        # The device's clock may have been put back.
        return abs(self._context.now() - self._heard_at)

    @property
    def clock(self) -> Clock:
        """The game's clock, run on from the last update."""
        if self.update is None:
            return Clock()
        if self.update.phase is not Phase.PLAYING:
            return self.update.clock
        return self.update.clock.after(round(1000 * self._silent_seconds))

    @property
    def played_since_update_ms(self) -> int:
        """How much to take off each time in the last update's raid."""
        return self.update.clock.left_ms - self.clock.left_ms if self.update else 0

    @property
    def is_playing(self) -> bool:
        """Whether the pupil is in a game that has begun and has time left."""
        update = self.update
        if update is None or update.me is None:
            return False
        return update.phase is Phase.PLAYING and self.clock.left_ms > 0

    @property
    def is_held(self) -> bool:
        """Whether play waits for the countdown, or for the teacher."""
        clock = self.clock
        return clock.is_paused or clock.countdown_ms > 0

    @property
    def is_offline(self) -> bool:
        return self._has_failed and self._silent_seconds >= OFFLINE_AFTER_SECONDS

    @property
    def is_lost(self) -> bool:
        """Whether the pupil has waited too long for a server that does not answer."""
        if not self._is_open or (self.is_playing and not self.is_held):
            return False
        overrun_seconds = self._silent_seconds - self.played_since_update_ms / 1000
        return self._has_failed and overrun_seconds >= GIVE_UP_SECONDS

    # Reports

    def report(self, played: RoundReport, is_urgent: bool) -> None:
        """Take a round's latest state. An answer is urgent, and goes at once."""
        self.ledger.note(played)
        self._has_urgent_news |= is_urgent
        self._send_if_due()
        if is_urgent:
            self.ledger.save()

    def report_last(self, played: RoundReport) -> None:
        """Take the end of a round, whose record is in the outbox, and send both."""
        self.round = None
        self.report(played, is_urgent=True)
        self._sync_now()

    def poll(self) -> None:
        if self.round and not self.is_playing:
            self.round.end()
        self._send_if_due()

    def _is_due(self) -> bool:
        if self._heartbeat.is_due and not self._unseen.is_due:
            return True
        seconds = abs(self._context.now() - self._sent_at)
        if self._has_failed:
            return seconds >= RETRY_SECONDS
        has_new_score = seconds >= SCORE_SECONDS and bool(self.ledger.unacknowledged)
        return self._has_urgent_news or has_new_score

    def _send_if_due(self) -> None:
        if not self._is_open or self._is_awaiting_answer or not self._is_due():
            return
        self._is_awaiting_answer = True
        self._has_urgent_news = False
        self._sent_at = self._context.now()
        self._heartbeat.restart()
        hearts = self.round.hearts() if self.round else (False, NO_NEWS_OF_HEARTS)
        rounds = self.ledger.unacknowledged
        body = LIVE_REPORT.dump(LiveReport(self._context.player.id, rounds, *hearts))
        path = LIVE_REPORT_PATH.format(id=self.game_id)
        then = partial(self._on_answer, rounds, self.update)
        self._http_client.send_report(path, body, TIMEOUT_SECONDS, then)

    def _on_answer(
        self,
        rounds: tuple[RoundReport, ...],
        known_when_sent: PupilUpdate | None,
        status: int,
        data: bytes,
    ) -> None:
        self._is_awaiting_answer = False
        if not self._is_open:
            return
        update = self._read(status, data)
        if update is None:
            self._on_failure(status)
            return
        self._has_failed = False
        self.refusal = None
        if update.me:
            self.ledger.acknowledge(rounds)
        # With nothing heard meanwhile it is the newest, even from a restored backup.
        if self.update is known_when_sent or self._is_new(update):
            self._take(update)
        self._listen()
        self.poll()

    def _on_failure(self, status: int) -> None:
        is_first = not self._has_failed
        self._has_failed = True
        if self.update is None and status not in (GAME_FULL, NO_SUCH_GAME):
            self._resume_from_bookmark()
        if self.update is None:
            refusals = {GAME_FULL: Refusal.FULL, NO_SUCH_GAME: Refusal.GONE}
            self.refusal = refusals.get(status, self.refusal)
        if status == GAME_FULL and self.update is None:
            self._heard_at = self._context.now()
        elif status and is_first:
            # A sync says whether the game has gone, or the pupil has been signed out.
            self._sync_now()

    def _resume_from_bookmark(self) -> None:
        """Carry on from what was heard before a reload, while the server is away."""
        bookmark = self._bookmarks.load()
        if bookmark and bookmark.update.game.id == self.game_id:
            self.update = bookmark.update
            self._heard_at = bookmark.heard_at

    # Updates

    def _listen(self) -> None:
        if not self._is_listening:
            self._is_listening = True
            path = LIVE_EVENTS_PATH.format(id=self.game_id)
            self._http_client.listen(path, self._on_event)

    def _on_event(self, data: bytes) -> None:
        update = self._read(OK, data)
        if update and self._is_open and self._is_new(update):
            self._take(update)
            self.poll()

    def _read(self, status: int, data: bytes) -> PupilUpdate | None:
        """Return an update if it is ours. Another tab may have changed the cookie."""
        update = parse_response(PUPIL_UPDATE, status, data)
        if update is None or update.game.id != self.game_id:
            return None
        is_ours = update.me is None or update.me.id == self._context.player.id
        return update if is_ours else None

    def _is_new(self, update: PupilUpdate) -> bool:
        return self.update is None or update.revision >= self.update.revision

    def _take(self, update: PupilUpdate) -> None:
        heard_at = self._context.now() - self._delay_ms(update) / 1000
        was_paused = self.clock.is_paused
        self.update = update
        self._heard_at = heard_at
        self._bookmarks.follow(update, heard_at)
        if was_paused and not update.clock.is_paused:
            # The pause may have been the teacher's stop, whose end a sync brings.
            self._sync_now()

    def _delay_ms(self, update: PupilUpdate) -> int:
        """Return how much slower an update was on its way than the ones before.

        Allowing for that keeps the clock, and the countdown, from stepping back.
        """
        was_running = self.update is not None and self.update.phase is Phase.PLAYING
        ours = self.clock
        theirs = update.clock
        if not was_running or ours.is_paused or theirs.is_paused:
            return 0
        behind_ms = theirs.countdown_ms + theirs.left_ms
        behind_ms -= ours.countdown_ms + ours.left_ms
        return behind_ms if 0 < behind_ms <= MAX_DELAY_MS else 0
