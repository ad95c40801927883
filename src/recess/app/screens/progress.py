"""Opens a player's progress, whose first page charts their latest rounds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from recess.app.context import Context, name_of
from recess.app.screens.base import Panel, bottom_part, draw_paper_box, top_part
from recess.app.screens.lessons.heat_map import HeatMapScreen
from recess.app.screens.lessons.skills import SkillsScreen
from recess.app.screens.mode_tabs import BELOW_TABS, ModeTabsPanel
from recess.app.screens.progress_tabs import FooterMaker, ProgressTabs
from recess.app.screens.round_log import RoundLogScreen
from recess.app.services.formatting import (
    format_accuracy,
    format_date,
    format_score,
    format_seconds,
)
from recess.app.services.study import Study, tally_labels_of
from recess.engine.graphics.canvas import LEFT, Canvas
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.chart import draw_chart
from recess.engine.ui.widgets import Widget, format_percent
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.learning.attempts import Tally
from recess.learning.lessons import Lesson
from recess.storage.documents import Result

MAX_ROUNDS = 20
THOUSAND = 1000
ABBREVIATE_FROM = 10 * THOUSAND

CHARTS = BELOW_TABS.trimmed(bottom=44)
ICON_X = 40
ICON_Y = 82
CAPTION = bottom_part(BELOW_TABS, 40).trimmed(bottom=-8)
CAPTION_STYLE = theme.SUMS._replace(size=20, colour=theme.DUSK)


def open_progress(
    context: Context,
    game: AnyGame,
    mode: Mode,
    play: Callable[[Mode, Lesson], object],
    first: type[Panel] | None = None,
) -> None:
    """Open the pages of the player's progress. A game that teaches has more of them.

    `play` starts a round of practice from the heat map.
    """
    heading = _("{name}’s progress").format(name=name_of(context.player))
    tabs = ProgressTabs(context)
    common = heading, tabs.footer
    tabs.add(ProgressScreen, _("Rounds"), "shell/icon-chart", *common, game, mode)
    if game.subject:
        study = Study(context, game)
        tabs.add(RoundLogScreen, _("Log"), "shell/icon-book", *common, study)
        if game.course:
            label = _(game.course.fact_grid.title)
            tabs.add(HeatMapScreen, label, "shell/icon-grid", *common, study, play)
        tabs.add(SkillsScreen, _("Skills"), "shell/icon-skills", *common, study)
    tabs.open(first or ProgressScreen)


def _abbreviate(value: float) -> str:
    return f"{value / THOUSAND:g}k" if value >= ABBREVIATE_FROM else f"{value:g}"


class _Chart(NamedTuple):
    """One figure, round by round."""

    title: str
    icon: str
    colour: int
    values: Sequence[float | None]
    latest: str
    axis_label: Callable[[float], str] = _abbreviate
    axis_top: float | None = None


class ProgressScreen(ModeTabsPanel):
    """Charts of the score, right answers, accuracy and pace in one mode."""

    def __init__(
        self,
        context: Context,
        heading: str,
        make_footer: FooterMaker,
        game: AnyGame,
        mode: Mode,
    ) -> None:
        super().__init__(context, game, mode)
        self.heading = heading
        self._make_footer = make_footer
        self._runs: list[Result] = []

    def other_widgets(self) -> Sequence[Widget]:
        return self._make_footer(self)

    def load_mode(self) -> None:
        mode_ids = [mode.id for mode in (self.mode, self.mode.untimed) if mode]
        runs = self.context.results(self.game.id)
        self._runs = [run for run in runs if run.mode in mode_ids][-MAX_ROUNDS:]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._runs:
            message = _("Play a round, and your charts will start to grow.")
            self.draw_nothing_yet(canvas, message)
            return
        charts = [self._score_chart()]
        if any(run.tally != Tally() for run in self._runs):
            charts += self._answer_charts()
        hollow = [self._was_eased(run) for run in self._runs]
        cells = CHARTS.columns(len(charts), gap=12)
        for cell, chart in zip(cells, charts, strict=True):
            _draw_chart_box(canvas, cell, chart, hollow)
        canvas.text(self._caption(any(hollow)), CAPTION, CAPTION_STYLE)

    def _was_eased(self, run: Result) -> bool:
        """Whether a round was slowed or untimed, and so is unlike the others."""
        return run.speed < FULL_SPEED or run.mode != self.mode.id

    def _score_chart(self) -> _Chart:
        return _Chart(
            title=_("Score"),
            icon="shell/icon-star",
            colour=theme.GOLD,
            values=[run.score for run in self._runs],
            latest=format_score(self._runs[-1].score),
        )

    def _answer_charts(self) -> list[_Chart]:
        labels = tally_labels_of(self.game)
        tallies = [run.tally for run in self._runs]
        latest = tallies[-1]
        right = _Chart(
            title=_(labels.right_title),
            icon="shell/icon-check",
            colour=theme.PINE,
            values=[tally.right for tally in tallies],
            latest=str(latest.right),
        )
        accuracy = _Chart(
            title=_("Accuracy"),
            icon="shell/icon-target",
            colour=theme.MINT,
            values=[tally.accuracy for tally in tallies],
            latest=format_accuracy(latest.accuracy),
            axis_label=format_percent,
            axis_top=100,
        )
        pace = _Chart(
            title=_(labels.pace_title),
            icon="shell/icon-clock",
            colour=theme.SKY,
            values=[tally.seconds_per_answer for tally in tallies],
            latest=format_seconds(latest.seconds_per_answer),
        )
        return [right, accuracy, pace]

    def _caption(self, has_hollow_dots: bool) -> str:
        count = len(self._runs)
        dates = [run.at for run in self._runs]
        span = ngettext(
            "{count} round, on {last}.",
            "{count} rounds, from {first} to {last}.",
            count,
        )
        parts = [
            span.format(
                count=count, first=format_date(min(dates)), last=format_date(max(dates))
            )
        ]
        lesson_count = len({run.lesson for run in self._runs})
        if lesson_count > 1:
            parts.append(_("They span {count} lessons.").format(count=lesson_count))
        parts.append(_("The big numbers are your latest."))
        if has_hollow_dots and self.mode.untimed:
            parts.append(_("Hollow dots were slowed or untimed."))
        elif has_hollow_dots:
            parts.append(_("Hollow dots were slowed."))
        return " ".join(parts)


def _draw_chart_box(
    canvas: Canvas, cell: Rect, chart: _Chart, hollow: Sequence[bool]
) -> None:
    title_area = top_part(cell.trimmed(left=18, top=8, right=12), height=48)
    latest_area = top_part(cell.trimmed(left=78, top=60, right=12), height=44)
    draw_paper_box(canvas, cell, radius=22)
    canvas.sprite(chart.icon, (cell.x + ICON_X, cell.y + ICON_Y), scale=1.1)
    canvas.text(chart.title, title_area, theme.NOTE, LEFT)
    canvas.text(chart.latest, latest_area, theme.FIGURE, LEFT)
    with canvas.without_narration():
        draw_chart(
            canvas,
            cell.trimmed(top=130, right=16, bottom=34),
            chart.values,
            chart.colour,
            chart.axis_label,
            hollow,
            chart.axis_top,
        )
