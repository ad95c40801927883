"""Writes out the sounds that matter, with the side that each came from."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from recess.engine.audio.speaker import PlayedSound
from recess.engine.graphics.canvas import FULLY_ROUND, LEFT, Canvas
from recess.engine.i18n import _
from recess.engine.simulation.geometry import Point, Rect
from recess.engine.ui import theme

SHOWN_SECONDS = 2.5
MOST = 3
WIDEST = 340
HEIGHT = 36
GAP = 4
ICON_ROOM = 42
ASIDE = 0.3
"""A sound that is further than this from the middle gets an arrow."""


class _Line(NamedTuple):
    side: int
    until: float


class Captions:
    def __init__(self, words: Mapping[str, str], corner: Point) -> None:
        self._words = words
        self._corner = corner
        self._lines: dict[str, _Line] = {}
        self._now = 0.0

    def update(self, seconds: float, sounds: Iterable[PlayedSound]) -> None:
        """A sound that comes again keeps its place, so that nothing jumps while it is being read."""
        self._now += seconds
        for name, across in sounds:
            if words := self._words.get(name):
                self._lines[words] = _Line(
                    (across > ASIDE) - (across < -ASIDE), self._now + SHOWN_SECONDS
                )
        live = [
            (words, line)
            for words, line in self._lines.items()
            if line.until > self._now
        ]
        self._lines = dict(live[-MOST:])

    def draw(self, canvas: Canvas) -> None:
        x, y = self._corner
        for row, (words, line) in enumerate(self._lines.items()):
            canvas.cached_layer(
                _draw_line, (x, y + row * (HEIGHT + GAP)), words, line.side
            )


def _draw_line(canvas: Canvas, corner: Point, words: str, side: int) -> None:
    width = min(WIDEST, canvas.text_width(_(words), theme.CAPTION) + ICON_ROOM + 16)
    pill = Rect(*corner, width, HEIGHT)
    canvas.box(pill, theme.INK, FULLY_ROUND, theme.LILAC, 2)
    icon = "shell/icon-next" if side else "shell/icon-sound"
    canvas.sprite(icon, (pill.x + 22, pill.centre[1]), 0.65, mirror=side < 0)
    canvas.text(_(words), pill.trimmed(ICON_ROOM, 3, 12, 3), theme.CAPTION, LEFT)
