"""A run's mistakes, one at a time, each with a picture and a strategy, for as long as the player likes."""

from collections.abc import Sequence

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.services.formatting import signed
from recess.app.widgets.diagrams import BUILD_SECONDS, draw_diagram
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.teaching import Subject
from recess.learning.attempts import Attempted

WORDS_WIDTH = 450


def what_happened(mistake: Attempted) -> str:
    if mistake.given is None:
        return _("This one was not answered.")
    if mistake.attributed:
        return _("You answered {given}.").format(given=signed(mistake.given))
    return _("You typed {given}, perhaps for this one.").format(
        given=signed(mistake.given)
    )


class Review(Panel):
    def __init__(
        self, context: Context, subject: Subject, mistakes: Sequence[Attempted]
    ) -> None:
        super().__init__(context)
        self.heading = _("Another look")
        self._pages = self.paged(
            [(each, subject.explain(each.question)) for each in mistakes], 1
        )
        self._turned_at = 0.0
        self.menu.index = 2

    def widgets(self) -> Sequence[Widget]:
        self._turned_at = self.age
        return [
            Button(self.back_corner, _("Done"), self.back, icon="shell/icon-check"),
            *self._pages.buttons(),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._pages.items:
            self.draw_nothing_yet(canvas, _("There were no mistakes."))
        for mistake, way in self._pages.shown:
            words = self.body._replace(width=WORDS_WIDTH)
            fact = words._replace(height=216)
            idea = words.trimmed(top=228, bottom=106)
            working = words.trimmed(top=396)
            solved = mistake.question.solved
            aside = theme.CAPTION._replace(colour=theme.LILAC)
            room = fact.trimmed(18, 70, 18, 50)
            canvas.box(fact, theme.PLUM, 22)
            canvas.text(
                mistake.question.text,
                fact.inset(14, 8)._replace(height=70),
                aside._replace(size=32),
            )
            fits = canvas.text_width(solved, theme.HEADING) < room.width * 1.1
            canvas.text(
                solved
                if fits
                else signed(mistake.question.written(mistake.question.answer)),
                room.inset(0, 16),
                theme.HEADING._replace(size=60, colour=theme.GOLD),
            )
            canvas.text(
                way.occasion or what_happened(mistake),
                fact.trimmed(14, 166, 14, 4),
                aside,
            )
            canvas.box(idea, theme.SAND, 22)
            canvas.sprite("shell/icon-idea", (idea.x + 42, idea.centre[1]), 1.3)
            canvas.text(
                way.strategy,
                idea.trimmed(82, 10, 14, 10),
                theme.SUMS._replace(size=27),
                LEFT,
            )
            canvas.box(working, theme.MINT, 22)
            canvas.text(way.working, working.inset(16, 10), theme.FIGURE)

            board = self.body.trimmed(left=WORDS_WIDTH + 16)
            canvas.box(board, theme.PAPER, 22, theme.TAN, 2)
            age = (
                BUILD_SECONDS
                if self.context.settings.reduced_motion
                else self.age - self._turned_at
            )
            with canvas.without_narration():
                draw_diagram(canvas, board.inset(18), way.picture, age)
        self._pages.draw(canvas)
