"""Draws what makes two birds a pair: the twins' ribbon, a magpie's claim, and a tag.

The tag hangs between the two, and says their rule in a few words.
"""

from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.graphics.easing import wave
from recess.engine.i18n import N_, _
from recess.engine.simulation.geometry import Point, Rect
from recess.game_api.writing import write
from recess.games.math_apocalypse.rules.enemies import BirdKind
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art

RULES = {BirdKind.TWIN: N_("Smaller first"), BirdKind.MAGPIE: N_("Fix the fib")}
TAG_COLOURS = {BirdKind.TWIN: style.PINK, BirdKind.MAGPIE: style.ICE}
TAG_HEIGHT = 34
TAG_PADDING = 14
MAX_TAG_WIDTH = 198
TAG_STYLE = style.QUESTION._replace(size=22)

RIBBON_STEP = 10
"""The ribbon's length is rounded to this, so that few pictures of it are cached."""
RIBBON_SWAY_PIXELS = 7
RIBBON_WAVE_PIXELS = 90
RIBBON_WIDTH = 18
RIBBON_STRIPE_WIDTH = 3

CLAIM_STYLE = style.QUESTION._replace(size=38)
CLAIM_TAIL_LENGTH = 12
CLAIM_TAIL_HALF_WIDTH = 9
BADGE_SCALE = 0.7


def draw_ribbon(canvas: Canvas, upper: Point, lower: Point) -> None:
    """Draw the ribbon from one twin down to the other."""
    length = RIBBON_STEP * round((lower[1] - upper[1]) / RIBBON_STEP)
    bounds = Rect(0, 0, 0, length).inset(-RIBBON_SWAY_PIXELS - RIBBON_WIDTH)
    with canvas.moved(*upper):
        canvas.cached_image(bounds, _draw_ribbon, length)


def draw_tag(canvas: Canvas, kind: BirdKind, centre: Point) -> None:
    """Draw the tag with a pair's rule."""
    bounds = Rect.around((0, 0), MAX_TAG_WIDTH, TAG_HEIGHT)
    with canvas.moved(*centre):
        canvas.cached_image(bounds, _draw_tag, _(RULES[kind]), TAG_COLOURS[kind])


def draw_claim(
    canvas: Canvas, claim: str, area: Rect, is_on_right: bool, verdict: bool | None
) -> None:
    """Draw what a magpie says, with a tick or a cross once its truth is known."""
    bubble = Rect.around((0, 0), area.width, area.height)
    bounds = bubble.inset(-CLAIM_TAIL_LENGTH, 0)
    with canvas.moved(*area.centre):
        canvas.cached_image(bounds, _draw_claim, claim, bubble, is_on_right)
        if verdict is not None:
            badge = art("badge-right" if verdict else "badge-wrong")
            x = bubble.x if is_on_right else bubble.right
            canvas.sprite(badge, (x, bubble.bottom), BADGE_SCALE)


def _draw_ribbon(canvas: Canvas, length: int) -> None:
    points = [
        (RIBBON_SWAY_PIXELS * wave(y, RIBBON_WAVE_PIXELS), y)
        for y in range(0, length + 1, RIBBON_STEP // 2)
    ]
    canvas.line(points, style.INK, RIBBON_WIDTH)
    canvas.line(points, style.RED, RIBBON_WIDTH - 6)
    canvas.line(points, style.GOLD, RIBBON_STRIPE_WIDTH)


def _draw_tag(canvas: Canvas, text: str, fill: int) -> None:
    width = min(MAX_TAG_WIDTH, canvas.text_width(text, TAG_STYLE) + 2 * TAG_PADDING)
    tag = Rect.around((0, 0), width, TAG_HEIGHT)
    canvas.box(tag, fill, FULLY_ROUND, edge=style.INK, edge_width=3)
    canvas.text(text, tag.inset(dx=8, dy=3), TAG_STYLE)


def _draw_claim(canvas: Canvas, claim: str, bubble: Rect, is_on_right: bool) -> None:
    """Draw a speech bubble, whose tail points back at the magpie's beak."""
    canvas.box(bubble, style.ICE, radius=20, edge=style.INK, edge_width=4)
    side = 1 if is_on_right else -1
    for colour, inset in ((style.INK, 1), (style.ICE, 7)):
        root = side * (bubble.right - inset)
        tip = root + side * CLAIM_TAIL_LENGTH
        half = CLAIM_TAIL_HALF_WIDTH
        canvas.polygon(((root, -half), (tip, 0), (root, half)), colour)
    write(canvas, claim, bubble.inset(dx=8, dy=5), CLAIM_STYLE, stacks=True)
