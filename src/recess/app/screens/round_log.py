"""Every round that a player has played, newest first, with a bar for each figure."""

from collections.abc import Sequence

from recess.app.context import Context
from recess.app.screens.base import Panel
from recess.app.screens.lessons.skills import Tabs
from recess.app.services import formatting
from recess.app.services.study import Study
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, RIGHT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget
from recess.storage.documents import Result

ROWS = 6
ACCURACY = 2
ROUND_WIDTH = 250
SCORE_WIDTH = 130
COLOURS = (theme.MINT, theme.GOLD, theme.LILAC, theme.SKY)
_CELL = theme.LABEL._replace(size=24)
_SMALL = theme.LABEL._replace(size=20, colour=theme.DUSK)


class RoundLog(Panel):
    def __init__(
        self, context: Context, heading: str, tabs: Tabs, study: Study
    ) -> None:
        super().__init__(context)
        self.heading = heading
        self._tabs = tabs
        self._subject = study.subject
        self._modes = {mode.id: mode for mode in study.game.modes}
        runs = [
            run for run in context.results(study.game.id) if run.mode in self._modes
        ]
        self._pages = self.paged(
            runs[::-1],
            ROWS,
            Rect(self.body.right - 290, self.body.bottom - 58, 290, 60),
        )

    def widgets(self) -> Sequence[Widget]:
        return [*self._tabs(self), *self._pages.buttons()]

    def _figures(self, run: Result) -> list[tuple[float, str]]:
        tally = run.tally
        seconds = (
            tally.milliseconds / 1000 if self._subject.tallies_all_time else run.seconds
        )
        return [
            (tally.right, str(tally.right)),
            (seconds, formatting.minutes(seconds)),
            (tally.accuracy or 0, formatting.accuracy(tally.accuracy)),
            (
                tally.seconds_per_answer or 0,
                formatting.duration(tally.seconds_per_answer),
            ),
        ]

    def draw_body(self, canvas: Canvas) -> None:
        runs = self._pages.shown
        if not runs:
            self.draw_nothing_yet(
                canvas, _("Play a round, and it will be listed here.")
            )
            return
        titles = (
            _(self._subject.tally_labels.right_title),
            _("Time"),
            _("Accuracy"),
            _(self._subject.tally_labels.pace_title),
        )
        name, score, *cells = _cells(self.body._replace(height=48).moved(0, -10))
        canvas.text(_("Round"), name, _SMALL, LEFT)
        canvas.text(_("Score"), score, _SMALL, RIGHT)
        for cell, title in zip(cells, titles, strict=True):
            canvas.text(title, cell, _SMALL, LEFT)
        table = [self._figures(run) for run in runs]
        tops = [
            max(value for value, _text in column) for column in zip(*table, strict=True)
        ]
        tops[ACCURACY] = 100
        for row, run, shown in zip(
            self.body.trimmed(top=38, bottom=66).rows(ROWS, gap=5),
            runs,
            table,
            strict=False,
        ):
            canvas.box(row, theme.PAPER, 14, theme.TAN, 2)
            name, score, *cells = _cells(row)
            canvas.text(
                _(self._modes[run.mode].title),
                name.trimmed(top=4, bottom=26),
                _CELL,
                LEFT,
            )
            canvas.text(
                formatting.day(run.at), name.trimmed(top=34, bottom=4), _SMALL, LEFT
            )
            if run.speed < FULL_SPEED:
                canvas.sprite("shell/icon-snail", (name.x + 140, name.bottom - 16), 0.6)
            canvas.text(
                formatting.points(run.score), score, _CELL._replace(size=28), RIGHT
            )
            for cell, (value, text), top, colour in zip(
                cells, shown, tops, COLOURS, strict=True
            ):
                canvas.text(text, cell.trimmed(top=6, bottom=24), _CELL, LEFT)
                bar = Rect(cell.x, cell.bottom - 20, cell.width, 12)
                canvas.box(bar, theme.SAND, FULLY_ROUND)
                if value:
                    canvas.box(
                        bar._replace(width=max(12, bar.width * value / top)),
                        colour,
                        FULLY_ROUND,
                        theme.INK,
                        2,
                    )
        self._pages.draw(canvas)


def _cells(row: Rect) -> list[Rect]:
    name = Rect(row.x + 16, row.y, ROUND_WIDTH, row.height)
    score = Rect(name.right, row.y, SCORE_WIDTH, row.height)
    return [
        name,
        score,
        *row.trimmed(left=score.right - row.x + 36, right=18).columns(
            len(COLOURS), gap=20
        ),
    ]
