"""Talks to the teacher's server, one request at a time, without making a game wait."""

from collections.abc import Callable
from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.class_client.downloader import Downloader
from recess.app.class_client.lesson_fetcher import LessonFetcher
from recess.app.class_client.live.bookmarks import Bookmarks
from recess.app.class_client.live.channel import LiveChannel
from recess.app.class_client.requests import (
    JOIN_PATH,
    LEAVE_PATH,
    NOT_SIGNED_IN,
    SIGNED_OUT_SYNC_PATH,
    SYNC_PATH,
    HttpClient,
    Request,
)
from recess.app.class_client.signed_out_work import SignedOutUploader
from recess.app.class_client.uploader import Uploader

TIMEOUT_SECONDS = 10
MIN_BYTES_PER_SECOND = 8000
"""A large request is given time to go at this rate, a thirtieth of 2 Mbit/s."""
OFFLINE_AFTER_SECONDS = 15
AWAY_SECONDS = 2 * 60
"""In so long out of touch, the pupil may have worked on another device."""
SENT_NEWS_SECONDS = 10


class ServerConnection:
    """Chooses each request, and knows whether the pupil is signed in and connected.

    A tab that is hidden has no frames, so nothing here depends on them. A timer calls
    `poll`, and `on_signed_out` is called at once, so that it can close the round.
    """

    def __init__(
        self,
        context: ClassContext,
        http_client: HttpClient,
        on_signed_out: Callable[[], None],
    ) -> None:
        self.context = context
        self.uploader = Uploader(context)
        self.downloader = Downloader(context)
        self.lesson_fetcher = LessonFetcher(context)
        self.live: LiveChannel | None = None
        """The link with the class's live game, while it has one."""
        self.is_ready = False
        """Whether the pupil's instructions and work have come, or have failed to."""
        self.is_signed_out = False
        self.is_leaving = False
        """Whether the pupil has chosen "Not me", after which nothing more is played."""
        self._http_client = http_client
        self._on_signed_out = on_signed_out
        self._signed_out_uploader = SignedOutUploader(
            context.device_store, context.now, self._is_signed_in
        )
        self._bookmarks = Bookmarks(context)
        self._declined_game_id: str | None = None
        self._is_awaiting_response = False
        self._has_left = False
        """Once the pupil has left, nothing may be written to their erased folder."""
        self._failing_since: float | None = None
        self._answered_at: float | None = None
        self._has_backlog = context.is_at_school and self.has_waiting_work
        """Whether work that had to wait for a connection has yet to go."""
        self._backlog_sent_at: float | None = None

    @property
    def is_failing(self) -> bool:
        return self._failing_since is not None

    @property
    def is_offline(self) -> bool:
        """Whether requests have been failing for long enough to tell the pupil."""
        if self._failing_since is None:
            return False
        has_opened_offline = self.context.is_at_school and self._answered_at is None
        is_long = self._seconds_since(self._failing_since) >= OFFLINE_AFTER_SECONDS
        return has_opened_offline or is_long

    @property
    def has_waiting_work(self) -> bool:
        tasks = self.context.assignment_progress.tasks.values()
        has_unsent_progress = any(task.has_unsent_progress for task in tasks)
        return has_unsent_progress or not self.context.outbox.is_empty

    @property
    def has_just_sent_backlog(self) -> bool:
        """Whether the last of the work that had to wait went a moment ago."""
        sent_at = self._backlog_sent_at
        return sent_at is not None and self._seconds_since(sent_at) < SENT_NEWS_SECONDS

    def _seconds_since(self, at: float) -> float:
        # The device's clock may have been put back.
        return abs(self.context.now() - at)

    @property
    def has_unsendable_work(self) -> bool:
        """Whether the pupil may have work on this device that cannot be sent."""
        if self.is_signed_out:
            return not self.context.outbox.is_empty
        is_stuck = self.is_offline or self.uploader.has_refused_work
        return self.context.has_pupil and is_stuck

    @property
    def _needs_account(self) -> bool:
        """Whether the folder must be compared with the server's index of work.

        That is done at first, and again whenever the server has restarted.
        """
        compared_with = self.downloader.server_start
        return compared_with is None or compared_with != self.context.server_start

    def _is_signed_in(self, pupil_id: str) -> bool:
        """Whether a pupil is signed in on this device, in this tab or another."""
        is_in_this_tab = pupil_id == self.context.player.id and not self.is_signed_out
        return is_in_this_tab or pupil_id == self._http_client.signed_in_pupil_id()

    def poll(self) -> None:
        """Send whatever is due, to a live game and to the rest of the server."""
        self._follow_live_game()
        if self.live:
            self.live.poll()
        self._send_next_request()

    def _follow_live_game(self) -> None:
        """Keep a channel to the live game that the latest sync named, and no other."""
        context = self.context
        if self.live and self.live.is_lost:
            # The next sync that gets through will name it again.
            context.live_game_id = None
        game_id = context.live_game_id
        if self.is_signed_out or self._has_left or game_id == self._declined_game_id:
            game_id = None
        if self.live and self.live.game_id != game_id:
            left = self.live
            self.live = None
            self.lesson_fetcher.live_game = None
            left.close()
            if not self._has_left:
                self._bookmarks.drop()
        if game_id and not self.live:
            self.live = LiveChannel(
                context, self._http_client, game_id, self._bookmarks, self.sync_now
            )

    def decline_live_game(self) -> None:
        """Let a pupil who cannot play in the live game get on with their own work."""
        self._declined_game_id = self.context.live_game_id
        self._follow_live_game()

    def _send_next_request(self) -> None:
        """Send the next request, if one is due and none is on its way."""
        if self._is_awaiting_response or self._has_left:
            return
        request = self._next_request()
        if not request:
            return
        self._is_awaiting_response = True
        timeout = TIMEOUT_SECONDS + len(request.body or b"") / MIN_BYTES_PER_SECOND
        on_response = partial(self._on_response, request, self.context.now())
        self._http_client.send_request(request.path, request.body, timeout, on_response)

    def _next_request(self) -> Request | None:
        """Choose, in order of urgency: the account, a sync, downloads, others' work."""
        if self.is_signed_out:
            return self._signed_out_uploader.next_request()
        request = None
        if self._needs_account:
            may_change_pupil = not self.is_ready
            request = self.downloader.account_request(may_change_pupil)
        request = request or self.uploader.next_request()
        request = request or self.lesson_fetcher.next_request()
        request = request or self.downloader.page_request()
        if request or self._needs_account:
            return request
        return self._signed_out_uploader.next_request()

    def _on_response(
        self, request: Request, sent_at: float, status: int, data: bytes
    ) -> None:
        self._is_awaiting_response = False
        succeeded = request.handle_response(status, data)
        if not self.is_signed_out and request.path != SIGNED_OUT_SYNC_PATH:
            self._update_status(succeeded, status, sent_at)
            self._follow_absence(succeeded)
        if self.is_leaving:
            self._continue_leaving(request)
        self.poll()

    def _update_status(self, succeeded: bool, status: int, sent_at: float) -> None:
        if status in NOT_SIGNED_IN or self.downloader.found_another_pupil:
            self._sign_out()
        elif not succeeded:
            self._failing_since = self._failing_since or sent_at
        elif not self.uploader.has_failed_work:
            self._failing_since = None
        has_everything = self.uploader.has_tried and not self.downloader.is_downloading
        if has_everything or not succeeded:
            self.is_ready = True

    def _follow_absence(self, succeeded: bool) -> None:
        """Carry on without the server, and catch up with it when it is back."""
        if not succeeded:
            self.context.carry_on_offline()
            self._return_to_live_game()
            self._backlog_sent_at = None
            self._has_backlog |= self.is_offline and self.has_waiting_work
            return
        if self._answered_at and self._seconds_since(self._answered_at) >= AWAY_SECONDS:
            self.catch_up()
        self._answered_at = self.context.now()
        if self._has_backlog and not self.has_waiting_work:
            self._has_backlog = False
            self._backlog_sent_at = self._answered_at

    def _return_to_live_game(self) -> None:
        """Go back to the game that was being played, if no sync has said otherwise."""
        has_synced = self.context.server_start is not None
        if not has_synced and (bookmark := self._bookmarks.load()):
            self.context.live_game_id = bookmark.update.game.id

    def catch_up(self) -> None:
        """Fetch any work that a school's pupil has done on their other devices."""
        if self.context.is_at_school:
            self.downloader.server_start = None

    def sync_now(self) -> None:
        """Sync at once, or as soon as the request on its way has been answered."""
        self.uploader.make_due()
        self._send_next_request()

    def close(self) -> None:
        """Send as much work as a page that is closing can."""
        if self._has_left or not self.context.outbox.waiting():
            return
        self._save_delivery_key()
        if self.is_signed_out:
            return
        if body := self.uploader.closing_body():
            self._http_client.send_on_close(SYNC_PATH, body)

    def _save_delivery_key(self) -> None:
        """Save the key's file again, since another tab may have erased it."""
        self.context.assignment_progress.save()

    def go_to_join_page(self) -> None:
        self._http_client.navigate(JOIN_PATH)

    def leave(self) -> None:
        """Begin to deliver the pupil's work, erase their folder and sign them out."""
        self.is_leaving = True
        if self.live and self.live.round:
            self.live.round.end()
        self.sync_now()

    def cancel_leaving(self) -> None:
        self.is_leaving = False

    def leave_offline(self) -> None:
        """Sign the pupil out without the server. Their work goes when it is back."""
        self._http_client.sign_out_locally()
        self._sign_out()

    def _continue_leaving(self, last_request: Request) -> None:
        """Finish leaving once a sync has left nothing to send."""
        if self.is_failing:
            return
        outbox = self.context.outbox
        if last_request.path != SYNC_PATH or self._needs_account or outbox.waiting():
            self.uploader.make_due()
            return
        if outbox.is_empty:
            self.context.folder.erase()
        self._has_left = True
        self._http_client.navigate(LEAVE_PATH)

    def _sign_out(self) -> None:
        """Close the round, and hand the pupil's work to the signed-out uploader."""
        self.is_signed_out = True
        self.is_leaving = False
        self._failing_since = None
        self._on_signed_out()
        if self.context.has_pupil:
            self._save_delivery_key()
            self._signed_out_uploader.add(self.context.player.id)
