"""One player's score, right answers, accuracy and speed, round by round."""

from collections.abc import Callable, Sequence
from functools import partial

from recess.app.context import Context, name_of
from recess.app.screens.base import Panel
from recess.app.screens.lessons.heat_map import HeatMap
from recess.app.screens.lessons.skills import Skills, Tabs
from recess.app.screens.round_log import RoundLog
from recess.app.screens.top_ten import ModeTabs
from recess.app.services import formatting
from recess.app.services.study import Study
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.chart import draw_chart
from recess.engine.ui.widgets import Button, Widget, format_percent
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.game_api.teaching import TallyLabels
from recess.learning.attempts import Tally
from recess.learning.lessons import Lesson
from recess.storage.documents import Result

ROUNDS_SHOWN = 20
Chart = tuple[
    str, str, str, Sequence[float | None], int, Callable[[float], str], float | None
]
"""Its title, icon, latest figure, values, colour, axis labels and top."""


def _short(value: float) -> str:
    return f"{value / 1000:g}k" if value >= 10_000 else f"{value:g}"


def open_progress(
    context: Context,
    game: AnyGame,
    mode: Mode,
    play: Callable[[Mode, Lesson], object],
    first: type[Panel] | None = None,
) -> None:
    """A game that teaches has more pages, which take each other's place."""
    heading = _("{name}’s progress").format(name=name_of(context.player))
    pages: dict[type[Panel], tuple[str, str, Callable[[], Panel]]] = {}

    def tabs(page: Panel) -> list[Widget]:
        cells = page.footer.trimmed(left=92).columns(len(pages), gap=16)
        buttons = [
            Button(
                cell,
                label,
                partial(turn, page, make),
                icon=icon,
                chosen=kind is type(page),
            )
            for cell, (kind, (label, icon, make)) in zip(
                cells, pages.items(), strict=True
            )
        ]
        return [
            page.back_button(page.footer._replace(width=76), icon_only=True),
            *(buttons if len(pages) > 1 else ()),
        ]

    def turn(page: Panel, make: Callable[[], Panel]) -> None:
        context.scenes.replace(page, successor := make())
        successor.focus_on(pages[type(successor)][0])

    pages[Progress] = (
        _("Rounds"),
        "shell/icon-chart",
        partial(Progress, context, heading, tabs, game, mode),
    )
    if game.subject:
        study = Study(context, game)
        pages[RoundLog] = (
            _("Log"),
            "shell/icon-book",
            partial(RoundLog, context, heading, tabs, study),
        )
        if game.course:
            pages[HeatMap] = (
                _(game.course.fact_grid.title),
                "shell/icon-grid",
                partial(HeatMap, context, heading, tabs, study, play),
            )
        pages[Skills] = (
            _("Skills"),
            "shell/icon-skills",
            partial(Skills, context, heading, tabs, study),
        )
    context.scenes.push(pages[first or Progress][2]())


class Progress(ModeTabs):
    def __init__(
        self, context: Context, heading: str, tabs: Tabs, game: AnyGame, mode: Mode
    ) -> None:
        super().__init__(context, game, mode)
        self.heading = heading
        self._tabs = tabs
        self._runs: list[Result] = []

    def footer_widgets(self) -> Sequence[Widget]:
        return self._tabs(self)

    def load(self) -> None:
        modes = [mode.id for mode in (self.mode, self.mode.untimed) if mode]
        runs = self.context.results(self.game.id)
        self._runs = [run for run in runs if run.mode in modes][-ROUNDS_SHOWN:]

    def draw_body(self, canvas: Canvas) -> None:
        runs = self._runs
        if not runs:
            self.draw_nothing_yet(
                canvas, _("Play a round, and your charts will start to grow.")
            )
            return
        scores: list[float | None] = [run.score for run in runs]
        rights: list[float | None] = [run.tally.right for run in runs]
        terms = self.game.subject.tally_labels if self.game.subject else TallyLabels()
        accuracies = [run.tally.accuracy for run in runs]
        speeds = [run.tally.seconds_per_answer for run in runs]
        charts: Sequence[Chart] = (
            (
                _("Score"),
                "shell/icon-star",
                formatting.points(runs[-1].score),
                scores,
                theme.GOLD,
                _short,
                None,
            ),
            (
                _(terms.right_title),
                "shell/icon-check",
                str(rights[-1]),
                rights,
                theme.PINE,
                _short,
                None,
            ),
            (
                _("Accuracy"),
                "shell/icon-target",
                formatting.accuracy(accuracies[-1]),
                accuracies,
                theme.MINT,
                format_percent,
                100,
            ),
            (
                _(terms.pace_title),
                "shell/icon-clock",
                formatting.duration(speeds[-1]),
                speeds,
                theme.SKY,
                _short,
                None,
            ),
        )
        charts = charts if any(run.tally != Tally() for run in runs) else charts[:1]
        slowed = [run.speed < FULL_SPEED or run.mode != self.mode.id for run in runs]
        for cell, (title, icon, latest, values, colour, label, top) in zip(
            self.page.trimmed(bottom=44).columns(len(charts), 12), charts, strict=True
        ):
            canvas.box(cell, theme.PAPER, 22, theme.TAN, 2)
            canvas.sprite(icon, (cell.x + 40, cell.y + 82), 1.1)
            canvas.text(
                title,
                Rect(cell.x + 18, cell.y + 8, cell.width - 30, 48),
                theme.NOTE,
                LEFT,
            )
            canvas.text(
                latest,
                Rect(cell.x + 78, cell.y + 60, cell.width - 90, 44),
                theme.FIGURE,
                LEFT,
            )
            with canvas.without_narration():
                draw_chart(
                    canvas,
                    cell.trimmed(0, 130, 16, 34),
                    values,
                    colour,
                    label,
                    slowed,
                    top,
                )
        canvas.text(
            self._caption(any(slowed)),
            self.page.trimmed(top=self.page.height - 40, bottom=-8),
            theme.SUMS._replace(size=20, colour=theme.DUSK),
        )

    def _caption(self, any_slowed: bool) -> str:
        count = len(self._runs)
        span = ngettext(
            "{count} round, on {last}.",
            "{count} rounds, from {first} to {last}.",
            count,
        )
        dates = [run.at for run in self._runs]
        words = [
            span.format(
                count=count,
                first=formatting.day(min(dates)),
                last=formatting.day(max(dates)),
            )
        ]
        if (lessons := len({run.lesson for run in self._runs})) > 1:
            words.append(_("They span {count} lessons.").format(count=lessons))
        words.append(_("The big numbers are your latest."))
        if any_slowed:
            words.append(
                _("Hollow dots were slowed or untimed.")
                if self.mode.untimed
                else _("Hollow dots were slowed.")
            )
        return " ".join(words)
