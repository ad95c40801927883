"""The art, tunes and lettering that the projector's scenes share."""

from recess.app.context import avatar_sprite
from recess.engine.assets import name_prefixer
from recess.engine.graphics.canvas import CENTRE, FULLY_ROUND, Canvas
from recess.engine.graphics.easing import overshoot, stepped
from recess.engine.graphics.text import TextStyle, shorten
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme
from recess.protocol.live import PlayerStatus

asset = name_prefixer("live")

LOBBY_MUSIC = asset("lobby")
RACE_MUSIC = asset("race")
PODIUM_MUSIC = asset("podium")

LONG_AGO = 1000.0
"""An age, in seconds, by which anything has finished appearing."""
POP_SECONDS = 0.4
POP_STEPS = 10

AVATAR_WIDTH = 104
HEADLINE = TextStyle(56, theme.CREAM, outline=theme.INK, outline_width=4)
OUTLINED = TextStyle(30, theme.CREAM, outline=theme.INK, outline_width=3)
BANNER_TEXT = Rect.around((0, 0), 600, 66)
BANNER_AT = (640, 56)
CARD_RADIUS = 26
CARD_DEPTH = 7
PILL_STYLE = theme.CAPTION._replace(size=32)
PILL_HEIGHT = 54
PILL_PADDING = 26
MAX_PILL_WIDTH = 1200


def popped(age: float) -> float:
    """Return the scale of something that began to appear so many seconds ago."""
    return stepped(overshoot(age / POP_SECONDS), POP_STEPS)


def draw_avatar(canvas: Canvas, player: PlayerStatus, at: Point, width: float) -> None:
    canvas.sprite(avatar_sprite(player.avatar), at, width / AVATAR_WIDTH)


def draw_name(
    canvas: Canvas, name: str, area: Rect, style: TextStyle, align: float = CENTRE
) -> None:
    """Write a name on one line. A long one shrinks, and then loses its end."""
    canvas.text(shorten(name, style, area.width), area, style, align)


def draw_card(canvas: Canvas, area: Rect, colour: int = theme.CREAM) -> None:
    """Draw a raised panel, like the hub's."""
    edge = theme.INK, theme.EDGE_WIDTH
    canvas.box(area.trimmed(top=CARD_DEPTH), theme.TAN, CARD_RADIUS, *edge)
    canvas.box(area.trimmed(bottom=CARD_DEPTH), colour, CARD_RADIUS, *edge)


def draw_banner(
    canvas: Canvas, text: str, at: Point = BANNER_AT, scale: float = 1
) -> None:
    """Draw a headline on a ribbon."""
    with canvas.moved(*at, scale):
        canvas.sprite(asset("banner"))
        canvas.text(text, BANNER_TEXT, HEADLINE)


def draw_pill(canvas: Canvas, text: str, centre: Point) -> None:
    """Draw one line on a dark ground of its own, so that it reads over anything."""
    width = canvas.text_width(text, PILL_STYLE) + 2 * PILL_PADDING
    pill = Rect.around(centre, min(width, MAX_PILL_WIDTH), PILL_HEIGHT)
    canvas.box(pill, theme.INK, FULLY_ROUND, theme.CREAM, edge_width=2.5)
    canvas.text(text, pill.inset(PILL_PADDING - 2, 4), PILL_STYLE)
