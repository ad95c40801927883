"""One player's score, accuracy and speed, round by round."""

from recess.contract import Game, Mode
from recess.core.geometry import Rect
from recess.core.rules import FULL_SPEED
from recess.i18n import _, ngettext
from recess.shell import figures
from recess.shell.context import Context, name_of
from recess.shell.scores import ModeTabs
from recess.stage.canvas import LEFT, RIGHT, Canvas
from recess.storage.documents import Result
from recess.ui import theme
from recess.ui.chart import draw_chart
from recess.ui.widgets import percent

ROUNDS_SHOWN = 20


def _short(value: float) -> str:
    return f"{value / 1000:g}k" if value >= 10_000 else f"{value:g}"


class Progress(ModeTabs):
    def __init__(self, context: Context, game: Game, mode: Mode) -> None:
        super().__init__(context, game, mode)
        self.heading = _("{name}’s progress").format(name=name_of(context.player))
        self._runs: list[Result] = []

    def load(self) -> None:
        self._runs = self.context.saves.results(self.context.player.id, self.game.id, self.mode.id)[
            -ROUNDS_SHOWN:
        ]

    def draw_body(self, canvas: Canvas) -> None:
        runs = self._runs
        if not runs:
            self.draw_nothing_yet(canvas, _("Play a round, and your charts will start to grow."))
            return
        scores: list[float | None] = [run.score for run in runs]
        accuracies = [run.tally.accuracy for run in runs]
        speeds = [run.tally.seconds_per_answer for run in runs]
        charts = (
            (_("Score"), "shell/icon-star", figures.points(runs[-1].score), scores, theme.GOLD, _short, None),
            (
                _("Accuracy"),
                "shell/icon-target",
                figures.accuracy(accuracies[-1]),
                accuracies,
                theme.MINT,
                percent,
                100,
            ),
            (
                _("Seconds an answer"),
                "shell/icon-clock",
                figures.duration(speeds[-1]),
                speeds,
                theme.SKY,
                _short,
                None,
            ),
        )
        slowed = [run.speed < FULL_SPEED for run in runs]
        for cell, (title, icon, latest, values, colour, label, top) in zip(
            self.page.columns(3, 16), charts, strict=True
        ):
            canvas.box(cell, theme.PAPER, 22, theme.TAN, 2)
            canvas.sprite(icon, (cell.x + 40, cell.y + 56), 1.25)
            canvas.text(title, Rect(cell.x + 78, cell.y + 12, cell.width - 90, 42), theme.NOTE, LEFT)
            canvas.text(latest, Rect(cell.x + 78, cell.y + 52, cell.width - 90, 44), theme.FIGURE, LEFT)
            draw_chart(canvas, cell.trimmed(0, 130, 16, 34), values, colour, label, slowed, top)
        canvas.text(
            self._caption(any(slowed)),
            self.footer.trimmed(left=244),
            theme.SUMS._replace(size=20, colour=theme.DUSK),
            RIGHT,
        )

    def _caption(self, any_slowed: bool) -> str:
        count = len(self._runs)
        span = ngettext("{count} round, on {last}.", "{count} rounds, from {first} to {last}.", count)
        words = [
            span.format(count=count, first=figures.day(self._runs[0].at), last=figures.day(self._runs[-1].at))
        ]
        words.append(_("The big numbers are your latest."))
        if any_slowed:
            words.append(_("Hollow dots were slowed."))
        return " ".join(words)
