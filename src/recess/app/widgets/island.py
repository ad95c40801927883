"""An island on the lesson map, which stands for one lesson, and the path to it."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.app.widgets.stars import describe_stars, draw_stars
from recess.engine.graphics.canvas import FULLY_ROUND, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect, lerp_point
from recess.engine.ui import theme
from recess.engine.ui.widgets import Widget

MIN_HEIGHT_TO_GROW = 200
CROWDED_SCALE = 0.98
MAX_SCALE = 1.22
WIDTH_AT_SCALE_ONE = 185

# These sizes are multiplied by the island's scale.
GROUND_RISE = 14
SIGN_RISE = 28
SIGN_WIDTH = 98
SIGN_HEIGHT = 44
SIGN_TEXT_SIZE = 27
POST_HEIGHT = 12
GUIDE_X = -70
GUIDE_SCALE = 0.4
NAME_DROP = 44
STARS_RISE = 13
STARS_WIDTH = 96
STARS_HEIGHT = 30
STARS_SCALE = 0.43

# These are the same at any scale.
EXTRA_GROUND_RISE = 12
FOCUS_LIFT = 5
POST_WIDTH = 10
POST_OVERLAP = 4
GUIDE_Y = 6
NAME_HEIGHT = 56
HALO_WIDTH = 5
NUMBER_X = 18
NUMBER_RISE = 8
NUMBER_RADIUS = 16
NAME_STYLE = theme.LABEL._replace(size=20)
NUMBER_STYLE = theme.CAPTION._replace(size=20)

DOT_SPACING = 17
DOT_RADIUS = 6
PATH_SAG = 16


@dataclass(eq=False)
class Island(Widget):
    """A lesson's picture, with a sign on it and its stars and name below."""

    number: int | None
    """Its place along the path. A teacher's own lessons have none."""
    sign: str
    sprite: str
    stars: int
    guide_sprite: str | None
    """The character who stands on the lesson to try next."""
    action: Callable[[], None]
    bob: float = 0
    """How far it has floated down just now."""

    @property
    def scale(self) -> float:
        if self.rect.height < MIN_HEIGHT_TO_GROW:
            return CROWDED_SCALE
        return min(MAX_SCALE, self.rect.width / WIDTH_AT_SCALE_ONE)

    @property
    def ground(self) -> Point:
        """The middle of its surface, where the path meets it."""
        x, y = self.rect.centre
        return x, y - GROUND_RISE * self.scale - EXTRA_GROUND_RISE

    @property
    def spoken(self) -> str:
        parts = [self.label, describe_stars(self.stars)]
        if self.guide_sprite:
            parts.append(_("Try this next"))
        return ", ".join(parts)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y = self.ground
        scale = self.scale
        fill = theme.GOLD if focused else theme.CREAM
        with canvas.moved(x, y - FOCUS_LIFT * self.glow + self.bob):
            canvas.sprite(self.sprite, scale=scale)
            self._draw_sign(canvas, fill)
            if self.guide_sprite:
                guide_at = GUIDE_X * scale, GUIDE_Y
                canvas.sprite(self.guide_sprite, guide_at, GUIDE_SCALE * scale)

        name = self.rect.inset(1)._replace(y=y + NAME_DROP * scale, height=NAME_HEIGHT)
        if focused:
            halo = name.inset(-HALO_WIDTH)
            canvas.box(halo, theme.PAPER, radius=20, edge=theme.INK, edge_width=2.5)
        canvas.box(name, fill, radius=16, edge=theme.INK, edge_width=3)
        canvas.text(self.label, name.inset(dx=8, dy=5), NAME_STYLE)
        self._draw_stars(canvas, (x, name.y - STARS_RISE * scale))
        if self.number:
            self._draw_number(canvas, (name.x + NUMBER_X, name.y - NUMBER_RISE))

    def _draw_sign(self, canvas: Canvas, fill: int) -> None:
        scale = self.scale
        centre = 0, -SIGN_RISE * scale
        board = Rect.around(centre, SIGN_WIDTH * scale, SIGN_HEIGHT * scale)
        post_top = board.bottom - POST_OVERLAP
        post = Rect(-POST_WIDTH / 2, post_top, POST_WIDTH, POST_HEIGHT * scale)
        canvas.box(post, theme.AMBER, radius=2, edge=theme.INK, edge_width=2.5)
        canvas.box(board, fill, radius=12, edge=theme.INK, edge_width=3)
        style = theme.LABEL._replace(size=round(SIGN_TEXT_SIZE * scale))
        canvas.text(self.sign, board.inset(dx=6, dy=3), style)

    def _draw_stars(self, canvas: Canvas, centre: Point) -> None:
        scale = self.scale
        pill = Rect.around(centre, STARS_WIDTH * scale, STARS_HEIGHT * scale)
        fill = theme.PAPER if self.stars else theme.LILAC
        canvas.box(pill, fill, FULLY_ROUND, theme.INK, edge_width=2.5)
        draw_stars(canvas, pill.centre, self.stars, STARS_SCALE * scale)

    def _draw_number(self, canvas: Canvas, centre: Point) -> None:
        canvas.circle(centre, NUMBER_RADIUS, theme.PLUM, theme.INK, edge_width=2.5)
        text_area = Rect.around(centre, width=28, height=22)
        canvas.text(str(self.number), text_area, NUMBER_STYLE)


def draw_path(canvas: Canvas, start: Island, end: Island) -> None:
    """Draw a dotted path, which is gold once its first island has a star."""
    start_x, start_y = start.ground
    end_x, end_y = end.ground
    steps = round(max(abs(end_x - start_x), end_y - start_y) / DOT_SPACING)
    max_sag = PATH_SAG if start_y == end_y else 0
    colour = theme.GOLD if start.stars else theme.CREAM
    for step in range(1, steps):
        share = step / steps
        x, y = lerp_point((start_x, start_y), (end_x, end_y), share)
        at = x, y + max_sag * _parabola(share)
        canvas.circle(at, DOT_RADIUS, colour, theme.INK, edge_width=2)


def _parabola(share: float) -> float:
    """Rise from 0 to 1 at a share of one half, and fall back to 0."""
    return 4 * share * (1 - share)
