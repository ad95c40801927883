"""Lets a pupil who reloads with no connection play on in a live game."""

from dataclasses import dataclass, replace

from recess.app.class_client.context import ClassContext
from recess.engine.serialization.formats import Format
from recess.protocol.live import Phase, PupilUpdate, RaidStatus

FILE_NAME = "live-bookmark.json"
RENEWED_SECONDS = 10
"""A bookmark is written again so often, since the server's clock may have stopped."""


@dataclass(frozen=True)
class Bookmark:
    """An update from a game in play, and when it was heard by the device's clock."""

    update: PupilUpdate
    heard_at: float


BOOKMARK = Format("recess.live-bookmark", Bookmark)


class Bookmarks:
    """Keeps a bookmark in the pupil's folder, for as long as they are playing."""

    def __init__(self, context: ClassContext) -> None:
        self._context = context
        self._saved_at: float | None = None

    def follow(self, update: PupilUpdate, heard_at: float) -> None:
        is_running = update.phase is Phase.PLAYING and not update.clock.is_paused
        if not (is_running and update.me):
            self.drop()
        elif self._saved_at is None or heard_at - self._saved_at >= RENEWED_SECONDS:
            self._saved_at = heard_at
            bookmark = Bookmark(_lasting_part(update), heard_at)
            self._context.saves.documents.save(FILE_NAME, BOOKMARK, bookmark)

    def drop(self) -> None:
        self._saved_at = None
        documents = self._context.saves.documents
        if documents.load(FILE_NAME, BOOKMARK):
            documents.store.write(FILE_NAME, None)

    def load(self) -> Bookmark | None:
        """Return the bookmark, if there is one and its game has time left."""
        bookmark = self._context.saves.documents.load(FILE_NAME, BOOKMARK)
        if bookmark is None:
            return None
        age_ms = round(1000 * (self._context.now() - bookmark.heard_at))
        has_time_left = age_ms >= 0 and bookmark.update.clock.after(age_ms).left_ms > 0
        return bookmark if has_time_left else None


def _lasting_part(update: PupilUpdate) -> PupilUpdate:
    """Leave out classmates' names, and the attacks and shields that soon pass."""
    raid = update.raid and RaidStatus(update.raid.health, update.raid.stage)
    return replace(update, raid=raid, rescuer="")
