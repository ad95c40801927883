"""The Storm King's health, the clock and the latest news, over a pupil's own game."""

from typing import NamedTuple

from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.context import Context
from recess.app.screens.base import left_part, right_part, top_part
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import approach, wobble
from recess.engine.graphics.text import MIN_TEXT_SIZE, width_of
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Rect
from recess.engine.ui import theme
from recess.game_api.raid_commands import RAID_STAGES, Attack
from recess.protocol.live import FULL_HEALTH, PupilUpdate, RaidStatus

RESCUE_NEWS_SECONDS = 3.5
FLINCH_SECONDS = 0.45
FLINCH_DEGREES = 12
TRAIL_HALF_LIFE_SECONDS = 0.35
HURRY_SECONDS = 30
SPOKEN_HEALTH_STEP = 25

KING_SPRITE = "shell/storm-king"
KING_WIDTH = 84
HEALTH_ROW_HEIGHT = 28
CLOCK_WIDTH = 76
NEWS_MARGINS = 40
CLOCK_STYLE = theme.HEADING._replace(size=28)
NEWS_STYLE = theme.HEADING._replace(size=24)

WARNINGS = {
    Attack.FLOCK: N_("Flock in {seconds}…"),
    Attack.GALE: N_("Gale in {seconds}…"),
    Attack.LIGHTNING: N_("Lightning in {seconds}…"),
}
SPOKEN_WARNINGS = {
    Attack.FLOCK: N_("A flock is coming!"),
    Attack.GALE: N_("A gale is coming!"),
    Attack.LIGHTNING: N_("Lightning is coming!"),
}


class News(NamedTuple):
    """One line under the King's health. With a colour, it asks for attention."""

    text: str
    colour: int | None = None
    spoken: str = ""
    """What a screen reader says, if the text changes too often to be read out."""


class RaidPanel:
    """Draws the state of a raid in the area that a game leaves free for it."""

    def __init__(
        self, context: Context, channel: LiveChannel, area: Rect, first: PupilUpdate
    ) -> None:
        self._context = context
        self._channel = channel
        self._area = area
        self._update = first
        self._trail = float(self._raid.health)
        """The health of a moment ago. The gap shows the class's latest damage."""
        self._seconds_since_hit = FLINCH_SECONDS
        self._rescue_news = ""
        self._rescue_seconds_left = 0.0

    @property
    def _raid(self) -> RaidStatus:
        return self._update.raid or RaidStatus()

    def update(self, seconds: float) -> None:
        self._seconds_since_hit += seconds
        self._rescue_seconds_left -= seconds
        latest = self._channel.update
        if latest and latest is not self._update:
            self._follow(latest)
        health = self._raid.health
        self._trail = approach(self._trail, health, seconds, TRAIL_HALF_LIFE_SECONDS)

    def _follow(self, latest: PupilUpdate) -> None:
        before = self._update
        self._update = latest
        if latest.me and before.me and latest.me.hits > before.me.hits:
            self._seconds_since_hit = 0
        if latest.rescues > before.rescues and latest.rescuer:
            self._cheer(self._thanks_to(latest.rescuer))
        elif latest.rescues > before.rescues:
            self._cheer(_("You fought your way back!"))
        elif latest.rescues_made > before.rescues_made:
            self._cheer(_("You rescued a friend!"))
            self._context.speaker.play("shell/best")

    def _thanks_to(self, name: str) -> str:
        """Name a rescuer in full if there is room, or else as briefly as will fit."""
        room = self._area.width - KING_WIDTH - NEWS_MARGINS
        for shown in (name, name.partition(" ")[0]):
            text = _("{name} rescued you!").format(name=shown)
            if width_of(text, NEWS_STYLE.face, MIN_TEXT_SIZE) <= room:
                return text
        return _("A friend rescued you!")

    def _cheer(self, text: str) -> None:
        self._rescue_news = text
        self._rescue_seconds_left = RESCUE_NEWS_SECONDS

    def _news(self) -> News:
        raid = self._raid
        elapsed_ms = self._channel.played_since_update_ms
        if self._channel.is_offline:
            return News(_("Not connected. Keep playing!"))
        if self._rescue_seconds_left > 0:
            return News(self._rescue_news, theme.MINT)
        if raid.attack and raid.attack.lands_in_ms:
            kind = raid.attack.kind
            seconds = max(1, words.whole_seconds(raid.attack.lands_in_ms - elapsed_ms))
            text = _(WARNINGS[kind]).format(seconds=seconds)
            return News(text, theme.GOLD, _(SPOKEN_WARNINGS[kind]))
        if shield := raid.shield:
            is_lit = self._update.me is not None and self._update.me.is_lit
            text = _("Hit his shield! {lit} of {needed}")
            if is_lit:
                text = _("You hit it! {lit} of {needed}")
            text = text.format(lit=min(shield.lit, shield.needed), needed=shield.needed)
            colour = theme.MINT if is_lit else theme.SKY
            return News(text, colour, _("His shield is up. Everyone must hit it!"))
        if raid.dazed_ms > elapsed_ms:
            return News(_("Dazed! Triple damage!"), theme.MINT)
        text = _("Storm King · Stage {number} of {count}")
        return News(text.format(number=raid.stage, count=RAID_STAGES))

    def spoken(self) -> str:
        """Say the news, or else the King's health in steps that seldom change."""
        news = self._news()
        if news.colour or self._channel.is_offline:
            return news.spoken or news.text
        steps = -(-100 * self._raid.health // (FULL_HEALTH * SPOKEN_HEALTH_STEP))
        text = _("The Storm King has {percent}% of his health, or less.")
        return text.format(percent=steps * SPOKEN_HEALTH_STEP)

    def draw(self, canvas: Canvas) -> None:
        plate = self._area.inset(dx=4, dy=6)
        canvas.box(plate, theme.INK, 26, theme.LILAC, edge_width=2, alpha=0.94)
        self._draw_king(canvas, left_part(plate, KING_WIDTH))
        inside = plate.trimmed(left=KING_WIDTH, top=9, right=12, bottom=8)
        row = top_part(inside, HEALTH_ROW_HEIGHT)
        self._draw_health(canvas, row.trimmed(right=CLOCK_WIDTH, top=2, bottom=2))
        self._draw_clock(canvas, right_part(row, CLOCK_WIDTH))
        self._draw_news(canvas, inside.trimmed(top=HEALTH_ROW_HEIGHT + 4))

    def _draw_king(self, canvas: Canvas, area: Rect) -> None:
        share = self._seconds_since_hit / FLINCH_SECONDS
        is_still = share >= 1 or self._context.settings.reduced_motion
        angle = 0 if is_still else FLINCH_DEGREES * wobble(share)
        if self._raid.shield:
            canvas.circle(area.centre, 37, theme.DUSK, theme.SKY, edge_width=4)
        canvas.sprite(KING_SPRITE, area.centre, scale=0.5, angle=angle)

    def _draw_health(self, canvas: Canvas, track: Rect) -> None:
        canvas.box(track, theme.DUSK, FULLY_ROUND)
        colour = theme.SKY if self._raid.shield else theme.CORAL
        for health, fill in ((self._trail, theme.CREAM), (self._raid.health, colour)):
            width = max(track.height, round(track.width * health / FULL_HEALTH))
            canvas.box(left_part(track, width), fill, FULLY_ROUND)
        for stage in range(1, RAID_STAGES):
            x = track.x + track.width * stage / RAID_STAGES
            canvas.box(track._replace(x=x - 1.5, width=3), theme.INK)

    def _draw_clock(self, canvas: Canvas, area: Rect) -> None:
        clock = self._channel.clock
        is_ending = words.whole_seconds(clock.left_ms) <= HURRY_SECONDS
        style = CLOCK_STYLE._replace(colour=theme.GOLD) if is_ending else CLOCK_STYLE
        canvas.text_line(words.time_left(clock), area.moved(5, 0).centre, style)

    def _draw_news(self, canvas: Canvas, area: Rect) -> None:
        news = self._news()
        style = NEWS_STYLE._replace(colour=theme.LILAC)
        if news.colour:
            canvas.box(area, news.colour, FULLY_ROUND)
            style = NEWS_STYLE._replace(colour=theme.INK)
        with canvas.without_key_names():
            canvas.text(news.text, area.inset(dx=10, dy=0), style)
