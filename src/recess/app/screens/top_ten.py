"""The top ten of each mode, among everyone on this device."""

from collections.abc import Sequence
from functools import partial

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import Panel
from recess.app.services import formatting
from recess.app.services.study import Study
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.text import shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget, format_percent
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.storage.documents import Profile, Result
from recess.storage.saves import TOP_PLACES

MEDALS = 3
_ENTRY = theme.LABEL._replace(size=26)
_SMALL = theme.LABEL._replace(size=20, colour=theme.PLUM)


class ModeTabs(Panel):
    """A panel that shows one of a game's modes at a time."""

    def __init__(self, context: Context, game: AnyGame, mode: Mode) -> None:
        super().__init__(context)
        self.game = game
        self._modes = game.ranked_modes
        self.mode = next(
            (each for each in self._modes if mode in (each, each.untimed)),
            self._modes[0],
        )
        self.menu.index = self._modes.index(self.mode)

    @property
    def page(self) -> Rect:
        return self.body.trimmed(top=78)

    def load(self) -> None:
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        self.load()
        cells = self.body._replace(height=62).columns(len(self._modes), gap=16)
        tabs = [
            Button(
                cell,
                _(mode.title),
                partial(self._show, mode),
                icon=mode.icon,
                chosen=mode is self.mode,
            )
            for cell, mode in zip(cells, self._modes, strict=True)
        ]
        return [*tabs, *self.footer_widgets()]

    def footer_widgets(self) -> Sequence[Widget]:
        return [self.back_button(self.back_corner)]

    def _show(self, mode: Mode) -> None:
        self.mode = mode
        self.refresh()


class TopTen(ModeTabs):
    def __init__(
        self, context: Context, game: AnyGame, mode: Mode, latest: str | None = None
    ) -> None:
        super().__init__(context, game, mode)
        self.heading = _("Top ten")
        self._latest = latest
        self._places: list[tuple[Result, Profile, str]] = []

    def load(self) -> None:
        runs = self.context.saves.top_ten(
            self.game.id, self.mode.id, bool(self.mode.resume_label)
        )
        lessons = [
            Study(self.context, self.game).title_of(run.lesson)
            if self.game.course
            else ""
            for run in runs
        ]
        self._places = [
            (run, self.context.profile(run.player), name)
            for run, name in zip(runs, lessons, strict=True)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._places:
            self.draw_nothing_yet(
                canvas, _("Nobody has scored here yet. Be the first!")
            )
            return
        rows = [
            row
            for column in self.page.columns(2, gap=20)
            for row in column.rows(TOP_PLACES // 2, gap=8)
        ]
        for place, row in enumerate(rows, 1):
            taken = place <= len(self._places)
            latest = taken and self._places[place - 1][0].id == self._latest
            fill = theme.MINT if latest else theme.PAPER if taken else theme.SAND
            canvas.box(
                row,
                fill,
                18,
                theme.INK if latest else theme.TAN,
                3 if latest else 2 * taken,
            )
            badge = (row.x + 32, row.centre[1])
            if taken and place <= MEDALS:
                canvas.sprite(f"shell/medal-{place}", badge, 1.1)
            canvas.text(
                str(place), Rect.around(badge, 40, 24), _ENTRY._replace(size=22)
            )
            if taken:
                self._draw_run(canvas, row, *self._places[place - 1])

    def _draw_run(
        self, canvas: Canvas, row: Rect, run: Result, player: Profile, lesson: str
    ) -> None:
        canvas.sprite(avatar_of(player), (row.x + 90, row.centre[1]), 0.48)
        upper = row.trimmed(128, 8, 16, 34)
        lower = row.trimmed(128, 44, 16, 10)
        score = canvas.text(
            formatting.points(run.score),
            upper.trimmed(left=250),
            _ENTRY._replace(size=32),
            RIGHT,
        )
        canvas.text(
            name_of(player), upper._replace(width=score.x - upper.x - 10), _ENTRY, LEFT
        )
        when = (
            _("Code: {code}").format(code=run.seed)
            if self.mode.shares_seed
            else formatting.day(run.at)
        )
        room = lower.trimmed(right=96 * (run.speed < FULL_SPEED))
        canvas.text(
            shorten(" · ".join(filter(None, (when, lesson))), _SMALL, room.width),
            room,
            _SMALL,
            LEFT,
        )
        if run.speed < FULL_SPEED:
            speed = canvas.text(
                format_percent(run.speed),
                lower.trimmed(left=lower.width - 56),
                _SMALL,
                RIGHT,
            )
            canvas.sprite("shell/icon-snail", (speed.x - 20, lower.centre[1]), 0.75)
