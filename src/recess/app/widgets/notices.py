"""A banner that reports trouble with saved data, without stopping the game."""

from collections.abc import Iterable

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.storage.document_store import StorageProblem, StorageProblemKind

SHOWN_SECONDS = 8
MIN_REPEAT_SECONDS = 120
"""Each kind of problem is mentioned at most this often."""

BANNER = Rect(140, 6, 1000, 80)
BANNER_RADIUS = 22
ICON_AT = (BANNER.x + 44, BANNER.centre[1])
TEXT_AREA = BANNER.trimmed(left=84, top=6, right=20, bottom=6)

MESSAGES = {
    StorageProblemKind.NOT_SAVED: N_(
        "Your progress could not be saved ({detail}). Earlier saves are safe."
    ),
    StorageProblemKind.SET_ASIDE: N_(
        "A saved file was damaged, so it was set aside as {detail}."
    ),
    StorageProblemKind.NEWER: N_(
        "{detail} is from a newer Recess, so it was left as it is."
    ),
    StorageProblemKind.UNREADABLE: N_(
        "{detail} could not be read, so it was left as it is."
    ),
    StorageProblemKind.DELETED: N_(
        "This player was deleted in another window, so nothing more is saved."
    ),
}


def _message_for(problem: StorageProblem) -> str:
    without_folder = problem.detail.rpartition("/")[2]
    return _(MESSAGES[problem.kind]).format(detail=without_folder)


class Notices:
    """A queue of messages about storage problems, which are shown one at a time."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        """The first of these is on the screen."""
        self._now = 0.0
        self._seconds_shown = 0.0
        self._mentioned_at: dict[StorageProblemKind, float] = {}

    def update(self, seconds: float, problems: Iterable[StorageProblem]) -> None:
        self._now += seconds
        for problem in problems:
            last_time = self._mentioned_at.get(problem.kind)
            if last_time is None or self._now >= last_time + MIN_REPEAT_SECONDS:
                self._mentioned_at[problem.kind] = self._now
                self.waiting.append(_message_for(problem))
        self._seconds_shown = self._seconds_shown + seconds if self.waiting else 0
        if self._seconds_shown > SHOWN_SECONDS:
            self.waiting = self.waiting[1:]
            self._seconds_shown = 0

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            canvas.box(BANNER, theme.ROSE, BANNER_RADIUS, theme.INK, theme.EDGE_WIDTH)
            canvas.sprite("shell/icon-warning", ICON_AT, scale=1.2)
            canvas.text(self.waiting[0], TEXT_AREA, theme.SENTENCE, LEFT)
