"""A run's mistakes, each with its answer and a way to reach it, for as long as the player likes."""

from collections.abc import Sequence

from recess.core.geometry import Rect
from recess.i18n import _
from recess.learning.attempts import Attempted
from recess.shell.context import Context
from recess.shell.screen import Panel
from recess.stage.canvas import LEFT, Canvas
from recess.ui import theme
from recess.ui.widgets import Widget

PER_PAGE = 3
SUM_WIDTH = 400


def what_happened(mistake: Attempted) -> str:
    if mistake.given is None:
        return _("This one got away.")
    if mistake.attributed:
        return _("You answered {given}.").format(given=mistake.given)
    return _("You typed {given}, perhaps for this one.").format(given=mistake.given)


class Review(Panel):
    def __init__(self, context: Context, mistakes: Sequence[Attempted]) -> None:
        super().__init__(context)
        self.heading = _("Another look")
        self._pages = self.paged(mistakes, PER_PAGE)
        self.menu.index = 2

    def widgets(self) -> Sequence[Widget]:
        return [self.back_button(self.back_corner), *self._pages.buttons()]

    def draw_body(self, canvas: Canvas) -> None:
        for row, mistake in zip(self.body.rows(PER_PAGE, gap=14), self._pages.shown, strict=False):
            question, left = mistake.question, row.inset(10)._replace(width=SUM_WIDTH)
            canvas.box(row, theme.PAPER, 22, theme.TAN, 2)
            canvas.box(left, theme.PLUM, 16)
            canvas.text(question.solved, left.trimmed(12, 14, 12, 58), theme.HEADING._replace(size=48))
            canvas.text(
                what_happened(mistake),
                left.trimmed(12, 76, 12, 6),
                theme.CAPTION._replace(colour=theme.LILAC),
            )
            right = Rect(left.right + 28, row.y + 16, row.right - left.right - 48, 58)
            canvas.text(_(question.strategy), right, theme.SENTENCE, LEFT)
            canvas.text(
                question.working, right.moved(0, 60), theme.FIGURE._replace(size=36, colour=theme.PINE), LEFT
            )
        self._pages.draw(canvas)
