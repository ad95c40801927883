"""Fetches the teacher's lesson files that a pupil's assignments and live game need.

Each is kept in the pupil's own folder, so it plays offline and nobody else sees it.
"""

import re
from functools import partial

from recess.app.class_client.context import ClassContext
from recess.app.class_client.requests import (
    DOCUMENTS_PATH,
    Request,
    Timer,
    parse_response,
)
from recess.engine.errors import BadInputError
from recess.protocol.assignments import Assignment
from recess.protocol.live import LiveGame
from recess.protocol.messages import DOCUMENT_PAGE, DOCUMENTS_WANTED, DocumentsWanted
from recess.storage.documents import OWN_LESSON

RETRY_SECONDS = 10
_SAFE_ID = re.compile(r"[\w-]+", re.ASCII)
"""An id becomes the name of a file."""


class LessonFetcher:
    """Asks for one missing lesson at a time, and again later if it does not come."""

    def __init__(self, context: ClassContext) -> None:
        self.live_game: LiveGame | None = None
        self._context = context
        self._retry_timers: dict[str, Timer] = {}

    def lacks(self, work: Assignment | LiveGame) -> bool:
        """Whether some work needs a lesson file that has yet to arrive."""
        if not (work.has_lesson_file and work.lesson):
            return False
        path = f"lessons/{work.game}/{work.lesson}.json"
        return self._context.folder.read(path) is None

    def next_request(self) -> Request | None:
        context = self._context
        needs: list[Assignment | LiveGame] = [self.live_game] if self.live_game else []
        for work in needs + list(context.assignment_progress.assignments):
            lesson_id = work.lesson or ""
            if not (_SAFE_ID.fullmatch(lesson_id) and self.lacks(work)):
                continue
            new_timer = Timer(context.now, RETRY_SECONDS)
            timer = self._retry_timers.setdefault(lesson_id, new_timer)
            if timer.is_due:
                timer.restart()
                wanted = DocumentsWanted(context.player.id, (f"lessons/{lesson_id}",))
                handle = partial(self._handle, work.game, lesson_id)
                return Request(DOCUMENTS_PATH, DOCUMENTS_WANTED.dump(wanted), handle)
        return None

    def _handle(self, game_id: str, lesson_id: str, status: int, data: bytes) -> bool:
        page = parse_response(DOCUMENT_PAGE, status, data)
        if not (page and page.texts):
            return False
        text = page.texts[0]
        if text is None:
            return True
        try:
            lesson = OWN_LESSON.load(text.encode())
        except BadInputError:
            return False
        self._context.saves.save_own_lesson(game_id, lesson_id, lesson)
        return True
