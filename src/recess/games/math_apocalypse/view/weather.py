"""The Storm King's weather: the gusts of a gale, and a thundercloud's bolt.

Both are thin lines, and the sky never lights up, so that nothing flashes.
"""

from recess.engine.graphics.canvas import Canvas
from recess.engine.graphics.display_list import SCREEN
from recess.engine.graphics.easing import approach, linear, stepped
from recess.engine.graphics.effects import Effects
from recess.engine.simulation.geometry import Point, lerp, lerp_point
from recess.games.math_apocalypse import layout
from recess.games.math_apocalypse.view import style
from recess.games.math_apocalypse.view.style import art

GUSTS = ((135, 0.1), (215, 0.65), (300, 0.35), (375, 0.85), (455, 0.2), (560, 0.55))
"""The height of each gust on a side, and the share of its way at which it starts."""
GUST_SECONDS = 1.3
FIRST_GUST_X = -90
LAST_GUST_X = 500
GUST_FADE_SHARE = 0.25
RIGHT_GUST_DROP = 26

STRIKE_SECONDS = 0.8
STRIKE_FADE_SHARE = 0.5
BOLT_KINKS = ((0, 20), (0.25, -30), (0.36, 26), (0.6, -34), (0.7, 22), (1, 0))
"""Each is a share of the way to the wizard, and a drop from the straight line."""
BOLT_STROKES = ((style.INK, 17), (style.GOLD, 11), (style.CREAM, 4))


class Gale:
    """Draws gusts that blow from both sides towards the tower."""

    def __init__(self) -> None:
        self._time = 0.0
        self._strength = 0.0

    def update(self, seconds: float, is_blowing: bool, reduced_motion: bool) -> None:
        self._strength = approach(self._strength, is_blowing, seconds, half_life=0.12)
        if not reduced_motion:
            self._time += seconds

    def draw(self, canvas: Canvas) -> None:
        if not self._strength:
            return
        for y, start_share in GUSTS:
            share = (start_share + self._time / GUST_SECONDS) % 1
            x = lerp(FIRST_GUST_X, LAST_GUST_X, share)
            alpha = self._strength * linear((1 - share) / GUST_FADE_SHARE)
            right = (SCREEN.width - x, y + RIGHT_GUST_DROP)
            canvas.sprite(art("gust"), (x, y), alpha=alpha)
            canvas.sprite(art("gust"), right, alpha=alpha, mirror=True)


def strike(effects: Effects, cloud_at: Point) -> None:
    """Send one bolt from a cloud to the wizard. Both then fade away."""
    bolt = []
    for share, drop in BOLT_KINKS:
        x, y = lerp_point(cloud_at, layout.WIZARD_CHEST, share)
        bolt.append((x, y + drop))

    def draw(canvas: Canvas, share: float) -> None:
        left = linear((1 - share) / STRIKE_FADE_SHARE)
        for colour, width in BOLT_STROKES:
            canvas.line(bolt, colour, width * left)
        canvas.sprite(art("cloud-0"), cloud_at, alpha=stepped(left, steps=6))

    effects.add(STRIKE_SECONDS, draw)
