"""The top ten of each mode, among everyone on this device."""

from typing import NamedTuple

from recess.app.context import Context, avatar_of, name_of
from recess.app.screens.base import draw_paper_box, left_part, right_part
from recess.app.screens.mode_tabs import BELOW_TABS, ModeTabsPanel
from recess.app.services.formatting import format_date, format_score
from recess.app.services.study import lesson_title_of
from recess.engine.graphics.canvas import LEFT, RIGHT, Canvas
from recess.engine.graphics.text import shorten
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme
from recess.engine.ui.widgets import format_percent
from recess.game_api.game import AnyGame
from recess.game_api.modes import Mode
from recess.storage.documents import Profile, Result
from recess.storage.saves import TOP_PLACES

MEDAL_PLACES = 3

ROWS = [
    row
    for column in BELOW_TABS.columns(2, gap=20)
    for row in column.rows(TOP_PLACES // 2, gap=8)
]
ROW_RADIUS = 18
PLACE_X = 32
AVATAR_X = 90
NAME_GAP = 10
SPEED_WIDTH = 96
SNAIL_GAP = 20

PLACE_STYLE = theme.LABEL._replace(size=22)
NAME_STYLE = theme.LABEL._replace(size=26)
SCORE_STYLE = theme.LABEL._replace(size=32)
DETAIL_STYLE = theme.LABEL._replace(size=20, colour=theme.PLUM)


def top_ten_of(context: Context, game: AnyGame, mode: Mode) -> list[Result]:
    """Return a mode's best rounds. A saved game is listed only once."""
    can_be_saved = bool(mode.resume_label)
    return context.saves.top_ten(game.id, mode.id, can_be_saved)


class _Entry(NamedTuple):
    """One round in the top ten."""

    run: Result
    player: Profile
    lesson_title: str


class TopTenScreen(ModeTabsPanel):
    """Ten rows in two columns. The round that has just been played is highlighted."""

    def __init__(
        self,
        context: Context,
        game: AnyGame,
        mode: Mode,
        latest_run_id: str | None = None,
    ) -> None:
        super().__init__(context, game, mode)
        self.heading = _("Top ten")
        self._latest_run_id = latest_run_id
        self._entries: list[_Entry] = []

    def load_mode(self) -> None:
        context = self.context
        self._entries = [
            _Entry(
                run=run,
                player=context.profile(run.player),
                lesson_title=lesson_title_of(context, self.game, run),
            )
            for run in top_ten_of(context, self.game, self.mode)
        ]

    def draw_body(self, canvas: Canvas) -> None:
        if not self._entries:
            message = _("Nobody has scored here yet. Be the first!")
            self.draw_nothing_yet(canvas, message)
            return
        for place, row in enumerate(ROWS, 1):
            if place <= len(self._entries):
                self._draw_entry(canvas, row, place, self._entries[place - 1])
            else:
                canvas.box(row, theme.SAND, ROW_RADIUS, theme.TAN)
                _draw_place(canvas, row, place, has_medal=False)

    def _draw_entry(self, canvas: Canvas, row: Rect, place: int, entry: _Entry) -> None:
        if entry.run.id == self._latest_run_id:
            canvas.box(row, theme.MINT, ROW_RADIUS, theme.INK, edge_width=3)
        else:
            draw_paper_box(canvas, row, ROW_RADIUS)
        _draw_place(canvas, row, place, has_medal=place <= MEDAL_PLACES)
        avatar_at = row.x + AVATAR_X, row.centre[1]
        canvas.sprite(avatar_of(entry.player), avatar_at, scale=0.48)
        text_area = row.trimmed(left=128, right=16)
        _draw_name_and_score(canvas, text_area.trimmed(top=8, bottom=34), entry)
        self._draw_details(canvas, text_area.trimmed(top=44, bottom=10), entry)

    def _draw_details(self, canvas: Canvas, line: Rect, entry: _Entry) -> None:
        """Write a round's date or code, its lesson, and its speed if it was slowed."""
        run = entry.run
        if self.mode.shares_seed:
            occasion = _("Code: {code}").format(code=run.seed)
        else:
            occasion = format_date(run.at)
        details = " · ".join(filter(None, (occasion, entry.lesson_title)))
        is_slowed = run.speed < FULL_SPEED
        area = line.trimmed(right=SPEED_WIDTH) if is_slowed else line
        shortened = shorten(details, DETAIL_STYLE, area.width)
        canvas.text(shortened, area, DETAIL_STYLE, LEFT)
        if is_slowed:
            speed = format_percent(run.speed)
            filled = canvas.text(speed, right_part(line, width=56), DETAIL_STYLE, RIGHT)
            snail_at = filled.x - SNAIL_GAP, line.centre[1]
            canvas.sprite("shell/icon-snail", snail_at, scale=0.75)


def _draw_place(canvas: Canvas, row: Rect, place: int, has_medal: bool) -> None:
    at = row.x + PLACE_X, row.centre[1]
    if has_medal:
        canvas.sprite(f"shell/medal-{place}", at, scale=1.1)
    canvas.text(str(place), Rect.around(at, width=40, height=24), PLACE_STYLE)


def _draw_name_and_score(canvas: Canvas, line: Rect, entry: _Entry) -> None:
    score = format_score(entry.run.score)
    filled = canvas.text(score, line.trimmed(left=250), SCORE_STYLE, RIGHT)
    name_area = left_part(line, filled.x - line.x - NAME_GAP)
    canvas.text(name_of(entry.player), name_area, NAME_STYLE, LEFT)
