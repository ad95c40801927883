"""A pupil's own ending of a live game."""

import math
from collections.abc import Sequence
from dataclasses import replace

from recess.app.class_client.connection import ServerConnection
from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.class_client.live.raid_panel import KING_SPRITE
from recess.app.class_client.live.summary import (
    AVATAR_AT,
    BELOW_BANNER,
    BELOW_FIGURES,
    FIGURES,
    PICTURE_AT,
    Figure,
    SummaryScreen,
    Verdict,
)
from recess.app.class_client.live.suspense import Suspense
from recess.app.screens.base import FOOTER
from recess.app.screens.review import ReviewScreen, review_label
from recess.app.services.formatting import format_score
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.effects import CONFETTI, Effects
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.engine.ui.widgets import Button, Widget
from recess.game_api.game import AnyGame
from recess.learning.attempts import Attempted
from recess.protocol.live import (
    FULL_HEALTH,
    Award,
    Merit,
    Phase,
    PupilUpdate,
    RaidStatus,
)

PODIUM_PLACES = 3
CLOSE_HEALTH = FULL_HEALTH // 5
"""A class that leaves the King no more than this is told how near it came."""
CONFETTI_POINTS = (AVATAR_AT, PICTURE_AT)

AWARD_COLUMNS = 2
MAX_AWARD_WIDTH = 720
MAX_AWARD_HEIGHT = 88
AWARD_STYLE = theme.FIGURE._replace(size=36)
REVIEW_BUTTON = Rect(FOOTER.right - 382, FOOTER.y, 290, FOOTER.height)
LOOK_UP = FOOTER.inset(dx=236, dy=0)
LOOK_UP_BESIDE_REVIEW = FOOTER.trimmed(left=236, right=398)
LOOK_UP_STYLE = theme.FIGURE._replace(size=34)


class EndingScreen(SummaryScreen):
    """The pupil's own ending, which fills in as the server checks the records."""

    def __init__(
        self,
        connection: ServerConnection,
        channel: LiveChannel,
        game: AnyGame,
        first: PupilUpdate,
        mistakes: Sequence[Attempted],
        is_news: bool,
    ) -> None:
        super().__init__(connection, channel, game, first)
        self._mistakes = mistakes
        self._effects = Effects(channel.game_id)
        self._effects.reduced_motion = self.context.settings.reduced_motion
        self._has_cheered = False
        self._suspense = Suspense(first.game.kind, is_news)

    @property
    def latest(self) -> PupilUpdate:
        """The last update, without the honours that the room has yet to see."""
        update = super().latest
        if self._suspense.hides_honours:
            return replace(update, awards=(), place=None)
        return update

    def widgets(self) -> Sequence[Widget]:
        not_me, *_others, settings = self.footer_buttons()
        subject = self.game.subject
        if not (self._mistakes and subject):
            return [settings, not_me]
        review = Button(
            REVIEW_BUTTON,
            review_label(self._mistakes),
            self.opener(ReviewScreen, subject, self._mistakes),
            icon="shell/icon-idea",
        )
        return [review, settings, not_me]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._effects.update(seconds)
        self._suspense.update(seconds, self.latest)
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
        if update.raid and self._suspense.hides_raid_verdict:
            return Verdict(_("The raid is over!"), _("Who won?"), picture)
        if not update.raid and update.is_settled and self._suspense.hides_honours:
            return Verdict(_("Finish!"), _("Who won?"), picture)
        return _raid_verdict(update.raid) if update.raid else _race_verdict(update)

    def figures(self) -> list[Figure]:
        return self._raid_figures() if self.latest.raid else self._race_figures()

    def figures_area(self) -> Rect:
        return FIGURES if self.latest.awards else BELOW_BANNER

    def _right_answers(self) -> Figure:
        me = self.latest.me
        # The server also knows of answers that were given on another device.
        count = max(self.channel.ledger.right_count, me.hits if me else 0)
        return Figure(str(count), _("Right answers"), "shell/icon-check")

    def _raid_figures(self) -> list[Figure]:
        """List what the pupil did. A figure that would only discourage is left out."""
        update = self.latest
        figures = [self._right_answers()]
        streak = self.channel.ledger.longest_streak
        has_award = any(each.merit is Merit.LONGEST_STREAK for each in update.awards)
        if streak > 1 and not has_award:
            figures.append(Figure(str(streak), _("Right in a row"), "shell/icon-bolt"))
        if count := update.rescues_made:
            caption = _("Friends rescued")
            figures.append(Figure(str(count), caption, "shell/icon-people"))
        if count := update.raid.shields_broken if update.raid else 0:
            caption = _("Shields broken together")
            figures.append(Figure(str(count), caption, "shell/icon-target"))
        return figures

    def _race_figures(self) -> list[Figure]:
        update = self.latest
        score = self.channel.ledger.best_score
        caption = _("Your best, not yet checked")
        if update.is_settled and update.verified_score is not None:
            score = update.verified_score
            caption = _("Your best, checked")
        figures = [Figure(format_score(score), caption, "shell/icon-star")]
        if self.channel.ledger.right_count:
            figures.append(self._right_answers())
        if update.is_settled and update.place:
            figures.append(self.place_figure(words.numbered(update.place)))
        return figures

    def draw_body(self, canvas: Canvas) -> None:
        super().draw_body(canvas)
        if self.latest.awards:
            _draw_awards(canvas, self.latest.awards)
        area = LOOK_UP_BESIDE_REVIEW if self._mistakes else LOOK_UP
        canvas.text(_("Look at the projector!"), area, LOOK_UP_STYLE)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._effects.draw(canvas)


def _draw_awards(canvas: Canvas, awards: Sequence[Award]) -> None:
    columns = min(len(awards), AWARD_COLUMNS)
    rows = math.ceil(len(awards) / columns)
    width = min(BELOW_FIGURES.width, columns * MAX_AWARD_WIDTH)
    height = min(BELOW_FIGURES.height, rows * MAX_AWARD_HEIGHT)
    cells = Rect.around(BELOW_FIGURES.centre, width, height).grid(columns, rows, gap=8)
    for cell, award in zip(cells, awards, strict=False):
        canvas.box(cell, theme.GOLD, FULLY_ROUND, theme.INK, theme.EDGE_WIDTH)
        margin = 0.6 * cell.height
        star_at = cell.x + margin, cell.centre[1]
        canvas.sprite("shell/star-won", star_at, scale=cell.height / MAX_AWARD_HEIGHT)
        area = cell.trimmed(left=2 * margin, top=2, right=margin, bottom=2)
        canvas.text(words.award_line(award), area, AWARD_STYLE)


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
        return Verdict(headline, _("What a race!"), "shell/trophy", is_cheered=True)
    if place <= PODIUM_PLACES and not is_team:
        headline = _("On the podium!")
        return Verdict(headline, _("What a race!"), "shell/trophy", is_cheered=True)
    remark = _("Can you beat your own score next time?")
    if is_team:
        remark = _("Every point helped your team.")
    return Verdict(_("Well raced!"), remark, "shell/sprout")
