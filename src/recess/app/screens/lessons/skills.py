"""What the model makes of a player, skill by skill."""

from collections.abc import Callable, Sequence

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.services.study import Study
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.learning.mastery import Mastery, MasteryLevel
from recess.learning.ratings import FULL

Tabs = Callable[[Panel], list[Widget]]
"""The buttons that lead to the other pages of a player's progress."""

BAR_COLOURS = {
    MasteryLevel.SOLID: theme.MINT,
    MasteryLevel.NEARLY: 0xF2A52B,
    MasteryLevel.WEAK: theme.BERRY,
}
SKILLS_A_PAGE = 6
_CELL = theme.LABEL._replace(size=20)


class Skills(Panel):
    def __init__(
        self, context: Context, heading: str, tabs: Tabs, study: Study
    ) -> None:
        super().__init__(context)
        self.heading = heading
        self._tabs = tabs
        self._study = study
        masteries = study.history().learner.masteries()
        corner = Rect(self.body.right - 290, self.body.bottom - 58, 290, 60)
        self._pages = self.paged(masteries, SKILLS_A_PAGE, corner)

    def widgets(self) -> Sequence[Widget]:
        return [*self._tabs(self), *self._pages.buttons()]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._pages.items:
            self.draw_nothing_yet(
                canvas,
                _("Play a round, and each skill that you meet will be listed here."),
            )
            return
        for row, mastery in zip(
            self.body.trimmed(bottom=68).rows(SKILLS_A_PAGE, gap=6),
            self._pages.shown,
            strict=False,
        ):
            self._draw_skill(canvas, row, mastery)
        words = _(
            "A bar estimates how often you are right at the first try. Speed counts only in timed rounds."
        )
        canvas.text(
            words, self.body.trimmed(8, self.body.height - 58, 310, 0), theme.NOTE, LEFT
        )
        self._pages.draw(canvas)

    def _draw_skill(self, canvas: Canvas, row: Rect, mastery: Mastery) -> None:
        canvas.box(row, theme.PAPER, 18, theme.TAN, 2)
        words = Rect(row.x + 18, row.y + 5, 390, row.height - 10)
        level = mastery.level
        canvas.text(
            self._study.skill_title(mastery.skill),
            words._replace(height=30),
            theme.LABEL._replace(size=26),
            LEFT,
        )
        count = ngettext("{count} answer", "{count} answers", mastery.answers).format(
            count=f"{mastery.answers:,}"
        )
        standard = mastery.skill.rpartition("/")[0]
        canvas.text(
            " · ".join(filter(None, (standard, count))),
            words.trimmed(top=31),
            _CELL._replace(colour=theme.DUSK),
            LEFT,
        )
        bar = Rect(words.right + 12, row.centre[1] - 13, 340, 26)
        canvas.box(bar, theme.SAND, FULLY_ROUND, theme.TAN, 2)
        if level is not MasteryLevel.UNKNOWN:
            fill = BAR_COLOURS[level]
            canvas.box(
                bar._replace(width=max(26, bar.width * mastery.score / FULL)),
                fill,
                FULLY_ROUND,
                theme.INK,
                3,
            )
            share = f"{mastery.score * 100 // FULL}%"
            canvas.text(
                share,
                Rect(bar.right + 6, row.y, 70, row.height),
                theme.LABEL._replace(size=24),
                RIGHT,
            )
        canvas.text(
            _(level.value),
            row.trimmed(left=bar.right - row.x + 96, right=12).inset(0, 6),
            theme.SUMS,
            LEFT,
        )
