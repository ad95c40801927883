"""The layout of a pupil's own standing, and its screen between a race's rounds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.class_client.live.lobby import LiveHomeScreen
from recess.app.screens.base import (
    BODY,
    bottom_part,
    draw_paper_box,
    join_sentences,
    top_part,
)
from recess.app.services.formatting import format_score
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame
from recess.protocol.live import PupilUpdate

BANNER = top_part(BODY, 200).moved(0, -6)
AVATAR_AT = (BANNER.x + 110, BANNER.centre[1])
AVATAR_RADIUS = 76
PICTURE_AT = (BANNER.right - 110, BANNER.centre[1])
HEADLINE = BANNER.trimmed(left=206, top=22, right=206, bottom=88)
HEADLINE_STYLE = theme.HEADING._replace(size=64, colour=theme.GOLD)
REMARK = BANNER.trimmed(left=206, top=114, right=206, bottom=16)
REMARK_STYLE = theme.HEADING._replace(size=28)

BELOW_BANNER = BODY.trimmed(top=BANNER.height + 10)
FIGURES = top_part(BELOW_BANNER, 136)
BELOW_FIGURES = BELOW_BANNER.trimmed(top=FIGURES.height + 12)
MAX_FIGURE_WIDTH = 350
FIGURE_GAP = 14
FIGURE_TEXT_HEIGHT = 122
FIGURE_STYLE = theme.FIGURE._replace(size=60)
CAPTION_STYLE = theme.LABEL._replace(size=24, colour=theme.DUSK)
ICON_RADIUS = 52

AGAIN_BUTTON = Rect.around(BELOW_FIGURES.centre, 560, 104)
AGAIN_STYLE = theme.LABEL._replace(size=42)


class Verdict(NamedTuple):
    """The top of an ending: what happened, and a picture of it."""

    headline: str
    remark: str
    picture: str
    is_cheered: bool = False


class Figure(NamedTuple):
    """One of the pupil's own numbers, and what it counts."""

    text: str
    caption: str
    icon: str


class SummaryScreen(LiveHomeScreen):
    """A verdict over a row of the pupil's own figures."""

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def figures(self) -> list[Figure]:
        raise NotImplementedError

    def figures_area(self) -> Rect:
        return FIGURES

    def place_figure(self, place: str) -> Figure:
        is_team = self.latest.game.team_count > 0
        caption = _("Your team’s place") if is_team else _("Your place")
        return Figure(place, caption, "shell/icon-flag")

    def draw_body(self, canvas: Canvas) -> None:
        verdict = self.verdict()
        canvas.box(BANNER, theme.PLUM, 26, theme.INK, theme.EDGE_WIDTH)
        self.draw_avatar(canvas, AVATAR_AT, AVATAR_RADIUS)
        canvas.sprite(verdict.picture, PICTURE_AT)
        canvas.text(verdict.headline, HEADLINE, HEADLINE_STYLE)
        canvas.text(verdict.remark, REMARK, REMARK_STYLE)
        figures = self.figures()
        area = self.figures_area()
        width = min(area.width, len(figures) * (MAX_FIGURE_WIDTH + FIGURE_GAP))
        row = Rect.around(area.centre, width, area.height)
        cells = row.columns(len(figures), FIGURE_GAP)
        for cell, figure in zip(cells, figures, strict=True):
            _draw_figure(canvas, cell, figure)


def _draw_figure(canvas: Canvas, cell: Rect, figure: Figure) -> None:
    """Draw a number over its caption, and under its icon if there is room."""
    draw_paper_box(canvas, cell, radius=22)
    inside = cell.inset(dx=14, dy=7)
    words_area = bottom_part(inside, FIGURE_TEXT_HEIGHT)
    if inside.height > FIGURE_TEXT_HEIGHT + 2 * ICON_RADIUS:
        at = inside.centre[0], words_area.y - ICON_RADIUS - 10
        canvas.circle(at, ICON_RADIUS, theme.SAND)
        canvas.sprite(figure.icon, at, scale=1.7)
    with canvas.without_narration():
        canvas.text(figure.text, top_part(words_area, 72), FIGURE_STYLE)
        canvas.text(figure.caption, words_area.trimmed(top=72), CAPTION_STYLE)
    canvas.drawn_texts.append(f"{figure.caption}: {figure.text}")


class GoAgainScreen(SummaryScreen):
    """Shown when a race's round has ended, and there is time for another."""

    def __init__(
        self,
        connection: ServerConnection,
        channel: LiveChannel,
        game: AnyGame,
        first: PupilUpdate,
        score: int,
        go_again: Callable[[], None],
    ) -> None:
        super().__init__(connection, channel, game, first)
        self._score = score
        self._go_again = go_again

    def widgets(self) -> Sequence[Widget]:
        again = Button(
            AGAIN_BUTTON,
            _("Go again"),
            self._go_again,
            icon="shell/icon-restart",
            style=AGAIN_STYLE,
            tint=(theme.MINT, theme.PINE),
        )
        not_me, *_others, settings = self.footer_buttons()
        return [again, not_me, settings]

    def verdict(self) -> Verdict:
        clock = self.channel.clock
        headline = _("{time} left!").format(time=words.time_left(clock))
        remark = _("Only your best round counts, so you have nothing to lose.")
        if clock.is_paused:
            headline = _("Eyes on your teacher")
            remark = _("The game is paused for everyone.")
        return Verdict(headline, remark, "shell/trophy")

    def figures(self) -> list[Figure]:
        best = format_score(self.channel.ledger.best_score)
        return [
            Figure(format_score(self._score), _("This round"), "shell/icon-star"),
            Figure(best, _("Your best"), "shell/icon-trophy"),
            self.place_figure(words.short_place(self.channel)),
        ]

    def narrate(self) -> Narration:
        """Leave out the clock, which would start the reading afresh each second."""
        figures = [f"{each.caption}: {each.text}" for each in self.figures()]
        scene = join_sentences([self.verdict().remark, *figures])
        return Narration(scene, self.menu.focused.spoken)
