"""What a pupil sees between a race's rounds, and when a live game has ended."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.class_client.live.lobby import LiveHomeScreen
from recess.app.class_client.live.raid_panel import KING_SPRITE
from recess.app.screens.base import (
    BODY,
    FOOTER,
    draw_paper_box,
    join_sentences,
    top_part,
)
from recess.app.screens.review import ReviewScreen, review_label
from recess.app.services.formatting import format_score
from recess.engine.frame import Narration
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.engine.i18n import _, ngettext
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame
from recess.learning.attempts import Attempted
from recess.protocol.live import FULL_HEALTH, Phase, PupilUpdate, RaidStatus

PODIUM_PLACES = 3
CLOSE_HEALTH = FULL_HEALTH // 5
"""A class that leaves the King no more than this is told how near it came."""

BANNER = top_part(BODY, 200).moved(0, -6)
AVATAR_AT = (BANNER.x + 110, BANNER.centre[1])
AVATAR_RADIUS = 76
PICTURE_AT = (BANNER.right - 110, BANNER.centre[1])
HEADLINE = BANNER.trimmed(left=206, top=22, right=206, bottom=88)
HEADLINE_STYLE = theme.HEADING._replace(size=60, colour=theme.GOLD)
REMARK = BANNER.trimmed(left=206, top=114, right=206, bottom=16)
REMARK_STYLE = theme.HEADING._replace(size=28)
CONFETTI_POINTS = ((300, 200), (640, 160), (980, 200))

FIGURES = Rect(BODY.x, BANNER.bottom + 16, BODY.width, 130)
FIGURE_STYLE = theme.FIGURE._replace(size=60)
CAPTION_STYLE = theme.LABEL._replace(size=24, colour=theme.DUSK)
BELOW_FIGURES = BODY.trimmed(top=FIGURES.bottom + 14 - BODY.y)
AWARD_COLUMNS = 2
AWARD_STYLE = theme.FIGURE._replace(size=32)
AWARD_ROW_HEIGHT = 62
WIDE_BUTTON = Rect.around((FOOTER.centre[0] + 70, FOOTER.centre[1]), 440, FOOTER.height)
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


class SummaryScreen(LiveHomeScreen):
    """A verdict over a row of the pupil's own figures."""

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def figures(self) -> list[Figure]:
        raise NotImplementedError

    def draw_body(self, canvas: Canvas) -> None:
        verdict = self.verdict()
        canvas.box(BANNER, theme.PLUM, 26, theme.INK, theme.EDGE_WIDTH)
        self.draw_avatar(canvas, AVATAR_AT, AVATAR_RADIUS)
        is_medal = verdict.picture.startswith("shell/medal")
        canvas.sprite(verdict.picture, PICTURE_AT, scale=2 if is_medal else 1)
        canvas.text(verdict.headline, HEADLINE, HEADLINE_STYLE)
        canvas.text(verdict.remark, REMARK, REMARK_STYLE)
        figures = self.figures()
        cells = FIGURES.columns(len(figures), gap=14)
        for cell, figure in zip(cells, figures, strict=True):
            draw_paper_box(canvas, cell, radius=22)
            inside = cell.inset(dx=14, dy=8)
            canvas.text(figure.text, top_part(inside, 76), FIGURE_STYLE)
            canvas.text(figure.caption, inside.trimmed(top=76), CAPTION_STYLE)

    def _place_figure(self) -> Figure:
        is_team = self.latest.game.team_count > 0
        caption = _("Your team’s place") if is_team else _("Your place")
        return Figure(words.short_place(self.channel), caption)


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
        return [
            Figure(format_score(self._score), _("This round")),
            Figure(format_score(self.channel.ledger.best_score), _("Your best")),
            self._place_figure(),
        ]

    def narrate(self) -> Narration:
        """Leave out the clock, which would start the reading afresh each second."""
        figures = [f"{each.caption}: {each.text}" for each in self.figures()]
        scene = join_sentences([self.verdict().remark, *figures])
        return Narration(scene, self.menu.focused.spoken)


class EndingScreen(SummaryScreen):
    """The pupil's own ending, which fills in as the server checks the records."""

    def __init__(
        self,
        connection: ServerConnection,
        channel: LiveChannel,
        game: AnyGame,
        first: PupilUpdate,
        mistakes: Sequence[Attempted],
    ) -> None:
        super().__init__(connection, channel, game, first)
        self._mistakes = mistakes
        self._effects = Effects(channel.game_id)
        self._effects.reduced_motion = self.context.settings.reduced_motion
        self._has_cheered = False

    def widgets(self) -> Sequence[Widget]:
        not_me, *_others, settings = self.footer_buttons()
        subject = self.game.subject
        if not (self._mistakes and subject):
            return [settings, not_me]
        review = Button(
            WIDE_BUTTON,
            review_label(self._mistakes),
            self.opener(ReviewScreen, subject, self._mistakes),
            icon="shell/icon-idea",
        )
        return [review, settings, not_me]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.update(seconds)
        if not self._has_cheered and (self.verdict().is_cheered or self.latest.awards):
            self._has_cheered = True
            self.context.speaker.play("shell/best")
            for point in CONFETTI_POINTS:
                self._effects.burst(CONFETTI, point)

    def verdict(self) -> Verdict:
        update = self.latest
        picture = KING_SPRITE if update.raid else "shell/trophy"
        if update.phase is not Phase.RESULTS:
            remark = _("Your work is kept.") if self.channel.is_offline else ""
            return Verdict(_("Time is up!"), remark, picture)
        return _raid_verdict(update.raid) if update.raid else _race_verdict(update)

    def figures(self) -> list[Figure]:
        return self._raid_figures() if self.latest.raid else self._race_figures()

    def _right_answers(self) -> Figure:
        me = self.latest.me
        # The server also knows of answers that were given on another device.
        count = max(self.channel.ledger.right_count, me.hits if me else 0)
        return Figure(str(count), ngettext("right answer", "right answers", count))

    def _raid_figures(self) -> list[Figure]:
        update = self.latest
        figures = [self._right_answers()]
        if count := update.rescues_made:
            caption = ngettext("friend rescued", "friends rescued", count)
            figures.append(Figure(str(count), caption))
        if count := update.raid.shields_broken if update.raid else 0:
            caption = ngettext(
                "shield broken together", "shields broken together", count
            )
            figures.append(Figure(str(count), caption))
        return figures

    def _race_figures(self) -> list[Figure]:
        update = self.latest
        best = format_score(self.channel.ledger.best_score)
        figures = [Figure(best, _("Your best, not yet checked"))]
        if update.is_settled and update.verified_score is not None:
            score = format_score(update.verified_score)
            figures = [Figure(score, _("Your best, checked"))]
        if self.channel.ledger.right_count:
            figures.append(self._right_answers())
        if update.is_settled and update.place:
            place = _("#{place}").format(place=update.place)
            figures.append(self._place_figure()._replace(text=place))
        return figures

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        awards = self.latest.awards
        if not awards:
            canvas.text(_("Look at the projector!"), BELOW_FIGURES, theme.FIGURE)
            return
        columns = min(len(awards), AWARD_COLUMNS)
        rows = -(-len(awards) // columns)
        height = min(BELOW_FIGURES.height, rows * AWARD_ROW_HEIGHT + 20)
        area = Rect.around(BELOW_FIGURES.centre, BELOW_FIGURES.width, height)
        for cell, award in zip(area.grid(columns, rows, gap=8), awards, strict=False):
            canvas.box(cell, theme.GOLD, FULLY_ROUND, theme.INK, theme.EDGE_WIDTH)
            star_at = cell.x + 36, cell.centre[1]
            canvas.sprite("shell/star-won", star_at, scale=min(1, cell.height / 80))
            text_area = cell.inset(dx=70, dy=2)
            canvas.text(words.award_line(award), text_area, AWARD_STYLE)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)


def _raid_verdict(raid: RaidStatus) -> Verdict:
    if raid.is_won:
        remark = _("Your class has beaten the Storm King.")
        return Verdict(_("Victory!"), remark, "shell/trophy", is_cheered=True)
    percent = 100 * (FULL_HEALTH - raid.health) // FULL_HEALTH
    remark = _("Together you took {percent}% of his health.").format(percent=percent)
    if raid.is_won is None:
        return Verdict(_("Your teacher ended the raid"), remark, KING_SPRITE)
    is_close = raid.health <= CLOSE_HEALTH
    headline = _("So close!") if is_close else _("The Storm King got away")
    return Verdict(headline, remark, KING_SPRITE)


def _race_verdict(update: PupilUpdate) -> Verdict:
    place = update.place
    if not update.is_settled:
        return Verdict(_("Finish!"), _("The scores are being checked…"), "shell/trophy")
    if place is None:
        remark = _("No checked round of yours has come in. Your work is kept.")
        return Verdict(_("Finish!"), remark, "shell/sprout")
    is_team = update.game.team_count > 0
    if place == 1:
        headline = _("Your team won!") if is_team else _("You won!")
        return Verdict(headline, _("What a race!"), "shell/medal-1", is_cheered=True)
    if place <= PODIUM_PLACES and not is_team:
        picture = f"shell/medal-{place}"
        return Verdict(_("On the podium!"), _("What a race!"), picture, is_cheered=True)
    remark = _("Can you beat your own score next time?")
    if is_team:
        remark = _("Every point helped your team.")
    return Verdict(_("Well raced!"), remark, "shell/sprout")
