"""Tells the player about trouble with their saved data, without stopping the game."""

from collections.abc import Iterable

from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.storage.document_store import Problem, ProblemKind

SHOWN_SECONDS = 8
QUIET_SECONDS = 120
"""Each kind of trouble is mentioned at most this often."""
BANNER = Rect(140, 6, 1000, 80)


def explain(problem: Problem) -> str:
    sentence = {
        ProblemKind.NOT_SAVED: _(
            "Your progress could not be saved ({detail}). Earlier saves are safe."
        ),
        ProblemKind.SET_ASIDE: _(
            "A saved file was damaged, so it was set aside as {detail}."
        ),
        ProblemKind.NEWER: _(
            "{detail} is from a newer Recess, so it was left as it is."
        ),
        ProblemKind.UNREADABLE: _(
            "{detail} could not be read, so it was left as it is."
        ),
        ProblemKind.DELETED: _(
            "This player was deleted in another window, so nothing more is saved."
        ),
    }[problem.trouble]
    return sentence.format(detail=problem.detail.rpartition("/")[2])


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._now = self._shown_for = 0.0
        self._mentioned: dict[ProblemKind, float] = {}

    def update(self, seconds: float, problems: Iterable[Problem]) -> None:
        self._now += seconds
        for problem in problems:
            if (
                self._now
                >= self._mentioned.get(problem.trouble, -QUIET_SECONDS) + QUIET_SECONDS
            ):
                self._mentioned[problem.trouble] = self._now
                self.waiting.append(explain(problem))
        self._shown_for = self._shown_for + seconds if self.waiting else 0
        if self._shown_for > SHOWN_SECONDS:
            self.waiting = self.waiting[1:]
            self._shown_for = 0

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            canvas.box(BANNER, theme.ROSE, 22, theme.INK, theme.EDGE_WIDTH)
            canvas.sprite("shell/icon-warning", (BANNER.x + 44, BANNER.centre[1]), 1.2)
            canvas.text(
                self.waiting[0], BANNER.trimmed(84, 6, 20, 6), theme.SENTENCE, LEFT
            )
