"""A race's clock and a pupil's place, in the corner that every game keeps clear."""

from recess.app.class_client.live import words
from recess.app.class_client.live.channel import LiveChannel
from recess.app.widgets.play_overlay import SPEED_BADGE
from recess.app.widgets.teams import TEAMS
from recess.engine.graphics.canvas import Canvas
from recess.engine.i18n import _
from recess.engine.simulation.rules import FULL_SPEED
from recess.engine.ui import theme

HURRY_SECONDS = 10
BADGE = SPEED_BADGE
PLACE_ROW, CLOCK_ROW = BADGE.inset(dx=4, dy=3).rows(2)
EMBLEM_AT = (BADGE.x + 22, PLACE_ROW.centre[1])
PLACE_AT = (BADGE.x + 61, PLACE_ROW.centre[1])
SNAIL_AT = (BADGE.right - 6, BADGE.y - 2)
FIGURE_STYLE = theme.HEADING._replace(size=24)
HURRY_STYLE = FIGURE_STYLE._replace(colour=theme.GOLD)


def _is_ending(channel: LiveChannel) -> bool:
    return words.whole_seconds(channel.clock.left_ms) <= HURRY_SECONDS


def draw(canvas: Canvas, channel: LiveChannel, speed: int) -> None:
    update = channel.update
    if update is None or update.me is None:
        return
    is_ending = _is_ending(channel)
    edge = theme.GOLD if is_ending else theme.LILAC
    canvas.box(BADGE, theme.INK, 16, edge, edge_width=2)
    if update.me.team is None:
        canvas.sprite("shell/trophy", EMBLEM_AT, scale=0.17)
    else:
        canvas.sprite(TEAMS[update.me.team].emblem, EMBLEM_AT, scale=0.4)
    canvas.text_line(words.short_place(channel), PLACE_AT, FIGURE_STYLE)
    style = HURRY_STYLE if is_ending else FIGURE_STYLE
    canvas.text_line(words.time_left(channel.clock), CLOCK_ROW.centre, style)
    if speed < FULL_SPEED:
        canvas.sprite("shell/icon-snail", SNAIL_AT, scale=0.55)


def spoken(channel: LiveChannel) -> str:
    """Warn of the end. A place changes too often to be read out over the game."""
    return _("The race is about to end!") if _is_ending(channel) else ""
